package teams

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"spinoff/game/list"
)

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// newRequest returns one round of teams of at most maxSize for people called P1, P2 and so on.
func newRequest(personCount, maxSize int, rules ...Rule) Request {
	names := make([]string, personCount)
	for index := range names {
		names[index] = fmt.Sprint("P", index+1)
	}
	return Request{List: list.NewList(names...), Split: Split{maxSize, true}, RoundCount: 1, Rules: rules}
}

func (r Request) withRounds(roundCount int) Request {
	r.RoundCount = roundCount
	return r
}

// withColumn balances a new column, whose cells getCell returns by index.
func (r Request) withColumn(getCell func(index int) string) Request {
	attribute := list.Attribute{Name: fmt.Sprint("Column ", len(r.List.Attributes))}
	for index := range r.List.Entries {
		attribute.Values = append(attribute.Values, getCell(index))
	}
	r.List.Attributes = append(slices.Clip(r.List.Attributes), attribute)
	r.BalancedColumns = append(slices.Clip(r.BalancedColumns), attribute.Name)
	return r
}

// withRandomColumn balances a column of valueCount values that are not numbers.
func (r Request) withRandomColumn(random *rand.Rand, valueCount int) Request {
	return r.withColumn(func(int) string { return fmt.Sprint("v", random.IntN(valueCount)) })
}

func keepApart(ids ...list.EntryID) Rule    { return Rule{KeepApart, ids} }
func keepTogether(ids ...list.EntryID) Rule { return Rule{KeepTogether, ids} }

func newRandomRules(random *rand.Rand, personCount, ruleCount int) (rules []Rule) {
	for range ruleCount {
		rule := Rule{Kind: []RuleKind{KeepApart, KeepApart, KeepTogether}[random.IntN(3)]}
		for _, index := range random.Perm(personCount)[:2+random.IntN(5)/4] {
			rule.IDs = append(rule.IDs, list.EntryID(index+1))
		}
		rules = append(rules, rule)
	}
	return rules
}

// mustPlan calls PlanRounds, and checks the result without the solver's own tables.
func mustPlan(tb testing.TB, request Request, seed int) Result {
	tb.Helper()
	result, err := PlanRounds(tb.Context(), request, newRandom(seed), nil)
	if err != nil {
		tb.Fatalf("seed %d: %v", seed, err)
	}
	assertValidResult(tb, request, result)
	return result
}

func assertValidResult(tb testing.TB, request Request, result Result) {
	tb.Helper()
	var presentIDs []list.EntryID
	for index, entry := range request.List.Entries {
		if request.List.IsPresent(index) {
			presentIDs = append(presentIDs, entry.ID)
		}
	}
	teamCount, _ := request.Split.CountTeams(len(presentIDs))
	assertEqual(tb, "round count", len(result.Rounds), request.RoundCount)
	for _, round := range result.Rounds {
		assertEqual(tb, "team count", len(round), teamCount)
		for teamIndex, team := range round {
			assertEqual(tb, "team size", len(team), teamSizes{len(presentIDs), teamCount}.getSize(teamIndex))
		}
		if ids := slices.Sorted(slices.Values(slices.Concat(round...))); !slices.Equal(ids, presentIDs) {
			tb.Fatalf("the round has %v, expected %v", ids, presentIDs)
		}
		assertEqual(tb, "violations", CountViolations(request.Rules, request.List, round), 0)
	}
	expected := countRepeats(slices.Concat(request.EarlierRounds, result.Rounds)) - countRepeats(request.EarlierRounds)
	assertEqual(tb, "RepeatedPairCount", result.RepeatedPairCount, expected)
	if result.MinRepeatedPairCount > expected {
		tb.Fatalf("MinRepeatedPairCount = %d, above the attained %d", result.MinRepeatedPairCount, expected)
	}
}

func countRepeats(rounds []Round) (repeatCount int) {
	hasMet := map[[2]list.EntryID]bool{}
	for _, team := range slices.Concat(rounds...) {
		for index, first := range team {
			for _, second := range team[:index] {
				pair := [2]list.EntryID{min(first, second), max(first, second)}
				if hasMet[pair] {
					repeatCount++
				}
				hasMet[pair] = true
			}
		}
	}
	return repeatCount
}

// hasEvenCounts reports whether each value's count differs by at most one between the teams of round.
func hasEvenCounts(attributes []list.Attribute, round Round) bool {
	for _, attribute := range attributes {
		counts := map[string][]int{}
		for teamIndex, team := range round {
			for _, id := range team {
				value := list.FoldName(attribute.GetValue(id))
				if counts[value] == nil {
					counts[value] = make([]int, len(round))
				}
				counts[value][teamIndex]++
			}
		}
		for _, teamCounts := range counts {
			if slices.Max(teamCounts)-slices.Min(teamCounts) > 1 {
				return false
			}
		}
	}
	return true
}

// existsRound reports, by exhaustive enumeration, whether a round of request meets rules and isAccepted.
func existsRound(request Request, rules []Rule, isAccepted func(Round) bool) bool {
	personCount, teamCount, _ := request.validateLimits()
	sizes := teamSizes{personCount, teamCount}
	round := make(Round, teamCount)
	var extend func(id list.EntryID) bool
	extend = func(id list.EntryID) bool {
		if int(id) > personCount {
			return CountViolations(rules, request.List, round) == 0 && isAccepted(round)
		}
		for teamIndex, team := range round {
			isRedundant := teamIndex > 0 && len(round[teamIndex-1]) == 0 && sizes.getSize(teamIndex-1) == sizes.getSize(teamIndex)
			if len(team) < sizes.getSize(teamIndex) && !isRedundant {
				round[teamIndex] = append(team, id)
				if extend(id + 1) {
					return true
				}
				round[teamIndex] = team
			}
		}
		return false
	}
	return extend(1)
}

func assertEqual[T comparable](tb testing.TB, subject string, actual, expected T) {
	tb.Helper()
	if actual != expected {
		tb.Fatalf("%s = %v, expected %v", subject, actual, expected)
	}
}
