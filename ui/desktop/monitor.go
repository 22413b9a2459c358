package desktop

import (
	"image"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/go-gl/glfw/v3.4/glfw"
)

const titleBarHeight = 32

// showOnOtherMonitor implements ui.Platform.ShowOnOtherMonitor.
func showOnOtherMonitor(window, presenter fyne.Window) bool {
	monitors := glfw.GetMonitors()
	if len(monitors) < 2 {
		return false
	}
	// Wayland has no window positions, and on macOS Fyne does not use GLFW's full screen. It chooses well on both.
	if runtime.GOOS == "darwin" || isWayland() {
		window.Show()
		window.(desktop.Window).RequestFullScreenSecondary()
		return true
	}
	monitorBounds := make([]image.Rectangle, len(monitors))
	for i, monitor := range monitors {
		if mode := monitor.GetVideoMode(); mode != nil {
			monitorBounds[i] = image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))
		}
	}
	var presenterBounds image.Rectangle
	if native := getNativeWindow(presenter); native != nil {
		presenterBounds = image.Rectangle{Max: image.Pt(native.GetSize())}.Add(image.Pt(native.GetPos()))
	}
	index, ok := chooseOtherMonitor(monitorBounds, presenterBounds)
	if !ok {
		return false
	}
	// Fyne ignores the position (0, 0). The margin also keeps the title bar on the monitor after full screen.
	bounds := monitorBounds[index]
	window.(desktop.Window).RequestPosition(bounds.Min.X+titleBarHeight, bounds.Min.Y+2*titleBarHeight)
	window.Show()
	window.SetFullScreen(true)
	// Fyne fills the monitor that has the window's centre, but a window manager may have ignored the position.
	if native := getNativeWindow(window); native != nil && !isOnMonitor(native, bounds) {
		native.SetMonitor(monitors[index], 0, 0, bounds.Dx(), bounds.Dy(), glfw.DontCare)
	}
	return true
}

// isOnMonitor reports whether window is in full screen on the monitor with bounds.
func isOnMonitor(window *glfw.Window, bounds image.Rectangle) bool {
	monitor := window.GetMonitor()
	return monitor != nil && image.Pt(monitor.GetPos()) == bounds.Min
}
