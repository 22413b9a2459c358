package session

import (
	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
)

// Pick is the result of PickAtOnce.
type Pick struct {
	// Name is the display name of the entry that was picked.
	Name string
	// CandidateNames are the display names of some of the entries among which it was picked.
	CandidateNames []string
	spinID         store.GameID
}

// IsLastResult reports whether pick is the last spin of the current list, and has not been voided.
func (s *Session) IsLastResult(pick Pick) bool {
	return pick.spinID != 0 && pick.spinID == s.lastSpin.ID && s.lastSpin.getWinnerStatus() != statusVoided
}

// PickAtOnce spins as Space does, but shows the result without an animation or effects.
func (s *Session) PickAtOnce() (Pick, error) {
	const maxCandidateCount = 40
	pool := s.pool
	switch {
	case s.IsResultPending():
		return Pick{}, message.New("prizewheel.result_pending").ToError()
	case pool.isElimination:
		return Pick{}, message.New("prizewheel.no_pick_in_elimination").ToError()
	case pool.isEmpty():
		return Pick{}, pool.describeEmptyWheel().ToError()
	}
	if err := s.spinWheel(); err != nil {
		return Pick{}, err
	}
	slot := s.lastSpin.Setup.Slot
	s.endTurn = pool.face.Turn(slot.Middle())
	s.PlaySteps(game.SuppressEffects(s.buildResultSteps(pool, slot.Middle())...)...)
	pick := Pick{Name: pool.face.Label(slot), spinID: s.lastSpin.ID}
	for offset := range min(pool.face.Len(), maxCandidateCount) {
		pick.CandidateNames = append(pick.CandidateNames, pool.face.Label(pool.face.Step(slot, offset+1)))
	}
	return pick, nil
}
