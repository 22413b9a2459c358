package chart

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// HeatMap shows a grid of signed values on a diverging color scale. Marked cells have a dot and a boundary
// line, so that the decision is legible without color.
type HeatMap struct {
	Titles
	// Columns are ordered from left to right, and Rows from bottom to top.
	Columns, Rows []string
	// Cells is indexed by row, then by column.
	Cells [][]Cell
	// Marked and Unmarked name the two decisions, such as "Spin again" and "Stay". Legend titles the colour scale.
	Marked, Unmarked, Legend string
	// Outlined, if not empty, is the legend label of the outlined cells.
	Outlined string
}

// Cell is one square of a HeatMap.
type Cell struct {
	// Value is a difference between two fractions of 1. It is formatted in percentage points.
	Value              float64
	Marked, IsOutlined bool
	// Blank cells have no value to show, as where there is no choice to make.
	Blank bool
}

// Paint implements Chart.
func (h HeatMap) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	p := newCanvas(dst, viewport, h.Titles)
	if len(h.Rows) == 0 || len(h.Columns) == 0 || len(h.Cells) == 0 || p.isTooSmall() {
		return p.paintEmpty()
	}
	d := heatMapRenderer{canvas: p, HeatMap: h}
	for row := range h.Rows {
		for column := range h.Columns {
			if c := h.getCell(row, column); !c.Blank {
				d.minValue, d.maxValue = min(d.minValue, c.Value), max(d.maxValue, c.Value)
			}
		}
	}
	d.paintLegend()
	p.reserveTop(0.5 * p.em)
	colorBarArea := d.reserveColorBar()
	// The row height is capped, and the grid is centered vertically in the free area.
	p.freeArea = p.freeArea.Inset(0, max(0, p.freeArea.H-(4*float64(len(h.Rows))+3)*p.em)/2)
	paintAxisTitles := p.reserveAxisTitles()
	p.reserveBottom(1.5 * p.em)
	p.reserveLeft(min(measureMaxWidth(p.getTickStyle(), h.Rows), p.freeArea.W/4) + 0.5*p.em)
	d.plot = p.freeArea.SnapToPixels()

	d.paintCells()
	d.paintDecisionBoundary()
	d.paintTicks()
	paintAxisTitles(d.plot)
	d.paintColorBar(colorBarArea)
	return p.img
}

// getCell returns a blank cell if Cells has no finite value at row and column.
func (h HeatMap) getCell(row, column int) Cell {
	if row >= len(h.Cells) || column >= len(h.Cells[row]) || !isFinite(h.Cells[row][column].Value) {
		return Cell{Blank: true}
	}
	return h.Cells[row][column]
}

type heatMapRenderer struct {
	*canvas
	HeatMap
	minValue, maxValue float64
	plot               paint.Rect
}

// getCellColor scales the intensity by the square root of value, so that values near zero are distinguishable.
func (d heatMapRenderer) getCellColor(value float64) color.RGBA {
	intensity := math.Sqrt(math.Abs(value) / max(-d.minValue, d.maxValue, 1e-9))
	if value < 0 {
		return paint.SampleGradient(d.negativeGradient, intensity)
	}
	return paint.SampleGradient(d.positiveGradient, intensity)
}

func (d heatMapRenderer) getCellBounds(row, column int) paint.Rect {
	rows, columns := float64(len(d.Rows)), float64(len(d.Columns))
	return d.plot.Rows(1-float64(row+1)/rows, 1-float64(row)/rows).
		Columns(float64(column)/columns, float64(column+1)/columns).
		SnapToPixels()
}

func (d heatMapRenderer) paintLegend() {
	var entries []legendEntry
	if d.Marked != "" {
		entries = append(entries, legendEntry{message.Verbatim(d.Marked), func(bounds paint.Rect) {
			fill := paint.SampleGradient(d.positiveGradient, 0.6)
			d.newSwatchPainter(fill)(bounds)
			paint.DrawCircle(d.img, bounds.GetCenter(), 0.17*d.em, paint.GetTextColor(fill))
		}})
	}
	if d.Unmarked != "" {
		entries = append(
			entries,
			legendEntry{message.Verbatim(d.Unmarked), d.newSwatchPainter(paint.SampleGradient(d.negativeGradient, 0.6))},
		)
	}
	if d.Outlined != "" {
		entries = append(entries, legendEntry{message.Verbatim(d.Outlined), d.paintOutline})
	}
	if len(entries) > 0 {
		d.canvas.paintLegend(entries...)
	}
}

func (d heatMapRenderer) paintOutline(bounds paint.Rect) {
	width := max(2, math.Round(0.09*d.em))
	paint.DrawOutline(d.img, bounds.Inset(1, 1), 0, width, d.getSeriesColor(3))
}

