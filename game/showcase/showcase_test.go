package showcase

import (
	"fmt"
	"testing"

	"spinoff/game/contest"
	"spinoff/game/money"
)

func TestJudgeBids(t *testing.T) {
	for bids, expected := range map[[2]money.Amount]string{
		{24750, 29000}: "{[1] true}", {24749, 29000}: "{[1] false}", {25001, 10000}: "{[2] false}",
		{24000, 29000}: "{[1 2] false}", {24900, 29900}: "{[1 2] true}", {25001, 30001}: "{[] false}",
		{25000, 30001}: "{[1] true}", {24800, 29900}: "{[2] true}",
	} {
		if actual := fmt.Sprint(JudgeBids([2]money.Amount{25000, 30000}, bids, StandardMargin)); actual != expected {
			t.Errorf("JudgeBids(%v) = %s, expected %s", bids, actual, expected)
		}
	}
}

func TestAwardsFollowThePassAndTheMargin(t *testing.T) {
	newPackage := func(price money.Amount) Package { return Package{{Price: price - 2}, {Price: 1}, {Price: 1}} }
	for _, test := range []struct {
		price, firstBid money.Amount
		choice          int
		expectedSeat    int
		expectedCount   int
	}{
		{25000, 24750, ChoiceBid, 0, 6}, {25000, 24749, ChoicePass, 1, 3}, {25000, 25001, ChoicePass, 0, 3},
		{300, 297, ChoiceBid, 0, 6}, {300, 296, ChoiceBid, 0, 3}, {3_000_000, 2_970_000, ChoiceBid, 0, 6},
	} {
		var game contest.Game = Game{Packages: [2]Package{newPackage(test.price), newPackage(test.price)}}
		for _, event := range []contest.Event{{Choice: test.choice}, {Amount: test.firstBid}, {Amount: 1}, {}, {}} {
			if len(game.ListAwards()) > 0 {
				t.Fatalf("%+v has awards before both reveals", game)
			}
			game, _ = game.ApplyEvent(event)
		}
		if awards := game.ListAwards(); len(awards) != test.expectedCount || awards[0].Seat != test.expectedSeat {
			t.Errorf("the awards of %+v are %+v", test, awards)
		}
	}
}
