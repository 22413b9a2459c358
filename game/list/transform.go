package list

import (
	"bytes"
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// AppendEntries returns l followed by the entries of other, which get new IDs. Attributes are merged by name.
func (l List) AppendEntries(other List) (List, error) {
	if len(l.Entries)+len(other.Entries) > MaxEntryCount {
		return List{}, ErrTooManyEntries
	}
	firstID := l.GetMaxID() + 1
	maxID := firstID + EntryID(len(other.Entries)) - 1
	attributes, targets := l.mergeAttributes(other, maxID)
	if len(attributes) > MaxAttributeCount {
		return List{}, ErrTooManyAttributes
	}
	result := l
	result.Entries = slices.Concat(l.Entries, other.Entries)
	result.Statuses = slices.Concat(l.Statuses, other.Statuses)
	result.Attributes = attributes
	if other.IdentityKeys != nil {
		result.IdentityKeys = resizeByID(l.IdentityKeys, maxID)
	}
	for index, entry := range other.Entries {
		id := firstID + EntryID(index)
		result.Entries[len(l.Entries)+index].ID = id
		for attributeIndex, target := range targets {
			attributes[target].Values[id-1] = other.Attributes[attributeIndex].GetValue(entry.ID)
		}
		if other.IdentityKeys != nil {
			result.IdentityKeys[id-1] = getByID(other.IdentityKeys, entry.ID)
		}
	}
	addedPictures := Pictures{}
	for index, entry := range other.Entries {
		if added := other.Pictures[entry.ID]; added != nil {
			addedPictures[firstID+EntryID(index)] = added
		}
	}
	result.Pictures = l.Pictures.ApplyChanges(addedPictures)
	if other.HasStock() {
		result.Stocks = resizeByID(l.Stocks, maxID)
		result.UsedCounts = maps.Clone(l.UsedCounts)
		for index, entry := range other.Entries {
			id := firstID + EntryID(index)
			result.Stocks[id-1] = getByID(other.Stocks, entry.ID)
			result.setUsedCount(id, int(other.UsedCounts[entry.ID]))
		}
	}
	return result, nil
}

// RemoveEntry returns l without the entry at index.
func (l List) RemoveEntry(index int) List {
	l.MaxRemovedID = max(l.MaxRemovedID, l.Entries[index].ID)
	l.UsedCounts = maps.Clone(l.UsedCounts)
	l.setUsedCount(l.Entries[index].ID, 0)
	l.Pictures = l.Pictures.ApplyChanges(Pictures{l.Entries[index].ID: nil})
	l.Entries = slices.Concat(l.Entries[:index], l.Entries[index+1:])
	l.Statuses = slices.Concat(l.Statuses[:index], l.Statuses[index+1:])
	return l
}

// SortEntries returns l in collation order of name, with 2 before 10. The sort is stable.
func (l List) SortEntries() List {
	collator := collate.New(language.Und, collate.Numeric, collate.IgnoreCase)
	sortKeys := make([][]byte, len(l.Entries))
	var buffer collate.Buffer
	for index, entry := range l.Entries {
		buffer.Reset()
		sortKeys[index] = slices.Clone(collator.KeyFromString(&buffer, entry.Name))
	}
	order := listIndexes(len(l.Entries))
	slices.SortFunc(order, func(a, b int32) int {
		if comparison := bytes.Compare(sortKeys[a], sortKeys[b]); comparison != 0 {
			return comparison
		}
		return cmp.Compare(a, b)
	})
	return l.reorderEntries(order)
}

// ShuffleEntries returns l in an order drawn from random.
func (l List) ShuffleEntries(random *rand.Rand) List {
	order := listIndexes(len(l.Entries))
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return l.reorderEntries(order)
}

// reorderEntries returns l with only the entries at the indexes in order.
func (l List) reorderEntries(order []int32) List {
	result := l
	result.Entries = make([]Entry, len(order))
	result.Statuses = make([]EntryStatus, len(order))
	for newIndex, oldIndex := range order {
		result.Entries[newIndex] = l.Entries[oldIndex]
		result.Statuses[newIndex] = l.Statuses[oldIndex]
	}
	return result
}
