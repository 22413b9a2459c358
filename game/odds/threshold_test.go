package odds

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

func TestPublishedThresholds(t *testing.T) {
	expected := []string{
		"1 ahead: spin again up to 65¢",
		"2 ahead: spin again up to 50¢",
		"2 tied with 1 other: spin again up to 65¢",
		"3 ahead: stay",
		"3 tied with 1 other: spin again up to 45¢ (50¢ is a toss-up)",
		"3 tied with 2 others: spin again up to 65¢",
	}
	for _, rules := range ruleSets {
		var actual []string
		for _, threshold := range mustSolve(t, showdown.Round{Rules: rules, Players: 3}).ListThresholds() {
			line := message.Labelled(threshold.DescribeSituation(), threshold.DescribeRule())
			messagetest.AssertLocalized(t, line)
			actual = append(actual, fmt.Sprint(threshold.Seat.Number(), " ", line))
		}
		if !slices.Equal(actual, expected) {
			t.Errorf("%s: thresholds = %q, expected %q", rules, actual, expected)
		}
	}
}

func TestDescribeRuleWithTossUpOnLowestAmount(t *testing.T) {
	const expected = "stay (5¢ is a toss-up)"
	actual := Threshold{IsTossUp: true}.DescribeRule()
	if actual.String() != expected {
		t.Errorf("rule = %q, expected %q", actual, expected)
	}
	messagetest.AssertLocalized(t, actual)
}

func listSpinLimits(s *Solution) []wheel.Cents {
	var limits []wheel.Cents
	for _, line := range s.ListThresholds() {
		limits = append(limits, line.SpinLimit)
	}
	return limits
}

// The published values omit spin-off bonuses. With them, the limit of the last seat is 45.
func TestPublishedThresholdsForMoney(t *testing.T) {
	for _, win := range []showdown.Dollars{12_500, 15_000} {
		s := mustSolve(t, newCalculatorRound(3), NewMoneyStrategy(win))
		if actual, expected := listSpinLimits(s), []wheel.Cents{65, 55, 65, 0, 45, 65}; !slices.Equal(actual, expected) {
			t.Errorf("%s with spin-off bonuses: %v, expected %v", win, actual, expected)
		}
		s.opening = newPolicy(s.opening.stateGraph, s.strategies, tieBonuses{})
		if actual, expected := listSpinLimits(s), []wheel.Cents{65, 55, 65, 0, 50, 65}; !slices.Equal(actual, expected) {
			t.Errorf("%s without: %v, expected %v", win, actual, expected)
		}
	}
}

func TestThresholdsDetermineEveryChoice(t *testing.T) {
	for players := showdown.MinPlayers; players <= showdown.MaxPlayers; players++ {
		round := showdown.Round{Rules: ruleSets[players%2], Players: players}
		for _, s := range []*Solution{
			mustSolve(t, round), mustSolve(t, round, NewMoneyStrategy(15_000)),
			mustSolve(t, round, listMixedStrategies(players, players)...),
		} {
			upTo := map[[2]int]wheel.Cents{}
			for _, line := range s.ListThresholds() {
				upTo[[2]int{players - int(line.Seat), line.TiedCount}] = line.SpinLimit
			}
			for i, n := range s.opening.nodes {
				for first, amount := range wheel.Amounts {
					tied := 0
					if amount == n.scoreToBeat {
						tied = n.leaderCount
					}
					expected := amount < n.scoreToBeat || amount <= upTo[[2]int{n.waitingCount, tied}]
					if n.waitingCount > 0 && s.opening.values[i].spinsAgain[first] != expected {
						t.Fatalf("%v %v: at %+v on %s the table says again is %t", round, s.strategies, n.stateKey, amount, expected)
					}
				}
			}
		}
	}
}

