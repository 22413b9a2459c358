package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// audienceWindow is the projector window. It holds only a display, so it receives nothing but scenes.
type audienceWindow struct {
	window  fyne.Window
	cover   *blankCover
	pointer *pointerTracker
}

var projectorTitle = message.New("window.projector_title")

func newAudienceWindow(platform Platform, view *displayView, cover *blankCover) *audienceWindow {
	window := fyne.CurrentApp().NewWindow(widgets.FormatMessage(projectorTitle))
	window.SetPadded(false)
	window.SetContent(container.New(&repaintingLayout{canvas: window.Canvas()}, view, cover))
	window.Resize(fyne.NewSize(960, 540))
	pointer := &pointerTracker{window: window, platform: platform}
	pointer.onChange = func() { pointer.setEnabled(pointer.isEnabled) }
	return &audienceWindow{window: window, cover: cover, pointer: pointer}
}

func (w *audienceWindow) updateTitle() { w.window.SetTitle(widgets.FormatMessage(projectorTitle)) }

func (w *audienceWindow) showState(isBlank bool) {
	w.pointer.setEnabled(w.window.FullScreen())
	widgets.SetVisible(isBlank, w.cover)
	widgets.UpdateLayout(w.window.Content())
}

// repaintingLayout stacks its objects, and repaints canvas once more after a change of size. Mesa's software OpenGL
// draws the first frame after one into a buffer of the old size, and a still scene has no second frame.
type repaintingLayout struct {
	canvas fyne.Canvas
	size   fyne.Size
}

func (*repaintingLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, 1) }

func (l *repaintingLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const repaintDelay = 100 * time.Millisecond
	layout.NewStackLayout().Layout(objects, size)
	if size != l.size {
		l.size = size
		time.AfterFunc(repaintDelay, func() { fyne.Do(func() { l.canvas.Refresh(objects[0]) }) })
	}
}
