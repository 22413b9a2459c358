package teams

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"spinoff/game/list"
)

func mustClash(t *testing.T, request Request) *ClashError {
	t.Helper()
	_, err := PlanRounds(t.Context(), request, newRandom(1), nil)
	clash, isClash := errors.AsType[*ClashError](err)
	if !isClash {
		t.Fatalf("error = %v, expected a ClashError", err)
	}
	return clash
}

// listPairRules returns a rule of kind for each of pairCount disjoint pairs, starting at firstID.
func listPairRules(kind RuleKind, firstID list.EntryID, pairCount int) (rules []Rule) {
	for index := range list.EntryID(pairCount) {
		rules = append(rules, Rule{kind, []list.EntryID{firstID + 2*index, firstID + 2*index + 1}})
	}
	return rules
}

func TestVerdictsAndClashesMatchEnumeration(t *testing.T) {
	acceptAny := func(Round) bool { return true }
	clashCount := 0
	for seed := range 400 {
		random := newRandom(seed)
		personCount := 4 + random.IntN(6)
		request := newRequest(personCount, 2+random.IntN(4), newRandomRules(random, personCount, 1+random.IntN(7))...)
		if existsRound(request, request.Rules, acceptAny) {
			mustPlan(t, request, seed)
			continue
		}
		clashCount++
		var clashing []Rule
		for _, ruleIndex := range mustClash(t, request).RuleIndexes {
			clashing = append(clashing, request.Rules[ruleIndex])
		}
		assertEqual(t, fmt.Sprint("solvability of ", clashing), existsRound(request, clashing, acceptAny), false)
		for index := range clashing {
			others := slices.Delete(slices.Clone(clashing), index, index+1)
			assertEqual(t, fmt.Sprint("solvability of ", others), existsRound(request, others, acceptAny), true)
		}
	}
	if clashCount < 100 || clashCount > 300 {
		t.Fatalf("%d of 400 requests clash, expected both outcomes to be common", clashCount)
	}
}

func TestClashNamesOnlyItsRules(t *testing.T) {
	bystanders := listPairRules(KeepApart, 11, 5)
	for _, test := range []struct {
		request  Request
		expected string
	}{
		{
			newRequest(21, 3, keepTogether(1, 2), keepTogether(2, 3), keepTogether(4, 3)),
			"these 3 rules clash, as 4 people would share a team, with 7 teams of 3: " +
				"keep P1 and P2 together; keep P2 and P3 together; keep P3 and P4 together",
		},
		{
			newRequest(20, 4, keepTogether(1, 2), keepTogether(2, 3), keepApart(1, 3)),
			"these 3 rules clash, as the same people would be both together and apart: " +
				"keep P1 and P2 together; keep P2 and P3 together; keep P1 and P3 apart",
		},
		{
			newRequest(20, 7, keepApart(1, 2, 3, 4)),
			"this rule cannot be met, as no split into 3 teams of 6 or 7 fits: keep P1, P2, P3 and P4 apart",
		},
	} {
		test.request.Rules = slices.Concat(bystanders, test.request.Rules)
		assertEqual(t, "error", mustClash(t, test.request).Error(), test.expected)
	}
}

func TestLargeClashesAreProved(t *testing.T) {
	var oddCycle, clique, star []Rule
	for id := range list.EntryID(21) {
		oddCycle = append(oddCycle, keepApart(id+1, (id+1)%21+1))
	}
	for first := range list.EntryID(9) {
		for second := range first {
			clique = append(clique, keepApart(first+1, second+1))
		}
	}
	for id := range list.EntryID(28) {
		star = append(star, keepApart(1, id+2))
	}
	bystanders := listPairRules(KeepApart, 101, 50)
	for name, test := range map[string]struct {
		request           Request
		expectedRuleCount int
	}{
		"odd cycle in two teams":      {newRequest(200, 100, slices.Concat(bystanders, oddCycle)...), 21},
		"nine people in eight teams":  {newRequest(200, 25, slices.Concat(clique, bystanders)...), 36},
		"one person without partners": {newRequest(30, 3, star...), 28},
		"pairs in teams of three":     {newRequest(300, 3, listPairRules(KeepTogether, 1, 130)...), 101},
	} {
		t.Run(name, func(t *testing.T) {
			assertEqual(t, "clashing rules", len(mustClash(t, test.request).RuleIndexes), test.expectedRuleCount)
		})
	}
}

