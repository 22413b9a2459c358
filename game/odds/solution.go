// Package odds computes exact probabilities, computer players' choices and simulations of a Showdown.
// It derives the rules by applying moves to showdown.State.
package odds

import (
	"slices"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// Solution holds the value of every state of one round, for one strategy per seat. It is immutable and safe for
// concurrent use. A state passed to its methods must belong to its round.
type Solution struct {
	initialState showdown.State
	strategies   []Strategy
	// opening is the first lap. It equals spinoffs in a round that is only a spin-off.
	opening, spinoffs *policy
}

// Solve solves round. strategies has one element per seat, one for all seats, or none for Perfect.
func Solve(round showdown.Round, strategies ...Strategy) (*Solution, error) {
	start, err := showdown.Start(round)
	if err != nil {
		return nil, err
	}
	s := &Solution{initialState: start}
	switch len(strategies) {
	case 0:
		s.strategies = make([]Strategy, round.Players)
	case 1:
		s.strategies = slices.Repeat(strategies, round.Players)
	case round.Players:
		s.strategies = slices.Clone(strategies)
	default:
		return nil, message.New("odds.strategy_count_mismatch").
			With("Count", round.Players).With("Actual", strconv.Itoa(len(strategies))).ToError()
	}
	spinoffs, err := buildSpinoffGraph(round)
	if err != nil {
		return nil, err
	}
	var spinoffBonuses tieBonuses
	if slices.ContainsFunc(s.strategies, func(s Strategy) bool { return s.kind == kindForMoney }) {
		spinoffBonuses = solveTieBonuses(spinoffs, round.Players)
	}
	s.spinoffs = newPolicy(spinoffs, nil, spinoffBonuses)
	s.opening = s.spinoffs
	if !round.SpinoffOnly {
		s.opening = newPolicy(buildStateGraph(start), s.strategies, spinoffBonuses)
	}
	return s, nil
}

// GetRound returns the round that was solved.
func (s *Solution) GetRound() showdown.Round { return s.initialState.Round() }

// ListStrategies returns each seat's strategy.
func (s *Solution) ListStrategies() []Strategy { return slices.Clone(s.strategies) }

// GetOpeningProbabilities returns each seat's probability of winning before the first spin.
func (s *Solution) GetOpeningProbabilities() []float64 { return s.ComputeProbabilities(s.initialState) }

// ComputeProbabilities returns each seat's probability of winning from state, if all follow their strategies.
func (s *Solution) ComputeProbabilities(state showdown.State) []float64 {
	v := s.evaluateState(state)
	probabilities := make([]float64, len(s.strategies))
	for seat := range state.Leaders().All() {
		probabilities[seat] = v.leader.winProbability
	}
	laterCount := state.Waiting().Count()
	for seat := range state.Waiting().All() {
		laterCount--
		probabilities[seat] = v.winProbabilities[laterCount]
	}
	return probabilities
}

func (s *Solution) evaluateState(state showdown.State) nodeValue {
	if state.Waiting() == 0 {
		return nodeValue{leader: expectedValue{winProbability: 1 / float64(state.Leaders().Count())}}
	}
	p := s.opening
	if state.Spinoffs() > 0 {
		p = s.spinoffs
	}
	i := p.nodeIndexes[newStateKey(state)]
	need := state.Need()
	if need != showdown.Choice && need != showdown.SecondSpin {
		return p.values[i]
	}
	var distribution totalDistribution
	var v nodeValue
	firstSlot := getFirstSpinSlot(state)
	p.addTurn(&distribution, firstSlot, need == showdown.SecondSpin || p.values[i].spinsAgain[firstSlot], 1)
	p.accumulateValue(&v, &p.nodes[i], &distribution)
	return v
}

// getFirstSpinSlot returns the slot index of the current turn's first spin.
func getFirstSpinSlot(state showdown.State) int { return getSlotIndex(state.Score(state.Seat())) }

func getSlotIndex(amount wheel.Cents) int { return int(amount.Slot()) }
