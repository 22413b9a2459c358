package teams

import (
	"math"
	"slices"
)

const (
	// The temperatures are in units of repeatCost.
	initialTemperature = 0.36
	finalTemperature   = 0.15
	// idleVisitInterval is the mean number of people without a repeat who are skipped before one is tried.
	idleVisitInterval = 20
	// A small problem gets workPerSwap for each swap that it allows, up to partnerBudget. A large one gets
	// workPerSlot for each person in each round, up to maxPartnerBudget.
	workPerSwap      = 500_000
	partnerBudget    = 320_000_000
	workPerSlot      = 60_000
	maxPartnerBudget = 2_000_000_000
	// maxCandidateCount limits the swaps that one visit evaluates.
	maxCandidateCount = 48
)

// partnerSearch is simulated annealing over all rounds at once. It visits each person in each round in turn,
// and concentrates on those who have a repeat. It never makes the rules or the balance of a round worse.
type partnerSearch struct {
	*planner
	cost, minCost     int64
	startWork, budget int64
	// temperature is in units of cost.
	temperature float64
	// exchangeCount is the number of general exchanges that a visit tries after its swaps.
	exchangeCount int

	bestCost        int64
	bestTeamIndexes [][]int16
	// nextSaveWork keeps the copying of the best state to a small part of the work.
	nextSaveWork int64
}

// reduceRepeats lowers cost, that of p.meetings, until it reaches minCost or the budget is spent.
func (p *planner) reduceRepeats(cost, minCost int64) {
	s := &partnerSearch{planner: p, cost: cost, minCost: minCost, bestCost: cost}
	switch {
	case len(p.countColumns)+len(p.meanColumns) > 0 || len(p.blocks) < p.personCount:
		s.exchangeCount = 8
	case p.getMinSize() < p.getMaxSize():
		s.exchangeCount = 1
	}
	for _, round := range p.rounds {
		s.bestTeamIndexes = append(s.bestTeamIndexes, slices.Clone(round.teamIndexes))
	}
	slotCount := int64(p.personCount * len(p.rounds))
	budget := min(workPerSwap*slotCount*int64(p.personCount)/2, partnerBudget)
	budget = min(max(budget, workPerSlot*slotCount), maxPartnerBudget)
	s.startWork, s.budget = p.spentWork, budget
	workLimit := s.startWork + budget
	descend := func(workLimit int64) {
		s.temperature = 0
		for stallCount := 0; stallCount < 4 && s.canImprove(workLimit); stallCount++ {
			previousCost := s.cost
			if s.sweepRounds(workLimit); s.cost < previousCost {
				stallCount = -1
			}
		}
	}
	descend(workLimit) // This solves an easy problem, and is all that a very large one has the budget for.
	annealBudget := (workLimit - p.spentWork) * 19 / 20
	for annealLimit := p.spentWork + annealBudget; s.canImprove(annealLimit); {
		remainingShare := float64(annealLimit-p.spentWork) / float64(annealBudget)
		s.temperature = repeatCost * finalTemperature * math.Pow(initialTemperature/finalTemperature, remainingShare)
		s.sweepRounds(annealLimit)
	}
	s.restoreBest()
	descend(workLimit)
	s.restoreBest()
}

func (s *partnerSearch) canImprove(workLimit int64) bool {
	return s.cost > s.minCost && s.hasWorkLeft(workLimit)
}

func (s *partnerSearch) saveBest() {
	s.bestCost = s.cost
	for roundIndex, round := range s.rounds {
		copy(s.bestTeamIndexes[roundIndex], round.teamIndexes)
	}
	s.nextSaveWork = s.spentWork + int64(s.personCount*len(s.rounds))
}

func (s *partnerSearch) restoreBest() {
	if s.cost <= s.bestCost {
		s.saveBest()
		return
	}
	for roundIndex, round := range s.rounds {
		s.restoreRound(round, s.bestTeamIndexes[roundIndex])
	}
	s.cost = s.bestCost
}

