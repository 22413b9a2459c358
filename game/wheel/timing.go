package wheel

import (
	"math"
	"math/rand/v2"
)

// Timing selects the original program whose steps a spin follows at SpeedOriginal.
type Timing uint8

// The timings.
const (
	TimingDefault Timing = iota // the Sharp's for its own prize wheel, and otherwise the Prime's
	TimingPrime
	TimingCG50
	TimingSharp
)

// originalTimings gives step k, from 1, the duration baseSeconds + k × addedSeconds.
var originalTimings = map[Timing]struct{ baseSeconds, addedSeconds, minStepCount, maxStepCount float64 }{
	TimingPrime: {0.08, 0.01, 20, 60},
	// The listing has 1 + 4k empty loop passes. Assumed: 1 ms for a pass, and 0.1 s to draw a frame.
	TimingCG50:  {0.101, 0.004, 20, 60},
	TimingSharp: {20.0 / 60, 0, 16, 45},
}

func (t Timing) resolveDefault(w *Wheel) Timing {
	switch {
	case t != TimingDefault:
		return t
	case w.steady:
		return TimingSharp
	}
	return TimingPrime
}

// chooseTurnCount returns the number of whole turns to add to offset slots. It is 1 or 2, which is 20 to 60 steps of
// the dollar wheel. For the Sharp it is within the listing's step counts, or 1 if no number is.
func (t Timing) chooseTurnCount(offset, slotCount float64, random *rand.Rand) int {
	if t != TimingSharp {
		return 2 - random.IntN(2)
	}
	limits := originalTimings[t]
	minCount := int(math.Ceil((limits.minStepCount - math.Round(offset)) / slotCount))
	maxCount := int(math.Floor((limits.maxStepCount - math.Round(offset)) / slotCount))
	minCount = max(minCount, 1)
	return minCount + random.IntN(max(maxCount-minCount, 0)+1)
}

// computeSeconds returns the duration of the first stepCount steps.
func (t Timing) computeSeconds(stepCount float64) float64 {
	timing := originalTimings[t]
	return timing.baseSeconds*stepCount + timing.addedSeconds*stepCount*(stepCount+1)/2
}

// countCompletedSteps is the inverse of computeSeconds.
func (t Timing) countCompletedSteps(seconds float64) float64 {
	timing := originalTimings[t]
	linearTerm := timing.baseSeconds + timing.addedSeconds/2
	return 2 * seconds / (linearTerm + math.Sqrt(linearTerm*linearTerm+2*timing.addedSeconds*seconds))
}
