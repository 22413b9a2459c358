package stagetest

import (
	"math"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/chart"
)

func newSlideScenes(getName NameFunc) map[string]scene.Scene {
	table := scene.Slide{
		Title: message.Verbatim("Results"), Note: message.Verbatim("Halving needs 5.80 tries on average."), PageCount: 2,
	}
	for i, title := range newMessages("Team", "Games", "Average", "Tries in each game") {
		table.Columns = append(table.Columns, scene.SlideColumn{Title: title, IsNumeric: i == 1 || i == 2})
	}
	for i := range scene.MaxSlideRowCount {
		table.Rows = append(table.Rows, newMessages(getName(i), "6", "6."+strconv.Itoa(10+7*i), "7, 6, 5, 8, 7, 6"))
	}
	bars := chart.Bars{
		Title: "Average tries, 1 to 100", Y: "Tries", Decimals: 2,
		Categories: []string{getName(0), getName(1), getName(2), getName(3)},
		Series:     []chart.BarSeries{{Name: "Average", Values: []float64{6.5, 8, math.NaN(), 7.25}, Highlight: []int{3}}},
		References: []chart.Reference{{Label: "Best", Value: 5.8}},
	}
	lines := chart.Lines{Title: "Win rates", X: "Games", Y: "Share of the wins", Games: 1000}
	heatMap := chart.HeatMap{
		Title: "Spin again or stay?", Columns: []string{"50", "60"}, Rows: []string{"55", "65"},
		Marked: "Spin again", Unmarked: "Stay", Legend: "Gain",
		Cells: [][]chart.Cell{{{Value: 0.2, Marked: true}, {Value: -0.1}}, {{Value: 0.1, Marked: true}, {Blank: true}}},
	}
	for i, exact := range []float64{0.46, 0.54} {
		lines.Series = append(lines.Series, chart.Series{Name: getName(i), Exact: exact, Points: []chart.Point{
			{Games: 10, Rate: 1 - exact, Low: 0.2, High: 0.8},
			{Games: 1000, Rate: exact, Low: exact - 0.03, High: exact + 0.03},
		}})
	}
	return map[string]scene.Scene{
		"slide_table":    {Content: table},
		"slide_empty":    {Content: scene.Slide{Title: table.Title, Note: message.Verbatim("Nobody had a choice.")}},
		"slide_bars":     {Content: scene.Slide{Title: table.Title, Chart: bars}},
		"slide_lines":    {Content: scene.Slide{Title: table.Title, Chart: lines}},
		"slide_heat_map": {Content: scene.Slide{Title: table.Title, Chart: heatMap}},
	}
}
