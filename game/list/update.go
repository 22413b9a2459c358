package list

import (
	"maps"
	"slices"
	"strconv"

	"spinoff/game/message"
)

// Update is the result of applying a changed file to a list.
type Update struct {
	// List has the file's entries in the file's order. Those that the list already had keep their IDs and statuses.
	List List
	// MatchedCount is the number of entries that are in both the list and the file.
	MatchedCount int
	JoinedNames  []string
	LeftNames    []string
	Renames      []Rename
	// ChangedNames are the entries, other than renamed ones, whose weight, stock, color, picture, status or
	// attributes change.
	ChangedNames []string
	// AddedAttributes are the names of new columns. SkippedAttributes are those that exceed MaxAttributeCount.
	AddedAttributes, SkippedAttributes []string
	IsReordered                        bool
}

// Rename is a change of an entry's name.
type Rename struct{ OldName, NewName string }

// PlanUpdate returns the update of current from imported, and modifies neither. An entry takes its name, weight and
// attributes from imported, and its color and picture if imported has them. It keeps its status bits and gains those
// in imported. Attributes that only current has are kept. The entries with sourceAbsentIDs, which the previous file
// switched off, are absent only if imported says so. See updateStock for stock. It takes O(n log n) time.
func PlanUpdate(current, imported List, sourceAbsentIDs ...EntryID) Update {
	currentIndexes := matchEntries(current, imported)
	var update Update
	isMatched := make([]bool, len(current.Entries))
	previousIndex := noMatch
	for _, currentIndex := range currentIndexes {
		if currentIndex != noMatch {
			isMatched[currentIndex] = true
			update.MatchedCount++
			update.IsReordered = update.IsReordered || currentIndex < previousIndex
			previousIndex = currentIndex
		}
	}
	builder := newUpdateBuilder(&update, current, imported)
	builder.keptStatuses = current.ClearStatus(StatusAbsent, current.FindEntryIndexes(sourceAbsentIDs...)...).Statuses
	for importedIndex, currentIndex := range currentIndexes {
		if currentIndex == noMatch {
			builder.addJoiner(importedIndex)
		} else {
			builder.addMatch(importedIndex, int(currentIndex))
		}
	}
	for index, entry := range current.Entries {
		if !isMatched[index] {
			update.LeftNames = append(update.LeftNames, entry.Name)
			update.List.setUsedCount(entry.ID, 0)
			update.List.MaxRemovedID = max(update.List.MaxRemovedID, entry.ID)
			if current.Pictures[entry.ID] != nil {
				builder.pictureChanges[entry.ID] = nil
			}
		}
	}
	update.List.Pictures = current.Pictures.ApplyChanges(builder.pictureChanges)
	return update
}

// updateBuilder fills an Update, one imported entry at a time.
type updateBuilder struct {
	*Update
	current, imported List
	// attributeTargets holds the index in List.Attributes of each imported attribute. A skipped one is out of range.
	attributeTargets []int
	// keptStatuses holds the bits that each entry of current keeps.
	keptStatuses []EntryStatus
	lastID       EntryID
	// isStockImported is true if imported has any stock.
	isStockImported bool
	pictureChanges  Pictures
}

// newUpdateBuilder allocates update.List. update.MatchedCount must be set.
func newUpdateBuilder(update *Update, current, imported List) *updateBuilder {
	lastID := current.GetMaxID()
	maxID := lastID + EntryID(len(imported.Entries)-update.MatchedCount)
	attributes, targets := current.mergeAttributes(imported, maxID)
	names := List{Attributes: attributes}.ListAttributeNames()
	keptCount := min(len(attributes), MaxAttributeCount)
	update.AddedAttributes = slices.Concat(names[len(current.Attributes):keptCount])
	update.SkippedAttributes = slices.Concat(names[keptCount:])
	update.List = current
	update.List.Entries = slices.Clone(imported.Entries)
	update.List.Statuses = slices.Clone(imported.Statuses)
	update.List.Attributes = attributes[:keptCount]
	if imported.IdentityKeys != nil {
		update.List.IdentityKeys = resizeByID(current.IdentityKeys, maxID)
	}
	isStockImported := imported.HasStock()
	if isStockImported || current.Stocks != nil {
		update.List.Stocks = resizeByID(current.Stocks, maxID)
		update.List.UsedCounts = maps.Clone(current.UsedCounts)
	}
	return &updateBuilder{
		Update: update, current: current, imported: imported, attributeTargets: targets, lastID: lastID,
		isStockImported: isStockImported, pictureChanges: Pictures{},
	}
}

