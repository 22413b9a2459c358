package list

import (
	"maps"
	"slices"
)

// ListDistinctValues returns the values that entries have for the attribute at attributeIndex, sorted.
// Of values that differ only in letter case, it returns the first.
func (l List) ListDistinctValues(attributeIndex int) []string {
	var folder accentFolder
	isSeen := map[string]bool{}
	valuesByKey := map[string]string{}
	for _, entry := range l.Entries {
		value := l.Attributes[attributeIndex].GetValue(entry.ID)
		if isSeen[value] {
			continue
		}
		isSeen[value] = true
		// The first part orders the keys, and the second keeps values with different accents apart.
		key := string(folder.foldText(value)) + "\x00" + FoldName(value)
		if _, ok := valuesByKey[key]; !ok {
			valuesByKey[key] = value
		}
	}
	var values []string
	for _, key := range slices.Sorted(maps.Keys(valuesByKey)) {
		values = append(values, valuesByKey[key])
	}
	return values
}
