// Package showcase holds the rules of the Showcase.
package showcase

import "spinoff/game/money"

// StandardMargin is the greatest difference with which a winner takes both packages.
const StandardMargin money.Amount = 250

// Result is the outcome of a Showcase.
type Result struct {
	// WinnerNumbers are the positions of the winning bids, counted from 1. It is empty if both are over.
	WinnerNumbers []int `json:"winners"`
	// IsDouble is true if each winner takes both packages.
	IsDouble bool `json:"double"`
}

// JudgeBids returns the Result of bids, each on the package with the price at the same index.
func JudgeBids(prices, bids [2]money.Amount, margin money.Amount) Result {
	result := Result{WinnerNumbers: []int{}}
	for index, bid := range bids {
		difference, otherDifference := prices[index]-bid, prices[1-index]-bids[1-index]
		if difference >= 0 && (otherDifference < 0 || difference <= otherDifference) {
			result.WinnerNumbers = append(result.WinnerNumbers, index+1)
			result.IsDouble = difference <= margin
		}
	}
	return result
}
