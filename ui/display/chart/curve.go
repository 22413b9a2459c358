package chart

import (
	"image"
	"slices"

	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Curve shows a step function of consecutive integers, as a filled area.
type Curve struct {
	Titles
	First int64
	// Values are fractions of 1, at First, First + 1 and so on.
	Values []float64
	// SeriesIndex selects the color of the area.
	SeriesIndex int
	Markers     []Marker
}

// Marker is a vertical line at Values[Index], with a label of two lines above the plot.
type Marker struct {
	Index, SeriesIndex int
	Name, Detail       string
}

// Paint implements Chart.
func (c Curve) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	p := newCanvas(dst, viewport, c.Titles)
	if len(c.Values) == 0 || p.isTooSmall() {
		return p.paintEmpty()
	}
	labelRow := p.reserveTop(3.2 * p.em)
	paintAxisTitles := p.reserveAxisTitles()
	valueScale := p.newScale(0, min(max(1.08*slices.Max(c.Values), 0.01), 1), true)
	p.reserveTickLabels(valueScale)
	axis := p.reserveIntegerAxis(c.First, len(c.Values))
	p.paintScale(valueScale, axis.plot)
	p.paintIntegerAxis(axis)
	paintAxisTitles(axis.plot)

	// Where several values share a pixel column, the greatest is visible.
	areaColor := paint.MixColors(p.getSeriesColor(c.SeriesIndex), p.backgroundColor, 0.4)
	for index, value := range c.Values {
		if value > 0 {
			left, right := axis.getCellBounds(index, index+1)
			top := min(valueScale.mapToY(axis.plot, value), axis.plot.Bottom()-2*p.getHairlineWidth())
			bounds := paint.Rect{X: left, Y: top, W: right - left, H: axis.plot.Bottom() - top}
			paint.FillRect(p.img, bounds.SnapToPixels().Pixels(), areaColor)
		}
	}
	c.paintMarkers(p, axis, labelRow)
	return p.img
}

func (c Curve) paintMarkers(p *canvas, axis integerAxis, labelRow paint.Rect) {
	nameStyle := p.newTextStyle(paint.Bold, 0.95, p.textColor).WithAlignment(paint.AlignCenter)
	detailStyle := p.newTextStyle(paint.Semibold, 0.92, p.textColor).WithAlignment(paint.AlignCenter)
	var targetXs []float64
	labelWidth := 0.0
	for _, marker := range c.Markers {
		targetXs = append(targetXs, axis.mapToX(float64(marker.Index)+0.5))
		labelWidth = max(labelWidth, nameStyle.MeasureWidth(marker.Name), detailStyle.MeasureWidth(marker.Detail))
	}
	pitch := min(labelWidth+0.8*p.em, labelRow.W/float64(max(len(c.Markers), 1)))
	for index, x := range resolveLabelOverlaps(targetXs, pitch, labelRow.X+pitch/2, labelRow.Right()-pitch/2) {
		marker, lineWidth := c.Markers[index], 0.12*p.em
		markerColor := p.getSeriesColor(marker.SeriesIndex)
		p.drawVerticalLine(targetXs[index], axis.plot.Y, axis.plot.Bottom(), max(lineWidth, 2), markerColor)
		paint.DrawLine(p.img, lineWidth, markerColor,
			paint.Point{X: x, Y: labelRow.Y + 2.5*p.em}, paint.Point{X: targetXs[index], Y: axis.plot.Y})
		style, text := nameStyle.WithColor(markerColor).FitText(marker.Name, pitch-0.3*p.em, 0.6*p.em)
		p.drawText(style, text, x, labelRow.Y+0.7*p.em)
		style, text = detailStyle.FitText(marker.Detail, pitch-0.3*p.em, 0.6*p.em)
		p.drawText(style, text, x, labelRow.Y+1.8*p.em)
	}
}
