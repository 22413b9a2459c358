package odds

import (
	"context"
	"math/rand/v2"
	"slices"

	"spinoff/game/wheel"
)

// The 2018 programs drew a number of steps in this range: 41 outcomes for 20 slots.
const (
	minStepCount = 20
	maxStepCount = 60
	// StepOutcomeCount is the number of equally likely step counts.
	StepOutcomeCount = maxStepCount - minStepCount + 1
)

// Comparison compares the 2018 programs' wheel with the fair one. Every spin starts from StartSlot.
// Its slices are indexed by slot, in the order of wheel.Amounts.
type Comparison struct {
	StartSlot wheel.Slot
	Old, Fair Simulation
}

// getOldLandingSlot subtracts 1 from stepCount, since the programs' first step displays the start slot.
func getOldLandingSlot(startSlot wheel.Slot, stepCount int) wheel.Slot {
	return wheel.Dollar.Step(startSlot, stepCount-1)
}

// NewComparison returns the exact probabilities of both wheels from startSlot, with no simulated spins.
func NewComparison(startSlot wheel.Slot) Comparison {
	c := Comparison{StartSlot: startSlot}
	for _, simulation := range []*Simulation{&c.Old, &c.Fair} {
		simulation.WinCounts, simulation.Exact = make([]int64, slotCount), make([]float64, slotCount)
	}
	for stepCount := minStepCount; stepCount <= maxStepCount; stepCount++ {
		c.Old.Exact[getOldLandingSlot(startSlot, stepCount)] += 1.0 / StepOutcomeCount
	}
	for slot := range c.Fair.Exact {
		c.Fair.Exact[slot] = wheel.Dollar.Chance(wheel.Slot(slot))
	}
	return c
}

// ListDistances returns each distance, in slots, that the old wheel can move to land on slot.
func (c Comparison) ListDistances(slot wheel.Slot) (distances []int) {
	for stepCount := minStepCount; stepCount <= maxStepCount; stepCount++ {
		if getOldLandingSlot(c.StartSlot, stepCount) == slot {
			distances = append(distances, stepCount-1)
		}
	}
	return distances
}

// GetFavouredSlot returns the most probable slot of the old wheel.
func (c Comparison) GetFavouredSlot() wheel.Slot {
	return wheel.Slot(slices.Index(c.Old.Exact, slices.Max(c.Old.Exact)))
}

// Simulate spins each wheel run.GameCount times. ctx and onProgress are as in Solution.Simulate.
func (c Comparison) Simulate(ctx context.Context, run Run, onProgress func(Comparison)) (Comparison, error) {
	spin := func(source *rand.ChaCha8, spinCount int, counts []int64) {
		random := rand.New(source)
		var stepHistogram [StepOutcomeCount]int64
		for range spinCount {
			stepHistogram[random.IntN(StepOutcomeCount)]++
			counts[slotCount+int(wheel.Dollar.Land(random))]++
		}
		for offset, count := range stepHistogram {
			counts[getOldLandingSlot(c.StartSlot, minStepCount+offset)] += count
		}
	}
	// One run counts the outcomes of both wheels: the old wheel's slots, followed by the fair wheel's.
	split := func(combined Simulation) Comparison {
		return Comparison{
			StartSlot: c.StartSlot,
			Old:       combined.sliceOutcomes(0, slotCount),
			Fair:      combined.sliceOutcomes(slotCount, 2*slotCount),
		}
	}
	combined, err := run.countOutcomes(
		ctx,
		slices.Concat(c.Old.Exact, c.Fair.Exact),
		func() worker { return spin },
		func(combined Simulation) {
			if onProgress != nil {
				onProgress(split(combined))
			}
		},
	)
	return split(combined), err
}

func (s Simulation) sliceOutcomes(start, end int) Simulation {
	result := Simulation{Tally: Tally{s.GameCount, s.WinCounts[start:end:end]}, Exact: s.Exact[start:end:end]}
	for _, t := range s.Checkpoints {
		result.Checkpoints = append(result.Checkpoints, Tally{t.GameCount, t.WinCounts[start:end:end]})
	}
	return result
}
