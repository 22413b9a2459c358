package odds

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"spinoff/game/list"
)

func newTestRandom() *rand.Rand { return rand.New(Run{Seed: 1}.NewGenerator(0)) }

// newWeightedSample returns a sample of entryCount entries with the weights 1, 2, 3, 1, 2, 3 and so on.
func newWeightedSample(entryCount int) WheelSample {
	names := slices.Repeat([]string{"=Ann"}, entryCount)
	source := list.NewList(names...)
	for i := range source.Entries {
		source.Entries[i].Weight = float64(i%3 + 1)
	}
	sample, _ := NewWheelSample(source, names)
	return sample
}

func mustAddSpins(t testing.TB, sample WheelSample, random *rand.Rand, spinCount int64) WheelSample {
	t.Helper()
	next, err := sample.AddSpins(t.Context(), random, spinCount, func(int64) {})
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestWheelSampleUsesCandidatesWeightsAndStock(t *testing.T) {
	source := list.NewList("Absent", "Mug", "Drawn", "Pen").AddStatus(list.StatusAbsent, 0).AddStatus(list.StatusDrawn, 2)
	editor := list.NewEditor(source)
	if err := editor.SetEntryWithStock(1, source.Entries[1], list.Stock{Total: 5, IsWeight: true}, 2); err != nil {
		t.Fatal(err)
	}
	sample, _ := NewWheelSample(editor.GetList(), []string{"A.", "M.", "D.", "P."})
	if actual := fmt.Sprint(sample.Wheel.Label(0), sample.Wheel.Label(1), sample.Groups); actual !=
		"M.P.[{0 1 0 0.75} {1 2 0 0.25}]" {
		t.Errorf("labels and groups = %s", actual)
	}
	if _, ok := NewWheelSample(list.NewList("Ann").AddStatus(list.StatusAbsent, 0), []string{"Ann"}); ok {
		t.Error("ok = true for a list without candidates")
	}
}

func TestWheelSampleAccumulatesLandingsOfWheel(t *testing.T) {
	for _, entryCount := range []int{1, 3, MaxUngroupedCount, MaxUngroupedCount + 1, 100_003} {
		initial, random := newWeightedSample(entryCount), newTestRandom()
		sample := mustAddSpins(t, mustAddSpins(t, initial, random, 1), random, 200_000)
		expected, reference := make([]int64, entryCount), newTestRandom()
		for range 200_001 {
			expected[initial.Wheel.Land(reference)]++
		}
		if !slices.Equal(sample.WinCounts, expected) || slices.Max(initial.WinCounts) != 0 {
			t.Errorf("%d entries: WinCounts differ from Wheel.Land, or the receiver was modified", entryCount)
		}
		grouped := Simulation{GameCount: sample.GameCount}
		for _, group := range sample.Groups {
			grouped.WinCounts = append(grouped.WinCounts, group.LandingCount)
			grouped.Exact = append(grouped.Exact, group.Probability)
		}
		assertAgreement(t, fmt.Sprint(entryCount, " entries"), grouped)
		if len(sample.Groups) > MaxUngroupedCount || sample.ClearSpins().Groups[0].LandingCount != 0 {
			t.Errorf("%d entries: group count = %d, or ClearSpins kept landings", entryCount, len(sample.Groups))
		}
	}
}

func TestAddSpinsRejectsCancellationAndInvalidCounts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	sample, err := newWeightedSample(3).AddSpins(ctx, newTestRandom(), MaxSpinCount, func(int64) { cancel() })
	if !errors.Is(err, context.Canceled) || sample.GameCount != 0 {
		t.Errorf("GameCount = %d, error = %v, expected 0 and context.Canceled", sample.GameCount, err)
	}
	for _, spinCount := range []int64{0, MaxSpinCount + 1} {
		if _, err := sample.AddSpins(t.Context(), newTestRandom(), spinCount, func(int64) {}); err == nil {
			t.Errorf("spinCount = %d was accepted", spinCount)
		}
	}
}

func TestWheelSampleCSVEscapesLabels(t *testing.T) {
	var output strings.Builder
	if err := mustAddSpins(t, newWeightedSample(1), newTestRandom(), 10).WriteCSV(&output); err != nil {
		t.Fatal(err)
	}
	const expected = "\uFEFFEntry,Weight,Spins,Landings,Rate,Exact\r\n'=Ann,1,10,10,1.000000000,1.000000000\r\n"
	if output.String() != expected {
		t.Errorf("CSV = %q, expected %q", output.String(), expected)
	}
}

func BenchmarkAddSpins(b *testing.B) {
	for _, entryCount := range []int{30, 1_000_000} {
		for _, spinCount := range []int64{1, 1_000_000} {
			b.Run(fmt.Sprintf("entries=%d/spins=%d", entryCount, spinCount), func(b *testing.B) {
				sample, random := newWeightedSample(entryCount), newTestRandom()
				for b.Loop() {
					mustAddSpins(b, sample, random, spinCount)
				}
			})
		}
	}
}
