package stage

import (
	"image"
	"math"

	"spinoff/ui/display/paint"
)

// drawRotation draws layer rotated clockwise by turns revolutions.
func drawRotation(dst *image.RGBA, layer RotationLayer, turns float64) {
	const fixedOne = 1 << 16
	texture := layer.Texture.image
	radius := layer.Texture.radius
	outerRadius := float64(radius)
	innerRadius := layer.InnerRadius
	edgeColor := paint.PackColor(layer.EdgeColor)
	sin, cos := math.Sincos(2 * math.Pi * turns)
	textureCenter := float64(texture.Rect.Dx())/2 - 0.5
	sampler := lineSampler{paint.GetPixels(texture), texture.Stride / 4, int(cos * fixedOne), int(-sin * fixedOne)}
	for y := -radius; y < radius; y++ {
		dy := float64(y) + 0.5
		getHalfChord := func(r float64) float64 { return math.Sqrt(max(r*r-dy*dy, 0)) }
		// From the centre outwards, a row crosses the hole, the inner edge, the solid ring and the outer edge.
		holeEnd := int(getHalfChord(innerRadius - 0.5))
		solidStart := int(math.Ceil(getHalfChord(innerRadius + 0.5)))
		solidEnd := int(getHalfChord(outerRadius - 0.5))
		rowEnd := min(int(math.Ceil(getHalfChord(outerRadius+0.5))), radius)
		row := paint.GetRow(dst, layer.Bounds.Min.Y+radius+y, layer.Bounds.Min.X, layer.Bounds.Max.X)
		u := int((textureCenter + 0.5*cos + dy*sin) * fixedOne)
		v := int((textureCenter - 0.5*sin + dy*cos) * fixedOne)
		if solidEnd > solidStart {
			sampler.sampleSpan(row[radius-solidEnd:radius-solidStart], u-solidEnd*sampler.du, v-solidEnd*sampler.dv)
			sampler.sampleSpan(row[radius+solidStart:radius+solidEnd], u+solidStart*sampler.du, v+solidStart*sampler.dv)
		}
		edgeSpans := [...][2]int{
			{-rowEnd, -solidEnd}, {-solidStart, -holeEnd}, {holeEnd, solidStart}, {solidEnd, rowEnd},
		}
		for _, span := range edgeSpans {
			for x := span[0]; x < span[1]; x++ {
				distance := math.Sqrt((float64(x)+0.5)*(float64(x)+0.5) + dy*dy)
				coverage := min(max(min(outerRadius-distance, distance-innerRadius)+0.5, 0), 1)
				// Blending with a fixed colour instead of dst makes a dirty rectangle unnecessary.
				pixel := sampler.sampleBilinear(u+x*sampler.du, v+x*sampler.dv)
				row[radius+x] = paint.LerpPixels(edgeColor, pixel, uint32(256*coverage))
			}
		}
	}
}

// lineSampler reads a DiscTexture along a line. u, v and their steps du and dv are in 16.16 fixed point.
type lineSampler struct {
	pixels []paint.Pixel
	stride int
	du, dv int
}

// sampleSpan fills dst from (u, v) onwards, and interpolates only the pixels that markEdges flagged.
func (s *lineSampler) sampleSpan(dst []paint.Pixel, u, v int) {
	pixels := s.pixels
	stride := s.stride
	du := s.du
	dv := s.dv
	for x := 0; x < len(dst); x++ {
		// The inner loop makes no call, so that its variables stay in registers.
		for ; x < len(dst); x++ {
			pixel := pixels[v>>16*stride+u>>16]
			if pixel < alphaMask {
				break
			}
			dst[x] = pixel
			u += du
			v += dv
		}
		if x < len(dst) {
			dst[x] = s.sampleBilinear(u, v)
			u += du
			v += dv
		}
	}
}

// sampleBilinear interpolates two columns vertically in one 64-bit word, and then between them.
func (s *lineSampler) sampleBilinear(u, v int) paint.Pixel {
	const evenBytes = 0x00ff00ff00ff00ff
	index := v>>16*s.stride + u>>16
	weight := uint64(v >> 8 & 0xff)
	upperPair := s.pixels[index : index+2]
	lowerPair := s.pixels[index+s.stride : index+s.stride+2]
	upper := uint64(upperPair[0]) | uint64(upperPair[1])<<32
	lower := uint64(lowerPair[0]) | uint64(lowerPair[1])<<32
	pair := (upper&evenBytes*(256-weight)+lower&evenBytes*weight)>>8&evenBytes |
		(upper>>8&evenBytes*(256-weight)+lower>>8&evenBytes*weight)&^evenBytes
	return paint.LerpPixels(paint.Pixel(pair), paint.Pixel(pair>>32), uint32(u>>8&0xff)) | alphaMask
}

// drawSpotlight dims layer outside its Spotlight.
func drawSpotlight(dst *image.RGBA, layer RotationLayer) {
	const opacity = 256 * SpotlightOpacity
	center := paint.NewRect(layer.Bounds).GetCenter()
	radius := float64(layer.Texture.radius)
	startAngle := layer.Spotlight.StartAngle
	endAngle := layer.Spotlight.EndAngle
	startSin, startCos := math.Sincos(startAngle)
	endSin, endCos := math.Sincos(endAngle)
	isReflex := endAngle-startAngle > math.Pi
	shadow := paint.PackColor(layer.Spotlight.DimColor)
	hubRadius := layer.InnerRadius
	for dy := 0.5 - radius; dy < radius; dy++ {
		halfChord := math.Round(math.Sqrt(radius*radius - dy*dy))
		row := paint.GetRow(dst, int(center.Y+dy), int(center.X-halfChord), int(center.X+halfChord))
		for x, pixel := range row {
			dx := float64(x) + 0.5 - halfChord
			// The sector is the intersection of two half-planes, or their union if it is reflex.
			signedDistance := dy*startCos - dx*startSin
			if endDistance := dx*endSin - dy*endCos; signedDistance > endDistance != isReflex {
				signedDistance = endDistance
			}
			switch {
			case signedDistance >= 0 || dx*dx+dy*dy < hubRadius*hubRadius:
			case signedDistance > -1:
				row[x] = paint.LerpPixels(pixel, shadow, uint32(-opacity*signedDistance))
			default:
				row[x] = paint.LerpPixels(pixel, shadow, opacity)
			}
		}
	}
}
