package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"

	"github.com/kovidgoyal/imaging"
	"github.com/kovidgoyal/imaging/prism/meta"
	"github.com/kovidgoyal/imaging/prism/meta/icc"
	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"
	"github.com/kovidgoyal/imaging/prism/meta/pngmeta"
	"github.com/kovidgoyal/imaging/prism/meta/webpmeta"
)

// metadata says how a decoded image is to be shown. imaging.Decode would apply it at full size, decode every frame of
// an animation, and refuse a sound image for its damaged metadata.
type metadata struct {
	// orientation is the EXIF value from 1 to 8. Any other leaves the image as it is.
	orientation uint16
	profile     *icc.Profile
}

// readMetadata returns whatever is readable in data, whose format is as image.Decode names it.
func readMetadata(data []byte, format string) (result metadata) {
	defer func() { _ = recover() }() // The result keeps the fields that were read before a parser failed.
	var extract func(io.Reader) (*meta.Data, error)
	switch format {
	case "jpeg":
		extract = jpegmeta.ExtractMetadata
	case "png":
		extract = pngmeta.ExtractMetadata
	case "webp":
		extract = webpmeta.ExtractMetadata
	default:
		return metadata{orientation: parseOrientation(data)}
	}
	if extracted, _ := extract(bytes.NewReader(data)); extracted != nil {
		result.orientation = parseOrientation(bytes.TrimPrefix(extracted.ExifData(), []byte("Exif\x00\x00")))
		result.profile, _ = extracted.ICCProfile()
	}
	return result
}

// parseOrientation returns the orientation in the first directory of tiff, a TIFF file or an EXIF block, or 0.
// The library's parser reads every directory, and trusts their counts and offsets.
func parseOrientation(tiff []byte) uint16 {
	const headerSize, fieldSize, valueOffset, orientationTag = 8, 12, 8, 0x0112
	if len(tiff) < headerSize || !hasTextAt(tiff, 0, "II*\x00", "MM\x00*") {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	offset := int64(order.Uint32(tiff[4:]))
	if offset+2 > int64(len(tiff)) {
		return 0
	}
	fields := tiff[offset+2:]
	for index := range min(int(order.Uint16(tiff[offset:])), len(fields)/fieldSize) {
		if field := fields[index*fieldSize:]; order.Uint16(field) == orientationTag {
			return order.Uint16(field[valueOffset:])
		}
	}
	return 0
}

// reduceAndCorrect returns decoded reduced to maxSize, in sRGB and upright.
func (m metadata) reduceAndCorrect(decoded image.Image, maxSize MaxSize) image.Image {
	if m.profile != nil && m.profile.Header.DataColorSpace != icc.ColorSpaceRGB {
		// The profile describes channels that the reduction replaces.
		return m.turnUpright(reduceImage(m.convertToSRGB(decoded), maxSize))
	}
	return m.turnUpright(m.convertToSRGB(reduceImage(decoded, maxSize)))
}

// convertToSRGB may modify source. It returns source if there is no usable profile.
func (m metadata) convertToSRGB(source image.Image) image.Image {
	if m.profile != nil {
		if converted, err := imaging.ConvertToSRGB(m.profile, imaging.Relative, true, source); err == nil {
			return converted
		}
	}
	return source
}

func (m metadata) turnUpright(source image.Image) image.Image {
	switch m.orientation {
	case 2:
		return imaging.FlipH(source)
	case 3:
		return imaging.Rotate180(source)
	case 4:
		return imaging.FlipV(source)
	case 5:
		return imaging.Transpose(source)
	case 6:
		return imaging.Rotate270(source)
	case 7:
		return imaging.Transverse(source)
	case 8:
		return imaging.Rotate90(source)
	}
	return source
}
