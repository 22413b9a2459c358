package session

import (
	"context"
	"sync/atomic"

	"spinoff/game/money"
	"spinoff/game/onebid"
)

// adviceTask solves one bid. It is no game.Job, as that would discard the digits that are typed meanwhile.
type adviceTask struct {
	cancel   context.CancelFunc
	solution atomic.Pointer[onebid.Solution]
}

// IsCoachEnabled reports whether the scenes give advice.
func (s *Session) IsCoachEnabled() bool { return s.settings.GetValue().IsCoachEnabled }

// SetCoachEnabled sets whether the scenes give advice.
func (s *Session) SetCoachEnabled(isEnabled bool) error {
	err := s.settings.ChangeValue(func(value *settings) { value.IsCoachEnabled = isEnabled })
	s.RequestAdvice()
	return err
}

// getBidRange returns the prices that the bidders of round cannot rule out.
func getBidRange(round onebid.Round, bidLimit money.Amount) onebid.PriceRange {
	if round.Ceiling > 0 {
		bidLimit = min(bidLimit, round.Ceiling-1)
	}
	return onebid.PriceRange{Min: 1, Max: bidLimit}
}

// getBidAdvice returns nil unless the current bid has been solved.
func (s *Session) getBidAdvice() *onebid.Solution {
	if s.advice == nil {
		return nil
	}
	return s.advice.solution.Load()
}

// CancelAdvice discards the advice on a bid, and stops the work on it.
func (s *Session) CancelAdvice() {
	if s.advice != nil {
		s.advice.cancel()
		s.advice = nil
	}
}

// RequestAdvice starts to solve a person's current bid, if the coach is enabled. OnAdviceReady must be set.
func (s *Session) RequestAdvice() {
	s.CancelAdvice()
	if !s.HasShow() || !s.IsCoachEnabled() {
		return
	}
	state := s.log.getCurrent().State
	round, ok := state.Game.(onebid.Round)
	if !ok || round.Phase != onebid.PhaseBidding || state.IsComputerTurn() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	task := &adviceTask{cancel: cancel}
	s.advice = task
	go func(onReady func()) {
		// The scene itself says if the range is too wide, and a cancellation needs no report.
		if solution, err := onebid.Solve(ctx, getBidRange(round, state.BidLimit), round.Bids); err == nil {
			task.solution.Store(&solution)
			onReady()
		}
	}(s.OnAdviceReady)
}
