package session

import (
	"maps"
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
)

const roundsKey = "wheel rounds"

// roundState is a list's round of Last one standing. Being out is not a status of the list, so no other game sees it.
type roundState struct {
	// IsEnabled is true if the list's spins put entries out. The other fields are kept while it is false.
	IsEnabled bool `json:"enabled,omitzero"`
	// FirstSpinID is 0 until the round has a spin.
	FirstSpinID store.GameID `json:"first_spin,omitzero"`
	// OutIDs are in the order in which the entries were put out.
	OutIDs []list.EntryID `json:"out,omitempty"`
	// IsFinished is true once the round has a survivor. The next spin then starts another round.
	IsFinished bool `json:"finished,omitzero"`
}

// roundsByList is never modified in place, so that a job can read it.
type roundsByList map[store.ListID]roundState

func (rounds roundsByList) replaceRound(listID store.ListID, round roundState) roundsByList {
	replaced := roundsByList{}
	maps.Copy(replaced, rounds)
	replaced[listID] = round
	return replaced
}

func (r roundState) isInProgress() bool { return r.IsEnabled && !r.IsFinished && len(r.OutIDs) > 0 }

func (r roundState) containsSpin(spin spinLog) bool {
	return spin.Setup.IsElimination && r.FirstSpinID != 0 && spin.ID >= r.FirstSpinID
}

// excludeOutEntries returns l with the entries that are out marked as absent. The result must not be saved as a list.
func (r roundState) excludeOutEntries(l list.List) list.List {
	return l.AddStatus(list.StatusAbsent, l.FindEntryIndexes(r.OutIDs...)...)
}

// addSpin returns r after spin, which must have an ID.
func (r roundState) addSpin(spin spinLog) roundState {
	if r.IsFinished || r.FirstSpinID == 0 {
		r = roundState{IsEnabled: true, FirstSpinID: spin.ID}
	}
	if spin.Setup.isEntryOut() {
		r.OutIDs = append(slices.Clip(r.OutIDs), spin.Setup.EntryID)
	}
	r.IsFinished = spin.Setup.Survivor != nil
	return r
}

// removeSpin is the inverse of addSpin for a spin that r contains.
func (r roundState) removeSpin(spin spinLog) roundState {
	r.OutIDs = slices.DeleteFunc(slices.Clone(r.OutIDs), func(id list.EntryID) bool { return id == spin.Setup.EntryID })
	r.IsFinished = false
	return r
}

func (s *Session) getRound() roundState { return s.rounds.GetValue()[s.pool.ID] }

// IsEliminationEnabled reports whether the list is played as Last one standing.
func (s *Session) IsEliminationEnabled() bool { return s.pool.isElimination }

// SetElimination sets whether the list is played as Last one standing. A round in progress resumes when it is enabled.
func (s *Session) SetElimination(isEnabled bool) error {
	round := s.getRound()
	round.IsEnabled = isEnabled
	class := s.class
	class.HasFairTurns = class.HasFairTurns && !isEnabled
	return s.saveMode(round, class)
}

// IsRoundInProgress reports whether some entries are out and there is no survivor yet. It discloses no pending result.
func (s *Session) IsRoundInProgress() bool {
	return s.getRound().isInProgress() || s.IsResultPending() && s.lastSpin.Setup.IsElimination
}

// RestartRound returns to the wheel every entry that is out. It changes no status of the list.
func (s *Session) RestartRound() error {
	return s.saveMode(roundState{IsEnabled: s.pool.isElimination}, s.class)
}

// saveMode stores what decides the next spin, and shows its wheel.
func (s *Session) saveMode(round roundState, class classRecord) error {
	if s.IsResultPending() {
		return message.New("prizewheel.result_pending").ToError()
	}
	err := s.rounds.SaveValueWith(s.rounds.GetValue().replaceRound(s.pool.ID, round), func(tx *store.Tx) {
		tx.WriteListRecord(s.pool.ID, classKey, class)
	})
	if err != nil {
		return err
	}
	s.class = class
	s.setList(s.pool.List)
	s.showReady(message.Message{})
	return nil
}
