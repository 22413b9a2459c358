package paint

import (
	"image"
	"math"
	"sort"
	"strings"

	"github.com/go-text/typesetting/segmenter"
)

// LineSpacing is the distance between baselines, in ems.
const LineSpacing = 1.25

const ellipsis = "…"

// FitText shrinks the style, to no less than minSize, until the text fits the width.
// If that is not enough it truncates the text with an ellipsis.
func (s Style) FitText(text string, width, minSize float64) (Style, string) {
	full := s.MeasureWidth(text)
	if full <= width {
		return s, text
	}
	// Whole sizes let different lines share their glyph bitmaps.
	s.Size = min(s.Size, max(math.Floor(s.Size*width/full), minSize))
	return s, s.TruncateText(text, width)
}

// truncationKey is a text to be truncated to a width in ems.
type truncationKey struct {
	textKey
	width float32
}

type truncatedText string

func (c truncatedText) countBytes() int { return len(c) }

var truncationCache = cache[truncationKey, truncatedText]{maxByteCount: 1 << 18}

// TruncateText returns the text, cut between characters and ended with an ellipsis if it is wider than the width.
func (s Style) TruncateText(text string, width float64) string {
	if s.MeasureWidth(text) <= width {
		return text
	}
	return string(truncationCache.getValue(truncationKey{textKey{s.Font, text}, float32(width / s.Size)}, truncateToWidth))
}

func truncateToWidth(c truncationKey) truncatedText {
	upTo := func(end int) string { return strings.TrimRight(c.text[:end], " ") + ellipsis }
	ends := listGraphemeEnds(c.text)
	n := countFitting(
		len(ends),
		func(i int) bool { return shapeText(textKey{c.font, upTo(ends[i])}).width <= float64(c.width) },
	)
	switch {
	case n > 0:
		return truncatedText(upTo(ends[n-1]))
	case shapeText(textKey{c.font, ellipsis}).width <= float64(c.width):
		return ellipsis
	}
	return ""
}

// countFitting returns how many of n ever longer candidates fit. It tries short ones first, as they are cheap to shape.
func countFitting(n int, fits func(i int) bool) int {
	low, high := 0, min(n, 16)
	for high < n && fits(high-1) {
		low, high = high, min(n, 2*high)
	}
	return low + sort.Search(high-low, func(i int) bool { return !fits(low + i) })
}

// listGraphemeEnds returns the byte offsets at which the text can be cut without splitting an accent or an emoji.
func listGraphemeEnds(text string) []int {
	var seg segmenter.Segmenter
	seg.Init([]rune(text))
	offsets := listRuneOffsets(text)
	var ends []int
	for it := seg.GraphemeIterator(); it.Next(); {
		g := it.Grapheme()
		ends = append(ends, offsets[g.Offset+len(g.Text)])
	}
	return ends
}

func listRuneOffsets(text string) []int {
	offsets := make([]int, 0, len(text)+1)
	for at := range text {
		offsets = append(offsets, at)
	}
	return append(offsets, len(text))
}

// DrawIn draws one line in the rectangle, aligned across it and centred down it. The text shrinks to
// the rectangle's height, and to as little as 60% to fit its width, after which it is truncated.
func (s Style) DrawIn(dst *image.RGBA, text string, box Rect) {
	s.Size = math.Floor(min(s.Size, box.H/1.15))
	if s.Size < 1 {
		return
	}
	s, text = s.FitText(text, box.W, math.Ceil(0.6*s.Size))
	s.DrawText(dst, text, box.X+box.W*s.Align.getFraction(), box.GetCenter().Y+s.GetCapHeight()/2)
}
