package odds

import (
	"context"
	"io"
	"slices"

	"spinoff/game/csvexport"
	"spinoff/game/money"
	"spinoff/game/onebid"
)

// OneBidAnalysis is a solved round of One Bid. It is immutable.
type OneBidAnalysis struct {
	onebid.Solution
	Prices      onebid.PriceRange
	EarlierBids []money.Amount
	// WinCurve is the next seat's win probability for each bid in Prices. It is nil if all seats have bid.
	WinCurve []float64
	// Outcomes has an element for each of Prices.
	Outcomes []PriceOutcome
}

// PriceOutcome is the eventual winner at one price.
type PriceOutcome struct {
	SeatIndex int
	// IsRebid is true if all bids of the first round are over the price.
	IsRebid bool
}

// AnalyzeOneBid solves the round after earlierBids and each of its rebids. Its errors are those of onebid.Solve.
func AnalyzeOneBid(ctx context.Context, prices onebid.PriceRange, earlierBids []money.Amount) (OneBidAnalysis, error) {
	solution, curve, err := onebid.ComputeWinCurve(ctx, prices, earlierBids)
	if err != nil {
		return OneBidAnalysis{}, err
	}
	outcomes := make([]PriceOutcome, prices.GetSize())
	round, isRebid := solution, false
	for price := prices.Max; price >= prices.Min; price-- {
		winnerNumber := onebid.JudgeBids(price, round.Bids[:]).WinnerNumber
		if winnerNumber == 0 {
			// The first seat bids within the range of a rebid, so its highest price has a winner.
			if round, err = onebid.Solve(ctx, onebid.PriceRange{Min: prices.Min, Max: price}, nil); err != nil {
				return OneBidAnalysis{}, err
			}
			winnerNumber, isRebid = onebid.JudgeBids(price, round.Bids[:]).WinnerNumber, true
		}
		outcomes[price-prices.Min] = PriceOutcome{winnerNumber - 1, isRebid}
	}
	return OneBidAnalysis{solution, prices, slices.Clone(earlierBids), curve, outcomes}, nil
}

// CountOutcomes returns the number of prices with outcome.
func (a OneBidAnalysis) CountOutcomes(outcome PriceOutcome) (priceCount int) {
	for _, candidate := range a.Outcomes {
		if candidate == outcome {
			priceCount++
		}
	}
	return priceCount
}

// WriteSeatCSV writes a row for each seat.
func (a OneBidAnalysis) WriteSeatCSV(w io.Writer) error {
	header := []string{"Seat", "Bid", "Source", "Prices won", "Prices won in a rebid", "Chance of winning"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(onebid.SeatCount, func(seat int) []string {
		source := "best"
		if seat < len(a.EarlierBids) {
			source = "given"
		}
		return []string{
			formatInteger(seat + 1), formatInteger(a.Bids[seat]), source,
			formatInteger(a.CountOutcomes(PriceOutcome{seat, false})), formatInteger(a.CountOutcomes(PriceOutcome{seat, true})),
			formatProbability(a.WinProbabilities[seat]),
		}
	}))
}

// WritePriceCSV writes a row for each amount in a.Prices: its outcome as the price, and its value as the next bid.
func (a OneBidAnalysis) WritePriceCSV(w io.Writer) error {
	header := []string{"Amount", "Winning seat at this price", "Round", "Next seat's chance with this bid"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(a.Outcomes), func(index int) []string {
		amount, round, probability := a.Prices.Min+money.Amount(index), "first", ""
		if a.Outcomes[index].IsRebid {
			round = "rebid"
		}
		if a.WinCurve != nil && !slices.Contains(a.EarlierBids, amount) {
			probability = formatProbability(a.WinCurve[index])
		}
		return []string{formatInteger(amount), formatInteger(a.Outcomes[index].SeatIndex + 1), round, probability}
	}))
}
