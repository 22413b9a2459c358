package desktop

import (
	"image"

	"github.com/go-gl/glfw/v3.4/glfw"
)

func isWayland() bool { return glfw.GetPlatform() == glfw.PlatformWayland }

// getWorkArea returns the bounds of monitor without its task bars.
func getWorkArea(monitor *glfw.Monitor) image.Rectangle {
	x, y, width, height := monitor.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

// findWorkArea returns the work area that holds most of window, or an empty rectangle if there is none.
func findWorkArea(window *glfw.Window) (workArea image.Rectangle) {
	if isWayland() {
		return estimateWaylandWorkArea(window)
	}
	bounds := image.Rectangle{Max: image.Pt(window.GetSize())}.Add(image.Pt(window.GetPos()))
	maxPixelCount := 0
	for _, monitor := range glfw.GetMonitors() {
		candidate := getWorkArea(monitor)
		if overlap := candidate.Intersect(bounds).Size(); overlap.X*overlap.Y > maxPixelCount {
			workArea, maxPixelCount = candidate, overlap.X*overlap.Y
		}
	}
	return workArea
}

// estimateWaylandWorkArea assumes a panel, a title bar and the largest monitor, as GLFW can tell none of these there.
func estimateWaylandWorkArea(window *glfw.Window) image.Rectangle {
	const panelAndTitleBarHeight = 72
	var size image.Point
	for _, monitor := range glfw.GetMonitors() {
		if candidate := getWorkArea(monitor).Size(); candidate.Y > size.Y {
			size = candidate
		}
	}
	density := getPixelDensity(window)
	size = image.Pt(int(float32(size.X)/density), int(float32(size.Y)/density)-panelAndTitleBarHeight)
	return image.Rectangle{Max: size}
}

// subtractFrame returns the part of workArea that the content of window can fill.
func subtractFrame(workArea image.Rectangle, window *glfw.Window) image.Rectangle {
	if isWayland() {
		return workArea
	}
	left, top, right, bottom := window.GetFrameSize()
	return image.Rectangle{Min: workArea.Min.Add(image.Pt(left, top)), Max: workArea.Max.Sub(image.Pt(right, bottom))}
}

// getPixelDensity returns the number of pixels in a screen coordinate.
func getPixelDensity(window *glfw.Window) float32 {
	pixelWidth, _ := window.GetFramebufferSize()
	width, _ := window.GetSize()
	return float32(max(pixelWidth, 1)) / float32(max(width, 1))
}
