package session

import (
	"spinoff/game/list"
	"spinoff/game/picture"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// identifiedEntries are the entries of every face that a Session shows.
type identifiedEntries interface {
	wheel.Entries
	GetEntryID(slot wheel.Slot) list.EntryID
}

// picturedEntries implements wheel.PicturedEntries.
type picturedEntries struct {
	identifiedEntries
	pictures list.Pictures
}

// attachPictures returns entries with the pictures of p, or entries itself if p has none.
func (p entryPool) attachPictures(entries identifiedEntries) identifiedEntries {
	if p.Pictures == nil {
		return entries
	}
	return &picturedEntries{identifiedEntries: entries, pictures: p.Pictures}
}

// GetPicture implements wheel.PicturedEntries.
func (e *picturedEntries) GetPicture(slot wheel.Slot) *picture.Picture {
	return e.pictures[e.GetEntryID(slot)]
}

// GetStockLeft implements wheel.StockedEntries.
func (e *picturedEntries) GetStockLeft(slot wheel.Slot) (count int, ok bool) {
	if stocked, ok := e.identifiedEntries.(wheel.StockedEntries); ok {
		return stocked.GetStockLeft(slot)
	}
	return 0, false
}

// loadListForReplay returns the list of the spin if it has pictures, and otherwise only its HasShortNames.
func (l spinLog) loadListForReplay(database *store.Store) (store.List, error) {
	listID := l.GroupKey.GetListID()
	pictures, err := database.LoadEntryPictures(listID)
	if err != nil {
		return store.List{}, err
	}
	if len(pictures) == 0 {
		info, err := database.LoadListInfo(listID)
		return store.List{HasShortNames: info.HasShortNames}, err
	}
	return database.LoadList(listID)
}

// findPictures returns the pictures that current, the list of the spin, has for the entries of snapshot.
func (l spinLog) findPictures(current store.List, snapshot list.List) list.Pictures {
	if current.Pictures == nil || l.Setup.EntryID != 0 || current.SharesIDsWith(l.Game) {
		return current.GetPicturesForSnapshot()
	}
	// The list was edited under version 1, so only a name identifies an entry.
	findID := current.NewIDFinder()
	pictures := list.Pictures{}
	for _, entry := range snapshot.Entries {
		if found := current.Pictures[findID(entry.Name)]; found != nil {
			pictures[entry.ID] = found
		}
	}
	return snapshot.Pictures.ApplyChanges(pictures)
}

// FindEntryID returns the ID of the entry in slot of the wheel that is shown, which may be that of the last spin.
func (s *Session) FindEntryID(slot wheel.Slot) (id list.EntryID, ok bool) {
	face := s.GetScene().Content.(scene.PrizeWheel).Wheel.Face
	if face == nil || slot < 0 || int(slot) >= face.Len() {
		return 0, false
	}
	return face.Entries.(identifiedEntries).GetEntryID(slot), true
}
