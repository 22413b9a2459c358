package odds

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

var ruleSets = []showdown.Rules{showdown.Calculator, showdown.TV}

func newCalculatorRound(players int) showdown.Round {
	return showdown.Round{Rules: showdown.Calculator, Players: players}
}

func mustSolve(t testing.TB, round showdown.Round, strategies ...Strategy) *Solution {
	t.Helper()
	s, err := Solve(round, strategies...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// playTurns plays whole turns, and then the first spin of the next if there is one.
func playTurns(t testing.TB, round showdown.Round, turns string, first ...wheel.Cents) showdown.State {
	t.Helper()
	state, err := showdown.Follow(round, showdown.Turns(turns))
	if err != nil {
		t.Fatal(err)
	}
	for _, amount := range first {
		state = state.Land(amount)
	}
	return state
}

func isClose(a, b float64) bool { return math.Abs(a-b) <= 1e-11*max(1, math.Abs(b)) }

func formatPercentages(decimals int, probabilities ...float64) string {
	var texts []string
	for _, probability := range probabilities {
		texts = append(texts, fmt.Sprintf("%.*f", decimals, 100*probability))
	}
	return strings.Join(texts, " ")
}

// The reference values were computed independently, in exact fractions.
func TestOpeningProbabilitiesMatchReference(t *testing.T) {
	for _, testCase := range []struct {
		players   int
		spinLimit wheel.Cents
		expected  string
	}{
		{2, 50, "45.7641 54.2359"},
		{3, 65, "30.8154 32.9600 36.2246"},
		{4, 70, "23.3835 24.3025 25.4225 26.8916"},
		{6, 75, "15.7686 16.1237 16.4617 16.8224 17.2044 17.6191"},
	} {
		for _, rules := range ruleSets {
			s := mustSolve(t, showdown.Round{Rules: rules, Players: testCase.players})
			if actual := formatPercentages(4, s.GetOpeningProbabilities()...); actual != testCase.expected {
				t.Errorf("%v: chances %s, expected %s", s.GetRound(), actual, testCase.expected)
			}
			if actual := s.ListThresholds()[0].SpinLimit; actual != testCase.spinLimit {
				t.Errorf("%v: the first seat spins again up to %s, expected %s", s.GetRound(), actual, testCase.spinLimit)
			}
		}
	}
}

// From Matt Olsen's table: stay, then spin.
func TestFirstSeatMatchesPublishedProbabilities(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(3))
	for first, expected := range map[wheel.Cents]string{
		60: "11.83 18.67", 65: "16.32 17.86", 70: "21.56 16.78", 95: "73.61 4.53",
	} {
		advice := s.GetAdvice(playTurns(t, s.GetRound(), "", first))
		actual := formatPercentages(2, advice.StayProbability, advice.SpinProbability)
		if actual != expected ||
			advice.SpinsAgain != (first <= 65) {
			t.Errorf("on %s: %s, again %t; expected %s", first, actual, advice.SpinsAgain, expected)
		}
	}
}

func TestProbabilitiesMatchClosedForms(t *testing.T) {
	tv, spinoff := showdown.Round{
		Rules:   showdown.TV,
		Players: 3,
	}, showdown.Round{
		Rules:       showdown.TV,
		Players:     3,
		SpinoffOnly: true,
	}
	for _, testCase := range []struct {
		description string
		state       showdown.State
		expected    []float64
	}{
		{"behind 70 on 30: six spins win, one ties, 13 lose",
			playTurns(t, newCalculatorRound(2), "70", 30), []float64{13.5 / 20, 6.5 / 20}},
		{"behind two on 70: a tie is shared three ways",
			playTurns(t, tv, "70 70", 30), []float64{(6.5 + 1./3) / 20, (6.5 + 1./3) / 20, (6 + 1./3) / 20}},
		{"$1.00 is tied by 20 of 400 pairs at once and 19 with the second spin, and half of ties are lost",
			playTurns(t, newCalculatorRound(2), "100"), []float64{1 - 39./800, 39. / 800}},
		{"95: one first spin wins, one ties and stays, and after the other 18 one spin wins and one ties",
			playTurns(t, newCalculatorRound(2), "95"), []float64{1 - (1.5+18*1.5/20)/20, (1.5 + 18*1.5/20) / 20}},
		{"all before went over, so the last stays on anything",
			playTurns(t, tv, "60+60 90+15"), []float64{0, 0, 1}},
		{"spinning on 60 when all before went over: 12 spins go over too, for a spin-off of three",
			playTurns(t, newCalculatorRound(3), "60+60 90+15", 60).Choose(true), []float64{0.2, 0.2, 0.6}},
		{"the last spin of a spin-off led by 80: four win, one ties",
			playTurns(t, spinoff, "80 20"), []float64{15.5 / 20, 0, 4.5 / 20}},
		{"bonus spins as the spin-off, the first on 15: 17 win, one ties",
			playTurns(t, tv, "100 50+10 100 15"), []float64{2.5 / 20, 0, 17.5 / 20}},
		{"a winner who still has a bonus spin to take",
			playTurns(t, tv, "100 5+5 5+5"), []float64{1, 0, 0}},
	} {
		actual := mustSolve(t, testCase.state.Round()).ComputeProbabilities(testCase.state)
		if !slices.EqualFunc(
			actual,
			testCase.expected,
			isClose,
		) {
			t.Errorf("%s: actual %v, expected %v", testCase.description, actual, testCase.expected)
		}
	}
}

func TestExpectedDollarsMatchClosedForm(t *testing.T) {
	// $1.00 brings $1,000 and a bonus spin worth (10,000 + 10,000 + 25,000) / 20. A spin-off of two gives each a
	// 1 in 20 chance of that, and starts again, still unpaid, 19 times in 400.
	const dollar = 1000 + 45000./20
	const spinoff = dollar / 20 / (1 - 19./400)
	s := mustSolve(t, newCalculatorRound(2), NewMoneyStrategy(10_000))
	advice := s.GetAdvice(playTurns(t, s.GetRound(), "50", 50))
	if !isClose(advice.StayDollars, 5000+spinoff) || !isClose(advice.SpinDollars, 5000+dollar/20) || advice.SpinsAgain {
		t.Errorf("tied on 50: %+v", advice)
	}
}

func TestSolveRejectsInvalidArguments(t *testing.T) {
	if _, err := Solve(newCalculatorRound(13)); err == nil || !strings.Contains(err.Error(), "2 to 12") {
		t.Errorf("13 players: %v", err)
	}
	_, err := Solve(newCalculatorRound(3), Daring, Cautious)
	if err == nil || !strings.Contains(err.Error(), "not 2") {
		t.Errorf("2 strategies for 3 players: error = %v", err)
	}
	messagetest.AssertLocalized(t, message.FromError(err))
}

func BenchmarkSolve(b *testing.B) {
	for _, players := range []int{3, 12} {
		for _, strategy := range []Strategy{Perfect, NewMoneyStrategy(15_000)} {
			b.Run(fmt.Sprint(players, "-", strategy), func(b *testing.B) {
				for b.Loop() {
					mustSolve(b, newCalculatorRound(players), strategy)
				}
			})
		}
	}
}
