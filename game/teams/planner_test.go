package teams

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"spinoff/game/list"
)

func TestRoundsHaveFewRepeats(t *testing.T) {
	for _, test := range []struct{ personCount, maxSize, roundCount, maxRepeatCount int }{
		{32, 4, 8, 2}, {28, 4, 6, 0}, {30, 3, 12, 0}, {16, 4, 5, 0}, {15, 3, 7, 0}, {29, 4, 7, 0}, {20, 2, 19, 0},
		{12, 4, 2, 3}, {6, 2, 10, 15}, {5, 5, 3, 20}, {4, 1, 3, 0}, {1, 1, 2, 0},
	} {
		result := mustPlan(t, newRequest(test.personCount, test.maxSize).withRounds(test.roundCount), 1)
		if result.RepeatedPairCount > test.maxRepeatCount {
			t.Errorf("%+v has %d repeats", test, result.RepeatedPairCount)
		}
	}
}

func TestLowerBoundCoversOverlapSaturationAndRules(t *testing.T) {
	for expected, request := range map[int]Request{
		3:  newRequest(12, 4).withRounds(2),
		15: newRequest(6, 2).withRounds(10),
		2:  newRequest(20, 4, keepTogether(1, 2)).withRounds(3),
	} {
		result := mustPlan(t, request, 1)
		assertEqual(t, "MinRepeatedPairCount", result.MinRepeatedPairCount, expected)
		assertEqual(t, "RepeatedPairCount", result.RepeatedPairCount, expected)
	}
}

func TestEarlierRoundsAreAvoided(t *testing.T) {
	request := newRequest(30, 3)
	for seed := range 8 {
		result := mustPlan(t, request, seed)
		assertEqual(t, "RepeatedPairCount", result.RepeatedPairCount, 0)
		request.EarlierRounds = append(request.EarlierRounds, result.Rounds...)
	}
}

func TestMeetingCountsDoNotOverflow(t *testing.T) {
	request := newRequest(4, 2, keepTogether(1, 2)).withRounds(MaxRoundCount)
	request.EarlierRounds = slices.Repeat([]Round{{{1, 2}, {3, 4}}}, 300)
	assertEqual(t, "RepeatedPairCount", mustPlan(t, request, 1).RepeatedPairCount, 2*MaxRoundCount)
}

// TestEquivalentPeopleHaveEqualChances compares frequencies with a tolerance of 4.5 standard errors.
func TestEquivalentPeopleHaveEqualChances(t *testing.T) {
	const sampleCount = 3000
	// The two pairs that are kept apart are equivalent, and so are P5 to P7, P8 and P9, and P10 and P11.
	classes := [][]list.EntryID{{1, 2, 3, 4}, {5, 6, 7}, {8, 9}, {10, 11}}
	request := newRequest(11, 3, keepApart(1, 2), keepApart(3, 4), keepTogether(10, 11))
	requests := []Request{
		request.withRounds(2), request.withColumn(func(index int) string { return string("aaaabbbaacc"[index]) }),
	}
	events := map[string]func(round Round, id list.EntryID) bool{
		"in the small team": func(round Round, id list.EntryID) bool { return len(round[round.FindTeam(id)]) == 2 },
		"in Team 1":         func(round Round, id list.EntryID) bool { return round.FindTeam(id) == 0 },
		"in Team 3":         func(round Round, id list.EntryID) bool { return round.FindTeam(id) == 2 },
		"listed first":      func(round Round, id list.EntryID) bool { return round[round.FindTeam(id)][0] == id },
		"with P5 or P10": func(round Round, id list.EntryID) bool {
			return round.FindTeam(id) == round.FindTeam(map[bool]list.EntryID{true: 10, false: 5}[id >= 5 && id <= 7])
		},
	}
	var rounds []Round
	for seed := range sampleCount {
		rounds = append(rounds, mustPlan(t, requests[seed%2], seed).Rounds[0])
	}
	for name, hasOccurred := range events {
		countEvents := func(id list.EntryID) (count float64) {
			for _, round := range rounds {
				if hasOccurred(round, id) {
					count++
				}
			}
			return count
		}
		for _, class := range classes {
			for _, id := range class[1:] {
				first, other := countEvents(class[0]), countEvents(id)
				if math.Abs(first-other) > 4.5*math.Sqrt(first+other) {
					t.Errorf("%s: P%d %v times, and P%d %v times", name, class[0], first, id, other)
				}
			}
		}
	}
}

