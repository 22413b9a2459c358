package paint

import (
	"image"
	"image/color"
	"math"
	"testing"

	"spinoff/ui/display/golden"
)

func newImage(w, h int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, w, h)) }

// measureCoverage returns the area covered, in pixels, and the bounds of it.
func measureCoverage(img *image.RGBA) (area float64, bounds image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if a := img.RGBAAt(x, y).A; a > 0 {
				area, bounds = area+float64(a)/255, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return area, bounds
}

func TestShapesCoverTheirArea(t *testing.T) {
	centre := Point{50.3, 49.8}
	for name, c := range map[string]struct {
		paint    func(*image.RGBA)
		expected float64
	}{
		"circle":   {func(d *image.RGBA) { DrawCircle(d, centre, 30, White) }, math.Pi * 900},
		"ring":     {func(d *image.RGBA) { DrawRing(d, centre, 30, 5, White) }, math.Pi * (900 - 625)},
		"box":      {func(d *image.RGBA) { DrawRoundRect(d, Rect{10.5, 10.25, 60, 40}, 0, White) }, 2400},
		"rounded":  {func(d *image.RGBA) { DrawRoundRect(d, Rect{10, 10, 60, 40}, 10, White) }, 2400 - (4-math.Pi)*100},
		"outline":  {func(d *image.RGBA) { DrawOutline(d, Rect{10, 10, 60, 40}, 0, 3, White) }, 2400 - 54*34},
		"triangle": {func(d *image.RGBA) { DrawPolygon(d, White, Point{10, 10}, Point{90, 10}, Point{30, 60}) }, 2000},
		"line":     {func(d *image.RGBA) { DrawLine(d, 6, White, Point{10, 10}, Point{70, 90}) }, 600 + math.Pi*9},
		"cut off":  {func(d *image.RGBA) { DrawCircle(d, Point{}, 40, White) }, math.Pi * 400},
		"overhang": {func(d *image.RGBA) { DrawPolygon(d, White, Point{-40, 0}, Point{40, 0}, Point{-40, 80}) }, 800},
	} {
		img := newImage(100, 100)
		c.paint(img)
		if actual, _ := measureCoverage(img); math.Abs(actual-c.expected) > c.expected/100 {
			t.Errorf("%s covers %.1f pixels, expected %.1f", name, actual, c.expected)
		}
	}
}

func drawSamples(dst *image.RGBA) {
	FillRect(dst, image.Rect(0, 0, 240, 140), NewColor(0x102060), NewColor(0x401040))
	DrawRadialGradient(dst, dst.Rect, Point{190, 100}, 50, FadeColor(White, 0.5), color.RGBA{})
	DrawShadow(dst, Rect{10, 14, 110, 36}, 10, 6, Black)
	DrawRoundRect(dst, Rect{10, 10, 110, 36}, 10, NewColor(0xffcc00), NewColor(0xff6600))
	Style{
		Font:  ExtraBold,
		Size:  30,
		Color: GetTextColor(NewColor(0xffcc00)),
		Align: AlignCenter,
	}.DrawIn(
		dst,
		"Zoë 65¢",
		Rect{14, 10, 102, 36},
	)
	DrawRing(dst, Point{200, 35}, 25, 4, White)
	DrawLine(dst, 3, FadeColor(White, 0.6), Point{130, 50}, Point{165, 10})
	Style{
		Font:  Regular,
		Size:  24,
		Color: White,
		Align: AlignLeft,
	}.DrawWrapped(
		dst,
		"Words wrap where they may, and shrink",
		Rect{10, 56, 120, 50},
		8,
	)
	Style{
		Font:  Typewriter,
		Size:  14,
		Color: White,
		Align: AlignRight,
	}.DrawIn(
		dst,
		"TOO LONG FOR THE BOX IT IS GIVEN",
		Rect{10, 112, 120, 20},
	)
	Style{
		Font:  Condensed,
		Size:  22,
		Color: NewColor(0x6cf2a0),
		Align: AlignCenter,
	}.DrawRotated(
		dst,
		"Turned",
		Point{190, 100},
		-0.6,
	)
}

func TestGolden(t *testing.T) {
	img := newImage(240, 140)
	drawSamples(img)
	if !img.Opaque() {
		t.Error("painting made an opaque image transparent")
	}
	golden.Check(t, "sampler", img)
}

func TestClipImageRestrictsDrawing(t *testing.T) {
	img, area := newImage(240, 140), image.Rect(40, 20, 200, 120)
	drawSamples(ClipImage(img, area))
	drawSamples(ClipImage(img, image.Rect(300, 0, 400, 50)))
	if _, actual := measureCoverage(img); actual != area {
		t.Errorf("paint reached %v, expected %v", actual, area)
	}
}

func TestBlendImageCompositesOver(t *testing.T) {
	img, tile := newImage(4, 1), newImage(3, 1)
	FillRect(img, img.Rect, Black)
	tile.SetRGBA(1, 0, FadeColor(White, 0.5))
	tile.SetRGBA(2, 0, White)
	BlendImage(img, tile, image.Pt(1, 0))
	for x, expected := range []color.RGBA{Black, Black, NewColor(0x7f7f7f), White} {
		if actual := img.RGBAAt(x, 0); actual != expected {
			t.Errorf("pixel %d is %v, expected %v", x, actual, expected)
		}
	}
}

func TestTextColorIsLegibleOnAnyBackground(t *testing.T) {
	for rgb := uint32(0); rgb < 1<<24; rgb += 4099 {
		if ground := NewColor(rgb); ComputeContrast(GetTextColor(ground), ground) < 3.5 {
			t.Fatalf(
				"%v on %v has a contrast of %.1f",
				GetTextColor(ground),
				ground,
				ComputeContrast(GetTextColor(ground), ground),
			)
		}
	}
}
