package session

import (
	"fmt"
	"slices"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/guess"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// chooseMenuItem opens the menu and chooses the item at index, with a clicker's two keys.
func chooseMenuItem(f *gametest.Fixture, s *Session, index int) {
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputBack}, index)...)
	f.SendInputs(&s.Playback, scene.InputContinue)
}

func TestClickerAnswersReversedGame(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := openTestSession(f.Env)
		chooseMenuItem(f, s, 3)
		// Four presses pass every answer and select none.
		for _, pressCount := range []int{1, 4 + 2, 3} {
			f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputBack}, pressCount)...)
			f.SendInputs(&s.Playback, scene.InputContinue)
		}
		f.AssertEqual("the tries", getContent(s).Tries, []scene.Try{
			{Number: 50, Result: scene.NodeTooHigh},
			{Number: 25, Result: scene.NodeTooLow},
			{Number: 37, Result: scene.NodeCorrect},
		})
	})
}

func TestContradictionKeepsNumberLine(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertNoError(s.SetDiagrams(true, false))
	f.AssertNoError(s.StartReversedGame())
	f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputUp}, 6)...)
	f.AssertEqual("IsContradictory", getContent(s).IsContradictory, true)
	f.AssertEqual("ShowNumberLine", getContent(s).ShowNumberLine, true)
}

func TestPagesRevealEachAnswerAndEndWithResults(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f.Env)
	startClassLesson(f, s, "7B", 0)
	f.TypeLine(&s.Playback, "30")
	f.SendInputs(&s.Playback, scene.InputContinue)
	chooseMenuItem(f, s, 4)
	for pageIndex := range 6 {
		board := getContent(s).Board
		f.AssertTranslatable("the title", board.Title, fmt.Sprintf("Question %d of 3", pageIndex/2+1))
		f.AssertEqual("the answer is hidden", board.Answer.IsZero(), pageIndex%2 == 0)
		f.SendInputs(&s.Playback, scene.InputContinue, scene.InputBack, scene.InputContinue)
	}
	f.AssertText("the title", getContent(s).Board.Title, "How 7B did")
	f.AssertEqual("the averages", getContent(s).Board.Results.TeamAverages, []float64{1, 0})
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertEqual("the board", getContent(s).Board, nil)
	f.AssertText("the heading", getContent(s).Heading, "Bats: game 1 of 2")
}

func TestBoardLeavesTeamRoundUnchanged(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	startClassLesson(f, s, "7B", 0)
	f.TypeLine(&s.Playback, "50")
	expected := getContent(s)
	f.AssertNothingStored("the board", func() {
		chooseMenuItem(f, s, 4) // The menu omits the reversed game, so this item is the results.
		f.AssertEqual("the class average", getContent(s).Board.Results.ClassAverage, 0)
		f.SendInputs(&s.Playback, scene.TypeRune('7'), scene.InputCancel)
	})
	f.AssertEqual("the content", getContent(s), expected)
	f.AssertEqual("the typed text", s.GetScene().TypedText, "")

	chooseMenuItem(f, s, 4)
	f.AssertNoError(s.SetPaperScores([]guess.Scores{nil, {6}}))
	f.AssertEqual("the board after a change of scores", getContent(s).Board, nil)
}
