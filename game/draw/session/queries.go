package session

import (
	"spinoff/game/draw"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// GetPurpose returns the purpose of the current plan or draw, or "" while a sample is being asked for.
func (s *Session) GetPurpose() Purpose { return s.state.Purpose }

// IsReady reports whether a plan has been submitted and is not yet locked.
func (s *Session) IsReady() bool { return s.phase == phaseReady }

// IsAwaitingPublicValue reports whether a round is locked and not yet drawn.
func (s *Session) IsAwaitingPublicValue() bool { return s.phase == phaseLocked }

// HasRun reports whether the winners of the current draw's locked prizes have been drawn.
func (s *Session) HasRun() bool { return s.state.draw != nil && s.state.draw.HasRun() }

// IsUnfinished reports whether a new plan or sample would abandon a locked draw that has hidden winners.
func (s *Session) IsUnfinished() bool {
	return s.phase == phaseLocked || s.phase == phaseDrawn && !s.state.IsFinished
}

// isRevealPending reports whether a raffle's winner is stored, and its animation is still playing.
func (s *Session) isRevealPending() bool {
	return s.IsResultPending() && s.state.Purpose == PurposeRaffle
}

// CountVisibleWinners returns the number of places that a panel may list.
func (s *Session) CountVisibleWinners() int {
	switch {
	case s.state.draw == nil:
		return 0
	case s.isRevealPending() && s.state.getLastEvent().isReveal():
		return s.state.getLastReveal().first - 1
	}
	return s.state.draw.CountRevealed()
}

// CountHiddenWinners returns the number of places that are drawn and not yet revealed.
func (s *Session) CountHiddenWinners() int {
	if s.phase != phaseDrawn {
		return 0
	}
	return s.state.draw.CountPlaces() - s.state.draw.CountRevealed()
}

// GetWinner returns the winner of place, counted from 1.
// It discloses neither a place beyond CountVisibleWinners nor a reserve whose animation is playing.
func (s *Session) GetWinner(place int) scene.Winner {
	if place < 1 || place > s.CountVisibleWinners() {
		return scene.Winner{Number: place}
	}
	winner := s.state.buildWinner(place)
	if s.isRevealPending() && s.state.getLastEvent().AbsentPlace == place {
		winner.Name = message.Verbatim("…")
		winner.IsTicket = false
	}
	return winner
}

// DescribeNamesake returns the kept columns of the winner of place or, without any, their row in the list,
// so that the presenter can say who is meant. It is empty unless that winner is visible and has a namesake.
func (s *Session) DescribeNamesake(place int) message.Message {
	if !s.isRaffleAtRest() || place < 1 || place > s.CountVisibleWinners() {
		return message.Message{}
	}
	pool := s.state.draw.GetPool()
	poolIndex := s.state.draw.GetWinnerIndex(place)
	if !pool.HasIdentity(poolIndex) {
		return message.Message{}
	}
	id := pool.GetEntryID(poolIndex)
	if values := s.state.keptColumns.ListAttributeValues(id); len(values) > 0 {
		return message.Join(" · ", message.Names(values)...)
	}
	if indexes := s.state.keptColumns.FindEntryIndexes(id); len(indexes) > 0 {
		return message.New("draw_session.namesake_row").With("Number", indexes[0]+1)
	}
	return message.Message{}
}

// DescribeNamesakeWinners returns a line with DescribeNamesake for each winner on display who has a namesake.
func (s *Session) DescribeNamesakeWinners() message.Message {
	if !s.isRaffleAtRest() {
		return message.Message{}
	}
	places := s.state.getCurrentPlaces()
	var lines []message.Message
	for i := range min(places.countPlaces(), maxGroupSize) {
		if description := s.DescribeNamesake(places.first + i); !description.IsZero() {
			lines = append(lines, message.Labelled(message.Name(s.state.draw.GetWinner(places.first+i).Name), description))
		}
	}
	return message.Join("\n", lines...)
}

// DescribeLock returns the fingerprint and the source of the round that awaits its public value, for publication.
// It is empty if there is no such round.
func (s *Session) DescribeLock() message.Message {
	if !s.IsAwaitingPublicValue() {
		return message.Message{}
	}
	round := s.state.draw.GetLatestRound()
	return message.New("draw_session.lock_announcement").With("Title", s.state.Title).
		With("Fingerprint", round.Fingerprint.String()).With("Source", round.Source.DescribeSource())
}

// GetFinishedDraw returns the current draw if all of its winners are visible.
func (s *Session) GetFinishedDraw() (finished *draw.Draw, ok bool) {
	if s.phase != phaseDrawn || !s.state.IsFinished || s.isRevealPending() {
		return nil, false
	}
	return s.state.draw, true
}

// FormatRemainingTickets returns the ranges of the current raffle without its winners, including a pending one,
// and its absentees. It returns "" if the raffle has revealed no tickets or has none left, and for any other draw.
func (s *Session) FormatRemainingTickets() string {
	if s.state.Purpose != PurposeRaffle || s.state.draw == nil || s.state.draw.CountRevealed() == 0 {
		return ""
	}
	pool := s.state.draw.GetPool()
	tickets := pool.GetTickets()
	if tickets == nil {
		return ""
	}
	var excludedIndexes []int64
	excludeIndex := func(poolIndex int64) {
		if ticketIndex, isTicket := pool.GetTicketIndex(poolIndex); isTicket {
			excludedIndexes = append(excludedIndexes, ticketIndex)
		}
	}
	for i := range s.state.draw.CountRevealed() {
		excludeIndex(s.state.draw.GetWinnerIndex(i + 1))
	}
	for _, absence := range s.state.draw.ListAbsences() {
		excludeIndex(absence.Index)
	}
	remaining, err := tickets.RemoveIndexes(excludedIndexes...)
	if err != nil {
		return ""
	}
	return remaining.String()
}
