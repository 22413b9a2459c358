package gametest

import (
	"context"
	"errors"
	"time"

	"spinoff/game"
	"spinoff/game/scene"
	"spinoff/game/store"
)

const (
	// frameInterval is not a divisor of any animation's duration.
	frameInterval = 97 * time.Millisecond
	// doublePressInterval is the time between the two presses of a double click.
	doublePressInterval = 120 * time.Millisecond
)

// ReplayFunc is the type of each session package's Replay.
type ReplayFunc func(context.Context, *game.Env, store.GameID) (*game.Playback, error)

// TryInput waits out the input guard and sends input. It returns the error of input or of its job.
func (f *Fixture) TryInput(playback *game.Playback, input scene.Input) error {
	f.JobErr = nil
	if !playback.IsAnimating() {
		f.AssertNoError(playback.AdvanceTime(game.InputGuardDuration))
	}
	err := playback.SendInput(input)
	return errors.Join(err, f.JobErr)
}

// SendInputs calls TryInput for each of inputs, and fails the test on an error.
func (f *Fixture) SendInputs(playback *game.Playback, inputs ...scene.Input) {
	f.Helper()
	for _, input := range inputs {
		f.AssertNoError(f.TryInput(playback, input))
	}
}

// TypeLine types text and InputEnter.
func (f *Fixture) TypeLine(playback *game.Playback, text string) {
	f.Helper()
	for _, r := range text {
		f.SendInputs(playback, scene.TypeRune(r))
	}
	f.SendInputs(playback, scene.InputEnter)
}

// PlayAnimation advances playback until no result is pending, and returns the frames before the result.
func (f *Fixture) PlayAnimation(playback *game.Playback) (frames []scene.Scene) {
	f.Helper()
	for playback.IsResultPending() {
		frames = append(frames, playback.GetScene())
		f.AssertNoError(playback.AdvanceTime(frameInterval))
	}
	return frames
}

// AssertResultGuarded plays any animation. It fails the test unless the result then discards every input after
// 120 ms and after 299 ms, and accepts InputContinue after 300 ms.
func (f *Fixture) AssertResultGuarded(playback *game.Playback) {
	f.Helper()
	f.PlayAnimation(playback)
	stepNumber := playback.GetStepNumber()
	inputs := []scene.Input{scene.InputContinue, scene.InputEnter, scene.InputStay, scene.InputDown, scene.InputDelete}
	for _, delay := range []time.Duration{doublePressInterval, 299*time.Millisecond - doublePressInterval} {
		f.AssertNoError(playback.AdvanceTime(delay))
		for _, input := range inputs {
			f.AssertNothingStored("an input during the guard", func() { f.AssertNoError(playback.SendInput(input)) })
		}
		f.AssertEqual("the step number during the guard", playback.GetStepNumber(), stepNumber)
	}
	f.AssertNoError(playback.AdvanceTime(time.Millisecond))
	f.AssertInputAccepted(playback)
}

// AssertInputAccepted sends InputContinue without a delay, and fails the test unless that starts another step.
func (f *Fixture) AssertInputAccepted(playback *game.Playback) {
	f.Helper()
	stepNumber := playback.GetStepNumber()
	f.AssertNoError(playback.SendInput(scene.InputContinue))
	if playback.GetStepNumber() == stepNumber {
		f.Fatalf("InputContinue was discarded at %q", playback.GetScene().Caption)
	}
}

// PlayReplay plays replay of the game id to its end, and returns each scene that is not animated.
// It fails the test if the replay stores anything.
func (f *Fixture) PlayReplay(replay ReplayFunc, id store.GameID) (scenes []scene.Scene) {
	f.Helper()
	f.AssertNothingStored("a replay", func() {
		playback := Must(replay(context.Background(), f.Env, id))
		for playback.NeedsTimer() {
			if !playback.IsAnimating() {
				scenes = append(scenes, playback.GetScene())
			}
			f.AssertNoError(playback.AdvanceTime(time.Minute))
		}
		scenes = append(scenes, playback.GetScene())
	})
	return scenes
}

// GetReplayEnd returns the last scene of PlayReplay.
func (f *Fixture) GetReplayEnd(replay ReplayFunc, id store.GameID) scene.Scene {
	f.Helper()
	return GetLast(f.PlayReplay(replay, id))
}
