package desktop

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"
)

const (
	// scaleVariable multiplies the system's scale. Fyne has no API to set it.
	scaleVariable = "FYNE_SCALE"
	// settleDelay is the time that a window manager is given to apply a change.
	settleDelay = 500 * time.Millisecond
)

// windowFitter keeps the main window, at a scale that its layout fits, within the work area of its monitor.
type windowFitter struct {
	window fyne.Window
	// userScale is the user's value of scaleVariable, and appliedScale the current one.
	userScale, appliedScale float32
	// workArea is the one for which appliedScale was chosen.
	workArea image.Rectangle
}

// showFittedWindow shows window, and keeps it fitted.
func showFittedWindow(window fyne.Window) {
	parsedScale, _ := strconv.ParseFloat(os.Getenv(scaleVariable), 32) // It is 0 if the variable is unset.
	userScale := cmp.Or(float32(max(parsedScale, 0)), fyne.CurrentApp().Settings().Scale(), 1)
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		shrinkWindow(window, convertToSize(getWorkArea(monitor).Size()))
	}
	window.Show() // Fyne knows the system's scale only after this.
	f := &windowFitter{window: window, userScale: userScale, appliedScale: userScale}
	f.fitWindow()
	f.watchMonitor()
	// A window manager may add the frame, and a Wayland compositor send the pixel density, later.
	time.AfterFunc(settleDelay, func() { fyne.Do(f.fitWindow) })
}

// fitWindow corrects the scale, the size and the position of the window, which must have been shown.
func (f *windowFitter) fitWindow() {
	native := getNativeWindow(f.window)
	if native == nil {
		return
	}
	f.workArea = findWorkArea(native)
	area := subtractFrame(f.workArea, native)
	if area.Empty() {
		return
	}
	f.limitScale(getMaxScale(convertToSize(area.Size()), getPixelDensity(native)))
	if f.window.FullScreen() || native.GetAttrib(glfw.Maximized) == glfw.True {
		return
	}
	if shrinkWindow(f.window, convertToSize(area.Size())) {
		f.scheduleRepaint()
	}
	if isWayland() {
		return
	}
	// An X11 window manager may not have applied the new size yet, so it is taken from the canvas.
	size, scale := f.window.Canvas().Size(), f.window.Canvas().Scale()
	x, y := native.GetPos()
	fittedX := max(area.Min.X, min(x, area.Max.X-int(size.Width*scale)))
	fittedY := max(area.Min.Y, min(y, area.Max.Y-int(size.Height*scale)))
	if fittedX != x || fittedY != y {
		native.SetPos(fittedX, fittedY)
	}
}

// watchMonitor chooses the scale again whenever the window has moved to another monitor.
func (f *windowFitter) watchMonitor() {
	native := getNativeWindow(f.window)
	if native == nil {
		return
	}
	var forwardToFyne glfw.PosCallback
	forwardToFyne = native.SetPosCallback(func(source *glfw.Window, x, y int) {
		forwardToFyne(source, x, y)
		if workArea := findWorkArea(source); !workArea.Empty() && workArea != f.workArea {
			f.workArea = workArea
			maxScale := getMaxScale(convertToSize(subtractFrame(workArea, source).Size()), getPixelDensity(source))
			fyne.Do(func() { f.limitScale(maxScale) })
		}
	})
}

// limitScale gives the canvas the user's scale, or maxScale if that is lower.
func (f *windowFitter) limitScale(maxScale float32) {
	scale := min(f.userScale, f.appliedScale*(maxScale/f.window.Canvas().Scale()))
	if scale == f.appliedScale {
		return
	}
	f.appliedScale = scale
	_ = os.Setenv(scaleVariable, fmt.Sprint(scale)) // It fails only for an invalid name.
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(settings.Theme()) // Fyne reads the scale again after a change of settings.
	f.scheduleRepaint()
}

// scheduleRepaint follows a change of size, after which Mesa draws one frame into a buffer of the old size.
func (f *windowFitter) scheduleRepaint() {
	time.AfterFunc(settleDelay, func() { fyne.Do(func() { f.window.Canvas().Refresh(f.window.Content()) }) })
}

// shrinkWindow limits window to maxSize, which is in screen coordinates.
func shrinkWindow(window fyne.Window, maxSize fyne.Size) (isResized bool) {
	size, scale := window.Canvas().Size(), window.Canvas().Scale()
	if size.Width*scale < maxSize.Width+1 && size.Height*scale < maxSize.Height+1 { // Fyne rounds up to pixels.
		return false
	}
	window.Resize(size.Min(fyne.NewSize(maxSize.Width/scale, maxSize.Height/scale)))
	return true
}

func convertToSize(point image.Point) fyne.Size {
	return fyne.NewSize(float32(point.X), float32(point.Y))
}
