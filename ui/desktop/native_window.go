package desktop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// getNativeWindow returns the GLFW window of window, which must have been shown, or nil if it is closing.
// Fyne does not export it, but makes it the current context in RunWithContext.
func getNativeWindow(window fyne.Window) (native *glfw.Window) {
	if owner, ok := window.(interface{ RunWithContext(func()) }); ok {
		owner.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}

// watchPointer implements ui.Platform.WatchPointer. Fyne reports a movement only to the widget under the pointer.
func watchPointer(window fyne.Window, onMoved func(fyne.Position)) {
	native := getNativeWindow(window)
	if native == nil {
		return
	}
	var forwardToFyne glfw.CursorPosCallback
	forwardToFyne = native.SetCursorPosCallback(func(source *glfw.Window, x, y float64) {
		forwardToFyne(source, x, y)
		scale := window.Canvas().Scale()
		onMoved(fyne.NewPos(float32(x)/scale, float32(y)/scale))
	})
}

// setPointerVisible implements ui.Platform.SetPointerVisible. Fyne changes the cursor only when the mouse moves.
func setPointerVisible(window fyne.Window, isVisible bool) {
	mode := glfw.CursorHidden
	if isVisible {
		mode = glfw.CursorNormal
	}
	if native := getNativeWindow(window); native != nil {
		native.SetInputMode(glfw.CursorMode, mode)
	}
}
