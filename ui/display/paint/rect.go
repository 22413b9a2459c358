package paint

import (
	"image"
	"math"
)

// Point is a position in pixels. The centre of the first pixel is (0.5, 0.5).
type Point struct{ X, Y float64 }

// OffsetPolar returns the point at a distance and an angle, in radians clockwise from the right.
func (p Point) OffsetPolar(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X + cos*distance, p.Y + sin*distance}
}

// Square returns the square that reaches the radius on every side of the point.
func (p Point) Square(radius float64) Rect {
	return Rect{p.X - radius, p.Y - radius, 2 * radius, 2 * radius}
}

// Rect is a rectangle in pixels, by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// NewRect converts a rectangle of whole pixels.
func NewRect(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// GetCenter returns the middle of the rectangle.
func (r Rect) GetCenter() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves the sides in by dx and the top and bottom by dy. Negative amounts grow the rectangle.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Translate returns the rectangle shifted right and down.
func (r Rect) Translate(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Rows returns the band between two fractions of the height.
func (r Rect) Rows(from, to float64) Rect { return Rect{r.X, r.Y + r.H*from, r.W, r.H * (to - from)} }

// Columns returns the band between two fractions of the width.
func (r Rect) Columns(from, to float64) Rect {
	return Rect{r.X + r.W*from, r.Y, r.W * (to - from), r.H}
}

// Pixels returns every pixel that the rectangle touches, and none if it has no area.
func (r Rect) Pixels() image.Rectangle {
	if r.W <= 0 || r.H <= 0 {
		return image.Rectangle{}
	}
	return image.Rect(floor(r.X), floor(r.Y), ceil(r.Right()), ceil(r.Bottom()))
}

// SnapToPixels returns the rectangle with its edges on the nearest pixel boundaries, where they are sharpest.
func (r Rect) SnapToPixels() Rect {
	x, y := math.Round(r.X), math.Round(r.Y)
	return Rect{x, y, math.Round(r.Right()) - x, math.Round(r.Bottom()) - y}
}

func floor(v float64) int { return int(math.Floor(v)) }
func ceil(v float64) int  { return int(math.Ceil(v)) }
