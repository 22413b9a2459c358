package pixel

import (
	"image"
	"image/color"
	"iter"
	"math"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"spinoff/ui/display/paint"
)

// Runs splits text into stretches that the font has (true) and that it lacks (false). A stretch it
// lacks keeps its inner spaces, so that words which join or run right to left are shaped together.
func (f *Font) Runs(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for rest := norm.NFC.String(text); rest != ""; {
			n, has := f.run(rest)
			if !yield(rest[:n], has) {
				return
			}
			rest = rest[n:]
		}
	}
}

func (f *Font) run(text string) (length int, has bool) {
	spaces := 0
	for i, r := range text {
		_, found := f.find(r)
		switch {
		case i == 0:
			has = found
		case !has && r == ' ':
			spaces++
		case found != has:
			return i - spaces, has
		default:
			spaces = 0
		}
	}
	return len(text), has
}

// standIn writes what the font lacks.
func (f *Font) standIn() paint.Style {
	return paint.Style{Font: paint.Semibold, Size: math.Round(1.35 * float64(f.capHeight))}
}

// GetCapHeight returns the height of capitals and digits.
func (f *Font) GetCapHeight() float64 { return float64(f.capHeight) }

// Width returns how wide a line of text is.
func (f *Font) Width(text string) float64 {
	width := 0.0
	for run, has := range f.Runs(text) {
		if !has {
			width += math.Ceil(f.standIn().MeasureWidth(run))
			continue
		}
		for range run {
			width += float64(f.cell.X)
		}
	}
	return width
}

// Shorten returns the text, cut and ended with an ellipsis if it is wider than the width.
func (f *Font) Shorten(text string, width float64) string {
	if f.Width(text) <= width {
		return text
	}
	end := 0
	for i, r := range text {
		if unicode.Is(unicode.M, r) {
			continue
		}
		if f.Width(text[:i])+float64(f.cell.X) > width {
			break
		}
		end = i
	}
	return text[:end] + "…"
}

// Write draws one line from a point on its baseline.
func (f *Font) Write(dst *image.RGBA, text string, at image.Point, ink color.RGBA) {
	for run, has := range f.Runs(text) {
		if !has {
			f.standIn().WithColor(ink).DrawText(dst, run, float64(at.X), float64(at.Y))
			at.X += int(f.Width(run))
			continue
		}
		for _, r := range run {
			g, _ := f.Glyph(r)
			for y := range f.cell.Y {
				for x := 0; g[y]<<x != 0; x++ {
					if g.Lit(x, y) {
						dst.SetRGBA(at.X+x, at.Y-f.baseline+y, ink)
					}
				}
			}
			at.X += f.cell.X
		}
	}
}
