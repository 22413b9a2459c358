package draw

import (
	"context"
	"encoding/json/v2"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game/list"
	"spinoff/game/message"
)

func TestDrawingEveryTicketGivesEachOnce(t *testing.T) {
	for _, ticketCount := range []int{1, 2, 17, 100_000} {
		pool := NewTicketPool(must(NewTicketRange(int64(ticketCount))))
		d := runDraw(t, pool, Rules{Prizes: NewUnnamedPrizes(ticketCount)}, newSeededRandom(4))
		for expected, index := range slices.Sorted(slices.Values(d.winnerIndexes)) {
			if index != int64(expected) {
				t.Fatalf("of %d tickets, index %d is missing", ticketCount, expected)
			}
		}
	}
}

func TestInvalidRulesAreRefused(t *testing.T) {
	pool := parsePool("Ann=2|ann|Bo=1.5")
	for expectedError, rules := range map[string]Rules{
		"at least 1 pick":                           {},
		"at most 1,000,000 picks":                   newRules("", "1000001*"),
		"cannot pick 3 from only 2 different names": newRules("", "3*"),
		"cannot pick 4 from only 3 entries":         newRules(OncePerRow, "4*"),
		"cannot pick 6 from only 5 tickets":         newRules(OncePerTicket, "6*"),
		`not "day"`:                                 newRules("day", "Mug"),
		"a title has at most 200":                   {Prizes: NewUnnamedPrizes(1), Title: strings.Repeat("x", 201)},
	} {
		assertErrorContains(t, getError(LockDraw(pool, rules, newSeededRandom(5))), expectedError)
		assertErrorContains(t, rules.ValidateForPool(pool), expectedError)
	}
	assertErrorContains(t, getError(LockDraw(pool, newRules("", "Mug"), strings.NewReader("too short"))), "no secret")
}

func TestInvalidPoolsAreRefused(t *testing.T) {
	assertErrorContains(t, getError(NewWeightedPool(list.NewList(), nil)), "nobody to draw")
	l := list.NewList(slices.Repeat([]string{"Ann"}, 1002)...)
	assertErrorContains(t, getError(NewWeightedPool(l, must(ParseTickets("1-1000001")))), "at most 1,000,000 numbered")
	assertErrorContains(t, getError(NewWeightedPool(list.NewList("007"), must(ParseTickets("1-9")))), `"007" is both`)
	for i := range l.Entries {
		l.Entries[i].Weight = list.MaxWeight
	}
	l.Entries[0].Weight = list.MinWeight
	assertErrorContains(t, getError(NewWeightedPool(l, nil)), "round them")
}

func TestPublicValueDecidesTheWinners(t *testing.T) {
	drawWith := func(isWitnessed bool, publicValue string) ([]string, error) {
		rules := Rules{IsWitnessed: isWitnessed, Prizes: NewUnnamedPrizes(3)}
		d := must(LockDraw(newRangePool("1-1000000"), rules, newSeededRandom(6)))
		if err := d.DrawWinners(t.Context(), publicValue); err != nil {
			return nil, err
		}
		assertErrorContains(t, d.DrawWinners(t.Context(), publicValue), "drawn already")
		return listWinnerNames(d), nil
	}
	assertEqual(t, "another last roll gives the same winners",
		slices.Equal(must(drawWith(true, "4166235126")), must(drawWith(true, "4166235125"))), false)
	assertErrorContains(t, getError(drawWith(true, "  ")), "needs 10 numbers")
	assertErrorContains(t, getError(drawWith(false, testRolls)), "takes no public value")
}

func TestCancelledDrawIsUnchanged(t *testing.T) {
	d := must(LockDraw(parsePool("Ann|Bo|Cy"), newRules("", "3*"), newSeededRandom(7)))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assertEqual(t, "err", d.DrawWinners(ctx, ""), context.Canceled)
	assertEqual(t, "HasRun()", d.HasRun(), false)
	assertEqual(t, "RevealPlaces(1)", d.RevealPlaces(1), 0)
	drawLatestRound(t, d)
	assertEqual(t, "winners", slices.Sorted(slices.Values(listWinnerNames(d))), []string{"Ann", "Bo", "Cy"})
}

