package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestEveryOrientationComesOutUpright(t *testing.T) {
	// These are the stored pixels for each value, from the EXIF standard's table.
	storedQuadrants := map[uint16]quadrants{
		1: {red, green, blue, white}, 2: {green, red, white, blue},
		3: {white, blue, green, red}, 4: {blue, white, red, green},
		5: {red, blue, green, white}, 6: {green, white, red, blue},
		7: {white, green, blue, red}, 8: {blue, red, white, green},
	}
	for orientation, stored := range storedQuadrants {
		size := image.Pt(300, 200)
		if orientation >= 5 {
			size = image.Pt(200, 300)
		}
		file := encodeFile("jpeg", newQuadrantImage(size.X, size.Y, stored))
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			img := importImage(insertSegment(file, exifMarker, newExif(order, orientation)))
			subject := fmt.Sprintf("orientation %d, %v: ", orientation, order)
			assertEqual(t, subject+"size", img.Rect.Size(), image.Pt(300, 200))
			assertEqual(t, subject+"quadrants", readQuadrants(img), uprightQuadrants)
		}
	}
}

func TestEveryFormatIsImportedAndRecognized(t *testing.T) {
	files := map[string][]byte{"webp": requireValue(os.ReadFile("testdata/quadrants.webp"))}
	for _, format := range encodableFormats {
		files[format] = encodeFile(format, newQuadrantImage(40, 30, uprightQuadrants))
	}
	for format, file := range files {
		assertEqual(t, format+": quadrants", readQuadrants(importImage(file)), uprightQuadrants)
		assertEqual(t, format+": HasPictureSignature()", HasPictureSignature(file), true)
	}
	for _, text := range []string{"", "BMW\nAudi\nFiat\n", "MM\nII\n", "Ann ftypheic"} {
		assertEqual(t, "HasPictureSignature("+text+")", HasPictureSignature([]byte(text)), false)
	}
}

func TestVariantsAreReduced(t *testing.T) {
	for _, test := range []struct{ source, full, thumbnail image.Point }{
		{image.Pt(3083, 1541), image.Pt(1024, 512), image.Pt(256, 128)},
		{image.Pt(515, 2062), image.Pt(256, 1024), image.Pt(64, 256)},
		{image.Pt(300, 150), image.Pt(300, 150), image.Pt(256, 128)},
		{image.Pt(9000, 2), image.Pt(1024, 1), image.Pt(256, 1)},
	} {
		file := encodeFile("jpeg", newQuadrantImage(test.source.X, test.source.Y, uprightQuadrants))
		imported := NewFromEncoded(requireValue(Import(file, SizeSubject)))
		assertEqual(t, "the full size", imported.GetImage(VariantFull).Rect.Size(), test.full)
		assertEqual(t, "the thumbnail's size", imported.GetImage(VariantThumbnail).Rect.Size(), test.thumbnail)
		if test.full.Y > 1 {
			assertEqual(t, "the quadrants", readQuadrants(imported.GetImage(VariantFull)), uprightQuadrants)
		}
	}
}

func TestAverageBlocksKeepsPlainColorAtEverySizeAndRatio(t *testing.T) {
	expected := color.YCbCr{Y: 100, Cb: 60, Cr: 200}
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		for side := 8; side < 32; side++ {
			photo := image.NewYCbCr(image.Rect(0, 0, side, 39-side), ratio)
			copy(photo.Y, bytes.Repeat([]byte{expected.Y}, len(photo.Y)))
			copy(photo.Cb, bytes.Repeat([]byte{expected.Cb}, len(photo.Cb)))
			copy(photo.Cr, bytes.Repeat([]byte{expected.Cr}, len(photo.Cr)))
			for factor := 2; factor <= 5; factor++ {
				reduced := averageBlocks(photo, factor)
				assertEqual(t, "the last pixel", reduced.YCbCrAt(reduced.Rect.Dx()-1, reduced.Rect.Dy()-1), expected)
			}
		}
	}
}

func TestMetadataIsDropped(t *testing.T) {
	const location = "GPS 51.5N 0.1W"
	file := encodeFile("jpeg", newQuadrantImage(40, 30, uprightQuadrants))
	file = insertSegment(file, commentMarker, []byte(location))
	file = insertSegment(file, exifMarker, append(newExif(binary.BigEndian, 1), location...))
	for _, data := range requireValue(Import(file, SizeSubject)) {
		assertEqual(t, "whether the location is kept", bytes.Contains(data, []byte(location)), false)
		assertEqual(t, "whether EXIF is kept", bytes.Contains(data, []byte("Exif")), false)
	}
}

func TestDamagedMetadataIsIgnored(t *testing.T) {
	file := encodeFile("jpeg", newQuadrantImage(40, 30, uprightQuadrants))
	file = insertSegment(file, exifMarker, []byte("Exif\x00\x00MM\x00*\xff\xff\xff\xff"))
	file = insertSegment(file, iccMarker, []byte("ICC_PROFILE\x00\x01\x01damaged"))
	assertEqual(t, "the quadrants", readQuadrants(importImage(file)), uprightQuadrants)
}

