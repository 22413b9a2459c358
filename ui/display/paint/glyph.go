package paint

import (
	"bytes"
	"image"
	"image/png"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

type glyph struct {
	face *font.Face
	id   font.GID
	// scale is Font.getScale for an embedded face, and otherwise 1.
	scale float32
}

// glyphOutline is a glyph at no particular size: an outline in font units, or a colour picture and its
// rectangle in ems.
type glyphOutline struct {
	outline []font.Segment
	unit    float64
	picture *image.RGBA
	box     Rect
}

func (f glyphOutline) countBytes() int {
	if f.picture != nil {
		return len(f.picture.Pix)
	}
	return 28 * len(f.outline)
}

var outlineCache = cache[glyph, glyphOutline]{maxByteCount: 3 << 20}

func loadOutline(g glyph) glyphOutline {
	shaperState.Lock()
	defer shaperState.Unlock()
	f := glyphOutline{unit: float64(g.scale) / float64(g.face.Upem())}
	if bitmap, ok := g.face.GlyphDataBitmap(g.id); ok && bitmap.Format == font.PNG {
		extents, _ := g.face.GlyphExtents(g.id)
		if decoded, err := png.Decode(bytes.NewReader(bitmap.Data)); err == nil {
			f.picture = image.NewRGBA(decoded.Bounds())
			draw.Draw(f.picture, f.picture.Rect, decoded, image.Point{}, draw.Src)
			f.box = Rect{
				float64(extents.XBearing) * f.unit,
				-float64(extents.YBearing) * f.unit,
				float64(extents.Width) * f.unit,
				-float64(extents.Height) * f.unit,
			}
			return f
		}
	}
	outline, _ := g.face.GlyphDataOutline(g.id)
	f.outline = outline.Segments
	return f
}

// glyphTransform takes a point in ems from a glyph's origin to pixels. Its two factors hold both scale and rotation.
type glyphTransform struct {
	origin   Point
	cos, sin float64
}

func (p glyphTransform) transformPoint(x, y float64) Point {
	return Point{p.origin.X + x*p.cos - y*p.sin, p.origin.Y + x*p.sin + y*p.cos}
}

// rasterizeOutline returns the outline's mask, which belongs to t, or nil if it is empty.
func (f glyphOutline) rasterizeOutline(t *pathRasterizer, p glyphTransform) *image.Alpha {
	at := func(q font.SegmentPoint) Point { return p.transformPoint(float64(q.X)*f.unit, -float64(q.Y)*f.unit) }
	if len(f.outline) == 0 {
		return nil
	}
	low := at(f.outline[0].Args[0])
	high := low
	for i := range f.outline {
		for _, arg := range f.outline[i].ArgsSlice() {
			q := at(arg)
			low, high = Point{min(low.X, q.X), min(low.Y, q.Y)}, Point{max(high.X, q.X), max(high.Y, q.Y)}
		}
	}
	if !t.beginPath(getBounds([]Point{low, high})) {
		return nil
	}
	for _, s := range f.outline {
		ax, ay := t.toLocal(at(s.Args[0]))
		bx, by := t.toLocal(at(s.Args[1]))
		switch s.Op {
		case opentype.SegmentOpMoveTo:
			t.ClosePath()
			t.MoveTo(ax, ay)
		case opentype.SegmentOpLineTo:
			t.LineTo(ax, ay)
		case opentype.SegmentOpQuadTo:
			t.QuadTo(ax, ay, bx, by)
		case opentype.SegmentOpCubeTo:
			cx, cy := t.toLocal(at(s.Args[2]))
			t.CubeTo(ax, ay, bx, by, cx, cy)
		}
	}
	return t.finishPath()
}

// transformPicture returns the colour picture, transformed by p.
func (f glyphOutline) transformPicture(p glyphTransform) *image.RGBA {
	b := f.box
	corner := p.transformPoint(b.X, b.Y)
	out := image.NewRGBA(
		getBounds(
			[]Point{
				corner,
				p.transformPoint(b.Right(), b.Y),
				p.transformPoint(b.X, b.Bottom()),
				p.transformPoint(b.Right(), b.Bottom()),
			},
		),
	)
	sx, sy := b.W/float64(f.picture.Rect.Dx()), b.H/float64(f.picture.Rect.Dy())
	if !out.Rect.Empty() {
		matrix := f64.Aff3{p.cos * sx, -p.sin * sy, corner.X, p.sin * sx, p.cos * sy, corner.Y}
		draw.BiLinear.Transform(out, matrix, f.picture, f.picture.Rect, draw.Src, nil)
	}
	return out
}

// bitmapKey is a glyph at one size, shifted right by a fraction of a pixel.
type bitmapKey struct {
	glyph
	size, shift float32
}

// glyphBitmap is a rasterized glyph: a mask or a picture about its origin, or neither for a space.
type glyphBitmap struct {
	mask    *image.Alpha
	picture *image.RGBA
}

func (s glyphBitmap) countBytes() int {
	switch {
	case s.mask != nil:
		return len(s.mask.Pix)
	case s.picture != nil:
		return len(s.picture.Pix)
	}
	return 0
}

var bitmapCache = cache[bitmapKey, glyphBitmap]{maxByteCount: 5 << 20}

func rasterizeGlyph(c bitmapKey) glyphBitmap {
	f, p := outlineCache.getValue(
		c.glyph,
		loadOutline,
	), glyphTransform{
		origin: Point{X: float64(c.shift)},
		cos:    float64(c.size),
	}
	if f.picture != nil {
		return glyphBitmap{picture: f.transformPicture(p)}
	}
	t := acquireRasterizer()
	defer t.releaseRasterizer()
	mask := f.rasterizeOutline(t, p)
	if mask == nil {
		return glyphBitmap{}
	}
	return glyphBitmap{mask: &image.Alpha{Pix: bytes.Clone(mask.Pix), Stride: mask.Stride, Rect: mask.Rect}}
}

// getScaledPicture returns a picture glyph already scaled to size, which is much faster to rotate.
func getScaledPicture(g glyph, size float64) glyphOutline {
	picture := bitmapCache.getValue(bitmapKey{glyph: g, size: float32(size)}, rasterizeGlyph).picture
	box := NewRect(picture.Rect)
	from := *picture
	from.Rect = picture.Rect.Sub(picture.Rect.Min)
	return glyphOutline{picture: &from, box: Rect{box.X / size, box.Y / size, box.W / size, box.H / size}}
}

// getBitmapAt returns the glyph's bitmap and the pixel for its origin. Small text is positioned to a
// third of a pixel, or its spacing would be visibly uneven.
func getBitmapAt(g glyph, size float64, origin Point) (glyphBitmap, image.Point) {
	steps := 1.0
	if size < 32 {
		steps = 3
	}
	third := math.Round(origin.X * steps)
	x := math.Floor(third / steps)
	return bitmapCache.getValue(
			bitmapKey{g, float32(size), float32((third - x*steps) / steps)},
			rasterizeGlyph,
		), image.Pt(
			int(x),
			floor(origin.Y+0.5),
		)
}
