package artwork

import (
	"image/color"
	"strings"
	"testing"

	"spinoff/assets"
	"spinoff/game/picture"
)

func listDrawingNames(tb testing.TB) (names []string) {
	tb.Helper()
	entries, err := assets.ItemPictures.ReadDir("items")
	if err != nil {
		tb.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".svg"))
	}
	return names
}

func TestEveryDrawingFitsAndHasWhiteBorder(t *testing.T) {
	const size = picture.ThumbnailSize
	for _, name := range listDrawingNames(t) {
		rendered, err := renderDrawing(name, size)
		if err != nil {
			t.Fatal(err)
		}
		var opaqueCount, clippedCount, darkEdgeCount int
		for y := range size {
			for x := range size {
				pixel := rendered.RGBAAt(x, y)
				if pixel.A < 255 {
					continue
				}
				opaqueCount++
				if x == 0 || y == 0 || x == size-1 || y == size-1 {
					clippedCount++
				}
				isEdge := rendered.RGBAAt(x-2, y).A == 0 || rendered.RGBAAt(x, y+2).A == 0
				if isEdge && pixel != (color.RGBA{255, 255, 255, 255}) {
					darkEdgeCount++
				}
			}
		}
		if opaqueCount < size*size/5 || clippedCount > 0 || darkEdgeCount > 0 {
			t.Errorf("%s has %d opaque pixels, of which %d touch the bounds and %d are on an edge but not white",
				name, opaqueCount, clippedCount, darkEdgeCount)
		}
	}
}

func TestPictureRendersEachVariant(t *testing.T) {
	toaster := NewPicture("toaster")
	for variant, expected := range []int{picture.VariantThumbnail: picture.ThumbnailSize, picture.VariantFull: fullSize} {
		if actual := toaster.GetImage(picture.Variant(variant)).Rect.Dx(); actual != expected {
			t.Errorf("variant %d is %d px wide, expected %d", variant, actual, expected)
		}
	}
	encoded, err := toaster.LoadEncoded()
	if err != nil || picture.NewFromEncoded(encoded).GetImage(picture.VariantFull).Rect.Dx() != fullSize {
		t.Errorf("LoadEncoded gives no picture of %d px: %v", fullSize, err)
	}
	if NewPicture("missing").GetImage(picture.VariantFull) != nil {
		t.Error("a missing drawing has an image")
	}
}

func BenchmarkRenderDrawing(b *testing.B) {
	names := listDrawingNames(b)
	for index := 0; b.Loop(); index++ {
		if _, err := renderDrawing(names[index%len(names)], fullSize); err != nil {
			b.Fatal(err)
		}
	}
}
