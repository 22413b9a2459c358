package teams

import (
	"cmp"
	"slices"
)

const (
	// conflictWeight is the cost of a pair that breaks KeepApart, in units of imbalance.
	conflictWeight = 2
	// repairTemperature lets the repair leave a local minimum, and seldom undo its progress.
	repairTemperature = 0.25
	// The budget of the first round's repair is shared between attempts from different packings.
	repairAttemptCount = 8
	repairWorkPerPair  = 20_000
	maxRepairBudget    = 320_000_000
)

// defects is how far a partition is from meeting KeepApart, and from even counts.
type defects struct{ conflictCount, imbalance int }

func (d defects) addDefects(other defects) defects {
	return defects{d.conflictCount + other.conflictCount, d.imbalance + other.imbalance}
}

func (d defects) isWorseThan(other defects) bool {
	return cmp.Or(cmp.Compare(d.conflictCount, other.conflictCount), cmp.Compare(d.imbalance, other.imbalance)) > 0
}

// measureTeam returns the defects of one team.
func (p *planner) measureTeam(round *partition, teamIndex int) (found defects) {
	members := round.teams[teamIndex]
	for _, member := range members {
		for _, other := range p.apartFrom[member] {
			if other < member && int(round.teamIndexes[other]) == teamIndex {
				found.conflictCount++
			}
		}
		p.spendWork(2 + len(p.apartFrom[member]) + 4*len(p.countColumns))
	}
	if p.valueCounts == nil {
		p.valueCounts = make([]int, p.personCount)
	}
	for columnIndex := range p.countColumns {
		column := &p.countColumns[columnIndex]
		for _, member := range members {
			p.valueCounts[column.valueIndexes[member]]++
		}
		for _, valueIndex := range column.requiredValues {
			if p.valueCounts[valueIndex] == 0 {
				found.imbalance += column.ranges[valueIndex].getPenalty(0)
			}
		}
		for _, member := range members {
			if valueIndex := column.valueIndexes[member]; p.valueCounts[valueIndex] > 0 {
				found.imbalance += column.ranges[valueIndex].getPenalty(p.valueCounts[valueIndex])
				p.valueCounts[valueIndex] = 0
			}
		}
	}
	return found
}

// getConflictChange returns the change in conflictCount that p.move would make.
func (p *planner) getConflictChange() (change int) {
	for sideIndex := range p.move.sides {
		side, otherSide := &p.move.sides[sideIndex], &p.move.sides[1-sideIndex]
		for _, leaver := range side.getLeavers() {
			for _, other := range p.apartFrom[leaver] {
				switch teamIndex := p.move.round.teamIndexes[other]; {
				case teamIndex == side.teamIndex && !slices.Contains(side.getLeavers(), other):
					change--
				case teamIndex == otherSide.teamIndex && !slices.Contains(otherSide.getLeavers(), other):
					change++
				}
			}
			p.spendWork(2 + len(p.apartFrom[leaver]))
		}
	}
	return change
}

// getImbalanceChange returns the change in imbalance that p.move would make.
func (p *planner) getImbalanceChange() (change int) {
	from, to := &p.move.sides[0], &p.move.sides[1]
	p.scratch = append(append(p.scratch[:0], from.getLeavers()...), to.getLeavers()...)
	for columnIndex := range p.countColumns {
		column := &p.countColumns[columnIndex]
		for index, leaver := range p.scratch {
			valueIndex := column.valueIndexes[leaver]
			p.spendWork(8 + len(p.scratch))
			if column.countValue(valueIndex, p.scratch[:index]) > 0 {
				continue
			}
			flow := column.countValue(valueIndex, from.getLeavers()) - column.countValue(valueIndex, to.getLeavers())
			if flow == 0 {
				continue
			}
			limits := column.ranges[valueIndex]
			fromCount, toCount := column.countValue(valueIndex, from.members), column.countValue(valueIndex, to.members)
			change += limits.getPenalty(fromCount-flow) - limits.getPenalty(fromCount) +
				limits.getPenalty(toCount+flow) - limits.getPenalty(toCount)
			p.spendWork(10 + len(from.members) + len(to.members))
		}
	}
	return change
}

// repairPartition moves people out of the teams that have defects, until round is no worse than target or
// budget is spent. It leaves round in the best state that it has seen, and returns the defects of that.
func (p *planner) repairPartition(round *partition, target defects, budget int64) defects {
	var current defects
	hasDefects := make([]bool, p.teamCount)
	for teamIndex := range round.teams {
		found := p.measureTeam(round, teamIndex)
		hasDefects[teamIndex] = found != defects{}
		current = current.addDefects(found)
	}
	best, bestTeamIndexes := current, slices.Clone(round.teamIndexes)
	workLimit := p.spentWork + budget
	for teamIndex := 0; best.isWorseThan(target) && p.hasWorkLeft(workLimit); teamIndex = (teamIndex + 1) % p.teamCount {
		p.spendWork(2)
		for attempt := 0; attempt < 16 && hasDefects[teamIndex]; attempt++ {
			members := round.teams[teamIndex]
			if !p.proposeExchange(round, members[p.random.IntN(len(members))]) {
				continue
			}
			change := defects{p.getConflictChange(), p.getImbalanceChange()}
			cost := conflictWeight*change.conflictCount + change.imbalance
			if cost > 0 && float64(cost) > repairTemperature*p.random.ExpFloat64() {
				continue
			}
			p.applyExchange()
			for _, side := range p.move.sides {
				hasDefects[side.teamIndex] = p.measureTeam(round, int(side.teamIndex)) != defects{}
			}
			if current = current.addDefects(change); best.isWorseThan(current) {
				best = current
				copy(bestTeamIndexes, round.teamIndexes)
			}
		}
	}
	round.assignTeams(bestTeamIndexes)
	return best
}

// buildRounds sets p.rounds to roundCount partitions that meet the rules, with counts as even as the repair finds.
// valid is one that meets the rules.
func (p *planner) buildRounds(valid *partition, roundCount int) {
	graph := p.buildConflictGraph()
	canRepack := true
	packRound := func() *partition {
		if canRepack {
			packed, result := p.packBlocks(p.constraints, graph, quickPackingBudget/int64(roundCount))
			if canRepack = result == verdictFeasible; canRepack {
				return packed
			}
		}
		return newPartition(p.teamSizes, valid.teamIndexes)
	}
	budget := min(repairWorkPerPair*int64(p.personCount*p.personCount), maxRepairBudget)
	attemptCount := repairAttemptCount
	if budget == maxRepairBudget { // A large partition needs one long attempt more than it needs a new start.
		attemptCount = 1
	}
	first := packRound()
	target := p.repairPartition(first, defects{}, budget/int64(attemptCount))
	for attempt := 1; attempt < attemptCount && target != (defects{}); attempt++ {
		candidate := packRound()
		if found := p.repairPartition(candidate, defects{}, budget/int64(attemptCount)); target.isWorseThan(found) {
			first, target = candidate, found
		}
	}
	p.rounds = []*partition{first}
	for len(p.rounds) < roundCount {
		round := packRound()
		if p.repairPartition(round, target, budget/int64(roundCount)).isWorseThan(target) {
			round.assignTeams(first.teamIndexes)
		}
		p.rounds = append(p.rounds, round)
		p.reportProgress(balanceProgressShare * float64(len(p.rounds)) / float64(roundCount))
	}
}
