package chart

import (
	"image"
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Lines shows up to 12 rates converging to their exact values, over a logarithmic axis of game counts.
// Without points it shows only the exact values.
type Lines struct {
	Titles
	Series []Series
	// Games is the planned game count, which fixes the x axis while points are appended. It may be 0.
	Games int64
}

// Series is one line. Its rates are fractions of 1, and Points is sorted by game count.
type Series struct {
	Name string
	// Exact is NaN if it is not to be shown.
	Exact  float64
	Points []Point
}

// getLatestRate returns the rate of the last point, or Exact if there is none.
func (s Series) getLatestRate() float64 {
	if len(s.Points) == 0 {
		return s.Exact
	}
	return s.Points[len(s.Points)-1].Rate
}

// getAnchorRate returns the rate on which the scale and the label of s are based: Exact, unless that is hidden.
func (s Series) getAnchorRate() float64 {
	if isFinite(s.Exact) {
		return s.Exact
	}
	return s.getLatestRate()
}

// Point is a rate, with its 95% confidence band, after one or more games.
type Point struct {
	Games           int64
	Rate, Low, High float64
}

// Paint implements Chart.
func (l Lines) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	p := newCanvas(dst, viewport, l.Titles)
	isBlank := func(s Series) bool { return !isFinite(s.getAnchorRate()) }
	if len(l.Series) == 0 || slices.ContainsFunc(l.Series, isBlank) || p.isTooSmall() {
		return p.paintEmpty()
	}
	legend := []legendEntry{
		{message.New("chart.key_simulated"), func(bounds paint.Rect) {
			p.drawHorizontalLine(bounds.X, bounds.Right(), bounds.GetCenter().Y, 0.18*p.em, p.secondaryColor)
		}},
		{message.New("chart.key_exact"), func(bounds paint.Rect) {
			p.drawDashedLine(bounds.X, bounds.Right(), bounds.GetCenter().Y, p.secondaryColor)
		}},
		{message.New("chart.key_confidence_band"), p.newSwatchPainter(paint.FadeColor(p.secondaryColor, 0.25))},
	}
	if !isFinite(l.Series[0].Exact) {
		legend = slices.Delete(legend, 1, 2)
	}
	p.paintLegend(legend...)
	p.reserveTop(0.7 * p.em)
	paintAxisTitles := p.reserveAxisTitles()
	p.reserveBottom(1.6 * p.em)
	low, high := l.computeRateRange()
	d := linesRenderer{canvas: p, Lines: l, rateScale: p.newScale(low, high, true)}
	p.reserveTickLabels(d.rateScale)
	labels := d.layoutLabels()
	d.plot = p.freeArea.SnapToPixels()
	d.minExponent, d.maxExponent = l.computeExponentRange()

	p.paintScale(d.rateScale, d.plot)
	d.paintGameAxis()
	paintAxisTitles(d.plot)
	for i, s := range l.Series {
		if isFinite(s.Exact) {
			p.drawDashedLine(d.plot.X, d.plot.Right(), d.rateScale.mapToY(d.plot, s.Exact), p.getSeriesColor(i))
		}
	}
	d.paintSeriesInTiles()
	d.paintEndMarkers()
	d.paintLabels(labels)
	return p.img
}

// computeRateRange returns a range that contains the exact values and the last 60% of the points. Earlier points
// have a high variance and are clipped.
func (l Lines) computeRateRange() (low, high float64) {
	low, high = 1, 0
	for _, s := range l.Series {
		low, high = min(low, s.getAnchorRate()), max(high, s.getAnchorRate())
	}
	margin := max(0.5*(high-low), 0.004)
	if !l.hasPoints() {
		margin = max(margin, 0.02)
	}
	low, high = low-margin, high+margin
	for _, s := range l.Series {
		for _, point := range s.Points[len(s.Points)*2/5:] {
			low, high = min(low, point.Low), max(high, point.High)
		}
	}
	return max(low, 0), min(high, 1)
}

func (l Lines) hasPoints() bool {
	return slices.ContainsFunc(l.Series, func(s Series) bool { return len(s.Points) > 0 })
}

// computeExponentRange returns the base-10 logarithms of the bounds of the x axis.
func (l Lines) computeExponentRange() (minExponent, maxExponent float64) {
	minGameCount, maxGameCount := int64(10), max(l.Games, 100)
	for _, s := range l.Series {
		if len(s.Points) > 0 {
			minGameCount, maxGameCount = min(minGameCount, s.Points[0].Games), max(maxGameCount, s.Points[len(s.Points)-1].Games)
		}
	}
	return math.Floor(math.Log10(float64(max(minGameCount, 1)))), math.Log10(float64(maxGameCount))
}

type linesRenderer struct {
	*canvas
	Lines
	rateScale                scale
	minExponent, maxExponent float64
	plot                     paint.Rect
}

func (d linesRenderer) mapToX(exponent float64) float64 {
	return d.plot.X + d.plot.W*(exponent-d.minExponent)/(d.maxExponent-d.minExponent)
}

func (d linesRenderer) mapToPoint(gameCount int64, rate float64) paint.Point {
	return paint.Point{X: d.mapToX(math.Log10(float64(max(gameCount, 1)))), Y: d.rateScale.mapToY(d.plot, rate)}
}

func (d linesRenderer) paintGameAxis() {
	var labels []string
	for exponent := d.minExponent; exponent <= d.maxExponent+1e-9; exponent++ {
		labels = append(labels, d.localizer.FormatMessage(describePowerOfTen(int(exponent))))
	}
	style := d.getTickStyle().WithAlignment(paint.AlignCenter)
	stride := 1
	if measureMaxWidth(style, labels)+0.6*d.em > d.mapToX(1)-d.mapToX(0) {
		// Thousand, million, billion, trillion.
		stride = 3
	}
	for i, label := range labels {
		exponent := int(d.minExponent) + i
		x := d.mapToX(float64(exponent))
		d.drawVerticalLine(x, d.plot.Y, d.plot.Bottom(), d.getHairlineWidth(), d.gridColor)
		if exponent%stride == 0 || i == 0 && exponent > 0 {
			d.drawText(style, label, x, d.plot.Bottom()+0.9*d.em)
		}
	}
	d.drawHorizontalLine(d.plot.X, d.plot.Right(), d.plot.Bottom(), d.getHairlineWidth(), d.secondaryColor)
}

func describePowerOfTen(exponent int) message.Message {
	count := int64(math.Pow10(exponent % 3))
	switch exponent / 3 {
	case 2:
		return message.New("chart.millions").With("Count", count)
	case 3:
		return message.New("chart.billions").With("Count", count)
	case 4:
		return message.New("chart.trillions").With("Count", count)
	}
	return message.Integer(int64(math.Pow10(exponent)))
}
