package draw

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/list"
)

func TestUnfillablePrizesAreRefused(t *testing.T) {
	small := parsePool("Ann:A|Bo:A|Cy:B|Di:B|Ed")
	staff := must(NewWeightedPool(newStaffList(400), nil))
	for _, testCase := range []struct {
		pool          *Pool
		prizes        []string
		expectedError string
	}{
		{small, []string{"3*Mug:Team=A"}, "3 × Mug (Team is A) cannot be filled: 2 are eligible"},
		{small, []string{"Mug:Team=Z"}, "0 are eligible"},
		{small, []string{"Mug:Team=A", "2*Pen:Team=a"}, "2 × Pen (Team is a) might not be filled"},
		{small, []string{"2*Mug", "Pen:Team=A"}, "Pen (Team is A) might not be filled"},
		{small, []string{"Mug:Floor=1"}, `no kept column "Floor", only Team`},
		{small, []string{"Mug:Team!=Z"}, "leaves nobody out"},
		{must(NewWeightedPool(list.NewList("Ann"), nil)), []string{"Mug:Team=A"}, "open its file again"},
		{newRangePool("1-9"), []string{"Mug:Team=A"}, "needs a list"},
		{staff, []string{"100*Mug", "70*Pen:Team=A"}, "might not be filled"},
		{small, []string{"Mug", "Pen:Team=A"}, ""},
		{small, []string{"2*Pen:Team=A", "2*Cap:Team=B", "Mug"}, ""},
		{small, []string{"2*Cap:Team=B", "3*Pen:Team!=B"}, ""},
		// All 100 in the team could win a mug, but the chance is negligible.
		{staff, []string{"100*Mug", "5*Pen:Team=A"}, ""},
	} {
		err := newRules("", testCase.prizes...).ValidateForPool(testCase.pool)
		if testCase.expectedError == "" {
			assertEqual(t, fmt.Sprint("err for ", testCase.prizes), err, nil)
		} else {
			assertErrorContains(t, err, testCase.expectedError)
		}
	}
}

var conditionGenerator = rapid.SampledFrom([]string{"", "", ":Team=A", ":team=b", ":Team!=A", ":Team="})

// generateRaffle plays a random raffle of a random list. It returns nil if LockDraw refuses it.
func generateRaffle(t *testing.T, property *rapid.T) (*Draw, list.List) {
	rowGenerator := rapid.StringMatching(`[A-Pa-c](=[1-4](\.5)?)?(:[AB])?`)
	l := parseList(strings.Join(rapid.SliceOfN(rowGenerator, 6, 40).Draw(property, "rows"), "|"))
	l.IdentityKeys = rapid.SliceOfN(rapid.Uint64Max(2), 0, len(l.Entries)).Draw(property, "identityKeys")
	pool := rapid.SampledFrom([]*Pool{
		must(NewWeightedPool(l, nil)), must(NewWeightedPool(l, must(ParseTickets("1-5")))), newRangePool("1-12"),
	}).Draw(property, "pool")
	generatePrize := func() Prize {
		text := rapid.SampledFrom([]string{"Mug", "2*Pen", "2*"}).Draw(property, "prize")
		if pool.HasEntries() {
			text += conditionGenerator.Draw(property, "condition")
		}
		return parsePrize(text)
	}
	rules := newWitnessedRules()
	rules.OncePer = rapid.SampledFrom(
		[]OncePer{OncePerName, OncePerPerson, OncePerRow, OncePerTicket},
	).Draw(
		property,
		"oncePer",
	)
	for range rapid.IntRange(1, 3).Draw(property, "prizeCount") {
		rules.Prizes = append(rules.Prizes, generatePrize())
	}
	d, err := LockDraw(pool, rules, newSeededRandom(rapid.Byte().Draw(property, "seed")))
	if err != nil {
		return nil, l
	}
	drawLatestRound(t, d)
	assertEqual(t, "a locked place is empty", slices.Contains(d.winnerIndexes, NoWinnerIndex), false)
	for _, step := range rapid.SliceOfN(rapid.IntRange(0, 9), 5, 30).Draw(property, "steps") {
		switch {
		case step < 3:
			d.RevealPlaces(step + 1)
		case step == 3:
			d.listReserves() // Listing must not change who is next.
		case step == 4:
			if d.AddPrize(generatePrize(), rapid.Bool().Draw(property, "isWitnessed")) == nil {
				drawLatestRound(t, d)
			}
		default:
			_ = d.MarkAbsent(rapid.IntRange(1, d.CountPlaces()).Draw(property, "place"), ReasonAbsent) // It may be hidden.
		}
	}
	return d, l
}

func TestNobodyIneligibleWinsAndBothCheckersAgree(t *testing.T) {
	var checks []pythonCheck
	raffleCount := 0
	rapid.Check(t, func(property *rapid.T) {
		raffleCount++
		d, l := generateRaffle(t, property)
		if d == nil {
			return
		}
		receipt := d.BuildReceipt()
		assertEligible := func(prize Prize, index int64) {
			team := l.Attributes[0].GetValue(d.pool.GetEntryID(index))
			if index != NoWinnerIndex && !prize.Condition.IsZero() && !prize.Condition.Matches(team) {
				property.Fatalf("%s of team %q is drawn for %s", d.pool.GetName(index), team, prize.DescribePrize())
			}
		}
		for _, reserve := range receipt.Reserves {
			assertEligible(d.getPrizeAt(reserve.PrizeNumber-1), reserve.Index)
		}
		for _, absence := range receipt.Absences {
			assertEligible(d.GetPrize(absence.Place), absence.Index)
		}
		hasWon := map[int]bool{}
		for place := 1; place <= d.CountPlaces(); place++ {
			index := d.GetWinnerIndex(place)
			assertEligible(d.GetPrize(place), index)
			person := d.pool.persons.getFirstIndex(int(max(index, 0)))
			if index != NoWinnerIndex && hasWon[person] &&
				(d.commitment.Rules.OncePer != OncePerTicket || !d.pool.HasEntries()) {
				property.Fatalf("%s wins twice", d.pool.GetName(index))
			}
			hasWon[person] = hasWon[person] || index != NoWinnerIndex
		}
		for _, r := range []*Receipt{receipt, must(receipt.BuildPublicReceipt())} {
			check := newValidPythonCheck(t, fmt.Sprint("raffle ", len(checks)), r)
			if _, err := verifyJSON(t, check.receipt); err != nil {
				property.Fatalf("err = %v for\n%s", err, check.receipt)
			}
			checks = append(checks, check)
		}
	})
	assertEqual(t, "most raffles are accepted", len(checks) > raffleCount, true)
	assertPythonResults(t, checks)
}
