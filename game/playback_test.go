package game

import (
	"errors"
	"slices"
	"testing"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
)

func newCaptionScene(caption string) func(time.Duration) scene.Scene {
	return func(time.Duration) scene.Scene { return scene.Scene{Caption: message.Verbatim(caption)} }
}

// playbackFixture records the inputs that reach the steps of its Playback.
type playbackFixture struct {
	Playback
	t      *testing.T
	inputs []scene.Input
}

func (f *playbackFixture) recordInput(input scene.Input) error {
	f.inputs = append(f.inputs, input)
	return nil
}

func (f *playbackFixture) sendInputs(inputs ...scene.Input) {
	f.t.Helper()
	for _, input := range inputs {
		if err := f.SendInput(input); err != nil {
			f.t.Fatal(err)
		}
	}
}

func (f *playbackFixture) advanceTime(elapsed time.Duration) {
	f.t.Helper()
	if err := f.AdvanceTime(elapsed); err != nil {
		f.t.Fatal(err)
	}
}

func (f *playbackFixture) assertState(caption string, inputs ...scene.Input) {
	f.t.Helper()
	if actual := f.GetScene().Caption.String(); actual != caption || !slices.Equal(f.inputs, inputs) {
		f.t.Fatalf("showing %q after inputs %v, expected %q after %v", actual, f.inputs, caption, inputs)
	}
}

func playSpin(t *testing.T) *playbackFixture {
	f := &playbackFixture{t: t}
	f.PlaySteps(
		Step{BuildScene: newCaptionScene("wind up"), AnimationDuration: time.Second},
		Step{BuildScene: newCaptionScene("spin"), AnimationDuration: 4 * time.Second},
		Step{BuildScene: newCaptionScene("result")},
		Step{BuildScene: newCaptionScene("question"), InputIgnoreDuration: 300 * time.Millisecond, HandleInput: f.recordInput},
	)
	return f
}

func TestAnimationAdvancesAndMessageWaitsForInput(t *testing.T) {
	f := playSpin(t)
	first := f.GetScene().StepNumber
	f.advanceTime(1500 * time.Millisecond)
	if s := f.GetScene(); s.Caption.String() != "spin" || s.Elapsed != 500*time.Millisecond || s.StepNumber == first || !f.NeedsTimer() {
		t.Errorf("excess time must carry into the next animation: %+v", s)
	}
	f.advanceTime(time.Hour)
	f.assertState("result")
	if f.NeedsTimer() || f.IsResultPending() || f.GetScene().Elapsed != 0 {
		t.Error("a message must start at Elapsed 0 and need no timer")
	}
	f.sendInputs(scene.InputStay)
	f.assertState("result")
	f.sendInputs(scene.InputContinue)
	f.assertState("question")
}

func TestInputDuringAnimationIsDiscarded(t *testing.T) {
	f := playSpin(t)
	f.sendInputs(scene.InputContinue, scene.InputStay, scene.InputContinue)
	f.assertState("wind up")
	if available := f.GetScene().AvailableInputs; len(available) != 1 || available[0].Input != scene.InputEnter {
		t.Errorf("available %v", available)
	}
	f.advanceTime(5 * time.Second)
	f.assertState("result")
}

func TestEnterSkipsOnlyToResult(t *testing.T) {
	f := playSpin(t)
	f.sendInputs(scene.InputEnter)
	f.assertState("result")
}

func TestPromptIgnoresInputDuringDelay(t *testing.T) {
	f := playSpin(t)
	f.sendInputs(scene.InputEnter, scene.InputContinue, scene.InputContinue)
	f.advanceTime(299 * time.Millisecond)
	f.sendInputs(scene.InputContinue)
	f.assertState("question")
	f.advanceTime(time.Millisecond)
	f.sendInputs(scene.InputStay)
	f.assertState("question", scene.InputStay)
}

func TestAutoAdvanceSendsInputOnce(t *testing.T) {
	f := &playbackFixture{t: t}
	f.PlaySteps(Step{BuildScene: newCaptionScene("computer"), AutoAdvanceDelay: time.Second, HandleInput: f.recordInput})
	f.advanceTime(999 * time.Millisecond)
	f.assertState("computer")
	if !f.NeedsTimer() {
		t.Error("the timer must run until the input is made")
	}
	f.advanceTime(time.Millisecond)
	f.advanceTime(time.Second)
	f.assertState("computer", scene.InputContinue)
}

func TestFailedAutoAdvanceIsRetriedOnlyByInput(t *testing.T) {
	errDiskFull := errors.New("the disk is full")
	f := &playbackFixture{t: t}
	f.PlaySteps(Step{BuildScene: newCaptionScene("computer"), AutoAdvanceDelay: time.Second, HandleInput: func(scene.Input) error { return errDiskFull }})
	if err := f.AdvanceTime(time.Second); !errors.Is(err, errDiskFull) || f.NeedsTimer() {
		t.Errorf("AdvanceTime() = %v, NeedsTimer() = %t", err, f.NeedsTimer())
	}
	f.advanceTime(time.Second)
	if err := f.SendInput(scene.InputContinue); !errors.Is(err, errDiskFull) {
		t.Errorf("trying again: %v", err)
	}
}

func TestPlaybackStaysOnLastStep(t *testing.T) {
	f := &playbackFixture{t: t}
	f.PlaySteps(Step{BuildScene: newCaptionScene("winner"), SuppressEffects: true})
	f.sendInputs(scene.InputContinue, scene.InputEnter)
	f.advanceTime(time.Hour)
	f.assertState("winner")
	if !f.GetScene().SuppressEffects || f.NeedsTimer() {
		t.Errorf("SuppressEffects = %t, NeedsTimer() = %t", f.GetScene().SuppressEffects, f.NeedsTimer())
	}
}
