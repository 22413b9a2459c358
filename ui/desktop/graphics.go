//go:build (!gles && !arm && !arm64) || darwin

package desktop

import (
	"fmt"

	"github.com/go-gl/gl/v2.1/gl"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// setContextHints requests the same context as Fyne.
func setContextHints() {
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.CocoaGraphicsSwitching, glfw.True)
}

// probeGraphics implements ui.Platform.ProbeGraphics, with the OpenGL bindings that Fyne has initialized.
func probeGraphics(shaderSources []string) (deviceName string, err error) {
	for _, source := range shaderSources {
		if err := linkFragmentShader(source); err != nil {
			return "", err
		}
	}
	return gl.GoStr(gl.GetString(gl.RENDERER)), nil
}

// linkFragmentShader returns an error unless source compiles and fits the device's limits.
func linkFragmentShader(source string) error {
	shader := gl.CreateShader(gl.FRAGMENT_SHADER)
	defer gl.DeleteShader(shader)
	sources, freeSources := gl.Strs(source + "\x00")
	defer freeSources()
	gl.ShaderSource(shader, 1, sources, nil)
	gl.CompileShader(shader)
	program := gl.CreateProgram()
	defer gl.DeleteProgram(program)
	gl.AttachShader(program, shader)
	gl.LinkProgram(program)
	var status int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &status)
	if status == gl.TRUE {
		return nil
	}
	var shaderLog, programLog [1024]byte
	gl.GetShaderInfoLog(shader, int32(len(shaderLog)), nil, &shaderLog[0])
	gl.GetProgramInfoLog(program, int32(len(programLog)), nil, &programLog[0])
	return fmt.Errorf("link fragment shader: %s %s", gl.GoStr(&shaderLog[0]), gl.GoStr(&programLog[0]))
}
