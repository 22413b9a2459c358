package odds

import (
	"context"
	"io"
	"math/rand/v2"
	"slices"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/wheel"
)

const (
	// MaxSpinCount is the limit on the spins of one call of WheelSample.AddSpins.
	MaxSpinCount = 100_000_000
	// MaxUngroupedCount is the number of entries up to which each has its own WheelGroup.
	MaxUngroupedCount = 60
	// maxGroupCount is the number of groups into which more entries are divided, at most.
	maxGroupCount = 20
)

// WheelSample holds the landings of independent spins of a list's wheel. It is immutable.
type WheelSample struct {
	// Tally is indexed by the slots of Wheel.
	Tally
	Wheel *wheel.Wheel
	// Groups partition the slots, in order.
	Groups []WheelGroup
	// LastSlot is the landing of the last spin, if GameCount is not 0.
	LastSlot wheel.Slot
}

// WheelGroup is the sum over the slots in [StartSlot, EndSlot).
type WheelGroup struct {
	StartSlot, EndSlot wheel.Slot
	LandingCount       int64
	Probability        float64
}

// labelledEntries implements wheel.Entries for the candidates of a list.
type labelledEntries struct {
	list.Selection
	source list.List
	labels []string
}

func (e *labelledEntries) Label(slot wheel.Slot) string { return e.labels[e.GetEntryIndex(slot)] }

func (e *labelledEntries) Weight(slot wheel.Slot) float64 {
	return e.source.GetWheelWeight(e.GetEntryIndex(slot))
}

// NewWheelSample returns a sample without spins of the wheel of source's next spin. labels is parallel to
// source.Entries. ok is false if no entry can win.
func NewWheelSample(source list.List, labels []string) (sample WheelSample, ok bool) {
	entries := &labelledEntries{Selection: source.SelectCandidates(), source: source, labels: labels}
	if entries.Len() == 0 {
		return sample, false
	}
	sample = WheelSample{Wheel: wheel.New(entries), WinCounts: make([]int64, entries.Len())}
	sample.Groups = sample.computeGroups()
	return sample, true
}

// HasEqualWheel reports whether the wheels of s and other have the same labels and weights.
func (s WheelSample) HasEqualWheel(other WheelSample) bool {
	if len(s.WinCounts) != len(other.WinCounts) {
		return false
	}
	for slot := range wheel.Slot(len(s.WinCounts)) {
		if s.Wheel.Label(slot) != other.Wheel.Label(slot) || s.Wheel.Weight(slot) != other.Wheel.Weight(slot) {
			return false
		}
	}
	return true
}

// AddSpins returns s with spinCount more spins, or ctx.Err(). It calls onProgress with the number completed.
func (s WheelSample) AddSpins(
	ctx context.Context, random *rand.Rand, spinCount int64, onProgress func(completedCount int64),
) (WheelSample, error) {
	if spinCount < 1 || spinCount > MaxSpinCount {
		return s, message.New("odds.spin_count_out_of_range").
			With("Maximum", MaxSpinCount).With("Actual", spinCount).ToError()
	}
	next := s
	next.Tally = Tally{GameCount: s.GameCount + spinCount, WinCounts: slices.Clone(s.WinCounts)}
	for completedCount := int64(0); completedCount < spinCount; completedCount += chunkGameCount {
		if err := ctx.Err(); err != nil {
			return s, err
		}
		onProgress(completedCount)
		for range min(chunkGameCount, spinCount-completedCount) {
			next.LastSlot = s.Wheel.Land(random)
			next.WinCounts[next.LastSlot]++
		}
	}
	next.Groups = next.computeGroups()
	return next, nil
}

// ClearSpins returns s without spins.
func (s WheelSample) ClearSpins() WheelSample {
	s.Tally = Tally{WinCounts: make([]int64, len(s.WinCounts))}
	s.Groups = slices.Clone(s.Groups)
	for i := range s.Groups {
		s.Groups[i].LandingCount = 0
	}
	return s
}

// IsGrouped reports whether Groups has fewer elements than the wheel has slots.
func (s WheelSample) IsGrouped() bool { return len(s.WinCounts) > MaxUngroupedCount }

func (s WheelSample) computeGroups() (groups []WheelGroup) {
	entryCount, groupSize := wheel.Slot(len(s.WinCounts)), wheel.Slot(1)
	if s.IsGrouped() {
		groupSize = (entryCount + maxGroupCount - 1) / maxGroupCount
	}
	for start := wheel.Slot(0); start < entryCount; start += groupSize {
		group := WheelGroup{StartSlot: start, EndSlot: min(start+groupSize, entryCount)}
		for slot := start; slot < group.EndSlot; slot++ {
			group.LandingCount += s.WinCounts[slot]
			group.Probability += s.Wheel.Chance(slot)
		}
		groups = append(groups, group)
	}
	return groups
}

// WriteCSV writes a row for each slot.
func (s WheelSample) WriteCSV(w io.Writer) error {
	header := []string{"Entry", "Weight", "Spins", "Landings", "Rate", "Exact"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(s.WinCounts), func(i int) []string {
		slot := wheel.Slot(i)
		return []string{
			s.Wheel.Label(slot), list.FormatWeight(s.Wheel.Weight(slot)), formatInteger(s.GameCount),
			formatInteger(s.WinCounts[i]), formatProbability(s.GetRate(i)), formatProbability(s.Wheel.Chance(slot)),
		}
	}))
}