func TestTightPackingIsFound(t *testing.T) {
	request := newRequest(600, 6, listPairRules(KeepTogether, 301, 150)...)
	for index := range list.EntryID(100) {
		request.Rules = append(request.Rules, keepTogether(3*index+1, 3*index+2, 3*index+3))
	}
	mustPlan(t, request, 1)
}

// newPlantedRules returns KeepApart pairs that the teams of IDs with equal remainders meet.
func newPlantedRules(personCount, teamCount, ruleCount int) (rules []Rule) {
	for random := newRandom(1); len(rules) < ruleCount; {
		if first, second := random.IntN(personCount), random.IntN(personCount); first%teamCount != second%teamCount {
			rules = append(rules, keepApart(list.EntryID(first+1), list.EntryID(second+1)))
		}
	}
	return rules
}

func TestSolvableRulesAreNeverCalledImpossible(t *testing.T) {
	mustPlan(t, newRequest(36, 4, newPlantedRules(36, 9, 600)...), 1)
	mustPlan(t, newRequest(300, 60, newPlantedRules(300, 5, 1500)...), 1)
	// This density is near the threshold of five colours, where the search may give up.
	request := newRequest(600, 120, newPlantedRules(600, 5, 4200)...)
	result, err := PlanRounds(t.Context(), request, newRandom(1), nil)
	if !errors.Is(err, ErrSearchExhausted) {
		assertEqual(t, "error", err, nil)
		assertValidResult(t, request, result)
	}
}

func TestRulesIgnoreAbsentAndRemovedEntriesAndFollowMerges(t *testing.T) {
	request := newRequest(8, 2, keepTogether(1, 2, 3, 99), keepApart(3, 1), keepTogether(4, 8))
	request.List = request.List.AddStatus(list.StatusAbsent, 2)
	request.List.Entries, request.List.Statuses = request.List.Entries[:7], request.List.Statuses[:7]
	request.List.MergeTargets = []list.EntryID{7: 5}
	for seed := range 10 {
		round := mustPlan(t, request, seed).Rounds[0]
		assertEqual(t, "team of P2", round.FindTeam(2), round.FindTeam(1))
		assertEqual(t, "team of P5", round.FindTeam(5), round.FindTeam(4))
	}
}

func TestParseRule(t *testing.T) {
	parser := NewRuleParser(list.NewList("Ann Lee", "Bo", "Ray, Dee", "Cy", "Cy", "Bo, Ann Lee", "Zoë", "Room #2"))
	for text, expected := range map[string]string{
		"  ann   LEE , bo,":          "[1 2]",
		"ray,dee,Bo":                 "[3 2]",
		"\"Bo, Ann Lee\", Zoe\u0308": "[6 7]",
		"Bo, Ann Lee":                "[2 1]",
		"cy#2,Cy #1,room #2":         "[5 4 8]",
		"Cy,Bo":                      "2 people are called Cy: write Cy#1 for the first in the list, Cy#2 for the second",
		"Cy#3,Bo":                    `nobody on the list is called "Cy#3"`,
		"Dee,Bo":                     `nobody on the list is called just "Dee"; it has "Ray, Dee"`,
		"Bo,BO":                      "the rule names BO twice",
		"Bo":                         "a rule needs at least two people",
		"":                           "a rule needs at least two people",
	} {
		rule, err := parser.ParseRule(KeepApart, text)
		actual := fmt.Sprint(rule.IDs)
		if err != nil {
			actual = err.Error()
		}
		assertEqual(t, text, actual, expected)
	}
}
