package paint

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// textKey is a line of text in a font. It is shaped once, in ems, and then serves every size.
type textKey struct {
	font Font
	text string
}

// shapedText is the glyphs of a textKey from left to right.
type shapedText struct {
	glyphs []positionedGlyph
	width  float64
	// above and below are how far the glyphs extend from the baseline.
	above, below float64
}

type positionedGlyph struct {
	glyph
	x, y float32
}

func (s shapedText) countBytes() int { return 32 * cap(s.glyphs) }

var shapingCache = cache[textKey, shapedText]{maxByteCount: 1 << 20}

// shaperState guards the shaper and every font.Face, which keeps caches of its own. Fonts are read
// from disk before it is locked, so that loading one never holds up another goroutine's frame.
var shaperState struct {
	sync.Mutex
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
}

const (
	shapingSize = 1024
	spaceWidth  = 0.26 // in ems
)

func shapeText(p textKey) shapedText {
	text, direction := resolveDirection(normalizeText(p.text))
	if len(text) == 0 {
		return shapedText{}
	}
	faces := chooseFaces(p.font, text)
	shaperState.Lock()
	defer shaperState.Unlock()
	runs := shaperState.segmenter.Split(
		shaping.Input{Text: text, RunEnd: len(text), Direction: direction, Size: fixed.I(shapingSize)},
		faces,
	)
	out := shapedText{glyphs: make([]positionedGlyph, 0, len(text))}
	for _, run := range reorderRuns(runs, direction) {
		scale := 1.0
		if run.Face == faces.primary {
			scale = p.font.getScale()
		}
		ems := func(v fixed.Int26_6) float64 { return scale * float64(v) / 64 / shapingSize }
		for _, g := range shaperState.shaper.Shape(run).Glyphs {
			// A space joins the run before it, and an emoji font's is far too wide or has no width.
			if run.Face != faces.primary && text[g.TextIndex()] == ' ' {
				out.width += spaceWidth
				continue
			}
			out.glyphs = append(
				out.glyphs,
				positionedGlyph{
					glyph{run.Face, g.GlyphID, float32(scale)},
					float32(out.width + ems(g.XOffset)),
					float32(-ems(g.YOffset)),
				},
			)
			out.width += ems(g.Advance)
			top := ems(g.YOffset + g.YBearing)
			out.above, out.below = max(out.above, top), max(out.below, -top-ems(g.Height))
		}
	}
	return out
}

// normalizeText puts the text on one line, and composes accents so that the embedded fonts have them.
func normalizeText(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, norm.NFC.String(text))
}

// resolveDirection decides which way a line runs. The app's sentences are English, so one that merely
// begins with an Arabic name still runs left to right.
func resolveDirection(text string) ([]rune, di.Direction) {
	var left, right bool
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		left, right = left || class == bidi.L, right || class == bidi.R || class == bidi.AL
	}
	switch {
	case right && left:
		return []rune("\u200e" + text), di.DirectionLTR
	case right:
		return []rune(text), di.DirectionRTL
	}
	return []rune(text), di.DirectionLTR
}

// faceMap is a shaping.Fontmap whose fonts are already loaded.
type faceMap struct {
	primary   *font.Face
	fallbacks map[rune]*font.Face
}

func (c faceMap) ResolveFace(r rune) *font.Face { return cmp.Or(c.fallbacks[r], c.primary) }

func chooseFaces(f Font, text []rune) faceMap {
	choice := faceMap{primary: embeddedFaces[f]()}
	var last *font.Face
	for i, r := range text {
		if isModifier(r) {
			continue
		}
		// A mark has to be shaped together with the letter that carries it.
		if last == nil || !unicode.IsMark(r) || !hasGlyph(last, r) {
			last = f.resolveFace(r, isPictographic(r) || r >= 0x80 && i+1 < len(text) && text[i+1] == emojiSelector)
		}
		if last != choice.primary {
			if choice.fallbacks == nil {
				choice.fallbacks = map[rune]*font.Face{}
			}
			choice.fallbacks[r] = last
		}
	}
	return choice
}

func hasGlyph(face *font.Face, r rune) bool {
	_, ok := face.Font.NominalGlyph(r)
	return ok
}

// reorderRuns puts runs in the order they are seen. The segmenter gives directions without
// levels, so a number that follows right-to-left words is taken into their run here.
func reorderRuns(runs []shaping.Input, line di.Direction) []shaping.Input {
	backwards := func(i int) bool { return runs[i].Direction == di.DirectionRTL }
	if line == di.DirectionRTL {
		slices.Reverse(runs)
		for i := 0; i < len(runs); i++ {
			from := i
			for i < len(runs) && !backwards(i) {
				i++
			}
			slices.Reverse(runs[from:i])
		}
		return runs
	}
	for i := 0; i < len(runs); i++ {
		from := i
		for ; i < len(runs); i++ {
			if backwards(i) {
				continue
			}
			end := findNumberEnd(runs[i])
			if i == from || end == runs[i].RunStart {
				break
			}
			if end < runs[i].RunEnd {
				runs = slices.Insert(slices.Clone(runs), i, runs[i])
				runs[i].RunEnd, runs[i+1].RunStart = end, end
			}
		}
		slices.Reverse(runs[from:i])
	}
	return runs
}

// findNumberEnd returns where the number that opens the run ends, or the run's start if it has none.
func findNumberEnd(run shaping.Input) int {
	end := run.RunStart
	for i := end; i < run.RunEnd; i++ {
		switch r := run.Text[i]; {
		case unicode.IsDigit(r):
			end = i + 1
		case i == run.RunStart || i > end || !strings.ContainsRune(".,:/", r):
			return end
		}
	}
	return end
}
