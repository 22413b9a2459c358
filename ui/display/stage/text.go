package stage

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// DrawUntruncatedText shrinks text without limit to fit bounds. It is for text such as a number, which would
// mislead if it were truncated.
func DrawUntruncatedText(dst *image.RGBA, style paint.Style, text string, bounds paint.Rect) {
	style, _ = style.FitText(text, bounds.W, 1)
	style.DrawIn(dst, text, bounds)
}

// DrawHeadline draws one line, with a drop shadow in FrameBulbs. maxSize is in units.
func DrawHeadline(c *Canvas, text string, bounds paint.Rect, maxSize float64, textColor color.RGBA) {
	style := c.NewStyle(c.Theme.HeadingFont, maxSize, textColor)
	resolved := style.ResolveColor(c.Image, ShrinkRect(bounds, style.MeasureWidth(text), style.Size*0.8))
	if c.Theme.FrameStyle == FrameBulbs && !paint.IsDark(resolved.Color) {
		shadowOffset := max(1, min(style.Size, bounds.H)/22)
		resolved.WithColor(paint.FadeColor(c.Theme.DropShadow, 0.45)).DrawIn(c.Image, text, bounds.Translate(0, shadowOffset))
	}
	style.DrawIn(c.Image, text, bounds)
}

// minNameSize is the size, in units, below which a name is truncated instead of shrunk.
const minNameSize = 13

// DrawName draws name as large as style and bounds allow, wrapped at spaces and hyphens.
func DrawName(c *Canvas, style paint.Style, name string, bounds paint.Rect) {
	style.Size = min(style.Size, MeasureNames(style.Font, name).FitLegibleSize(c, bounds))
	// One line reads better than two that are only a little larger.
	if oneLineSize := math.Floor(style.Size * bounds.W / style.MeasureWidth(name)); oneLineSize >= style.Size*0.7 {
		style.Size = min(style.Size, oneLineSize)
	}
	style.DrawWrapped(c.Image, name, bounds, style.Size)
}

// NameWidths holds, for each name, its least width in ems on one, two and three lines.
type NameWidths [][3]float64

// MeasureNames measures names in font.
func MeasureNames(font paint.Font, names ...string) NameWidths {
	widths := make(NameWidths, len(names))
	for i, name := range names {
		for lineIndex := range widths[i] {
			widths[i][lineIndex] = paint.Style{Font: font, Size: 1}.MeasureWrapped(name, lineIndex+1)
		}
	}
	return widths
}

// FitSize returns the largest font size, in whole pixels, at which each of the names fits in cell.
func (w NameWidths) FitSize(cell paint.Rect) float64 {
	size := cell.H / paint.LineSpacing
	for _, widths := range w {
		best := 0.0
		for lineIndex, width := range widths {
			best = max(best, min(cell.W*0.99/width, cell.H/paint.LineSpacing/float64(lineIndex+1)))
		}
		size = min(size, best)
	}
	return math.Floor(size)
}

// FitLegibleSize is FitSize, but returns a size at which the longest names are truncated rather than an illegible one.
func (w NameWidths) FitLegibleSize(c *Canvas, cell paint.Rect) float64 {
	return max(w.FitSize(cell), math.Floor(min(c.ToPixels(minNameSize), cell.H/paint.LineSpacing)))
}

// FitAnimatedText fits text to width at one of only three sizes, so that its glyphs are nearly always cached.
func FitAnimatedText(style paint.Style, text string, width float64) (paint.Style, string) {
	maxSize := style.Size
	for _, scale := range [...]float64{1, 0.75, 0.55} {
		style.Size = math.Floor(maxSize * scale)
		if style.MeasureWidth(text) <= width {
			return style, text
		}
	}
	return style, style.TruncateText(text, width)
}

// ParagraphStyle is the style of DrawParagraph.
type ParagraphStyle struct {
	// MaxSize is the size of the first line, in units.
	MaxSize float64
	// IsUniform gives every line the size and font of the first. Otherwise the others are smaller and lighter.
	IsUniform bool
	// Color, unless it is zero, replaces the colours of the lines' tones.
	Color color.RGBA
}

const (
	// secondaryLineScale is the size of every line after the first, relative to the first.
	secondaryLineScale = 0.76
	// minParagraphSize is in units.
	minParagraphSize = 14
)

// DrawLines is DrawParagraph with the default style. maxSize is in units.
func DrawLines(c *Canvas, lines []scene.Line, bounds paint.Rect, maxSize float64) {
	DrawParagraph(c, lines, bounds, ParagraphStyle{MaxSize: maxSize})
}

// paragraphLine is a formatted line with the style and the height that measureParagraph gave it.
type paragraphLine struct {
	text   string
	style  paint.Style
	height float64
}

// DrawParagraph centres the non-empty lines in bounds, and shrinks them until they fit.
func DrawParagraph(c *Canvas, lines []scene.Line, bounds paint.Rect, style ParagraphStyle) {
	paragraph := make([]paragraphLine, 0, len(lines))
	for _, line := range lines {
		if text := c.FormatMessage(line.Text); text != "" {
			textColor := cmp.Or(style.Color, c.Theme.getToneColor(line.Tone))
			paragraph = append(paragraph, paragraphLine{text: text, style: paint.Style{Color: textColor}})
		}
	}
	totalHeight := measureParagraph(c, paragraph, bounds.W, style)
	for style.MaxSize > minParagraphSize && totalHeight > bounds.H {
		style.MaxSize *= 0.93
		totalHeight = measureParagraph(c, paragraph, bounds.W, style)
	}
	heightScale := min(1, bounds.H/totalHeight)
	row := ShrinkRect(bounds, bounds.W, totalHeight)
	for _, line := range paragraph {
		row.H = line.height * heightScale
		line.style.DrawWrapped(c.Image, line.text, row, line.style.Size*0.6)
		row.Y += row.H
	}
}

// measureParagraph sets the font, size and height of each line, and returns the total height.
func measureParagraph(c *Canvas, paragraph []paragraphLine, width float64, style ParagraphStyle) (totalHeight float64) {
	for i := range paragraph {
		line := &paragraph[i]
		if i == 0 || style.IsUniform {
			line.style = c.NewStyle(c.Theme.HeadingFont, style.MaxSize, line.style.Color)
		} else {
			line.style = c.NewStyle(c.Theme.BodyFont, style.MaxSize*secondaryLineScale, line.style.Color)
		}
		// A line wraps only if shrinking it to 80% is not enough.
		rowCount := min(3, math.Ceil(line.style.MeasureWidth(line.text)/width*0.8))
		line.height = line.style.Size * (max(rowCount, 1)*paint.LineSpacing + 0.08)
		totalHeight += line.height
	}
	return totalHeight
}
