package wheel

import (
	"math"
	"testing"
)

func TestOriginalSpinHasStepCountAndDurationOfListing(t *testing.T) {
	for name, testCase := range map[string]struct {
		wheel              *Wheel
		timing             Timing
		minCount, maxCount int
		getStepSeconds     func(k float64) float64
	}{
		"Prime":   {Dollar, TimingPrime, 20, 60, func(k float64) float64 { return 0.08 + 0.01*k }},
		"fx-CG50": {Dollar, TimingCG50, 20, 60, func(k float64) float64 { return 0.1 + (1+4*k)/1000 }},
		"Sharp":   {New(Prizes), TimingSharp, 16, 45, func(float64) float64 { return 20.0 / 60 }},
	} {
		minCount, maxCount := math.MaxInt, 0
		for seed := range 2000 {
			landing := Slot(seed % testCase.wheel.Len())
			animation := PlanAnimation(testCase.wheel, 0.5, landing, SpeedOriginal, testCase.timing, uint64(seed))
			stepCount := int(math.Round(animation.distance))
			minCount = min(minCount, stepCount)
			maxCount = max(maxCount, stepCount)
			var expectedSeconds float64
			for k := 1; k <= stepCount; k++ {
				expectedSeconds += testCase.getStepSeconds(float64(k))
			}
			if actual := animation.GetDuration().Seconds(); math.Abs(actual-expectedSeconds) > 1e-6 {
				t.Fatalf("%s: duration of %d steps = %v s, expected %v s", name, stepCount, actual, expectedSeconds)
			}
		}
		if minCount != testCase.minCount || maxCount != testCase.maxCount {
			t.Errorf("%s: step counts are in [%d, %d], expected [%d, %d]",
				name, minCount, maxCount, testCase.minCount, testCase.maxCount)
		}
	}
}
