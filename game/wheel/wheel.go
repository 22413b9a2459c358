// Package wheel holds wheels, a fair landing on one, and the animation to that landing.
package wheel

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
)

// Slot is the place of an entry on a wheel, counted from 0 in the order slots pass the pointer.
type Slot int

// Position is where the pointer is, in slots: 3.5 is the middle of slot 3 and 4 is the line after it.
type Position float64

// Slot returns the slot under the pointer.
func (p Position) Slot() Slot { return Slot(p) }

// Middle returns the position at the middle of the slot.
func (s Slot) Middle() Position { return Position(s) + 0.5 }

// Entries is what a wheel shows. It must not change once a wheel is made from it.
type Entries interface {
	Len() int
	Label(Slot) string
	// Weight is above zero: whatever cannot win has no place on a wheel.
	Weight(Slot) float64
	// Colour is the colour its owner chose, or transparent to leave that to the display.
	Colour(Slot) color.RGBA
}

// Labels are entries of equal weight.
type Labels []string

// Len implements Entries.
func (l Labels) Len() int { return len(l) }

// Label implements Entries.
func (l Labels) Label(s Slot) string { return l[s] }

// Weight implements Entries.
func (Labels) Weight(Slot) float64 { return 1 }

// Colour implements Entries.
func (Labels) Colour(Slot) color.RGBA { return color.RGBA{} }

// Wheel is a fixed ring of one or more entries. It never changes, so displays may cache by its address.
type Wheel struct {
	Entries
	ends  []float64 // running total of the weights; nil when all are equal
	round bool
	// steady wheels keep one speed at the original pace, as the Sharp program does.
	steady bool
}

// A round wheel is readable up to this many slices, while most are at least half as wide as those.
const mostSlices = 72

// New makes a wheel of one or more entries.
func New(entries Entries) *Wheel {
	w := &Wheel{Entries: entries}
	n := entries.Len()
	for s := 1; s < n && w.ends == nil; s++ {
		if entries.Weight(Slot(s)) != entries.Weight(0) {
			w.ends = runningTotals(entries)
		}
	}
	if n <= mostSlices {
		shares := make([]float64, n)
		for s := range shares {
			shares[s] = w.Chance(Slot(s))
		}
		slices.Sort(shares)
		w.round = shares[n/2] >= 0.5/mostSlices
	}
	return w
}

func runningTotals(entries Entries) []float64 {
	ends := make([]float64, entries.Len())
	total := 0.0
	for s := range ends {
		total += entries.Weight(Slot(s))
		ends[s] = total
	}
	return ends
}

// Round reports whether the slices are wide enough to read on a round wheel.
// Otherwise the wheel is a drum, on which every slot has the same height whatever its weight.
func (w *Wheel) Round() bool { return w.round }

// Land draws a slot by weight. Where the wheel stands plays no part, so no start favours any slot.
func (w *Wheel) Land(chance *rand.Rand) Slot {
	if w.ends == nil {
		return Slot(chance.IntN(w.Len()))
	}
	return w.AtTurn(chance.Float64()).Slot()
}

// Chance returns the probability of landing on the slot.
func (w *Wheel) Chance(s Slot) float64 {
	if w.ends == nil {
		return 1 / float64(w.Len())
	}
	return w.Weight(s) / w.ends[len(w.ends)-1]
}

// Step returns the slot that lies by places after s, going round. By may be negative.
func (w *Wheel) Step(s Slot, by int) Slot {
	n := w.Len()
	return Slot(((int(s)+by)%n + n) % n)
}

// Turn returns how far round a round wheel the position is, from 0 to 1, with slices sized by weight.
func (w *Wheel) Turn(p Position) float64 {
	if w.ends == nil {
		return float64(p) / float64(w.Len())
	}
	s := min(p.Slot(), Slot(len(w.ends)-1))
	return (w.ends[s] - w.Weight(s)*(float64(s+1)-float64(p))) / w.ends[len(w.ends)-1]
}

// AtTurn is the inverse of Turn. Whole turns are dropped.
func (w *Wheel) AtTurn(turn float64) Position {
	turn -= math.Floor(turn)
	if w.ends == nil {
		return w.wrap(turn * float64(w.Len()))
	}
	at := turn * w.ends[len(w.ends)-1]
	s := Slot(sort.Search(len(w.ends)-1, func(i int) bool { return w.ends[i] > at }))
	// Rounding must not push the position over the line into the next slot.
	const almostOne = 1 - 1e-9
	return Position(float64(s) + min(max(1-(w.ends[s]-at)/w.Weight(s), 0), almostOne))
}

func (w *Wheel) wrap(slots float64) Position {
	n := float64(w.Len())
	return Position(math.Mod(math.Mod(slots, n)+n, n))
}
