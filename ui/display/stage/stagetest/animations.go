package stagetest

import (
	"time"

	"spinoff/game/scene"
	"spinoff/game/wheel"
)

const frameInterval = time.Second / 60

// newSpinFrames returns the scenes of a brisk spin of face that ends on landing.
func newSpinFrames(face *wheel.Wheel, landing wheel.Slot, newContent func(scene.Wheel) scene.Content) []scene.Scene {
	var frames []scene.Scene
	animation := wheel.PlanAnimation(face, 0.5, landing, wheel.SpeedBrisk, wheel.TimingDefault, 1)
	for elapsed := time.Duration(0); elapsed < animation.GetDuration(); elapsed += frameInterval {
		state := scene.Wheel{
			Face:     face,
			Position: animation.GetPosition(elapsed),
			Velocity: animation.GetVelocity(elapsed),
		}
		frames = append(frames, scene.Scene{Content: newContent(state), Elapsed: elapsed})
	}
	return frames
}

// NewPrizeWheelFrames returns the scenes of a spin of slotCount names.
func NewPrizeWheelFrames(slotCount int, getName NameFunc) []scene.Scene {
	return newSpinFrames(NewFace(slotCount, getName), wheel.Slot(slotCount/2), func(state scene.Wheel) scene.Content {
		return scene.PrizeWheel{Title: "Office party", Wheel: state, Phase: scene.SpinMoving}
	})
}

// NewShowdownFrames returns the scenes of a spin in a Showdown.
func NewShowdownFrames() []scene.Scene {
	return newSpinFrames(wheel.Dollar, 7, func(state scene.Wheel) scene.Content {
		content := newShowdown(scene.ShowdownWheel, 3, TypicalNames)
		content.Wheel = state
		return content
	})
}

// NewRollFrames returns 90 scenes of a raffle in which winnerCount reels roll.
func NewRollFrames(winnerCount int, hasTickets bool) []scene.Scene {
	frames := make([]scene.Scene, 90)
	for i := range frames {
		getName := func(index int) string { return TypicalNames(index + i/4*winnerCount) }
		frames[i] = newRollingScene(NewRaffle(winnerCount, getName, hasTickets), float64(i%4)/4)
	}
	return frames
}

// NewEffectFrames returns s at every frame of its first 4.5 seconds, the duration of the longest effect.
func NewEffectFrames(s scene.Scene) []scene.Scene {
	var frames []scene.Scene
	for s.Elapsed = 0; s.Elapsed < 4500*time.Millisecond; s.Elapsed += frameInterval {
		frames = append(frames, s)
	}
	return frames
}