func (d heatMapRenderer) paintCells() {
	width, height := d.plot.W/float64(len(d.Columns)), d.plot.H/float64(len(d.Rows))
	style := paint.Style{Font: paint.Semibold, Size: min(0.62*height, width/3.1, 0.9*d.em), Align: paint.AlignRight}
	hasValueLabels := style.Size >= max(10, 0.55*d.em)
	radius := max(1.4, min(0.15*min(width, height), 0.2*d.em))
	for row := range d.Rows {
		for column := range d.Columns {
			c, bounds := d.getCell(row, column), d.getCellBounds(row, column)
			fill, dot := d.getCellColor(c.Value), bounds.GetCenter()
			if c.Blank {
				fill = paint.MixColors(d.backgroundColor, d.gridColor, 0.6)
			}
			paint.FillRect(d.img, paint.Rect{X: bounds.X, Y: bounds.Y, W: bounds.W - 1, H: bounds.H - 1}.Pixels(), fill)
			if hasValueLabels && !c.Blank {
				d.drawText(style.WithColor(paint.GetTextColor(fill)), d.formatPercentagePoints(c.Value), dot.X+1.2*style.Size, dot.Y)
				dot.X, radius = dot.X-1.0*style.Size, 0.17*style.Size
			}
			if c.IsOutlined {
				d.paintOutline(bounds)
			}
			if c.Marked {
				paint.DrawCircle(d.img, dot, radius, paint.GetTextColor(fill))
			}
		}
	}
}

// formatPercentagePoints formats value as signed integer percentage points.
func (p *canvas) formatPercentagePoints(value float64) string {
	switch text := p.formatNumber(100*value, 0, false); {
	case text == "0":
		return text
	case value < 0:
		return "−" + text
	default:
		return "+" + text
	}
}

func (d heatMapRenderer) paintDecisionBoundary() {
	width := max(2, math.Round(0.13*d.em))
	for row := range d.Rows {
		for column := range d.Columns {
			isMarked, bounds := d.getCell(row, column).Marked, d.getCellBounds(row, column)
			if column > 0 && isMarked != d.getCell(row, column-1).Marked {
				d.drawVerticalLine(bounds.X, math.Round(bounds.Y-width/2), math.Round(bounds.Bottom()+width/2), width, d.textColor)
			}
			if row > 0 && isMarked != d.getCell(row-1, column).Marked {
				d.drawHorizontalLine(bounds.X, bounds.Right(), bounds.Bottom(), width, d.textColor)
			}
		}
	}
}

// paintTicks omits labels that would overlap. It iterates from the last label, which has the roundest value.
func (d heatMapRenderer) paintTicks() {
	style := d.getTickStyle()
	minSpacing := 0.0
	for column := 1; column < len(d.Columns); column++ {
		minSpacing = max(minSpacing, (style.MeasureWidth(d.Columns[column-1])+style.MeasureWidth(d.Columns[column]))/2)
	}
	stride := computeLabelStride(minSpacing+0.25*d.em, d.plot.W/float64(len(d.Columns)))
	for column := len(d.Columns) - 1; column >= 0; column -= stride {
		d.drawText(
			style.WithAlignment(paint.AlignCenter),
			d.Columns[column],
			d.getCellBounds(0, column).GetCenter().X,
			d.plot.Bottom()+0.8*d.em,
		)
	}
	stride = computeLabelStride(style.Size, d.plot.H/float64(len(d.Rows)))
	for row := len(d.Rows) - 1; row >= 0; row -= stride {
		d.drawText(
			style.WithAlignment(paint.AlignRight),
			style.TruncateText(d.Rows[row], d.plot.W/3),
			d.plot.X-0.5*d.em,
			d.getCellBounds(row, 0).GetCenter().Y,
		)
	}
}

func (d heatMapRenderer) reserveColorBar() paint.Rect {
	width := 2.2*d.em + measureMaxWidth(
		d.getTickStyle(),
		[]string{d.formatPercentagePoints(d.minValue), d.formatPercentagePoints(d.maxValue)},
	)
	if d.Legend != "" {
		width += 1.5 * d.em
	}
	return d.reserveRight(width)
}

func (d heatMapRenderer) paintColorBar(area paint.Rect) {
	bar := paint.Rect{X: area.X + d.em, Y: area.Y, W: 0.8 * d.em, H: area.H - 2.9*d.em}.SnapToPixels()
	values := scale{low: d.minValue, high: max(d.maxValue, d.minValue+1e-9)}
	for y := bar.Y; y < bar.Bottom(); y++ {
		d.drawHorizontalLine(
			bar.X,
			bar.Right(),
			y+0.5,
			1,
			d.getCellColor(values.high-(values.high-values.low)*(y+0.5-bar.Y)/bar.H),
		)
	}
	zero := values.mapToY(bar, 0)
	d.drawHorizontalLine(bar.X, bar.Right()+0.2*d.em, zero, d.getHairlineWidth(), d.textColor)
	for _, value := range []float64{d.minValue, 0, d.maxValue} {
		if y := values.mapToY(bar, value); value == 0 || math.Abs(y-zero) > 1.4*d.em {
			d.drawText(
				d.getTickStyle(),
				d.formatPercentagePoints(value),
				bar.Right()+0.4*d.em,
				min(max(y, bar.Y+0.4*d.em), bar.Bottom()-0.4*d.em),
			)
		}
	}
	if d.Legend != "" {
		style, text := d.getTickStyle().WithAlignment(paint.AlignCenter).FitText(d.Legend, bar.H+2*d.em, 0.75*d.em)
		style.DrawRotated(d.img, text, paint.Point{X: area.Right() - 0.5*d.em, Y: bar.GetCenter().Y}, -math.Pi/2)
	}
}
