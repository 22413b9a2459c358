package showdown

import (
	"iter"
	"math/bits"
)

// A round has room for this many players.
const (
	MinPlayers = 2
	MaxPlayers = 12
)

// Seat is a place in the order of play, counted from 0.
type Seat int

// Number returns the seat as people count it, from 1.
func (s Seat) Number() int { return int(s) + 1 }

// Seats is a set of seats.
type Seats uint16

// Has reports whether the seat is in the set.
func (s Seats) Has(seat Seat) bool { return s&(1<<seat) != 0 }

// Count returns the size of the set.
func (s Seats) Count() int { return bits.OnesCount16(uint16(s)) }

// First returns the lowest seat of a set that is not empty.
func (s Seats) First() Seat { return Seat(bits.TrailingZeros16(uint16(s))) }

// All yields the seats in order.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

func (s Seats) with(seat Seat) Seats    { return s | 1<<seat }
func (s Seats) without(seat Seat) Seats { return s &^ (1 << seat) }
