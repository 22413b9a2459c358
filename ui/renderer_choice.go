package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/ui/gpu"
)

// RendererID is a value of --renderer.
type RendererID string

// The Stage's renderers. The empty ID means RendererAuto.
const (
	RendererAuto     RendererID = "auto"
	RendererGPU      RendererID = "gpu"
	RendererSoftware RendererID = "software"
)

// softwareDeviceNames are parts of the names of the OpenGL implementations that run on the CPU, in lower case.
var softwareDeviceNames = []string{
	"llvmpipe", "softpipe", "swrast", "swiftshader", "software r", "gdi generic", "basic render",
}

// rendererChoice decides once which renderer the Stage uses in every window.
type rendererChoice struct {
	requestedID RendererID
	platform    Platform

	isDecided, usesGPU, isSoftwareDevice bool
}

// chooseRenderer sets usesGPU and isSoftwareDevice. It must be called during a paint, when a window's OpenGL
// context is current.
func (c *rendererChoice) chooseRenderer() {
	if c.isDecided {
		return
	}
	c.isDecided = true
	if c.platform.ProbeGraphics == nil {
		return
	}
	deviceName, _ := c.platform.ProbeGraphics(nil) // An error recurs below.
	c.isSoftwareDevice = isSoftwareDevice(deviceName)
	if c.requestedID == RendererSoftware || c.requestedID != RendererGPU && c.isSoftwareDevice {
		return
	}
	_, err := c.platform.ProbeGraphics(gpu.ListShaderSources())
	if err != nil {
		fyne.LogError("The Stage uses the software renderer", err)
	}
	c.usesGPU = err == nil
}

func isSoftwareDevice(deviceName string) bool {
	for _, name := range softwareDeviceNames {
		if strings.Contains(strings.ToLower(deviceName), name) {
			return true
		}
	}
	return false
}
