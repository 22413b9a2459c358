package chart

import (
	"image"
	"slices"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Intervals shows how the Count consecutive integers from First are divided among a few rows.
type Intervals struct {
	Titles
	First int64
	Count int
	Rows  []IntervalRow
	// Spans must not overlap.
	Spans []Span
	// SolidLabel and FadedLabel form the legend, which is shown only if a span is faded.
	SolidLabel, FadedLabel string
}

// IntervalRow holds the labels of a row: Name above Detail on its left, and Value on its right.
type IntervalRow struct{ Name, Detail, Value string }

// Span is the integers from First + StartIndex to First + EndIndex exclusive, in one row.
type Span struct {
	RowIndex, StartIndex, EndIndex int
	IsFaded                        bool
}

// Paint implements Chart.
func (c Intervals) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	const fadedFraction = 0.55
	p := newCanvas(dst, viewport, c.Titles)
	if len(c.Rows) == 0 || c.Count < 1 || p.isTooSmall() {
		return p.paintEmpty()
	}
	if slices.ContainsFunc(c.Spans, func(span Span) bool { return span.IsFaded }) {
		fadedColor := paint.MixColors(p.secondaryColor, p.backgroundColor, fadedFraction)
		p.paintLegend(
			legendEntry{message.Verbatim(c.SolidLabel), p.newSwatchPainter(p.secondaryColor)},
			legendEntry{message.Verbatim(c.FadedLabel), func(bounds paint.Rect) {
				p.newSwatchPainter(fadedColor)(bounds.Inset(0, bounds.H/4))
			}})
	}
	p.reserveTop(0.6 * p.em)
	paintAxisTitles := p.reserveAxisTitles()
	nameStyle, detailStyle := p.newTextStyle(paint.Bold, 1.1, p.textColor), p.newTextStyle(paint.Semibold, 1, p.textColor)
	valueStyle := nameStyle.WithAlignment(paint.AlignRight)
	var labelWidth, valueWidth float64
	for _, row := range c.Rows {
		labelWidth = max(labelWidth, nameStyle.MeasureWidth(row.Name), detailStyle.MeasureWidth(row.Detail))
		valueWidth = max(valueWidth, valueStyle.MeasureWidth(row.Value))
	}
	labelColumn, valueColumn := p.reserveLeft(labelWidth+0.8*p.em), p.reserveRight(valueWidth+0.8*p.em)
	axis := p.reserveIntegerAxis(c.First, c.Count)
	p.paintIntegerAxis(axis)
	paintAxisTitles(axis.plot)

	rowHeight := axis.plot.H / float64(len(c.Rows))
	getCenterY := func(rowIndex int) float64 { return axis.plot.Y + rowHeight*(float64(rowIndex)+0.5) }
	for rowIndex, row := range c.Rows {
		y, rowColor := getCenterY(rowIndex), p.getSeriesColor(rowIndex)
		p.drawHorizontalLine(axis.plot.X, axis.plot.Right(), y, p.getHairlineWidth(), p.gridColor)
		p.drawText(nameStyle.WithColor(rowColor), row.Name, labelColumn.X, y-0.6*p.em)
		p.drawText(detailStyle, row.Detail, labelColumn.X, y+0.6*p.em)
		p.drawText(valueStyle.WithColor(rowColor), row.Value, valueColumn.Right(), y)
	}
	for _, span := range c.Spans {
		// A faded span is also thinner, for low-contrast projectors.
		spanColor, height := p.getSeriesColor(span.RowIndex), min(0.7*rowHeight, 3.5*p.em)
		if span.IsFaded {
			spanColor, height = paint.MixColors(spanColor, p.backgroundColor, fadedFraction), height/2
		}
		left, right := axis.getCellBounds(span.StartIndex, span.EndIndex)
		p.drawHorizontalLine(left, max(right, left+2*p.getHairlineWidth()), getCenterY(span.RowIndex), height, spanColor)
	}
	return p.img
}
