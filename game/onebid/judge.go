// Package onebid holds the rules of One Bid, and solves for the best bids.
package onebid

import "spinoff/game/money"

// SeatCount is the number of bidders.
const SeatCount = 4

// ExactBonus is the cash for a bid that equals the price.
const ExactBonus money.Amount = 500

// Result is the outcome of one set of bids.
type Result struct {
	// WinnerNumber is the position of the winning bid, counted from 1, or 0 if all are over.
	WinnerNumber int  `json:"winner"`
	IsExact      bool `json:"exact"`
}

// JudgeBids returns the Result of bids, which are positive and distinct.
func JudgeBids(price money.Amount, bids []money.Amount) (result Result) {
	var bestBid money.Amount
	for index, bid := range bids {
		if bid <= price && bid > bestBid {
			bestBid = bid
			result = Result{WinnerNumber: index + 1, IsExact: bid == price}
		}
	}
	return result
}
