package cli

import (
	"bufio"
	"cmp"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/onebid"
	"spinoff/game/showcase"
)

// bidFlags are the flags of score for One Bid and the Showcase.
type bidFlags struct {
	Prices []string `name:"price" sep:"none" placeholder:"AMOUNT" help:"one-bid: the item's price. showcase: each package's price, so give it twice."`
	Margin *string  `                        placeholder:"AMOUNT" help:"showcase: the greatest difference that wins both packages, 250 by default."`
}

// bidReferee judges one game of bids on prices.
type bidReferee struct {
	game                 gameName
	priceCount, bidCount int
	// judgeBids returns the result for JSON output, and its description.
	judgeBids func(prices, bids []money.Amount) (result any, description message.Message, err error)
}

func (f bidFlags) buildReferee(game gameName) (bidReferee, error) {
	if game == gameOneBid {
		return bidReferee{game, 1, onebid.SeatCount, judgeOneBid}, nil
	}
	margin, err := showcase.StandardMargin, error(nil)
	if f.Margin != nil {
		margin, err = parseFlagAmount("margin", *f.Margin)
	}
	return bidReferee{game, 2, 2, func(prices, bids []money.Amount) (any, message.Message, error) {
		result := showcase.JudgeBids([2]money.Amount(prices), [2]money.Amount(bids), margin)
		return result, describeShowcaseResult(result, prices, bids), nil
	}}, err
}

// scoreBids implements score for One Bid and the Showcase.
func (c *scoreCommand) scoreBids(console *Console) error {
	referee, err := c.BidFlags.buildReferee(c.Game)
	if err != nil {
		return err
	}
	priceTexts := c.BidFlags.Prices
	if slices.Equal(c.Turns, []string{"-"}) {
		if len(priceTexts) > 0 {
			return usageError{message.New("cli_games.price_with_input_lines").ToError()}
		}
		return c.scoreInputLines(
			console,
			splitAmountFields,
			func(output *bufio.Writer, fields []string) (refusal, err error) {
				priceCount := min(referee.priceCount, len(fields))
				return referee.writeResult(output, fields[:priceCount], fields[priceCount:], c.IsJSON)
			},
		)
	}
	if len(priceTexts) != referee.priceCount {
		return usageError{message.New("cli_games.wrong_price_count").
			With("Game", string(c.Game)).With("Count", referee.priceCount).With("Given", len(priceTexts)).ToError()}
	}
	output := bufio.NewWriter(console.Stdout)
	refusal, err := referee.writeResult(output, priceTexts, c.Turns, c.IsJSON)
	return cmp.Or(refusal, err, output.Flush())
}

// splitAmountFields splits line at white space. A comma separates only before that, since it may group digits.
func splitAmountFields(line string) []string {
	return strings.Fields(strings.NewReplacer(", ", " ", ",\t", " ").Replace(line))
}

// writeResult writes the record of one game. If the game is invalid, it writes nothing and returns refusal.
func (r bidReferee) writeResult(output *bufio.Writer, priceTexts, bidTexts []string, isJSON bool) (refusal, err error) {
	prices, priceError := parseAmounts(message.New("cli_games.label_price"), priceTexts)
	bids, bidError := parseAmounts(message.New("cli_games.label_bid"), bidTexts)
	if refusal := cmp.Or(priceError, bidError); refusal != nil {
		return refusal, nil
	}
	if slices.ContainsFunc(prices, func(price money.Amount) bool { return price > money.MaxPrice }) {
		return message.New("onebid_solver.price_out_of_range").With("Limit", message.Integer(money.MaxPrice)).ToError(), nil
	}
	if len(bids) != r.bidCount {
		return message.New("cli_games.wrong_bid_count").
			With("Game", string(r.game)).With("Expected", r.bidCount).With("Given", len(bids)).ToError(), nil
	}
	result, description, refusal := r.judgeBids(prices, bids)
	switch {
	case refusal != nil:
		return refusal, nil
	case isJSON:
		return nil, writeJSONLine(output, result)
	}
	_, err = output.WriteString(description.String() + "\n")
	return nil, err
}

func judgeOneBid(prices, bids []money.Amount) (any, message.Message, error) {
	if err := onebid.ValidateBids(bids); err != nil {
		return nil, message.Message{}, err
	}
	result := onebid.JudgeBids(prices[0], bids)
	switch {
	case result.WinnerNumber == 0:
		return result, message.New("cli_games.all_over"), nil
	case result.IsExact:
		return result, message.New("cli_games.exact_win").
			With("Player", result.WinnerNumber).With("Bonus", money.Dollar.FormatAmount(onebid.ExactBonus)), nil
	}
	return result, message.New("cli_games.one_bid_win").With("Player", result.WinnerNumber).
		With("Difference", money.Dollar.FormatAmount(prices[0]-bids[result.WinnerNumber-1])), nil
}

func describeShowcaseResult(result showcase.Result, prices, bids []money.Amount) message.Message {
	if len(result.WinnerNumbers) == 0 {
		return message.New("cli_games.both_over")
	}
	number, isTie := result.WinnerNumbers[0], len(result.WinnerNumbers) > 1
	difference := money.Dollar.FormatAmount(prices[number-1] - bids[number-1])
	switch {
	case isTie && result.IsDouble:
		return message.New("cli_games.double_tie").With("Difference", difference)
	case isTie:
		return message.New("cli_games.single_tie").With("Difference", difference)
	case result.IsDouble:
		return message.New("cli_games.double_win").With("Player", number).With("Difference", difference)
	}
	return message.New("cli_games.single_win").With("Player", number).With("Difference", difference)
}
