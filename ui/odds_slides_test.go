package ui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui"
	"spinoff/ui/display/chart"
)

func (f projectorFixture) getAudienceChart[T chart.Chart]() T {
	return f.getAudienceContent[scene.Slide]().Chart.(T)
}

func TestOneBidAnswersReachProjectorOnlyAfterReveal(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("Hide answers until revealed")
	f.ClickControl("One Bid")
	winners := f.getAudienceChart[chart.Intervals]()
	f.AssertEqual("hidden row and span count", len(winners.Rows)+len(winners.Spans), 0)
	f.ClickControl("Next bid")
	curve := f.getAudienceChart[chart.Curve]()
	f.AssertEqual("hidden value and marker count", len(curve.Values)+len(curve.Markers), 0)
	f.ClickControl("Table")
	f.AssertTexts("1 ? best bid ? ? ?")

	f.ClickControl("Winners")
	f.PressKeys(fyne.KeyPageDown)
	f.AssertEqual("first span", f.getAudienceChart[chart.Intervals]().Spans[0], chart.Span{RowIndex: 3, EndIndex: 60})
	f.PressKeys(fyne.KeyPageDown)
	f.AssertEqual("best bid", f.getAudienceChart[chart.Curve]().Markers[0].Detail, "$141: 22.2%")
	f.PressKeys(fyne.KeyE)
	f.TypeText("90\n")
	f.AssertEqual("value count for new prices", len(f.getAudienceChart[chart.Curve]().Values), 0)
}

func TestClickerDropsChipsThenRevealsPegBoard(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("Hide answers until revealed")
	f.ClickControl("Peg board")
	for range 5 {
		f.PressKeys(fyne.KeyPageDown)
	}
	bars := f.getAudienceChart[chart.Bars]()
	f.AssertEqual("hidden series count", len(bars.Series), 1)
	f.AssertEqual("amount count of the note, without the exact mean", strings.Count(bars.Note, "$"), 2)
	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeySpace)
	f.AssertTexts("Column 5: 10,010 chips", "66 232 496 792 924 792 496 232 66", "Exact mean: $2,557.91")
	f.PressKeys(fyne.KeyPageDown)
	f.AssertEqual("exact mean of column 1", int(f.getAudienceChart[chart.Bars]().Series[1].Values[0]), 780)

	f.ClickControl("1")
	f.AssertEqual("series count for a new column", len(f.getAudienceChart[chart.Bars]().Series), 1)
	f.ClickControl("Table")
	f.AssertTexts("Column 1: no chips yet", "Of 4,096 ? ? ?")
}