func TestHeatMapMatchesPlay(t *testing.T) {
	for _, rules := range ruleSets {
		s := mustSolve(t, showdown.Round{Rules: rules, Players: 2})
		h := s.BuildHeatMap(1)
		if len(h.Cells) != 20 || len(h.Cells[0]) != 20 {
			t.Fatalf("the map is %d by %d", len(h.Cells), len(h.Cells[0]))
		}
		for row, best := range h.ScoresToBeat {
			turns := formatInteger(best)
			if rules == showdown.Calculator && best == wheel.OneDollar {
				turns += " 20"
			}
			for column, first := range h.FirstSpins {
				state := playTurns(t, s.GetRound(), turns, first)
				probability := s.ComputeProbabilities(state)[1]
				expected := Cell{StayProbability: probability, SpinProbability: probability, IsForced: true}
				switch state.Need() {
				case showdown.Choice:
					advice := s.GetAdvice(state)
					expected = Cell{
						StayProbability: advice.StayProbability,
						SpinProbability: advice.SpinProbability,
						SpinsAgain:      advice.SpinsAgain,
					}
				case showdown.SecondSpin:
					expected.StayProbability, expected.SpinsAgain = 0, true
				default:
				}
				if actual := h.Cells[row][column]; !isClose(actual.GetSpinGain(), expected.GetSpinGain()) ||
					!isClose(actual.StayProbability, expected.StayProbability) ||
					actual.SpinsAgain != expected.SpinsAgain ||
					actual.IsForced != expected.IsForced {
					t.Errorf("%s, %s against %s: %+v, expected %+v", rules, first, best, actual, expected)
				}
			}
		}
	}
}

func TestEverySeatHasAHeatMap(t *testing.T) {
	s := mustSolve(t, showdown.Round{Rules: showdown.TV, Players: 12})
	if h := s.BuildHeatMap(0); !slices.Equal(h.ScoresToBeat, []wheel.Cents{0}) || !h.Cells[0][0].SpinsAgain {
		t.Errorf("the first seat has %v to beat", h.ScoresToBeat)
	}
	for seat := showdown.Seat(1); seat < 12; seat++ {
		before := "90" + strings.Repeat(" 5+5", int(seat)-1)
		expected := s.GetAdvice(playTurns(t, s.GetRound(), before, 90))
		if actual := s.BuildHeatMap(seat).Cells[17][17]; !isClose(actual.StayProbability, expected.StayProbability) ||
			!isClose(actual.SpinProbability, expected.SpinProbability) {
			t.Errorf("seat %d tied on 90: %+v, expected %+v", seat.Number(), actual, expected)
		}
	}
	spinoff := mustSolve(t, showdown.Round{Rules: showdown.TV, Players: 2, SpinoffOnly: true})
	if len(spinoff.BuildHeatMap(1).Cells)+len(spinoff.ListThresholds()) != 0 {
		t.Error("a round with no turns has a strategy")
	}
}

func TestBestThresholdsIgnoreOwnStrategy(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(3), Cautious, Perfect, NewThresholdStrategy(50))
	var actual []string
	for i, best := range s.ListBestThresholds() {
		own := s.ListThresholds()[i]
		actual = append(actual, fmt.Sprint(int(best.SpinLimit), int(own.SpinLimit), own.DiffersFrom(best)))
	}
	// The third seat's 50¢ with one other is the toss-up, so it is not a difference.
	expected := []string{"65 40 true", "50 50 false", "65 65 false", "0 0 false", "45 50 false", "65 50 true"}
	if !slices.Equal(actual, expected) {
		t.Errorf("best limit, own limit and DiffersFrom = %q, expected %q", actual, expected)
	}
	heatMap := s.BuildHeatMap(0)
	for column, cell := range heatMap.Cells[0] {
		amount := heatMap.FirstSpins[column]
		if cell.IsSpinBest != (amount <= 65) || cell.IsSuboptimal != (amount > 40 && amount <= 65) {
			t.Errorf("cell of %s = %+v", amount, cell)
		}
	}
}
