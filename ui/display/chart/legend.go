package chart

import (
	"image/color"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// legendEntry is the label and the sample of one kind of mark.
type legendEntry struct {
	label       message.Message
	paintSample func(bounds paint.Rect)
}

// paintLegend paints entries in one row under the title.
func (p *canvas) paintLegend(entries ...legendEntry) {
	row := p.reserveTop(1.5 * p.em)
	x := row.X
	for i, entry := range entries {
		sample := paint.Rect{X: x, Y: row.GetCenter().Y - 0.45*p.em, W: 1.4 * p.em, H: 0.9 * p.em}.SnapToPixels()
		entry.paintSample(sample)
		x = sample.Right() + 0.4*p.em
		entryWidth := (row.Right() - x) / float64(len(entries)-i)
		style, label := p.getTickStyle().FitText(p.localizer.FormatMessage(entry.label), entryWidth, 0.8*p.em)
		p.drawText(style, label, x, row.GetCenter().Y)
		x += style.MeasureWidth(label) + 1.2*p.em
	}
}

func (p *canvas) newSwatchPainter(c color.RGBA) func(paint.Rect) {
	return func(bounds paint.Rect) { paint.DrawRoundRect(p.img, bounds, 0.15*p.em, c) }
}
