package odds

import (
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// HeatMap evaluates each first spin of Seat against each score to beat that is held by one leader.
type HeatMap struct {
	Seat showdown.Seat
	// FirstSpins and ScoresToBeat range from 5¢ to $1.00. For the first seat, ScoresToBeat is only 0.
	FirstSpins, ScoresToBeat []wheel.Cents
	// Cells is indexed by score to beat, then by first spin.
	Cells [][]Cell
}

// Cell is one position in a HeatMap.
type Cell struct {
	// These are the probabilities of winning. They are equal if the rules end the turn.
	StayProbability, SpinProbability float64
	// SpinsAgain is the choice of the seat's strategy. IsForced is true if the rules allow no other.
	SpinsAgain, IsForced bool
	// IsSpinBest is the choice that maximizes the probability of winning. IsSuboptimal is true if SpinsAgain does not.
	IsSpinBest, IsSuboptimal bool
}

// GetSpinGain returns SpinProbability minus StayProbability.
func (c Cell) GetSpinGain() float64 { return c.SpinProbability - c.StayProbability }

// BuildHeatMap returns the heat map of seat. It is empty for a round that is only a spin-off.
func (s *Solution) BuildHeatMap(seat showdown.Seat) HeatMap {
	h := HeatMap{Seat: seat}
	if s.GetRound().SpinoffOnly {
		return h
	}
	for amount := amountStep; amount <= wheel.OneDollar; amount += amountStep {
		h.FirstSpins = append(h.FirstSpins, amount)
	}
	h.ScoresToBeat = h.FirstSpins
	if seat == 0 {
		h.ScoresToBeat = []wheel.Cents{0}
	}
	for _, scoreToBeat := range h.ScoresToBeat {
		key := stateKey{waitingCount: len(s.strategies) - int(seat), leaderCount: min(int(seat), 1), scoreToBeat: scoreToBeat}
		i := s.opening.nodeIndexes[key]
		row := make([]Cell, len(h.FirstSpins))
		for column, amount := range h.FirstSpins {
			row[column] = s.opening.computeCell(i, getSlotIndex(amount))
		}
		h.Cells = append(h.Cells, row)
	}
	return h
}

func (p *policy) computeCell(i, firstSlot int) Cell {
	n := &p.nodes[i]
	c := Cell{SpinsAgain: p.values[i].spinsAgain[firstSlot], IsForced: n.needs[firstSlot] != showdown.Choice}
	if !c.IsForced || !c.SpinsAgain {
		c.StayProbability = p.evaluateStay(n, firstSlot).winProbability
	}
	c.SpinProbability = c.StayProbability
	if !c.IsForced || c.SpinsAgain {
		c.SpinProbability = p.evaluateSpin(n, firstSlot).winProbability
	}
	c.IsSpinBest = c.SpinsAgain
	if !c.IsForced {
		advice := p.computeAdvice(n, firstSlot, Perfect)
		c.IsSpinBest = advice.SpinsAgain
		c.IsSuboptimal = c.SpinsAgain != advice.SpinsAgain && !advice.IsTossUp
	}
	return c
}
