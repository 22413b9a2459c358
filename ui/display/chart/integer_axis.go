package chart

import (
	"math"

	"spinoff/ui/display/paint"
)

// integerAxis is a horizontal axis on which each of count integers, starting at first, has a cell of equal width.
type integerAxis struct {
	first int64
	count int
	plot  paint.Rect
}

// reserveIntegerAxis reserves space for the tick labels, and returns an axis over the rest of freeArea.
func (p *canvas) reserveIntegerAxis(first int64, count int) integerAxis {
	p.reserveBottom(1.6 * p.em)
	return integerAxis{first, count, p.freeArea.SnapToPixels()}
}

// mapToX returns the x coordinate at offset cells from the left edge of the plot.
func (a integerAxis) mapToX(offset float64) float64 {
	return a.plot.X + a.plot.W*offset/float64(a.count)
}

// getCellBounds returns the pixel columns of the cells from startIndex to endIndex exclusive, at least one.
func (a integerAxis) getCellBounds(startIndex, endIndex int) (left, right float64) {
	left = min(math.Round(a.mapToX(float64(startIndex))), a.plot.Right()-1)
	return left, max(math.Round(a.mapToX(float64(endIndex))), left+1)
}

// paintIntegerAxis paints the axis line, and ticks at the multiples of 1, 2 or 5 times a power of ten.
func (p *canvas) paintIntegerAxis(a integerAxis) {
	style := p.getTickStyle().WithAlignment(paint.AlignCenter)
	last := a.first + int64(a.count) - 1
	labelWidth := style.MeasureWidth(p.formatInteger(last))
	step := int64(roundUpTickStep(max(1, (labelWidth+1.5*p.em)*float64(a.count)/max(a.plot.W, 1))))
	for tick := (a.first + step - 1) / step * step; tick <= last; tick += step {
		x := a.mapToX(float64(tick-a.first) + 0.5)
		p.drawVerticalLine(x, a.plot.Y, a.plot.Bottom(), p.getHairlineWidth(), p.gridColor)
		x = min(x, float64(p.img.Rect.Dx())-labelWidth/2-1)
		p.drawText(style, p.formatInteger(tick), x, a.plot.Bottom()+0.9*p.em)
	}
	p.drawHorizontalLine(a.plot.X, a.plot.Right(), a.plot.Bottom(), p.getHairlineWidth(), p.secondaryColor)
}
