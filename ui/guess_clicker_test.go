package ui_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui"
	"spinoff/ui/display"
)

func TestClickerRunsGuessLessonOnProjector(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "guess", DisplayID: display.Teletype})
	startLesson(f.Fixture, 2)
	pressBackThenForward := func(backCount int) {
		f.PressKeys(append(slices.Repeat([]fyne.KeyName{fyne.KeyPageUp}, backCount), fyne.KeyPageDown)...)
	}
	f.PressKeys(fyne.KeyF5, fyne.KeyPeriod)
	f.AssertEqual("the projector is blank", isBlank(f.ListWindows()[1]), true)
	f.PressKeys(fyne.KeyB, fyne.KeyPageDown)
	pressBackThenForward(3)
	for backCount := range 3 {
		pressBackThenForward(backCount + 1)
	}
	lastTry := f.getAudienceContent[scene.Guess]().Tries[2]
	f.AssertEqual("the last try", lastTry, scene.Try{Number: 37, Result: scene.NodeCorrect})

	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown)
	pressBackThenForward(4)
	f.PressKeys(fyne.KeyB, fyne.KeyPageDown)
	f.AssertEqual("the answer is hidden after a blank", f.getAudienceContent[scene.Guess]().Board.Answer.IsZero(), true)
	f.PressKeys(slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, 6)...)
	f.AssertEqual("the team count", len(f.getAudienceContent[scene.Guess]().Board.Results.TeamNames), 2)
	f.AssertTexts("LIVE")
}

func TestReversedGameNeverScrollsPaper(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "guess", DisplayID: display.Teletype})
	f.ClickControl("Computer guesses")
	f.PressKeys(fyne.KeyF5)
	for range 6 {
		f.KeyWindow.Canvas().Capture() // Rendering determines how far the paper can scroll.
		f.PressKeys(fyne.KeyUp)
	}
	f.AssertEqual("IsContradictory", f.getAudienceContent[scene.Guess]().IsContradictory, true)
	f.PressKeys(fyne.KeyUp)
	f.AssertEqual("the next round's guess", f.getAudienceContent[scene.Guess]().ComputerGuess, 50)
}
