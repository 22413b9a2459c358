package draw

import "testing"

func TestLookUpName(t *testing.T) {
	raffle := must(verifyJSON(t, readFrozenReceipt("raffle")))
	teams := must(verifyJSON(t, readFrozenReceipt("teams")))
	verifyDraw := func(pool *Pool, prize string) *VerifiedReceipt {
		return must(runDraw(t, pool, newRules("", prize), newSeededRandom(1)).BuildReceipt().VerifyDraw(t.Context()))
	}
	staff := verifyDraw(parsePool("Wei Zhang Marketing=1000000|Amélie Roux|Li Wei"), "Mug")
	public := must(must(staff.BuildPublicReceipt()).VerifyDraw(t.Context()))
	namesakes := verifyDraw(parsePool("Wei Zhang Marketing=1000000|Wei Zhang|Wei Zhang Sales"), "Mug")
	const nearWinner = "A near match: Wei Zhang Marketing won place 1 (Mug)."
	for _, testCase := range []struct {
		receipt         *VerifiedReceipt
		query, expected string
	}{
		{raffle, raffle.Winners[0].Name, " won place 1 (Bike)."},
		{raffle, raffle.Absences[0].Name, " was drawn for place 2 but was absent."},
		{raffle, raffle.Reserves[1].Name, " is not among the winners and is reserve 2."},
		{raffle, "7", "0007 was in the draw but is not among the winners."},
		{raffle, "150", "150 was not in the draw."},
		{teams, " ANN ", "Ann (2 entries) won place "},
		{staff, "Wei Zhang", "There is no exact match for Wei Zhang. " + nearWinner},
		{staff, "zhang, wei", nearWinner},
		{staff, "Wei Zhnag", nearWinner},
		{staff, "amelie", "A near match: Amélie Roux was in the draw"},
		{staff, "Gus", "Gus was not in the draw."},
		{staff, "001191", "There is no exact match for 001191. A receipt knows an ID"},
		{public, "li@example.org", "There is no exact match for li@example.org. A receipt knows an ID"},
		{public, "Wei Zhang", nearWinner},
		{public, "Li Wei", "Li Wei is not among the winners. This receipt names nobody else"},
		{namesakes, "Wei Zhang", nearWinner},
		{verifyDraw(newRangePool("Pink 72"), "Mug"), "72", "A near match: Pink 72 won place 1 (Mug)."},
		{verifyDraw(newRangePool("Pink 1-900, Blue 1-900"), "Mug"), "72", "Near matches: Blue 72 was in the draw"},
		{verifyDraw(parsePool("Pink 072=1000000|Pink 720"), "Mug"), "72", "A near match: Pink 072 won"},
	} {
		assertContains(t, testCase.receipt.LookUpName(testCase.query).DescribeResult().String(), testCase.expected)
	}
}
