package guess_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestLessonFromDialogToResults(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.ClickControl("Start a lesson…")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertTexts("Type the names, one a line.")
	f.TypeText("Owls, Cats")
	f.PressCommandKey(fyne.KeyReturn)
	f.ClickControl("From paper…")
	f.TypeText("6 7\n5\n")
	f.AssertTexts("Owls 2 6.50", "Cats 1 5.00", "Long-run best")
	f.ClickControl("Results…")
	f.ClickControl("Table")
	f.AssertTexts("How the class did", "Owls 2 6.50", "5.80 in the long run")
	f.PressKeys(fyne.KeyEscape)
	f.ClickControl("End the lesson…")
	f.ClickControl("End it")
	f.AssertTexts("Start a lesson…")
}

func TestReversedGameOffersAnswerKeys(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.ClickControl("Computer guesses")
	f.AssertTexts("Too high", "Too low", "answer truthfully")
	f.PressKeys(fyne.KeyUp, fyne.KeyReturn)
	f.AssertTexts("Next game")
}

func TestQuestionsRevealOneAnswerAtATime(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.ClickControl("Questions to discuss…")
	f.ClickControl("Reveal the answer")
	f.AssertTexts("Next question")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("Reveal the answer")
	f.PressKeys(fyne.KeyEscape)
	f.AssertTexts("Set limit")
}

func TestGameCountFollowsTeamCountUntilItIsEdited(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.ClickControl("Start a lesson…")
	f.TypeText("A,B,C,D,E,F,G")
	f.AssertTexts("14 games in all: about 14 minutes")
	f.PressKeys(fyne.KeyTab, fyne.KeyTab, fyne.KeyEnd, fyne.Key0)
	f.AssertTexts("140 games in all")
	f.KeyWindow.Canvas().FocusPrevious()
	f.KeyWindow.Canvas().FocusPrevious()
	f.TypeText(",H")
	f.AssertTexts("160 games in all")
}

func TestClassesAreSwitchedFromPanelAndHistory(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.ClickControl("Start a lesson…")
	f.TypeText("Owls, Cats")
	f.PressKeys(fyne.KeyTab)
	f.TypeText("7B\n")
	f.ClickControl("7B")
	f.ClickControl("Start another lesson…")
	f.TypeText("Bats, Eels")
	f.PressKeys(fyne.KeyTab)
	f.TypeText("7b")
	f.AssertTexts("This class already has a lesson")
	f.TypeText("2\n")
	f.RestartApp()
	f.ClickControl("7b2")
	f.ClickControl("7B: 0 of 10 games")
	f.AssertTexts("Owls 0")
	f.PressCommandKey(fyne.Key7)
	f.AssertTexts("7B: 2 teams, 0 of 10 games", "7b2: 2 teams")
	f.ClickControl("Resume the lesson")
	f.AssertTexts("Bats 0")
}

func TestTeamsFromDrawCarryClassAndItsLock(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.AllowUserText("Ann Bo Cy Di")
	class, err := f.Env.Store.SaveList(store.List{Name: "7B", List: list.NewList("Ann", "Bo", "Cy", "Di")})
	f.AssertNoError(err)
	f.PressCommandKey(fyne.Key4)
	f.ClickControl("Teams…")
	f.ClickControl("Choose a list…")
	f.ClickControl("7B (4)")
	f.TypeText("2\n")
	f.ClickControl("To GUESS…")
	f.AssertNoError(f.Env.Store.SavePIN(class.ID, "1234"))
	f.ClickControl("Start")
	f.TypeText("1234\n")
	f.ClickControl("Start")
	f.PressCommandKey(fyne.Key7)
	f.AssertTexts("Lesson 7B 7B: 2 teams, 0 of 10 games", "Draw 7B ")

	f.PressCommandKey(fyne.KeyL)
	f.PressCommandKey(fyne.Key4)
	for _, label := range []string{"Save…", "Print…", "Copy"} {
		f.ClickControl(label)
		f.AssertTexts("PIN")
		f.PressKeys(fyne.KeyEscape)
	}
}
