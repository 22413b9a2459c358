package draw

// sampler holds what is left of a pool. The locked places are drawn first, and then endLockedRound is called.
type sampler interface {
	// drawWinner draws an index that satisfies condition and removes what a win uses up, or returns NoWinnerIndex.
	drawWinner(numbers *stream, condition conditionNumber) int64
	// endLockedRound fixes the state from which all reserves are drawn. winnerIndexes must not change afterwards.
	endLockedRound(winnerIndexes []int64)
	// extendQueue appends at least one index to queue, or reports false if no available index can be added.
	extendQueue(queue *reserveQueue) bool
	// isAvailable reports whether index can still win. Once false, it stays so.
	isAvailable(index int64) bool
	// recordWin removes what a win of the reserve at index uses up.
	recordWin(index int64)
	// removePerson makes every index of the person at index unavailable.
	removePerson(index int64)
	// countPossibleWinners returns the number of further places with condition that can be filled.
	countPossibleWinners(condition conditionNumber) int64
}

func newSampler(pool *Pool, commitment Commitment) sampler {
	rules := commitment.Rules
	if pool.HasEntries() {
		return newWeightedSampler(pool, rules.OncePer, len(rules.ListConditions()))
	}
	return &rangeSampler{shuffle: newPartialShuffle(pool.Len(), rules.CountPlaces()), version: commitment.Version}
}
