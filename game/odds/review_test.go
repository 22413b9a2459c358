package odds

import (
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/showdown"
)

func TestReviewComputesCostOfSuboptimalChoice(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(2))
	// The second player ties on 80 and spins again, which lowers the probability from 1/2 to 4/20, and wins.
	choosing := playTurns(t, s.GetRound(), "80", 80)
	r := s.BuildReview([]showdown.State{
		playTurns(t, s.GetRound(), ""), playTurns(t, s.GetRound(), "", 80), playTurns(t, s.GetRound(), "80"),
		choosing, choosing.Choose(true), choosing.Choose(true).Land(10),
	})
	if len(r.Choices) != 2 {
		t.Fatalf("choices: %+v", r.Choices)
	}
	if c := r.Choices[0]; c.Seat != 0 || c.SpinsAgain || c.Cost != 0 {
		t.Errorf("optimal stay: %+v", c)
	}
	if c := r.Choices[1]; c.Seat != 1 || c.FirstSpin != 80 || c.ScoreToBeat != 80 || !c.SpinsAgain ||
		c.Advice.SpinsAgain ||
		!isClose(c.Cost, 0.3) {
		t.Errorf("suboptimal spin: %+v", c)
	}
	if a := r.Seats[1]; !isClose(a.Cost, 0.3) || !isClose(a.ChoiceEffect, -0.3) || a.EndProbability != 1 ||
		!isClose(a.Luck, 1.3-a.StartProbability) {
		t.Errorf("the winner: %+v", a)
	}
	if a := r.Seats[0]; a.Cost != 0 || !isClose(a.ChoiceEffect, 0.3) || a.EndProbability != 0 {
		t.Errorf("the loser: %+v", a)
	}
}

func TestReviewComponentsSumToEndProbability(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(5), listMixedStrategies(5, 2)...)
	rapid.Check(t, func(t *rapid.T) {
		states := drawRandomGame(t, s)
		luck := 0.0
		for _, a := range s.BuildReview(states[:rapid.IntRange(0, len(states)).Draw(t, "moves")]).Seats {
			luck += a.Luck
			if !isClose(a.StartProbability+a.Luck+a.ChoiceEffect, a.EndProbability) || a.Cost < 0 {
				t.Errorf("components of %+v do not sum to EndProbability", a)
			}
		}
		if !isClose(luck, 0) {
			t.Errorf("sum of Luck = %g, expected 0", luck)
		}
	})
}

func TestAdviceIsIndependentOfOwnStrategy(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(3), Daring)
	state := playTurns(t, s.GetRound(), "", 80)
	if !s.ShouldSpinAgain(state) || s.GetAdvice(state).SpinsAgain {
		t.Errorf("daring on 80: again %t, advice %+v", s.ShouldSpinAgain(state), s.GetAdvice(state))
	}
}
