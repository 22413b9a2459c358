//go:build (gles || arm || arm64) && !darwin

package desktop

import (
	"errors"
	"image"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// setContextHints requests the same context as Fyne.
func setContextHints() {
	glfw.WindowHint(glfw.ClientAPI, glfw.OpenGLESAPI)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 0)
}

// probeGraphics implements ui.Platform.ProbeGraphics where Fyne uses OpenGL ES.
func probeGraphics([]string) (deviceName string, err error) {
	return "", errors.New("the shaders need desktop OpenGL, but this build uses OpenGL ES")
}

// newBlitter implements ui.Platform.NewBlitter. OpenGL ES 2 has no blit.
func newBlitter() func(img *image.RGBA, origin image.Point) { return nil }
