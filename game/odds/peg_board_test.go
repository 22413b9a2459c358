package odds

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"spinoff/game/pricing"
)

func TestSimulatedChipsConvergeToExactDistribution(t *testing.T) {
	const chipCount = 40_000
	random := rand.New(rand.NewPCG(1, 2))
	for columnIndex := range pricing.ColumnCount {
		var sample PegSample
		for _, addedCount := range []int64{1, chipCount - 1} {
			sample, _ = sample.AddChips(t.Context(), random, columnIndex, addedCount, func(int64) {})
		}
		exact := GetPegColumn(columnIndex)
		for slot, expected := range exact.Probabilities {
			if actual := sample.GetRate(slot); math.Abs(actual-expected) > 4*math.Sqrt(expected*(1-expected)/chipCount) {
				t.Errorf("column index %d, slot %d: rate = %v, expected about %v", columnIndex, slot, actual, expected)
			}
		}
		if mean := sample.ComputeMeanValue(); sample.ChipCount != chipCount || math.Abs(mean-exact.MeanValue) > 80 {
			t.Errorf(
				"column index %d: mean of %d chips = %v, expected about %v",
				columnIndex,
				sample.ChipCount,
				mean,
				exact.MeanValue,
			)
		}
	}
}

func TestAddChipsReturnsOriginalSampleOnError(t *testing.T) {
	random, original := rand.New(rand.NewPCG(1, 2)), PegSample{ChipCount: 1, LandingCounts: [...]int64{8: 1}}
	ctx, cancel := context.WithCancel(t.Context())
	sample, err := original.AddChips(ctx, random, 0, MaxChipCount, func(int64) { cancel() })
	if sample != original || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled AddChips = %v, %v; expected %v, context.Canceled", sample, err, original)
	}
	if sample, err = original.AddChips(t.Context(), random, 0, MaxChipCount+1, nil); sample != original || err == nil {
		t.Errorf("AddChips above MaxChipCount = %v, %v; expected %v and an error", sample, err, original)
	}
}
