package calculator

import (
	"image"
	"image/color"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Face is a font at one size.
type Face interface {
	GetCapHeight() float64
	Width(text string) float64
	// Shorten truncates text that is wider than maxWidth, and ends it with an ellipsis.
	Shorten(text string, maxWidth float64) string
	// Write draws one line from origin, which is on its baseline.
	Write(dst *image.RGBA, text string, origin image.Point, textColor color.RGBA)
}

// Faces are the sizes to try, from the largest. Filtering them always leaves the last.
type Faces []Face

// fitHeight drops the faces that are too tall for a line of lineHeight.
func (f Faces) fitHeight(lineHeight int) Faces {
	for len(f) > 1 && 1.5*f[0].GetCapHeight() > float64(lineHeight) {
		f = f[1:]
	}
	return f
}

// FitWidth drops the faces in which any of texts is wider than maxWidth.
func (f Faces) FitWidth(maxWidth int, texts ...string) Faces {
	for len(f) > 1 && f.MeasureWidest(texts...) > maxWidth {
		f = f[1:]
	}
	return f
}

// MeasureWidest returns the width of the widest of texts in the first face.
func (f Faces) MeasureWidest(texts ...string) (width int) {
	for _, text := range texts {
		width = max(width, int(math.Ceil(f[0].Width(text))))
	}
	return width
}

// WrapInTwo splits text that is wider than maxWidth at the space that gives the most equal lines.
// It prefers a space before a capital, which probably starts a sentence or a name.
func WrapInTwo(face Face, text string, maxWidth int) []string {
	lines := []string{text}
	bestCost := face.Width(text)
	if bestCost <= float64(maxWidth) {
		return lines
	}
	for i, r := range text {
		if r != ' ' {
			continue
		}
		first, second := strings.TrimSpace(text[:i]), strings.TrimSpace(text[i:])
		cost := max(face.Width(first), face.Width(second))
		if initial, _ := utf8.DecodeRuneInString(second); unicode.IsUpper(initial) && cost <= float64(maxWidth) {
			cost /= 2
		}
		if cost < bestCost {
			bestCost = cost
			lines = []string{first, second}
		}
	}
	return lines
}
