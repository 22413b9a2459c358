package bezel

import (
	"image"
	"image/color"
	"math"
	"strings"

	"spinoff/ui/display/paint"
)

// symbolStrokes has the polylines of each symbol that the bundled fonts lack, in a square from -1 to 1.
var symbolStrokes = map[rune][][]float64{
	'→': {{-1, 0, 1, 0}, {0.3, -0.6, 1, 0, 0.3, 0.6}},
	'↔': {{-1, 0, 1, 0}, {0.5, -0.5, 1, 0, 0.5, 0.5}, {-0.5, -0.5, -1, 0, -0.5, 0.5}},
	'↑': {{0, -1, 0, 1}, {-0.6, -0.3, 0, -1, 0.6, -0.3}},
	'↓': {{0, -1, 0, 1}, {-0.6, 0.3, 0, 1, 0.6, 0.3}},
	'↕': {{0, -1, 0, 1}, {-0.5, -0.5, 0, -1, 0.5, -0.5}, {-0.5, 0.5, 0, 1, 0.5, 0.5}},
	'↵': {{0.8, -0.8, 0.8, 0.3, -0.9, 0.3}, {-0.3, -0.3, -0.9, 0.3, -0.3, 0.9}},
	'∠': {{0.7, -0.9, -0.9, 0.8, 0.9, 0.8}},
	'⌂': {{-1, 0, 0, -1, 1, 0}, {-0.65, -0.3, -0.65, 0.9, 0.65, 0.9, 0.65, -0.3}},
	'␣': {{-1, 0.1, -1, 0.7, 1, 0.7, 1, 0.1}},
	'⌫': {{-1.2, 0, -0.5, -0.8, 1.2, -0.8, 1.2, 0.8, -0.5, 0.8, -1.2, 0}, {0, -0.3, 0.6, 0.3}, {0, 0.3, 0.6, -0.3}},
	// A toolbox.
	'⌸': {{-1.1, -0.4, 1.1, -0.4, 1.1, 0.9, -1.1, 0.9, -1.1, -0.4}, {-0.4, -0.4, -0.4, -0.9, 0.4, -0.9, 0.4, -0.4}},
	// A fraction's template.
	'⍠': {
		{-1, 0, 1, 0},
		{-0.3, -1, 0.3, -1, 0.3, -0.5, -0.3, -0.5, -0.3, -1},
		{-0.3, 1, 0.3, 1, 0.3, 0.5, -0.3, 0.5, -0.3, 1},
	},
}

var arrowheadAngles = map[rune]float64{'▶': 0, '◀': math.Pi}

const (
	// symbolWidth and superscriptSize are fractions of the font size.
	symbolWidth     = 1.0
	superscriptSize = 0.7
)

func isSymbol(r rune) bool {
	_, isArrowhead := arrowheadAngles[r]
	return isArrowhead || symbolStrokes[r] != nil
}

// legendSegment is one symbol, or a run of text.
type legendSegment struct {
	text          string
	symbol        rune
	isSuperscript bool
}

func splitLegend(legend string) (segments []legendSegment) {
	for i, part := range strings.Split(legend, "`") {
		for part != "" {
			end := strings.IndexFunc(part, isSymbol)
			segment := legendSegment{text: part, isSuperscript: i%2 == 1}
			if end == 0 {
				segment.symbol = []rune(part)[0]
				segment.text = string(segment.symbol)
			} else if end > 0 {
				segment.text = part[:end]
			}
			segments = append(segments, segment)
			part = part[len(segment.text):]
		}
	}
	return segments
}

func (s legendSegment) measureWidth(style paint.Style) float64 {
	switch {
	case s.symbol != 0:
		return symbolWidth * style.Size
	case s.isSuperscript:
		return superscriptSize * style.MeasureWidth(s.text)
	}
	return style.MeasureWidth(s.text)
}

// DrawLegend draws legend in bounds, reduced if it is too wide. Text between backticks is a superscript.
func DrawLegend(dst *image.RGBA, style paint.Style, legend string, bounds paint.Rect) {
	const minFontSize = 2
	if !bounds.Pixels().Overlaps(dst.Rect) || style.Size < minFontSize {
		return
	}
	segments := splitLegend(legend)
	var width float64
	for _, segment := range segments {
		width += segment.measureWidth(style)
	}
	if width > bounds.W {
		style.Size *= bounds.W / width
		width = bounds.W
	}
	x := bounds.X + (bounds.W-width)*float64(style.Align)/2
	style.Align = paint.AlignLeft
	baseline := bounds.GetCenter().Y + style.GetCapHeight()/2
	for _, segment := range segments {
		switch {
		case segment.symbol != 0:
			drawSymbol(dst, style, segment.symbol, paint.Point{X: x + symbolWidth*style.Size/2, Y: bounds.GetCenter().Y})
		case segment.isSuperscript:
			style.WithSize(superscriptSize*style.Size).DrawText(dst, segment.text, x, baseline-0.36*style.Size)
		default:
			style.DrawText(dst, segment.text, x, baseline)
		}
		x += segment.measureWidth(style)
	}
}

func drawSymbol(dst *image.RGBA, style paint.Style, symbol rune, center paint.Point) {
	radius := 0.4 * style.Size
	if angle, isArrowhead := arrowheadAngles[symbol]; isArrowhead {
		drawArrowhead(dst, style.Color, center, angle, radius)
	}
	for _, coordinates := range symbolStrokes[symbol] {
		var points []paint.Point
		for i := 0; i < len(coordinates); i += 2 {
			points = append(points, paint.Point{X: center.X + radius*coordinates[i], Y: center.Y + radius*coordinates[i+1]})
		}
		paint.DrawLine(dst, 0.11*style.Size, style.Color, points...)
	}
}

func drawArrowhead(dst *image.RGBA, fill color.RGBA, center paint.Point, angle, radius float64) {
	paint.DrawPolygon(
		dst,
		fill,
		center.OffsetPolar(angle, radius),
		center.OffsetPolar(angle+2.1, radius),
		center.OffsetPolar(angle-2.1, radius),
	)
}
