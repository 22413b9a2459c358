package cli

import (
	"math"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/odds"
	"spinoff/game/pricing"
)

type pegBoardOddsJSON struct {
	SlotValues [pricing.ColumnCount]money.Amount `json:"values"`
	PathCount  int                               `json:"paths"`
	Columns    []pegColumnJSON                   `json:"columns"`
}

type pegColumnJSON struct {
	Number        int                      `json:"column"`
	PathCounts    [pricing.ColumnCount]int `json:"counts"`
	Probabilities []float64                `json:"chances"`
	MeanValue     float64                  `json:"mean"`
}

// printPegBoardOdds implements odds for the peg board.
func (c *oddsCommand) printPegBoardOdds(console *Console) error {
	if len(c.Turns) > 0 {
		return usageError{message.New("cli_games.peg_board_argument").With("Argument", c.Turns[0]).ToError()}
	}
	firstNumber, lastNumber := 1, pricing.ColumnCount
	if c.Column != nil {
		number, err := format.ParseInteger(*c.Column, 1, pricing.ColumnCount)
		if err != nil {
			return message.New("cli_games.invalid_value").
				With("Label", getFlagLabel("column")).With("Text", *c.Column).WrapError(err)
		}
		firstNumber, lastNumber = int(number), int(number)
	}
	result := pegBoardOddsJSON{SlotValues: pricing.SlotValues, PathCount: odds.PegPathCount}
	for number := firstNumber; number <= lastNumber; number++ {
		column := odds.GetPegColumn(number - 1)
		result.Columns = append(result.Columns, pegColumnJSON{
			number, column.PathCounts, roundProbabilities(column.Probabilities[:]), math.Round(100*column.MeanValue) / 100,
		})
	}
	if c.IsJSON {
		return writeJSONLine(console.Stdout, result)
	}
	return writePegBoardTable(newReportWriter(console), result)
}

func writePegBoardTable(report reportWriter, result pegBoardOddsJSON) error {
	report.writeLine(message.New("cli_games.peg_board_heading").With("Total", message.Integer(result.PathCount)))
	columns := []tableColumn{{message.New("peg_board_odds.column"), 1}}
	for _, value := range result.SlotValues {
		columns = append(columns, tableColumn{money.Dollar.FormatAmount(value), len("4,096")})
	}
	var rows [][]message.Message
	for _, column := range result.Columns {
		row := []message.Message{message.Integer(column.Number)}
		for _, pathCount := range column.PathCounts {
			row = append(row, message.Integer(pathCount))
		}
		rows = append(rows, append(row, money.Dollar.AttachSymbol(message.Decimal(column.MeanValue, 2))))
	}
	report.writeTable(append(columns, tableColumn{message.New("cli_games.column_mean"), len("$1,000.00")}), rows)
	return report.flushOutput()
}
