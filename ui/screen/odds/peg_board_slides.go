package odds

import (
	"math"

	"spinoff/game/message"
	"spinoff/game/money"
	"spinoff/game/odds"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	"spinoff/ui/display/chart"
	"spinoff/ui/widgets"
)

func (t *pegBoardTab) buildSlide(pageIndex int, isHidden bool) scene.Slide {
	slide := scene.Slide{Title: message.New("peg_board_odds.tab"), PageIndex: pageIndex, PageCount: pegBoardPageCount}
	columnIndex := t.columnSelector.GetValue()
	switch pageIndex {
	case pageSlotChart:
		slide.Chart = buildSlotChart(columnIndex, t.samples[columnIndex], isHidden)
	case pageSlotTable:
		addSlotRows(&slide, columnIndex, t.samples[columnIndex], isHidden)
	default:
		slide.Chart = buildColumnMeanChart(t.samples, isHidden)
	}
	return slide
}

func describeChipCount(columnIndex int, sample odds.PegSample) message.Message {
	if sample.ChipCount == 0 {
		return message.New("peg_board_odds.no_chips").With("Column", columnIndex+1)
	}
	return message.New("peg_board_odds.chip_count").With("Column", columnIndex+1).With("Count", sample.ChipCount)
}

// describeMeanValues returns the last chip and the mean of sample, if it has chips, and the exact mean unless isHidden.
func describeMeanValues(columnIndex int, sample odds.PegSample, isHidden bool) message.Message {
	formatMean := func(mean float64) message.Message { return money.Dollar.AttachSymbol(message.Decimal(mean, 2)) }
	var parts []message.Message
	if sample.ChipCount > 0 {
		parts = append(
			parts,
			message.New("peg_board_odds.last_chip").
				With("Value", money.Dollar.FormatAmount(pricing.SlotValues[sample.LastSlot])),
			message.New("peg_board_odds.simulated_mean").With("Value", formatMean(sample.ComputeMeanValue())),
		)
	}
	if !isHidden {
		parts = append(parts,
			message.New("peg_board_odds.exact_mean").With("Value", formatMean(odds.GetPegColumn(columnIndex).MeanValue)))
	}
	return message.Join(" · ", parts...)
}

// buildComparisonSeries returns a series for simulatedValues, and one for exactValues unless isHidden.
func buildComparisonSeries(simulatedValues, exactValues []float64, isHidden bool) []chart.BarSeries {
	series := []chart.BarSeries{{Name: widgets.FormatMessage(message.New("chart.key_simulated")), Values: simulatedValues}}
	if !isHidden {
		series = append(
			series,
			chart.BarSeries{Name: widgets.FormatMessage(message.New("chart.key_exact")), Values: exactValues},
		)
	}
	return series
}

func buildSlotChart(columnIndex int, sample odds.PegSample, isHidden bool) chart.Bars {
	bars := chart.Bars{
		Titles: formatTitles(describeChipCount(columnIndex, sample),
			message.New("peg_board_odds.axis_slot"), message.New("peg_board_odds.axis_share")),
		Percent: true, Decimals: 1,
	}
	bars.Note = widgets.FormatMessage(describeMeanValues(columnIndex, sample, isHidden))
	bars.Empty = widgets.FormatMessage(message.New("peg_board_odds.predict_slots"))
	var rates []float64
	for slot, value := range pricing.SlotValues {
		bars.Categories = append(bars.Categories, widgets.FormatMessage(money.Dollar.FormatAmount(value)))
		if sample.ChipCount > 0 {
			rates = append(rates, sample.GetRate(slot))
		}
	}
	exact := odds.GetPegColumn(columnIndex)
	bars.Series = buildComparisonSeries(rates, exact.Probabilities[:], isHidden)
	return bars
}

func buildColumnMeanChart(samples odds.PegBoardSample, isHidden bool) chart.Bars {
	bars := chart.Bars{Titles: formatTitles(message.New("peg_board_odds.chart_means"),
		message.New("peg_board_odds.column"), message.New("peg_board_odds.axis_mean"))}
	bars.Empty = widgets.FormatMessage(message.New("peg_board_odds.predict_means"))
	var simulatedMeans, exactMeans []float64
	for columnIndex, sample := range samples {
		bars.Categories = append(bars.Categories, widgets.FormatMessage(message.Integer(columnIndex+1)))
		simulatedMean := math.NaN()
		if sample.ChipCount > 0 {
			simulatedMean = sample.ComputeMeanValue()
		}
		simulatedMeans = append(simulatedMeans, simulatedMean)
		exactMeans = append(exactMeans, odds.GetPegColumn(columnIndex).MeanValue)
	}
	bars.Series = buildComparisonSeries(simulatedMeans, exactMeans, isHidden)
	return bars
}

// addSlotRows adds a table column for each slot, since the slots outnumber scene.MaxSlideRowCount.
func addSlotRows(slide *scene.Slide, columnIndex int, sample odds.PegSample, isHidden bool) {
	slide.Note = message.Join(
		" · ",
		describeChipCount(columnIndex, sample),
		describeMeanValues(columnIndex, sample, isHidden),
	)
	slide.Columns = []scene.SlideColumn{{}}
	slide.Rows = [][]message.Message{
		{message.New("odds_screen.column_landings")},
		{message.New("odds_screen.column_share")},
		{message.New("chart.key_exact")},
		{message.New("peg_board_odds.row_paths").With("Total", message.Integer(odds.PegPathCount))},
	}
	exact := odds.GetPegColumn(columnIndex)
	for slot, value := range pricing.SlotValues {
		slide.Columns = append(slide.Columns, scene.SlideColumn{Title: money.Dollar.FormatAmount(value), IsNumeric: true})
		for rowIndex, cell := range []message.Message{
			message.Integer(sample.LandingCounts[slot]), message.Percent(sample.GetRate(slot)),
			hideValue(message.Percent(exact.Probabilities[slot]), isHidden),
			hideValue(message.Integer(exact.PathCounts[slot]), isHidden),
		} {
			slide.Rows[rowIndex] = append(slide.Rows[rowIndex], cell)
		}
	}
}
