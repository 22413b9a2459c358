package session

import (
	"spinoff/game/classroom"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

const classKey store.RecordKey = "turns"

// classRecord is a list's state of fair turns, and the start of its tally.
type classRecord struct {
	// HasFairTurns is true if the list's spins are fair turns. The Rotation is kept while it is false.
	HasFairTurns bool               `json:"enabled,omitzero"`
	Rotation     classroom.Rotation `json:"rotation,omitzero"`
	// LastUncountedID is the newest spin that the tally and the Rotation leave out, or 0.
	LastUncountedID store.GameID `json:"counted_after,omitzero"`
}

// turnSetup is the part of a spin that makes it a fair turn.
type turnSetup struct {
	RoundIndex   int `json:"round_index"`
	WaitingCount int `json:"waiting"`
	// PreviousID is the pupil who was called before, or 0.
	PreviousID list.EntryID `json:"previous,omitzero"`
}

// newTurnPool returns the pool of turn.
func newTurnPool(source store.List, turn classroom.Turn) entryPool {
	pool := entryPool{List: source, wheelList: source.ReplaceNames(source.ListPupilNames()), turn: &turn}
	pool.wheelList.UsedCounts = nil
	pool.wheelList.Statuses = make([]list.EntryStatus, len(source.Entries))
	for index := range pool.wheelList.Statuses {
		pool.wheelList.Statuses[index] = list.StatusAbsent
	}
	for _, index := range turn.CandidateIndexes {
		pool.wheelList.Statuses[index] = list.StatusActive
	}
	pool.selection = pool.wheelList.SelectPresent()
	if !pool.isEmpty() {
		pool.face = wheel.NewSteady(pool.attachPictures(uniformEntries{pool.selection}))
	}
	return pool
}

// uniformEntries gives every entry the same weight.
type uniformEntries struct{ list.Selection }

// Weight implements wheel.Entries.
func (uniformEntries) Weight(wheel.Slot) float64 { return 1 }

// newNextPool returns the pool of the next spin of source.
func newNextPool(source store.List, round roundState, class classRecord) entryPool {
	if class.HasFairTurns {
		return newTurnPool(source, class.Rotation.PlanTurn(source.List))
	}
	return newEntryPool(source, round)
}

// matchesAttendance reports whether the candidates and the waiting count of the fair turn s hold for current, whose
// rotation includes that turn.
func (s spinSetup) matchesAttendance(current store.List, rotation classroom.Rotation) bool {
	snapshot, err := current.UnpackState(s.PackedState)
	if err != nil {
		return false
	}
	for index := range snapshot.Entries {
		if snapshot.IsPresent(index) && !classroom.CanBeCalled(current.List, index) {
			return false
		}
	}
	next := rotation.PlanTurn(current.List)
	if next.RoundIndex != s.Turn.RoundIndex {
		next.WaitingCount = 0
	}
	return next.WaitingCount == s.Turn.WaitingCount-1
}

func describeRound(roundIndex, waitingCount int) message.Message {
	if waitingCount == 0 {
		return message.New("prizewheel.round_complete").With("Round", roundIndex+1)
	}
	return message.New("prizewheel.round_progress").With("Round", roundIndex+1).With("Count", waitingCount)
}

// HasFairTurns reports whether the list's spins are fair turns.
func (s *Session) HasFairTurns() bool { return s.class.HasFairTurns }

// SetFairTurns sets whether the list's spins are fair turns, which excludes Last one standing.
func (s *Session) SetFairTurns(isEnabled bool) error {
	if err := classroom.ValidateSize(s.pool.EntryCount); isEnabled && err != nil {
		return err
	}
	class, round := s.class, s.getRound()
	class.HasFairTurns = isEnabled
	round.IsEnabled = round.IsEnabled && !isEnabled
	return s.saveMode(round, class)
}

// RestartTally makes the tally and the rounds of fair turns begin after the last spin. The history keeps every spin.
func (s *Session) RestartTally() error {
	return s.saveMode(s.getRound(), classRecord{HasFairTurns: s.class.HasFairTurns, LastUncountedID: s.lastSpin.ID})
}

// isLastTurn reports whether spin is the call that class.Rotation made last.
func (class classRecord) isLastTurn(spin spinLog) bool {
	return spin.Setup.Turn != nil && spin.ID > class.LastUncountedID && spin.getWinnerStatus() != statusVoided &&
		spin.Setup.Turn.RoundIndex == class.Rotation.RoundIndex && spin.Setup.EntryID == class.Rotation.LastID
}

// DescribeProgress returns the state of the round of fair turns, or the size of the wheel, without a pending result.
func (s *Session) DescribeProgress() message.Message {
	if turn := s.lastSpin.Setup.Turn; turn != nil && s.IsResultPending() {
		return describeRound(turn.RoundIndex, turn.WaitingCount)
	}
	if turn := s.pool.turn; turn != nil && turn.RoundIndex > s.class.Rotation.RoundIndex {
		return describeRound(s.class.Rotation.RoundIndex, 0)
	}
	return s.pool.describeSize()
}

// SetShortNames sets whether the audience sees each name as a first name and an initial.
func (s *Session) SetShortNames(isEnabled bool) error {
	if err := classroom.ValidateSize(s.pool.EntryCount); isEnabled && err != nil {
		return err
	}
	if err := s.env.Store.SaveShortNames(s.pool.ID, isEnabled); err != nil {
		return err
	}
	s.SelectList(s.pool.List)
	return nil
}
