package desktop

import (
	"image"
	"testing"
)

func TestChooseOtherMonitor(t *testing.T) {
	laptop := image.Rect(0, 0, 1920, 1080)
	right := image.Rect(1920, 0, 3200, 720)
	left := image.Rect(-1024, -100, 0, 668)
	mirror := image.Rect(0, 0, 1024, 768)
	onLaptop := image.Rect(100, 100, 1380, 820)
	const noMonitor = -1
	for name, test := range map[string]struct {
		monitors      []image.Rectangle
		presenter     image.Rectangle
		expectedIndex int
	}{
		"no monitor":               {nil, onLaptop, noMonitor},
		"one monitor":              {[]image.Rectangle{laptop}, onLaptop, noMonitor},
		"mirrored":                 {[]image.Rectangle{laptop, mirror}, onLaptop, noMonitor},
		"on the right":             {[]image.Rectangle{laptop, right}, onLaptop, 1},
		"negative coordinates":     {[]image.Rectangle{laptop, left}, onLaptop, 1},
		"projector is primary":     {[]image.Rectangle{right, laptop}, onLaptop, 0},
		"mostly on the second":     {[]image.Rectangle{laptop, right}, image.Rect(1800, 0, 3000, 700), 0},
		"minimized":                {[]image.Rectangle{laptop, right}, image.Rect(-32000, -32000, -31840, -31970), 1},
		"mirror and a third":       {[]image.Rectangle{laptop, right, mirror}, onLaptop, 1},
		"primary is a last resort": {[]image.Rectangle{laptop, left, right}, right, 1},
	} {
		index, ok := chooseOtherMonitor(test.monitors, test.presenter)
		if !ok {
			index = noMonitor
		}
		if index != test.expectedIndex {
			t.Errorf("%s: index = %d, expected %d", name, index, test.expectedIndex)
		}
	}
}
