// Package golden compares images with ones that have been looked at and kept in testdata.
package golden

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// Processors round floating point differently, which moves an anti-aliased edge by a shade or two.
const tolerance = 6

// Check fails the test unless the image matches testdata/NAME.png. With UPDATE_GOLDEN set, it writes that file.
func Check(t *testing.T, name string, got *image.RGBA) {
	t.Helper()
	path := filepath.Join("testdata", name+".png")
	if os.Getenv("UPDATE_GOLDEN") != "" {
		write(t, path, got)
		return
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v (set UPDATE_GOLDEN=1 to write it)", err)
	}
	kept, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if n := differing(kept, got); n > 0 {
		failed := filepath.Join("testdata", "failed", name+".png")
		write(t, failed, got)
		t.Errorf("%d pixels differ from %s; see %s", n, path, failed)
	}
}

func differing(kept image.Image, got *image.RGBA) int {
	if kept.Bounds() != got.Bounds() {
		return max(1, got.Rect.Dx()*got.Rect.Dy())
	}
	want := image.NewRGBA(got.Rect)
	draw.Draw(want, want.Rect, kept, kept.Bounds().Min, draw.Src)
	n := 0
	for y := got.Rect.Min.Y; y < got.Rect.Max.Y; y++ {
		for x := got.Rect.Min.X; x < got.Rect.Max.X; x++ {
			a, b := want.RGBAAt(x, y), got.RGBAAt(x, y)
			if max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) > tolerance {
				n++
			}
		}
	}
	return n
}

func gap(a, b uint8) uint8 { return max(a, b) - min(a, b) }

func write(t *testing.T, path string, img image.Image) {
	t.Helper()
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, img); err != nil {
		t.Fatal(err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
