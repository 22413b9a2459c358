package stage

import (
	"image"

	"spinoff/ui/display/paint"
)

// DiscMargin is the width in pixels that a DiscTexture has beyond its radius, so that sampling needs no bounds test.
const DiscMargin = 3

const alphaMask paint.Pixel = 0xff000000

// DiscTexture is the texture of a RotationLayer. It is opaque: its alpha channel holds the flags of markEdges.
type DiscTexture struct {
	image  *image.RGBA
	radius int
}

// RedrawTexture resizes t for radius, and calls drawContent to fill the square image, including DiscMargin.
func (t *DiscTexture) RedrawTexture(radius int, drawContent func(dst *image.RGBA)) {
	sideLength := 2 * (radius + DiscMargin)
	t.radius = radius
	t.image = resizeImage(t.image, image.Pt(sideLength, sideLength))
	drawContent(t.image)
	markEdges(t.image)
}

// GetImage returns the texture, whose address changes with its content. Its alpha channel must be ignored.
func (t *DiscTexture) GetImage() *image.RGBA { return t.image }

// markEdges clears the alpha of every pixel that differs visibly from its neighbours to the right and below.
// Only those, about one in ten, need interpolation.
func markEdges(img *image.RGBA) {
	const significantBits = 0x00fcfcfc
	width := img.Rect.Dx()
	for y := range img.Rect.Dy() - 1 {
		row := paint.GetRow(img, y, 0, width)
		nextRow := paint.GetRow(img, y+1, 0, width)
		for x := range width - 1 {
			pixel := row[x]
			if (pixel^row[x+1]|pixel^nextRow[x]|pixel^nextRow[x+1])&significantBits == 0 {
				continue
			}
			if isDistinct(pixel, row[x+1]) || isDistinct(pixel, nextRow[x]) || isDistinct(pixel, nextRow[x+1]) {
				row[x] &^= alphaMask
			}
		}
	}
}

func isDistinct(a, b paint.Pixel) bool {
	for shift := 0; shift < 24; shift += 8 {
		if difference := int(a>>shift&0xff) - int(b>>shift&0xff); difference > 5 || difference < -5 {
			return true
		}
	}
	return false
}
