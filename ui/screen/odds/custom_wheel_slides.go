package odds

import (
	"math"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/chart"
	"spinoff/ui/widgets"
)

func (t *customWheelTab) buildSlide(pageIndex int, isHidden bool) scene.Slide {
	slide := scene.Slide{
		Title: message.Verbatim(t.info.GetAudienceTitle()).Or(message.New("odds_screen.tab_custom_wheel")),
	}
	switch {
	case t.info.ID == 0:
		slide.Chart = chart.Bars{Empty: widgets.FormatMessage(message.New("odds_screen.custom_choose"))}
	case !t.hasWheel():
		slide.Chart = chart.Bars{Empty: widgets.FormatMessage(message.New("odds_screen.custom_empty"))}
	case t.viewSelector.GetValue() == viewChart:
		slide.Chart = buildSampleChart(t.sample, isHidden)
	default:
		addSampleRows(&slide, t.sample, pageIndex, isHidden)
	}
	return slide
}

func describeSampleSize(sample odds.WheelSample) message.Message {
	if sample.GameCount == 0 {
		return message.New("odds_screen.custom_no_spins")
	}
	return message.New("odds_screen.custom_spins").With("Count", sample.GameCount)
}

func describeLastSpin(sample odds.WheelSample) message.Message {
	if sample.GameCount == 0 {
		return message.Message{}
	}
	return message.New("odds_screen.custom_last").With("Name", message.Name(sample.Wheel.Label(sample.LastSlot)))
}

func buildSampleChart(sample odds.WheelSample, isHidden bool) chart.Bars {
	var xTitle message.Message
	if sample.IsGrouped() {
		xTitle = message.New("odds_screen.axis_groups").With("Count", sample.Wheel.Len())
	}
	bars := chart.Bars{
		Titles:  formatTitles(describeSampleSize(sample), xTitle, message.New("odds_screen.axis_spins")),
		Percent: true, Decimals: 1,
	}
	bars.Note = widgets.FormatMessage(describeLastSpin(sample))
	bars.Empty = widgets.FormatMessage(message.New("odds_screen.predict_custom"))
	simulated := chart.BarSeries{Name: widgets.FormatMessage(message.New("chart.key_simulated"))}
	exact := chart.BarSeries{Name: widgets.FormatMessage(message.New("odds_screen.column_exact"))}
	for _, group := range sample.Groups {
		label := sample.Wheel.Label(group.StartSlot)
		if sample.IsGrouped() {
			label = widgets.FormatMessage(
				message.Join("–", message.Integer(group.StartSlot+1), message.Integer(group.EndSlot)))
		}
		bars.Categories = append(bars.Categories, label)
		if sample.GameCount > 0 {
			simulated.Values = append(simulated.Values, float64(group.LandingCount)/float64(sample.GameCount))
		}
		exact.Values = append(exact.Values, group.Probability)
	}
	bars.Series = []chart.BarSeries{simulated}
	if !isHidden {
		bars.Series = append(bars.Series, exact)
	}
	return bars
}

// formatDecimal returns value with minDecimalCount decimals, or more if it needs them for two significant digits.
func formatDecimal(value float64, minDecimalCount int) message.Message {
	const maxDecimalCount = 20
	if value == 0 {
		return message.Decimal(0, minDecimalCount)
	}
	return message.Decimal(value, min(max(minDecimalCount, 1-int(math.Floor(math.Log10(value)))), maxDecimalCount))
}

func formatShare(share float64) message.Message {
	return message.New("odds_screen.percentage").With("Value", formatDecimal(100*share, 2))
}

func addSampleRows(slide *scene.Slide, sample odds.WheelSample, pageIndex int, isHidden bool) {
	slide.Columns = []scene.SlideColumn{
		{Title: message.New("odds_screen.column_entry")},
		{Title: message.New("odds_screen.column_landings"), IsNumeric: true},
		{Title: message.New("odds_screen.column_expected"), IsNumeric: true},
		{Title: message.New("odds_screen.column_share"), IsNumeric: true},
		{Title: message.New("odds_screen.column_exact"), IsNumeric: true},
	}
	slide.Note = message.Join(" · ", describeSampleSize(sample), describeLastSpin(sample))
	startIndex, endIndex := selectPage(slide, pageIndex, sample.Wheel.Len())
	for slot := wheel.Slot(startIndex); slot < wheel.Slot(endIndex); slot++ {
		expectedCell, exactCell := hiddenValue, hiddenValue
		if probability := sample.Wheel.Chance(slot); !isHidden {
			expectedCell, exactCell = formatDecimal(probability*float64(sample.GameCount), 1), formatShare(probability)
		}
		slide.Rows = append(slide.Rows, []message.Message{
			message.Name(sample.Wheel.Label(slot)), message.Integer(sample.WinCounts[slot]), expectedCell,
			formatShare(sample.GetRate(int(slot))), exactCell,
		})
	}
}
