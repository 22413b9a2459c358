package teams

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// balanceProgressShare is the part of Progress that precedes the search for new partners.
const balanceProgressShare = 0.1

// planner is the state of the local search.
type planner struct {
	*worker
	*constraints
	countColumns []countColumn
	meanColumns  []meanColumn
	rounds       []*partition
	// meetings covers the earlier rounds and rounds. It is nil until new partners are sought.
	meetings *meetingTable

	// move is the exchange under evaluation.
	move exchange
	// scratch and valueCounts are reused buffers. valueCounts is all zero between calls.
	scratch     []person
	valueCounts []int
}

// PlanRounds answers request. Its priorities are, in order: the rules, even counts, means within a tolerance,
// new partners, and equal means. The result depends only on request and random. progress may be nil.
// Rules that are not met give a *ClashError or ErrSearchExhausted.
func PlanRounds(ctx context.Context, request Request, random *rand.Rand, progress *Progress) (Result, error) {
	personCount, teamCount, err := request.validateLimits()
	if err != nil {
		return Result{}, err
	}
	attributes, err := request.listAttributes()
	if err != nil {
		return Result{}, err
	}
	sizes := teamSizes{personCount, teamCount}
	people := newPopulation(request.List, random)
	if request.IsPlain() {
		return Result{Rounds: []Round{people.cutIntoTeams(sizes)}}, nil
	}
	rules := people.resolveRules(request.Rules)
	w := &worker{ctx: ctx, random: rand.New(rand.NewPCG(random.Uint64(), random.Uint64())), progress: progress}
	valid, err := w.findValidPartition(request, sizes, rules)
	if err != nil {
		return Result{}, err
	}
	p := &planner{worker: w, constraints: newConstraints(sizes, rules)}
	var balanceMeasurers []func() ColumnBalance
	for _, attribute := range attributes {
		balanceMeasurers = append(balanceMeasurers, p.addColumn(attribute, people.ids))
	}
	p.buildRounds(valid, request.RoundCount)
	p.evenOutMeans()
	var result Result
	if request.RoundCount > 1 || len(request.EarlierRounds) > 0 {
		result.RepeatedPairCount, result.MinRepeatedPairCount = p.findNewPartners(people, request.EarlierRounds)
	}
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	for _, round := range p.rounds {
		result.Rounds = append(result.Rounds, people.buildRound(round, random))
	}
	for _, measureBalance := range balanceMeasurers {
		result.Columns = append(result.Columns, measureBalance())
	}
	return result, nil
}

// ValidateRules returns the error that PlanRounds would return for the limits and the rules of request.
func ValidateRules(ctx context.Context, request Request, random *rand.Rand) error {
	personCount, teamCount, err := request.validateLimits()
	if err != nil || request.IsPlain() {
		return err
	}
	rules := newPopulation(request.List, random).resolveRules(request.Rules)
	w := &worker{ctx: ctx, random: random}
	_, err = w.findValidPartition(request, teamSizes{personCount, teamCount}, rules)
	return err
}

// findNewPartners changes p.rounds, and returns their number of repeats and its lower bound.
func (p *planner) findNewPartners(people population, earlierRounds []Round) (repeatCount, minRepeatCount int) {
	earlier := people.tabulateMeetings(earlierRounds)
	minRepeatCount, minCost := p.computeLowerBound(earlier, len(p.rounds))
	p.meetings = &meetingTable{p.personCount, slices.Clone(earlier.counts)}
	_, cost := p.meetings.addRounds(p.rounds...)
	if cost > minCost {
		p.limitMeans()
		p.reduceRepeats(cost, minCost)
		p.evenOutMeans()
	}
	repeatCount, _ = earlier.addRounds(p.rounds...)
	return repeatCount, minRepeatCount
}

// tabulateMeetings returns the meetings in the latest MaxEarlierRoundCount of rounds.
func (p population) tabulateMeetings(rounds []Round) *meetingTable {
	table := newMeetingTable(len(p.ids))
	for _, round := range rounds[max(0, len(rounds)-MaxEarlierRoundCount):] {
		// Merged entries may have been in two teams. Only the first counts, so that a round adds at most 1.
		isCounted := make([]bool, len(p.ids))
		for _, team := range round {
			members := slices.DeleteFunc(p.resolveIDs(team), func(member person) bool { return isCounted[member] })
			for _, member := range members {
				isCounted[member] = true
			}
			table.addTeam(members)
		}
	}
	return table
}

// buildRound returns the IDs of round. Its members and its teams of equal size are in a random order,
// so that neither a team's number nor a member's position hints at a rule.
func (p population) buildRound(round *partition, random *rand.Rand) Round {
	teams := make(Round, len(round.teams))
	for teamIndex, members := range round.teams {
		for _, member := range members {
			teams[teamIndex] = append(teams[teamIndex], p.ids[member])
		}
		shuffleSlice(random, teams[teamIndex])
	}
	shuffleSlice(random, teams)
	slices.SortStableFunc(teams, func(a, b Team) int { return cmp.Compare(len(b), len(a)) })
	return teams
}
