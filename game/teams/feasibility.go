package teams

import "slices"

// The budgets of the exact search.
const (
	packingBudget = 60_000_000
	// quickPackingBudget is for a search that has a fallback. It covers one descent through MaxPersonCount items.
	quickPackingBudget = 30_000_000
	// conflictRepairBudget is for the local search that follows an inconclusive exact search.
	conflictRepairBudget = 300_000_000
)

// listRuledBlocks returns the indexes of the blocks that have several people or a neighbor in graph, which may be nil.
func (c *constraints) listRuledBlocks(graph [][]int) (blockIndexes []int) {
	for blockIndex, block := range c.blocks {
		if len(block) > 1 || graph != nil && len(graph[blockIndex]) > 0 {
			blockIndexes = append(blockIndexes, blockIndex)
		}
	}
	return blockIndexes
}

// listDenseComponents returns the connected components of what remains of graph after repeatedly removing
// each block with fewer than teamCount neighbors. Only those can need more teams than there are.
func listDenseComponents(graph [][]int, teamCount int) (components [][]int) {
	degrees := make([]int, len(graph))
	isRemoved := make([]bool, len(graph))
	var queue []int
	for blockIndex, neighbors := range graph {
		degrees[blockIndex] = len(neighbors)
		if len(neighbors) < teamCount {
			queue = append(queue, blockIndex)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		isRemoved[queue[0]] = true
		for _, neighbor := range graph[queue[0]] {
			if degrees[neighbor]--; degrees[neighbor] == teamCount-1 {
				queue = append(queue, neighbor)
			}
		}
	}
	for start := range graph {
		if isRemoved[start] {
			continue
		}
		isRemoved[start] = true
		component := []int{start}
		for index := 0; index < len(component); index++ {
			for _, neighbor := range graph[component[index]] {
				if !isRemoved[neighbor] {
					isRemoved[neighbor] = true
					component = append(component, neighbor)
				}
			}
		}
		components = append(components, component)
	}
	return components
}

// packBlocks searches for a partition that keeps each block whole and respects graph, which may be nil.
// It tries a random order of teams, and then best fit, which suits a tight packing.
func (w *worker) packBlocks(c *constraints, graph [][]int, budget int64) (*partition, verdict) {
	search := newPacker(w, c, graph, c.listRuledBlocks(graph))
	descentWork := int64(len(search.items)+1) * int64(100+8*(len(search.items)+c.teamCount))
	result := search.packItems(min(budget, 4*descentWork), false)
	if result == verdictUnknown {
		result = search.packItems(budget, true)
	}
	if result != verdictFeasible {
		return nil, result
	}
	return search.buildPartition(c), result
}

// decideRules searches exactly for a partition that meets rules. It first looks for a small part that cannot be met,
// since backtracking would otherwise repeat that failure under every assignment of the rest.
func (w *worker) decideRules(sizes teamSizes, rules []activeRule, budget int64) (*partition, verdict) {
	for _, rule := range rules {
		if rule.kind == KeepApart && len(rule.people) > sizes.teamCount {
			return nil, verdictInfeasible
		}
		w.spendWork(10 * len(rule.people) * min(len(rule.people), sizes.teamCount))
	}
	c := newConstraints(sizes, rules)
	w.spendWork(50 * sizes.personCount)
	if c.getMaxBlockSize() > sizes.getMaxSize() || c.hasContradiction() {
		return nil, verdictInfeasible
	}
	graph := c.buildConflictGraph()
	parts := listDenseComponents(graph, sizes.teamCount)
	for blockIndex, neighbors := range graph {
		if len(neighbors)*c.getMaxSize() > sizes.personCount-sizes.getMaxSize() && c.lacksTeammates(graph, blockIndex) {
			return nil, verdictInfeasible
		}
	}
	parts = append(parts, c.listRuledBlocks(nil))
	for _, part := range parts {
		if newPacker(w, c, graph, part).packItems(budget/int64(len(parts)), true) == verdictInfeasible {
			return nil, verdictInfeasible
		}
	}
	return w.packBlocks(c, graph, budget)
}

// lacksTeammates reports whether too few people may join the block at blockIndex to fill the smallest team.
func (c *constraints) lacksTeammates(graph [][]int, blockIndex int) bool {
	candidateCount := c.personCount
	for _, neighbor := range graph[blockIndex] {
		candidateCount -= len(c.blocks[neighbor])
	}
	return candidateCount < c.getMinSize()
}

// findValidPartition returns a partition that meets rules, a *ClashError, ErrSearchExhausted or the context's error.
func (w *worker) findValidPartition(request Request, sizes teamSizes, rules []activeRule) (*partition, error) {
	valid, result := w.decideRules(sizes, rules, packingBudget)
	var err error
	switch result {
	case verdictFeasible:
	case verdictInfeasible:
		err = newClashError(request, sizes, w.minimizeClash(sizes, slices.Clone(rules)))
	case verdictUnknown:
		if valid = w.repairConflicts(newConstraints(sizes, rules)); valid == nil {
			err = ErrSearchExhausted
		}
	}
	if w.ctx.Err() != nil {
		return nil, w.ctx.Err()
	}
	return valid, err
}

// repairConflicts searches locally for a partition that meets c. It returns nil if it finds none.
func (w *worker) repairConflicts(c *constraints) *partition {
	start, result := w.packBlocks(c, nil, quickPackingBudget)
	if result != verdictFeasible {
		return nil
	}
	search := &planner{worker: w, constraints: c}
	if search.repairPartition(start, defects{}, conflictRepairBudget).conflictCount > 0 {
		return nil
	}
	return start
}
