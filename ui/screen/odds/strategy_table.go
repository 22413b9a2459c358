package odds

import (
	"slices"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/scene"
)

func isImperfect(strategy odds.Strategy) bool { return strategy != odds.Perfect }

// describeStrategies returns the definition of each named strategy in use, or the empty message if all are Perfect.
func describeStrategies(strategies []odds.Strategy) message.Message {
	if !slices.ContainsFunc(strategies, isImperfect) {
		return message.Message{}
	}
	var sentences []message.Message
	for _, named := range []odds.Strategy{odds.Cautious, odds.Daring, odds.Perfect} {
		if !slices.Contains(strategies, named) {
			continue
		}
		sentence := message.New("odds_screen.definition_perfect").With("Strategy", named.GetLabel())
		if limit, ok := named.GetLimit(); ok {
			sentence = message.New("odds_screen.definition_limit").
				With("Strategy", named.GetLabel()).With("Amount", limit.Describe())
		}
		sentences = append(sentences, sentence)
	}
	return message.Join(" ", sentences...)
}

// buildStrategyPage returns one page of the optimal thresholds and, unless all seats are Perfect, the seats' own.
func buildStrategyPage(title message.Message, solution *odds.Solution, pageIndex int, isHidden bool) scene.Slide {
	strategies, probabilities := solution.ListStrategies(), solution.GetOpeningProbabilities()
	ownThresholds, bestThresholds := solution.ListThresholds(), solution.ListBestThresholds()
	hasOwnColumn := slices.ContainsFunc(strategies, isImperfect)
	slide := scene.Slide{Title: title, Columns: []scene.SlideColumn{
		{Title: message.New("odds_screen.column_seat")},
		{Title: message.New("odds_screen.column_wins")},
		{Title: message.New("odds_screen.column_situation")},
		{Title: message.New("odds_screen.column_best")},
	}}
	if hasOwnColumn {
		slide.Columns = append(slide.Columns, scene.SlideColumn{Title: message.New("odds_screen.column_own")})
	}
	var differenceNote, tossUpNote message.Message
	startIndex, endIndex := selectPage(&slide, pageIndex, len(ownThresholds))
	for rowIndex, own := range ownThresholds[startIndex:endIndex] {
		best, strategy := bestThresholds[startIndex+rowIndex], strategies[own.Seat]
		var seatCell, winCell message.Message
		if own.TiedCount == 0 || rowIndex == 0 {
			seatCell, winCell = message.Integer(own.Seat.Number()), message.Percent(probabilities[own.Seat])
			if hasOwnColumn {
				seatCell = message.Join(" · ", seatCell, strategy.GetShortLabel())
			}
		}
		bestCell, ownCell := describeLimit(best), describeLimit(own)
		if !isImperfect(strategy) {
			ownCell = message.New("odds_screen.move_best")
		}
		switch {
		case isHidden:
			bestCell = hiddenValue
			if !winCell.IsZero() {
				winCell = hiddenValue
			}
		case own.DiffersFrom(best):
			ownCell = message.New("odds_screen.move_differs").With("Move", ownCell)
			slide.HighlightedRowIndexes = append(slide.HighlightedRowIndexes, rowIndex)
			differenceNote = message.New("odds_screen.note_differs")
		}
		if best.IsTossUp && !isHidden {
			bestCell = message.New("odds_screen.move_toss_up").With("Move", bestCell)
			tossUpNote = message.New("odds_screen.note_toss_up")
		}
		row := []message.Message{seatCell, winCell, own.DescribeSituation(), bestCell, ownCell}
		slide.Rows = append(slide.Rows, row[:len(slide.Columns)])
	}
	slide.Note = message.Join(" ", differenceNote, tossUpNote, message.New("odds_screen.note_behind"))
	return slide
}

// describeLimit returns a short form of threshold.DescribeRule, without the toss-up.
func describeLimit(threshold odds.Threshold) message.Message {
	if threshold.SpinLimit == 0 {
		return message.New("odds.rule_stay")
	}
	return message.New("odds_screen.move_spin").With("Amount", threshold.SpinLimit.Describe())
}
