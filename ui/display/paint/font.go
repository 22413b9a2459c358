package paint

import (
	"bytes"
	"sync"

	"github.com/go-text/typesetting/font"

	"spinoff/assets"
)

// Font is one of the embedded fonts. What it lacks is drawn in a font of the system's.
type Font uint8

// Open Sans in four weights and condensed bold, Courier Prime bold, Linux Libertine semibold and Andika bold.
const (
	Regular Font = iota
	Semibold
	Bold
	ExtraBold
	Condensed
	Typewriter
	Serif
	Schoolbook
)

var embeddedFaces = [...]func() *font.Face{
	Regular:    newLazyFace(assets.SansRegular),
	Semibold:   newLazyFace(assets.SansSemibold),
	Bold:       newLazyFace(assets.SansBold),
	ExtraBold:  newLazyFace(assets.SansExtraBold),
	Condensed:  newLazyFace(assets.SansCondensed),
	Typewriter: newLazyFace(assets.Typewriter),
	Serif:      newLazyFace(assets.Serif),
	Schoolbook: newLazyFace(assets.Schoolbook),
}

// emojiFace draws, in one colour, an emoji that no system font can draw.
var emojiFace = newLazyFace(assets.Emoji)

func newLazyFace(data []byte) func() *font.Face {
	return sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			panic("an embedded font is damaged: " + err.Error())
		}
		return face
	})
}

// HasGlyph reports whether the embedded font itself has the character.
func (f Font) HasGlyph(r rune) bool {
	_, ok := embeddedFaces[f]().Font.NominalGlyph(r)
	return ok
}

// getCapHeight is the height of capitals and digits, in ems.
func (f Font) getCapHeight() float64 {
	if f == Typewriter {
		return 0.58
	}
	return 0.714
}

// getScale enlarges a font that is small for its size, so that it has the capHeight of the others.
func (f Font) getScale() float64 {
	if f == Serif {
		return 1.12
	}
	return 1
}

// resolveFace returns the face that draws the character. It may read a font from disk.
func (f Font) resolveFace(r rune, emoji bool) *font.Face {
	if !emoji && f.HasGlyph(r) {
		return embeddedFaces[f]()
	}
	if !emoji && f >= Typewriter && Semibold.HasGlyph(r) {
		return embeddedFaces[Semibold]()
	}
	if face := findFallbackFace(glyphRequest{r: r, bold: f != Regular, emoji: emoji}); face != nil {
		return face
	}
	if hasGlyph(emojiFace(), r) {
		return emojiFace()
	}
	return embeddedFaces[f]()
}

// PreloadFonts loads the system fonts that the names need in every font but Regular, so that no frame has
// to wait for them. Call it on a goroutine of its own: the first scan of a machine takes seconds.
func PreloadFonts(names ...string) {
	seen := map[rune]bool{}
	for _, name := range names {
		for _, r := range name {
			if r >= 0x80 && !seen[r] && !isModifier(r) {
				seen[r] = true
				Bold.resolveFace(r, isPictographic(r))
			}
		}
	}
}
