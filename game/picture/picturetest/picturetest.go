// Package picturetest makes pictures for tests. Each is a plain gray, whose level identifies it.
package picturetest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"spinoff/game/picture"
)

// EncodePNG returns a PNG file of the gray level.
func EncodePNG(level uint8) []byte {
	gray := image.NewGray(image.Rect(0, 0, 16, 16))
	copy(gray.Pix, bytes.Repeat([]byte{level}, len(gray.Pix)))
	var buffer bytes.Buffer
	_ = png.Encode(&buffer, gray) // A bytes.Buffer returns no error.
	return buffer.Bytes()
}

// NewPicture returns a picture of the gray level.
func NewPicture(level uint8) *picture.Picture {
	return picture.NewFromEncoded(picture.Encoded{EncodePNG(level), EncodePNG(level)})
}

// WriteFile writes EncodePNG(level) to the path that joins pathElements, creates its directory, and returns the path.
func WriteFile(tb testing.TB, level uint8, pathElements ...string) string {
	tb.Helper()
	path := filepath.Join(pathElements...)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, EncodePNG(level), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

// GetLevel returns the gray level of source, or 0 if it is nil or cannot be loaded.
func GetLevel(source *picture.Picture) uint8 {
	if thumbnail := source.GetImage(picture.VariantThumbnail); thumbnail != nil {
		return thumbnail.Pix[0]
	}
	return 0
}

// GetLevels returns the GetLevel of each of pictures.
func GetLevels[K comparable](pictures map[K]*picture.Picture) map[K]uint8 {
	levels := map[K]uint8{}
	for key, source := range pictures {
		levels[key] = GetLevel(source)
	}
	return levels
}
