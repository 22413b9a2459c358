//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// textTemplate is a rendered text that can be found in a screenshot, in any colour on any uniform background.
type textTemplate struct {
	size image.Point
	// pixels are in order of decreasing coverage, so the first is foreground and the last is background.
	pixels []templatePixel
}

type templatePixel struct {
	offset image.Point
	// coverage is 0 for the background and 1 for the foreground.
	coverage float64
}

const (
	// minTextContrast is the least difference in the green channel between a text and its background.
	minTextContrast = 60
	// maxCoverageError tolerates another antialiasing or subpixel position, but no missing or extra stroke.
	maxCoverageError = 0.5
)

// newTextTemplate returns the bounding box of the pixels in which withText differs from withoutText.
func newTextTemplate(withText, withoutText *image.RGBA) textTemplate {
	getDifference := func(x, y int) float64 {
		return math.Abs(float64(withText.RGBAAt(x, y).G) - float64(withoutText.RGBAAt(x, y).G))
	}
	var bounds image.Rectangle
	var maxDifference float64
	for y := range withText.Rect.Dy() {
		for x := range withText.Rect.Dx() {
			if difference := getDifference(x, y); difference > 0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
				maxDifference = max(maxDifference, difference)
			}
		}
	}
	template := textTemplate{size: bounds.Size()}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			coverage := getDifference(bounds.Min.X+x, bounds.Min.Y+y) / maxDifference
			template.pixels = append(template.pixels, templatePixel{offset: image.Pt(x, y), coverage: coverage})
		}
	}
	slices.SortStableFunc(template.pixels, func(a, b templatePixel) int { return cmp.Compare(b.coverage, a.coverage) })
	return template
}

// findCenter returns the centre of the first occurrence of the template in s.
func (t textTemplate) findCenter(s screenshot) (center image.Point, isFound bool) {
	for y := s.Rect.Min.Y; y+t.size.Y <= s.Rect.Max.Y; y++ {
		for x := s.Rect.Min.X; x+t.size.X <= s.Rect.Max.X; x++ {
			if origin := image.Pt(x, y); t.isMatchAt(s, origin) {
				return origin.Add(t.size.Div(2)), true
			}
		}
	}
	return image.Point{}, false
}

func (t textTemplate) isMatchAt(s screenshot, origin image.Point) bool {
	getGreen := func(pixel templatePixel) float64 {
		return float64(s.Pix[s.PixOffset(origin.X+pixel.offset.X, origin.Y+pixel.offset.Y)+1])
	}
	background := getGreen(t.pixels[len(t.pixels)-1])
	contrast := getGreen(t.pixels[0]) - background
	if math.Abs(contrast) < minTextContrast {
		return false
	}
	for _, pixel := range t.pixels {
		if math.Abs((getGreen(pixel)-background)/contrast-pixel.coverage) > maxCoverageError {
			return false
		}
	}
	return true
}

// renderWidgetText returns text at each weight, size and subpixel position that a widget may have.
func renderWidgetText(text string) (templates []textTemplate) {
	const subpixelCount = 3
	for _, font := range []paint.Font{paint.Regular, paint.Semibold} {
		for size := 12.0; size <= 15; size++ {
			style := paint.Style{Font: font, Size: size, Color: color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}}
			bounds := image.Rect(0, 0, int(style.MeasureWidth(text)+2*size), int(2*size))
			for subpixel := range subpixelCount {
				withText := image.NewRGBA(bounds)
				style.DrawText(withText, text, size+float64(subpixel)/subpixelCount, size+2)
				templates = append(templates, newTextTemplate(withText, image.NewRGBA(bounds)))
			}
		}
	}
	return templates
}

// renderDisplayText returns text at each scale that the display of newDisplay may have in the main window.
// The display must show a scene's Caption, and scale in integer steps.
func renderDisplayText(newDisplay func() display.Display, text string) (templates []textTemplate) {
	const minWidth, maxWidth, widthStep, height = 860, 1010, 30, 650
	for width := minWidth; width <= maxWidth; width += widthStep {
		renderCaption := func(caption string) *image.RGBA {
			viewport := display.Viewport{Size: image.Pt(width, height)}
			return newDisplay().RenderScene(scene.Scene{Caption: message.Verbatim(caption)}, viewport).Image
		}
		// The same number of spaces puts a teletype's print head in the same position.
		withoutText := renderCaption(strings.Repeat(" ", len(text)))
		templates = append(templates, newTextTemplate(renderCaption(text), withoutText))
	}
	return slices.CompactFunc(templates, func(a, b textTemplate) bool { return a.size == b.size })
}

// waitForTemplate waits until the screen contains one of the templates of text, and returns its centre.
func (f *desktopFixture) waitForTemplate(text string, templates []textTemplate) (center image.Point) {
	f.t.Helper()
	waitUntil(f.t, fmt.Sprintf("the screen shows the text %q", text), func() bool {
		screen := f.captureScreen()
		return slices.ContainsFunc(templates, func(template textTemplate) (isFound bool) {
			center, isFound = template.findCenter(screen)
			return isFound
		})
	})
	return center
}

// waitForWidgetText waits until a line of a widget contains text, and returns the centre of text.
func (f *desktopFixture) waitForWidgetText(text string) image.Point {
	f.t.Helper()
	return f.waitForTemplate(text, renderWidgetText(text))
}

// waitForDisplayText waits until a line of the main window's display, which is that of newDisplay, contains text.
func (f *desktopFixture) waitForDisplayText(newDisplay func() display.Display, text string) {
	f.t.Helper()
	f.waitForTemplate(text, renderDisplayText(newDisplay, text))
}
