package desktop

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestGetMaxScale(t *testing.T) {
	for name, c := range map[string]struct {
		available              fyne.Size
		pixelDensity, expected float32
	}{
		"1366x768 at 125% on Windows":  {fyne.NewSize(1348, 661), 1, 1.1},
		"1366x768 at 150% on Windows":  {fyne.NewSize(1344, 640), 1, 1},
		"1366x768 at 150% on Wayland":  {fyne.NewSize(910, 440), 1.5, 0.7},
		"1920x1080 at 150% on Windows": {fyne.NewSize(1898, 952), 1, 1.5},
		"1024x600 with a title bar":    {fyne.NewSize(1022, 575), 1, 1},
		"800x600":                      {fyne.NewSize(800, 600), 1, 0.8},
		"exactly 1.2 times the layout": {fyne.NewSize(1280, 720), 1, 1.2},
		"no work area":                 {fyne.NewSize(0, 0), 1, 0.5},
	} {
		if actual := getMaxScale(c.available, c.pixelDensity); actual != c.expected {
			t.Errorf("%s: getMaxScale(%v, %v) = %v, expected %v", name, c.available, c.pixelDensity, actual, c.expected)
		}
	}
}