func TestSeedDeterminesResult(t *testing.T) {
	request := newRequest(24, 4, keepApart(1, 2)).withRounds(3).withRandomColumn(newRandom(1), 3)
	assertEqual(t, "equality", reflect.DeepEqual(mustPlan(t, request, 1), mustPlan(t, request, 1)), true)
	assertEqual(t, "equality", reflect.DeepEqual(mustPlan(t, request, 1), mustPlan(t, request, 2)), false)
}

func TestCancelledContextEndsSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := PlanRounds(ctx, newRequest(500, 20).withRounds(MaxRoundCount), newRandom(1), nil)
	assertEqual(t, "error", err, context.Canceled)
}

func TestLimitsAreRefused(t *testing.T) {
	unknownColumn := newRequest(4, 2)
	unknownColumn.BalancedColumns = []string{"Level"}
	for expected, request := range map[string]Request{
		"rules, balance, new partners and rounds are for at most 2,000 people, and this list has 2,001": newRequest(
			2001, 2).withRounds(2),
		"the number of rounds must be from 1 to 52, not 53": newRequest(4, 2).withRounds(53),
		"a team has at least 1 member":                      newRequest(4, 0),
		"nobody on the list is present":                     newRequest(0, 2),
		`the list has no kept column "Level"`:               unknownColumn,
	} {
		_, err := PlanRounds(t.Context(), request, newRandom(1), nil)
		assertEqual(t, "error", fmt.Sprint(err), expected)
	}
	mustPlan(t, newRequest(40_000, 1), 1) // Plain teams have no limit.
}

// BenchmarkPlanRounds uses another seed in each iteration, and reports the mean and the worst number of repeats.
func BenchmarkPlanRounds(b *testing.B) {
	random := newRandom(1)
	getScore := func(int) string { return fmt.Sprint(random.IntN(100)) }
	for _, request := range []Request{
		newRequest(32, 4).withRounds(8), newRequest(28, 4).withRounds(6), newRequest(30, 3).withRounds(12),
		newRequest(30, 4).withRounds(8), newRequest(30, 4).withRounds(12),
		newRequest(30, 5).withRounds(5), newRequest(30, 5).withRounds(12), newRequest(25, 5).withRounds(6),
		newRequest(30, 4).withRounds(6).withRandomColumn(random, 2).withColumn(getScore),
		newRequest(1000, 8).withRandomColumn(random, 2).withRandomColumn(random, 12),
		newRequest(1000, 8).withRandomColumn(random, 2).withColumn(getScore),
		newRequest(2000, 8).withRounds(52), newRequest(2000, 40).withRounds(52),
		newRequest(2000, 8, newPlantedRules(2000, 250, 200)...).withRounds(52).
			withRandomColumn(random, 12).withColumn(getScore),
	} {
		name := fmt.Sprintf("people=%d,size=%d,rounds=%d,columns=%d",
			len(request.List.Entries), request.Split.Number, request.RoundCount, len(request.BalancedColumns))
		b.Run(name, func(b *testing.B) {
			var repeatCounts []int
			totalCount := 0
			for b.Loop() {
				result, err := PlanRounds(b.Context(), request, newRandom(len(repeatCounts)), nil)
				assertEqual(b, "error", err, nil)
				assertEqual(b, "an uneven column", slices.ContainsFunc(result.Columns, ColumnBalance.IsUneven), false)
				repeatCounts = append(repeatCounts, result.RepeatedPairCount)
				totalCount += result.RepeatedPairCount
			}
			b.ReportMetric(float64(totalCount)/float64(len(repeatCounts)), "repeats")
			b.ReportMetric(float64(slices.Max(repeatCounts)), "worst-repeats")
		})
	}
}
