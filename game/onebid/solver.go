package onebid

import (
	"context"
	"slices"

	"spinoff/game/message"
	"spinoff/game/money"
)

// MaxRangeSize is the limit on the number of prices in a range that is solved.
const MaxRangeSize = 4000

// PriceRange is the prices from Min to Max inclusive, all equally likely.
type PriceRange struct{ Min, Max money.Amount }

// Solution is the outcome of a round in which every seat that has not yet bid makes its best bid.
type Solution struct {
	// Bids are the earlier bids, followed by the best bid of each later seat.
	Bids [SeatCount]money.Amount
	// WinProbabilities include the wins in rebids, and sum to 1.
	WinProbabilities [SeatCount]float64
}

// Solve returns the best bids after earlierBids, by backward induction. Each seat maximises its probability of
// winning the item; ExactBonus is ignored. earlierBids are distinct and positive, and may lie outside prices.
//
// If all bids are over, the rebid is valued as a new round, solved in the same way and in the same order of seats,
// on the prices from prices.Min to the lowest bid minus 1. Each price therefore has exactly one eventual winner,
// and bids are compared by integer counts of prices. Of equally good bids, a seat makes the highest.
//
// A later seat bids within prices. If all those amounts are taken it cannot win: it bids the highest free amount
// below prices.Min or, if there is none, the lowest free amount above prices.Max.
func Solve(ctx context.Context, prices PriceRange, earlierBids []money.Amount) (Solution, error) {
	return solveRound(ctx, prices, earlierBids, nil)
}

// ComputeWinCurve returns the result of Solve, and the probability that the next seat wins with each bid from
// prices.Min to prices.Max if the seats after it make their best bids. It is 0 for an amount that is taken.
// The curve is nil if all seats have bid.
func ComputeWinCurve(ctx context.Context, prices PriceRange, earlierBids []money.Amount) (Solution, []float64, error) {
	if err := ValidateRound(prices, earlierBids); err != nil {
		return Solution{}, nil, err
	}
	var curve []float64
	if len(earlierBids) < SeatCount {
		curve = make([]float64, prices.GetSize())
	}
	solution, err := solveRound(ctx, prices, earlierBids, curve)
	return solution, curve, err
}

// GetSize returns the number of prices in r.
func (r PriceRange) GetSize() int { return int(r.Max - r.Min + 1) }

// ValidateRound returns the error with which Solve refuses prices and earlierBids, or nil.
func ValidateRound(prices PriceRange, earlierBids []money.Amount) error {
	switch {
	case prices.Min < 1 || prices.Max > money.MaxPrice:
		return message.New("onebid_solver.price_out_of_range").With("Limit", message.Integer(money.MaxPrice)).ToError()
	case prices.Min > prices.Max:
		return message.New("onebid_solver.empty_range").
			With("Min", message.Integer(prices.Min)).With("Max", message.Integer(prices.Max)).ToError()
	case prices.GetSize() > MaxRangeSize:
		return message.New("onebid_solver.range_too_large").
			With("Size", message.Integer(prices.GetSize())).With("Limit", message.Integer(MaxRangeSize)).ToError()
	}
	return ValidateBids(earlierBids)
}

// ValidateBids returns an error unless bids are at most SeatCount distinct positive amounts.
func ValidateBids(bids []money.Amount) error {
	if len(bids) > SeatCount {
		return message.New("onebid_solver.too_many_bids").With("Limit", SeatCount).With("Given", len(bids)).ToError()
	}
	for index, bid := range bids {
		if bid < 1 {
			return message.New("onebid_solver.bid_not_positive").With("Bid", message.Integer(bid)).ToError()
		}
		if slices.Contains(bids[:index], bid) {
			return message.New("onebid_solver.duplicate_bid").With("Bid", message.Integer(bid)).ToError()
		}
	}
	return nil
}

// solveRound implements Solve, and fills curve unless it is nil.
func solveRound(ctx context.Context, prices PriceRange, earlierBids []money.Amount, curve []float64) (Solution, error) {
	if err := ValidateRound(prices, earlierBids); err != nil {
		return Solution{}, err
	}
	size := prices.GetSize()
	search := roundSearch{size: size, rebids: getRebidTable()}
	ranks := search.convertToRanks(prices.Min, earlierBids)
	if seat := len(earlierBids); seat < SeatCount {
		search.scanBids(&ranks, seat, func(rank, winCount int) bool {
			if curve != nil {
				curve[rank-1] = float64(winCount) / float64(size)
			}
			return ctx.Err() == nil
		})
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}

	var solution Solution
	copy(solution.Bids[:], earlierBids)
	for seat := range SeatCount {
		solution.WinProbabilities[seat] = float64(search.countWins(&ranks, seat)) / float64(size)
		switch {
		case seat < len(earlierBids):
		case ranks[seat] <= size:
			solution.Bids[seat] = prices.Min + money.Amount(ranks[seat]-1)
		default:
			solution.Bids[seat] = findFreeBidOutsideRange(prices, solution.Bids[:seat])
		}
	}
	return solution, nil
}

// findFreeBidOutsideRange returns the highest free amount below prices or, if there is none, the lowest above.
func findFreeBidOutsideRange(prices PriceRange, takenBids []money.Amount) money.Amount {
	for bid := prices.Min - 1; bid >= 1; bid-- {
		if !slices.Contains(takenBids, bid) {
			return bid
		}
	}
	bid := prices.Max + 1
	for slices.Contains(takenBids, bid) {
		bid++
	}
	return bid
}
