package teams

import (
	"math"
	"slices"
)

const (
	// meanTolerance is how far, in standard deviations, a team's mean may move from the overall mean
	// for the sake of new partners.
	meanTolerance = 0.1
	// negligibleMeanError is the sum of squared deviations below which the means are equal but for rounding.
	negligibleMeanError = 1e-12
	meanWorkPerPerson   = 600_000
	maxMeanBudget       = 150_000_000
	// minMeanWorkPerPerson applies to many large rounds, which maxMeanBudget would leave almost random.
	minMeanWorkPerPerson = 5_000
	// The temperatures of evenOutMeans are relative to the current error of one team.
	initialMeanTemperature = 1.0
	finalMeanTemperature   = 0.01
)

// measureMeanError returns the sum of the squared deviations of the teams' means.
func (p *planner) measureMeanError(round *partition) (meanError float64) {
	for columnIndex := range p.meanColumns {
		for _, members := range round.teams {
			mean := p.meanColumns[columnIndex].sumScores(members).getMean()
			meanError += mean * mean
		}
	}
	return meanError
}

// getMeanErrorChange returns the change in measureMeanError that p.move would make,
// and whether both teams would stay within the round's meanLimits.
func (p *planner) getMeanErrorChange() (change float64, isWithinLimits bool) {
	from, to := &p.move.sides[0], &p.move.sides[1]
	for columnIndex := range p.meanColumns {
		column := &p.meanColumns[columnIndex]
		p.spendWork(20 + 2*(len(from.members)+len(to.members)))
		leavers := [2]scoreSum{column.sumScores(from.getLeavers()), column.sumScores(to.getLeavers())}
		for sideIndex := range p.move.sides {
			stayers := column.sumScores(p.move.sides[sideIndex].getStayers())
			before, after := stayers.addSum(leavers[sideIndex]).getMean(), stayers.addSum(leavers[1-sideIndex]).getMean()
			if limits := p.move.round.meanLimits; limits != nil &&
				(after < limits[columnIndex].minimum || after > limits[columnIndex].maximum) {
				return 0, false
			}
			change += after*after - before*before
		}
	}
	return change, true
}

// evenOutMeans anneals the means of every round, without making its rules, counts or repeats worse.
func (p *planner) evenOutMeans() {
	if len(p.meanColumns) == 0 {
		return
	}
	budget := min(meanWorkPerPerson*int64(p.personCount), maxMeanBudget/int64(len(p.rounds)))
	budget = max(budget, minMeanWorkPerPerson*int64(p.personCount))
	for _, round := range p.rounds {
		p.annealMeans(round, budget)
	}
}

func (p *planner) annealMeans(round *partition, budget int64) {
	meanError := p.measureMeanError(round)
	bestError, bestTeamIndexes := meanError, slices.Clone(round.teamIndexes)
	workLimit := p.spentWork + budget
	for bestError > negligibleMeanError && p.hasWorkLeft(workLimit) {
		remainingShare := float64(workLimit-p.spentWork) / float64(budget)
		temperature := finalMeanTemperature * math.Pow(initialMeanTemperature/finalMeanTemperature, remainingShare) *
			meanError / float64(p.teamCount*len(p.meanColumns))
		for first := range person(p.personCount) {
			if !p.proposeExchange(round, first) {
				continue
			}
			change, isWithinLimits := p.getMeanErrorChange()
			if !isWithinLimits || change > 0 && change > temperature*p.random.ExpFloat64() {
				continue
			}
			imbalanceChange := p.getImbalanceChange()
			if imbalanceChange > 0 || p.getConflictChange() > 0 {
				continue
			}
			var costChange int64
			if p.meetings != nil {
				if costChange = p.getCostChange(); costChange > 0 {
					continue
				}
				p.updateMeetings()
			}
			p.applyExchange()
			meanError += change
			if imbalanceChange < 0 || costChange < 0 { // These outrank the means, so no earlier state may return.
				bestError = math.Inf(1)
			}
		}
		if meanError < bestError {
			bestError = meanError
			copy(bestTeamIndexes, round.teamIndexes)
		}
	}
	p.restoreRound(round, bestTeamIndexes)
}

// limitMeans keeps the means of each round within meanTolerance, or within their current range if that is wider.
func (p *planner) limitMeans() {
	const roundingMargin = 1e-9
	for _, round := range p.rounds {
		for columnIndex := range p.meanColumns {
			current := p.meanColumns[columnIndex].measureRange(round)
			round.meanLimits = append(round.meanLimits, meanRange{
				min(current.minimum-roundingMargin, -meanTolerance), max(current.maximum+roundingMargin, meanTolerance),
			})
		}
	}
}
