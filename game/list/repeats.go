package list

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"spinoff/game/message"
	"spinoff/game/picture"
)

// maxExampleCount is the number of rows or names that a message enumerates.
const maxExampleCount = 10

func (l List) buildNameIndex() *NameIndex {
	entries := l.Entries
	return NewNameIndex(len(entries), func(index int) string { return entries[index].Name })
}

// NewIDFinder returns a function that gives the ID of the only entry called name, or 0. It is for games that were
// stored without IDs, and builds its index on the first call.
func (l List) NewIDFinder() func(name string) EntryID {
	getNameIndex := sync.OnceValue(l.buildNameIndex)
	return func(name string) EntryID {
		index, ok := getNameIndex().FindRow(name)
		if !ok || getNameIndex().hasLaterRow(index) {
			return 0
		}
		return l.Entries[index].ID
	}
}

// DescribeRepeats returns a sentence that lists the names that occur more than once, or the empty text if none does.
func (l List) DescribeRepeats() message.Message {
	names := l.buildNameIndex()
	if names.CountRepeats() == 0 {
		return message.Message{}
	}
	repeatCounts := make([]int32, len(l.Entries))
	var firstIndexes []int
	for index := range l.Entries {
		firstIndex := names.GetFirstRow(index)
		repeatCounts[firstIndex]++
		if repeatCounts[firstIndex] == 2 {
			firstIndexes = append(firstIndexes, firstIndex)
		}
	}
	var examples []message.Message
	for _, index := range firstIndexes[:min(len(firstIndexes), maxExampleCount)] {
		examples = append(examples, message.New("list.repeat").
			With("Name", strconv.Quote(AbbreviateText(l.Entries[index].Name))).With("Count", int(repeatCounts[index])))
	}
	return message.New("list.repeats").With("Names", message.ShortList(examples, maxExampleCount, len(firstIndexes)))
}

// HasDistinctNamesakes reports whether some entries share a name, and no two of those share an identity key too.
func (l List) HasDistinctNamesakes() bool {
	if l.IdentityKeys == nil {
		return false
	}
	type person struct {
		firstIndex  int
		identityKey uint64
	}
	names := l.buildNameIndex()
	isSeen := map[person]bool{}
	for index, entry := range l.Entries {
		firstIndex := names.GetFirstRow(index)
		if !names.hasLaterRow(firstIndex) {
			continue
		}
		current := person{firstIndex: firstIndex, identityKey: getByID(l.IdentityKeys, entry.ID)}
		if isSeen[current] {
			return false
		}
		isSeen[current] = true
	}
	return len(isSeen) > 0
}

// mergeKey is equal for the entries with one name that MergeRepeats may combine.
type mergeKey struct {
	status                  EntryStatus
	identityKey             uint64
	attributeValues         string
	pictureHash             string
	hasStock, isStockWeight bool
}

// MergeRepeats returns l with each repeated name once, at its first index and with the sums of its weights and stocks.
// Entries stay separate if their statuses, identity keys, attributes, pictures or kinds of stock differ. So do drawn
// entries, because each holds a win that can be voided. A merged entry has the lowest of its IDs.
func (l List) MergeRepeats() List {
	names := l.buildNameIndex()
	if names.CountRepeats() == 0 {
		return l
	}
	l.Entries = slices.Clone(l.Entries)
	l.MergeTargets = resizeByID(l.MergeTargets, l.GetMaxID())
	l.UsedCounts = maps.Clone(l.UsedCounts)
	if l.Stocks != nil {
		l.Stocks = resizeByID(l.Stocks, l.GetMaxID())
	}
	isMerged := make([]bool, len(l.Entries))
	pictureChanges := Pictures{}
	for firstIndex := range l.Entries {
		if names.GetFirstRow(firstIndex) != firstIndex || !names.hasLaterRow(firstIndex) {
			continue
		}
		// An entry without a picture may merge with those that have firstPicture.
		var firstPicture *picture.Picture
		for index := range names.IterateRows(firstIndex) {
			firstPicture = cmp.Or(firstPicture, l.Pictures[l.Entries[index].ID])
		}
		targetIndexes := map[mergeKey]int{}
		for index := range names.IterateRows(firstIndex) {
			entry := l.Entries[index]
			stock := getByID(l.Stocks, entry.ID)
			key := mergeKey{
				hasStock:        stock.Total > 0,
				isStockWeight:   stock.IsWeight,
				status:          l.Statuses[index],
				identityKey:     l.GetIdentityKey(entry.ID),
				attributeValues: strings.Join(l.ListAttributeValues(entry.ID), "\x00"),
				pictureHash:     cmp.Or(l.Pictures[entry.ID], firstPicture).GetHash(),
			}
			targetIndex, ok := targetIndexes[key]
			target := &l.Entries[targetIndex]
			stock.Total += getByID(l.Stocks, target.ID).Total
			if !ok || l.IsDrawn(index) || target.Weight+entry.Weight > MaxWeight || stock.Total > MaxStock {
				targetIndexes[key] = index
				continue
			}
			removedID := max(target.ID, entry.ID)
			mergedPicture := cmp.Or(pictureChanges[target.ID], l.Pictures[target.ID], l.Pictures[entry.ID])
			target.ID = min(target.ID, entry.ID)
			if mergedPicture != nil {
				pictureChanges[target.ID] = mergedPicture
				pictureChanges[removedID] = nil
			}
			target.Weight += entry.Weight
			if key.hasStock {
				l.Stocks[target.ID-1] = stock
				l.setUsedCount(target.ID, int(l.UsedCounts[target.ID]+l.UsedCounts[removedID]))
				l.setUsedCount(removedID, 0)
			}
			l.MergeTargets[removedID-1] = target.ID
			l.MaxRemovedID = max(l.MaxRemovedID, removedID)
			isMerged[index] = true
		}
	}
	l.Pictures = l.Pictures.ApplyChanges(pictureChanges)
	return l.reorderEntries(filterIndexes(len(l.Entries), func(index int) bool { return !isMerged[index] }))
}
