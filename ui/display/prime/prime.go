// Package prime imitates the HP Prime: 320×240, with the coordinates and colours of the program TPIRWHEEL.
package prime

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"spinoff/ui/display"
	"spinoff/ui/display/calculator"
	"spinoff/ui/display/paint"
)

const (
	width      = 320
	height     = 240
	lineHeight = 28
)

// NewDisplay returns the display.
func NewDisplay() display.Display { return calculator.NewCalculator(model{}) }

type model struct{}

// Font 7, which the listing uses throughout, is 22 px. The smaller sizes are for text that does not fit.
var (
	largeFaces  = newFaces(paint.Regular, 22, 21, 20, 18, 16, 14, 12)
	dialogFaces = newFaces(paint.Regular, 14, 13, 12, 11)
	smallFaces  = newFaces(paint.Regular, 13, 11)
)

// GetLayout implements calculator.Model.
func (model) GetLayout() calculator.Layout {
	return calculator.Layout{
		Size: image.Pt(width, height), LargeFaces: largeFaces, SmallFaces: smallFaces,
		CanvasBounds: image.Rect(0, 0, width, height),
		PageBounds:   image.Rect(10, 10, 318, 236), LineHeight: lineHeight, LinePitch: 30,
		TableBounds: image.Rect(10, 37, 318, 208), TablePitch: 25, ScoreX: 170, BonusX: 225,
		ResultY: 180, SideBounds: image.Rect(213, 24, 318, 145), HasResultLine: true, HasDialogBelowWheel: true,
		BidTableBounds: image.Rect(10, 24, 310, 149),
	}
}

// face is a size of Open Sans, which resembles the Prime's font.
type face struct{ paint.Style }

func newFaces(font paint.Font, sizes ...float64) calculator.Faces {
	faces := make(calculator.Faces, len(sizes))
	for i, size := range sizes {
		faces[i] = face{paint.Style{Font: font, Size: size}}
	}
	return faces
}

// getStyle gives other scripts a heavier weight, which is legible at this resolution and which paint.Warm preloads.
func (f face) getStyle(text string) paint.Style {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf && !f.Font.HasGlyph(r) }) {
		f.Font = paint.Semibold
	}
	return f.Style
}

func (f face) Width(text string) float64 { return f.getStyle(text).MeasureWidth(text) }

func (f face) Shorten(text string, maxWidth float64) string {
	return f.getStyle(text).TruncateText(text, maxWidth)
}

func (f face) Write(dst *image.RGBA, text string, origin image.Point, textColor color.RGBA) {
	f.getStyle(text).WithColor(textColor).DrawText(dst, text, float64(origin.X), float64(origin.Y))
}