func (b *updateBuilder) addJoiner(importedIndex int) {
	b.lastID++
	b.assignID(importedIndex, b.lastID)
	b.updateStock(importedIndex)
	b.JoinedNames = append(b.JoinedNames, b.imported.Entries[importedIndex].Name)
}

func (b *updateBuilder) addMatch(importedIndex, currentIndex int) {
	previous := b.current.Entries[currentIndex]
	previousStatus := b.current.Statuses[currentIndex]
	hasChangedValues := b.assignID(importedIndex, previous.ID)
	entry := &b.List.Entries[importedIndex]
	if entry.Color.A == 0 {
		entry.Color = previous.Color
	}
	b.List.Statuses[importedIndex] |= b.keptStatuses[currentIndex]
	hasChangedValues = b.updateStock(importedIndex) || hasChangedValues
	switch {
	case entry.Name != previous.Name:
		b.Renames = append(b.Renames, Rename{OldName: previous.Name, NewName: entry.Name})
	case hasChangedValues || *entry != previous || b.List.Statuses[importedIndex] != previousStatus:
		b.ChangedNames = append(b.ChangedNames, entry.Name)
	}
}

// updateStock gives the entry at importedIndex the imported stock, and the higher of its two win counts. If nothing
// imported has a stock, the entry keeps its own, unless that was its weight. It reports whether anything changed.
func (b *updateBuilder) updateStock(importedIndex int) (hasChanged bool) {
	if b.List.Stocks == nil {
		return false
	}
	l := &b.List
	id := l.Entries[importedIndex].ID
	previous := l.Stocks[id-1]
	previousUsedCount := l.UsedCounts[id]
	stock := b.imported.GetStock(importedIndex)
	if !b.isStockImported && !previous.IsWeight {
		stock = previous
	}
	l.setStock(importedIndex, stock)
	if winCount := b.imported.CountWins(importedIndex); stock.Total > 0 && winCount > 0 {
		l.SetWinCount(importedIndex, max(winCount, l.CountWins(importedIndex)))
		l.Statuses[importedIndex] |= b.imported.Statuses[importedIndex]
	}
	return stock != previous || l.UsedCounts[id] != previousUsedCount
}

// assignID gives the entry at importedIndex the ID id, and copies its identity key, picture and attributes.
// It reports whether that changed its picture, or a value of an attribute that the list already had.
func (b *updateBuilder) assignID(importedIndex int, id EntryID) (hasChangedValues bool) {
	importedID := b.imported.Entries[importedIndex].ID
	b.List.Entries[importedIndex].ID = id
	if key := getByID(b.imported.IdentityKeys, importedID); key != 0 {
		b.List.IdentityKeys[id-1] = key
	}
	if added := b.imported.Pictures[importedID]; added != nil && added.GetHash() != b.current.Pictures[id].GetHash() {
		b.pictureChanges[id] = added
		hasChangedValues = true
	}
	for attributeIndex, target := range b.attributeTargets {
		if target >= len(b.List.Attributes) {
			continue
		}
		values := b.List.Attributes[target].Values
		value := b.imported.Attributes[attributeIndex].GetValue(importedID)
		hasChangedValues = hasChangedValues || target < len(b.current.Attributes) && values[id-1] != value
		values[id-1] = value
	}
	return hasChangedValues
}

// HasChanges reports whether the update changes anything that the user can see. New identity keys do not count.
func (u Update) HasChanges() bool {
	changeCount := len(u.JoinedNames) + len(u.LeftNames) + len(u.Renames) + len(u.ChangedNames)
	return changeCount+len(u.AddedAttributes)+len(u.SkippedAttributes) > 0 || u.IsReordered
}

// DescribeChanges returns a summary such as "1 joins, 1 leaves, 1 renamed", or the empty text without changes.
func (u Update) DescribeChanges() message.Message {
	var parts []message.Message
	addPart := func(count int, part message.Message) {
		if count > 0 {
			parts = append(parts, part)
		}
	}
	addPart(len(u.JoinedNames), message.New("entries.update_joined").With("Count", len(u.JoinedNames)))
	addPart(len(u.LeftNames), message.New("entries.update_left").With("Count", len(u.LeftNames)))
	addPart(len(u.Renames), message.New("entries.update_renamed").With("Count", len(u.Renames)))
	addPart(len(u.ChangedNames), message.New("entries.update_changed").With("Count", len(u.ChangedNames)))
	addPart(len(u.AddedAttributes), message.New("entries.update_columns_added").With("Count", len(u.AddedAttributes)))
	for _, name := range u.SkippedAttributes {
		parts = append(parts, message.New("entries.update_column_skipped").With("Name", strconv.Quote(name)))
	}
	if len(parts) == 0 && u.IsReordered {
		return message.New("entries.update_reordered")
	}
	return message.Join(", ", parts...)
}