func (s *partnerSearch) sweepRounds(workLimit int64) {
	idleVisitCountdown := s.random.IntN(2 * idleVisitInterval)
	for _, round := range s.rounds {
		s.reportProgress(balanceProgressShare + (1-balanceProgressShare)*float64(s.spentWork-s.startWork)/float64(s.budget))
		for p := range person(s.personCount) {
			members := round.teams[round.teamIndexes[p]]
			leaveCost := sumLeaveCosts(s.meetings.getRow(p), members)
			s.spendWork(4 + len(members))
			if leaveCost == 0 {
				if idleVisitCountdown--; idleVisitCountdown >= 0 {
					continue
				}
				idleVisitCountdown = s.random.IntN(2 * idleVisitInterval)
			}
			if !s.trySwaps(round, p, leaveCost) {
				s.tryExchanges(round, p)
			}
			if !s.canImprove(workLimit) {
				return
			}
		}
	}
}

// drawThreshold returns the largest rise in cost that the Metropolis rule accepts next.
func (s *partnerSearch) drawThreshold() int64 { return int64(s.temperature * s.random.ExpFloat64()) }

// trySwaps applies the first acceptable swap of first with a person who is alone in their block, if there is one.
// leaveCost is the cost of first's meetings in round. This is the inner loop, so it does not use getCostChange.
func (s *partnerSearch) trySwaps(round *partition, first person, leaveCost int32) bool {
	if len(s.getBlock(first)) > 1 {
		return false
	}
	const maxThresholdFactor = 12 // A larger rise is accepted less than once in 160,000 times.
	maxThreshold := int32(maxThresholdFactor * s.temperature)
	firstTeamIndex := int(round.teamIndexes[first])
	firstRow := s.meetings.getRow(first)
	teamIndex := s.random.IntN(s.teamCount)
	candidateCount := 0
	for visitedCount := 0; visitedCount < s.teamCount && candidateCount < maxCandidateCount; visitedCount++ {
		if teamIndex++; teamIndex == s.teamCount {
			teamIndex = 0
		}
		if teamIndex == firstTeamIndex {
			continue
		}
		members, firstMembers := round.teams[teamIndex], round.teams[firstTeamIndex]
		firstChange := sumJoinCosts(firstRow, members) - leaveCost
		// The candidates are copied, since a rejected exchange reorders members.
		count := min(len(members), maxCandidateCount)
		offset := 0
		if count < len(members) {
			offset = s.random.IntN(len(members) - count + 1)
		}
		var buffer [maxCandidateCount]person
		candidates := buffer[:copy(buffer[:], members[offset:offset+count])]
		candidateCount += count
		s.spendWork(len(members) + count*(4+2*len(members)))
		for _, second := range candidates {
			row := s.meetings.getRow(second)
			change := firstChange + sumJoinCosts(row, firstMembers) - sumLeaveCosts(row, members) -
				2*meetingCosts[row[first]]
			if change > maxThreshold || change > 0 && int64(change) > s.drawThreshold() || len(s.getBlock(second)) > 1 {
				continue
			}
			s.move.startExchange(round, first, second)
			s.move.sides[0].addLeavers(s.getBlock(first))
			s.move.sides[1].addLeavers(s.getBlock(second))
			if s.applyIfAllowed(int64(change)) {
				return true
			}
		}
	}
	return false
}

// tryExchanges applies the first acceptable one of a few random exchanges of first's block.
func (s *partnerSearch) tryExchanges(round *partition, first person) {
	for range s.exchangeCount {
		if !s.proposeExchange(round, first) {
			continue
		}
		if change := s.getCostChange(); (change <= 0 || change <= s.drawThreshold()) && s.applyIfAllowed(change) {
			return
		}
	}
}

// applyIfAllowed applies s.move, which changes the cost by costChange, unless it breaks a rule or upsets the balance.
func (s *partnerSearch) applyIfAllowed(costChange int64) bool {
	s.spendWork(20)
	imbalanceChange := s.getImbalanceChange()
	if imbalanceChange > 0 || s.getConflictChange() > 0 {
		return false
	}
	if _, isWithinLimits := s.getMeanErrorChange(); !isWithinLimits {
		return false
	}
	s.updateMeetings()
	s.applyExchange()
	s.cost += costChange
	if imbalanceChange < 0 || s.cost < s.bestCost && s.spentWork >= s.nextSaveWork {
		s.saveBest()
	}
	return true
}
