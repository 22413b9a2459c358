package stage

import (
	"image"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// Pointer is the flapper of a wheel. It points left from Pivot, and the pegs deflect it.
type Pointer struct {
	Pivot    paint.Point
	Length   float64
	GetWheel WheelGetter
	// GetPegDistances returns the distances in pixels from the tip to the previous peg and to the next.
	GetPegDistances func(state scene.Wheel) (previous, next float64)
}

// DrawPointer draws pointer above the wheel's layer.
func DrawPointer(c *Canvas, pointer Pointer) {
	radius := min(pointer.Length*0.34, c.ToPixels(20))
	borderWidth := c.ToPixels(2.5)
	getDeflection := func(s scene.Scene) float64 {
		state := pointer.GetWheel(s)
		if state.Velocity == 0 {
			return 0
		}
		previous, next := pointer.GetPegDistances(state)
		return computeDeflection(previous, next, pointer.Length)
	}
	margin := radius + 4*borderWidth
	bounds := pointer.Pivot.Square(margin)
	bounds.X = pointer.Pivot.X - pointer.Length - 4*borderWidth
	bounds.W = pointer.Pivot.X + margin - bounds.X
	c.AddWheelLayer(pointer.GetWheel, OverlayLayer{
		Bounds:     bounds.Inset(0, -max(0, pointer.Length*0.4-radius)).Pixels(),
		GetVersion: func(s scene.Scene) uint64 { return math.Float64bits(getDeflection(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			pointer.drawShape(dst, c.Theme, math.Pi-getDeflection(s), radius, borderWidth)
		},
	})
}

// computeDeflection returns the downward deflection in radians of a pointer of length pixels. The next peg pushes the
// pointer down, and after the peg it overshoots upwards, so its tip is always in the scene's current slot.
func computeDeflection(previousDistance, nextDistance, length float64) float64 {
	// A wheel stops at least a quarter of a slot from a peg, where the deflection is 0.
	contactDistance := min(length*0.4, (previousDistance+nextDistance)/4)
	switch {
	case nextDistance < contactDistance:
		return (contactDistance - nextDistance) / length
	case previousDistance < contactDistance:
		return -0.35 * contactDistance / length * math.Sin(math.Pi*previousDistance/contactDistance)
	}
	return 0
}

func (p Pointer) drawShape(dst *image.RGBA, theme *Theme, angle, radius, borderWidth float64) {
	getTriangle := func(pivot paint.Point, outset float64) [3]paint.Point {
		return [...]paint.Point{
			pivot.OffsetPolar(angle, p.Length+2.5*outset),
			pivot.OffsetPolar(angle+1.25, radius+outset),
			pivot.OffsetPolar(angle-1.25, radius+outset),
		}
	}
	shadow := getTriangle(paint.Point{X: p.Pivot.X, Y: p.Pivot.Y + 1.5*borderWidth}, borderWidth)
	border := getTriangle(p.Pivot, borderWidth)
	body := getTriangle(p.Pivot, 0)
	paint.DrawPolygon(dst, paint.FadeColor(theme.DropShadow, 0.4), shadow[:]...)
	borderColor := theme.Highlight
	if theme.FrameStyle == FrameOutline {
		borderColor = theme.Outline
	}
	paint.DrawCircle(dst, p.Pivot, radius+borderWidth, borderColor)
	paint.DrawPolygon(dst, borderColor, border[:]...)
	paint.DrawCircle(dst, p.Pivot, radius, theme.Marker)
	paint.DrawPolygon(dst, theme.Marker, body[:]...)
	paint.DrawPolygon(dst, paint.FadeColor(theme.DropShadow, 0.2), body[0], p.Pivot, body[2])
	paint.DrawCircle(dst, p.Pivot, radius*0.42, theme.Trim.Light, theme.Trim.Base, theme.Trim.Dark)
}
