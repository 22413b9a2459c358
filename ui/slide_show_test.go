package ui_test

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui"
	"spinoff/ui/display/chart"
	"spinoff/ui/uitest"
)

// countSentRows turns to the last slide with a clicker's key, and returns the number of table rows on the way.
func (f projectorFixture) countSentRows() (rowCount int) {
	f.Helper()
	for pageIndex := range f.getAudienceContent[scene.Slide]().PageCount {
		if pageIndex > 0 {
			f.PressKeys(fyne.KeyPageDown)
		}
		slide := f.getAudienceContent[scene.Slide]()
		f.AssertEqual("PageIndex", slide.PageIndex, pageIndex)
		rowCount += len(slide.Rows)
	}
	return rowCount
}

func TestOddsSlidesFollowTabAndChoices(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin"})
	f.PressCommandKey(fyne.Key6)
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("LIVE", "0 games", "Space: Simulate")
	f.PressKeys(fyne.KeySpace)
	f.WaitUntil("the simulation", func() bool { return !f.HasText("so far") })
	series := f.getAudienceContent[scene.Slide]().Chart.(chart.Lines).Series
	f.AssertEqual("game count of the last point", series[0].Points[len(series[0].Points)-1].Games, 1_000_000)

	f.PressKeys(fyne.KeyRight)
	f.ClickControl("3 players")
	f.ClickControl("6 players")
	f.AssertTexts("Space: Next page")
	f.AssertEqual("the table has several slides", f.countSentRows() > scene.MaxSlideRowCount, true)
	lastSlide := f.getAudienceContent[scene.Slide]()
	f.AssertEqual("last PageIndex", lastSlide.PageIndex, lastSlide.PageCount-1)
	f.ClickControl("Previous page")
	f.AssertEqual("PageIndex after Back", f.getAudienceContent[scene.Slide]().PageIndex, lastSlide.PageCount-2)

	f.PressKeys(fyne.KeyH, fyne.KeyRight)
	f.AssertEqual("Chart while held", f.getAudienceContent[scene.Slide]().Chart, nil)
	f.PressKeys(fyne.KeyH)
	_, isHeatMap := f.getAudienceContent[scene.Slide]().Chart.(chart.HeatMap)
	f.AssertEqual("the chart is the heat map", isHeatMap, true)
}

func TestReviewIsSentOnRequestAndStaysAfterItsDialog(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "showdown", PlayerNames: []string{"Ann", "Bo", "Cy"}})
	for f.getAudienceContent[scene.Showdown]().Phase != scene.ShowdownFinal {
		f.PressKeys(fyne.KeySpace)
	}
	f.PressKeys(fyne.KeyR)
	f.getAudienceContent[scene.Showdown]()
	f.ClickControl("To the projector")
	f.AssertTexts("1 of 2")
	f.PressKeys(fyne.KeyB, fyne.KeyPageDown)
	f.AssertEqual("PageIndex after the blank", f.getAudienceContent[scene.Slide]().PageIndex, 0)
	f.ClickControl("Next")
	f.AssertEqual("seat count", len(f.getAudienceContent[scene.Slide]().Rows), 3)
	f.PressKeys(fyne.KeyEscape)
	f.AssertTexts("HELD")
	f.getAudienceContent[scene.Slide]()
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("Phase", f.getAudienceContent[scene.Showdown]().Phase, scene.ShowdownFinal)
}

func startLesson(f *uitest.Fixture, teamCount int) {
	var names []string
	for i := range teamCount {
		names = append(names, "Owls "+strings.Repeat("x", i+1))
	}
	f.PasteText(strings.Join(names, "\n"))
	f.PressCommandKey(fyne.KeyReturn)
}

func TestLessonResultsArePagedWhole(t *testing.T) {
	const teamCount, summaryRowCount = 12, 2
	f := newProjectorFixture(t, ui.Options{ScreenID: "guess"})
	startLesson(f.Fixture, teamCount)
	f.ClickControl("Results…")
	f.PressKeys(fyne.KeyH)
	f.AssertTexts("On the projector")
	f.AssertEqual("bar count", len(f.getAudienceContent[scene.Slide]().Chart.(chart.Bars).Categories), teamCount+1)
	f.ClickControl("Table")
	f.AssertEqual("row count", f.countSentRows(), teamCount+summaryRowCount)
}

func TestResultsOfferNoProjectorWhileItIsClosed(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	startLesson(f, 2)
	f.ClickControl("Results…")
	f.AssertTexts("Export CSV…")
	f.AssertEqual("the dialog names the projector", f.HasText("projector"), false)
}

func TestClassModeSendsReviewAndReturnsToGame(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "showdown"})
	f.PressKeys(fyne.KeyP, fyne.KeyReturn)
	for pressCount := 0; !f.HasDialog() && pressCount < 100; pressCount++ {
		f.PressKeys(fyne.KeyPageDown)
	}
	f.AssertEqual("row count", f.countSentRows() > 3, true)
	f.PressKeys(fyne.KeyPageDown)
	f.AssertTexts("LIVE", "Same position again")
	f.AssertEqual("Phase", f.getAudienceContent[scene.Showdown]().Phase, scene.ShowdownFinal)
}

func TestHiddenOddsAreAbsentFromSlides(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("Hide answers until revealed")
	getExact := func() float64 { return f.getAudienceContent[scene.Slide]().Chart.(chart.Lines).Series[0].Exact }
	f.AssertEqual("Exact is NaN", math.IsNaN(getExact()), true)
	f.PressKeys(fyne.KeyH, fyne.KeyC)
	f.AssertEqual("Exact is NaN after C has gone live", math.IsNaN(getExact()), true)
	f.PressKeys(fyne.KeyC)
	f.AssertEqual("Exact in basis points", math.Round(getExact()*1e4), 3082)

	f.PressKeys(fyne.KeyRight)
	row := f.getAudienceContent[scene.Slide]().Rows[0]
	f.AssertEqual("probability and best move", row[1].String()+row[3].String(), "??")
	f.PressKeys(fyne.KeyRight)
	f.AssertEqual("heat map row count", len(f.getAudienceContent[scene.Slide]().Chart.(chart.HeatMap).Cells), 0)
	f.PressKeys(fyne.KeyRight)
	bars := f.getAudienceContent[scene.Slide]().Chart.(chart.Bars)
	f.AssertEqual("value count", len(bars.Series[0].Values)+len(bars.Series[0].Highlight)+len(bars.References), 0)
	f.PressKeys(fyne.KeyC)
	bars = f.getAudienceContent[scene.Slide]().Chart.(chart.Bars)
	f.AssertEqual("reference labels", bars.References[0].Label+" "+bars.References[1].Label, "3/41 2/41")
	f.AssertEqual("the note has the distances", strings.Contains(bars.Note, "19, 39"), true)
}
