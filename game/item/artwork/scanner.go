package artwork

import (
	"image"
	"image/color"

	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// shapeScanner is a rasterx.Scanner for solid colours that visits only the bounding box of each shape.
// rasterx.ScannerGV visits the whole image for each one.
type shapeScanner struct {
	target *image.RGBA
	// isShaded darkens the lower right edge of a shape.
	isShaded   bool
	color      color.NRGBA
	vertices   []vertex
	rasterizer vector.Rasterizer
	coverage   []uint8
}

type vertex struct {
	fixed.Point26_6
	isStart bool
}

// Start implements rasterx.Scanner.
func (s *shapeScanner) Start(point fixed.Point26_6) {
	s.vertices = append(s.vertices, vertex{point, true})
}

// Line implements rasterx.Scanner.
func (s *shapeScanner) Line(point fixed.Point26_6) {
	s.vertices = append(s.vertices, vertex{point, false})
}

// Clear implements rasterx.Scanner.
func (s *shapeScanner) Clear() { s.vertices = s.vertices[:0] }

// SetColor implements rasterx.Scanner. A gradient is transparent.
func (s *shapeScanner) SetColor(paint any) { s.color, _ = paint.(color.NRGBA) }

// SetBounds implements rasterx.Scanner. The bounds are those of the target.
func (*shapeScanner) SetBounds(_, _ int) {}

// SetWinding implements rasterx.Scanner. The rule is always nonzero.
func (*shapeScanner) SetWinding(bool) {}

// SetClip implements rasterx.Scanner. oksvg never sets one.
func (*shapeScanner) SetClip(image.Rectangle) {}

// GetPathExtent implements rasterx.Scanner.
func (s *shapeScanner) GetPathExtent() (extent fixed.Rectangle26_6) {
	for _, v := range s.vertices {
		extent = extent.Union(fixed.Rectangle26_6{Min: v.Point26_6, Max: v.Add(fixed.Point26_6{X: 1, Y: 1})})
	}
	return extent
}

// Draw implements rasterx.Scanner.
func (s *shapeScanner) Draw() {
	extent := s.GetPathExtent()
	bounds := image.Rect(extent.Min.X.Floor(), extent.Min.Y.Floor(), extent.Max.X.Ceil(), extent.Max.Y.Ceil()).
		Intersect(s.target.Rect)
	if !bounds.Empty() {
		s.computeCoverage(bounds)
		s.blendShape(bounds)
	}
}

// computeCoverage sets s.coverage to the alpha of each pixel of bounds, row by row.
func (s *shapeScanner) computeCoverage(bounds image.Rectangle) {
	s.rasterizer.Reset(bounds.Dx(), bounds.Dy())
	for _, v := range s.vertices {
		x, y := float32(v.X)/64-float32(bounds.Min.X), float32(v.Y)/64-float32(bounds.Min.Y)
		if v.isStart {
			s.rasterizer.MoveTo(x, y)
		} else {
			s.rasterizer.LineTo(x, y)
		}
	}
	s.coverage = append(s.coverage[:0], make([]uint8, bounds.Dx()*bounds.Dy())...)
	mask := &image.Alpha{Pix: s.coverage, Stride: bounds.Dx(), Rect: s.rasterizer.Bounds()}
	s.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// blendShape paints s.coverage. A pixel is shaded if the shape does not cover the one at shadeOffset from it.
func (s *shapeScanner) blendShape(bounds image.Rectangle) {
	width, height := bounds.Dx(), bounds.Dy()
	shadeOffset := min(min(width, height)/5, s.target.Rect.Dx()/26)
	base := [4]uint32{uint32(s.color.R), uint32(s.color.G), uint32(s.color.B), 255}
	shade := [4]uint32{base[0] * 83 / 100, base[1] * 81 / 100, base[2] * 89 / 100, 255}
	for y := range height {
		pixels := s.target.Pix[s.target.PixOffset(bounds.Min.X, bounds.Min.Y+y):]
		for x, coverage := range s.coverage[y*width:][:width] {
			if coverage == 0 {
				continue
			}
			light := uint32(255)
			if s.isShaded {
				light = 0
				if x+shadeOffset < width && y+shadeOffset < height {
					light = uint32(s.coverage[(y+shadeOffset)*width+x+shadeOffset])
				}
			}
			alpha := uint32(coverage) * uint32(s.color.A) / 255
			pixel := (*[4]uint8)(pixels[4*x:])
			for channel := range pixel {
				pixel[channel] = uint8(mixLevels(uint32(pixel[channel]), mixLevels(shade[channel], base[channel], light), alpha))
			}
		}
	}
}

// mixLevels interpolates between from and to by weight, which is in [0, 255].
func mixLevels(from, to, weight uint32) uint32 { return (from*(255-weight) + to*weight) / 255 }
