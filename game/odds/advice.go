package odds

import "spinoff/game/showdown"

// Advice is the evaluation of a choice for the player who makes it.
type Advice struct {
	// StayProbability and SpinProbability are the probabilities of winning after each choice.
	StayProbability, SpinProbability float64
	// StayDollars and SpinDollars are the expected winnings, including the win value, of a money strategy.
	// For any other seat they are 0.
	StayDollars, SpinDollars float64
	// SpinsAgain is true if spinning again has the higher utility: dollars for a money strategy, else probability.
	SpinsAgain bool
	// IsTossUp is true if both choices have equal utility. SpinsAgain is then false.
	IsTossUp bool
}

// GetAdvice evaluates the choice that state needs, given the strategies of the later seats.
func (s *Solution) GetAdvice(state showdown.State) Advice {
	return s.opening.computeAdvice(
		&s.opening.nodes[s.findChoiceNode(state)],
		getFirstSpinSlot(state),
		s.strategies[state.Seat()],
	)
}

// ShouldSpinAgain returns the choice of the current seat's own strategy. state must need a choice.
func (s *Solution) ShouldSpinAgain(state showdown.State) bool {
	return s.opening.values[s.findChoiceNode(state)].spinsAgain[getFirstSpinSlot(state)]
}

func (s *Solution) findChoiceNode(state showdown.State) int {
	if state.Need() != showdown.Choice {
		panic("odds: state needs no choice: need = " + state.Need().String())
	}
	return s.opening.nodeIndexes[newStateKey(state)]
}

func (p *policy) computeAdvice(n *node, firstSlot int, s Strategy) Advice {
	stay, spin := p.evaluateStay(n, firstSlot), p.evaluateSpin(n, firstSlot)
	a := Advice{StayProbability: stay.winProbability, SpinProbability: spin.winProbability}
	if _, ok := s.GetWinValue(); ok {
		a.StayDollars, a.SpinDollars = s.computeUtility(stay), s.computeUtility(spin)
	} else {
		s = Perfect
	}
	a.SpinsAgain, a.IsTossUp = p.shouldSpinAgain(n, firstSlot, s), isTossUp(s.computeUtility(stay), s.computeUtility(spin))
	return a
}

// GetProbability returns the probability of winning after the choice spinsAgain.
func (a Advice) GetProbability(spinsAgain bool) float64 {
	if spinsAgain {
		return a.SpinProbability
	}
	return a.StayProbability
}
