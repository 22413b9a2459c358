package paint

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/go-text/typesetting/font"

	"spinoff/assets"
)

// newBlankEmojiFont returns a font that maps emoji to empty outlines, as the base glyphs of a COLRv1 font are.
func newBlankEmojiFont(characters string) *systemFont {
	data := bytes.Clone(assets.Emoji)
	record := data[max(0, bytes.Index(data, []byte("loca"))):]
	offset, length := binary.BigEndian.Uint32(record[8:]), binary.BigEndian.Uint32(record[12:])
	clear(data[offset : offset+length])
	blank := &systemFont{face: newLazyFace(data), emoji: true}
	for _, r := range characters {
		blank.Runes.Add(r)
	}
	return blank
}

// replaceSystemFonts makes fonts the only system fonts until the test ends.
func replaceSystemFonts(t *testing.T, fonts ...*systemFont) {
	setFonts := func(listFonts func() []*systemFont) {
		systemFonts = listFonts
		rankingCache.current, rankingCache.previous = nil, nil
	}
	original := systemFonts
	t.Cleanup(func() { setFonts(original) })
	setFonts(func() []*systemFont { return fonts })
}

func TestEmojiIsNeverBlank(t *testing.T) {
	texts := []string{"🎉", "🥳", "🫶", "⭐", "⏰", "❤️", "👩‍🚀", "👍🏽", "🇧🇷"}
	for name, fonts := range map[string][]*systemFont{
		"no system font": nil,
		"empty outlines": {newBlankEmojiFont("🎉🥳🫶⭐⏰❤👩🚀👍🏽🇧🇷")},
	} {
		t.Run(name, func(t *testing.T) {
			replaceSystemFonts(t, fonts...)
			for _, text := range texts {
				var drawnIDs []font.GID
				for _, shaped := range shapeText(textKey{Bold, text}).glyphs {
					if len(loadOutline(shaped.glyph).outline) > 0 {
						drawnIDs = append(drawnIDs, shaped.id)
					}
				}
				if len(drawnIDs) != 1 || drawnIDs[0] == 0 {
					t.Errorf("%s has the visible glyphs %v, expected one that is not .notdef", text, drawnIDs)
				}
			}
		})
	}
}
