package teams

import "slices"

// maxChainLength limits the pairs that one chain swaps.
const maxChainLength = 64

// proposeChain sets p.move to a Kempe chain between the teams of first and second, starting with first.
// Each of its pairs shares a value in one random column, and each pair is linked to the next by a value in another.
// So it changes the counts of at most two values of those columns, where every single swap would change more.
// It reports false if there is no such chain of people who are alone in their blocks.
func (p *planner) proposeChain(round *partition, first, second person) bool {
	columnCount := len(p.countColumns)
	if columnCount < 2 || round.teamIndexes[first] == round.teamIndexes[second] || len(p.getBlock(first)) > 1 {
		return false
	}
	pairColumnIndex := p.random.IntN(columnCount)
	pairColumn := &p.countColumns[pairColumnIndex]
	linkColumn := &p.countColumns[(pairColumnIndex+1+p.random.IntN(columnCount-1))%columnCount]
	p.move.startExchange(round, first, second)
	from, to := &p.move.sides[0], &p.move.sides[1]
	for leaver, hasLeaver := first, true; hasLeaver && from.leaverCount < maxChainLength; {
		partner, hasPartner := p.findStayer(to, pairColumn, leaver)
		if !hasPartner {
			break
		}
		from.addLeavers(p.getBlock(leaver))
		to.addLeavers(p.getBlock(partner))
		link := linkColumn.valueIndexes[partner]
		p.spendWork(40 + 4*len(from.members))
		if link == linkColumn.valueIndexes[first] ||
			linkColumn.countValue(link, from.members) < linkColumn.countValue(link, to.members) {
			break // The chain is closed, or ends in a value of which from has fewer.
		}
		leaver, hasLeaver = p.findStayer(from, linkColumn, partner)
	}
	return from.leaverCount > 0
}

// findStayer returns a stayer of side who is alone in their block, and has the value of model in column.
func (p *planner) findStayer(side *exchangeSide, column *countColumn, model person) (stayer person, isFound bool) {
	stayers := side.getStayers()
	offset := p.random.IntN(len(stayers) + 1)
	p.spendWork(10 + len(stayers))
	for _, part := range [2][]person{stayers[offset:], stayers[:offset]} {
		index := slices.IndexFunc(part, func(candidate person) bool {
			return column.valueIndexes[candidate] == column.valueIndexes[model] && len(p.getBlock(candidate)) == 1
		})
		if index >= 0 {
			return part[index], true
		}
	}
	return 0, false
}
