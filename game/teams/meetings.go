package teams

import "slices"

// The cost of a pair's second meeting, and how much more each further one costs than the one before.
// The increment spreads unavoidable repeats over different pairs.
const (
	repeatCost          = 16
	repeatCostIncrement = 2
)

// meetingCosts holds the cost of one more meeting of a pair, by the number that it has had.
var meetingCosts = func() (costs [256]int32) {
	for count := 1; count < len(costs); count++ {
		costs[count] = int32(repeatCost + (count-1)*repeatCostIncrement)
	}
	return costs
}()

// meetingTable is a symmetric matrix of how often each pair has shared a team. Its diagonal is 0.
type meetingTable struct {
	personCount int
	counts      []uint8
}

func newMeetingTable(personCount int) *meetingTable {
	return &meetingTable{personCount, make([]uint8, personCount*personCount)}
}

func (t *meetingTable) getRow(p person) []uint8 {
	return t.counts[int(p)*t.personCount:][:t.personCount]
}

// addTeam records a meeting of each pair of members. It returns how many of those are repeats, and their cost.
func (t *meetingTable) addTeam(members []person) (repeatCount int, cost int64) {
	for _, member := range members {
		row := t.getRow(member)
		for _, other := range members {
			repeatCount += int(min(row[other], 1))
			cost += int64(meetingCosts[row[other]])
			row[other]++
		}
		row[member] = 0
	}
	return repeatCount / 2, cost / 2
}

// removeTeam is the inverse of addTeam.
func (t *meetingTable) removeTeam(members []person) {
	for _, member := range members {
		row := t.getRow(member)
		for _, other := range members {
			row[other]--
		}
		row[member] = 0
	}
}

// addRounds is addTeam for each team of rounds.
func (t *meetingTable) addRounds(rounds ...*partition) (repeatCount int, cost int64) {
	for _, round := range rounds {
		for _, members := range round.teams {
			teamRepeatCount, teamCost := t.addTeam(members)
			repeatCount += teamRepeatCount
			cost += teamCost
		}
	}
	return repeatCount, cost
}

// sumJoinCosts returns the cost of one more meeting of row's person with each of others.
func sumJoinCosts(row []uint8, others []person) (cost int32) {
	for _, other := range others {
		cost += meetingCosts[row[other]]
	}
	return cost
}

// sumLeaveCosts returns the cost of the latest meeting of row's person with each of others, which may include them.
func sumLeaveCosts(row []uint8, others []person) (cost int32) {
	for _, other := range others {
		cost += meetingCosts[max(row[other], 1)-1]
	}
	return cost
}

// getCostChange returns the change in the cost of repeats that p.move would make.
func (p *planner) getCostChange() (change int64) {
	for sideIndex := range p.move.sides {
		side, otherSide := &p.move.sides[sideIndex], &p.move.sides[1-sideIndex]
		for _, leaver := range side.getLeavers() {
			row := p.meetings.getRow(leaver)
			change += int64(sumJoinCosts(row, otherSide.getStayers()) - sumLeaveCosts(row, side.getStayers()))
			p.spendWork(4 + 2*len(side.members))
		}
	}
	return change
}

// updateMeetings records p.move, before it is applied.
func (p *planner) updateMeetings() {
	for sideIndex := range p.move.sides {
		side, otherSide := &p.move.sides[sideIndex], &p.move.sides[1-sideIndex]
		for _, leaver := range side.getLeavers() {
			row := p.meetings.getRow(leaver)
			for _, other := range side.getStayers() {
				row[other]--
				p.meetings.getRow(other)[leaver]--
			}
			for _, other := range otherSide.getStayers() {
				row[other]++
				p.meetings.getRow(other)[leaver]++
			}
			p.spendWork(10 + 8*len(side.members))
		}
	}
}

// restoreRound assigns teamIndexes to round, and updates p.meetings unless that is nil.
func (p *planner) restoreRound(round *partition, teamIndexes []int16) {
	switch {
	case slices.Equal(round.teamIndexes, teamIndexes):
	case p.meetings == nil:
		round.assignTeams(teamIndexes)
	default:
		for _, members := range round.teams {
			p.meetings.removeTeam(members)
		}
		round.assignTeams(teamIndexes)
		p.meetings.addRounds(round)
	}
}
