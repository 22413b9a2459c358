package wheel

import "spinoff/game/picture"

// PicturedEntries are Entries of which some have a picture.
type PicturedEntries interface {
	Entries
	// GetPicture returns nil if the entry in slot has none. It must be fast, and return the same pointer each time.
	GetPicture(slot Slot) *picture.Picture
}

// GetPicture is that of PicturedEntries. It returns nil for any other Entries.
func (w *Wheel) GetPicture(slot Slot) *picture.Picture {
	if pictured, ok := w.Entries.(PicturedEntries); ok {
		return pictured.GetPicture(slot)
	}
	return nil
}
