package display

// KeyID identifies a drawn key. That of a key with a twin on the keyboard is Fyne's name for the twin.
type KeyID string

// The IDs of the twins that are not a single character.
const (
	KeyEnter     KeyID = "Return"
	KeyEscape    KeyID = "Escape"
	KeyBackspace KeyID = "BackSpace"
	KeySpace     KeyID = "Space"
	KeyUp        KeyID = "Up"
	KeyDown      KeyID = "Down"
	KeyLeft      KeyID = "Left"
	KeyRight     KeyID = "Right"
)

// GetCharacter returns the character that the key types, if id is one ASCII character.
func (id KeyID) GetCharacter() (character rune, isCharacter bool) {
	if len(id) != 1 {
		return 0, false
	}
	return rune(id[0]), true
}
