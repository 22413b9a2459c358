package teams

import "slices"

// partition is one round during the search. The order of a team's members has no meaning.
type partition struct {
	teams [][]person
	// teamIndexes is indexed by person.
	teamIndexes []int16
	// meanLimits, once set, holds for each of planner.meanColumns the range that no team's mean may leave.
	meanLimits []meanRange
}

func newPartition(sizes teamSizes, teamIndexes []int16) *partition {
	round := &partition{teams: make([][]person, sizes.teamCount), teamIndexes: make([]int16, sizes.personCount)}
	capacity := sizes.getMaxSize()
	storage := make([]person, sizes.teamCount*capacity)
	for teamIndex := range round.teams {
		round.teams[teamIndex] = storage[teamIndex*capacity:][:0:capacity]
	}
	round.assignTeams(teamIndexes)
	return round
}

// assignTeams replaces the teams with those that teamIndexes gives.
func (r *partition) assignTeams(teamIndexes []int16) {
	copy(r.teamIndexes, teamIndexes)
	for teamIndex := range r.teams {
		r.teams[teamIndex] = r.teams[teamIndex][:0]
	}
	for p, teamIndex := range teamIndexes {
		r.teams[teamIndex] = append(r.teams[teamIndex], person(p))
	}
}

// exchangeSide is one team of an exchange. Its first leaverCount members move to the other team.
type exchangeSide struct {
	teamIndex   int16
	members     []person
	leaverCount int
}

func (s *exchangeSide) getLeavers() []person { return s.members[:s.leaverCount] }
func (s *exchangeSide) getStayers() []person { return s.members[s.leaverCount:] }

// addLeavers moves block, whose people must be stayers, to the leavers.
func (s *exchangeSide) addLeavers(block []person) {
	for _, p := range block {
		index := s.leaverCount + slices.Index(s.getStayers(), p)
		s.members[index], s.members[s.leaverCount] = s.members[s.leaverCount], p
		s.leaverCount++
	}
}

// exchange is the only move of the local search: two teams of a round trade whole blocks.
type exchange struct {
	round *partition
	sides [2]exchangeSide
}

// startExchange sets e to an exchange without leavers between the teams of first and second.
func (e *exchange) startExchange(round *partition, first, second person) {
	e.round = round
	for sideIndex, p := range [2]person{first, second} {
		teamIndex := round.teamIndexes[p]
		e.sides[sideIndex] = exchangeSide{teamIndex: teamIndex, members: round.teams[teamIndex]}
	}
}

// proposeExchange sets p.move to a random exchange in which first leaves its team.
// It reports false if the teams would have invalid sizes.
func (p *planner) proposeExchange(round *partition, first person) bool {
	const workPerProposal = 40
	p.spendWork(workPerProposal)
	second := person(p.random.IntN(p.personCount))
	if round.teamIndexes[first] == round.teamIndexes[second] {
		return false
	}
	p.move.startExchange(round, first, second)
	from, to := &p.move.sides[0], &p.move.sides[1]
	from.addLeavers(p.getBlock(first))
	choice := p.random.IntN(4)
	if choice > 0 || len(from.members) <= len(to.members) { // Otherwise the two teams may trade sizes.
		to.addLeavers(p.getBlock(second))
	}
	// A second pair can restore the balance that the first upsets.
	for needsExtraBlock := choice == 1; ; needsExtraBlock = false {
		newSize := len(from.members) - from.leaverCount + to.leaverCount
		if !needsExtraBlock && (newSize == len(from.members) || newSize == len(to.members)) {
			return true
		}
		side := from
		if newSize < len(from.members) {
			side = to
		}
		stayers := side.getStayers()
		if len(stayers) == 0 {
			return false
		}
		side.addLeavers(p.getBlock(stayers[p.random.IntN(len(stayers))]))
		p.spendWork(workPerProposal / 2)
	}
}

// applyExchange carries out p.move.
func (p *planner) applyExchange() {
	from, to := &p.move.sides[0], &p.move.sides[1]
	p.scratch = append(append(p.scratch[:0], from.getLeavers()...), to.getLeavers()...)
	p.move.round.replaceLeavers(from, p.scratch[from.leaverCount:])
	p.move.round.replaceLeavers(to, p.scratch[:from.leaverCount])
}

func (r *partition) replaceLeavers(side *exchangeSide, joiners []person) {
	r.teams[side.teamIndex] = slices.Replace(side.members, 0, side.leaverCount, joiners...)
	for _, joiner := range joiners {
		r.teamIndexes[joiner] = side.teamIndex
	}
}
