package game

import (
	"time"

	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// InputGuardDuration is the InputIgnoreDuration of every new result and every question, at every AnimationSpeed.
// It prevents a double press or a double click from starting another spin or answering unread.
const InputGuardDuration = 300 * time.Millisecond

// PlanSpin returns the animation from start to landing at the current AnimationSpeed and SpinDuration.
func (e *Env) PlanSpin(face *wheel.Wheel, start wheel.Position, landing wheel.Slot) wheel.SpinAnimation {
	animation := wheel.PlanAnimation(face, start, landing, e.AnimationSpeed, e.Timing, e.Random.Uint64())
	return animation.WithDuration(e.SpinDuration)
}

// GetAutoAdvanceDelay returns how long a computer player or a replay shows a message.
func (e *Env) GetAutoAdvanceDelay() time.Duration {
	switch e.AnimationSpeed {
	case wheel.SpeedOriginal:
		return 1800 * time.Millisecond
	case wheel.SpeedBrisk:
		return 1200 * time.Millisecond
	default:
		return 700 * time.Millisecond
	}
}

// NewSpinSteps returns the step that plays animation, or no step if its duration is 0.
func NewSpinSteps(face *wheel.Wheel, animation wheel.SpinAnimation, buildScene func(scene.Wheel) scene.Scene) []Step {
	if animation.GetDuration() == 0 {
		return nil
	}
	return []Step{{
		AnimationDuration: animation.GetDuration(),
		BuildScene: func(elapsed time.Duration) scene.Scene {
			state := scene.Wheel{Face: face, Position: animation.GetPosition(elapsed), Velocity: animation.GetVelocity(elapsed)}
			current := buildScene(state)
			current.TickCount = int(state.Position.Slot())
			return current
		},
	}}
}

// NewStaticScene returns a Step.BuildScene that always returns s.
func NewStaticScene(s scene.Scene) func(time.Duration) scene.Scene {
	return func(time.Duration) scene.Scene { return s }
}

// SuppressEffects sets SuppressEffects on steps, and returns them.
func SuppressEffects(steps ...Step) []Step {
	for i := range steps {
		steps[i].SuppressEffects = true
	}
	return steps
}

// GuardInput returns step with an InputIgnoreDuration of InputGuardDuration.
func GuardInput(step Step) Step {
	step.InputIgnoreDuration = InputGuardDuration
	return step
}

// HandleConfirmation returns a Step.HandleInput that calls onConfirm for InputContinue and InputEnter only.
func HandleConfirmation(onConfirm func() error) func(scene.Input) error {
	return func(input scene.Input) error {
		if input.IsConfirmation() {
			return onConfirm()
		}
		return nil
	}
}

// NewReplay returns a Playback that advances through steps without input. The last step offers no input.
func (e *Env) NewReplay(steps []Step) *Playback {
	for i := range steps[:len(steps)-1] {
		if steps[i].AnimationDuration == 0 {
			steps[i].AutoAdvanceDelay = e.GetAutoAdvanceDelay()
		}
	}
	lastStep := &steps[len(steps)-1]
	lastScene := lastStep.BuildScene(0)
	lastScene.AvailableInputs = nil
	lastScene.AnyKeyContinues = false
	lastStep.BuildScene = NewStaticScene(lastScene)
	playback := new(Playback)
	playback.PlaySteps(steps...)
	return playback
}
