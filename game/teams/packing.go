package teams

import (
	"cmp"
	"slices"
)

// verdict is the outcome of an exact search.
type verdict uint8

const (
	verdictUnknown verdict = iota // the budget ran out
	verdictFeasible
	verdictInfeasible
)

// packingItem is a block that a packer must assign to a team.
type packingItem struct {
	blockIndex, size int
	// neighbors are the indexes of the items that must be in other teams.
	neighbors []int
	hash      uint64
	// teamIndex is -1 while the item is unassigned.
	teamIndex int
	// neighborCounts holds the number of assigned neighbors in each team. saturation counts its nonzero elements.
	neighborCounts []int16
	saturation     int
}

// packingTeam is all that the rest of the search needs to know about a team.
type packingTeam struct {
	freeCapacity int
	// excludedSize and excludedHash sum the unassigned items that have a neighbor in the team.
	excludedSize int
	excludedHash uint64
}

func (t packingTeam) getHash() uint64 { return mixBits(t.excludedHash + uint64(t.freeCapacity)) }

// mixBits is the finalizer of SplitMix64.
func mixBits(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// packer solves bin packing with conflicts by backtracking. It tries only one of several teams in the same state,
// and remembers the states that failed. People outside its items fill whatever capacity remains.
type packer struct {
	*worker
	teamSizes
	items []packingItem
	teams []packingTeam
	// usesBestFit tries the fullest team first. Otherwise the order is random.
	usesBestFit  bool
	workLimit    int64
	failedStates map[uint64]bool
	// sizeCounts and fillableSizes are scratch space, indexed by size.
	sizeCounts, fillableSizes []int
}

// newPacker returns a packer for the blocks at blockIndexes. graph may be nil, which ignores KeepApart.
func newPacker(w *worker, c *constraints, graph [][]int, blockIndexes []int) *packer {
	p := &packer{
		worker: w, teamSizes: c.teamSizes, teams: make([]packingTeam, c.teamCount), failedStates: map[uint64]bool{},
		sizeCounts: make([]int, c.getMaxSize()+1), fillableSizes: make([]int, c.getMaxSize()+1),
	}
	for teamIndex := range p.teams {
		p.teams[teamIndex].freeCapacity = c.getSize(teamIndex)
	}
	itemNumbers := make([]int, len(c.blocks))
	for itemIndex, blockIndex := range blockIndexes {
		itemNumbers[blockIndex] = itemIndex + 1
	}
	for _, blockIndex := range blockIndexes {
		item := packingItem{blockIndex: blockIndex, size: len(c.blocks[blockIndex]), hash: w.random.Uint64(), teamIndex: -1}
		if graph != nil && len(graph[blockIndex]) > 0 {
			item.neighborCounts = make([]int16, c.teamCount)
			for _, neighbor := range graph[blockIndex] {
				if itemNumbers[neighbor] > 0 {
					item.neighbors = append(item.neighbors, itemNumbers[neighbor]-1)
				}
			}
		}
		p.items = append(p.items, item)
	}
	w.spendWork(len(c.blocks) + c.teamCount)
	return p
}

// packItems searches within budget. After verdictFeasible, each item has its teamIndex.
func (p *packer) packItems(budget int64, usesBestFit bool) verdict {
	p.workLimit = p.spentWork + budget
	p.usesBestFit = usesBestFit
	return p.extendAssignment()
}

func (p *packer) extendAssignment() verdict {
	p.spendWork(100 + 4*(len(p.items)+len(p.teams)))
	item, stateHash := p.selectItem()
	switch {
	case item == nil:
		return verdictFeasible
	case !p.hasWorkLeft(p.workLimit):
		return verdictUnknown
	case p.failedStates[stateHash] || !p.canFillTeams() || !p.canFitBlocks():
		return verdictInfeasible
	}
	var triedHashes []uint64
	for _, teamIndex := range p.listCandidateTeams(item) {
		teamHash := p.teams[teamIndex].getHash()
		if slices.Contains(triedHashes, teamHash) {
			continue
		}
		triedHashes = append(triedHashes, teamHash)
		p.changeAssignment(item, int(teamIndex), 1)
		result := p.extendAssignment()
		if result == verdictFeasible {
			return result
		}
		p.changeAssignment(item, int(teamIndex), -1)
		if result == verdictUnknown {
			return result
		}
	}
	p.failedStates[stateHash] = true
	return verdictInfeasible
}

// selectItem returns the most constrained unassigned item, or nil, and the hash of the state. It sets sizeCounts.
func (p *packer) selectItem() (selected *packingItem, stateHash uint64) {
	clear(p.sizeCounts)
	bestPriority := int64(-1)
	for index := range p.items {
		item := &p.items[index]
		if item.teamIndex >= 0 {
			continue
		}
		stateHash += item.hash
		p.sizeCounts[item.size]++
		urgency := max(0, item.saturation+2-p.teamCount) // 1 with one team left, and 2 with none
		priority := int64(urgency)<<48 | int64(item.size)<<32 | int64(item.saturation)<<16 | int64(len(item.neighbors))
		if priority > bestPriority {
			selected, bestPriority = item, priority
		}
	}
	for _, team := range p.teams {
		stateHash += team.getHash()
	}
	return selected, stateHash
}

// canFillTeams reports whether enough unassigned people remain who may join each team.
func (p *packer) canFillTeams() bool {
	unassignedCount, maxNeededCount := 0, 0
	for _, team := range p.teams {
		unassignedCount += team.freeCapacity
		maxNeededCount = max(maxNeededCount, team.freeCapacity+team.excludedSize)
	}
	return maxNeededCount <= unassignedCount
}

// canFitBlocks tests two necessary conditions for the unassigned items of several people: there is a slot for each
// item of at least each size, and the capacity that some subset of them can fill is at least their total size.
func (p *packer) canFitBlocks() bool {
	clear(p.fillableSizes)
	itemCount, totalSize := 0, 0
	for size := len(p.sizeCounts) - 1; size > 1; size-- {
		if p.sizeCounts[size] == 0 {
			continue
		}
		itemCount += p.sizeCounts[size]
		totalSize += size * p.sizeCounts[size]
		slotCount := 0
		for _, team := range p.teams {
			slotCount += team.freeCapacity / size
		}
		if slotCount < itemCount {
			return false
		}
		// Batches of 1, 2, 4… copies make the bounded knapsack logarithmic in the count.
		for batch, left := 1, p.sizeCounts[size]; left > 0; batch, left = batch*2, left-batch {
			batchSize := min(batch, left) * size
			for capacity := len(p.fillableSizes) - 1; capacity >= batchSize; capacity-- {
				p.fillableSizes[capacity] = max(p.fillableSizes[capacity], p.fillableSizes[capacity-batchSize]+batchSize)
			}
			p.spendWork(len(p.fillableSizes))
		}
		p.spendWork(2 * len(p.teams))
	}
	for _, team := range p.teams {
		totalSize -= p.fillableSizes[team.freeCapacity]
	}
	return totalSize <= 0
}

func (p *packer) listCandidateTeams(item *packingItem) (teamIndexes []int16) {
	teamIndexes = make([]int16, 0, len(p.teams))
	for teamIndex, team := range p.teams {
		if team.freeCapacity >= item.size && (item.saturation == 0 || item.neighborCounts[teamIndex] == 0) {
			teamIndexes = append(teamIndexes, int16(teamIndex))
		}
	}
	shuffleSlice(p.random, teamIndexes)
	if p.usesBestFit {
		slices.SortStableFunc(teamIndexes, func(a, b int16) int {
			return cmp.Compare(p.teams[a].freeCapacity, p.teams[b].freeCapacity)
		})
	}
	return teamIndexes
}

// changeAssignment assigns item to teamIndex if sign is 1, and undoes the latest assignment if sign is -1.
func (p *packer) changeAssignment(item *packingItem, teamIndex, sign int) {
	addExclusion := func(team *packingTeam, excluded *packingItem, sign int) {
		team.excludedSize += sign * excluded.size
		team.excludedHash += uint64(sign) * excluded.hash
	}
	item.teamIndex = -1
	if sign > 0 {
		item.teamIndex = teamIndex
	}
	p.teams[teamIndex].freeCapacity -= sign * item.size
	for otherIndex, neighborCount := range item.neighborCounts {
		if neighborCount > 0 {
			addExclusion(&p.teams[otherIndex], item, -sign)
		}
	}
	for _, neighborIndex := range item.neighbors {
		neighbor := &p.items[neighborIndex]
		if neighbor.teamIndex >= 0 {
			continue
		}
		wasExcluded := neighbor.neighborCounts[teamIndex] > 0
		neighbor.neighborCounts[teamIndex] += int16(sign)
		if isExcluded := neighbor.neighborCounts[teamIndex] > 0; isExcluded != wasExcluded {
			neighbor.saturation += sign
			addExclusion(&p.teams[teamIndex], neighbor, sign)
		}
	}
	p.spendWork(4 * len(item.neighbors))
}

// buildPartition returns the assignment, with the remaining people spread at random.
func (p *packer) buildPartition(c *constraints) *partition {
	teamIndexes := slices.Repeat([]int16{-1}, c.personCount)
	for _, item := range p.items {
		for _, member := range c.blocks[item.blockIndex] {
			teamIndexes[member] = int16(item.teamIndex)
		}
	}
	var freeSlots []int16
	for teamIndex, team := range p.teams {
		for range team.freeCapacity {
			freeSlots = append(freeSlots, int16(teamIndex))
		}
	}
	shuffleSlice(p.random, freeSlots)
	for member, teamIndex := range teamIndexes {
		if teamIndex < 0 {
			teamIndexes[member], freeSlots = freeSlots[0], freeSlots[1:]
		}
	}
	return newPartition(c.teamSizes, teamIndexes)
}
