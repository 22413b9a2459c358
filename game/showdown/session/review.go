package session

import (
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/store"
)

// Review is the analysis of a match's choices and luck.
type Review struct {
	odds.Review
	// Names are in seat order.
	Names []string
	// Title is empty unless the match is a heat or starts at a position.
	Title message.Message
}

// LoadReview returns the review of the stored match id.
func LoadReview(database *store.Store, id store.GameID) (Review, error) {
	m, err := loadMatch(database, id)
	if err != nil {
		return Review{}, err
	}
	return m.buildReview(solveMatch(m.Setup, 0)), nil
}

// BuildReview returns the review of the current match, excluding a pending result. It is zero if there is no match.
func (s *Session) BuildReview() Review {
	if !s.hasMatch() {
		return Review{}
	}
	m := s.match
	if s.IsResultPending() {
		m.snapshots = m.snapshots[:len(m.snapshots)-1]
	}
	return m.buildReview(s.getSolution())
}

func (m match) buildReview(solution *odds.Solution) Review {
	states := make([]showdown.State, len(m.snapshots))
	for i, snapshot := range m.snapshots {
		states[i] = snapshot.State
	}
	return Review{Review: solution.BuildReview(states), Names: m.Setup.ListNames(), Title: m.title}
}

// RequestReview calls OnReviewRequested. The next confirmation of the final scores is then a rematch.
func (s *Session) RequestReview() {
	s.coach.isReviewShown = true
	s.OnReviewRequested()
}

// LeadsToReview reports whether the final scores offer the review as an input.
func (s *Session) LeadsToReview() bool {
	return s.OnReviewRequested != nil && s.IsClassMode() && !s.isInTournament()
}
