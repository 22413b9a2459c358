package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging"
)

var (
	red   = color.RGBA{R: 255, A: 255}
	green = color.RGBA{G: 255, A: 255}
	blue  = color.RGBA{B: 255, A: 255}
	white = color.RGBA{R: 255, G: 255, B: 255, A: 255}
)

// quadrants are the colors at the top left, top right, bottom left and bottom right.
type quadrants [4]color.RGBA

var uprightQuadrants = quadrants{red, green, blue, white}

func newQuadrantImage(width, height int, colors quadrants) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, colors[2*(2*y/height)+2*x/width])
		}
	}
	return img
}

// readQuadrants returns the color at each corner of img, with each channel rounded to 0 or 255.
func readQuadrants(img *image.RGBA) (colors quadrants) {
	roundChannel := func(value uint8) uint8 { return value / 128 * 255 }
	for index := range colors {
		c := img.RGBAAt(index%2*(img.Rect.Dx()-1), index/2*(img.Rect.Dy()-1))
		colors[index] = color.RGBA{R: roundChannel(c.R), G: roundChannel(c.G), B: roundChannel(c.B), A: c.A}
	}
	return colors
}

func requireValue[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encodeFile(format string, img image.Image) []byte {
	var buffer bytes.Buffer
	err := imaging.Encode(&buffer, img, requireValue(imaging.FormatFromExtension(format)), imaging.JPEGQuality(90))
	return requireValue(buffer.Bytes(), err)
}

var encodableFormats = []string{"jpeg", "png", "gif", "bmp", "tiff"}

// insertSegment returns the JPEG file with a segment of marker after its first two bytes.
func insertSegment(file []byte, marker byte, payload []byte) []byte {
	header := binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(len(payload)+2))
	return slices.Concat(file[:2], header, payload, file[2:])
}

const exifMarker, iccMarker, commentMarker = 0xe1, 0xe2, 0xfe

func newExif(order binary.AppendByteOrder, orientation uint16) []byte {
	exif := []byte("Exif\x00\x00MM\x00*")
	if order == binary.LittleEndian {
		exif = []byte("Exif\x00\x00II*\x00")
	}
	exif = order.AppendUint16(order.AppendUint32(exif, 8), 1)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, 0x0112), 3), 1)
	return append(order.AppendUint16(exif, orientation), 0, 0, 0, 0, 0, 0)
}

// newPhonePhoto returns a JPEG of 12 megapixels and about 3 MB, which is to be turned.
func newPhonePhoto() []byte {
	photo := image.NewYCbCr(image.Rect(0, 0, 4032, 3024), image.YCbCrSubsampleRatio420)
	random := rand.New(rand.NewPCG(1, 2))
	for planeIndex, plane := range [][]byte{photo.Y, photo.Cb, photo.Cr} {
		for index := range plane {
			plane[index] = byte(64 + 128*index/len(plane) + random.IntN(18/(1+planeIndex)))
		}
	}
	return insertSegment(encodeFile("jpeg", photo), exifMarker, newExif(binary.BigEndian, 6))
}

func importImage(data []byte) *image.RGBA {
	return NewFromEncoded(requireValue(Import(data, SizeSubject))).GetImage(VariantFull)
}

func assertEqual[T comparable](t *testing.T, subject string, actual, expected T) {
	t.Helper()
	if actual != expected {
		t.Errorf("%s = %v, expected %v", subject, actual, expected)
	}
}

func assertErrorContains(t *testing.T, err error, substrings ...string) {
	t.Helper()
	for _, substring := range substrings {
		if err == nil || !strings.Contains(err.Error(), substring) {
			t.Errorf("err = %v, expected an error with %q", err, substring)
		}
	}
}
