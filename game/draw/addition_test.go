package draw

import (
	"slices"
	"testing"
)

func TestAddedPrizeIsRevealedNextAndLeavesTheOtherWinners(t *testing.T) {
	d := must(LockDraw(newRangePool("1-50"), newWitnessedRules("2*Mug", "Car"), newSeededRandom(1)))
	assertErrorContains(t, d.AddPrize(parsePrize("Cake"), true), "only once the winners are drawn")
	drawLatestRound(t, d)
	expected := listWinnerNames(d)
	d.RevealPlaces(1)
	panicOnError(d.AddPrize(parsePrize("2*Cake"), true))
	assertEqual(t, "RevealPlaces(1) before the rolls", d.RevealPlaces(1), 0)
	assertErrorContains(t, d.MarkAbsent(1, ReasonAbsent), "not been revealed")
	assertErrorContains(t, d.DrawWinners(t.Context(), ""), "needs 10 numbers")
	drawLatestRound(t, d)
	d.RevealPlaces(9)
	var prizeNames []string
	for _, winner := range d.ListWinners() {
		prizeNames = append(prizeNames, winner.Prize)
	}
	assertEqual(t, "prizes", prizeNames, []string{"Mug", "Cake", "Cake", "Mug", "Car"})
	assertEqual(t, "winners of the locked prizes", slices.Delete(listWinnerNames(d), 1, 3), expected)
	assertEqual(t, "GetStatus()", d.GetStatus(), StatusFinished)
}

func TestAddedPrizeDependsOnItsRollsAndNotOnItsName(t *testing.T) {
	drawWith := func(prize, rolls string) string {
		d := runDraw(t, newRangePool("1-1000000"), newWitnessedRules("Mug"), newSeededRandom(1))
		panicOnError(d.AddPrize(parsePrize(prize), rolls != ""))
		panicOnError(d.DrawWinners(t.Context(), rolls))
		return d.GetWinner(2).Name
	}
	assertEqual(t, "winner without rolls", drawWith("Cake", ""), drawWith("A cake", ""))
	assertEqual(t, "winner with rolls", drawWith("Cake", testRolls), drawWith("A cake", testRolls))
	assertEqual(
		t,
		"other rolls give the same winner",
		drawWith("Cake", testRolls) == drawWith("Cake", "1111111111"),
		false,
	)
}

func TestInvalidAdditionsAreRefused(t *testing.T) {
	d := runDraw(t, parsePool("Ann:A|Bo:A|Cy:B|Di:B"), newRules("", "Mug:Team=A"), newSeededRandom(1))
	for prize, expectedError := range map[string]string{
		"4*Cake":        "cannot be filled: 3 can still win",
		"2*Cake:Team=A": "cannot be filled: 1 can still win",
		"Cake:Team=B":   "not one of the conditions that were locked",
		"0*Cake":        "at least 1 pick",
	} {
		assertErrorContains(t, d.AddPrize(parsePrize(prize), false), expectedError)
	}
	assertEqual(t, "GetStatus()", d.GetStatus(), StatusFinished)
}
