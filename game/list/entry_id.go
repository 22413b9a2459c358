package list

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// EntryID identifies an entry within its list. It is never 0 and never reused.
type EntryID uint32

// getByID returns the element of values, which is indexed by EntryID-1, for id. It is zero if id is out of range.
func getByID[T any](values []T, id EntryID) (value T) {
	if index := uint(id - 1); index < uint(len(values)) {
		return values[index]
	}
	return value
}

// resizeByID returns a copy of values with an element for each ID up to maxID.
func resizeByID[T any](values []T, maxID EntryID) []T {
	resized := make([]T, maxID)
	copy(resized, values)
	return resized
}

// GetMaxID returns the highest ID that the list has ever had. A new entry gets the next one.
func (l List) GetMaxID() EntryID {
	maxID := l.MaxRemovedID
	for _, entry := range l.Entries {
		maxID = max(maxID, entry.ID)
	}
	return maxID
}

// HasSequentialIDs reports whether the ID of each entry is its index plus 1.
func (l List) HasSequentialIDs() bool {
	for index, entry := range l.Entries {
		if entry.ID != EntryID(index+1) {
			return false
		}
	}
	return true
}

// ResolveMerges returns the ID of the entry into which id was merged, or id if it was not merged.
func (l List) ResolveMerges(id EntryID) EntryID {
	// MergeRepeats keeps the lowest ID of a group, so the loop terminates.
	for target := getByID(l.MergeTargets, id); target != 0 && target < id; target = getByID(l.MergeTargets, id) {
		id = target
	}
	return id
}

// FindEntryIndexes returns the current indexes of the entries with ids, in ascending order and without duplicates.
// An entry that was merged resolves to the merged entry, and one that was removed is omitted.
func (l List) FindEntryIndexes(ids ...EntryID) (indexes []int) {
	var maxID EntryID
	for _, id := range ids {
		maxID = max(maxID, id)
		if id != 0 && getByID(l.Entries, id).ID == id {
			indexes = append(indexes, int(id-1))
		}
	}
	if len(indexes) == len(ids) {
		// No requested entry has moved, so the list need not be scanned.
		slices.Sort(indexes)
		return slices.Compact(indexes)
	}
	isRequested := make([]bool, maxID)
	for _, id := range ids {
		if id != 0 {
			isRequested[l.ResolveMerges(id)-1] = true
		}
	}
	indexes = nil
	for index := range l.Entries {
		if getByID(isRequested, l.Entries[index].ID) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

// FindEntryIndex is FindEntryIndexes for one ID. It takes constant time if the IDs are sequential.
func (l List) FindEntryIndex(id EntryID) (index int, ok bool) {
	id = l.ResolveMerges(id)
	if id != 0 && getByID(l.Entries, id).ID == id {
		return int(id - 1), true
	}
	index = slices.IndexFunc(l.Entries, func(entry Entry) bool { return entry.ID == id })
	return index, index >= 0
}

// GetIdentityKey returns the identity key of the entry with id, or 0 if it has none.
func (l List) GetIdentityKey(id EntryID) uint64 { return getByID(l.IdentityKeys, l.ResolveMerges(id)) }

// caseFolderPool keeps HashIdentity from allocating for each of a million rows.
var caseFolderPool = sync.Pool{New: func() any { return new(caseFolder) }}

// HashIdentity returns the identity key of text, an ID or an e-mail address. It is 0 only if text is blank.
// It ignores letter case, surrounding space and a number's leading zeros, which spreadsheets drop.
// Keys are stored, so the function must never change.
func HashIdentity(text string) uint64 {
	text = NormalizeWhitespace(text)
	if text == "" {
		return 0
	}
	if !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' }) {
		text = strings.TrimLeft(text, "0")
	}
	folder := caseFolderPool.Get().(*caseFolder)
	digest := sha256.Sum256(folder.foldText(text))
	caseFolderPool.Put(folder)
	return max(binary.BigEndian.Uint64(digest[:]), 1)
}

// ValidateIDs returns an internal error unless each entry has a distinct, nonzero ID.
func (l List) ValidateIDs() error {
	isUsed := make([]bool, l.GetMaxID())
	for index, entry := range l.Entries {
		if entry.ID == 0 || isUsed[entry.ID-1] {
			return fmt.Errorf("entry %d has ID %d, expected a distinct nonzero ID", index, entry.ID)
		}
		isUsed[entry.ID-1] = true
	}
	return nil
}
