package draw

// partialShuffle is a Fisher-Yates shuffle of [0, size) that runs one step at a time.
// It stores only the positions whose value has changed.
type partialShuffle struct {
	size, stepCount uint64
	// keys and values are an open-addressing hash table, which is several times smaller and faster than a map.
	// A key is a position plus 1. A moved value is below stepCount, so it fits 32 bits.
	keys   []uint64
	values []uint32
}

func newPartialShuffle(size int64, expectedStepCount int) *partialShuffle {
	s := &partialShuffle{size: uint64(size)}
	s.resizeTable(expectedStepCount + expectedStepCount/2 + 16)
	return s
}

// drawIndex runs one step, or returns NoWinnerIndex after the last.
func (s *partialShuffle) drawIndex(numbers *stream) int64 {
	if s.stepCount == s.size {
		return NoWinnerIndex
	}
	if 4*s.stepCount >= 3*uint64(len(s.keys)) {
		s.resizeTable(2 * len(s.keys))
	}
	_, frontValue := s.findPosition(s.stepCount)
	position := s.stepCount + numbers.readBelow(s.size-s.stepCount)
	slot, value := s.findPosition(position)
	s.keys[slot] = position + 1
	s.values[slot] = uint32(frontValue)
	s.stepCount++
	return int64(value)
}

// findPosition returns the slot of position and its value. Positions are random, so they need no hashing.
func (s *partialShuffle) findPosition(position uint64) (slot int, value uint64) {
	slot = int(position % uint64(len(s.keys)))
	for s.keys[slot] != 0 {
		if s.keys[slot] == position+1 {
			return slot, uint64(s.values[slot])
		}
		slot++
		if slot == len(s.keys) {
			slot = 0
		}
	}
	return slot, position
}

func (s *partialShuffle) resizeTable(slotCount int) {
	oldKeys := s.keys
	oldValues := s.values
	s.keys = make([]uint64, slotCount)
	s.values = make([]uint32, slotCount)
	for oldSlot, key := range oldKeys {
		if key != 0 {
			slot, _ := s.findPosition(key - 1)
			s.keys[slot] = key
			s.values[slot] = oldValues[oldSlot]
		}
	}
}
