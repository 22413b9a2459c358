package paint

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// glyphRequest is a character that the embedded fonts lack.
type glyphRequest struct {
	r           rune
	bold, emoji bool
}

// systemFont is a font on disk, read when first drawn with. Its face is nil if it cannot be read.
type systemFont struct {
	fontscan.Footprint
	face  func() *font.Face
	emoji bool
}

// systemFonts lists the machine's fonts. The index is kept on disk, so only the first run scans them.
var systemFonts = sync.OnceValue(func() []*systemFont {
	logger := log.New(io.Discard, "", 0)
	found, err := fontscan.SystemFonts(logger, getIndexDirectory())
	if err != nil {
		return nil // missing characters are then drawn as boxes
	}
	fonts := make([]*systemFont, len(found))
	for i, f := range found {
		fonts[i] = &systemFont{
			Footprint: f,
			face:      sync.OnceValue(func() *font.Face { return readFace(f.Location) }),
			emoji:     strings.Contains(f.Family, "emoji"),
		}
	}
	return fonts
})

// getIndexDirectory returns a writable directory, since fontscan finds no fonts if it cannot save its index.
func getIndexDirectory() string {
	if base, err := os.UserCacheDir(); err == nil {
		dir := filepath.Join(base, "spinoff")
		if os.MkdirAll(dir, 0o700) == nil {
			if probe, err := os.MkdirTemp(dir, ""); err == nil && os.Remove(probe) == nil {
				return dir
			}
		}
	}
	return filepath.Join(os.TempDir(), "spinoff-fonts-"+strconv.Itoa(os.Getuid()))
}

func readFace(at fontscan.Location) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	return font.NewFace(parsed)
}

// runeBlock is a run of 128 characters, for which the system's fonts are ranked once.
type runeBlock struct {
	first       rune
	bold, emoji bool
}

const runeBlockSize = 128

type rankedFonts []*systemFont

func (r rankedFonts) countBytes() int { return 8 * cap(r) }

var rankingCache = cache[runeBlock, rankedFonts]{maxByteCount: 1 << 19}

// findFallbackFace returns the best system font that can draw the character, or nil.
func findFallbackFace(n glyphRequest) *font.Face {
	for _, f := range rankingCache.getValue(runeBlock{n.r &^ (runeBlockSize - 1), n.bold, n.emoji}, rankFonts) {
		// emojiFace is better than a text font, which has only some emoji and none of their sequences.
		if n.emoji && !f.emoji && hasGlyph(emojiFace(), n.r) {
			break
		}
		if f.Runes.Contains(n.r) && f.face() != nil && !f.isBlankGlyph(n.r) {
			return f.face()
		}
	}
	return nil
}

// isBlankGlyph reports whether f has r only as COLR layers or as SVG, neither of which loadOutline can draw.
func (f *systemFont) isBlankGlyph(r rune) bool {
	face := f.face()
	if !f.emoji && face.COLR == nil {
		return false
	}
	shaperState.Lock()
	defer shaperState.Unlock()
	id, _ := face.NominalGlyph(r)
	bitmap, hasBitmap := face.GlyphDataBitmap(id)
	outline, _ := face.GlyphDataOutline(id)
	return (!hasBitmap || bitmap.Format != font.PNG) && len(outline.Segments) == 0
}

func rankFonts(p runeBlock) rankedFonts {
	var fonts rankedFonts
	scores := map[*systemFont]float64{}
	for _, f := range systemFonts() {
		covered := 0
		for r := p.first; r < p.first+runeBlockSize; r++ {
			if f.Runes.Contains(r) {
				covered++
			}
		}
		if covered > 0 {
			fonts = append(fonts, f)
			scores[f] = f.scoreFont(p) + 2*float64(covered)/runeBlockSize
		}
	}
	slices.SortStableFunc(fonts, func(a, b *systemFont) int { return cmp.Compare(scores[b], scores[a]) })
	return fonts
}

// The plain sans-serif families of Linux, Windows and macOS, as fontscan writes their names.
var sansSerifFamilies = []string{
	"notosans",
	"segoeui",
	"microsoftyahei",
	"malgun",
	"nirmala",
	"pingfang",
	"hiraginosans",
	"geeza",
}

// scoreFont rates the font's similarity to Open Sans.
func (f *systemFont) scoreFont(p runeBlock) float64 {
	weight := font.WeightNormal
	if p.bold {
		weight = font.WeightBold
	}
	score := -math.Abs(float64(f.Aspect.Weight-weight))/300 - 2*math.Abs(float64(f.Aspect.Stretch-font.StretchNormal))
	add := func(points float64, when bool) {
		if when {
			score += points
		}
	}
	add(20, f.emoji == p.emoji)
	add(4, slices.ContainsFunc(sansSerifFamilies, func(name string) bool { return strings.HasPrefix(f.Family, name) }))
	add(2, strings.Contains(f.Family, "sans"))
	add(-3, strings.Contains(f.Family, "mono"))
	add(-5, f.Aspect.Style == font.StyleItalic)
	// The regional variants of one CJK font cover the same characters; always taking one loads only one.
	add(0.1, strings.HasSuffix(f.Family, "cjksc"))
	// Such fonts claim every character and draw a placeholder for each.
	add(-40, strings.Contains(f.Family, "lastresort"))
	return score
}

const emojiSelector = '\ufe0f'

// isPictographic reports whether the character is best taken from an emoji font.
func isPictographic(r rune) bool {
	return r >= 0x1f000 && r <= 0x1faff || r >= 0x2600 && r <= 0x27bf || r == 0x2b50
}

// isModifier reports whether the character only modifies its neighbours, and so needs no font of its own.
func isModifier(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }
