package onebid

import (
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
)

// playRound applies each of amounts, and continues wherever the round needs no bid.
func playRound(t *testing.T, round Round, amounts ...money.Amount) Round {
	t.Helper()
	for round.Phase != PhaseRevealed && (len(amounts) > 0 || round.GetNeed() == contest.NeedContinue) {
		event := contest.Event{Kind: round.GetNeed()}
		if event.Kind == contest.NeedAmount {
			event.Amount, amounts = amounts[0], amounts[1:]
		}
		next, err := round.ApplyEvent(event)
		if err != nil {
			t.Fatalf("ApplyEvent(%+v): %v", event, err)
		}
		round = next.(Round)
	}
	return round
}

func TestRoundAwardsHighestBidNotOver(t *testing.T) {
	for _, test := range []struct {
		price        money.Amount
		firstSeat    int
		bids         []money.Amount
		expectedSeat int
		expectedCash money.Amount
	}{
		{2599, 0, []money.Amount{1100, 2000, 1800, 2001}, 3, 0},
		{1030, 0, []money.Amount{999, 1000, 1200, 1}, 1, 0},
		{1030, 3, []money.Amount{999, 1030, 1200, 1}, 0, 500},
		{800, 2, []money.Amount{900, 850, 801, 1200, 700, 799, 1, 750}, 3, 0},
	} {
		prize := item.Item{ID: 1, Price: test.price}
		awards := playRound(t, Round{Item: prize, FirstSeat: test.firstSeat}, test.bids...).ListAwards()
		if awards[0] != (contest.Award{Seat: test.expectedSeat, Item: prize}) ||
			(len(awards) == 2) != (test.expectedCash > 0) ||
			len(awards) == 2 && awards[1] != contest.NewCashAward(test.expectedSeat, test.expectedCash) {
			t.Errorf("the awards of %+v are %+v", test, awards)
		}
	}
}

func TestRebidMustBeNewAndUnderTheLowestUnlessNoneIsLeft(t *testing.T) {
	round := playRound(t, Round{Item: item.Item{Price: 1}}, 3, 4, 5, 6, 2)
	for bid, isValid := range map[money.Amount]bool{1: true, 2: false, 3: false, 7: false} {
		if err := round.ValidateBid(bid); (err == nil) != isValid {
			t.Errorf("ValidateBid(%d) = %v under the ceiling %d", bid, err, round.Ceiling)
		}
	}
	if seat, isExact := playRound(t, round, 1, 9, 3).GetWinner(); seat != 1 || !isExact {
		t.Errorf("GetWinner() = %d, %t, expected 1, true", seat, isExact)
	}
}

func TestComputerAlwaysFindsValidBid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bidding := Bidding{Ceiling: rapid.SampledFrom([]money.Amount{0, 2, 3, 5, 900, 6e9}).Draw(t, "ceiling")}
		for range SeatCount {
			bid := bidding.ChooseBid(contest.Estimate(rapid.Float64Range(0.1, 4e9).Draw(t, "estimate")))
			if err := bidding.ValidateBid(bid); err != nil {
				t.Fatalf("the bid %d after %+v: %v", bid, bidding, err)
			}
			bidding.Bids = append(bidding.Bids, bid)
		}
	})
}

func TestComputerBidsAboveAnEarlierBidThatIsNearItsOwn(t *testing.T) {
	for earlier, expected := range map[money.Amount]money.Amount{900: 901, 950: 951, 1300: 900} {
		if bid := (Bidding{Bids: []money.Amount{earlier}}).ChooseBid(1000); bid != expected {
			t.Errorf("ChooseBid(1000) after %d = %d, expected %d", earlier, bid, expected)
		}
	}
}
