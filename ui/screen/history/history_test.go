package history_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

func newFixtureWithGames(t *testing.T) *uitest.Fixture {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	f.PressCommandKey(fyne.Key2)
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.PressCommandKey(fyne.Key7)
	f.AssertTexts("3 games", "Ann and Bo, unfinished")
	return f
}

func TestReplayUsesDisplaysOfItsGameAndStoresNothing(t *testing.T) {
	f := newFixtureWithGames(t)
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("fx-CG50 Prime Stage", "Back to the list")
	f.PressKeys(fyne.KeySpace, fyne.KeyDelete, fyne.KeyEscape)
	f.AssertTexts("When Game List Result")
	f.AssertEqual("game count", f.CountGames(), 3)
}

func TestDetailsAndFilterComeFromDefinitions(t *testing.T) {
	f := newFixtureWithGames(t)
	f.AssertEqual("a spin has details", f.HasText("Review…"), false)
	f.ClickControl("Every game")
	f.ClickControl("Showdown")
	f.AssertTexts("1 game")
	f.ClickControl("Review…")
	f.AssertTexts("Skill and luck")
}

func TestDeletionResetsScreenOfGame(t *testing.T) {
	f := newFixtureWithGames(t)
	f.PressKeys(fyne.KeyEnd, fyne.KeyDelete, fyne.KeyEscape)
	f.AssertEqual("game count after Cancel", f.CountGames(), 3)
	f.PressKeys(fyne.KeyDelete, fyne.KeyReturn)
	f.AssertTexts("2 games")
	f.PressCommandKey(fyne.Key1)
	f.AssertTexts("How to play")
}

func TestBackspaceDeletesGame(t *testing.T) {
	f := newFixtureWithGames(t)
	f.PressKeys(fyne.KeyBackspace, fyne.KeyReturn)
	f.AssertEqual("game count", f.CountGames(), 2)
}
