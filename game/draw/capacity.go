package draw

import (
	"iter"
	"math"

	"spinoff/game/message"
)

// maxShortageProbability bounds the chance that earlier prizes leave too few eligible entries for a later one.
const maxShortageProbability = 1e-4

// unit is a person or, under OncePerTicket, an entry.
type unit struct {
	// conditions are those that any of its entries satisfies.
	conditions ConditionSet
	winCount   int64
	// ticketCount is its weight, which only an estimate uses.
	ticketCount float64
}

// iterateUnits yields the units of p, which must have entries. It omits the indexes for which getWeight is 0.
func (p *Pool) iterateUnits(oncePer OncePer, getWeight func(index int) Weight) iter.Seq[unit] {
	return func(yield func(unit) bool) {
		for index := range int(p.Len()) {
			weight := getWeight(index)
			current := unit{conditions: p.getConditions(index), winCount: 1, ticketCount: weight.toTickets()}
			switch {
			case weight == 0, oncePer != OncePerTicket && p.persons.getFirstIndex(index) != index:
				continue
			case oncePer == OncePerTicket:
				current.winCount = int64((weight + oneTicket - 1) / oneTicket)
			default:
				for next := getCell(p.persons.nextIndexes, index); next != 0; next = p.persons.nextIndexes[next] {
					current.conditions |= p.getConditions(int(next))
					current.ticketCount += getWeight(int(next)).toTickets()
				}
			}
			if !yield(current) {
				return
			}
		}
	}
}

// validatePickCount returns an error if pool has fewer possible winners than r has places.
func (r Rules) validatePickCount(pool *Pool) error {
	pickCount := r.CountPlaces()
	maxCount := pool.Len()
	if pool.HasEntries() {
		maxCount = 0
		for unit := range pool.iterateUnits(r.OncePer, pool.getWeight) {
			maxCount += unit.winCount
		}
	}
	switch {
	case int64(pickCount) <= maxCount:
		return nil
	case r.OncePer == OncePerTicket:
		return message.New("draw_errors.too_few_tickets").With("PickCount", pickCount).With("Count", maxCount).ToError()
	case maxCount < pool.Len():
		return message.New("draw_errors.too_few_names").With("PickCount", pickCount).With("Count", maxCount).ToError()
	}
	return message.New("draw_errors.too_few_entries").With("PickCount", pickCount).With("Count", maxCount).ToError()
}

// overlapTable sums the units of a pool by pairs of conditions.
type overlapTable struct {
	// overlaps[a][b] is the sum of the units that satisfy both a and b.
	overlaps [][]unit
	// ticketCounts holds the weight of the entries that satisfy each condition.
	ticketCounts []float64
	// maxTicketsPerWin is the largest weight that one win removes.
	maxTicketsPerWin float64
}

func newOverlapTable(pool *Pool, oncePer OncePer, conditionCount int) overlapTable {
	t := overlapTable{ticketCounts: make([]float64, conditionCount+1)}
	for range conditionCount + 1 {
		t.overlaps = append(t.overlaps, make([]unit, conditionCount+1))
	}
	totals := map[ConditionSet]unit{}
	for current := range pool.iterateUnits(oncePer, pool.getWeight) {
		total := totals[current.conditions]
		total.winCount += current.winCount
		total.ticketCount += current.ticketCount
		totals[current.conditions] = total
		t.maxTicketsPerWin = max(t.maxTicketsPerWin, current.ticketCount)
	}
	if oncePer == OncePerTicket {
		t.maxTicketsPerWin = 1
	}
	for conditions, total := range totals {
		for a := range conditions.iterateWithNoCondition() {
			for b := range conditions.iterateWithNoCondition() {
				t.overlaps[a][b].winCount += total.winCount
				t.overlaps[a][b].ticketCount += total.ticketCount
			}
		}
	}
	for index := range int(pool.Len()) {
		for condition := range pool.getConditions(index).iterateWithNoCondition() {
			t.ticketCounts[condition] += pool.getWeight(index).toTickets()
		}
	}
	return t
}

func (s ConditionSet) iterateWithNoCondition() iter.Seq[conditionNumber] {
	return func(yield func(conditionNumber) bool) {
		if yield(noCondition) {
			s.iterateNumbers()(yield)
		}
	}
}

// mayRunShort reports whether the earlier places, counted by condition, leave fewer than quantity winners with
// condition, with a probability that may exceed maxShortageProbability.
func (t overlapTable) mayRunShort(condition conditionNumber, quantity int, earlierCounts []int64) bool {
	spareCount := t.overlaps[condition][condition].winCount - int64(quantity)
	var totalEarlierCount, maxLossCount int64
	for _, placeCount := range earlierCounts {
		totalEarlierCount += placeCount
	}
	meanLoss := 0.0
	for other, placeCount := range earlierCounts {
		overlap := t.overlaps[other][condition]
		if overlap.winCount == t.overlaps[other][other].winCount {
			spareCount -= placeCount // Every winner of these places satisfies condition.
			continue
		}
		maxLossCount += min(placeCount, overlap.winCount)
		minTicketCount := t.ticketCounts[other] - float64(totalEarlierCount)*t.maxTicketsPerWin
		if overlap.winCount > 0 {
			meanLoss += float64(placeCount) * overlap.ticketCount / max(minTicketCount, overlap.ticketCount)
		}
	}
	if maxLossCount <= spareCount {
		return false
	}
	// This is the Chernoff bound on losing more than spareCount winners.
	lossCount := float64(spareCount + 1)
	return lossCount <= meanLoss ||
		lossCount-meanLoss+lossCount*math.Log(meanLoss/lossCount) > math.Log(maxShortageProbability)
}

// validateEligibleCounts returns an error if a prize has too few eligible entries, or may be left with too few.
func (r Rules) validateEligibleCounts(pool *Pool) error {
	conditions := r.ListConditions()
	if len(conditions) == 0 {
		return nil
	}
	table := newOverlapTable(pool, r.OncePer, len(conditions))
	earlierCounts := make([]int64, len(conditions)+1)
	for _, prize := range r.Prizes {
		condition := findConditionNumber(conditions, prize.Condition)
		eligibleCount := table.overlaps[condition][condition].winCount
		switch {
		case eligibleCount < int64(prize.Quantity):
			return newTooFewEligibleError(prize, eligibleCount)
		case table.mayRunShort(condition, prize.Quantity, earlierCounts):
			return message.New("draw_errors.eligible_may_run_short").
				With("Prize", prize.DescribePrize()).With("Count", eligibleCount).ToError()
		}
		earlierCounts[condition] += int64(prize.Quantity)
	}
	return nil
}

func newTooFewEligibleError(prize Prize, eligibleCount int64) error {
	return message.New("draw_errors.too_few_eligible").
		With("Prize", prize.DescribePrize()).With("Count", eligibleCount).ToError()
}
