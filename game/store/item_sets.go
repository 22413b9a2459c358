package store

import (
	"fmt"

	"spinoff/game/list"
)

// itemSetKey is the record that holds an item set, and marks its list as one. That list has no entries: its
// EntryCount counts the items, and its pictures are stored under their IDs.
const itemSetKey RecordKey = "item set"

// LoadItemSetInfos returns the saved item sets in order of name.
func (s *Store) LoadItemSetInfos() ([]ListInfo, error) { return s.loadListInfos(true) }

// LoadItemSet returns the record of the item set id, or the zero value if there is none.
func LoadItemSet[T any](s *Store, id ListID) (T, error) { return LoadListRecord[T](s, id, itemSetKey) }

// SaveItemSet saves record and pictures in one transaction under the ID, Name and EntryCount of info. The ID 0 makes
// a new set. A name that another set has gets a number. DeleteList deletes a set.
func SaveItemSet[T any](s *Store, info ListInfo, record T, pictures list.Pictures) (ListID, error) {
	infos, err := s.LoadItemSetInfos()
	if err != nil {
		return 0, err
	}
	var others []ListInfo
	for _, other := range infos {
		if other.ID != info.ID {
			others = append(others, other)
		}
	}
	if info.ID != 0 && len(others) == len(infos) {
		return 0, fmt.Errorf("save item set: list %d is not an item set", info.ID)
	}
	storedPictures, err := s.LoadEntryPictures(info.ID)
	if err != nil {
		return 0, err
	}
	noEntries := blob{data: []byte{}, hash: hashData(nil)}
	info.Name, info.EntriesHash = findUnusedName(info.Name, others), noEntries.hash
	err = s.deleteRows(func(tx *Tx) {
		tx.insertBlob(entriesTable, noEntries)
		info.ID = tx.upsertList(info, nil)
		tx.WriteListRecord(info.ID, itemSetKey, record)
		tx.changeEntryPictures(info.ID, findPictureChanges(storedPictures, pictures))
	})
	return info.ID, err
}
