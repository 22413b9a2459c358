package list

import "slices"

// EntryStatus is a set of independent bits. Its values are stored.
type EntryStatus uint8

// The statuses. An entry can be both absent and drawn.
const (
	StatusActive EntryStatus = 0 // neither bit is set
	StatusAbsent EntryStatus = 1 // takes part in nothing
	StatusDrawn  EntryStatus = 2 // has won: excluded from wheels and raffles, but not from teams and games
)

// CanWin reports whether the entry at index is on a wheel or in a raffle.
func (l List) CanWin(index int) bool {
	return l.Statuses[index] == StatusActive && l.Entries[index].Weight > 0
}

// IsPresent reports whether the entry at index takes part in teams and games.
func (l List) IsPresent(index int) bool { return l.Statuses[index]&StatusAbsent == 0 }

// IsDrawn reports whether the entry at index has won and has not been put back.
func (l List) IsDrawn(index int) bool { return l.Statuses[index]&StatusDrawn != 0 }

// CountStatus returns the number of entries that have the bit status, whatever their other bit.
func (l List) CountStatus(status EntryStatus) (entryCount int) {
	for _, entryStatus := range l.Statuses {
		if entryStatus&status != 0 {
			entryCount++
		}
	}
	return entryCount
}

// AddStatus returns l with the bit status set on the entries at indexes.
func (l List) AddStatus(status EntryStatus, indexes ...int) List {
	l.Statuses = slices.Clone(l.Statuses)
	for _, index := range indexes {
		l.Statuses[index] |= status
	}
	return l
}

// ClearStatus returns l with the bit status cleared on the entries at indexes.
func (l List) ClearStatus(status EntryStatus, indexes ...int) List {
	l.Statuses = slices.Clone(l.Statuses)
	for _, index := range indexes {
		l.Statuses[index] &^= status
	}
	return l
}

// PutBackDrawn returns l with no entry drawn and all stock restored. Absent entries stay absent.
func (l List) PutBackDrawn() List {
	l.UsedCounts = nil
	l.Statuses = slices.Clone(l.Statuses)
	for index := range l.Statuses {
		l.Statuses[index] &^= StatusDrawn
	}
	return l
}
