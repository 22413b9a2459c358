package teams

import (
	"fmt"
	"math"
	"testing"
)

func TestCountsAreEvenWheneverEnumerationFindsThatPossible(t *testing.T) {
	evenCount := 0
	for seed := range 300 {
		random := newRandom(seed)
		personCount := 6 + random.IntN(4)
		request := newRequest(personCount, 2+random.IntN(3), newRandomRules(random, personCount, random.IntN(5))...)
		for range 1 + random.IntN(3) {
			request = request.withRandomColumn(random, 2+random.IntN(3))
		}
		isEven := func(round Round) bool { return hasEvenCounts(request.List.Attributes, round) }
		if existsRound(request, request.Rules, isEven) {
			evenCount++
			assertEqual(t, fmt.Sprint("evenness with seed ", seed), isEven(mustPlan(t, request, seed).Rounds[0]), true)
		}
	}
	if evenCount < 100 {
		t.Fatalf("%d requests can be even, expected at least 100", evenCount)
	}
}

func TestTwoColumnsAreEvenInLargeLists(t *testing.T) {
	for _, valueCounts := range [][2]int{{2, 5}, {8, 125}, {30, 30}, {3, 400}} {
		random := newRandom(1)
		request := newRequest(1000, 8).withRandomColumn(random, valueCounts[0]).withRandomColumn(random, valueCounts[1])
		round := mustPlan(t, request, 1).Rounds[0]
		assertEqual(t, fmt.Sprint("evenness of ", valueCounts), hasEvenCounts(request.List.Attributes, round), true)
	}
}

func TestColumnsWithoutSlackAreEven(t *testing.T) {
	order := newRandom(1).Perm(1000)
	request := newRequest(1000, 8).
		withColumn(func(index int) string { return fmt.Sprint("v", index%8) }).
		withColumn(func(index int) string { return fmt.Sprint("v", order[index]%8) })
	assertEqual(t, "evenness", hasEvenCounts(request.List.Attributes, mustPlan(t, request, 1).Rounds[0]), true)
}

func TestRulesOutrankBalanceAndAreReported(t *testing.T) {
	request := newRequest(8, 4, keepTogether(1, 2, 3)).
		withColumn(func(index int) string { return []string{"F", "f", " F", "F", "M", "m", "M", "M"}[index] }).
		withColumn(func(index int) string { return []string{"", "yes"}[index%2] })
	columns := mustPlan(t, request, 1).Columns
	assertEqual(t, "first column", columns[0], ColumnBalance{Name: "Column 0", Spread: 2})
	assertEqual(t, "second column", columns[1], ColumnBalance{Name: "Column 1"})
}

func TestNumericColumnEvensOutMeans(t *testing.T) {
	cells := []string{"1,5", "2,5", "3,5", "4,5", "-1", "7", "0,500", "5,5", "", "", "", "n/a"}
	request := newRequest(12, 3).withColumn(func(index int) string { return cells[index] })
	for seed := range 5 {
		// Each team has two numbers, whose sum is 6.
		column := mustPlan(t, request, seed).Columns[0]
		assertEqual(t, "IsNumeric", column.IsNumeric, true)
		assertEqual(t, "Spread", math.Round(column.Spread*1e6), 0)
	}
}

func TestEveryRoundIsBalancedWithNewPartners(t *testing.T) {
	random := newRandom(1)
	request := newRequest(30, 4, keepApart(1, 2, 3), keepTogether(4, 5)).withRounds(4).withRandomColumn(random, 2).
		withColumn(func(int) string { return fmt.Sprint(40 + random.IntN(60)) })
	result := mustPlan(t, request, 1)
	assertEqual(t, "RepeatedPairCount, all of P4 and P5", result.RepeatedPairCount, 3)
	for _, round := range result.Rounds {
		assertEqual(t, "evenness", hasEvenCounts(request.List.Attributes[:1], round), true)
	}
	// The standard deviation is about 17, and random teams differ by about 25.
	if spread := result.Columns[1].Spread; spread > 3.5 {
		t.Fatalf("the means differ by %.2f, expected at most 3.5", spread)
	}
}
