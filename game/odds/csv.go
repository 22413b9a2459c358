package odds

import (
	"io"
	"slices"
	"strconv"

	"spinoff/game/csvexport"
	"spinoff/game/wheel"
)

// WriteCSV writes a row for each seat at each checkpoint.
func (s Simulation) WriteCSV(w io.Writer) error {
	var rows [][]string
	for _, tally := range s.Checkpoints {
		for seat, exact := range s.Exact {
			low, high := tally.GetConfidenceInterval(seat)
			rows = append(rows, []string{
				formatInteger(tally.GameCount), formatInteger(seat + 1), formatInteger(tally.WinCounts[seat]),
				formatProbability(tally.GetRate(seat)), formatProbability(low), formatProbability(high), formatProbability(exact),
			})
		}
	}
	header := []string{"Games", "Seat", "Wins", "Rate", "95% low", "95% high", "Exact"}
	return csvexport.WriteTable(w, header, slices.Values(rows))
}

// WriteCSV writes a row for each slot.
func (c Comparison) WriteCSV(w io.Writer) error {
	header := []string{
		"Slot", "Spins", "Old landings", "Old rate", "Old exact", "Fair landings", "Fair rate", "Fair exact",
	}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(slotCount, func(slot int) []string {
		row := []string{formatInteger(wheel.Amounts[slot]), formatInteger(c.Old.GameCount)}
		for _, simulation := range []Simulation{c.Old, c.Fair} {
			row = append(row, formatInteger(simulation.WinCounts[slot]),
				formatProbability(simulation.GetRate(slot)), formatProbability(simulation.Exact[slot]))
		}
		return row
	}))
}

// WriteCSV writes a row for each cell. It omits Cell.Gain, whose minus sign csvexport would escape.
func (h HeatMap) WriteCSV(w io.Writer) error {
	var rows [][]string
	for rowIndex, toBeat := range h.ScoresToBeat {
		for columnIndex, cell := range h.Cells[rowIndex] {
			rows = append(rows, []string{
				formatInteger(h.Seat.Number()), formatInteger(toBeat), formatInteger(h.FirstSpins[columnIndex]),
				formatProbability(cell.StayProbability), formatProbability(cell.SpinProbability), cell.getMoveKeyword(),
			})
		}
	}
	header := []string{"Seat", "To beat", "First spin", "Win by staying", "Win by spinning", "Move"}
	return csvexport.WriteTable(w, header, slices.Values(rows))
}

// WriteCSV writes a row for each threshold, with its seat's strategy and probability of winning the round.
func (s *Solution) WriteCSV(w io.Writer) error {
	thresholds, bestThresholds := s.ListThresholds(), s.ListBestThresholds()
	probabilities := s.GetOpeningProbabilities()
	header := []string{
		"Seat",
		"Strategy",
		"Chance of winning",
		"Situation",
		"Spins again up to",
		"Best move spins again up to",
	}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(thresholds), func(i int) []string {
		t := thresholds[i]
		return []string{
			formatInteger(t.Seat.Number()), s.strategies[t.Seat].getKeyword(), formatProbability(probabilities[t.Seat]),
			t.getSituationKeyword(), formatInteger(t.SpinLimit), formatInteger(bestThresholds[i].SpinLimit),
		}
	}))
}

func (c Cell) getMoveKeyword() string {
	keyword := "stay"
	if c.SpinsAgain {
		keyword = "spin"
	}
	if c.IsForced {
		return "must " + keyword
	}
	return keyword
}

func (s Strategy) getKeyword() string {
	switch s.kind {
	case kindForMoney:
		return "For money, win worth " + s.winValue.String()
	case kindUpTo:
		return "Spin again up to " + s.limit.String()
	case kindCautious:
		return "Cautious"
	case kindDaring:
		return "Daring"
	default:
		return "Perfect"
	}
}

func (t Threshold) getSituationKeyword() string {
	if t.TiedCount == 0 {
		return "ahead"
	}
	return "tied with " + strconv.Itoa(t.TiedCount)
}

// formatInteger returns n without digit grouping.
func formatInteger[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// formatProbability keeps enough decimals for the confidence band after 10¹² games, which is about ±0.000001.
func formatProbability(probability float64) string {
	return strconv.FormatFloat(probability, 'f', 9, 64)
}