func TestColorProfileIsApplied(t *testing.T) {
	// The pixels are (200, 100, 50) in Display P3, which is (215, 93, 31) in sRGB.
	pixel := importImage(requireValue(os.ReadFile("testdata/display-p3.jpg"))).RGBAAt(4, 4)
	if pixel.R < 211 || pixel.R > 219 || pixel.B < 25 || pixel.B > 37 {
		t.Errorf("pixel = %v, expected about (215, 93, 31)", pixel)
	}
}

func TestTransparencyIsKept(t *testing.T) {
	colors := quadrants{red, {}, {B: 128, A: 128}, white}
	imported := NewFromEncoded(requireValue(Import(encodeFile("png", newQuadrantImage(1200, 300, colors)), SizeSubject)))
	for _, variant := range []Variant{VariantThumbnail, VariantFull} {
		expected := quadrants{red, {}, {B: 255, A: 128}, white}
		assertEqual(t, "the quadrants", readQuadrants(imported.GetImage(variant)), expected)
	}
}

func TestTooManyPixelsAreRefusedFromHeader(t *testing.T) {
	pngFile := encodeFile("png", newQuadrantImage(8, 8, uprightQuadrants))
	binary.BigEndian.PutUint32(pngFile[16:], 10_000)
	binary.BigEndian.PutUint32(pngFile[20:], 5001)
	binary.BigEndian.PutUint32(pngFile[29:], crc32.ChecksumIEEE(pngFile[12:29]))
	jpegFile := encodeFile("jpeg", newQuadrantImage(8, 8, uprightQuadrants))
	frameOffset := bytes.Index(jpegFile, []byte{0xff, 0xc0})
	binary.BigEndian.PutUint16(jpegFile[frameOffset+5:], 5001)
	binary.BigEndian.PutUint16(jpegFile[frameOffset+7:], 10_000)
	for _, file := range [][]byte{pngFile, jpegFile} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Import(file, SizeSubject)
		runtime.ReadMemStats(&after)
		assertErrorContains(t, err, "10,000 × 5,001 pixels", "50 megapixels")
		if allocatedSize := after.TotalAlloc - before.TotalAlloc; allocatedSize > 1<<20 {
			t.Errorf("allocatedSize = %d bytes, expected at most 1 MB", allocatedSize)
		}
	}
}

func TestTruncatedAndRandomFilesAreRefused(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, format := range encodableFormats {
		file := encodeFile(format, newQuadrantImage(200, 150, uprightQuadrants))
		noise := make([]byte, 1000)
		_, _ = random.Read(noise)
		for index, data := range [][]byte{nil, file[:10], file[:len(file)/2], noise, slices.Concat(file[:4], noise)} {
			if _, err := Import(data, SizeSubject); !errors.Is(err, ErrUnreadable) {
				t.Errorf("%s, case %d: err = %v, expected ErrUnreadable", format, index, err)
			}
		}
	}
}

func TestUnsupportedFormatsAreNamed(t *testing.T) {
	for data, name := range map[string]string{
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic": "HEIC",
		"\x00\x00\x00\x1cftypavif\x00\x00\x00\x00":         "AVIF",
		"RIFF\x00\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x12": "animated WebP",
	} {
		_, err := Import([]byte(data), SizeSubject)
		assertErrorContains(t, err, name, "save it as JPEG")
	}
	assertErrorContains(t, ValidateExtension("IMG_1.heic"), "HEIC", "save it as JPEG")
	assertErrorContains(t, ValidateExtension("names.csv"), "not a picture")
	assertEqual(t, "ValidateExtension(Ann.JPG)", ValidateExtension("Ann.JPG"), nil)
}

func TestFileErrorsNameTheFile(t *testing.T) {
	directory := t.TempDir()
	_, err := ImportFile(filepath.Join(directory, "missing.png"), SizeSubject)
	assertErrorContains(t, err, "missing.png: ")
	svgPath := filepath.Join(directory, "logo.svg")
	assertEqual(t, "the error of WriteFile", os.WriteFile(svgPath, []byte("<?xml?><svg/>"), 0o600), nil)
	_, err = ImportFile(svgPath, SizeSubject)
	assertErrorContains(t, err, "logo.svg: ", "format is SVG")
	file := requireValue(os.Create(filepath.Join(directory, "huge.png")))
	assertEqual(t, "the error of Truncate", errors.Join(file.Truncate(maxFileSize+1), file.Close()), nil)
	_, err = ImportFile(file.Name(), SizeSubject)
	assertErrorContains(t, err, "huge.png: ", "100 MB")
}

func FuzzImport(f *testing.F) {
	for _, format := range encodableFormats {
		f.Add(encodeFile(format, newQuadrantImage(8, 8, uprightQuadrants)))
	}
	f.Add(requireValue(os.ReadFile("testdata/quadrants.webp")))
	f.Add(insertSegment(requireValue(os.ReadFile("testdata/display-p3.jpg")), exifMarker, newExif(binary.BigEndian, 6)))
	f.Fuzz(func(t *testing.T, data []byte) {
		encoded, err := Import(data, SizeSubject)
		if err == nil && NewFromEncoded(encoded).GetImage(VariantThumbnail) == nil {
			t.Error("GetImage() = nil for an imported picture")
		}
	})
}
