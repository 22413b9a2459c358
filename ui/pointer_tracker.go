package ui

import (
	"time"

	"fyne.io/fyne/v2"
)

// pointerIdleTimeout is how long after the last movement a window in full screen hides the pointer.
const pointerIdleTimeout = 3 * time.Second

// pointerTracker hides the pointer of a window that the audience sees, until the mouse moves.
type pointerTracker struct {
	window   fyne.Window
	platform Platform
	// onChange is called when hasMovedRecently has changed.
	onChange func()
	// isPinned keeps the pointer visible, from the next call of setEnabled.
	isPinned bool

	isWatching, isEnabled, hasMovedRecently, isPointerHidden bool
	position                                                 fyne.Position
	// canvasSize is that at the last event. A change of size moves the pointer within the window, too.
	canvasSize fyne.Size
	// generation counts the movements, so that only the timeout of the last one counts.
	generation int
	timer      *time.Timer
}

// watchWindow must be called once the window has been shown.
func (t *pointerTracker) watchWindow() {
	t.platform.WatchPointer(t.window, t.handleMovement)
	t.isWatching = true
	t.setEnabled(t.isEnabled)
}

// setEnabled switches the hiding on or off.
func (t *pointerTracker) setEnabled(isEnabled bool) {
	t.isEnabled = isEnabled
	t.hasMovedRecently = t.hasMovedRecently && isEnabled
	isHidden := t.isWatching && isEnabled && !t.hasMovedRecently && !t.isPinned
	if isHidden != t.isPointerHidden {
		t.isPointerHidden = isHidden
		t.platform.SetPointerVisible(t.window, !isHidden)
	}
}

func (t *pointerTracker) handleMovement(position fyne.Position) {
	canvasSize := t.window.Canvas().Size()
	isMovement := position != t.position && canvasSize == t.canvasSize
	t.position = position
	t.canvasSize = canvasSize
	if !isMovement || !t.isEnabled {
		return
	}
	if t.timer != nil {
		t.timer.Stop()
	}
	t.generation++
	generation := t.generation
	t.timer = time.AfterFunc(pointerIdleTimeout, func() {
		fyne.Do(func() {
			if generation == t.generation {
				t.setMovedRecently(false)
			}
		})
	})
	t.setMovedRecently(true)
}

func (t *pointerTracker) setMovedRecently(hasMovedRecently bool) {
	if hasMovedRecently != t.hasMovedRecently {
		t.hasMovedRecently = hasMovedRecently
		t.onChange()
	}
}

// isOverObject reports whether the pointer was last seen within the bounds of object.
func (t *pointerTracker) isOverObject(object fyne.CanvasObject) bool {
	offset := t.position.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object))
	return offset.X >= 0 && offset.Y >= 0 && offset.X < object.Size().Width && offset.Y < object.Size().Height
}
