package odds

import (
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// Review separates the effect of the choices from that of the landings.
type Review struct {
	Choices []Choice
	Seats   []SeatReview
}

// Choice is one decision to stay or spin again.
type Choice struct {
	Seat                   showdown.Seat
	FirstSpin, ScoreToBeat wheel.Cents
	// SpinsAgain is the player's choice, and Advice.SpinsAgain the optimal one.
	SpinsAgain bool
	Advice     Advice
	// Cost is the probability of winning lost relative to Advice. It is 0 for the optimal choice or a toss-up.
	Cost float64
}

// SeatReview decomposes one seat's probability of winning: StartProbability + Luck + ChoiceEffect = EndProbability.
type SeatReview struct {
	StartProbability, EndProbability float64
	// Luck is the sum of the changes caused by the landings of all seats.
	Luck float64
	// ChoiceEffect is the sum of the changes caused by choices, of any seat, that deviate from its strategy.
	ChoiceEffect float64
	// Cost is the sum of Choice.Cost over the seat's own choices.
	Cost float64
}

// BuildReview evaluates a finished or unfinished game. states are its initial state and the state after each
// landing and each choice.
func (s *Solution) BuildReview(states []showdown.State) Review {
	r := Review{Seats: make([]SeatReview, len(s.strategies))}
	if len(states) == 0 {
		return r
	}
	for seat, probability := range s.ComputeProbabilities(states[0]) {
		r.Seats[seat] = SeatReview{StartProbability: probability, EndProbability: probability}
	}
	for i, after := range states[1:] {
		before := states[i]
		isChoice := before.Need() == showdown.Choice
		if isChoice {
			choice := s.evaluateChoice(before, after.Need() == showdown.SecondSpin)
			r.Choices = append(r.Choices, choice)
			r.Seats[choice.Seat].Cost += choice.Cost
		}
		for seat, probability := range s.ComputeProbabilities(after) {
			seatReview := &r.Seats[seat]
			if isChoice {
				seatReview.ChoiceEffect += probability - seatReview.EndProbability
			} else {
				seatReview.Luck += probability - seatReview.EndProbability
			}
			seatReview.EndProbability = probability
		}
	}
	return r
}

func (s *Solution) evaluateChoice(state showdown.State, spinsAgain bool) Choice {
	advice := s.GetAdvice(state)
	c := Choice{
		Seat:        state.Seat(),
		FirstSpin:   state.Score(state.Seat()),
		ScoreToBeat: state.ToBeat(),
		SpinsAgain:  spinsAgain,
		Advice:      advice,
	}
	if !advice.IsTossUp {
		// Advice for a money strategy may have the lower probability of winning, so the cost is clamped at 0.
		c.Cost = max(0, advice.GetProbability(advice.SpinsAgain)-advice.GetProbability(spinsAgain))
	}
	return c
}
