package teletype

import (
	"image"
	"iter"
	"strings"
	"unicode/utf8"

	"spinoff/ui/display/paint"
)

// outputColor is that of the program's text, and inputColor that of typed text.
var outputColor, inputColor = paint.NewColor(0x1e1c22), paint.NewColor(0xa3231d)

// splitGlyphRuns yields the runs of text with their byte offsets. A run is one character of paint.Typewriter, or a
// sequence of characters that it lacks, which must be shaped together.
func splitGlyphRuns(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for offset := 0; offset < len(text); {
			r, size := utf8.DecodeRuneInString(text[offset:])
			if !paint.Typewriter.HasGlyph(r) {
				if size = strings.IndexFunc(
					text[offset:],
					func(r rune) bool { return r != ' ' && paint.Typewriter.HasGlyph(r) },
				); size < 0 {
					size = len(text) - offset
				}
			}
			if !yield(offset, text[offset:offset+size]) {
				return
			}
			offset += size
		}
	}
}

// drawRow draws r above the y coordinate bottom. To imitate a worn machine, the baseline varies with the character,
// and the opacity with its position.
func (l *layout) drawRow(dst *image.RGBA, r textRow, bottom int) {
	x, style := l.getTextLeft(), l.getTextStyle()
	for offset, run := range splitGlyphRuns(r.text) {
		textColor := outputColor
		if offset >= r.answerOffset {
			textColor = inputColor
		}
		if run != " " {
			style.Color = paint.FadeColor(textColor, 1-0.26*hashToUnitInterval(r.lineIndex*131+r.byteOffset+offset))
			style.DrawText(dst, run, x, float64(bottom)-l.em*(0.33+0.045*hashToUnitInterval(int(run[0]))))
		}
		x += style.MeasureWidth(run)
	}
}

// hashToUnitInterval returns a pseudorandom value in [0, 1] that depends only on n.
func hashToUnitInterval(n int) float64 {
	h := uint32(n) * 0x9e3779b1
	h = (h ^ h>>15) * 0x85ebca6b
	return float64(h>>24) / 255
}
