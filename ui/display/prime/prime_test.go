package prime

import (
	"image"
	"image/color"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
)

func TestWheelFollowsListing(t *testing.T) {
	s := scene.Scene{
		Content: scene.Spin{Wheel: scene.Wheel{Face: wheel.Dollar, Position: wheel.Cents(15).Slot().Middle()}},
	}
	img := NewDisplay().RenderScene(s, display.Viewport{Size: image.Pt(320, 240), IsOriginalPace: true}).Image
	newColor := func(r, g, b uint8) color.RGBA { return color.RGBA{r, g, b, 255} }
	white, black, borders, panels := newColor(
		255,
		255,
		255,
	), newColor(
		0,
		0,
		0,
	), newColor(
		255,
		208,
		0,
	), newColor(
		255,
		128,
		0,
	)

	for expected, points := range map[color.RGBA][]image.Point{
		panels: {{28, 44}, {43, 24}, {58, 24}, {73, 44}, {73, 144}, {28, 144}, {165, 44}, {180, 24}, {195, 24}, {210, 44}, {210, 144}, {165, 144}},
		white:  {{27, 44}, {42, 24}, {59, 24}, {43, 23}, {28, 145}, {74, 43}, {164, 145}, {179, 24}, {196, 24}, {211, 44}, {0, 0}, {319, 239}},
		black:  {{75, 45}, {163, 45}, {75, 63}, {75, 65}, {75, 143}, {163, 143}},
	} {
		for _, p := range points {
			if actual := img.RGBAAt(p.X, p.Y); actual != expected {
				t.Errorf("%v is %v, expected %v", p, actual, expected)
			}
		}
	}
	for y := 44; y <= 144; y++ {
		for x := 74; x <= 164; x++ {
			if isBorder := x == 74 || x == 164 || (y-44)%20 == 0; isBorder != (img.RGBAAt(x, y) == borders) {
				t.Fatalf("%d, %d is %v", x, y, img.RGBAAt(x, y))
			}
		}
	}

	// From the top: 35, 80, 15, 100 and 5; then the $ and the pointer.
	for _, text := range []struct {
		origin    image.Point
		textColor color.RGBA
	}{
		{image.Pt(95, 40), newColor(255, 240, 240)}, {image.Pt(95, 60), newColor(255, 240, 240)}, {image.Pt(95, 80), newColor(0, 255, 0)},
		{image.Pt(95, 100), newColor(255, 0, 0)}, {image.Pt(95, 120), newColor(0, 255, 0)},
		{image.Pt(44, 74), newColor(224, 224, 224)}, {image.Pt(165, 80), newColor(255, 0, 0)},
	} {
		isFound := false
		for i := range 12 * 18 {
			isFound = isFound || img.RGBAAt(text.origin.X+i%12, text.origin.Y+5+i/12) == text.textColor
		}
		if !isFound {
			t.Errorf("no text in %v at %v", text.textColor, text.origin)
		}
	}
}
