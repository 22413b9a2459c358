package list

import (
	"image/color"

	"spinoff/game/wheel"
)

// Selection is a subsequence of a list's entries. It implements wheel.Entries.
type Selection struct {
	entries []Entry
	indexes []int32
}

// SelectCandidates returns the entries for which CanWin is true.
func (l List) SelectCandidates() Selection {
	return l.selectEntries(func(index int) bool {
		return l.Statuses[index] == StatusActive && l.Entries[index].Weight > 0
	})
}

// SelectPresent returns the entries for which IsPresent is true.
func (l List) SelectPresent() Selection {
	return l.selectEntries(func(index int) bool { return l.Statuses[index]&StatusAbsent == 0 })
}

func (l List) selectEntries(isSelected func(index int) bool) Selection {
	return Selection{entries: l.Entries, indexes: filterIndexes(len(l.Entries), isSelected)}
}

// filterIndexes returns the indexes in [0, count) for which isSelected is true.
func filterIndexes(count int, isSelected func(index int) bool) []int32 {
	indexes := make([]int32, 0, count)
	for index := range count {
		if isSelected(index) {
			indexes = append(indexes, int32(index))
		}
	}
	return indexes
}

func listIndexes(count int) []int32 { return filterIndexes(count, func(int) bool { return true }) }

// GetEntryIndex returns the index in the list of the entry in slot.
func (s Selection) GetEntryIndex(slot wheel.Slot) int { return int(s.indexes[slot]) }

// GetEntryID returns the ID of the entry in slot.
func (s Selection) GetEntryID(slot wheel.Slot) EntryID { return s.entries[s.indexes[slot]].ID }

// Len implements wheel.Entries.
func (s Selection) Len() int { return len(s.indexes) }

// Label implements wheel.Entries.
func (s Selection) Label(slot wheel.Slot) string { return s.entries[s.indexes[slot]].Name }

// Weight implements wheel.Entries.
func (s Selection) Weight(slot wheel.Slot) float64 { return s.entries[s.indexes[slot]].Weight }

// Colour implements wheel.Entries.
func (s Selection) Colour(slot wheel.Slot) color.RGBA { return s.entries[s.indexes[slot]].Color }
