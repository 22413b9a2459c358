package paint

import (
	"image"
	"image/color"
	"math"
)

// FillRect paints whole pixels. Here and in DrawRoundRect and DrawCircle, several colours make a gradient
// from top to bottom.
func FillRect(dst *image.RGBA, area image.Rectangle, colors ...color.RGBA) {
	shown := area.Intersect(dst.Rect)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		c := SampleGradient(colors, (float64(y-area.Min.Y)+0.5)/float64(area.Dy()))
		fillRow(GetRow(dst, y, shown.Min.X, shown.Max.X), PackColor(c))
	}
}

// DrawRadialGradient paints the area with a gradient from the centre out to the radius. The last colour
// extends beyond it.
func DrawRadialGradient(dst *image.RGBA, area image.Rectangle, center Point, radius float64, colors ...color.RGBA) {
	// Indexing by the square of the distance saves a square root for each pixel.
	const steps = 1024
	var ramp [steps + 1]Pixel
	for i := range ramp {
		ramp[i] = PackColor(SampleGradient(colors, math.Sqrt(float64(i)/steps)))
	}
	if ramp[steps] == 0 {
		area = area.Intersect(center.Square(radius).Pixels())
	}
	area = area.Intersect(dst.Rect)
	scale := steps / max(radius*radius, 1e-6)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		dx, dy := float64(area.Min.X)+0.5-center.X, float64(y)+0.5-center.Y
		row := GetRow(dst, y, area.Min.X, area.Max.X)
		for x, under := range row {
			row[x] = ramp[min(int((dx*dx+dy*dy)*scale), steps)].Over(under)
			dx++
		}
	}
}

// DrawRoundRect fills a rectangle with rounded corners. A radius of half its height or more makes a pill.
func DrawRoundRect(dst *image.RGBA, r Rect, radius float64, colors ...color.RGBA) {
	roundedShape{box: r, radius: radius, feather: 1}.drawShape(dst, colors)
}

// DrawOutline draws a border of the width just inside a rectangle with rounded corners.
func DrawOutline(dst *image.RGBA, r Rect, radius, width float64, colors ...color.RGBA) {
	if width > 0 {
		roundedShape{box: r, radius: radius, feather: 1, border: width}.drawShape(dst, colors)
	}
}

// DrawCircle fills a circle.
func DrawCircle(dst *image.RGBA, center Point, radius float64, colors ...color.RGBA) {
	DrawRoundRect(dst, center.Square(radius), radius, colors...)
}

// DrawRing draws a band of the width just inside a circle.
func DrawRing(dst *image.RGBA, center Point, radius, width float64, colors ...color.RGBA) {
	DrawOutline(dst, center.Square(radius), radius, width, colors...)
}

// DrawShadow fills a rounded rectangle whose edge fades from blur pixels inside it to blur pixels outside.
// In a light colour it is a glow.
func DrawShadow(dst *image.RGBA, r Rect, radius, blur float64, c color.RGBA) {
	roundedShape{box: r, radius: max(radius, blur), feather: max(2*blur, 1)}.drawShape(dst, []color.RGBA{c})
}

// roundedShape is a rectangle with round corners, hollow if it has a border, whose edge fades over the feather.
type roundedShape struct {
	box                     Rect
	radius, feather, border float64
}

// drawShape computes coverage only near the edges, and fills or skips the runs between them.
func (s roundedShape) drawShape(dst *image.RGBA, colors []color.RGBA) {
	if s.box.W <= 0 || s.box.H <= 0 {
		return
	}
	s.radius = max(0, min(s.radius, s.box.W/2, s.box.H/2))
	area := s.box.Inset(-s.feather/2, -s.feather/2).Pixels().Intersect(dst.Rect)
	center := s.box.GetCenter()
	straight := s.box.W/2 - s.radius
	for y := area.Min.Y; y < area.Max.Y; y++ {
		p := PackColor(SampleGradient(colors, (float64(y)+0.5-s.box.Y)/s.box.H))
		dy := math.Abs(float64(y)+0.5-center.Y) - (s.box.H/2 - s.radius)
		outer := straight + s.getHalfWidth(dy, s.feather/2)
		even := straight + s.getHalfWidth(dy, -s.border-s.feather/2)
		x0, x1 := max(floor(center.X-outer), area.Min.X), min(ceil(center.X+outer), area.Max.X)
		if x0 >= x1 {
			continue
		}
		row := GetRow(dst, y, x0, x1)
		from := min(max(ceil(center.X-even)-x0, 0), len(row))
		to := min(max(floor(center.X+even)-x0, from), len(row))
		fillRow(row[from:to], p.Scale(s.getCoverage(-straight, dy)))
		edges := [4][2]int{{0, from}, {to, len(row)}}
		if s.border > 2 {
			// Between its two edges, a border is solid too.
			solidEnd := straight + s.getHalfWidth(dy, -s.feather/2)
			solidStart := straight + max(0, s.getHalfWidth(dy, s.feather/2-s.border))
			for side, span := range [2][2]float64{{-solidEnd, -solidStart}, {solidStart, solidEnd}} {
				start := max(ceil(center.X+span[0])-x0, edges[side][0])
				end := min(floor(center.X+span[1])-x0, edges[side][1])
				if start < end {
					fillRow(row[start:end], p)
					edges[side+2] = [2]int{end, edges[side][1]}
					edges[side][1] = start
				}
			}
		}
		for _, edge := range edges {
			for x := edge[0]; x < edge[1]; x++ {
				dx := math.Abs(float64(x0+x)+0.5-center.X) - straight
				row[x] = p.Scale(s.getCoverage(dx, dy)).Over(row[x])
			}
		}
	}
}

// getHalfWidth returns how far past the straight part of the top a row stays within the offset of the edge.
func (s roundedShape) getHalfWidth(dy, offset float64) float64 {
	r := s.radius + offset
	if r <= 0 || dy <= 0 {
		return r
	}
	return math.Sqrt(max(r*r-dy*dy, 0))
}

// getCoverage returns the 256ths covered at an offset from the centre of the nearest corner's arc.
func (s roundedShape) getCoverage(dx, dy float64) uint32 {
	distance := dx
	switch {
	case dx > 0 && dy > 0:
		distance = math.Sqrt(dx*dx + dy*dy)
	case dy > dx:
		distance = dy
	}
	inside := 0.5 + (s.radius-distance)/s.feather
	t := clampFraction(inside)
	if s.border > 0 {
		t -= clampFraction(inside - s.border)
	}
	if s.feather > 1 {
		t *= t * (3 - 2*t)
	}
	return toFixedPoint(t)
}
