package picture

import (
	"image"

	"github.com/kovidgoyal/imaging"
)

// reduceImage returns source with no side longer than maxSize. It is source itself if that is small enough.
func reduceImage(source image.Image, maxSize MaxSize) image.Image {
	size := source.Bounds().Size()
	longSide := max(size.X, size.Y)
	if longSide <= int(maxSize) {
		return source
	}
	scaleSide := func(side int) int { return max((side*int(maxSize)+longSide/2)/longSide, 1) }
	// Averaging blocks of a photo's planes is several times faster than filtering all of its pixels.
	if photo, ok := source.(*image.YCbCr); ok && photo.Rect.Min == (image.Point{}) {
		const maxCroppedFraction = 100 // An incomplete block at an edge is dropped.
		if factor := longSide / int(maxSize); factor > 1 && min(size.X, size.Y) > maxCroppedFraction*factor {
			source = averageBlocks(photo, factor)
		}
	}
	return imaging.Resize(source, scaleSide(size.X), scaleSide(size.Y), imaging.CatmullRom)
}

// averageBlocks returns photo with each square of factor by factor pixels as one pixel.
func averageBlocks(photo *image.YCbCr, factor int) *image.YCbCr {
	reduced := image.NewYCbCr(image.Rectangle{Max: photo.Rect.Max.Div(factor)}, photo.SubsampleRatio)
	averagePlane(reduced.Y, reduced.YStride, photo.Y, photo.YStride, photo.Rect.Max, factor)
	last := photo.Rect.Max.Sub(image.Pt(1, 1))
	chromaSize := image.Pt(photo.COffset(last.X, 0)+1, photo.COffset(0, last.Y)/photo.CStride+1)
	averagePlane(reduced.Cb, reduced.CStride, photo.Cb, photo.CStride, chromaSize, factor)
	averagePlane(reduced.Cr, reduced.CStride, photo.Cr, photo.CStride, chromaSize, factor)
	return reduced
}

// averagePlane fills target, whose rows have no padding. A block that extends beyond sourceSize is clipped.
func averagePlane(target []byte, targetWidth int, source []byte, sourceStride int, sourceSize image.Point, factor int) {
	columnSums := make([]uint32, sourceSize.X)
	for y := range len(target) / targetWidth {
		clear(columnSums)
		rowCount := min(factor, sourceSize.Y-y*factor)
		for row := range rowCount {
			for x, value := range source[(y*factor+row)*sourceStride:][:len(columnSums)] {
				columnSums[x] += uint32(value)
			}
		}
		for x := range targetWidth {
			block := columnSums[x*factor : min((x+1)*factor, len(columnSums))]
			count := uint32(len(block) * rowCount)
			sum := count / 2
			for _, columnSum := range block {
				sum += columnSum
			}
			target[y*targetWidth+x] = byte(sum / count)
		}
	}
}
