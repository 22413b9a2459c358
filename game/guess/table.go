package guess

import (
	"io"
	"slices"
	"strconv"

	"spinoff/game/csvexport"
	"spinoff/game/format"
	"spinoff/game/message"
)

// BuildTable returns the results for display: a row for each team, one for the class and one for optimal play.
// The columns are the name, the game count, the average, the worst score and the individual scores.
func (c Class) BuildTable() (header []message.Message, rows [][]message.Message) {
	header = []message.Message{
		message.New("guess.column_team"),
		message.New("guess.column_games"),
		message.New("guess.column_average"),
		message.New("guess.column_worst"),
		message.New("guess.column_tries"),
	}
	return header, c.buildRows(message.New("guess.row_class"), message.New("guess.row_optimal"),
		message.New("guess.optimal_method").With("Limit", c.Limit))
}

// WriteCSV writes the figures of BuildTable. Column names, keywords and numbers are English in every locale.
func (c Class) WriteCSV(w io.Writer) error {
	const classKeyword = "Whole class"
	const optimalNote = "Best long-run average; a few games can beat it by luck"
	optimalKeyword := "Halving, 1 to " + format.FormatInteger(c.Limit)
	rows := c.buildRows(message.Verbatim(classKeyword), message.Verbatim(optimalKeyword), message.Verbatim(optimalNote))
	header := []string{"Team", "Games", "Average", "Worst", "Tries in each game"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(rows), func(rowIndex int) []string {
		cells := make([]string, len(header))
		for i, cell := range rows[rowIndex] {
			cells[i] = cell.String()
		}
		return cells
	}))
}

func (c Class) buildRows(className, optimalName, optimalNote message.Message) (rows [][]message.Message) {
	for teamIndex, name := range c.Teams {
		scores := c.ListTeamScores(teamIndex)
		rows = append(rows, buildScoreRow(message.Name(name), scores, scores.String()))
	}
	optimalRow := []message.Message{
		optimalName,
		{},
		formatAverage(ComputeOptimalAverage(c.Limit)),
		message.Integer(ComputeWorstCase(c.Limit)),
		optimalNote,
	}
	return append(rows, buildScoreRow(className, c.ListAllScores(), ""), optimalRow)
}

func buildScoreRow(name message.Message, scores Scores, details string) []message.Message {
	gameCount := message.Verbatim(strconv.Itoa(len(scores)))
	if len(scores) == 0 {
		return []message.Message{name, gameCount, {}, {}, {}}
	}
	worstScore := message.Verbatim(strconv.Itoa(slices.Max(scores)))
	return []message.Message{
		name,
		gameCount,
		formatAverage(scores.ComputeAverage()),
		worstScore,
		message.Verbatim(details),
	}
}

// formatAverage returns average to two decimals, without digit grouping.
func formatAverage(average float64) message.Message {
	if text := strconv.FormatFloat(average, 'f', 2, 64); len(text) > len("999.99") {
		return message.Verbatim(text)
	}
	return message.Decimal(average, 2)
}
