package picture

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"spinoff/game/message"
)

// The limits of an imported picture.
const (
	MaxMegapixelCount = 50
	MaxFileMegabytes  = 100
	maxFileSize       = MaxFileMegabytes * 1_000_000
)

// MaxSize is the longest side, in pixels, to which VariantFull is reduced.
type MaxSize int

// The sizes for each use.
const (
	SizeSubject    MaxSize = 1024 // an entry, a prize or a logo
	SizeBackground MaxSize = 3840
)

var (
	// ErrUnreadable reports data that is not a complete picture in a supported format.
	ErrUnreadable   = message.New("picture.unreadable").ToError()
	errFileTooLarge = message.New("picture.file_too_large").With("Maximum", MaxFileMegabytes).ToError()
)

// ImportFile is Import for the file at path. Its errors name the file.
func ImportFile(path string, maxSize MaxSize) (Encoded, error) {
	data, err := ReadFile(path)
	var encoded Encoded
	if err == nil {
		encoded, err = Import(data, maxSize)
	}
	if errors.Is(err, ErrUnreadable) && HasPictureExtension(path) {
		err = cmp.Or(ValidateExtension(path), err)
	}
	return encoded, message.LabelError(message.Name(filepath.Base(path)), err)
}

// ReadFile returns the content of the regular file at path, unless it exceeds MaxFileMegabytes. Its errors omit path.
func ReadFile(path string) (data []byte, err error) {
	defer func() {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
	}()
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // Opening a pipe would block.
		return nil, ErrUnreadable
	case info.Size() > maxFileSize:
		return nil, errFileTooLarge
	}
	return os.ReadFile(path)
}

// Import turns an image file upright, converts it to sRGB, and reduces it to maxSize. Of an animation, it takes the
// first frame. It may take a second.
func Import(data []byte, maxSize MaxSize) (encoded Encoded, err error) {
	// The decoders are not ours, and a damaged file must not end the process.
	defer func() {
		if recover() != nil {
			err = ErrUnreadable
		}
	}()
	if len(data) > maxFileSize {
		return Encoded{}, errFileTooLarge
	}
	if name := findUnsupportedFormat(data); !name.IsZero() {
		return Encoded{}, newUnsupportedError(name)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || config.Width <= 0 || config.Height <= 0 {
		return Encoded{}, ErrUnreadable
	}
	if float64(config.Width)*float64(config.Height) > MaxMegapixelCount*1_000_000 {
		return Encoded{}, message.New("picture.too_many_pixels").
			With("Width", config.Width).With("Height", config.Height).With("Maximum", MaxMegapixelCount).ToError()
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || decoded.Bounds().Empty() {
		return Encoded{}, ErrUnreadable
	}
	return EncodeImage(readMetadata(data, format).reduceAndCorrect(decoded, maxSize), maxSize)
}

// EncodeImage returns the variants of an upright image.
func EncodeImage(source image.Image, maxSize MaxSize) (encoded Encoded, err error) {
	full := reduceImage(source, maxSize)
	thumbnail := reduceImage(full, ThumbnailSize)
	for variant, reduced := range [...]image.Image{VariantThumbnail: thumbnail, VariantFull: full} {
		var buffer bytes.Buffer
		if err := writeImage(&buffer, reduced); err != nil {
			return Encoded{}, err
		}
		encoded[variant] = buffer.Bytes()
	}
	return encoded, nil
}

// writeImage writes source as a JPEG or, if it has transparency, as a PNG.
func writeImage(w io.Writer, source image.Image) error {
	if converted := convertToRGBA(source); converted.Opaque() {
		return jpeg.Encode(w, converted, &jpeg.Options{Quality: 92})
	}
	return png.Encode(w, source)
}
