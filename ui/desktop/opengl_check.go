package desktop

import (
	"errors"
	"fmt"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// createProbeWindow returns a hidden window with the OpenGL context that Fyne will request, or the error on which
// Fyne would exit without a message. GLFW must be initialized.
func createProbeWindow() (window *glfw.Window, err error) {
	defer func() {
		// The bindings panic on an error code that they do not expect, such as FormatUnavailable.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	glfw.WindowHint(glfw.Visible, glfw.False)
	// Nothing uses these buffers, and software OpenGL takes a third of a frame to clear them. Fyne keeps the hints.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	setContextHints()
	window, err = glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil && err == nil { // The bindings only log a platform error.
		err = errors.New("glfw.CreateWindow returned no window")
	}
	return window, err
}
