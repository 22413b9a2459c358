package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"fmt"

	"spinoff/game/list"
)

// Hash is the SHA-256 of a blob, in hexadecimal. A blob is stored once, however many lists and games refer to it.
type Hash string

// blobTable is a table with the columns hash and data.
type blobTable string

const (
	entriesTable blobTable = "entries" // list.PackEntries
	detailsTable blobTable = "details" // list.PackIDsAndStock and list.PackAttributes
)

// blob is data and its hash. Both are empty if there is nothing to store.
type blob struct {
	data []byte
	hash Hash
}

func hashData(data []byte) Hash {
	digest := sha256.Sum256(data)
	return Hash(hex.EncodeToString(digest[:]))
}

func newBlob(data []byte) blob {
	if data == nil {
		return blob{}
	}
	return blob{data: data, hash: hashData(data)}
}

// packedList is the stored form of a list. Games refer to entries and ids, and only lists refer to attributes.
type packedList struct {
	entries, ids, attributes blob
	state                    []byte
}

func packList(l list.List) (packedList, error) {
	if len(l.Statuses) != len(l.Entries) {
		return packedList{}, fmt.Errorf("len(Statuses) = %d, expected len(Entries) = %d", len(l.Statuses), len(l.Entries))
	}
	packedIDs := l.PackIDsAndStock()
	// Sequential IDs are valid.
	if packedIDs != nil {
		if err := l.ValidateIDs(); err != nil {
			return packedList{}, err
		}
	}
	return packedList{
		entries:    newBlob(list.PackEntries(l.Entries)),
		ids:        newBlob(packedIDs),
		attributes: newBlob(l.PackAttributes()),
		state:      l.PackState(),
	}, nil
}

func (t *Tx) insertBlobs(packed packedList) {
	t.insertBlob(entriesTable, packed.entries)
	t.insertBlob(detailsTable, packed.ids)
	t.insertBlob(detailsTable, packed.attributes)
}

func (t *Tx) insertBlob(table blobTable, b blob) {
	if b.hash != "" {
		t.executeSQL("INSERT OR IGNORE INTO "+string(table)+" (hash, data) VALUES (?, ?)", b.hash, b.data)
	}
}

// loadBlob returns the data with hash, or "" if there is none.
func (s *Store) loadBlob(table blobTable, hash Hash) (data string, err error) {
	err = s.queryRows(func(row *sql.Rows) error { return row.Scan(&data) },
		"SELECT data FROM "+string(table)+" WHERE hash = ?", hash)
	return data, err
}

// LoadEntries returns the entries with entriesHash, with sequential IDs. It returns none if entriesHash is empty.
func (s *Store) LoadEntries(entriesHash Hash) ([]list.Entry, error) {
	if entriesHash == "" {
		return nil, nil
	}
	l, err := s.loadEntries(entriesHash, "")
	return l.Entries, err
}

// loadEntries returns a list that has only Entries and Stocks.
func (s *Store) loadEntries(entriesHash, idsHash Hash) (l list.List, err error) {
	data, err := s.loadBlob(entriesTable, entriesHash)
	if err != nil {
		return list.List{}, err
	}
	l.Entries, err = list.UnpackEntries(data)
	if err != nil || idsHash == "" {
		return l, err
	}
	data, err = s.loadBlob(detailsTable, idsHash)
	if err != nil {
		return list.List{}, err
	}
	l.Stocks, err = list.UnpackIDsAndStock(data, l.Entries)
	return l, err
}

// deleteUnusedBlobs deletes the blobs to which no list and no game refers.
func (t *Tx) deleteUnusedBlobs() {
	t.executeSQL(`DELETE FROM entries WHERE hash NOT IN (SELECT entries FROM lists)
		AND NOT EXISTS (SELECT 1 FROM games WHERE games.entries = entries.hash)`)
	t.executeSQL(`DELETE FROM details
		WHERE NOT EXISTS (SELECT 1 FROM lists WHERE details.hash IN (lists.details_hash, lists.attributes_hash))
		AND NOT EXISTS (SELECT 1 FROM games WHERE games.details_hash = details.hash)`)
	t.deleteUnusedPictures()
}
