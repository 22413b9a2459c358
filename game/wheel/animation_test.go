package wheel

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// generateAnimation draws a wheel, a start position, a landing and one of speeds, and plans the animation.
func generateAnimation(t *rapid.T, speeds ...AnimationSpeed) (animation SpinAnimation, start Position, landing Slot) {
	w := wheelGenerator.Draw(t, "wheel")
	slotGenerator := rapid.IntRange(0, w.Len()-1)
	start = Position(slotGenerator.Draw(t, "startSlot")) + Position(rapid.Float64Range(0.25, 0.75).Draw(t, "startOffset"))
	landing = Slot(slotGenerator.Draw(t, "landing"))
	speed := rapid.SampledFrom(speeds).Draw(t, "speed")
	return PlanAnimation(w, start, landing, speed, TimingDefault, rapid.Uint64().Draw(t, "seed")), start, landing
}

func TestAnimationMovesForwardOneToThreeTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const frameCount = 2000
		animation, previous, _ := generateAnimation(t, SpeedOriginal, SpeedBrisk)
		slotCount := float64(animation.wheel.Len())
		turnCount := 0.0
		for frameIndex := range time.Duration(frameCount + 1) {
			position := animation.GetPosition(animation.GetDuration() * frameIndex / frameCount)
			// No frame covers half a turn, so the displacement is the remainder of smallest magnitude.
			distance := animation.linearizePosition(position) - animation.linearizePosition(previous)
			turnDelta := math.Remainder(distance/slotCount, 1)
			if position < 0 || float64(position) >= slotCount {
				t.Fatalf("frame %d: position %v is out of range [0, %v)", frameIndex, position, slotCount)
			}
			if turnDelta < -1e-9 || turnDelta > 0.05 || frameIndex == 0 && turnDelta > 1e-9 {
				t.Fatalf("frame %d: turnDelta = %v, from position %v to %v", frameIndex, turnDelta, previous, position)
			}
			turnCount += turnDelta
			previous = position
		}
		// The Sharp's listing counts steps, however short the wheel is.
		isTooLong := turnCount > 3+1e-6 && (animation.timing != TimingSharp || animation.distance > 45.5)
		if turnCount < 1-1e-6 || isTooLong || math.Abs(turnCount-animation.CountTurns()) > 1e-6 {
			t.Errorf("turnCount = %f, expected CountTurns() = %f and in [1, 3]", turnCount, animation.CountTurns())
		}
	})
}

func TestWithDurationKeepsEndsAndInitialVelocity(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const frameInterval = 20 * time.Millisecond
		original, start, _ := generateAnimation(t, SpeedBrisk)
		duration := time.Duration(rapid.IntRange(MinSpinSeconds, MaxSpinSeconds).Draw(t, "seconds")) * time.Second
		animation := original.WithDuration(duration)
		if animation.GetDuration() != duration || animation.GetPosition(duration) != original.GetEndPosition() {
			t.Fatalf("animation = %+v, expected duration %s and the end of %+v", animation, duration, original)
		}
		if actual := animation.GetPosition(0); math.Abs(float64(actual-start)) > 1e-4 {
			t.Errorf("GetPosition(0) = %v, expected %v", actual, start)
		}
		// A default spin averages 0.4 to 0.75 turns a second. One of 2 s needs up to two turns to reach its landing.
		if rate := animation.CountTurns() / duration.Seconds(); rate < 0.38 || rate > 1 {
			t.Errorf("%v turns a second, expected 0.38 to 1", rate)
		}
		for elapsed := frameInterval; elapsed < duration; elapsed += frameInterval {
			velocity := animation.GetVelocity(elapsed)
			if previous := animation.GetVelocity(elapsed - frameInterval); velocity > previous || velocity <= 0 {
				t.Fatalf("velocity changes from %v to %v at elapsed = %s", previous, velocity, elapsed)
			}
		}
	})
}

func TestWithDurationAppliesOnlyToBriskSpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		animation, _, _ := generateAnimation(t, AnimationSpeeds...)
		if animation.WithDuration(0) != animation {
			t.Error("WithDuration(0) changed the animation")
		}
		isChanged := animation.WithDuration(10*time.Second) != animation
		if isChanged != (animation.speed == SpeedBrisk) {
			t.Errorf("speed %s: isChanged = %t", animation.speed, isChanged)
		}
	})
}

func TestAnimationEndsInMiddleHalfOfLanding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		animation, _, landing := generateAnimation(t, AnimationSpeeds...)
		endPosition := animation.GetEndPosition()
		if offset := float64(endPosition) - float64(landing); offset < 0.25 || offset > 0.75 {
			t.Errorf("endPosition = %v, expected the middle half of slot %d", endPosition, landing)
		}
		for _, elapsed := range []time.Duration{animation.GetDuration(), time.Hour} {
			if actual := animation.GetPosition(elapsed); actual != endPosition {
				t.Errorf("GetPosition(%s) = %v, expected %v", elapsed, actual, endPosition)
			}
			if actual := animation.GetVelocity(elapsed); actual != 0 {
				t.Errorf("GetVelocity(%s) = %v, expected 0", elapsed, actual)
			}
		}
	})
}

func TestAnimationDurationBySpeed(t *testing.T) {
	durationRanges := map[AnimationSpeed]struct{ minSeconds, maxSeconds float64 }{
		SpeedInstant:  {0, 0},
		SpeedBrisk:    {4, 5},
		SpeedOriginal: {1, 23.11}, // The Prime's longest spin, of 60 steps, takes 23.1 s.
	}
	rapid.Check(t, func(t *rapid.T) {
		animation, _, _ := generateAnimation(t, AnimationSpeeds...)
		expected := durationRanges[animation.speed]
		if seconds := animation.GetDuration().Seconds(); seconds < expected.minSeconds || seconds > expected.maxSeconds {
			t.Errorf("speed %s: duration = %v s, expected %+v", animation.speed, seconds, expected)
		}
	})
}

func TestBriskAnimationDeceleratesMonotonically(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const frameInterval = 20 * time.Millisecond
		animation, _, _ := generateAnimation(t, SpeedBrisk)
		for elapsed := frameInterval; elapsed < animation.GetDuration(); elapsed += frameInterval {
			velocity := animation.GetVelocity(elapsed)
			if previous := animation.GetVelocity(elapsed - frameInterval); velocity > previous {
				t.Fatalf("velocity increases from %v to %v at elapsed = %s", previous, velocity, elapsed)
			}
		}
	})
}
