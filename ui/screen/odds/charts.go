package odds

import (
	"math"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
	"spinoff/ui/display/chart"
	"spinoff/ui/widgets"
)

func formatTitles(title, xAxis, yAxis message.Message) chart.Titles {
	return chart.Titles{
		Title: widgets.FormatMessage(title),
		X:     widgets.FormatMessage(xAxis),
		Y:     widgets.FormatMessage(yAxis),
	}
}

func buildSimulationChart(
	solution *odds.Solution, simulation odds.Simulation, plannedGameCount int64, isHidden bool,
) chart.Lines {
	title := message.New("odds_screen.chart_exact")
	if simulation.GameCount > 0 {
		title = message.New("odds_screen.chart_simulated").With("Count", simulation.GameCount)
	} else if isHidden {
		title = message.New("odds_screen.predict_title")
	}
	lines := chart.Lines{
		Titles: formatTitles(title, message.New("odds_screen.axis_games"), message.New("odds_screen.axis_wins")),
		Games:  max(plannedGameCount, simulation.GameCount),
	}
	strategies := solution.ListStrategies()
	lines.Note = widgets.FormatMessage(describeStrategies(strategies))
	var seatNames []message.Message
	for seat, strategy := range strategies {
		name := message.New("odds_screen.series_seat").With("Seat", seat+1)
		seatNames = append(seatNames, message.Labelled(name, strategy.GetShortLabel()))
		if isImperfect(strategy) {
			name = message.Join(", ", name, strategy.GetShortLabel())
		}
		series := chart.Series{Name: widgets.FormatMessage(name), Exact: math.NaN()}
		if !isHidden {
			series.Exact = simulation.Exact[seat]
		}
		for _, tally := range simulation.Checkpoints {
			low, high := tally.GetConfidenceInterval(seat)
			point := chart.Point{Games: tally.GameCount, Rate: tally.GetRate(seat), Low: low, High: high}
			series.Points = append(series.Points, point)
		}
		lines.Series = append(lines.Series, series)
	}
	if isHidden {
		lines.Empty = widgets.FormatMessage(message.Join(" · ", seatNames...))
	}
	return lines
}

func formatAmounts(amounts []wheel.Cents) (labels []string) {
	for _, amount := range amounts {
		labels = append(labels, strconv.Itoa(int(amount)))
	}
	return labels
}

// buildHeatMapChart marks the optimal choices of seat, and outlines the cells in which its strategy makes the other.
func buildHeatMapChart(solution *odds.Solution, seat showdown.Seat, isHidden bool) chart.HeatMap {
	heatMap := solution.BuildHeatMap(seat)
	result := chart.HeatMap{
		Titles: formatTitles(message.New("odds_screen.chart_heat_map").With("Seat", seat.Number()),
			message.New("odds_screen.axis_first_spin"), message.New("odds_screen.axis_score_to_beat")),
		Columns:  formatAmounts(heatMap.FirstSpins),
		Rows:     formatAmounts(heatMap.ScoresToBeat),
		Marked:   widgets.FormatMessage(message.New("odds_screen.legend_spin")),
		Unmarked: widgets.FormatMessage(message.New("odds_screen.legend_stay")),
		Legend:   widgets.FormatMessage(message.New("odds_screen.legend_gain")),
	}
	if isHidden {
		result.Empty = widgets.FormatMessage(message.New("odds_screen.predict_heat_map"))
		return result
	}
	if strategy := solution.ListStrategies()[seat]; isImperfect(strategy) {
		result.Outlined = widgets.FormatMessage(
			message.New("odds_screen.legend_differs").With("Strategy", strategy.GetShortLabel()))
	}
	for _, row := range heatMap.Cells {
		var cells []chart.Cell
		for _, cell := range row {
			cells = append(cells, chart.Cell{
				Value: cell.GetSpinGain(), Marked: cell.IsSpinBest, IsOutlined: cell.IsSuboptimal,
				Blank: cell.IsForced && !cell.SpinsAgain,
			})
		}
		result.Cells = append(result.Cells, cells)
	}
	return result
}

// listSlotShares returns the simulated share of each slot or, before any simulation, the exact one unless isHidden.
func listSlotShares(simulation odds.Simulation, isHidden bool) (shares []float64) {
	if simulation.GameCount == 0 && !isHidden {
		return simulation.Exact
	}
	for slot := 0; simulation.GameCount > 0 && slot < len(simulation.Exact); slot++ {
		shares = append(shares, simulation.GetRate(slot))
	}
	return shares
}

func buildOldWheelChart(comparison odds.Comparison, isHidden bool) chart.Bars {
	favouredSlot := comparison.GetFavouredSlot()
	favouredAmount := wheel.Amounts[favouredSlot].Describe()
	title := message.New("odds_screen.chart_old_exact").With("Amount", favouredAmount)
	if comparison.Old.GameCount > 0 {
		title = message.New("odds_screen.chart_old_simulated").With("Count", comparison.Old.GameCount)
	} else if isHidden {
		title = message.New("odds_screen.predict_old_title")
	}
	bars := chart.Bars{
		Titles:     formatTitles(title, message.New("odds_screen.axis_slot"), message.New("odds_screen.axis_spins")),
		Categories: formatAmounts(wheel.Amounts[:]), Percent: true, Decimals: 1,
		Series: []chart.BarSeries{
			{
				Name:   widgets.FormatMessage(message.New("odds_screen.series_old")),
				Values: listSlotShares(comparison.Old, isHidden),
			},
			{
				Name:   widgets.FormatMessage(message.New("odds_screen.series_fair")),
				Values: listSlotShares(comparison.Fair, isHidden),
			},
		},
	}
	note := message.New("odds_screen.old_wheel_method")
	if isHidden {
		bars.Note = widgets.FormatMessage(note)
		bars.Empty = widgets.FormatMessage(message.New("odds_screen.predict_old"))
		return bars
	}
	var distances []message.Message
	for _, distance := range comparison.ListDistances(favouredSlot) {
		distances = append(distances, message.Integer(distance))
	}
	bars.Note = widgets.FormatMessage(message.Join(
		" ",
		note,
		message.New("odds_screen.old_wheel_reason").
			With("Distances", message.List(distances)).
			With("Amount", favouredAmount),
	))
	bars.Series[0].Highlight = []int{int(favouredSlot)}
	for _, slot := range []wheel.Slot{favouredSlot, comparison.StartSlot} {
		fraction := message.Join(
			"/",
			message.Integer(len(comparison.ListDistances(slot))),
			message.Integer(odds.StepOutcomeCount),
		)
		bars.References = append(bars.References,
			chart.Reference{Label: widgets.FormatMessage(fraction), Value: comparison.Old.Exact[slot]})
	}
	return bars
}
