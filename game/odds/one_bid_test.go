package odds

import (
	"math/rand/v2"
	"testing"

	"spinoff/game/money"
	"spinoff/game/onebid"
)

// The outcomes come from playing out each rebid, and the probabilities from the solver's table.
func TestOneBidOutcomesMatchWinProbabilities(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		prices := onebid.PriceRange{Min: 5, Max: 5 + random.N[money.Amount](120)}
		var earlierBids []money.Amount
		for _, index := range random.Perm(int(prices.Max) + 20)[:random.IntN(onebid.SeatCount+1)] {
			earlierBids = append(earlierBids, money.Amount(index+1))
		}
		analysis, err := AnalyzeOneBid(t.Context(), prices, earlierBids)
		if err != nil {
			t.Fatal(err)
		}
		for seat, expected := range analysis.WinProbabilities {
			priceCount := analysis.CountOutcomes(PriceOutcome{seat, false}) + analysis.CountOutcomes(PriceOutcome{seat, true})
			if actual := float64(priceCount) / float64(prices.GetSize()); actual != expected {
				t.Fatalf(
					"prices %v after %v: seat %d wins %v of the prices, expected %v",
					prices,
					earlierBids,
					seat+1,
					actual,
					expected,
				)
			}
		}
	}
}
