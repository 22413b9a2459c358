package session

import (
	"bytes"
	"fmt"
	"time"

	"spinoff/game/classroom"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// spinSetup is one spin. Its wheel consists of the game's entries with PackedState, in which those who are out
// are absent. EntryIndex, WinnerName and EntryID are those of the landing.
type spinSetup struct {
	Title          string     `json:"title"`
	PackedState    []byte     `json:"marks"`
	CandidateCount int        `json:"among"`
	Slot           wheel.Slot `json:"slot"`
	EntryIndex     int        `json:"index"`
	WinnerName     string     `json:"name"`
	// EntryID is 0 in a spin that database version 1 stored.
	EntryID       list.EntryID `json:"entry_id,omitzero"`
	AudienceTitle string       `json:"audience_title,omitzero"`
	// IsElimination is true for a spin of Last one standing. Only the last spin of a round has a Survivor.
	IsElimination bool           `json:"elimination,omitzero"`
	Survivor      *survivorSetup `json:"survivor,omitzero"`
	// Stock is the winner's, before the spin.
	Stock StockReport `json:"stock,omitzero"`
	// Turn is nil unless the spin is a fair turn. Only its candidates are then present in PackedState.
	Turn          *turnSetup `json:"turn,omitzero"`
	HasShortNames bool       `json:"short_names,omitzero"`
}

type survivorSetup struct {
	EntryIndex int          `json:"index"`
	Name       string       `json:"name"`
	EntryID    list.EntryID `json:"entry_id"`
}

// isEntryOut reports whether the spin put out the entry on which it landed. The only entry of a wheel survives.
func (s spinSetup) isEntryOut() bool { return s.IsElimination && s.CandidateCount > 1 }

func (s spinSetup) hasWinner() bool { return !s.IsElimination || s.Survivor != nil }

// getWinnerIndex returns the winner's index in the spin's snapshot. hasWinner must be true.
func (s spinSetup) getWinnerIndex() int {
	if s.Survivor != nil {
		return s.Survivor.EntryIndex
	}
	return s.EntryIndex
}

// winnerStatus is the event of a spin. The last one applies.
type winnerStatus string

const (
	statusKept    winnerStatus = "kept"
	statusRemoved winnerStatus = "removed"
	statusVoided  winnerStatus = "voided"
)

type spinLog struct {
	store.Log[spinSetup, winnerStatus]
}

// newSpinLog returns the spin of pool that lands on slot. previousID is the pupil of the last fair turn.
func newSpinLog(pool entryPool, slot wheel.Slot, startTime time.Time, previousID list.EntryID) spinLog {
	spin := spinLog{
		Kind: Kind, GroupKey: pool.ID.GetGroupKey(), StartTime: startTime,
		EntriesHash: pool.EntriesHash, IDsHash: pool.IDsHash,
		Setup: spinSetup{
			Title:          pool.Name,
			PackedState:    pool.wheelList.PackState(),
			CandidateCount: pool.face.Len(),
			Slot:           slot,
			EntryIndex:     pool.selection.GetEntryIndex(slot),
			WinnerName:     pool.Entries[pool.selection.GetEntryIndex(slot)].Name,
			EntryID:        pool.selection.GetEntryID(slot),
			AudienceTitle:  pool.AudienceTitle,
			IsElimination:  pool.isElimination,
			HasShortNames:  pool.HasShortNames,
		},
	}
	if turn := pool.turn; turn != nil {
		spin.Setup.Turn = &turnSetup{RoundIndex: turn.RoundIndex, WaitingCount: turn.WaitingCount, PreviousID: previousID}
		return spin
	}
	if pool.isElimination && pool.face.Len() <= 2 {
		index := pool.selection.GetEntryIndex(pool.face.Step(slot, 1))
		survivor := pool.Entries[index]
		spin.Setup.Survivor = &survivorSetup{EntryIndex: index, Name: survivor.Name, EntryID: survivor.ID}
	}
	if index := spin.Setup.getWinnerIndex(); spin.Setup.hasWinner() && pool.GetStock(index).Total > 0 {
		spin.Setup.Stock = StockReport{Total: int(pool.GetStock(index).Total), Left: pool.CountLeft(index)}
	}
	return spin
}

func (s spinSetup) buildResult(status winnerStatus) Result {
	result := Result{
		WinnerName:     s.WinnerName,
		EntryID:        s.EntryID,
		ListName:       s.Title,
		CandidateCount: s.CandidateCount,
		IsRemoved:      status == statusRemoved,
		IsVoided:       status == statusVoided,
		IsOut:          s.isEntryOut(),
		Stock:          s.Stock,
	}
	if result.IsRemoved && s.Stock.Total > 0 {
		result.Stock.Left--
	}
	if s.Turn != nil {
		result.RoundNumber = s.Turn.RoundIndex + 1
	}
	if s.Survivor != nil {
		result.SurvivorName = s.Survivor.Name
		result.SurvivorID = s.Survivor.EntryID
	}
	return result
}

func (s spinSetup) buildOutcome(status winnerStatus) store.Outcome {
	return store.NewOutcome(true, s.buildSummary(status), s.buildResult(status))
}

func (s spinSetup) buildSummary(status winnerStatus) message.Message {
	switch {
	case status == statusVoided && s.isEntryOut():
		return message.New("prizewheel.summary_out_voided").With("Title", s.Title).With("Name", s.WinnerName)
	case status == statusVoided:
		return message.New("prizewheel.summary_voided").With("Title", s.Title).With("Name", s.WinnerName)
	case s.Turn != nil:
		return message.New("prizewheel.summary_turn").With("Title", s.Title).With("Name", s.WinnerName)
	case s.Survivor != nil:
		return message.New("prizewheel.summary_survivor").With("Title", s.Title).With("Name", s.Survivor.Name)
	case s.IsElimination:
		return message.New("prizewheel.summary_out").With("Title", s.Title).With("Name", s.WinnerName).
			With("Count", s.CandidateCount-1)
	case s.Stock.Total > 0:
		return message.New("prizewheel.summary_stock").With("Title", s.Title).With("Name", s.WinnerName).
			With("Count", s.buildResult(status).Stock.Left)
	}
	return message.New("prizewheel.summary").With("Title", s.Title).With("Name", s.WinnerName)
}

// findWinner returns the winner's index in current, which may have been edited since the spin.
func (l spinLog) findWinner(current store.List) (index int, ok bool) {
	switch {
	case l.Setup.Survivor != nil:
		return current.FindEntryIndex(l.Setup.Survivor.EntryID)
	case l.Setup.IsElimination:
		return 0, false
	case l.Setup.EntryID != 0:
		return current.FindEntryIndex(l.Setup.EntryID)
	case current.SharesIDsWith(l.Game):
		return current.FindEntryIndex(list.EntryID(l.Setup.EntryIndex + 1))
	}
	// The list was edited under version 1, so only the name and the expected status identify the winner.
	isWinner := func(index int) bool {
		return current.Entries[index].Name == l.Setup.WinnerName &&
			current.IsDrawn(index) == (l.getWinnerStatus() == statusRemoved)
	}
	if l.Setup.EntryIndex < len(current.Entries) && isWinner(l.Setup.EntryIndex) {
		return l.Setup.EntryIndex, true
	}
	for index := range current.Entries {
		if isWinner(index) {
			return index, true
		}
	}
	return 0, false
}

func (l spinLog) getWinnerStatus() winnerStatus {
	if len(l.Events) == 0 {
		return statusKept
	}
	return l.Events[len(l.Events)-1]
}

func (l spinLog) getResult() Result { return l.Setup.buildResult(l.getWinnerStatus()) }

// loadPool rebuilds the wheel of the spin, with the pictures of cachedList. It reuses its entries if they are the same.
func (l spinLog) loadPool(database *store.Store, cachedList store.List) (entryPool, error) {
	snapshot, err := database.LoadSnapshot(cachedList, l.Game, l.Setup.PackedState)
	if err != nil {
		return entryPool{}, err
	}
	snapshot.Pictures = l.findPictures(cachedList, snapshot)
	source := store.List{Name: l.Setup.Title, AudienceTitle: l.Setup.AudienceTitle, List: snapshot}
	// A spin from before the list had short names must not disclose the full ones.
	source = source.SetShortNames(l.Setup.HasShortNames || cachedList.HasShortNames)
	pool := l.Setup.buildPool(source)
	if slotCount := pool.selection.Len(); int(l.Setup.Slot) >= slotCount {
		return entryPool{}, fmt.Errorf("load spin %d: slot %d out of range [0, %d)", l.ID, l.Setup.Slot, slotCount)
	}
	if index := l.Setup.getWinnerIndex(); index < 0 || index >= len(pool.Entries) {
		return entryPool{}, fmt.Errorf("load spin %d: index %d out of range [0, %d)", l.ID, index, len(pool.Entries))
	}
	return pool, nil
}

// buildPool returns the pool of the spin, whose list with its PackedState is snapshot.
func (s spinSetup) buildPool(snapshot store.List) entryPool {
	if s.Turn == nil {
		return newEntryPool(snapshot, roundState{IsEnabled: s.IsElimination})
	}
	turn := classroom.Turn{RoundIndex: s.Turn.RoundIndex, WaitingCount: s.Turn.WaitingCount}
	for index := range snapshot.Entries {
		if snapshot.IsPresent(index) {
			turn.CandidateIndexes = append(turn.CandidateIndexes, index)
		}
	}
	return newTurnPool(snapshot, turn)
}

func isSameDay(a, b time.Time) bool {
	return a.In(b.Location()).Format(time.DateOnly) == b.Format(time.DateOnly)
}

// isResultCurrent reports whether the spin is not voided, and current, round and class are as it left them.
// A fair turn is current only on its own day.
func (l spinLog) isResultCurrent(current store.List, round roundState, class classRecord, now time.Time) bool {
	setup := l.Setup
	if class.HasFairTurns || setup.Turn != nil {
		return class.HasFairTurns && class.isLastTurn(l) && isSameDay(l.StartTime, now) &&
			l.EntriesHash == current.EntriesHash && l.IDsHash == current.IDsHash &&
			setup.matchesAttendance(current, class.Rotation)
	}
	if l.EntriesHash != current.EntriesHash || l.IDsHash != current.IDsHash || l.getWinnerStatus() == statusVoided ||
		setup.IsElimination != round.IsEnabled || setup.getWinnerIndex() >= len(current.Entries) {
		return false
	}
	expected, err := current.UnpackState(setup.PackedState)
	if err != nil {
		return false
	}
	if l.getWinnerStatus() == statusRemoved {
		expected = expected.AddWins(1, setup.getWinnerIndex())
	}
	actual := current.List
	if setup.IsElimination {
		if !round.containsSpin(l) || round.IsFinished != (setup.Survivor != nil) {
			return false
		}
		actual = round.excludeOutEntries(actual)
	}
	if setup.isEntryOut() {
		expected = expected.AddStatus(list.StatusAbsent, setup.EntryIndex)
	}
	return bytes.Equal(actual.PackState(), expected.PackState())
}
