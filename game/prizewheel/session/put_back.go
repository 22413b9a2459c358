package session

import (
	"maps"
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
)

// maxPutBackCount is the depth of the undo stack, which all lists share.
const maxPutBackCount = 10

// putBackRecord holds the wins that PutBackWinners took off the list.
type putBackRecord struct {
	ListID store.ListID `json:"list"`
	// PackedIDs are the drawn entries without stock, and WinCounts holds the wins of those with stock.
	PackedIDs []byte               `json:"entry_ids"`
	WinCounts map[list.EntryID]int `json:"win_counts,omitempty"`
	// SpinID is the spin that could still be voided, if its win is among these, and SpinWinnerID its winner.
	SpinID       store.GameID `json:"spin,omitzero"`
	SpinWinnerID list.EntryID `json:"spin_winner,omitzero"`
}

func (s *Session) newPutBackRecord() putBackRecord {
	current := s.pool.List
	record := putBackRecord{ListID: current.ID, WinCounts: map[list.EntryID]int{}}
	var ids []list.EntryID
	for index, entry := range current.Entries {
		if s.pool.stock.HasStock && current.GetStock(index).Total > 0 {
			if current.CountLeft(index) < int(current.GetStock(index).Total) {
				record.WinCounts[entry.ID] = int(current.GetStock(index).Total) - current.CountLeft(index)
			}
		} else if current.IsDrawn(index) {
			ids = append(ids, entry.ID)
		}
	}
	slices.Sort(ids) // Consecutive IDs pack smaller.
	record.PackedIDs = list.PackIDs(ids)
	spin := s.lastSpin
	if spin.getWinnerStatus() == statusRemoved && findPutBackOfSpin(s.settings.GetValue().PutBacks, spin.ID) < 0 {
		if index, ok := spin.findWinner(current); ok {
			record.SpinID = spin.ID
			record.SpinWinnerID = current.Entries[index].ID
		}
	}
	return record
}

// findPutBackOfSpin returns the index of the record that holds the win of the spin spinID, or -1.
func findPutBackOfSpin(records []putBackRecord, spinID store.GameID) int {
	return slices.IndexFunc(records, func(record putBackRecord) bool { return record.SpinID == spinID })
}

// removeSpinWin removes the win of r.SpinID from r. It modifies nothing that a copy of r shares.
func (r *putBackRecord) removeSpinWin() error {
	ids, err := list.UnpackIDs(string(r.PackedIDs))
	if err != nil {
		return err
	}
	r.PackedIDs = list.PackIDs(slices.DeleteFunc(ids, func(id list.EntryID) bool { return id == r.SpinWinnerID }))
	if r.WinCounts[r.SpinWinnerID] > 0 {
		r.WinCounts = maps.Clone(r.WinCounts)
		r.WinCounts[r.SpinWinnerID]--
	}
	r.SpinID = 0
	return nil
}

// restoreWins returns current with the wins of r added.
func (r *putBackRecord) restoreWins(current list.List) (list.List, error) {
	ids, err := list.UnpackIDs(string(r.PackedIDs))
	if err != nil {
		return list.List{}, err
	}
	winCounts := map[list.EntryID]int{}
	for id, winCount := range r.WinCounts {
		winCounts[current.ResolveMerges(id)] += winCount
	}
	// AddWins returns a copy, which SetWinCount may modify.
	restored := current.AddWins(1, current.FindEntryIndexes(ids...)...)
	for _, index := range current.FindEntryIndexes(slices.Collect(maps.Keys(winCounts))...) {
		if !restored.IsDrawn(index) {
			winCount := restored.CountWins(index) + winCounts[current.Entries[index].ID]
			restored.SetWinCount(index, min(winCount, max(int(current.GetStock(index).Total), 1)))
		}
	}
	return restored, nil
}

// PutBackWinners returns every drawn entry to the wheel, unless it is absent, and restores all stock.
// UndoPutBack reverses it.
func (s *Session) PutBackWinners() error {
	if s.IsResultPending() {
		return message.New("prizewheel.result_pending").ToError()
	}
	records := s.settings.GetValue().PutBacks
	if s.pool.HasWins() {
		record := s.newPutBackRecord()
		records = slices.Concat(records[max(len(records)-maxPutBackCount+1, 0):], []putBackRecord{record})
	}
	return s.saveWins(s.pool.PutBackDrawn(), records)
}

// CanUndoPutBack reports whether UndoPutBack has a put-back of the current list to reverse.
func (s *Session) CanUndoPutBack() bool { return !s.IsResultPending() && s.findLastPutBack() >= 0 }

// UndoPutBack restores the wins that the list's last PutBackWinners took off it, in addition to any later ones.
// It follows the entries through any edits since then, and changes no other status.
func (s *Session) UndoPutBack() error {
	if s.IsResultPending() {
		return message.New("prizewheel.result_pending").ToError()
	}
	index := s.findLastPutBack()
	if index < 0 {
		return message.New("prizewheel.nothing_to_undo").ToError()
	}
	records := s.settings.GetValue().PutBacks
	restored, err := records[index].restoreWins(s.pool.List.List)
	if err != nil {
		return err
	}
	return s.saveWins(restored, slices.Concat(records[:index], records[index+1:]))
}

// findLastPutBack returns the index in settings.PutBacks of the last record for the current list, or -1.
func (s *Session) findLastPutBack() int {
	for i, record := range slices.Backward(s.settings.GetValue().PutBacks) {
		if record.ListID == s.pool.ID {
			return i
		}
	}
	return -1
}

// saveWins stores the state of updated and the undo stack records in one transaction, and shows the wheel.
func (s *Session) saveWins(updated list.List, records []putBackRecord) error {
	updatedList := s.pool.List
	updatedList.List = updated
	updatedSettings := s.settings.GetValue()
	updatedSettings.PutBacks = records
	err := s.settings.SaveValueWith(updatedSettings, func(tx *store.Tx) { tx.WriteStatuses(updatedList) })
	if err != nil {
		return err
	}
	s.setList(updatedList)
	s.showReady(message.Message{})
	return nil
}
