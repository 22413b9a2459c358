package show

import (
	"image"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// pricePart is one digit of a price, or the text between two digits.
type pricePart struct {
	text    string
	isDigit bool
	bounds  paint.Rect
}

// The size of the cell of a digit, in ems.
const (
	digitCellWidth  = 0.76
	digitCellHeight = 1.14
)

// minDigitCellSize is the font size, in units, below which a price at rest has no cells, and so is larger.
const minDigitCellSize = 24

// splitPrice returns the parts of text, without bounds.
func splitPrice(text string) []pricePart {
	var parts []pricePart
	for text != "" {
		length := strings.IndexFunc(text, unicode.IsDigit)
		isDigit := length == 0
		if isDigit {
			_, length = utf8.DecodeRuneInString(text)
		} else if length < 0 {
			length = len(text)
		}
		parts = append(parts, pricePart{text: text[:length], isDigit: isDigit})
		text = text[length:]
	}
	return parts
}

// arrangePrice centres parts in bounds, and returns the largest style in which they fit.
func arrangePrice(theme *stage.Theme, parts []pricePart, bounds paint.Rect) paint.Style {
	style := theme.NewStyle(theme.HeadingFont, 1, theme.InverseText)
	widths := make([]float64, len(parts))
	totalWidth := 0.0
	for i, part := range parts {
		widths[i] = digitCellWidth
		if !part.isDigit {
			widths[i] = style.MeasureWidth(part.text) + 0.06
		}
		totalWidth += widths[i]
	}
	style.Size = max(1, math.Floor(min(bounds.H/digitCellHeight, bounds.W/totalWidth)))
	cell := stage.ShrinkRect(bounds, totalWidth*style.Size, digitCellHeight*style.Size)
	for i := range parts {
		cell.W = widths[i] * style.Size
		parts[i].bounds = cell.Inset(style.Size*0.03, 0).SnapToPixels()
		cell.X += cell.W
	}
	return style
}

// drawCentered draws text at the size of style in the centre of bounds, whether or not it fits.
func drawCentered(dst *image.RGBA, style paint.Style, text string, bounds paint.Rect) {
	center := bounds.GetCenter()
	style.DrawText(dst, text, center.X, center.Y+style.GetCapHeight()/2)
}

// drawPriceTag draws a tag whose price is covered if it is empty. If isRevealing is true, Motion uncovers its digits
// from right to left, so that the most significant is the last.
func drawPriceTag(c *stage.Canvas, price message.Message, bounds paint.Rect, isRevealing bool) {
	theme := c.Theme
	content := drawTagShape(c, bounds)
	if price.IsZero() {
		// One cover for all digits hides their number.
		drawDigitCover(c, theme.NewStyle(theme.HeadingFont, math.Floor(content.H*0.8), theme.PrimaryText), content)
		return
	}
	parts := splitPrice(c.FormatMessage(price))
	style := arrangePrice(theme, parts, content)
	if !isRevealing && style.Size < c.ToPixels(minDigitCellSize) {
		drawAmount(c, c.FormatMessage(price), content.Inset(0, -content.H*0.08), theme.InverseText)
		return
	}
	var digits []pricePart
	for _, part := range parts {
		switch {
		case !part.isDigit:
			drawCentered(c.Image, style, part.text, part.bounds)
		case isRevealing:
			digits = append(digits, part)
		default:
			drawDigit(c, style, part)
		}
	}
	for i, digit := range digits {
		share := 1 / float64(len(digits))
		end := 1 - float64(i)*share
		addDigitReveal(c, style, digit, newMotionInterval(end-share*0.6, end-share*0.1))
	}
}

// addDigitReveal draws a covered digit, and adds a layer in which the cover slides up.
func addDigitReveal(c *stage.Canvas, style paint.Style, digit pricePart, getProgress progressFunc) {
	cover := renderSprite(c, digit.bounds, func() { drawDigitCover(c, style, digit.bounds) })
	face := renderSprite(c, digit.bounds, func() { drawDigit(c, style, digit) })
	addProgressLayer(c, digit.bounds, getProgress, func(dst *image.RGBA, progress float64) {
		if progress > 0 {
			paint.BlendImage(dst, face, image.Point{})
		}
		blendClipped(dst, cover, digit.bounds, paint.Point{Y: -easeInOut(progress) * digit.bounds.H})
	})
}

func getCellRadius(c *stage.Canvas, bounds paint.Rect) float64 {
	return bounds.H * 0.1 * c.Theme.CornerScale
}

func drawDigit(c *stage.Canvas, style paint.Style, digit pricePart) {
	radius := getCellRadius(c, digit.bounds)
	paint.DrawRoundRect(c.Image, digit.bounds, radius, c.Theme.ReelFill...)
	paint.DrawOutline(c.Image, digit.bounds, radius, max(1, digit.bounds.H/60), paint.FadeColor(c.Theme.InverseText, 0.45))
	drawCentered(c.Image, style, digit.text, digit.bounds)
}

func drawDigitCover(c *stage.Canvas, style paint.Style, bounds paint.Rect) {
	bounds = bounds.SnapToPixels()
	radius := getCellRadius(c, bounds)
	paint.DrawRoundRect(c.Image, bounds, radius, c.Theme.SpecialFill...)
	paint.DrawOutline(c.Image, bounds, radius, max(1, bounds.H/60), c.Theme.InverseText)
	drawCentered(c.Image, style.WithColor(c.Theme.PrimaryText), "?", bounds)
}

// drawTagShape draws a blank tag that points left, and returns the area for its price.
func drawTagShape(c *stage.Canvas, bounds paint.Rect) (content paint.Rect) {
	theme := c.Theme
	bounds = bounds.SnapToPixels()
	edgeColor := theme.Trim.Dark
	if theme.FrameStyle == stage.FrameOutline {
		edgeColor = theme.Outline
	}
	tipWidth := math.Round(min(bounds.H*0.42, bounds.W*0.15))
	edgeWidth := max(1, math.Round(min(c.ToPixels(3), bounds.H/22)))
	for i, fill := range (stage.Gradient{edgeColor, getMiddleColor(theme.AccentFill)}) {
		inset := float64(i) * edgeWidth
		tip, body := stage.SplitLeft(bounds.Inset(inset, inset), tipWidth-inset, 0)
		radius := max(0, min(c.GetCornerRadius(12), bounds.H/6)-inset)
		paint.DrawRoundRect(paint.ClipImage(c.Image, body.Pixels()),
			paint.Rect{X: body.X - radius, Y: body.Y, W: body.W + radius, H: body.H}, radius, fill)
		paint.DrawPolygon(c.Image, fill,
			getPoint(tip, 1, 0), getPoint(tip, 1, 1), getPoint(tip, 0, 0.66), getPoint(tip, 0, 0.34))
	}
	hole := paint.Point{X: bounds.X + tipWidth*0.55, Y: bounds.GetCenter().Y}
	paint.DrawCircle(c.Image, hole, tipWidth*0.24, edgeColor)
	paint.DrawCircle(c.Image, hole, tipWidth*0.15, theme.Shadow)
	padding := bounds.H * 0.11
	_, content = stage.SplitLeft(bounds.Inset(padding, padding), tipWidth-padding, 0)
	return content
}
