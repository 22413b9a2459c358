package draw

// weightedSampler draws from a pool that has entries.
type weightedSampler struct {
	pool    *Pool
	oncePer OncePer
	current *shareTree
	// reserves is current as the locked round left it. It is nil until it is needed or current changes.
	reserves          *shareTree
	isPastLockedRound bool
}

func newWeightedSampler(pool *Pool, oncePer OncePer, conditionCount int) *weightedSampler {
	return &weightedSampler{pool: pool, oncePer: oncePer, current: newShareTree(pool, conditionCount)}
}

func (s *weightedSampler) snapshotReserves() {
	if s.isPastLockedRound && s.reserves == nil {
		s.reserves = s.current.cloneTree()
	}
}

func (s *weightedSampler) drawWinner(numbers *stream, condition conditionNumber) int64 {
	index := int64(s.current.drawIndex(numbers, condition))
	if index != NoWinnerIndex {
		s.recordWin(index)
	}
	return index
}

func (s *weightedSampler) endLockedRound([]int64) { s.isPastLockedRound = true }

// extendQueue draws from reserves without the persons already in queue, and then restores it for the other queues.
// It doubles the length of queue, so that this costs amortized O(log n) an index.
func (s *weightedSampler) extendQueue(queue *reserveQueue) bool {
	if s.current.trees[queue.condition][0] == 0 {
		return false
	}
	s.snapshotReserves()
	oldLength := len(queue.indexes)
	savedShares := map[int]uint64{}
	removePerson := func(index int) {
		for personIndex := range s.pool.persons.iterateIndexes(index) {
			savedShares[personIndex] = s.reserves.shares[personIndex]
		}
		s.reserves.removePerson(index)
	}
	for _, index := range queue.indexes {
		removePerson(int(index))
	}
	for range max(oldLength, listedReserveCount) {
		index := s.reserves.drawIndex(queue.numbers, queue.condition)
		if index == NoWinnerIndex {
			break
		}
		queue.indexes = append(queue.indexes, int64(index))
		removePerson(index)
	}
	for index, shareCount := range savedShares {
		s.reserves.setShares(index, shareCount)
	}
	return len(queue.indexes) > oldLength
}

func (s *weightedSampler) isAvailable(index int64) bool { return s.current.shares[index] > 0 }

func (s *weightedSampler) getSharesPerTicket() uint64 { return uint64(oneTicket / s.pool.shareSize) }

func (s *weightedSampler) recordWin(index int64) {
	if s.oncePer != OncePerTicket {
		s.removePerson(index)
		return
	}
	s.snapshotReserves()
	shareCount := s.current.shares[index]
	s.current.setShares(int(index), shareCount-min(shareCount, s.getSharesPerTicket()))
}

func (s *weightedSampler) removePerson(index int64) {
	s.snapshotReserves()
	s.current.removePerson(int(index))
}

func (s *weightedSampler) countPossibleWinners(condition conditionNumber) (winnerCount int64) {
	for unit := range s.pool.iterateUnits(s.oncePer, func(index int) Weight {
		return Weight(s.current.shares[index]) * s.pool.shareSize
	}) {
		if unit.conditions.hasCondition(condition) {
			winnerCount += unit.winCount
		}
	}
	return winnerCount
}
