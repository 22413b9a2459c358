package bezel

import (
	"image"
	"math"
	"slices"

	"spinoff/ui/display/paint"
)

// sample is an output pixel along one axis: a mix of two input pixels, with weight 256ths of the second.
type sample struct {
	firstIndex, secondIndex int
	weight                  uint32
}

// listSamples keeps the inside of each input pixel flat, and blends only the output pixel that covers a boundary.
// An integer scale therefore blends nothing.
func listSamples(inputLength, outputLength int) []sample {
	scale := float64(outputLength) / float64(inputLength)
	samples := make([]sample, outputLength)
	for i := range samples {
		position := (float64(i)+0.5)/scale - 0.5
		index := int(math.Floor(position))
		fraction := (position-float64(index)-0.5)*max(scale, 1) + 0.5
		weight := uint32(math.Round(256 * min(max(fraction, 0), 1)))
		samples[i] = sample{firstIndex: max(index, 0), secondIndex: min(index+1, inputLength-1), weight: weight}
		switch weight {
		case 0:
			samples[i].secondIndex = samples[i].firstIndex
		case 256:
			samples[i].firstIndex = samples[i].secondIndex
		}
	}
	return samples
}

// screenScaler caches the last framebuffer, so that only its changed rows are scaled again.
type screenScaler struct {
	columnSamples, rowSamples []sample
	// previousRows are the rows of the last framebuffer, and scaledRows the same at the output's width.
	previousRows, scaledRows [][]paint.Pixel
	isRowChanged             []bool
}

// ShowScreen scales framebuffer into ScreenBounds. Its size must not change until the case is drawn again.
func (c *Case) ShowScreen(framebuffer *image.RGBA) {
	s := &c.scaler
	size := framebuffer.Rect.Size()
	visible := c.ScreenBounds.Intersect(c.Image.Rect)
	if visible.Empty() {
		return
	}
	if s.columnSamples == nil {
		skipped := visible.Min.Sub(c.ScreenBounds.Min)
		s.columnSamples = listSamples(size.X, c.ScreenBounds.Dx())[skipped.X:][:visible.Dx()]
		s.rowSamples = listSamples(size.Y, c.ScreenBounds.Dy())[skipped.Y:][:visible.Dy()]
		s.previousRows = make([][]paint.Pixel, size.Y)
		s.scaledRows = make([][]paint.Pixel, size.Y)
		s.isRowChanged = make([]bool, size.Y)
	}
	for y := range size.Y {
		row := paint.GetRow(framebuffer, y, 0, size.X)
		s.isRowChanged[y] = !slices.Equal(row, s.previousRows[y])
		if s.isRowChanged[y] {
			s.scaleRow(y, row)
		}
	}
	for y, rowSample := range s.rowSamples {
		if !s.isRowChanged[rowSample.firstIndex] && !s.isRowChanged[rowSample.secondIndex] {
			continue
		}
		output := paint.GetRow(c.Image, visible.Min.Y+y, visible.Min.X, visible.Max.X)
		copy(output, s.scaledRows[rowSample.firstIndex])
		if rowSample.firstIndex != rowSample.secondIndex {
			for x, second := range s.scaledRows[rowSample.secondIndex] {
				output[x] = mixPixels(output[x], second, rowSample.weight)
			}
		}
	}
}

func (s *screenScaler) scaleRow(y int, row []paint.Pixel) {
	s.previousRows[y] = append(s.previousRows[y][:0], row...)
	scaled := slices.Grow(s.scaledRows[y][:0], len(s.columnSamples))
	for _, column := range s.columnSamples {
		scaled = append(scaled, mixPixels(row[column.firstIndex], row[column.secondIndex], column.weight))
	}
	s.scaledRows[y] = scaled
}

func mixPixels(first, second paint.Pixel, weight uint32) paint.Pixel {
	if first == second {
		return first
	}
	return paint.LerpPixels(first, second, weight)
}
