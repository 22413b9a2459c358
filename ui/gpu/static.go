package gpu

import (
	"hash/maphash"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"spinoff/ui/display/paint"
)

// The static layer is compared with the uploaded one in a grid of tiles.
const (
	tileColumnCount = 16
	tileRowCount    = 24
)

type tileHashes [tileRowCount][tileColumnCount]uint64

// staticObject shows the static layer. Most steps change a small part of it, so it uploads only a patch of that part.
type staticObject struct {
	base, patch *canvas.Raster
	image       *image.RGBA
	seed        maphash.Seed
	// hashes are those of image, and baseHashes those of the texture of base, whose size is baseSize.
	hashes, baseHashes tileHashes
	baseSize           image.Point
	patchBounds        image.Rectangle
	patchImage         *image.RGBA
}

func newStaticObject(onScaleChanged func()) *staticObject {
	o := &staticObject{seed: maphash.MakeSeed()}
	// Fyne also calls a generator when it has dropped the texture.
	o.base = newRaster(func(width, _ int) image.Image {
		if width != o.image.Rect.Dx() {
			onScaleChanged()
		}
		o.baseHashes = o.hashes
		o.baseSize = o.image.Rect.Size()
		return o.image
	})
	o.patch = newRaster(func(int, int) image.Image {
		o.patchImage = newClearedImage(o.patchImage, o.patchBounds)
		paint.CopyArea(o.patchImage, o.image, o.patchBounds)
		return o.patchImage
	})
	return o
}

func newRaster(generateImage func(width, height int) image.Image) *canvas.Raster {
	return &canvas.Raster{Generator: generateImage, ScaleMode: canvas.ImageScalePixels}
}

func (o *staticObject) setImage(parent fyne.Canvas, img *image.RGBA) {
	o.image = img
	size := img.Rect.Size()
	o.patchBounds = image.Rectangle{}
	for row := range tileRowCount {
		top := size.Y * row / tileRowCount
		bottom := size.Y * (row + 1) / tileRowCount
		o.hashes[row] = o.hashTileRow(top, bottom)
		for column, hash := range o.hashes[row] {
			if hash != o.baseHashes[row][column] {
				tile := image.Rect(size.X*column/tileColumnCount, top, size.X*(column+1)/tileColumnCount, bottom)
				o.patchBounds = o.patchBounds.Union(tile)
			}
		}
	}
	if size != o.baseSize || 2*o.patchBounds.Dx()*o.patchBounds.Dy() > size.X*size.Y {
		o.patchBounds = image.Rectangle{}
		// Until it is painted, base must count as outdated for a further call too.
		o.baseSize = image.Point{}
		parent.Refresh(o.base)
	}
	parent.Refresh(o.patch)
}

func (o *staticObject) hashTileRow(top, bottom int) (hashes [tileColumnCount]uint64) {
	const multiplier = 0x9e3779b97f4a7c15
	width := o.image.Rect.Dx()
	for y := top; y < bottom; y++ {
		row := o.image.Pix[y*o.image.Stride:]
		for column := range hashes {
			segment := row[4*(width*column/tileColumnCount) : 4*(width*(column+1)/tileColumnCount)]
			hashes[column] = hashes[column]*multiplier + maphash.Bytes(o.seed, segment)
		}
	}
	return hashes
}

func (o *staticObject) showStatic(r *Renderer) {
	r.showObject(o.base, o.image.Rect)
	if !o.patchBounds.Empty() {
		r.showObject(o.patch, o.patchBounds)
	}
}
