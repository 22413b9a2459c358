package paint

import (
	"image"
	"image/color"
)

// ClipImage returns a view of the image in which painting stays inside the area.
func ClipImage(img *image.RGBA, area image.Rectangle) *image.RGBA { return new(newView(img, area)) }

// newView is separate so that ClipImage is inlined, and its result can stay on the caller's stack.
func newView(img *image.RGBA, area image.Rectangle) image.RGBA {
	area = area.Intersect(img.Rect)
	view := image.RGBA{Stride: img.Stride, Rect: area}
	if !area.Empty() {
		view.Pix = img.Pix[img.PixOffset(area.Min.X, area.Min.Y):]
	}
	return view
}

// CopyArea replaces the area of dst with the same area of src, as when restoring a backdrop.
func CopyArea(dst, src *image.RGBA, area image.Rectangle) {
	area = area.Intersect(dst.Rect).Intersect(src.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(GetRow(dst, y, area.Min.X, area.Max.X), GetRow(src, y, area.Min.X, area.Max.X))
	}
}

// BlendImage composites tile, which may be partly transparent, over dst with its (0, 0) at origin.
func BlendImage(dst, tile *image.RGBA, origin image.Point) {
	area := tile.Rect.Add(origin).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := GetRow(dst, y, area.Min.X, area.Max.X)
		for x, p := range GetRow(tile, y-origin.Y, area.Min.X-origin.X, area.Max.X-origin.X) {
			switch p >> 24 {
			case 0:
			case 0xff:
				row[x] = p
			default:
				row[x] = p.Over(row[x])
			}
		}
	}
}

// DrawMask paints the colour through a mask, with its (0, 0) at origin.
func DrawMask(dst *image.RGBA, mask *image.Alpha, origin image.Point, c color.RGBA) {
	area := mask.Rect.Add(origin).Intersect(dst.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from := mask.PixOffset(area.Min.X-origin.X, y-origin.Y)
		blendMaskRow(GetRow(dst, y, area.Min.X, area.Max.X), mask.Pix[from:from+area.Dx()], PackColor(c))
	}
}
