package odds_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestStrategyTableFollowsPlayerCount(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "odds"})
	f.PressKeys(fyne.KeyRight)
	f.AssertTexts("After one spin", "1 30.8% ahead spin up to 65¢", "tied with 2 others")
	f.AssertEqual("Save chart is enabled on the table", f.IsButtonEnabled("Save chart…"), false)
	f.ClickControl("3 players")
	f.ClickControl("2 players")
	f.AssertTexts("1 45.8%")
}

func TestSimulationFinishesOrIsCancelled(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("1,000,000")
	f.ClickControl("1,000")
	f.PressKeys(fyne.KeySpace)
	f.WaitUntil("the simulation", func() bool { return !f.HasText("so far") })
	f.AssertTexts("1,000 games")

	f.ClickControl("1,000")
	f.ClickControl("1,000,000,000")
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("so far")
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("the simulation runs after Esc", f.HasText("so far"), false)
}

// stepForward presses Page Down, and waits for any simulation that this starts.
func stepForward(f *uitest.Fixture) {
	f.Helper()
	f.PressKeys(fyne.KeyPageDown)
	f.WaitUntil("the simulation", func() bool { return !f.HasText("so far") })
}

func TestClickerStepsThroughPredictionToStrategyTable(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("Hide answers until revealed")
	f.RestartApp()
	for _, nextStep := range []string{
		"PgDn Reveal the answer", "PgDn Make seat 1 Cautious", "0 games",
		"PgDn Reveal the answer", "PgDn Next tab", "1 · Cautious ? ahead ? spin up to 40¢",
		"1 · Cautious 28.4% ahead spin up to 65¢ ≠ spin up to 40¢", "Heat map of seat 2",
	} {
		stepForward(f)
		f.AssertTexts(nextStep)
	}
	f.PressKeys(fyne.KeyPageUp)
	f.AssertTexts("28.4%")
	f.ClickControl("Cautious")
	f.ClickControl("Computer: Daring, spins again up to 80¢")
	f.AssertTexts("1 · Daring ? ahead ? spin up to 80¢")
}

func TestCustomWheelAccumulatesSpinsWithoutRecordingThem(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.AllowUserText("Red Green Blue and")
	f.PasteText("Red\nGreen\nBlue")
	f.PressCommandKey(fyne.Key6)
	f.ClickControl("Hide answers until revealed")
	f.ClickControl("Your wheel")
	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeySpace)
	f.ClickControl("Table")
	f.AssertTexts("Landings in 20 spins", "?")
	f.AssertEqual("the exact chance is visible before the reveal", f.HasText("33.33%"), false)
	f.PressKeys(fyne.KeyPageDown)
	f.AssertTexts("6.7", "33.33%")
	f.AssertEqual("game count", f.CountGames(), 0)

	f.PressCommandKey(fyne.Key3)
	f.PressCommandKey(fyne.Key6)
	f.AssertTexts("Landings in 20 spins")
	f.PressCommandKey(fyne.Key3)
	f.PressKeys(fyne.KeySpace, fyne.KeyDelete)
	f.PressCommandKey(fyne.Key6)
	f.AssertTexts("No spins yet", "?")
	f.PressKeys(fyne.KeyC)
	f.AssertTexts("50.00%")
}
