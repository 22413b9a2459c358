package desktop

import (
	"math"

	"fyne.io/fyne/v2"

	"spinoff/ui"
)

// getMaxScale returns the largest Fyne scale at which the main window's content fits available, which is in screen
// coordinates. pixelDensity is the number of pixels in a screen coordinate: on macOS and Wayland it can exceed 1.
// Text is made smaller than at 100% only to fit ui.MinWindowSize.
func getMaxScale(available fyne.Size, pixelDensity float32) float32 {
	const minScale = 0.5
	getFittingScale := func(size fyne.Size) float32 {
		return min(available.Width/size.Width, available.Height/size.Height)
	}
	scale := max(getFittingScale(ui.FullLayoutSize), min(1/pixelDensity, getFittingScale(ui.MinWindowSize)), minScale)
	return float32(math.Floor(float64(scale)*10+1e-3)) / 10 // Fyne's scale is a multiple of 0.1.
}
