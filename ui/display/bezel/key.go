package bezel

import (
	"image"
	"slices"
	"strings"

	"spinoff/game/scene"
	"spinoff/ui/display"
)

// Key is one key of a device. Its legends are in the syntax of DrawLegend.
type Key struct {
	Legend, ShiftedLegend, Letter string
	// IDs are the keyboard's keys that correspond to it or, if there are none, only its legend.
	IDs []display.KeyID
}

// ParseKeys reads one key from each "legend ¦ shifted legend ¦ letter ¦ IDs", of which only the legend is required.
// The IDs are separated by spaces, and default to the legend.
func ParseKeys(definitions ...string) []Key {
	keys := make([]Key, len(definitions))
	for i, definition := range definitions {
		var fields [4]string
		copy(fields[:], strings.Split(definition, "¦"))
		keys[i] = Key{Legend: fields[0], ShiftedLegend: fields[1], Letter: fields[2]}
		for id := range strings.FieldsSeq(fields[3]) {
			keys[i].IDs = append(keys[i].IDs, display.KeyID(id))
		}
		if keys[i].IDs == nil {
			keys[i].IDs = []display.KeyID{display.KeyID(fields[0])}
		}
	}
	return keys
}

// InputMapper returns the input of the key id in s, or scene.InputNone.
type InputMapper func(s scene.Scene, id display.KeyID) scene.Input

// MapKey is the InputMapper for what the keys of all devices have in common.
func MapKey(s scene.Scene, id display.KeyID) scene.Input {
	if s.AnyKeyContinues {
		return scene.InputContinue
	}
	switch id {
	case display.KeyEnter:
		return scene.InputEnter
	case display.KeyEscape:
		return scene.InputCancel
	case display.KeyUp:
		return scene.InputUp
	case display.KeyDown:
		return scene.InputDown
	case display.KeySpace:
		if s.AcceptsText {
			return scene.TypeRune(' ')
		}
		return scene.InputContinue
	case display.KeyBackspace:
		// Outside a text prompt, InputDelete would remove a winner.
		if s.AcceptsText {
			return scene.InputDelete
		}
	default:
	}
	if character, isCharacter := id.GetCharacter(); isCharacter {
		return s.MapRune(character)
	}
	return scene.InputNone
}

// AppendHitRegions appends a region for each key in view. If s offers InputContinue, it then appends one for
// clickableArea, which may be empty.
func (c *Case) AppendHitRegions(
	regions []display.HitRegion, s scene.Scene, mapKey InputMapper, clickableArea image.Rectangle,
) []display.HitRegion {
	for _, key := range c.keys {
		id := key.IDs[0]
		regions = append(regions, display.HitRegion{Bounds: key.bounds.Pixels(), Input: mapKey(s, id), KeyID: id})
	}
	if !clickableArea.Empty() && s.HasInput(scene.InputContinue) {
		regions = append(regions, display.HitRegion{Bounds: clickableArea, Input: scene.InputContinue})
	}
	return regions
}

func (c *Case) findKey(id display.KeyID) (key placedKey, isFound bool) {
	index := slices.IndexFunc(c.keys, func(key placedKey) bool { return slices.Contains(key.IDs, id) })
	if index < 0 {
		return placedKey{}, false
	}
	return c.keys[index], true
}
