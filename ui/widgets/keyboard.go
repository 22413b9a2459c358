package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// isKeyDown mirrors the physical keyboard. Fyne sends a key only to the focused widget, and has no query for this.
var isKeyDown bool

// RecordKeyState must be called by every handler of a key press or release.
func RecordKeyState(isDown bool) { isKeyDown = isDown }

// IsKeyDown reports whether the last key that was pressed is still held.
func IsKeyDown() bool { return isKeyDown }

// GetKeyModifiers returns the modifier keys that are held.
func GetKeyModifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// IsEnterKey reports whether key is the main or the keypad's Enter.
func IsEnterKey(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// findCanvas returns the canvas of object. Fyne's driver knows it only once object has been painted.
func findCanvas(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if focusable, ok := object.(fyne.Focusable); ok {
		for _, window := range driver.AllWindows() {
			if window.Canvas().Focused() == focusable {
				return window.Canvas()
			}
		}
	}
	return driver.CanvasForObject(object)
}

// focusObserver is called when a control has gained the focus.
var focusObserver = func() {}

// SetFocusObserver replaces the function that is called when a control has gained the focus.
func SetFocusObserver(observer func()) { focusObserver = observer }

func sendKeyDown(c fyne.Canvas, event *fyne.KeyEvent) {
	if c, ok := c.(desktop.Canvas); ok && c.OnKeyDown() != nil {
		c.OnKeyDown()(event)
	}
}

func forwardKeyDown(object fyne.CanvasObject, event *fyne.KeyEvent) {
	sendKeyDown(findCanvas(object), event)
}

func forwardTypedKey(object fyne.CanvasObject, event *fyne.KeyEvent) {
	if c := findCanvas(object); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(event)
	}
}

func forwardTypedRune(object fyne.CanvasObject, r rune) {
	if c := findCanvas(object); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// returnFocusToGame removes the focus of c, which may be nil, if key is Space, Enter or Esc and no dialog is open.
func returnFocusToGame(c fyne.Canvas, key fyne.KeyName) {
	if c != nil && c.Overlays().Top() == nil && (key == fyne.KeySpace || IsEnterKey(key) || key == fyne.KeyEscape) {
		c.Unfocus()
	}
}

// keyForwarder implements desktop.Keyable for a control: Space or Enter activates it, once however long the key is held.
// In a List the navigation keys move the focus, and every other key goes to its window.
// The control's own TypedKey must call handleTypedKey, and its TypedRune must call forwardTypedRune.
type keyForwarder struct {
	control interface {
		fyne.CanvasObject
		// activateControl is Tapped without any change of focus.
		activateControl()
	}
	rowMembership
}

func (f *keyForwarder) setRow(membership rowMembership) { f.rowMembership = membership }

// KeyDown implements desktop.Keyable. Outside a dialog, Space, Enter and Esc return the focus to the game.
func (f *keyForwarder) KeyDown(event *fyne.KeyEvent) {
	RecordKeyState(true)
	c := findCanvas(f.control)
	returnFocusToGame(c, event.Name)
	isCommand := GetKeyModifiers()&^fyne.KeyModifierShift != 0
	switch {
	case (event.Name == fyne.KeySpace || IsEnterKey(event.Name)) && !isCommand:
		f.control.activateControl()
	case !f.list.consumesKey(event.Name):
		sendKeyDown(c, event)
	}
}

// KeyUp implements desktop.Keyable.
func (*keyForwarder) KeyUp(*fyne.KeyEvent) { RecordKeyState(false) }

func (f *keyForwarder) handleTypedKey(event *fyne.KeyEvent) {
	if f.list.consumesKey(event.Name) {
		f.list.moveFocus(findCanvas(f.control), f.row, event.Name)
	} else {
		forwardTypedKey(f.control, event)
	}
}
