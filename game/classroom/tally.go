package classroom

import (
	"cmp"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"spinoff/game/csvexport"
	"spinoff/game/list"
)

// PupilTally is how often one pupil was called.
type PupilTally struct {
	// EntryIndex is the pupil's index in the list.
	EntryIndex int
	// TurnCount counts the fair turns, and RandomCount the plain spins that landed on the pupil.
	TurnCount, RandomCount int
	// ExposureCount is the number of plain spins with the pupil on the wheel, and ExpectedCount their summed chances.
	ExposureCount int
	ExpectedCount float64
	// LastCallTime is zero if the pupil was never called.
	LastCallTime time.Time
}

// CountCalls returns the number of calls of either kind.
func (p PupilTally) CountCalls() int { return p.TurnCount + p.RandomCount }

// GetChanceRange returns the bounds between which chance alone puts CountCalls at least 95 times in 100.
// They are exact if the pupil's chance was the same in every plain spin, and otherwise use its mean.
func (p PupilTally) GetChanceRange() (low, high int) {
	const tailProbability = 0.025
	probability := min(p.ExpectedCount/float64(max(p.ExposureCount, 1)), 1)
	return p.TurnCount + findBinomialQuantile(p.ExposureCount, probability, tailProbability),
		p.TurnCount + findBinomialQuantile(p.ExposureCount, probability, 1-tailProbability)
}

// findBinomialQuantile returns the least success count whose cumulative probability is at least level.
func findBinomialQuantile(trialCount int, probability, level float64) int {
	if probability == 0 || probability == 1 {
		return trialCount * int(probability)
	}
	// The mass is kept as a logarithm, as that of zero successes underflows after a few thousand trials.
	logMass := float64(trialCount) * math.Log1p(-probability)
	cumulative := 0.0
	for successCount := range trialCount {
		cumulative += math.Exp(logMass)
		if cumulative >= level {
			return successCount
		}
		logMass += math.Log(float64(trialCount-successCount) / float64(successCount+1) * probability / (1 - probability))
	}
	return trialCount
}

// Tally counts the calls of the pupils of a list. A call of a pupil who has left is ignored.
type Tally struct {
	list list.List
	// Pupils is parallel to the list's entries.
	Pupils []PupilTally
	// TurnCount and RandomCount are the numbers of spins of each kind.
	TurnCount, RandomCount int
	// FirstCallTime is zero if there is no call.
	FirstCallTime time.Time
	indexByID     map[list.EntryID]int
}

// NewTally returns a tally of l without calls.
func NewTally(l list.List) *Tally {
	t := &Tally{list: l, Pupils: make([]PupilTally, len(l.Entries)), indexByID: map[list.EntryID]int{}}
	for index, entry := range l.Entries {
		t.Pupils[index].EntryIndex = index
		t.indexByID[entry.ID] = index
	}
	return t
}

// getPupil returns the tally of id or, if id has left the list, one that is discarded.
func (t *Tally) getPupil(id list.EntryID) *PupilTally {
	if index, ok := t.indexByID[t.list.ResolveMerges(id)]; ok {
		return &t.Pupils[index]
	}
	return new(PupilTally)
}

func (t *Tally) addCall(id list.EntryID, callTime time.Time) *PupilTally {
	if t.FirstCallTime.IsZero() {
		t.FirstCallTime = callTime
	}
	pupil := t.getPupil(id)
	pupil.LastCallTime = callTime
	return pupil
}

// AddTurn counts a fair turn. Calls must be added oldest first.
func (t *Tally) AddTurn(id list.EntryID, callTime time.Time) {
	t.TurnCount++
	t.addCall(id, callTime).TurnCount++
}

// AddRandomSpin counts a plain spin of wheelList that landed on id.
func (t *Tally) AddRandomSpin(id list.EntryID, callTime time.Time, wheelList list.List) {
	t.RandomCount++
	t.addCall(id, callTime).RandomCount++
	totalWeight := wheelList.SumWeights()
	for index, entry := range wheelList.Entries {
		if wheelList.CanWin(index) {
			pupil := t.getPupil(entry.ID)
			pupil.ExposureCount++
			pupil.ExpectedCount += wheelList.GetWheelWeight(index) / totalWeight
		}
	}
}

// SortByCallCount returns the pupils with the least called first, and otherwise in the order of the list.
func (t *Tally) SortByCallCount() []PupilTally {
	return slices.SortedStableFunc(slices.Values(t.Pupils), func(a, b PupilTally) int {
		return cmp.Compare(a.CountCalls(), b.CountCalls())
	})
}

// WriteCSV writes a row for each pupil, in the order of the list. The range is empty if there is no plain spin.
func (t *Tally) WriteCSV(w io.Writer) error {
	header := []string{"Name", "Times called", "Fair turns", "Random spins", "Last called", "Chance low", "Chance high"}
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(t.Pupils), func(index int) []string {
		pupil := t.Pupils[index]
		var lastCallDate, lowText, highText string
		if !pupil.LastCallTime.IsZero() {
			lastCallDate = pupil.LastCallTime.Format(time.DateOnly)
		}
		if t.RandomCount > 0 {
			low, high := pupil.GetChanceRange()
			lowText, highText = strconv.Itoa(low), strconv.Itoa(high)
		}
		return []string{
			t.list.Entries[index].Name, strconv.Itoa(pupil.CountCalls()), strconv.Itoa(pupil.TurnCount),
			strconv.Itoa(pupil.RandomCount), lastCallDate, lowText, highText,
		}
	}))
}
