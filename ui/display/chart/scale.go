package chart

import (
	"math"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// scale is a vertical axis with ticks at round values.
type scale struct {
	low, high float64
	ticks     []float64
	labels    []string
}

// newScale returns a scale whose tick step is 1, 2 or 5 times a power of ten, chosen for the free height.
func (p *canvas) newScale(low, high float64, isPercent bool) scale {
	s := scale{low: low, high: high}
	step := roundUpTickStep((high - low) / min(max(p.freeArea.H/(2.4*p.em), 3), 9))
	displayedStep := step
	if isPercent {
		displayedStep *= 100
	}
	decimals := max(0, int(math.Ceil(-math.Log10(displayedStep)-1e-9)))
	maxTickValue := high
	if isPercent {
		// The range may have room for labels above 100%, which gets no tick.
		maxTickValue = min(high, 1+step/2)
	}
	for i := math.Ceil(low / step); i*step <= maxTickValue; i++ {
		s.ticks = append(s.ticks, i*step)
		s.labels = append(s.labels, p.formatNumber(i*step, decimals, isPercent))
	}
	return s
}

// roundUpTickStep returns the least of 1, 2 or 5 times a power of ten that is at least minStep.
func roundUpTickStep(minStep float64) float64 {
	powerOfTen := math.Pow(10, math.Floor(math.Log10(minStep)))
	for _, multiplier := range []float64{1, 2, 5} {
		if powerOfTen*multiplier >= minStep {
			return powerOfTen * multiplier
		}
	}
	return powerOfTen * 10
}

func (s scale) mapToY(plot paint.Rect, value float64) float64 {
	return plot.Bottom() - plot.H*(value-s.low)/(s.high-s.low)
}

func (p *canvas) reserveTickLabels(s scale) {
	p.reserveLeft(measureMaxWidth(p.getTickStyle(), s.labels) + 0.5*p.em)
}

func (p *canvas) paintScale(s scale, plot paint.Rect) {
	for i, tick := range s.ticks {
		y := s.mapToY(plot, tick)
		p.drawHorizontalLine(plot.X, plot.Right(), y, p.getHairlineWidth(), p.gridColor)
		p.drawText(p.getTickStyle().WithAlignment(paint.AlignRight), s.labels[i], plot.X-0.5*p.em, y)
	}
}

// formatNumber formats the absolute value of value, multiplied by 100 and with a percent sign if isPercent.
func (p *canvas) formatNumber(value float64, decimals int, isPercent bool) string {
	if isPercent {
		percent := message.Decimal(100*math.Abs(value), decimals)
		return p.localizer.FormatMessage(message.New("format.percent").With("Number", percent))
	}
	return p.localizer.FormatMessage(message.Decimal(math.Abs(value), decimals))
}

func (p *canvas) formatInteger(n int64) string { return p.localizer.FormatMessage(message.Integer(n)) }

func isFinite(value float64) bool { return !math.IsNaN(value) && !math.IsInf(value, 0) }

// computeLabelStride returns the index step (1, 2, 4, 5, 10, ...) at which labels of labelSize do not overlap.
func computeLabelStride(labelSize, pitch float64) int {
	n := max(1, int(math.Ceil(labelSize/pitch)))
	if n == 3 {
		return 4
	}
	if n > 5 {
		return (n + 4) / 5 * 5
	}
	return n
}
