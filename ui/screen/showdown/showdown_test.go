package showdown_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

// playUntil presses Space and S in turn until text is visible.
func playUntil(f *uitest.Fixture, text string) {
	f.Helper()
	for range 100 {
		for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyS} {
			if f.HasText(text) {
				return
			}
			f.PressKeys(key)
		}
	}
	f.AssertTexts(text)
}

func TestMatchFromMenuToReview(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PressKeys(fyne.KeyReturn)
	f.TypeText("Ann\nBo\nCy\n")
	f.AssertTexts("Calculator rules", "Ann – up now", "Bo –", "Cy –")
	f.AssertEqual("Review is enabled before the end", f.IsButtonEnabled("Review…"), false)
	playUntil(f, "Rematch")
	f.AssertTexts("wins")
	f.PressKeys(fyne.KeyR)
	f.AssertTexts("Skill and luck", "Win if stay")
	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown)
	f.AssertTexts("2 of 2", "100.0%")
}

func TestPasteAndSpaceSpinAtTheFirstStart(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PasteText("Ann\nBo\nCy\nDi\nEd")
	f.AssertTexts("5 on the wheel")
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("the game count", f.CountGames(), 1)
}

func TestFileOnTheCommandLineOpensTheRequestedScreen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "guests.txt")
	if err := os.WriteFile(path, []byte("1A\n2B\n3C\n4D\n5E\n6F"), 0o600); err != nil {
		t.Fatal(err)
	}
	f := uitest.NewFixture(t, ui.Options{ScreenID: "showdown", FilePath: path})
	f.AssertTexts("A tournament", "Players: 6")
}

func TestLineupDistributesPastedNames(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PressKeys(fyne.KeyReturn)
	f.PasteText("Ann\nBo\nCy\nDi")
	f.AssertTexts("This game has 3 players")
	f.PressKeys(fyne.KeyEscape, fyne.Key3)
	f.PasteText("Ann\nBo\nCy\nDi\nEd")
	f.AssertTexts("5 players")
	f.ClickControl("Person")
	f.ClickControl("Computer: spin again up to…")
	f.TypeText("40\n")
	f.AssertTexts("Up to 40¢")
	f.ClickControl("TV rules")
	f.ClickControl("Start")
	f.AssertTexts("TV rules", "Ed – computer")
}

func TestClassModeWithholdsAdviceUntilC(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	f.ClickControl("Options…")
	f.ClickControl("Class mode: wait until the room has voted")
	f.ClickControl("Switch on")
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("Vote, then show the odds", "Show the odds")
	f.PressKeys(fyne.KeyC)
	f.AssertTexts("% · Spin ")
}

func TestUndoWithoutStayShowsNotice(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	f.PressCommandKey(fyne.KeyZ)
	f.AssertTexts("Only a Stay can be taken back")
	f.AssertEqual("HasDialog()", f.HasDialog(), false)
}

func TestTournamentKeysChangePlayersBetweenHeats(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PressKeys(fyne.Key4)
	f.PasteText("Ann\nBo\nCy\nDi\nEd\nFlo")
	f.ClickControl("Draw the heats")
	f.PressKeys(fyne.KeyL)
	f.TypeText("Gus\n")
	f.PressKeys(fyne.KeyN, fyne.KeyDown, fyne.KeyReturn, fyne.KeyR)
	f.AssertTexts("Standings of 7 players", "Gus Still in", "No-show")
	f.PressKeys(fyne.KeyEscape, fyne.KeySpace, fyne.KeyL)
	f.AssertEqual("HasDialog() after L during a heat", f.HasDialog(), false)
	playUntil(f, "Champion")
	f.AssertEqual("Late arrival is enabled after the final", f.IsButtonEnabled("Late arrival…"), false)
}

func TestLineupSplitsTypedNames(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PressKeys(fyne.Key3)
	f.TypeText("Ann, Bo、Cy, Di and Ed\n")
	f.AssertTexts("5 players")
	f.ClickControl("Start")
	f.AssertTexts("Ann", "Ed")
	f.AssertEqual("shows the conjunction", f.HasText("Di and Ed"), false)
}

// setUpPosition enters firstSpin and earlierScores in the position dialog, and confirms it.
func setUpPosition(f *uitest.Fixture, firstSpin, earlierScores string) {
	f.Helper()
	f.PressKeys(fyne.KeyP)
	f.TypeText(firstSpin)
	f.ListWindows()[0].Canvas().FocusNext()
	f.TypeText(earlierScores + "\n")
}

func TestClickerRunsPositionFromVoteToReview(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.ClickControl("Set up a position…")
	f.ClickControl("Start")
	f.AssertTexts("Vote, then show the odds", "Player 1 65¢")
	f.AssertEqual("a probability is visible before the reveal", f.HasText("%"), false)
	f.PressKeys(fyne.KeyPageDown)
	f.AssertTexts("Stay 16.3% · Spin 17.9%: spin")
	f.PressKeys(fyne.KeyPageUp)
	f.AssertTexts("65¢ to beat")
	for pressCount := 0; !f.HasDialog() && pressCount < 100; pressCount++ {
		f.PressKeys(fyne.KeyPageDown)
	}
	f.AssertTexts("Skill and luck · Set-up position", "Player 1 65¢ 0¢ 16.3% 17.9% stay −1.5")
	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown)
	f.AssertEqual("HasDialog() after the last page", f.HasDialog(), false)
	f.PressKeys(fyne.KeyPageUp)
	f.AssertTexts("1 of 2")
	f.PressKeys(fyne.KeyEscape, fyne.KeyPageDown)
	f.AssertTexts("Vote, then show the odds", "Player 1 65¢")
}

func TestPositionDialogRejectsInvalidScores(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	setUpPosition(f, "65", "70 0 5")
	f.AssertTexts("at most 2 earlier scores")
	f.PressKeys(fyne.KeyEscape)
	setUpPosition(f, "63", "")
	f.AssertTexts("first spin")
	f.AssertEqual("HasDialog()", f.HasDialog(), true)
	f.AssertEqual("game count", f.CountGames(), 0)
}
