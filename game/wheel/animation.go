package wheel

import (
	"math"
	"math/rand/v2"
	"time"
)

// AnimationSpeed selects the duration of animations. Its values are persisted as the setting "pace".
type AnimationSpeed string

// The animation speeds.
const (
	SpeedOriginal AnimationSpeed = "original" // the timing of the original programs
	SpeedBrisk    AnimationSpeed = "brisk"    // a spin takes four to five seconds, or a chosen time
	SpeedInstant  AnimationSpeed = "instant"  // no animation
)

// AnimationSpeeds lists the speeds from slowest to fastest.
var AnimationSpeeds = []AnimationSpeed{SpeedOriginal, SpeedBrisk, SpeedInstant}

// SpinAnimation is the motion from a start position to a landing that is already decided.
type SpinAnimation struct {
	wheel       *Wheel
	endPosition Position
	speed       AnimationSpeed
	timing      Timing
	distance    float64 // in slots of average width
	duration    time.Duration
	// readableDistance is how many slots of a long wheel pass at reading speed. The rest pass in an initial blur.
	readableDistance float64
}

// The range of a chosen duration at SpeedBrisk.
const (
	MinSpinSeconds = 2
	MaxSpinSeconds = 30
)

// The averages of a spin of default duration at SpeedBrisk. Its readable distance applies at every speed.
const (
	defaultSeconds          = 4.5
	defaultTurnCount        = 2.5
	defaultReadableDistance = 60
)

// PlanAnimation returns an animation of at least one turn that ends in the middle half of landing.
// timing applies at SpeedOriginal. seed varies only the appearance of the motion.
func PlanAnimation(
	w *Wheel, start Position, landing Slot, speed AnimationSpeed, timing Timing, seed uint64,
) SpinAnimation {
	random := rand.New(rand.NewPCG(seed, uint64(landing)))
	a := SpinAnimation{
		wheel: w, speed: speed, timing: timing.resolveDefault(w), readableDistance: defaultReadableDistance,
		endPosition: Position(float64(landing) + 0.25 + 0.5*random.Float64()),
	}
	slotCount := float64(w.Len())
	offset := math.Mod(a.linearizePosition(a.endPosition)-a.linearizePosition(start)+slotCount, slotCount)
	a.distance = offset + 2*slotCount
	switch speed {
	case SpeedBrisk:
		a.duration = 4*time.Second + time.Duration(random.Float64()*float64(time.Second))
	case SpeedOriginal:
		a.distance = offset + slotCount*float64(a.timing.chooseTurnCount(offset, slotCount, random))
		a.duration = time.Duration(a.timing.computeSeconds(a.countSteps()) * float64(time.Second))
	case SpeedInstant:
	}
	return a
}

// WithDuration returns a with the same start and end, lasting duration. The number of turns, which is at least one,
// is proportional to duration, so that the initial velocity stays about the same.
// It returns a unchanged if duration is 0 or the speed is not SpeedBrisk.
func (a SpinAnimation) WithDuration(duration time.Duration) SpinAnimation {
	if duration == 0 || a.speed != SpeedBrisk {
		return a
	}
	scale := duration.Seconds() / defaultSeconds
	slotCount := float64(a.wheel.Len())
	offset := math.Mod(a.distance, slotCount)
	a.distance = offset + slotCount*max(1, math.Round(defaultTurnCount*scale-offset/slotCount))
	a.readableDistance = defaultReadableDistance * scale
	a.duration = duration
	return a
}

// linearizePosition converts position to the scale on which the wheel moves uniformly.
func (a SpinAnimation) linearizePosition(position Position) float64 {
	if a.wheel.round {
		return a.wheel.Turn(position) * float64(a.wheel.Len())
	}
	return float64(position)
}

// GetDuration returns the duration of the animation.
func (a SpinAnimation) GetDuration() time.Duration { return a.duration }

// GetEndPosition returns the position at which the wheel stops.
func (a SpinAnimation) GetEndPosition() Position { return a.endPosition }

// CountTurns returns the number of revolutions.
func (a SpinAnimation) CountTurns() float64 { return a.distance / float64(a.wheel.Len()) }

// GetPosition returns the position at elapsed.
func (a SpinAnimation) GetPosition(elapsed time.Duration) Position {
	if elapsed >= a.duration {
		return a.endPosition
	}
	linear := a.linearizePosition(a.endPosition) - a.computeRemainingDistance(elapsed)
	if a.wheel.round {
		return a.wheel.AtTurn(linear / float64(a.wheel.Len()))
	}
	return a.wheel.wrap(linear)
}

// GetVelocity returns the velocity at elapsed, in slots of average width a second.
func (a SpinAnimation) GetVelocity(elapsed time.Duration) float64 {
	return (a.computeRemainingDistance(elapsed) - a.computeRemainingDistance(elapsed+time.Millisecond)) * 1000
}

func (a SpinAnimation) computeRemainingDistance(elapsed time.Duration) float64 {
	if elapsed >= a.duration {
		return 0
	}
	remaining := 1 - elapsed.Seconds()/a.duration.Seconds()
	readable := a.distance
	if !a.wheel.round {
		readable = min(readable, a.readableDistance)
		if a.speed == SpeedOriginal {
			readable = min(readable, a.countSteps())
		}
	}
	blurred := (a.distance - readable) * math.Pow(max(0, 1-(1-remaining)/0.3), 5)
	if a.speed == SpeedOriginal {
		return blurred + readable*a.countRemainingSteps(elapsed)/a.countSteps()
	}
	// The quadratic term models bearing friction, and the fifth power air resistance.
	return blurred + readable*(0.55*remaining*remaining+0.45*math.Pow(remaining, 5))
}

func (a SpinAnimation) countSteps() float64 {
	limits := originalTimings[a.timing]
	return min(max(math.Round(a.distance), limits.minStepCount), limits.maxStepCount)
}

func (a SpinAnimation) countRemainingSteps(elapsed time.Duration) float64 {
	completed := a.timing.countCompletedSteps(elapsed.Seconds())
	remaining := max(a.countSteps()-completed, 0)
	if remaining < 1 {
		// The last step eases out with continuous velocity.
		return remaining * remaining * (2 - remaining)
	}
	return remaining
}
