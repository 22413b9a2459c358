package widgets

import "fyne.io/fyne/v2"

// RequestRepaint makes the driver paint the window of object again. Fyne does not do so when a container is shown or
// gains a child, and it ignores Refresh on an object that has never been painted, whose window it does not know.
func RequestRepaint(object fyne.CanvasObject) {
	driver := fyne.CurrentApp().Driver()
	knownCanvas := driver.CanvasForObject(object)
	if knownCanvas != nil {
		markDirty(knownCanvas)
		return
	}
	for _, window := range driver.AllWindows() {
		markDirty(window.Canvas())
	}
}

// markDirty, unlike Canvas.Refresh, keeps the textures.
func markDirty(c fyne.Canvas) {
	if painter, ok := c.(interface{ SetDirty() }); ok {
		painter.SetDirty()
	}
}

var inputObserver = func() {}

// SetInputObserver replaces the function that is called after a button, a check box, an entry or a menu item has
// handled an input.
func SetInputObserver(observer func()) { inputObserver = observer }
