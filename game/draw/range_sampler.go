package draw

import "slices"

// rangeSampler draws from a pool of only tickets, in time and memory that do not depend on their number.
// The locked places come from a shuffle, and everything later from rejection sampling.
type rangeSampler struct {
	shuffle *partialShuffle
	version Version
	// lockedIndexes is nil until the locked round has ended.
	lockedIndexes []int64
	// usedIndexes is built from lockedIndexes on first use.
	usedIndexes map[int64]bool
}

func (s *rangeSampler) getUsedIndexes() map[int64]bool {
	if s.usedIndexes == nil {
		s.usedIndexes = make(map[int64]bool, len(s.lockedIndexes))
		for _, index := range s.lockedIndexes {
			s.usedIndexes[index] = true
		}
	}
	return s.usedIndexes
}

func (s *rangeSampler) drawWinner(numbers *stream, _ conditionNumber) int64 {
	if s.lockedIndexes == nil {
		return s.shuffle.drawIndex(numbers)
	}
	index := s.drawUnused(numbers, nil)
	if index != NoWinnerIndex {
		s.recordWin(index)
	}
	return index
}

// drawUnused returns an unused index that is not one of excludedIndexes, which must be unused, or NoWinnerIndex.
func (s *rangeSampler) drawUnused(numbers *stream, excludedIndexes []int64) int64 {
	if s.countPossibleWinners(noCondition) == int64(len(excludedIndexes)) {
		return NoWinnerIndex
	}
	for {
		index := int64(numbers.readBelow(s.shuffle.size))
		if s.isAvailable(index) && !slices.Contains(excludedIndexes, index) {
			return index
		}
	}
}

func (s *rangeSampler) endLockedRound(winnerIndexes []int64) { s.lockedIndexes = winnerIndexes }

func (s *rangeSampler) extendQueue(queue *reserveQueue) bool {
	var index int64
	if s.version == version1 {
		index = s.shuffle.drawIndex(queue.numbers)
	} else {
		index = s.drawUnused(queue.numbers, queue.listAvailable(s, len(queue.indexes)))
	}
	if index == NoWinnerIndex {
		return false
	}
	queue.indexes = append(queue.indexes, index)
	return true
}

func (s *rangeSampler) isAvailable(index int64) bool { return !s.getUsedIndexes()[index] }

func (s *rangeSampler) recordWin(index int64) { s.getUsedIndexes()[index] = true }

// removePerson does nothing, since an absent ticket has been drawn and is its own person.
func (s *rangeSampler) removePerson(int64) {}

func (s *rangeSampler) countPossibleWinners(conditionNumber) int64 {
	return int64(s.shuffle.size) - int64(len(s.getUsedIndexes()))
}
