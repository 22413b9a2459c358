package chart

import (
	"image"
	"image/color"
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Bars shows one series, or two side by side, over 1 to 60 categories.
type Bars struct {
	Titles
	Categories []string
	Series     []BarSeries
	References []Reference
	// Percent formats the values, which are then fractions of 1, as percentages.
	Percent bool
	// Decimals is the number of decimal digits in the value labels of bars and references.
	Decimals int
}

// BarSeries holds one value per category. A missing, negative or NaN value has no bar.
type BarSeries struct {
	Name   string
	Values []float64
	// Highlight lists the indexes of the categories that are painted in the accent color.
	Highlight []int
}

// Reference is a horizontal line at Value, labelled with Label and the formatted Value.
type Reference struct {
	Label string
	Value float64
}

func (s BarSeries) getValue(category int) (value float64, ok bool) {
	if category >= len(s.Values) {
		return 0, false
	}
	return s.Values[category], isFinite(s.Values[category]) && s.Values[category] >= 0
}

func (b Bars) formatValue(p *canvas, value float64) string {
	return p.formatNumber(value, b.Decimals, b.Percent)
}

func (b Bars) isHighlighted(category int) bool {
	return slices.ContainsFunc(b.Series, func(s BarSeries) bool { return slices.Contains(s.Highlight, category) })
}

// Paint implements Chart.
func (b Bars) Paint(dst *image.RGBA, viewport display.Viewport) *image.RGBA {
	p := newCanvas(dst, viewport, b.Titles)
	var valueLabels []string
	maxValue := 0.0
	for _, s := range b.Series {
		for category := range b.Categories {
			if value, ok := s.getValue(category); ok {
				valueLabels, maxValue = append(valueLabels, b.formatValue(p, value)), max(maxValue, value)
			}
		}
	}
	if len(valueLabels) == 0 || p.isTooSmall() {
		return p.paintEmpty()
	}
	b.References = slices.DeleteFunc(
		slices.Clone(b.References),
		func(r Reference) bool { return !isFinite(r.Value) || r.Value < 0 },
	)
	for _, r := range b.References {
		maxValue = max(maxValue, r.Value)
	}
	if maxValue == 0 {
		maxValue = 1
	}

	d := &barsRenderer{canvas: p, Bars: b}
	d.paintLegend()
	p.reserveTop(0.6 * p.em)
	paintAxisTitles := p.reserveAxisTitles()
	gutter := d.reserveGutter()
	// The scale depends on the height of the labels, which depends on the tick width, so that is reserved first.
	p.reserveLeft(
		measureMaxWidth(
			p.getTickStyle(),
			[]string{d.formatNumber(1.5*maxValue, 0, b.Percent), d.formatNumber(0, d.computeTickDecimals(maxValue), b.Percent)},
		) + 0.5*p.em,
	)
	d.pitch = p.freeArea.W / float64(len(b.Categories))
	d.barWidth = min(0.8*d.pitch/float64(len(b.Series)), 5*p.em)
	categoryLayout := d.layoutCategoryLabels()
	topMargin := d.layoutValueLabels(valueLabels)
	d.plot = p.freeArea.SnapToPixels()
	d.valueScale = p.newScale(0, maxValue/max(1-topMargin/d.plot.H, 0.5), b.Percent)

	p.paintScale(d.valueScale, d.plot)
	paintAxisTitles(d.plot)
	d.forEachBar(d.paintBar)
	p.drawHorizontalLine(d.plot.X, d.plot.Right(), d.plot.Bottom(), p.getHairlineWidth(), p.secondaryColor)
	d.paintReferences(gutter)
	d.forEachBar(d.paintValueLabel)
	d.paintCategoryLabels(categoryLayout)
	return p.img
}

// computeTickDecimals returns the maximum number of decimal digits of a tick label on a scale up to maxValue.
func (b Bars) computeTickDecimals(maxValue float64) int {
	if b.Percent {
		maxValue *= 100
	}
	return max(0, int(math.Ceil(-math.Log10(maxValue/9))))
}

type barsRenderer struct {
	*canvas
	Bars
	plot            paint.Rect
	valueScale      scale
	pitch, barWidth float64 // of a category, and of a bar
	valueLabels     valueLabelLayout
}

type bar struct {
	bounds        paint.Rect
	value         float64
	color         color.RGBA
	isHighlighted bool
}

func (d *barsRenderer) getCategoryCenterX(category int) float64 {
	return d.plot.X + d.pitch*(float64(category)+0.5)
}

func (d *barsRenderer) getBarColor(series int) color.RGBA {
	if series == 1 {
		// The second series differs in lightness as well as hue, for low-contrast projectors.
		return paint.MixColors(d.backgroundColor, d.textColor, 0.38)
	}
	// Blended with the background, so that a reference line is visible over the bar.
	return paint.MixColors(d.getSeriesColor(series), d.backgroundColor, 0.22)
}

func (d *barsRenderer) getAccentColor() color.RGBA { return d.getSeriesColor(1) }

func (d *barsRenderer) paintLegend() {
	var entries []legendEntry
	for i, s := range d.Series {
		entries = append(entries, legendEntry{message.Verbatim(s.Name), d.newSwatchPainter(d.getBarColor(i))})
	}
	if len(entries) > 1 {
		d.canvas.paintLegend(entries...)
	}
}

func (d *barsRenderer) forEachBar(visit func(bar)) {
	for i, s := range d.Series {
		for category := range d.Categories {
			value, ok := s.getValue(category)
			if !ok {
				continue
			}
			top := d.valueScale.mapToY(d.plot, value)
			left := d.getCategoryCenterX(category) + d.barWidth*(float64(i)-float64(len(d.Series))/2)
			b := bar{value: value, color: d.getBarColor(i), isHighlighted: slices.Contains(s.Highlight, category)}
			b.bounds = paint.Rect{X: math.Round(left), Y: top, W: max(1, math.Floor(d.barWidth)), H: d.plot.Bottom() - top}
			if b.isHighlighted {
				b.color = d.getAccentColor()
			}
			visit(b)
		}
	}
}

// paintBar rounds only the top corners, by extending the bar below the axis and clipping it.
func (d *barsRenderer) paintBar(b bar) {
	radius := min(0.25*d.em, 0.2*b.bounds.W)
	b.bounds.H += radius
	paint.DrawRoundRect(paint.ClipImage(d.img, d.plot.Inset(-1, 0).Pixels()), b.bounds, radius, b.color)
}

func (d *barsRenderer) getReferenceStyle() paint.Style {
	return d.newTextStyle(paint.Semibold, 0.92, d.textColor)
}

func (d *barsRenderer) reserveGutter() paint.Rect {
	if len(d.References) == 0 {
		return paint.Rect{}
	}
	var texts []string
	for _, r := range d.References {
		texts = append(texts, r.Label, d.formatValue(d.canvas, r.Value))
	}
	return d.reserveRight(min(measureMaxWidth(d.getReferenceStyle(), texts)+d.em+1, 0.22*d.freeArea.W))
}

func (d *barsRenderer) paintReferences(gutter paint.Rect) {
	targetYs := make([]float64, len(d.References))
	for i, r := range d.References {
		targetYs[i] = d.valueScale.mapToY(d.plot, r.Value)
	}
	left := gutter.X + d.em
	for i, y := range resolveLabelOverlaps(targetYs, 2.5*d.em, d.plot.Y, d.plot.Bottom()-d.em) {
		r := d.References[i]
		d.drawDashedLine(d.plot.X, d.plot.Right(), targetYs[i], d.textColor)
		paint.DrawLine(
			d.img,
			d.getHairlineWidth(),
			d.textColor,
			paint.Point{X: d.plot.Right() + 0.15*d.em, Y: targetYs[i]},
			paint.Point{X: left - 0.25*d.em, Y: y},
		)
		style, label := d.getReferenceStyle().FitText(r.Label, gutter.Right()-left, 0.75*d.em)
		d.drawText(style, label, left, y)
		style, label = d.newTextStyle(paint.Bold, 0.92, d.textColor).
			FitText(d.formatValue(d.canvas, r.Value), gutter.Right()-left, 0.75*d.em)
		d.drawText(style, label, left, y+1.1*d.em)
	}
}
