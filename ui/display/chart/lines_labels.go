package chart

import (
	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// lineLabelLayout is the layout of the right-hand column that labels the end of each line.
type lineLabelLayout struct {
	column                paint.Rect
	nameStyle, valueStyle paint.Style
	pitch                 float64
	// hasTwoLines is true if there is space for the exact value on a second line.
	hasTwoLines bool
	valueLabels []string
}

// leaderLineEms is the width, in ems, of the line that connects a label to its series.
const leaderLineEms = 1.5

func (d linesRenderer) layoutLabels() lineLabelLayout {
	maxLabelHeight := (d.freeArea.H + d.em) / float64(len(d.Series))
	ems := min(1, maxLabelHeight/d.em/1.15)
	l := lineLabelLayout{
		nameStyle:   d.newTextStyle(paint.Bold, ems, d.textColor),
		valueStyle:  d.newTextStyle(paint.Semibold, 0.92*ems, d.textColor),
		pitch:       min(1.25*d.em, maxLabelHeight),
		hasTwoLines: maxLabelHeight > 3.2*d.em,
	}
	var names, exactLabels []string
	for _, s := range d.Series {
		names, l.valueLabels = append(names, s.Name), append(l.valueLabels, d.formatNumber(s.getLatestRate(), 2, true))
		exactLabels = append(exactLabels, d.formatExactValue(s))
	}
	width := measureMaxWidth(l.nameStyle, names) + 0.5*d.em + measureMaxWidth(l.valueStyle, l.valueLabels)
	if l.hasTwoLines {
		l.pitch = 2.6 * d.em
		width = max(width, measureMaxWidth(l.valueStyle, exactLabels))
	}
	l.column = d.reserveRight(min(width+leaderLineEms*d.em+1, 0.36*d.freeArea.W))
	return l
}

func (d linesRenderer) formatExactValue(s Series) string {
	if !isFinite(s.Exact) {
		return ""
	}
	return d.localizer.FormatMessage(message.New("chart.exact_value").With("Percent", d.formatNumber(s.Exact, 2, true)))
}

func (d linesRenderer) paintLabels(l lineLabelLayout) {
	targetYs := make([]float64, len(d.Series))
	for i, s := range d.Series {
		targetYs[i] = d.rateScale.mapToY(d.plot, s.getAnchorRate())
	}
	bottom := d.plot.Bottom()
	if l.hasTwoLines {
		bottom -= 1.2 * d.em
	}
	left := l.column.X + leaderLineEms*d.em
	for i, y := range resolveLabelOverlaps(targetYs, l.pitch, d.plot.Y, bottom) {
		s, seriesColor := d.Series[i], d.getSeriesColor(i)
		paint.DrawLine(d.img, d.getHairlineWidth(), seriesColor,
			paint.Point{X: d.plot.Right() + 0.35*d.em, Y: targetYs[i]}, paint.Point{X: left - 0.25*d.em, Y: y})
		availableWidth := l.column.Right() - left - measureMaxWidth(l.valueStyle, l.valueLabels) - 0.5*d.em
		style, name := l.nameStyle.WithColor(seriesColor).FitText(s.Name, availableWidth, 0.85*l.nameStyle.Size)
		d.drawText(style, name, left, y)
		d.drawText(l.valueStyle.WithAlignment(paint.AlignRight), l.valueLabels[i], l.column.Right(), y)
		if l.hasTwoLines && len(s.Points) > 0 {
			exactStyle := l.valueStyle.WithColor(d.secondaryColor).WithAlignment(paint.AlignRight)
			d.drawText(exactStyle, d.formatExactValue(s), l.column.Right(), y+1.15*d.em)
		}
	}
}
