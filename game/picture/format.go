package picture

import (
	"path/filepath"
	"slices"
	"strings"

	"spinoff/game/message"
)

// Extensions are those of the formats that Import reads.
var Extensions = []string{".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"}

// unsupportedExtensions are those of common pictures that Import does not read.
var unsupportedExtensions = []string{".heic", ".heif", ".avif", ".jxl", ".svg", ".psd"}

func getExtension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// HasPictureExtension reports whether path, in any letter case, names a picture, even in a format that Import refuses.
func HasPictureExtension(path string) bool {
	extension := getExtension(path)
	return slices.Contains(Extensions, extension) || slices.Contains(unsupportedExtensions, extension)
}

// ValidateExtension returns an error that a user can correct unless path ends in one of Extensions.
func ValidateExtension(path string) error {
	switch extension := getExtension(path); {
	case slices.Contains(Extensions, extension):
		return nil
	case slices.Contains(unsupportedExtensions, extension):
		return newUnsupportedError(message.Verbatim(strings.ToUpper(extension[1:])))
	}
	return message.New("picture.not_picture").ToError()
}

func newUnsupportedError(formatName message.Message) error {
	return message.New("picture.unsupported").With("Format", formatName).ToError()
}

func hasTextAt(data []byte, offset int, texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool {
		return len(data) >= offset+len(text) && string(data[offset:offset+len(text)]) == text
	})
}

// findUnsupportedFormat returns the name of the format of data if it is a well-known one that Import does not read.
func findUnsupportedFormat(data []byte) (name message.Message) {
	const webPFlagsOffset, webPAnimationFlag = 20, 2
	switch {
	case hasTextAt(data, 4, "ftypavif", "ftypavis"):
		return message.New("picture.format_avif")
	case hasTextAt(data, 4, "ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"):
		return message.New("picture.format_heic")
	case hasTextAt(data, 0, "<svg"):
		return message.New("picture.format_svg")
	case hasTextAt(data, 8, "WEBPVP8X") && len(data) > webPFlagsOffset && data[webPFlagsOffset]&webPAnimationFlag != 0:
		return message.New("picture.format_animated_webp")
	}
	return message.Message{}
}

// HasPictureSignature reports whether data starts as a picture does, and as no text does.
func HasPictureSignature(data []byte) bool {
	return hasTextAt(data, 0, "\xff\xd8\xff", "\x89PNG\r\n\x1a\n", "GIF87a", "GIF89a", "II*\x00", "MM\x00*") ||
		hasTextAt(data, 0, "BM") && hasTextAt(data, 6, "\x00\x00\x00\x00") ||
		hasTextAt(data, 0, "RIFF") && hasTextAt(data, 8, "WEBP") ||
		hasTextAt(data, 0, "\x00") && !findUnsupportedFormat(data).IsZero()
}
