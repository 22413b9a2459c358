package odds

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// bruteForce sums over every landing of showdown.State, including bonus spins and spin-offs, and makes its own
// choices. It shares no code with the solver, and compares every visited state with it.
type bruteForce struct {
	t        *testing.T
	solution *Solution
	turns    map[showdown.State]expectedOutcome
	spinoffs map[spinoffKey]expectedOutcome
}

// expectedOutcome holds each seat's probability of winning and expected future bonus.
type expectedOutcome struct{ winProbability, bonus [3]float64 }

type spinoffKey struct {
	running, isBonusPaid showdown.Seats
	need                 showdown.Need
	lap                  int
}

func (b *bruteForce) evaluateState(s showdown.State) expectedOutcome {
	switch {
	case s.Spinoffs() > 12:
		// Fewer than one game in 10¹⁵ gets this far.
		return expectedOutcome{}
	case s.Spinoffs() == 0:
		return memoize(b.turns, s, func() expectedOutcome { return b.expandState(s) })
	case s.Waiting() != s.Running():
		return b.expandState(s)
	}
	key := spinoffKey{running: s.Running(), need: s.Need(), lap: s.Spinoffs()}
	for seat := range s.Running().All() {
		if s.Bonus(seat) > 0 {
			key.isBonusPaid |= 1 << seat
		}
	}
	return memoize(b.spinoffs, key, func() expectedOutcome { return b.expandState(s) })
}

func memoize[K comparable](cache map[K]expectedOutcome, key K, compute func() expectedOutcome) expectedOutcome {
	f, ok := cache[key]
	if !ok {
		f = compute()
		cache[key] = f
	}
	return f
}

func (b *bruteForce) expandState(s showdown.State) expectedOutcome {
	var f expectedOutcome
	switch s.Need() {
	case showdown.Nothing:
		f.winProbability[s.Seat()] = 1
	case showdown.Choice:
		f = b.evaluateChoice(s)
	default:
		for _, amount := range wheel.Amounts {
			next := s.Land(amount)
			later := b.evaluateState(next)
			f.bonus[s.Seat()] += float64(next.Bonus(s.Seat())-s.Bonus(s.Seat())) / 20
			for seat := range f.winProbability {
				f.winProbability[seat] += later.winProbability[seat] / 20
				f.bonus[seat] += later.bonus[seat] / 20
			}
		}
	}
	if s.Spinoffs() <= 3 {
		if actual := b.solution.ComputeProbabilities(s); !slices.EqualFunc(actual, f.winProbability[:len(actual)], isClose) {
			b.t.Fatalf("%+v: the solver gives %v, brute force %v", s, actual, f.winProbability)
		}
	}
	return f
}

func (b *bruteForce) evaluateChoice(s showdown.State) expectedOutcome {
	seat, strategy := s.Seat(), b.solution.strategies[s.Seat()]
	stay, spin := b.evaluateState(s.Choose(false)), b.evaluateState(s.Choose(true))
	advice := b.solution.GetAdvice(s)
	actual, expected := []float64{
		advice.StayProbability,
		advice.SpinProbability,
	}, []float64{
		stay.winProbability[seat],
		spin.winProbability[seat],
	}
	spinsAgain := spin.winProbability[seat] > stay.winProbability[seat]+1e-9
	if win, ok := strategy.GetWinValue(); ok {
		staying, spinning := float64(
			win,
		)*stay.winProbability[seat]+stay.bonus[seat], float64(
			win,
		)*spin.winProbability[seat]+spin.bonus[seat]
		actual, expected = append(actual, advice.StayDollars, advice.SpinDollars), append(expected, staying, spinning)
		spinsAgain = spinning > staying+1e-6
	}
	if limit, ok := strategy.GetLimit(); ok {
		spinsAgain = s.Score(seat) <= limit
	}
	spinsAgain = s.Score(seat) < s.ToBeat() || spinsAgain && !isClose(stay.winProbability[seat], 1)
	if !slices.EqualFunc(actual, expected, isClose) || spinsAgain != b.solution.ShouldSpinAgain(s) {
		b.t.Fatalf("%+v: the solver gives %v, brute force %v and again %t", s, actual, expected, spinsAgain)
	}
	if spinsAgain {
		return spin
	}
	return stay
}

func TestBruteForceAgreesInEveryState(t *testing.T) {
	for _, rules := range ruleSets {
		for _, c := range []struct {
			spinoffOnly bool
			strategies  []Strategy
		}{
			{false, []Strategy{Perfect, Perfect}},
			{false, []Strategy{Perfect, Daring, Cautious}},
			{false, []Strategy{NewMoneyStrategy(0), NewMoneyStrategy(14_000), NewMoneyStrategy(3000)}},
			{true, []Strategy{Perfect, Perfect, Perfect}},
		} {
			round := showdown.Round{Rules: rules, Players: len(c.strategies), SpinoffOnly: c.spinoffOnly}
			t.Run(fmt.Sprint(round, c.strategies), func(t *testing.T) {
				b := bruteForce{
					t,
					mustSolve(t, round, c.strategies...),
					map[showdown.State]expectedOutcome{},
					map[spinoffKey]expectedOutcome{},
				}
				b.evaluateState(playTurns(t, round, ""))
			})
		}
	}
}

// drawRandomGame plays legal moves at random, with few enough amounts that ties and dollars are common.
func drawRandomGame(t *rapid.T, s *Solution) []showdown.State {
	states := []showdown.State{s.initialState}
	for state := s.initialState; state.Need() != showdown.Nothing; states = append(states, state) {
		switch {
		case state.Need() == showdown.Choice:
			state = state.Choose(rapid.Bool().Draw(t, "again"))
		case state.Spinoffs() > 3:
			state = state.Land(wheel.Amounts[state.Seat()])
		default:
			state = state.Land(rapid.SampledFrom([]wheel.Cents{5, 45, 50, 55, 95, 100}).Draw(t, "landing"))
		}
	}
	return states
}

// Brute force is infeasible for 12 players, so each probability is compared with the mean over the successor states.
func TestProbabilitiesEqualMeanOfSuccessorStates(t *testing.T) {
	var solutions []*Solution
	for players := showdown.MinPlayers; players <= showdown.MaxPlayers; players++ {
		for _, rules := range ruleSets {
			solutions = append(
				solutions,
				mustSolve(t, showdown.Round{Rules: rules, Players: players}, listMixedStrategies(players, players)...),
			)
		}
		solutions = append(
			solutions,
			mustSolve(t, showdown.Round{Rules: ruleSets[players%2], Players: players, SpinoffOnly: true}),
		)
	}
	rapid.Check(t, func(t *rapid.T) {
		s := solutions[rapid.IntRange(0, len(solutions)-1).Draw(t, "round")]
		for _, state := range drawRandomGame(t, s) {
			expected := make([]float64, s.GetRound().Players)
			switch state.Need() {
			case showdown.Nothing:
				expected[state.Seat()] = 1
			case showdown.Choice:
				expected = s.ComputeProbabilities(state.Choose(s.ShouldSpinAgain(state)))
			default:
				for _, amount := range wheel.Amounts {
					for seat, probability := range s.ComputeProbabilities(state.Land(amount)) {
						expected[seat] += probability / 20
					}
				}
			}
			if actual := s.ComputeProbabilities(state); !slices.EqualFunc(actual, expected, isClose) {
				t.Fatalf("%+v: actual %v, expected %v", state, actual, expected)
			}
		}
	})
}
