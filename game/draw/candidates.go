package draw

import (
	"slices"
	"sort"

	"spinoff/game/list"
)

// Candidates is the part of a pool that can still win a prize, as far as the audience knows.
type Candidates struct {
	pool *Pool
	// excludedIndexes is in ascending order.
	excludedIndexes []int64
}

// SelectCandidates returns those who satisfy condition, are not absent, and can still win after the first placeCount
// places. absentPlace, unless it is 0, is a place whose holder counts as absent. It takes linear time.
func (d *Draw) SelectCandidates(placeCount int, condition list.Condition, absentPlace int) Candidates {
	var excludedIndexes, personIndexes []int64
	usedWeights := map[int64]Weight{}
	for place := 1; place <= min(placeCount, len(d.winnerIndexes)); place++ {
		switch index := d.GetWinnerIndex(place); {
		case index == NoWinnerIndex:
		case d.pool.HasEntries() && d.commitment.Rules.OncePer == OncePerTicket && place != absentPlace:
			usedWeights[index] += oneTicket
			if usedWeights[index] >= d.pool.getWeight(int(index)) {
				excludedIndexes = append(excludedIndexes, index)
			}
		default:
			personIndexes = append(personIndexes, index)
		}
	}
	for _, absence := range d.absences {
		personIndexes = append(personIndexes, absence.Index)
	}
	for _, personIndex := range personIndexes {
		for index := range d.pool.persons.iterateIndexes(int(personIndex)) {
			excludedIndexes = append(excludedIndexes, int64(index))
		}
	}
	if number := findConditionNumber(d.conditions, condition); number != noCondition {
		for index := range d.pool.Len() {
			if !d.pool.getConditions(int(index)).hasCondition(number) {
				excludedIndexes = append(excludedIndexes, index)
			}
		}
	}
	slices.Sort(excludedIndexes)
	return Candidates{pool: d.pool, excludedIndexes: slices.Compact(excludedIndexes)}
}

// Len returns the number of candidates, which may be 0.
func (c Candidates) Len() int64 { return c.pool.Len() - int64(len(c.excludedIndexes)) }

// GetName returns the name or ticket of the candidate at candidateIndex, in O(log n).
func (c Candidates) GetName(candidateIndex int64) string {
	// excludedIndexes[k]-k candidates precede the excluded index k.
	skippedCount := sort.Search(len(c.excludedIndexes), func(k int) bool {
		return c.excludedIndexes[k]-int64(k) > candidateIndex
	})
	return c.pool.GetName(candidateIndex + int64(skippedCount))
}
