package paint

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// segment is the text between two line break opportunities, with its width in ems before and after trailing spaces.
type segment struct {
	text                string
	trimmedWidth, width float64
	endsLine            bool
}

type segments []segment

func (w segments) countBytes() int { return 48 * cap(w) }

var segmentCache = cache[textKey, segments]{maxByteCount: 1 << 18}

func splitSegments(p textKey) segments {
	var seg segmenter.Segmenter
	seg.Init([]rune(p.text))
	offsets, em := listRuneOffsets(p.text), Style{Font: p.font, Size: 1}
	var out segments
	start, breaksOnlyAtSpaces := 0, hasOnlyShortHanWords(p.text)
	for it := seg.LineIterator(); it.Next(); {
		line := it.Line()
		end := offsets[line.Offset+len(line.Text)]
		if breaksOnlyAtSpaces && end < len(p.text) && !unicode.IsSpace(line.Text[len(line.Text)-1]) {
			continue
		}
		text := p.text[start:end]
		start = end
		out = append(out,
			segment{text, em.MeasureWidth(strings.TrimSpace(text)), em.MeasureWidth(text), strings.HasSuffix(text, "\n")})
	}
	return out
}

// hasOnlyShortHanWords reports whether text is Chinese that its author has divided with spaces, as in 一等奖 平板电脑.
func hasOnlyShortHanWords(text string) bool {
	const maxWordLength = 6
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		return false
	}
	words := strings.Fields(text)
	return len(words) > 1 &&
		!slices.ContainsFunc(words, func(word string) bool { return utf8.RuneCountInString(word) > maxWordLength })
}

// WrapText breaks the text into lines no wider than the width: at newlines, where its script allows,
// and inside a word only if the word alone is too wide.
func (s Style) WrapText(text string, width float64) []string {
	lines, _ := s.wrapLines(text, width, true)
	return lines
}

// wrapWholeWords is WrapText, but gives a word that is too wide a line of its own.
func (s Style) wrapWholeWords(text string, width float64) (lines []string, isTooWide bool) {
	return s.wrapLines(text, width, false)
}

// truncateLines returns at most maxLineCount lines of at most width.
func (s Style) truncateLines(lines []string, maxLineCount int, width float64) []string {
	if len(lines) > maxLineCount {
		lines[maxLineCount-1] = strings.Join(lines[maxLineCount-1:], " ") + ellipsis
		lines = lines[:maxLineCount]
	}
	for i, line := range lines {
		lines[i] = s.TruncateText(line, width)
	}
	return lines
}

// MeasureWrapped returns the least width at which text wraps into lineCount lines without breaking a word.
func (s Style) MeasureWrapped(text string, lineCount int) float64 {
	return s.Size * measureSegments(segmentCache.getValue(textKey{s.Font, text}, splitSegments), lineCount)
}

func measureSegments(words segments, lineCount int) float64 {
	best := math.Inf(1)
	offset := 0.0
	for i, w := range words {
		firstLineWidth := offset + w.trimmedWidth
		switch {
		case i == len(words)-1:
			return min(best, firstLineWidth)
		case firstLineWidth >= best:
			return best
		case lineCount > 1:
			best = min(best, max(firstLineWidth, measureSegments(words[i+1:], lineCount-1)))
		}
		offset += w.width
	}
	return 0
}

func (s Style) wrapLines(text string, width float64, canBreakWords bool) (lines []string, isTooWide bool) {
	maxWidth := width / s.Size
	start, end, used := 0, 0, 0.0
	flush := func() {
		lines = append(lines, strings.TrimSpace(text[start:end]))
		start, used = end, 0
	}
	for _, w := range segmentCache.getValue(textKey{s.Font, text}, splitSegments) {
		if end > start && used+w.trimmedWidth > maxWidth {
			flush()
		}
		isTooWide = isTooWide || w.trimmedWidth > maxWidth
		if w.trimmedWidth <= maxWidth || !canBreakWords {
			end, used = end+len(w.text), used+w.width
		} else {
			from := 0
			for _, to := range listGraphemeEnds(w.text) {
				character := w.text[from:to]
				advance := s.getShapedText(character).width
				if end > start && used+advance > maxWidth && strings.TrimSpace(character) != "" {
					flush()
				}
				from, end, used = to, end+len(character), used+advance
			}
		}
		if w.endsLine {
			flush()
		}
	}
	if end > start {
		flush()
	}
	return lines, isTooWide
}

// FitWrapped finds the largest size, down to minSize, at which the text wraps into a rectangle of that width
// and height.
// It never breaks a word: whatever does not fit at minSize ends in an ellipsis.
func (s Style) FitWrapped(text string, width, height, minSize float64) (Style, []string) {
	return s.fitWrappedInto(nil, text, width, height, minSize)
}

// fitWrappedInto is FitWrapped, but appends text that needs no wrapping to buffer, so that it need not allocate.
func (s Style) fitWrappedInto(buffer []string, text string, width, height, minSize float64) (Style, []string) {
	s.Size = math.Floor(min(s.Size, height/1.15))
	if s.Size < 1 {
		return s, nil
	}
	if s.MeasureWidth(text) <= width && !strings.Contains(text, "\n") {
		return s, append(buffer, text)
	}
	minSize = max(1, min(math.Floor(minSize), s.Size))
	for {
		maxLineCount := max(1, int(height/s.Size/LineSpacing+0.1))
		lines, isTooWide := s.wrapWholeWords(text, width)
		if len(lines) <= maxLineCount && !isTooWide {
			return s, lines
		}
		if s.Size <= minSize {
			return s, s.truncateLines(lines, maxLineCount, width)
		}
		s.Size = max(minSize, math.Floor(s.Size*0.92))
	}
}

// DrawWrapped draws the text in the rectangle, on as many lines as it takes, centred down it.
// It shrinks as FitWrapped does.
func (s Style) DrawWrapped(dst *image.RGBA, text string, box Rect, minSize float64) {
	var buffer [1]string
	s, lines := s.fitWrappedInto(buffer[:0], text, box.W, box.H, minSize)
	y := box.GetCenter().Y + s.GetCapHeight()/2 - float64(len(lines)-1)*s.Size*LineSpacing/2
	for i, line := range lines {
		s.DrawText(dst, line, box.X+box.W*s.Align.getFraction(), y+float64(i)*s.Size*LineSpacing)
	}
}
