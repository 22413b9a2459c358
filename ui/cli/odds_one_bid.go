package cli

import (
	"cmp"
	"context"

	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/onebid"
)

// priceRangeFlags are the flags of odds for One Bid.
type priceRangeFlags struct {
	MinPrice string  `default:"1" placeholder:"AMOUNT" help:"one-bid: the lowest possible price, 1 by default."`
	MaxPrice *string `placeholder:"AMOUNT" help:"one-bid: the highest possible price."`
}

type oneBidOddsJSON struct {
	Bids             [onebid.SeatCount]money.Amount `json:"bids"`
	WinProbabilities []float64                      `json:"win"`
}

// printOneBidOdds implements odds for One Bid.
func (c *oddsCommand) printOneBidOdds(console *Console) error {
	if c.PriceRange.MaxPrice == nil {
		return usageError{message.New("cli_games.max_price_required").ToError()}
	}
	minPrice, minError := parseFlagAmount("min-price", c.PriceRange.MinPrice)
	maxPrice, maxError := parseFlagAmount("max-price", *c.PriceRange.MaxPrice)
	earlierBids, bidError := parseAmounts(message.New("cli_games.label_bid"), c.Turns)
	if err := cmp.Or(minError, maxError, bidError); err != nil {
		return err
	}
	solution, err := onebid.Solve(context.Background(), onebid.PriceRange{Min: minPrice, Max: maxPrice}, earlierBids)
	if err != nil {
		return err
	}
	if c.IsJSON {
		return writeJSONLine(console.Stdout, oneBidOddsJSON{solution.Bids, roundProbabilities(solution.WinProbabilities[:])})
	}

	report := newReportWriter(console)
	report.writeLine(message.New("onebid_odds.price_range").
		With("Min", money.Dollar.FormatAmount(minPrice)).With("Max", money.Dollar.FormatAmount(maxPrice)))
	var rows [][]message.Message
	bidWidth := 0
	for seat, bid := range solution.Bids {
		origin := message.New("onebid_odds.best_bid")
		if seat < len(earlierBids) {
			origin = message.New("onebid_odds.earlier_bid")
		}
		bidCell := money.Dollar.FormatAmount(bid)
		bidWidth = max(bidWidth, report.measureWidth(bidCell))
		rows = append(rows,
			[]message.Message{message.Integer(seat + 1), bidCell, formatProbability(solution.WinProbabilities[seat]), origin})
	}
	report.writeTable([]tableColumn{
		{message.New("cli.column_player"), 2},
		{message.New("onebid_odds.column_bid"), bidWidth},
		{message.New("cli.column_win_probability"), percentWidth},
		{},
	}, rows)
	report.writeLine(message.New("onebid_odds.rebid_note"))
	return report.flushOutput()
}
