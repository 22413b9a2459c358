package onebid

import (
	"slices"

	"spinoff/game/contest"
	"spinoff/game/money"
)

// ChooseBid returns a valid bid for a computer player with estimate.
func (b Bidding) ChooseBid(estimate contest.Estimate) money.Amount {
	const caution, minRelativeGap = 0.9, 0.08
	if b.Ceiling > 0 {
		estimate = min(estimate, caution*contest.Estimate(b.Ceiling))
	}
	preferred := (caution * estimate).RoundToBid()
	// A bid just below an earlier one covers almost no prices.
	for _, earlier := range slices.Sorted(slices.Values(b.Bids)) {
		if preferred <= earlier && float64(earlier) <= (1+minRelativeGap)*float64(preferred) {
			preferred = earlier + 1
		}
	}
	if len(b.Bids) == SeatCount-1 {
		preferred = b.chooseLastBid(estimate)
	}
	if b.Ceiling > 0 {
		preferred = min(preferred, b.Ceiling)
	}
	for offset := money.Amount(0); ; offset++ {
		for _, bid := range []money.Amount{preferred - offset, preferred + offset} {
			if b.ValidateBid(bid) == nil {
				return bid
			}
		}
	}
}

// chooseLastBid returns whichever of 1, and 1 above each earlier bid, covers the likeliest prices.
func (b Bidding) chooseLastBid(estimate contest.Estimate) (best money.Amount) {
	bounds := slices.Concat([]money.Amount{0}, slices.Sorted(slices.Values(b.Bids)))
	bestProbability := -1.0
	for index, bound := range bounds {
		upperProbability := 1.0
		if index+1 < len(bounds) {
			upperProbability = estimate.ComputeProbabilityBelow(bounds[index+1])
		}
		if probability := upperProbability - estimate.ComputeProbabilityBelow(bound+1); probability > bestProbability {
			best = bound + 1
			bestProbability = probability
		}
	}
	return best
}
