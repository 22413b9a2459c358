package session

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func openTestSession(env *game.Env) *Session {
	return gametest.Must(OpenSession(context.Background(), env))
}

func TestSpinStartsOnDollarAndEndsOnResult(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f.Env)
	for i, amount := range slices.Repeat(wheel.Amounts[:], 3) {
		f.StubLanding(amount)
		f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputContinue}, 10)...)
		results, totalCount := s.ListResults()
		previousResults := gametest.GetContent[scene.Spin](&s.Playback).PreviousResults
		f.AssertEqual("the count during a spin", totalCount, i)
		f.AssertEqual("previous results match", slices.Equal(previousResults[:min(i, 9)], results[:min(i, 9)]), true)
		frames := f.PlayAnimation(&s.Playback)
		f.AssertEqual("the first frame", gametest.GetPointerLabel(frames[0].Content.(scene.Spin).Wheel), "100")
		lastFrame := gametest.GetLast(frames).Content.(scene.Spin)
		f.AssertEqual("the last frame", lastFrame.Wheel.Position.Slot(), amount.Slot())
		f.AssertText("the caption", s.GetScene().Caption, "You spun "+amount.String())
		report := gametest.Must(f.GetLatestGame(Kind).DecodeReport[struct{ Result string }]())
		f.AssertEqual("the stored result", report.Result, strconv.Itoa(int(amount)))
	}
	results, _ := s.ListResults()
	restoredResults, totalCount := openTestSession(f.Restart()).ListResults()
	f.AssertEqual("the results after a restart", restoredResults, results)
	f.AssertEqual("the spin count, at ten presses a spin", totalCount, 60)
}

func TestRestartDuringSpinShowsResult(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedOriginal)
	f.StubLanding(35)
	f.SendInputs(&openTestSession(f.Env).Playback, scene.InputContinue)
	restored := openTestSession(f.Restart())
	f.AssertText("the caption after a restart", restored.GetScene().Caption, "You spun 35¢")
	f.AssertText("the replay", f.GetReplayEnd(Replay, f.GetLatestGame(Kind).ID).Caption, "You spun 35¢")
	f.AssertInputAccepted(&restored.Playback)
}

func TestResultIgnoresDoublePress(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := openTestSession(f.Env)
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.AssertResultGuarded(&s.Playback)
	})
}

func TestReplayOfDeletedSpinFails(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	_, err := Replay(t.Context(), f.Env, 1)
	f.AssertErrorContains(err, "that game has been deleted")
}
