package chart

import (
	"image"
	"math"
	"strconv"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// MaxCountRowCount is the number of rows that Counts shows legibly.
const MaxCountRowCount = 36

// Counts shows a horizontal bar for each of up to MaxCountRowCount names, in columns.
type Counts struct {
	Titles
	Rows []CountRow
	// MaxValue is the end of the scale, which several pages share.
	MaxValue int
	// RangeLabel names the range behind each bar. If it is empty, no range is drawn.
	RangeLabel string
}

// CountRow is a count, and the inclusive range in which it is expected.
type CountRow struct {
	Name             string
	Count, Low, High int
}

// Paint implements Chart.
func (c Counts) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	const maxRowsPerColumn = MaxCountRowCount / 3
	p := newCanvas(dst, viewport, c.Titles)
	if len(c.Rows) == 0 || p.isTooSmall() {
		return p.paintEmpty()
	}
	rangeColor := paint.MixColors(p.backgroundColor, p.textColor, 0.24)
	if c.RangeLabel != "" {
		p.paintLegend(legendEntry{message.Verbatim(c.RangeLabel), p.newSwatchPainter(rangeColor)})
	}
	p.reserveTop(0.4 * p.em)
	columnCount := (len(c.Rows) + maxRowsPerColumn - 1) / maxRowsPerColumn
	rowCount := (len(c.Rows) + columnCount - 1) / columnCount
	gap := 1.4 * p.em
	cell := paint.Rect{
		W: (p.freeArea.W+gap)/float64(columnCount) - gap, H: min(p.freeArea.H/float64(rowCount), 2.6*p.em),
	}
	nameStyle := p.newTextStyle(paint.Semibold, min(1.1, 0.7*cell.H/p.em), p.textColor)
	countStyle := nameStyle.WithAlignment(paint.AlignRight)
	countStyle.Font = paint.Bold
	countWidth := countStyle.MeasureWidth(strconv.Itoa(c.MaxValue)) + p.em
	nameWidth := 0.0
	for _, row := range c.Rows {
		nameWidth = max(nameWidth, min(nameStyle.MeasureWidth(row.Name)+1, 0.56*cell.W))
	}
	for index, row := range c.Rows {
		cell.X = p.freeArea.X + float64(index/rowCount)*(cell.W+gap)
		cell.Y = p.freeArea.Y + float64(index%rowCount)*cell.H
		middle := cell.GetCenter().Y
		style, name := nameStyle.FitText(row.Name, nameWidth, 0.75*nameStyle.Size)
		p.drawText(style, name, cell.X, middle)
		origin := math.Round(cell.X + nameWidth + countWidth)
		p.drawText(countStyle, strconv.Itoa(row.Count), origin-0.4*p.em, middle)
		// The range extends half a unit beyond its bounds, so that a bar that ends on one ends inside it.
		unit := (cell.Right() - origin) / (float64(c.MaxValue) + 0.5)
		if c.RangeLabel != "" {
			p.drawHorizontalLine(origin+max(float64(row.Low)-0.5, 0)*unit, origin+(float64(row.High)+0.5)*unit,
				middle, 0.8*cell.H, rangeColor)
		}
		p.drawHorizontalLine(origin, origin+float64(row.Count)*unit, middle, 0.44*cell.H, p.getSeriesColor(0))
		p.drawVerticalLine(origin, cell.Y, cell.Bottom(), p.getHairlineWidth(), p.secondaryColor)
	}
	return p.img
}
