package diagrams

import (
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/chart"
)

// BuildResultsChart returns a bar for each team and one for the class, with the figures of a binary search as references.
func BuildResultsChart(results *scene.GuessResults, localizer message.Localizer) chart.Bars {
	formatMessage := localizer.FormatMessage
	values := append(slices.Clone(results.TeamAverages), results.ClassAverage)
	for i, value := range values {
		if value == 0 {
			values[i] = math.NaN()
		}
	}
	return chart.Bars{
		Title:      formatMessage(message.New("diagrams.chart_title").With("Limit", results.Limit)),
		Y:          formatMessage(message.New("diagrams.chart_axis")),
		Empty:      formatMessage(message.New("diagrams.chart_empty")),
		Categories: append(slices.Clone(results.TeamNames), formatMessage(message.New("diagrams.chart_class"))),
		Series:     []chart.BarSeries{{Values: values, Highlight: []int{len(results.TeamNames)}}},
		Decimals:   2,
		References: []chart.Reference{
			{Label: formatMessage(message.New("diagrams.chart_optimal")), Value: results.OptimalAverage},
			{Label: formatMessage(message.New("diagrams.chart_worst")), Value: float64(results.WorstCase)},
		},
	}
}
