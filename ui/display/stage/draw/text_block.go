package draw

import (
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// textBlock is wrapped text whose height follows from its length.
type textBlock struct {
	style  paint.Style
	lines  []string
	height float64
}

// newTextBlock fits text into width. It first shrinks style, down to minFontSize, to keep the height within
// 1.6 lines of style. It then adds lines, and truncates text beyond maxLineCount.
func newTextBlock(c *stage.Canvas, style paint.Style, text string, width float64) textBlock {
	const (
		minFontSize  = 14 // in units
		maxLineCount = 7
	)
	minSize := c.ToPixels(minFontSize)
	fitted, _ := style.FitWrapped(text, width, style.Size*paint.LineSpacing*1.6, minSize)
	fitted, lines := fitted.FitWrapped(text, width, fitted.Size*paint.LineSpacing*maxLineCount, fitted.Size)
	return textBlock{style: fitted, lines: lines, height: fitted.Size * paint.LineSpacing * float64(len(lines))}
}

// drawAtTop draws b centred at the top of bounds, and returns what remains below gap.
func (b textBlock) drawAtTop(c *stage.Canvas, bounds paint.Rect, gap float64) (rest paint.Rect) {
	lineHeight := b.style.Size * paint.LineSpacing
	for i, line := range b.lines {
		b.style.DrawText(c.Image, line, bounds.GetCenter().X, bounds.Y+(float64(i)+0.5)*lineHeight+b.style.GetCapHeight()/2)
	}
	_, rest = stage.SplitTop(bounds, b.height, gap)
	return rest
}
