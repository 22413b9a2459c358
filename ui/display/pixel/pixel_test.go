package pixel

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"spinoff/ui/display/paint"
)

func TestEveryGlyphCanBeFound(t *testing.T) {
	for _, f := range []*Font{Small, Medium, Large} {
		for line := range strings.Lines(f.table) {
			r := rune(hexadecimal(line[:4]))
			if _, ok := f.Glyph(r); !ok {
				t.Fatalf("the %v font has lost %U", f.cell, r)
			}
		}
	}
}

func TestGlyph(t *testing.T) {
	g, _ := Small.Glyph('F')
	if want := (Glyph{0, 0xf8 << 24, 1 << 31, 1 << 31, 0xf0 << 24, 1 << 31, 1 << 31, 1 << 31}); g != want || !g.Lit(4, 1) || g.Lit(5, 1) {
		t.Errorf("F is %x", g)
	}
}

func TestRuns(t *testing.T) {
	for text, want := range map[string]string{
		"Zoe\u0308":          "[Zoë]",
		"Hi 李 明 wins":        "[Hi ]<李 明>[ wins]",
		"שרה כהן's 1st spin": "<שרה כהן>['s 1st spin]",
	} {
		got := ""
		for run, has := range Large.Runs(text) {
			got += fmt.Sprintf(map[bool]string{true: "[%s]", false: "<%s>"}[has], run)
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestShorten(t *testing.T) {
	for width, want := range map[float64]string{42: "Дмитрий", 41: "Дмитр…", 12: "Д…"} {
		if got := Small.Shorten("Дмитрий", width); got != want {
			t.Errorf("in %v px: %s, want %s", width, got, want)
		}
	}
}

func TestAMissingScriptIsNeverBlank(t *testing.T) {
	img := image.NewRGBA(image.Rect(0, 0, 40, 24))
	Large.Write(img, "李", image.Pt(0, 19), paint.Black)
	if slices.Max(img.Pix) == 0 {
		t.Error("nothing was drawn")
	}
}
