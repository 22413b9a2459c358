package cli

import (
	"math"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
)

func writeAdvice(report reportWriter, position gamePosition, advice *choiceAdvice) {
	report.writeLine(describeAdvice(describePosition(position), advice))
	if !advice.IsForced {
		stayLabel := message.New("cli.choice_stay")
		spinLabel := message.New("cli.choice_spin")
		labelWidth := max(report.measureWidth(stayLabel), report.measureWidth(spinLabel))
		writeChoice(report, report.alignLeft(stayLabel, labelWidth), advice.StayProbability, advice.StayDollars)
		writeChoice(report, report.alignLeft(spinLabel, labelWidth), advice.SpinProbability, advice.SpinDollars)
	}
	report.writeBlankLine()
}

func describePosition(position gamePosition) message.Message {
	seat := position.previousState.Seat()
	score := position.state.Score(seat).Describe()
	if scoreToBeat := position.previousState.ToBeat(); scoreToBeat > 0 {
		return message.New("cli.position_with_leader").
			With("Player", seat.Number()).With("Score", score).With("ScoreToBeat", scoreToBeat.Describe())
	}
	return message.New("cli.position").With("Player", seat.Number()).With("Score", score)
}

func describeAdvice(position message.Message, advice *choiceAdvice) message.Message {
	isSpin := advice.BestChoice == choiceSpin
	switch {
	case advice.IsForced && isSpin:
		return message.New("cli.advice_spin_forced").With("Position", position)
	case advice.IsForced:
		return message.New("cli.advice_stay_forced").With("Position", position)
	case advice.IsTossUp && isSpin:
		return message.New("cli.advice_spin_toss_up").With("Position", position)
	case advice.IsTossUp:
		return message.New("cli.advice_stay_toss_up").With("Position", position)
	case isSpin:
		return message.New("cli.advice_spin").With("Position", position)
	}
	return message.New("cli.advice_stay").With("Position", position)
}

// writeChoice writes the win probability of one choice, and expectedDollars unless it is nil.
func writeChoice(report reportWriter, label message.Message, probability float64, expectedDollars *float64) {
	percent := report.alignRight(formatProbability(probability), percentWidth)
	if expectedDollars == nil {
		report.writeIndentedLine(message.New("cli.choice_outcome").With("Choice", label).With("Probability", percent))
		return
	}
	report.writeIndentedLine(message.New("cli.choice_outcome_with_dollars").With("Choice", label).
		With("Probability", percent).With("Dollars", showdown.Dollars(math.Round(*expectedDollars)).Describe()))
}

func writeProbabilityTable(report reportWriter, strategies []odds.Strategy, winProbabilities []float64) {
	rows := make([][]message.Message, len(strategies))
	for seat, strategy := range strategies {
		probability := formatProbability(winProbabilities[seat])
		rows[seat] = []message.Message{message.Integer(seat + 1), probability, strategy.GetLabel()}
	}
	report.writeTable([]tableColumn{
		{message.New("cli.column_player"), 2},
		{message.New("cli.column_win_probability"), percentWidth},
		{message.New("cli.column_strategy"), 0},
	}, rows)
}

func writeThresholds(report reportWriter, thresholds []odds.Threshold) {
	if len(thresholds) > 0 {
		report.writeBlankLine()
		report.writeLine(message.New("cli.thresholds_heading"))
	}
	for _, threshold := range thresholds {
		report.writeIndentedLine(message.New("cli.threshold").With("Player", threshold.Seat.Number()).
			With("Situation", threshold.DescribeSituation()).With("Rule", threshold.DescribeRule()))
	}
}
