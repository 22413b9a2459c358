package diagrams

import (
	"image"
	"image/color"
	"slices"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// axis maps the integers in [low, high] to equal intervals of a horizontal line.
type axis struct {
	low, high      int64
	left, width, y float64
}

func (a axis) getIntervalWidth() float64 { return a.width / float64(a.high-a.low+1) }

// getX returns the centre of the interval of number, which is clamped to [low, high].
func (a axis) getX(number int64) float64 {
	return a.left + (float64(min(max(number, a.low), a.high)-a.low)+0.5)*a.getIntervalWidth()
}

func (a axis) getStartPoint() paint.Point { return paint.Point{X: a.left, Y: a.y} }
func (a axis) getEndPoint() paint.Point   { return paint.Point{X: a.left + a.width, Y: a.y} }

func (a axis) drawTick(dst *image.RGBA, number int64, halfHeight, strokeWidth float64, strokeColor color.RGBA) {
	bounds := paint.Rect{X: a.getX(number) - strokeWidth/2, Y: a.y - halfHeight, W: strokeWidth, H: 2 * halfHeight}
	paint.DrawRoundRect(dst, bounds, strokeWidth/2, strokeColor)
}

// labelRow draws numbers along an axis, and omits any that would overlap an earlier one.
type labelRow struct {
	dst                *image.RGBA
	localizer          message.Localizer
	axis               axis
	baseline, fontSize float64
	occupiedSpans      []span
}

type span struct{ left, right float64 }

func (r *labelRow) drawEndLabels(labelColor color.RGBA) {
	r.drawLabel(r.axis.low, labelColor)
	r.drawLabel(r.axis.high, labelColor)
}

func (r *labelRow) drawLabel(number int64, labelColor color.RGBA) {
	text := r.localizer.FormatMessage(message.Integer(number))
	style, text := newTextStyle(r.fontSize).WithColor(labelColor).FitText(text, 0.45*r.axis.width, r.fontSize/2)
	halfWidth := style.MeasureWidth(text) / 2
	x := min(max(r.axis.getX(number), r.axis.left+halfWidth), r.axis.left+r.axis.width-halfWidth)
	label := span{x - halfWidth - r.fontSize/5, x + halfWidth + r.fontSize/5}
	isOverlapping := slices.ContainsFunc(r.occupiedSpans, func(other span) bool {
		return label.left < other.right && other.left < label.right
	})
	if !isOverlapping {
		r.occupiedSpans = append(r.occupiedSpans, label)
		style.DrawText(r.dst, text, x, r.baseline)
	}
}
