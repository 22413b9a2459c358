package showdown

import (
	"strconv"

	"spinoff/game/message"
	"spinoff/game/wheel"
)

// Position is a spin-or-stay choice that is specified directly, instead of being reached by play.
type Position struct {
	// EarlierScores has the score of each earlier seat, with 0 for one that has gone over.
	EarlierScores []wheel.Cents `json:"earlier_scores"`
	FirstSpin     wheel.Cents   `json:"first_spin"`
}

// GetSeat returns the seat that has the choice.
func (p Position) GetSeat() Seat { return Seat(len(p.EarlierScores)) }

// ParseScores parses scores that are separated as in Turns. 0 denotes a seat that has gone over.
func ParseScores(text string) ([]wheel.Cents, error) {
	scores := []wheel.Cents{}
	for _, field := range Turns(text) {
		score, err := wheel.ParseCents(field)
		if err != nil && field != "0" {
			return nil, err
		}
		scores = append(scores, score)
	}
	return scores, nil
}

// StartAtPosition returns the state of round at position, or an error if the rules offer no choice there.
// An earlier score of $1.00 has earned its bonus. Under Calculator rules, its bonus spin is over and has paid nothing.
func StartAtPosition(round Round, position Position) (State, error) {
	s, err := Start(round)
	if err != nil {
		return s, err
	}
	if len(position.EarlierScores) >= round.Players {
		return s, message.New("showdown.position_score_count").
			With("Count", round.Players).With("Maximum", round.Players-1).With("Actual", len(position.EarlierScores)).ToError()
	}
	for _, score := range position.EarlierScores {
		if score == 0 {
			s.over = s.over.with(s.Seat())
		} else if score.Slot() < 0 {
			return s, newAmountError(score)
		}
		s.scores[s.seat], s.lap[s.seat] = uint8(score), uint8(score)
		if s = s.endTurn(); s.need == BonusSpin {
			s.owed = 0
			s = s.next()
		}
	}
	if position.FirstSpin.Slot() < 0 {
		return s, newAmountError(position.FirstSpin)
	}
	after := s.Land(position.FirstSpin)
	switch {
	case after.need == Choice:
		return after, nil
	case position.FirstSpin == wheel.OneDollar:
		return s, message.New("showdown.position_dollar").ToError()
	case after.need == SecondSpin:
		return s, message.New("showdown.position_behind").With("Score", s.ToBeat().Describe()).ToError()
	}
	return s, message.New("showdown.position_won").ToError()
}

func newAmountError(amount wheel.Cents) error {
	return message.New("showdown.position_amount").With("Actual", strconv.Itoa(int(amount))).ToError()
}
