package stage

import (
	"math"
	"slices"

	"spinoff/ui/display/paint"
)

// keyBuffer holds the distances of applyKeyColor between its calls.
type keyBuffer struct{ distances []uint8 }

// applyKeyColor replaces the wall by the theme's KeyColor, if it has one, except within a few units of anything drawn.
// That border keeps text legible over any video, and keeps anti-aliased edges off the key colour.
func applyKeyColor(c *Canvas) {
	backdrop := c.Theme.Backdrop
	if backdrop.KeyColor.A == 0 {
		return
	}
	// This is a chamfer distance transform, whose steps approximate 1 : √2.
	const straightStep, diagonalStep, maxDistance = 3, 4, 250
	size := c.Image.Rect.Size()
	stride := size.X + 2
	buffer := c.GetCache[keyBuffer]()
	buffer.distances = slices.Grow(buffer.distances[:0], stride*(size.Y+2))[:stride*(size.Y+2)]
	distances := buffer.distances
	for i := range distances {
		distances[i] = maxDistance
	}
	wall := paint.PackColor(backdrop.Wall[0])
	for y := range size.Y {
		above := distances[y*stride:][:stride]
		row := distances[(y+1)*stride:][:stride]
		for x, pixel := range paint.GetRow(c.Image, y, 0, size.X) {
			if pixel != wall {
				row[x+1] = 0
				continue
			}
			row[x+1] = min(min(row[x], above[x+1])+straightStep, min(above[x], above[x+2])+diagonalStep, maxDistance)
		}
	}
	key := paint.PackColor(backdrop.KeyColor)
	borderWidth := uint8(min(math.Ceil(c.ToPixels(7)*straightStep), maxDistance-1))
	for y := size.Y - 1; y >= 0; y-- {
		row := distances[(y+1)*stride:][:stride]
		below := distances[(y+2)*stride:][:stride]
		pixels := paint.GetRow(c.Image, y, 0, size.X)
		for x := size.X - 1; x >= 0; x-- {
			row[x+1] = min(row[x+1], min(row[x+2], below[x+1])+straightStep, min(below[x], below[x+2])+diagonalStep)
			if row[x+1] > borderWidth {
				pixels[x] = key
			}
		}
	}
}
