package list

import (
	"maps"

	"spinoff/game/picture"
)

// Pictures holds a picture for some entries. It is never modified in place, and is nil rather than empty.
type Pictures map[EntryID]*picture.Picture

// ApplyChanges returns p with the pictures of changes. A nil picture in changes removes that of its entry.
func (p Pictures) ApplyChanges(changes Pictures) Pictures {
	if len(changes) == 0 {
		return p
	}
	changed := Pictures{}
	maps.Copy(changed, p)
	for id, replacement := range changes {
		if replacement == nil {
			delete(changed, id)
		} else {
			changed[id] = replacement
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return changed
}

// ChangePictures returns l after Pictures.ApplyChanges.
func (l List) ChangePictures(changes Pictures) List {
	l.Pictures = l.Pictures.ApplyChanges(changes)
	return l
}

// GetPicturesForSnapshot returns l.Pictures, also under the IDs that were merged into an entry with a picture.
func (l List) GetPicturesForSnapshot() Pictures {
	if l.Pictures == nil {
		return nil
	}
	merged := Pictures{}
	for index, target := range l.MergeTargets {
		if found := l.Pictures[l.ResolveMerges(target)]; found != nil {
			merged[EntryID(index+1)] = found
		}
	}
	return l.Pictures.ApplyChanges(merged)
}
