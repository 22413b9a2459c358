package list

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"spinoff/game/message"
	"spinoff/game/picture"
)

// maxUndoEntryCount limits the total number of entries in the lists on an undo stack.
const maxUndoEntryCount = 3 * MaxEntryCount

// Editor modifies its own copy of a list, with undo, so that no spin or saved game can change.
type Editor struct {
	list      List
	undoStack []undoRecord
}

// undoRecord is the state before an edit: previousList or, if that is nil, the entry at index.
// Records are applied last in, first out, so previousList may share memory with later versions.
type undoRecord struct {
	previousList    *List
	index           int
	entry           Entry
	status          EntryStatus
	attributeValues []string
	// stocks, usedCounts and pictures are those of the whole list, which an edit replaces instead of modifying.
	stocks     []Stock
	usedCounts map[EntryID]uint32
	pictures   Pictures
}

// NewEditor returns an Editor of a copy of l.
func NewEditor(l List) *Editor { return &Editor{list: l.cloneList()} }

// GetList returns the current list, which the next edit may modify in place.
func (e *Editor) GetList() List { return e.list }

// SetEntry sets the name, weight and color of the entry at index to those of entry, and its first attributes to
// attributeValues, as one edit. The entry keeps its ID and its status.
func (e *Editor) SetEntry(index int, entry Entry, attributeValues ...string) error {
	entry.Name = NormalizeWhitespace(entry.Name)
	if entry.Name == "" {
		return message.New("list.name_missing").ToError()
	}
	if err := errors.Join(ValidateName(entry.Name), ValidateWeight(entry.Weight)); err != nil {
		return err
	}
	e.recordEntry(index)
	entry.ID = e.list.Entries[index].ID
	e.list.Entries[index] = entry
	for attributeIndex, value := range attributeValues {
		e.writeValue(entry.ID, attributeIndex, NormalizeWhitespace(value))
	}
	return nil
}

// SetEntryWithStock is SetEntry, and also sets the entry's stock and, if it has one, its CountWins to winCount.
// If stock.IsWeight is true, entry.Weight is ignored.
func (e *Editor) SetEntryWithStock(index int, entry Entry, stock Stock, winCount int, attributeValues ...string) error {
	if stock.Total > MaxStock || stock.IsWeight && stock.Total == 0 {
		return fmt.Errorf("set entry %d: stock %+v is invalid", index, stock)
	}
	if err := e.SetEntry(index, entry, attributeValues...); err != nil {
		return err
	}
	if stock == (Stock{}) && e.list.GetStock(index) == stock {
		return nil
	}
	hasNewWinCount := stock.Total > 0 && winCount != e.list.CountWins(index)
	e.list.Stocks = resizeByID(e.list.Stocks, e.list.GetMaxID())
	e.list.UsedCounts = maps.Clone(e.list.UsedCounts)
	e.list.setStock(index, stock)
	if hasNewWinCount {
		e.list.SetWinCount(index, winCount)
	}
	return nil
}

// AmendPicture gives replacement, which may be nil, to the entry at index, as a part of the preceding edit.
func (e *Editor) AmendPicture(index int, replacement *picture.Picture) {
	if id := e.list.Entries[index].ID; e.list.Pictures[id] != replacement {
		e.list = e.list.ChangePictures(Pictures{id: replacement})
	}
}

// SetAttributeValue sets the attribute at attributeIndex of the entry at index to value.
func (e *Editor) SetAttributeValue(index, attributeIndex int, value string) {
	e.recordEntry(index)
	e.writeValue(e.list.Entries[index].ID, attributeIndex, NormalizeWhitespace(value))
}

// SetAbsent sets whether the entry at index is absent. It does not change whether the entry is drawn.
func (e *Editor) SetAbsent(index int, isAbsent bool) { e.setStatusBit(index, StatusAbsent, isAbsent) }

// SetDrawn sets whether the entry at index is drawn. It does not change whether the entry is absent.
func (e *Editor) SetDrawn(index int, isDrawn bool) { e.setStatusBit(index, StatusDrawn, isDrawn) }

func (e *Editor) setStatusBit(index int, bit EntryStatus, isSet bool) {
	if wasSet := e.list.Statuses[index]&bit != 0; wasSet != isSet {
		e.recordEntry(index)
		e.list.Statuses[index] ^= bit
	}
}

// writeValue relies on cloneList, AddAttribute and AppendEntries, which give every ID a value.
func (e *Editor) writeValue(id EntryID, attributeIndex int, value string) {
	e.list.Attributes[attributeIndex].Values[id-1] = value
}

// recordEntry pushes the state of the entry at index on the undo stack.
func (e *Editor) recordEntry(index int) {
	entry := e.list.Entries[index]
	e.undoStack = append(e.undoStack, undoRecord{
		index:           index,
		entry:           entry,
		status:          e.list.Statuses[index],
		attributeValues: e.list.ListAttributeValues(entry.ID),
		stocks:          e.list.Stocks,
		usedCounts:      e.list.UsedCounts,
		pictures:        e.list.Pictures,
	})
}

// ReplaceList replaces the list with l, which a method of GetList's result returned, as one edit.
func (e *Editor) ReplaceList(l List) {
	e.undoStack = append(e.undoStack, undoRecord{previousList: new(e.list)})
	e.list = l
	entryCount := 0
	for index, record := range slices.Backward(e.undoStack) {
		if record.previousList != nil {
			entryCount += len(record.previousList.Entries)
		}
		if entryCount > maxUndoEntryCount {
			e.undoStack = slices.Delete(e.undoStack, 0, index+1)
			return
		}
	}
}

// CanUndo reports whether there is an edit to undo.
func (e *Editor) CanUndo() bool { return len(e.undoStack) > 0 }

// UndoEdit reverts the last edit, if any.
func (e *Editor) UndoEdit() {
	if !e.CanUndo() {
		return
	}
	lastIndex := len(e.undoStack) - 1
	record := e.undoStack[lastIndex]
	e.undoStack = slices.Delete(e.undoStack, lastIndex, lastIndex+1)
	if record.previousList != nil {
		e.list = *record.previousList
		return
	}
	e.list.Entries[record.index] = record.entry
	e.list.Statuses[record.index] = record.status
	e.list.Stocks = record.stocks
	e.list.UsedCounts = record.usedCounts
	e.list.Pictures = record.pictures
	for attributeIndex, value := range record.attributeValues {
		e.writeValue(record.entry.ID, attributeIndex, value)
	}
}
