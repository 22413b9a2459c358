package store

import (
	"database/sql"
	"fmt"
	"maps"
	"slices"

	"spinoff/game/list"
	"spinoff/game/picture"
)

// newStoredPicture returns the picture with hash, which reads the database when it is first drawn.
func (s *Store) newStoredPicture(hash Hash) *picture.Picture {
	return picture.New(string(hash), func(variant picture.Variant) (data []byte, err error) {
		column := "image"
		if variant == picture.VariantThumbnail {
			column = "thumbnail"
		}
		err = s.db.QueryRow("SELECT "+column+" FROM pictures WHERE hash = ?", hash).Scan(&data)
		return data, s.translateError(err)
	})
}

// insertPicture stores encoded unless it already is, and returns its hash.
func (t *Tx) insertPicture(encoded picture.Encoded) Hash {
	hash := Hash(encoded.ComputeHash())
	t.executeSQL("INSERT OR IGNORE INTO pictures (hash, thumbnail, image) VALUES (?, ?, ?)",
		hash, encoded[picture.VariantThumbnail], encoded[picture.VariantFull])
	return hash
}

func (t *Tx) deleteUnusedPictures() {
	t.executeSQL(`DELETE FROM pictures WHERE hash NOT IN (SELECT picture FROM entry_pictures)
		AND hash NOT IN (SELECT picture FROM prize_pictures) AND hash NOT IN (SELECT picture FROM stage_pictures)`)
}

// loadPictures runs query, whose columns are a key and a picture's hash.
func (s *Store) loadPictures[K comparable](query string, args ...any) (map[K]*picture.Picture, error) {
	pictures := map[K]*picture.Picture{}
	err := s.queryRows(func(row *sql.Rows) error {
		var key K
		var hash Hash
		err := row.Scan(&key, &hash)
		pictures[key] = s.newStoredPicture(hash)
		return err
	}, query, args...)
	return pictures, err
}

// LoadEntryPictures returns the pictures of the entries of listID. It reads no image.
func (s *Store) LoadEntryPictures(listID ListID) (map[list.EntryID]*picture.Picture, error) {
	return s.loadPictures[list.EntryID]("SELECT entry, picture FROM entry_pictures WHERE list = ?", listID)
}

// LoadPrizePictures returns the pictures of raffle prizes, by the list.FoldName of the prize. It reads no image.
func (s *Store) LoadPrizePictures() (map[string]*picture.Picture, error) {
	return s.loadPictures[string]("SELECT name, picture FROM prize_pictures")
}

// WriteEntryPicture gives encoded to the entry entryID of listID.
func (t *Tx) WriteEntryPicture(listID ListID, entryID list.EntryID, encoded picture.Encoded) {
	t.executeSQL("INSERT INTO entry_pictures (list, entry, picture) VALUES (?1, ?2, ?3)"+
		" ON CONFLICT DO UPDATE SET picture = ?3", listID, entryID, t.insertPicture(encoded))
}

// WritePrizePicture gives encoded to every raffle prize called prizeName.
func (t *Tx) WritePrizePicture(prizeName string, encoded picture.Encoded) {
	t.executeSQL("INSERT INTO prize_pictures (name, picture) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET picture = ?2",
		list.FoldName(prizeName), t.insertPicture(encoded))
}

// loadListPictures is LoadEntryPictures for list.List. It reuses the elements of cached, and so their decoded images.
func (s *Store) loadListPictures(listID ListID, cached list.Pictures) (list.Pictures, error) {
	pictures, err := s.LoadEntryPictures(listID)
	if err != nil || len(pictures) == 0 {
		return nil, err
	}
	for id, loaded := range pictures {
		if cached[id].GetHash() == loaded.GetHash() {
			pictures[id] = cached[id]
		}
	}
	return pictures, nil
}

// loadEncoded returns the data of source. An error fails the transaction.
func (t *Tx) loadEncoded(source *picture.Picture) (encoded picture.Encoded) {
	if t.err == nil {
		encoded, t.err = source.LoadEncoded()
	}
	return encoded
}

// changeEntryPictures stores changes, as list.Pictures.ApplyChanges reads them. It loads one picture at a time.
func (t *Tx) changeEntryPictures(listID ListID, changes list.Pictures) {
	t.requireUnlocked(listID)
	for id, replacement := range changes {
		if replacement == nil {
			t.executeSQL("DELETE FROM entry_pictures WHERE list = ? AND entry = ?", listID, id)
		} else {
			t.WriteEntryPicture(listID, id, t.loadEncoded(replacement))
		}
	}
}

// findPictureChanges returns the changes that turn stored into updated.
func findPictureChanges(stored, updated list.Pictures) list.Pictures {
	changes := list.Pictures{}
	for _, pictures := range []list.Pictures{stored, updated} {
		for id := range pictures {
			if stored[id].GetHash() != updated[id].GetHash() {
				changes[id] = updated[id]
			}
		}
	}
	return changes
}

// SaveEntryPictures applies changes to the pictures of listID, and leaves the rest of the list as it is stored.
func (s *Store) SaveEntryPictures(listID ListID, changes list.Pictures) error {
	return s.deleteRows(func(tx *Tx) { tx.changeEntryPictures(listID, changes) })
}

// SavePrizePictures gives each picture of changes to the prizes whose name is its key. A nil picture removes theirs.
func (s *Store) SavePrizePictures(changes map[string]*picture.Picture) error {
	return s.deleteRows(func(tx *Tx) {
		for prizeName, replacement := range changes {
			if replacement == nil {
				tx.executeSQL("DELETE FROM prize_pictures WHERE name = ?", list.FoldName(prizeName))
			} else {
				tx.WritePrizePicture(prizeName, tx.loadEncoded(replacement))
			}
		}
	})
}

// packPictureHashes returns the ID and the hash of each of pictures, in order of ID.
func packPictureHashes(pictures list.Pictures) (packed []byte) {
	for _, id := range slices.Sorted(maps.Keys(pictures)) {
		packed = fmt.Appendf(packed, "%d:%s,", id, pictures[id].GetHash())
	}
	return packed
}
