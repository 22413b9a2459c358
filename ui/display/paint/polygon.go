package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// DrawPolygon fills the shape with these corners.
func DrawPolygon(dst *image.RGBA, c color.RGBA, corners ...Point) {
	if len(corners) < 3 {
		return
	}
	t := acquireRasterizer()
	defer t.releaseRasterizer()
	if !t.beginPath(getBounds(corners).Intersect(dst.Rect)) {
		return
	}
	t.MoveTo(t.toLocal(corners[0]))
	for _, p := range corners[1:] {
		t.LineTo(t.toLocal(p))
	}
	DrawMask(dst, t.finishPath(), image.Point{}, c)
}

// DrawLine draws a stroke with round ends through the points.
func DrawLine(dst *image.RGBA, width float64, c color.RGBA, points ...Point) {
	const capSteps = 6
	var corners [2 * (capSteps + 1)]Point
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		across := math.Atan2(b.Y-a.Y, b.X-a.X) + math.Pi/2
		for k := range capSteps + 1 {
			angle := across + math.Pi*float64(k)/capSteps
			corners[k], corners[k+capSteps+1] = a.OffsetPolar(angle, width/2), b.OffsetPolar(angle+math.Pi, width/2)
		}
		DrawPolygon(dst, c, corners[:]...)
	}
}

func getBounds(points []Point) image.Rectangle {
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return image.Rect(floor(low.X), floor(low.Y), ceil(high.X), ceil(high.Y))
}

// pathRasterizer turns paths into a mask. Instances are pooled, so that a frame allocates none of their buffers.
type pathRasterizer struct {
	vector.Rasterizer
	mask image.Alpha
}

var rasterizerPool = make(chan *pathRasterizer, 2)

func acquireRasterizer() *pathRasterizer {
	select {
	case t := <-rasterizerPool:
		return t
	default:
		return new(pathRasterizer)
	}
}

func (t *pathRasterizer) releaseRasterizer() {
	// One huge shape must not retain its buffers.
	if cap(t.mask.Pix) > 1<<18 {
		return
	}
	select {
	case rasterizerPool <- t:
	default:
	}
}

// beginPath starts a path and reports whether the area has any pixels.
func (t *pathRasterizer) beginPath(area image.Rectangle) bool {
	n := area.Dx() * area.Dy()
	t.mask = image.Alpha{Pix: slices.Grow(t.mask.Pix[:0], n)[:n], Stride: area.Dx(), Rect: area}
	t.Reset(area.Dx(), area.Dy())
	t.DrawOp = draw.Src
	return n > 0
}

func (t *pathRasterizer) toLocal(p Point) (x, y float32) {
	return float32(p.X - float64(t.mask.Rect.Min.X)), float32(p.Y - float64(t.mask.Rect.Min.Y))
}

// finishPath returns the path's mask, which lasts until t is used again.
func (t *pathRasterizer) finishPath() *image.Alpha {
	t.ClosePath()
	// The rasterizer's fast path needs a mask that starts at (0, 0).
	area := t.mask.Rect
	t.mask.Rect = t.Bounds()
	t.Draw(&t.mask, t.mask.Rect, image.Opaque, image.Point{})
	t.mask.Rect = area
	return &t.mask
}
