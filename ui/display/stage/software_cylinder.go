package stage

import (
	"image"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

func drawCylinder(dst *image.RGBA, layer CylinderLayer, state scene.Wheel) {
	texture := layer.Texture
	blurHeight := math.Abs(state.Velocity) * BlurSeconds
	// The bias is whole revolutions, and keeps the positions below the pointer positive.
	slotBias := texture.face.Len() * 8
	var current *tile
	for y, row := range texture.rows {
		biasedSlot, fraction := math.Modf(float64(state.Position) + row.slotOffset + float64(slotBias))
		slot := texture.face.Step(0, int(biasedSlot))
		if current == nil || current.slot != slot {
			current = texture.getTile(slot, math.Abs(state.Velocity) > BlurVelocity)
		}
		brightness := row.brightness
		if layer.HasSpotlight && int(biasedSlot) != int(state.Position)+slotBias {
			brightness = uint32(float64(brightness) * texture.GetDimmedBrightness())
		}
		// Slots increase upwards, so a slot starts at the bottom edge of its tile.
		upper, lower, lowerWeight := current.sampleRows(1-fraction, max(row.slotSpan, blurHeight))
		target := paint.GetRow(dst, layer.Bounds.Min.Y+y, layer.Bounds.Min.X, layer.Bounds.Max.X)
		blendRows(target, upper, lower, brightness*(256-lowerWeight)>>8, brightness*lowerWeight>>8)
	}
}

// blendRows sets dst to the opaque weighted sum of a and b. The sum of the weights is at most 256.
func blendRows(dst, a, b []paint.Pixel, weightA, weightB uint32) {
	a = a[:len(dst)]
	b = b[:len(dst)]
	var previousA, previousB, sum uint64
	for x := 0; x < len(dst)-1; x += 2 {
		pairA := uint64(a[x]) | uint64(a[x+1])<<32
		pairB := uint64(b[x]) | uint64(b[x+1])<<32
		// Most of a row is one colour, so the previous sum usually still holds.
		if pairA != previousA || pairB != previousB {
			previousA = pairA
			previousB = pairB
			sum = blendPairs(pairA, pairB, uint64(weightA), uint64(weightB))
		}
		dst[x] = paint.Pixel(sum)
		dst[x+1] = paint.Pixel(sum >> 32)
	}
	if last := len(dst) - 1; len(dst)%2 == 1 {
		dst[last] = paint.Pixel(blendPairs(uint64(a[last]), uint64(b[last]), uint64(weightA), uint64(weightB)))
	}
}

// blendPairs is blendRows for two pixels in each 64-bit word.
func blendPairs(a, b, weightA, weightB uint64) uint64 {
	const (
		redBlueMask = 0x00ff00ff_00ff00ff
		greenMask   = 0x0000ff00_0000ff00
		opaqueAlpha = 0xff000000_ff000000
	)
	redBlue := (a&redBlueMask*weightA + b&redBlueMask*weightB) >> 8 & redBlueMask
	green := (a&greenMask*weightA + b&greenMask*weightB) >> 8 & greenMask
	return redBlue | green | opaqueAlpha
}
