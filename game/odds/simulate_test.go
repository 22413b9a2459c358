package odds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/showdown"
)

func mustSimulate(t testing.TB, s *Solution, run Run) Simulation {
	t.Helper()
	simulation, err := s.Simulate(t.Context(), run, nil)
	if err != nil {
		t.Fatal(err)
	}
	return simulation
}

// assertAgreement allows 4.5 standard errors, which a correct count exceeds with a probability of 1 in 150,000.
func assertAgreement(t *testing.T, name string, simulation Simulation) {
	t.Helper()
	var total int64
	for i, exact := range simulation.Exact {
		total += simulation.WinCounts[i]
		if math.Abs(simulation.GetRate(i)-exact) > 4.5*math.Sqrt(exact*(1-exact)/float64(simulation.GameCount)) {
			t.Errorf("%s: rate %d is %f, but the exact chance is %f", name, i, simulation.GetRate(i), exact)
		}
	}
	if total != simulation.GameCount {
		t.Errorf("%s: %d wins in %d games", name, total, simulation.GameCount)
	}
}

var allStrategyKinds = []Strategy{
	Perfect,
	Cautious,
	Daring,
	NewThresholdStrategy(0),
	NewThresholdStrategy(60),
	NewThresholdStrategy(100),
	NewMoneyStrategy(2000),
}

func listMixedStrategies(players, shift int) []Strategy {
	return slices.Repeat(allStrategyKinds, 3)[shift%len(allStrategyKinds):][:players]
}

func TestSimulationAgreesWithTheSolver(t *testing.T) {
	seed := uint64(0)
	check := func(round showdown.Round, strategies ...Strategy) {
		seed++
		assertAgreement(
			t,
			fmt.Sprint(round, strategies),
			mustSimulate(t, mustSolve(t, round, strategies...), Run{GameCount: 200_000, Seed: seed}),
		)
	}
	for players := showdown.MinPlayers; players <= showdown.MaxPlayers; players++ {
		for i, strategy := range allStrategyKinds {
			check(showdown.Round{Rules: ruleSets[(players+i)%2], Players: players}, strategy)
		}
		for i, rules := range ruleSets {
			check(showdown.Round{Rules: rules, Players: players}, listMixedStrategies(players, players+i)...)
		}
		check(showdown.Round{Rules: showdown.TV, Players: players, SpinoffOnly: true})
	}
}

func TestCountsAreIndependentOfWorkerCount(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(5))
	run := Run{GameCount: 3_000_001, Seed: 7, WorkerCount: 1}
	expected := mustSimulate(t, s, run)
	for _, run.WorkerCount = range []int{0, 3, 1000} {
		if actual := mustSimulate(t, s, run); !reflect.DeepEqual(actual, expected) {
			t.Errorf("%d workers count %v, but one counts %v", run.WorkerCount, actual.WinCounts, expected.WinCounts)
		}
	}
	run.Seed++
	if actual := mustSimulate(t, s, run); slices.Equal(actual.WinCounts, expected.WinCounts) {
		t.Error("another seed gave the same counts")
	}
}

func TestCheckpoints(t *testing.T) {
	s := mustSolve(t, newCalculatorRound(3))
	var reports []Simulation
	simulation, err := s.Simulate(
		t.Context(),
		Run{GameCount: 150},
		func(simulation Simulation) { reports = append(reports, simulation) },
	)
	if err != nil {
		t.Fatal(err)
	}
	var gameCounts []int64
	for i, checkpoint := range simulation.Checkpoints {
		gameCounts = append(gameCounts, checkpoint.GameCount)
		if !reflect.DeepEqual(reports[i].Tally, checkpoint) || len(reports[i].Checkpoints) != i+1 {
			t.Errorf("report %d is %v, expected %v", i, reports[i], checkpoint)
		}
	}
	if expected := []int64{10, 13, 16, 20, 25, 32, 40, 50, 63, 80, 100, 130, 150}; !slices.Equal(gameCounts, expected) {
		t.Errorf("checkpoints at %v, expected %v", gameCounts, expected)
	}
	shorter := mustSimulate(t, s, Run{GameCount: 100})
	if !reflect.DeepEqual(
		shorter.Checkpoints,
		simulation.Checkpoints[:11],
	) {
		t.Error("a shorter run is not the start of a longer one")
	}
}

func TestCancellationReturnsCompletedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	simulation, err := mustSolve(
		t,
		newCalculatorRound(3),
	).Simulate(ctx, Run{GameCount: MaxGameCount}, func(simulation Simulation) {
		if simulation.GameCount == 10_000 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || simulation.GameCount != 10_000 {
		t.Errorf("stopped after %d games with %v", simulation.GameCount, err)
	}
	assertAgreement(t, "cancelled", simulation)
}

func TestGameCountOutOfRangeIsRejected(t *testing.T) {
	for _, gameCount := range []int64{-1, 0, MaxGameCount + 1} {
		_, err := mustSolve(t, newCalculatorRound(2)).Simulate(t.Context(), Run{GameCount: gameCount}, nil)
		if err == nil || !strings.Contains(err.Error(), "1 to 1,000,000,000,000") {
			t.Errorf("%d games: %v", gameCount, err)
		}
		messagetest.AssertLocalized(t, message.FromError(err))
	}
}

// Adjacent pairs come from the same draw, so an error in the digit extraction would correlate them.
func TestSpinPairsAreUniformAndIndependent(t *testing.T) {
	turns := make([]uint16, pairsPerDraw*100_000)
	drawSpinPairs(Run{Seed: 1}.NewGenerator(0), turns)
	for position := range pairsPerDraw {
		var pairCounts, adjacentCounts [spinPairCount]float64
		for i := position; i+1 < len(turns); i += pairsPerDraw {
			pairCounts[turns[i]]++
			adjacentCounts[int(turns[i])%slotCount*slotCount+int(turns[i+1])/slotCount]++
		}
		for _, counts := range [][spinPairCount]float64{pairCounts, adjacentCounts} {
			chiSquare := 0.0
			for _, count := range counts {
				chiSquare += (count - 250) * (count - 250) / 250
			}
			// With 399 degrees of freedom, the mean is 399 and the standard deviation 28.
			if math.Abs(chiSquare-399) > 4*28 {
				t.Errorf("position %d: chi-square is %.0f", position, chiSquare)
			}
		}
	}
}

func TestConfidenceInterval(t *testing.T) {
	for _, testCase := range []struct {
		winCount, gameCount int64
		expected            string
	}{{50, 100, "40.4 59.6"}, {0, 10, "0.0 27.8"}, {10, 10, "72.2 100.0"}, {0, 0, "0.0 100.0"}} {
		low, high := Tally{GameCount: testCase.gameCount, WinCounts: []int64{testCase.winCount}}.GetConfidenceInterval(0)
		if actual := formatPercentages(1, low, high); actual != testCase.expected {
			t.Errorf("%d of %d: %s, expected %s", testCase.winCount, testCase.gameCount, actual, testCase.expected)
		}
	}
}

func BenchmarkSimulate(b *testing.B) {
	for _, players := range []int{2, 3, 6, 12} {
		for _, strategy := range []Strategy{Perfect, NewThresholdStrategy(0), NewThresholdStrategy(100)} {
			b.Run(fmt.Sprint(players, "-", strategy), func(b *testing.B) {
				s, run := mustSolve(b, newCalculatorRound(players), strategy), Run{GameCount: 20_000_000}
				for b.Loop() {
					mustSimulate(b, s, run)
				}
				b.ReportMetric(float64(run.GameCount)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mgames/s")
			})
		}
	}
}
