package paint

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

var bodyStyle = Style{Font: Bold, Size: 20, Color: White}

func TestFitTextShrinksAndThenTruncates(t *testing.T) {
	const name = "Grace Hopper"
	full := bodyStyle.MeasureWidth(name)
	if s, text := bodyStyle.FitText(name, full, 10); s.Size != 20 || text != name {
		t.Errorf("with room it gives %q at %v", text, s.Size)
	}
	if s, text := bodyStyle.FitText(name, full*0.77, 10); s.Size != 15 || text != name {
		t.Errorf("with less room it gives %q at %v", text, s.Size)
	}
	if s, text := bodyStyle.FitText(name, full*0.31, 10); s.Size != 10 || text != "Grace…" {
		t.Errorf("with little room it gives %q at %v", text, s.Size)
	}
}

func TestTruncateTextSplitsNoGrapheme(t *testing.T) {
	const character = "e\u0301"
	for width := 0.0; width < 300; width += 7 {
		actual := bodyStyle.TruncateText(strings.Repeat(character, 200), width)
		if bodyStyle.MeasureWidth(actual) > width ||
			strings.ReplaceAll(strings.TrimSuffix(actual, ellipsis), character, "") != "" {
			t.Fatalf("in %v pixels: %q", width, actual)
		}
	}
}

func TestWrap(t *testing.T) {
	width := bodyStyle.MeasureWidth("WWWW") + 1
	for text, expected := range map[string][]string{
		"on to three": {"on to", "three"},
		"a\nb":        {"a", "b"},
		"WWWWWWWWW":   {"WWWW", "WWWW", "W"},
		"":            nil,
	} {
		if actual := bodyStyle.WrapText(text, width); !slices.Equal(actual, expected) {
			t.Errorf("%q wraps as %q, expected %q", text, actual, expected)
		}
	}
}

func TestTextStaysInBounds(t *testing.T) {
	box := Rect{20, 20, 120, 50}
	for _, text := range []string{"Quigley", strings.Repeat("long words ", 30), strings.Repeat("W", 200), "tab\tand \xff"} {
		img := newImage(160, 90)
		bodyStyle.WithSize(80).DrawIn(img, text, box)
		bodyStyle.WithSize(80).WithAlignment(AlignRight).DrawWrapped(img, text, box, 10)
		if _, actual := measureCoverage(img); actual.Empty() || !actual.In(box.Inset(-1, -2).Pixels()) {
			t.Errorf("%.20q reaches %v", text, actual)
		}
	}
}

func TestRunsAreInVisualOrder(t *testing.T) {
	for text, expected := range map[string]string{
		"علي 12 عمر":            "عمر|12|علي",
		"Ann, علي 12 عمر wins":  "Ann,|عمر|12|علي|wins",
		"علي wins":              "علي|wins",
		"Up: علي 3 spins to go": "Up:|3|علي|spins to go",
	} {
		runes, direction := resolveDirection(text)
		var seg shaping.Segmenter
		var seen []string
		input := shaping.Input{Text: runes, RunEnd: len(runes), Direction: direction, Size: fixed.I(10)}
		for _, run := range reorderRuns(seg.Split(input, faceMap{primary: embeddedFaces[Bold]()}), direction) {
			if words := strings.Trim(string(runes[run.RunStart:run.RunEnd]), " \u200e"); words != "" {
				seen = append(seen, words)
			}
		}
		if actual := strings.Join(seen, "|"); actual != expected {
			t.Errorf("%q is seen as %q, expected %q", text, actual, expected)
		}
	}
}

// hasSystemFont reports whether a font file in the system's directories maps r. It shares no code or index with
// the fallback under test.
func hasSystemFont(t *testing.T, r rune) bool {
	t.Helper()
	directories, err := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	if err != nil {
		return false
	}
	isFound := false
	for _, directory := range directories {
		err := filepath.WalkDir(directory, func(path string, _ fs.DirEntry, _ error) error {
			// A directory, an unreadable file and a file that is not a font all yield no faces.
			data, _ := os.ReadFile(path)
			faces, _ := font.ParseTTC(bytes.NewReader(data))
			for _, face := range faces {
				if _, isMapped := face.NominalGlyph(r); isMapped {
					isFound = true
				}
			}
			if isFound {
				return filepath.SkipAll
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return isFound
}

func TestSystemFontsSupplyMissingGlyphs(t *testing.T) {
	for _, r := range "王ع🎉" {
		text := string(r)
		t.Run(text, func(t *testing.T) {
			PreloadFonts(text)
			if first := bodyStyle.getShapedText(text).glyphs[0]; first.id == 0 || first.face == embeddedFaces[Bold]() {
				if !hasSystemFont(t, r) {
					t.Skipf("no system font maps %U", r)
				}
				t.Fatalf("%U is shaped as the missing glyph, although a system font maps it", r)
			}
			img := newImage(60, 60)
			bodyStyle.DrawRotated(img, text, Point{20, 20}, 1)
			if area, _ := measureCoverage(img); area < 20 {
				t.Errorf("%U covers %v pixels, expected at least 20", r, area)
			}
		})
	}
}

func TestConcurrentDrawing(t *testing.T) {
	write := func(i int) []byte {
		img := newImage(200, 60)
		bodyStyle.WithSize(float64(11+i)).DrawWrapped(img, fmt.Sprint("Player number ", i, " of many"), NewRect(img.Rect), 8)
		DrawPolygon(img, White, Point{}, Point{float64(i), 50}, Point{30, 0})
		return img.Pix
	}
	var together [16][]byte
	var group sync.WaitGroup
	for i := range together {
		group.Go(func() { together[i] = write(i) })
	}
	group.Wait()
	for i, actual := range together {
		if !bytes.Equal(actual, write(i)) {
			t.Errorf("image %d differs when painted alone", i)
		}
	}
}

func TestCacheIsBoundedAndKeepsRecentValues(t *testing.T) {
	c, builds := cache[int, truncatedText]{maxByteCount: 50_000}, 0
	for key := 1; key < 1000; key++ {
		c.getValue(key, func(int) truncatedText { return truncatedText(make([]byte, 1000)) })
		c.getValue(0, func(int) truncatedText { builds++; return "" })
	}
	if kept := len(c.current) + len(c.previous); kept > 50 || builds != 1 {
		t.Errorf("it keeps %d values, and built the one in constant use %d times", kept, builds)
	}
}

func TestShortChineseWordsBreakOnlyAtSpaces(t *testing.T) {
	width := bodyStyle.MeasureWidth("一等奖 平板")
	expected := []string{"一等奖", "平板电脑"}
	if actual := bodyStyle.WrapText("一等奖 平板电脑", width); !slices.Equal(actual, expected) {
		t.Errorf("the lines are %q, expected %q", actual, expected)
	}
}
