// Package list is the model of a list of entries, and edits, searches, updates, packs and exports it.
package list

import (
	"image/color"
	"slices"

	"spinoff/game/message"
)

// The limits of a list.
const (
	MaxEntryCount     = 1_000_000
	MaxNameLength     = 200
	MaxAttributeCount = 32
	// MaxWeight limits MaxEntryCount entries to 10^15 tickets.
	MaxWeight = 1_000_000_000
	// MinWeight is the smallest nonzero weight, which can still be drawn beside MaxWeight.
	MinWeight = 0.000_001
)

// ErrTooManyEntries reports that a list would exceed MaxEntryCount.
var ErrTooManyEntries = message.New("list.too_many_entries").With("Maximum", MaxEntryCount).ToError()

// Entry is a person or a prize. The order of its fields keeps it at 32 bytes.
type Entry struct {
	Name   string
	Weight float64
	ID     EntryID
	// Color is transparent unless the user chose one.
	Color color.RGBA
}

// List is a sequence of entries. Only an Editor modifies its slices in place, so any other copy is a snapshot.
type List struct {
	Entries []Entry
	// Statuses is parallel to Entries.
	Statuses []EntryStatus
	// Stocks is indexed by EntryID-1. An entry that is out of range has no stock. It is never modified in place.
	Stocks []Stock
	// UsedCounts holds the nonzero win counts of the entries with stock. The win that exhausts a stock is not counted
	// here but by StatusDrawn, so that setting or clearing that bit alone leaves a valid list.
	UsedCounts map[EntryID]uint32
	// Attributes are the kept columns.
	Attributes []Attribute
	// IdentityKeys holds the HashIdentity of each entry, indexed by EntryID-1. It is nil unless the source had
	// a column of distinct IDs or e-mail addresses. A key that is 0 or out of range means none.
	IdentityKeys []uint64
	// MergeTargets holds the ID into which MergeRepeats merged each entry, indexed by EntryID-1, or 0.
	MergeTargets []EntryID
	// Pictures has no element for a removed or merged entry.
	Pictures Pictures
	// MaxRemovedID is the highest ID of a removed entry. It matters only if no remaining entry has a higher one.
	MaxRemovedID EntryID
}

// NewList returns a list of names with the weight 1 and IDs counted from 1.
func NewList(names ...string) List {
	l := List{Entries: make([]Entry, len(names)), Statuses: make([]EntryStatus, len(names))}
	for index, name := range names {
		l.Entries[index] = Entry{ID: EntryID(index + 1), Name: name, Weight: 1}
	}
	return l
}

// cloneList returns a copy of l that shares none of the slices that an Editor modifies.
func (l List) cloneList() List {
	l.Entries = slices.Clone(l.Entries)
	l.Statuses = slices.Clone(l.Statuses)
	l.Attributes = slices.Clone(l.Attributes)
	maxID := l.GetMaxID()
	for index := range l.Attributes {
		l.Attributes[index].Values = resizeByID(l.Attributes[index].Values, maxID)
	}
	return l
}

// ListPresentNames returns the names of the entries that are not absent.
func (l List) ListPresentNames() (names []string) {
	for index, entry := range l.Entries {
		if l.IsPresent(index) {
			names = append(names, entry.Name)
		}
	}
	return names
}

// SumWeights returns the total GetWheelWeight of the entries that can win.
func (l List) SumWeights() (totalWeight float64) {
	for index, entry := range l.Entries {
		switch {
		case l.Statuses[index] != StatusActive:
		case getByID(l.Stocks, entry.ID).IsWeight:
			totalWeight += float64(l.CountLeft(index))
		default:
			totalWeight += entry.Weight
		}
	}
	return totalWeight
}