func roundTripJSON[T any](value T) (decoded T) {
	panicOnError(json.Unmarshal(must(json.Marshal(value)), &decoded))
	return decoded
}

func TestRestoredDrawNeedsNoKeptColumnsOrIdentityKeys(t *testing.T) {
	l := parseList("Wei:A|Wei=2:B|Wei:B|Bo:A|Cy:B")
	l.IdentityKeys = []uint64{1, 2, 2, 3, 4}
	tickets := must(ParseTickets("1-3"))
	expected := runDraw(
		t,
		must(NewWeightedPool(l, tickets)),
		newWitnessedRules("Bike:Team=A", "3*Mug:Team!=A"),
		newSeededRandom(1),
	)
	snapshot := list.List{Entries: l.Entries, Statuses: l.Statuses}
	actual := must(RestoreDraw(must(NewWeightedPool(snapshot, tickets)), roundTripJSON(expected.GetSavedLock())))
	panicOnError(actual.ReplayOutcome(t.Context(), roundTripJSON(expected.GetOutcome())))
	actual.RevealPlaces(4)
	assertEqual(
		t,
		"receipt",
		string(
			encodeReceipt(t, markAbsent(actual, 2).BuildReceipt()),
		),
		string(encodeReceipt(t, markAbsent(expected, 2).BuildReceipt())),
	)
	for index := range int64(len(l.Entries)) {
		assertEqual(t, "name by ID", l.Entries[actual.pool.GetEntryID(index)-1].Name, actual.pool.GetName(index))
	}
}

func TestRestoreDrawRefusesOtherEntriesOrWinners(t *testing.T) {
	d := runDraw(t, parsePool("Ann|Bo=2"), newRules("", "Mug"), newSeededRandom(11))
	assertErrorContains(t, getError(RestoreDraw(parsePool("Ann|Bo=3"), d.GetSavedLock())), "not those that were locked")
	restored := must(RestoreDraw(parsePool("Ann|Bo=2"), d.GetSavedLock()))
	assertErrorContains(t, restored.ReplayOutcome(t.Context(), Outcome{}), "hash is "+d.GetOutcome().OrderHash.String())
	assertEqual(t, "HasRun() after a failed replay", restored.HasRun(), false)
}

func TestNamesakesAreOnePersonOnlyWithTheSameIdentityKey(t *testing.T) {
	l := parseList("Wei|Wei|Wei|Bo")
	l.IdentityKeys = []uint64{1, 2, 2, 3}
	pool := must(NewWeightedPool(l, nil))
	assertErrorContains(t, newRules("", "4*").ValidateForPool(pool), "from only 3")
	assertErrorContains(t, newRules(OncePerName, "3*").ValidateForPool(pool), "from only 2")
	d := runDraw(t, pool, newRules("", "3*"), newSeededRandom(1))
	assertEqual(t, "OncePer", d.GetCommitment().Rules.OncePer, OncePerPerson)
	assertEqual(t, "winners", slices.Sorted(slices.Values(listWinnerNames(d))), []string{"Bo", "Wei", "Wei"})
}

func TestReceiptListsTheLatestPreviousDraws(t *testing.T) {
	pool := parsePool("Ann|Bo")
	random := newSeededRandom(12)
	rules := newRules("", "Mug")
	rules.PreviousDraws = &RelatedDraws{}
	for range 23 {
		rules.LockTime = rules.LockTime.Add(time.Minute)
		rules.PreviousDraws.Latest = append(rules.PreviousDraws.Latest, must(LockDraw(pool, rules, random)).GetSummary())
		rules.PreviousDraws.Count++
	}
	verified := must(verifyJSON(t, encodeReceipt(t, runDraw(t, pool, rules, random).BuildReceipt())))
	assertEqual(t, "PreviousDraws",
		*verified.Rules.PreviousDraws, roundTripJSON(RelatedDraws{23, rules.PreviousDraws.Latest[3:]}))
	facts := verified.ListFacts()
	assertContains(t, facts[len(facts)-1].Text.String(), "23 that share a ticket or a name")
	assertContains(t, facts[len(facts)-1].Text.String(), "20 of the latest 20")
}

