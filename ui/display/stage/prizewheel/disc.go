package prizewheel

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// hubRatio is the radius of the hub relative to that of the disc.
const hubRatio = 0.17

// disc is the cached face of a round wheel. Slot 0 starts on the right and the slots run anticlockwise, so that a
// clockwise rotation brings the next slot from above.
type disc struct {
	canvas  *stage.Canvas
	theme   *stage.Theme
	face    *wheel.Wheel
	radius  int
	texture stage.DiscTexture
	// boundaries holds the start of each slice in revolutions, followed by the end of the last.
	boundaries []float64
	colors     []color.RGBA
}

// updateTexture redraws the texture if face or radius has changed.
func (d *disc) updateTexture(c *stage.Canvas, face *wheel.Wheel, radius int) {
	if d.face == face && d.radius == radius {
		return
	}
	d.canvas = c
	d.theme = c.Theme
	d.face = face
	d.radius = radius
	d.colors = assignSliceColors(d.theme, face)
	d.boundaries = append(d.boundaries[:0], 0)
	for slot := range face.Len() {
		d.boundaries = append(d.boundaries, face.Turn(wheel.Position(slot+1)))
	}
	d.texture.RedrawTexture(radius, func(dst *image.RGBA) {
		d.drawSlices(dst)
		d.drawLabels(dst)
		d.drawPegs(dst)
	})
}

// getPegAngles returns the angles in radians from position to the start and to the end of its slice.
func (d *disc) getPegAngles(position wheel.Position) (previous, next float64) {
	turns := d.face.Turn(position)
	slot := int(position.Slot()) % d.face.Len()
	return 2 * math.Pi * (turns - d.boundaries[slot]), 2 * math.Pi * (d.boundaries[slot+1] - turns)
}

func (d *disc) drawSlices(dst *image.RGBA) {
	sideLength := dst.Rect.Dx()
	center := paint.NewRect(dst.Rect).GetCenter()
	radius := float64(d.radius)
	dividerHalfWidth := max(0.6, radius/300)
	hasShading := d.theme.FrameStyle == stage.FrameBulbs
	if d.theme.FrameStyle == stage.FrameOutline {
		dividerHalfWidth *= 1.6
	}
	shadow := paint.PackColor(d.theme.Shadow)
	slot := 0
	for y := range sideLength {
		dy := float64(y) + 0.5 - center.Y
		row := paint.GetRow(dst, y, 0, sideLength)
		var pixel paint.Pixel
		runEnd := 0
		for x := range row {
			dx := float64(x) + 0.5 - center.X
			distance := math.Sqrt(dx*dx + dy*dy)
			if distance > radius+stage.DiscMargin {
				row[x] = shadow
				continue
			}
			if x >= runEnd {
				var runLength int
				slot, pixel, runLength = d.sampleSlices(math.Atan2(-dy, dx), distance, dividerHalfWidth, slot)
				runEnd = x + runLength
			}
			row[x] = pixel
			if opacity := getShadowOpacity(distance / radius); hasShading && opacity > 0 {
				row[x] = paint.LerpPixels(pixel, shadow, opacity)
			}
		}
	}
}

// sampleSlices returns the slot and the unshaded colour at a point in polar coordinates, and how many pixels from
// there certainly have that colour, and so need no arctangent. The search starts at nearbySlot.
func (d *disc) sampleSlices(
	angle, distance, dividerHalfWidth float64, nearbySlot int,
) (slot int, pixel paint.Pixel, runLength int) {
	if len(d.colors) == 1 {
		return 0, paint.PackColor(d.colors[0]), 2 * d.radius
	}
	turns := angle / (2 * math.Pi)
	turns -= math.Floor(turns)
	slot = nearbySlot
	for slot > 0 && turns < d.boundaries[slot] {
		slot--
	}
	for slot < len(d.colors)-1 && turns >= d.boundaries[slot+1] {
		slot++
	}
	start := d.boundaries[slot]
	end := d.boundaries[slot+1]
	circumference := 2 * math.Pi * distance
	edgeDistance := circumference * min(turns-start, end-turns, 0.1)
	pixel = paint.PackColor(d.colors[slot])
	if edgeDistance >= dividerHalfWidth+0.5 {
		return slot, pixel, 1 + max(0, int(0.9*edgeDistance-dividerHalfWidth-1))
	}
	// A divider covers at most a third of a thin slice.
	halfWidth := min(dividerHalfWidth, circumference*(end-start)/6)
	coverage := min(max(halfWidth+0.5-edgeDistance, 0), 1)
	return slot, paint.LerpPixels(pixel, paint.PackColor(d.theme.RoundWheel.Divider), uint32(256*coverage)), 1
}

// getShadowOpacity returns the shadow of the hub and of the rim, in [0, 256], at a fraction of the radius.
func getShadowOpacity(fraction float64) uint32 {
	switch {
	case fraction < 0.25:
		return uint32(9000 * (0.25 - fraction) * (0.25 - fraction))
	case fraction > 0.93:
		return uint32(min(14000*(fraction-0.93)*(fraction-0.93), 128))
	}
	return 0
}

func (d *disc) drawPegs(dst *image.RGBA) {
	slotCount := len(d.colors)
	if slotCount < 2 || d.theme.FrameStyle != stage.FrameBulbs {
		return
	}
	radius := float64(d.radius)
	getSliceTurns := func(slot int) float64 { return d.boundaries[slot+1] - d.boundaries[slot] }
	for slot, end := range d.boundaries[1:] {
		minArcLength := min(getSliceTurns(slot), getSliceTurns((slot+1)%slotCount)) * 2 * math.Pi * radius
		pegRadius := min(radius/55, minArcLength/5)
		center := paint.NewRect(dst.Rect).GetCenter().OffsetPolar(-2*math.Pi*end, radius*0.962)
		paint.DrawCircle(dst, center, pegRadius*1.25, paint.FadeColor(d.theme.DropShadow, 0.5))
		paint.DrawCircle(dst, center, pegRadius, d.theme.Highlight)
	}
}
