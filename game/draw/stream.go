package draw

import (
	"crypto/sha256"
	"encoding/binary"
)

// stream is a deterministic generator: SHA-256 of a seed and a counter, read eight bytes at a time.
type stream struct {
	input   [sha256.Size + 8]byte
	counter uint64
	block   Hash
	// offset is the number of bytes of block that have been read.
	offset int
}

func newStream(seed Hash) *stream {
	s := &stream{offset: sha256.Size}
	copy(s.input[:], seed[:])
	return s
}

func (s *stream) readWord() uint64 {
	if s.offset == sha256.Size {
		binary.BigEndian.PutUint64(s.input[sha256.Size:], s.counter)
		s.block = sha256.Sum256(s.input[:])
		s.offset = 0
		s.counter++
	}
	s.offset += 8
	return binary.BigEndian.Uint64(s.block[s.offset-8:])
}

// readBelow returns a uniform integer in [0, limit). To avoid modulo bias, it rejects the words in the last,
// incomplete multiple of limit below 2^64.
func (s *stream) readBelow(limit uint64) uint64 {
	for {
		word := s.readWord()
		if remainder := word % limit; word-remainder <= -limit {
			return remainder
		}
	}
}
