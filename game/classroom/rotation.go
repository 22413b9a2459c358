// Package classroom holds the rules of fair turns, and counts how often each pupil is called.
package classroom

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
)

// MaxPupilCount is the size of the largest list that has attendance, fair turns and a tally.
const MaxPupilCount = 2000

// ValidateSize returns an error if entryCount exceeds MaxPupilCount.
func ValidateSize(entryCount int) error {
	if entryCount > MaxPupilCount {
		return message.New("classroom.too_large").With("Maximum", MaxPupilCount).With("Size", entryCount).ToError()
	}
	return nil
}

// Rotation is the state of fair turns. It remembers only the current round, so a missed turn is never owed.
type Rotation struct {
	// RoundIndex is the number of completed rounds.
	RoundIndex int            `json:"round_index,omitzero"`
	CalledIDs  []list.EntryID `json:"called,omitempty"`
	// LastID is the pupil called last, in this round or the one before, or 0.
	LastID list.EntryID `json:"last,omitzero"`
}

// Turn is the plan of the next call.
type Turn struct {
	RoundIndex int
	// CandidateIndexes are the entries among which the call is uniformly random, in ascending order.
	CandidateIndexes []int
	// WaitingCount is the number of present pupils whom the round has not called. It exceeds the number of
	// candidates at the start of a round, which skips the pupil who was called last.
	WaitingCount int
}

// CanBeCalled reports whether the entry at index takes turns. Having won a prize makes no difference.
func CanBeCalled(l list.List, index int) bool {
	return l.IsPresent(index) && l.Entries[index].Weight > 0
}

// PlanTurn returns the next turn in l. It begins a round if everyone present has been called.
func (r Rotation) PlanTurn(l list.List) Turn {
	isCalled := make([]bool, len(l.Entries))
	for _, index := range l.FindEntryIndexes(r.CalledIDs...) {
		isCalled[index] = true
	}
	var presentIndexes, waitingIndexes []int
	for index := range l.Entries {
		if CanBeCalled(l, index) {
			presentIndexes = append(presentIndexes, index)
			if !isCalled[index] {
				waitingIndexes = append(waitingIndexes, index)
			}
		}
	}
	lastID := l.ResolveMerges(r.LastID)
	isLast := func(index int) bool { return l.Entries[index].ID == lastID }
	turn := Turn{RoundIndex: r.RoundIndex, CandidateIndexes: waitingIndexes}
	if len(waitingIndexes) == 0 && len(presentIndexes) > 0 {
		turn = Turn{RoundIndex: r.RoundIndex + 1, CandidateIndexes: presentIndexes}
	}
	turn.WaitingCount = len(turn.CandidateIndexes)
	if turn.WaitingCount > 1 {
		turn.CandidateIndexes = slices.DeleteFunc(turn.CandidateIndexes, isLast)
	}
	return turn
}

// AddCall returns r after turn has called id.
func (r Rotation) AddCall(turn Turn, id list.EntryID) Rotation {
	if turn.RoundIndex != r.RoundIndex {
		r.CalledIDs = nil
	}
	return Rotation{RoundIndex: turn.RoundIndex, CalledIDs: append(slices.Clip(r.CalledIDs), id), LastID: id}
}

// RemoveCall returns r without its last call, before which previousID was the last.
func (r Rotation) RemoveCall(previousID list.EntryID) Rotation {
	r.CalledIDs = slices.DeleteFunc(slices.Clone(r.CalledIDs), func(id list.EntryID) bool { return id == r.LastID })
	r.LastID = previousID
	return r
}
