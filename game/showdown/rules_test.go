package showdown

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/wheel"
)

// A playedGame holds every state of a game, and its turns as the referee reads them.
type playedGame struct {
	states []State
	turns  []string
}

func (g playedGame) end() State { return g.states[len(g.states)-1] }

// anyGame favours a few amounts, so that ties and dollars are common.
var anyGame = rapid.Custom(func(t *rapid.T) playedGame {
	landing := rapid.OneOf(rapid.SampledFrom([]wheel.Cents{50, 100, 5}), rapid.SampledFrom(wheel.Amounts[:]))
	s, err := Start(Round{
		Rules:       rapid.SampledFrom([]Rules{Calculator, TV}).Draw(t, "rules"),
		Players:     rapid.IntRange(MinPlayers, MaxPlayers).Draw(t, "players"),
		SpinoffOnly: rapid.IntRange(0, 4).Draw(t, "kind") == 4,
	})
	if err != nil {
		t.Fatal(err)
	}
	g := playedGame{states: []State{s}}
	for ; s.Need() != Nothing; g.states = append(g.states, s) {
		if s.Need() == Choice {
			s = s.Choose(rapid.Bool().Draw(t, "again"))
			continue
		}
		amount := landing.Draw(t, "landing")
		if s.Spinoffs() > 4 {
			// Shrinking heads for the same landing every time, which would never end.
			amount = wheel.Amounts[s.Seat()]
		}
		if s.Need() == SecondSpin {
			g.turns[len(g.turns)-1] += fmt.Sprintf("+%d", amount)
		} else {
			g.turns = append(g.turns, amount.Decimal())
		}
		s = s.Land(amount)
	}
	return g
})

func TestTheRefereeReplaysAnyGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame.Draw(t, "game")
		if got, err := Referee(g.end().Round(), g.turns); err != nil || got != g.end() {
			t.Errorf("%q replays as %+v, %v", g.turns, got, err)
		}
	})
}

func TestTheWinnerHasTheBestScoreAndLeadsAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		end := anyGame.Draw(t, "game").end()
		best, tied := slices.Max(end.Result().Scores), 0
		for seat, score := range end.Result().Scores {
			if score == best {
				tied++
			}
			if score > wheel.OneDollar || (score == 0) != end.Over(Seat(seat)) {
				t.Errorf("seat %d has %d, over %t", seat, score, end.Over(Seat(seat)))
			}
		}
		if end.Score(end.Seat()) != best || end.Leaders() != 1<<end.Seat() {
			t.Errorf("%+v", end.Result())
		}
		if r := end.Round(); r.Rules == TV && best == 0 || !r.SpinoffOnly && (tied > 1) != (end.Spinoffs() > 0) {
			t.Errorf("%d tied on %d, and there were %d spin-offs", tied, best, end.Spinoffs())
		}
	})
}

func TestADollarEarnsOneBonusAndOneBonusSpin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame.Draw(t, "game")
		var dollars, bonusSpins [MaxPlayers]int
		for i, s := range g.states[:len(g.states)-1] {
			if s.Need().Bonus() {
				bonusSpins[s.Seat()]++
			} else if g.states[i+1].Bonus(s.Seat())-s.Bonus(s.Seat()) == DollarBonus {
				dollars[s.Seat()]++
			}
		}
		for seat, bonus := range g.end().Result().Bonuses {
			possible := [][]Dollars{{0}, {1000, 11_000, 26_000}}
			if dollars[seat] > 1 || bonusSpins[seat] != dollars[seat] || !slices.Contains(possible[dollars[seat]], bonus) ||
				g.end().Score(Seat(seat)) == wheel.OneDollar && bonus == 0 {
				t.Errorf("%q: seat %d has %s from %d dollars and %d bonus spins", g.turns, seat, bonus, dollars[seat], bonusSpins[seat])
			}
		}
	})
}

func TestAMoveTouchesOnlyItsOwnSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGame.Draw(t, "game")
		for i, after := range g.states[1:] {
			before := g.states[i]
			for seat := range Seat(before.Round().Players) {
				changed := after.Score(seat) != before.Score(seat)
				if seat != before.Seat() && (changed || after.Bonus(seat) != before.Bonus(seat)) || changed && before.Need().Bonus() {
					t.Errorf("%q: player %d's %s changed player %d", g.turns, before.Seat().Number(), before.Need(), seat.Number())
				}
			}
			if after.Running()&^before.Running() != 0 {
				t.Errorf("%q: someone who was out came back", g.turns)
			}
		}
	})
}
