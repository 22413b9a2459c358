package stage

import (
	"image"

	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

// tile is the flat image of one slot of a cylinder.
type tile struct {
	slot       wheel.Slot
	isBlurred  bool
	lastAccess int
	// levels is a vertical mipmap: each level has half the height of the previous one.
	levels          []*image.RGBA
	validLevelCount int
}

func newTile(width, height int) *tile {
	t := &tile{levels: []*image.RGBA{image.NewRGBA(image.Rect(0, 0, width, height))}}
	for height > 4 {
		height = (height + 1) / 2
		t.levels = append(t.levels, image.NewRGBA(image.Rect(0, 0, width, height)))
	}
	return t
}

// sampleRows returns the two rows around position, from the level whose rows are about filterHeight high, and the
// weight of the lower one in [0, 256). position and filterHeight are fractions of the tile's height.
func (t *tile) sampleRows(position, filterHeight float64) (upper, lower []paint.Pixel, lowerWeight uint32) {
	level := 0
	for level+1 < len(t.levels) && filterHeight*float64(t.levels[level].Rect.Dy()) >= 2 {
		level++
	}
	for ; t.validLevelCount <= level; t.validLevelCount++ {
		downsampleRows(t.levels[t.validLevelCount], t.levels[t.validLevelCount-1])
	}
	img := t.levels[level]
	size := img.Rect.Size()
	y := int(max(0, position*float64(size.Y)-0.5) * 256)
	return paint.GetRow(img, y>>8, 0, size.X), paint.GetRow(img, min(y>>8+1, size.Y-1), 0, size.X), uint32(y & 0xff)
}

// downsampleRows sets each row of dst to the mean of two rows of src.
func downsampleRows(dst, src *image.RGBA) {
	width := dst.Rect.Dx()
	for y := range dst.Rect.Dy() {
		row := paint.GetRow(dst, y, 0, width)
		upper := paint.GetRow(src, 2*y, 0, width)[:len(row)]
		lower := paint.GetRow(src, min(2*y+1, src.Rect.Dy()-1), 0, width)[:len(row)]
		for x := range row {
			row[x] = upper[x]&lower[x] + (upper[x]^lower[x])>>1&0x7f7f7f7f
		}
	}
}