func listCandidateNames(candidates Candidates) (names []string) {
	for i := range candidates.Len() {
		names = append(names, candidates.GetName(i))
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func TestCandidatesAreThoseWhoCanStillWin(t *testing.T) {
	for _, testCase := range []struct {
		pool  *Pool
		rules Rules
	}{
		{newRangePool("1-56"), newRules("", "56*")},
		{parsePool("A=2|B|A|C=3|B"), newRules(OncePerName, "3*")},
		{parsePool("A=2|B|A|C=3|B"), newRules(OncePerRow, "5*")},
		{parsePool("A=2|B|C=3"), newRules(OncePerTicket, "6*")},
		{parsePool("A:X|B|C=3:X|D:X"), newRules("", "3*:Team=X")},
	} {
		// Every possible winner is drawn, so the candidates are the later winners.
		d := runDraw(t, testCase.pool, testCase.rules, newSeededRandom(13))
		for placeCount := range d.CountPlaces() + 1 {
			actual := listCandidateNames(d.SelectCandidates(placeCount, d.GetPrize(1).Condition, 0))
			expected := slices.Compact(slices.Sorted(slices.Values(listWinnerNames(d)[placeCount:])))
			assertEqual(t, fmt.Sprint("candidates per ", testCase.rules.OncePer, " after ", placeCount), actual, expected)
		}
	}
	d := runDraw(t, parsePool("Ann=1000000|Bo|Cy"), newRules(OncePerTicket, "Mug"), newSeededRandom(13))
	assertEqual(
		t,
		"before an absence",
		listCandidateNames(d.SelectCandidates(1, list.Condition{}, 1)),
		[]string{"Bo", "Cy"},
	)
	markAbsent(d, 1)
	assertEqual(
		t,
		"after an absence",
		listCandidateNames(d.SelectCandidates(0, list.Condition{}, 0)),
		[]string{"Bo", "Cy"},
	)
}

func TestTeamsHoldEveryonePresentOnce(t *testing.T) {
	class := list.NewList("Ann", "Bo", "Sam", "Cy", "Sam", "Di", "Ed").
		AddStatus(list.StatusAbsent, 1, 5).AddStatus(list.StatusDrawn, 0)
	class.Entries[3].Weight = 0
	rules := Rules{Prizes: must(NewTeamsByCount(5, 2, message.English)), OncePer: OncePerRow}
	finished := runDraw(t, must(NewUnweightedPool(class)), rules, newSeededRandom(14))
	var members, teamNames []string
	for index := range finished.CountPlaces() {
		winner := finished.GetWinner(index + 1)
		members, teamNames = append(members, winner.Name), append(teamNames, winner.Prize)
	}
	assertEqual(t, "members", slices.Sorted(slices.Values(members)), []string{"Ann", "Cy", "Ed", "Sam", "Sam"})
	assertEqual(t, "teams", teamNames, []string{"Team 1", "Team 1", "Team 1", "Team 2", "Team 2"})
}

func BenchmarkMillionOfBillionTickets(b *testing.B) {
	for b.Loop() {
		runDraw(b, newRangePool("1-1000000000"), newRules("", "1000000*"), newSeededRandom(15))
	}
}

func BenchmarkMillionWeightedEntries(b *testing.B) {
	l := newStaffList(list.MaxEntryCount)
	for _, prize := range []string{"1000*", "1000000*", "1000*:Team=A"} {
		b.Run(prize, func(b *testing.B) {
			for b.Loop() {
				runDraw(b, must(NewWeightedPool(l, nil)), newRules("", prize), newSeededRandom(16))
			}
		})
	}
	receipt := runDraw(b, must(NewWeightedPool(l, nil)), newRules("", "1000*"), newSeededRandom(16)).BuildReceipt()
	public := encodeReceipt(b, must(receipt.BuildPublicReceipt()))
	b.Run("verify public receipt", func(b *testing.B) {
		for b.Loop() {
			must(verifyJSON(b, public))
		}
	})
}
