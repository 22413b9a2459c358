package odds

import (
	"math"

	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// policy is a stateGraph with the choices and the value of each node.
type policy struct {
	*stateGraph
	values []nodeValue
}

// nodeValue holds the expected values at one node.
type nodeValue struct {
	// winProbabilities are those of the waiting players, with the last player at index 0.
	winProbabilities [showdown.MaxPlayers]float64
	// leader is the expected value of each leader, and player that of the player who spins next.
	leader, player expectedValue
	// spinsAgain is indexed by the first spin's slot, and is true if a second spin follows.
	spinsAgain [slotCount]bool
}

// expectedValue is one player's probability of winning and expected future bonus in dollars.
type expectedValue struct{ winProbability, bonus float64 }

func (p *expectedValue) addWeighted(weight float64, q expectedValue) {
	p.winProbability += weight * q.winProbability
	p.bonus += weight * q.bonus
}

// tieBonuses is the expected bonus per player of a spin-off, indexed by its player count.
type tieBonuses [showdown.MaxPlayers + 1]float64

// newPolicy solves l by backward induction. strategies may be nil if l has no choices.
func newPolicy(l *stateGraph, strategies []Strategy, spinoffBonuses tieBonuses) *policy {
	p := &policy{stateGraph: l, values: make([]nodeValue, len(l.nodes))}
	for i := range l.nodes {
		n, v := &l.nodes[i], &p.values[i]
		if n.waitingCount == 0 {
			v.leader.winProbability = 1 / float64(n.leaderCount)
			if !n.isBonusPaid {
				v.leader.bonus = spinoffBonuses[n.leaderCount]
			}
			continue
		}
		var distribution totalDistribution
		var strategy Strategy
		if strategies != nil {
			strategy = strategies[len(strategies)-n.waitingCount]
		}
		for firstSlot := range n.needs {
			v.spinsAgain[firstSlot] = p.hasSecondSpin(n, firstSlot, strategy)
			l.addTurn(&distribution, firstSlot, v.spinsAgain[firstSlot], 1/float64(slotCount))
		}
		p.accumulateValue(v, n, &distribution)
	}
	return p
}

// totalDistribution is the probability of each total of a turn, indexed by total/amountStep.
type totalDistribution [slotCount + 1]float64

func (l *stateGraph) addTurn(distribution *totalDistribution, firstSlot int, spinsAgain bool, weight float64) {
	if !spinsAgain {
		distribution[wheel.Amounts[firstSlot]/amountStep] += weight
		return
	}
	for _, total := range &l.totals[firstSlot] {
		distribution[total/amountStep] += weight / float64(slotCount)
	}
}

// accumulateValue computes v for the node n, whose turn ends according to distribution.
func (p *policy) accumulateValue(v *nodeValue, n *node, distribution *totalDistribution) {
	for total, probability := range distribution {
		if probability == 0 {
			continue
		}
		e := &n.edges[total]
		after := &p.values[e.targetIndex]
		v.player.addWeighted(probability, p.evaluateEdge(e))
		if e.keepsLeaders {
			v.leader.addWeighted(probability, after.leader)
		}
		for laterIndex := range n.waitingCount - 1 {
			v.winProbabilities[laterIndex] += probability * after.winProbabilities[laterIndex]
		}
	}
	v.winProbabilities[n.waitingCount-1] = v.player.winProbability
}

// evaluateEdge returns the expected value of the player whose turn ends with the edge e.
func (p *policy) evaluateEdge(e *edge) expectedValue {
	result := expectedValue{bonus: e.bonus}
	if e.isLeader {
		result.addWeighted(1, p.values[e.targetIndex].leader)
	}
	return result
}

func (p *policy) evaluateStay(n *node, firstSlot int) expectedValue {
	return p.evaluateEdge(n.getEdge(wheel.Amounts[firstSlot]))
}

func (p *policy) evaluateSpin(n *node, firstSlot int) expectedValue {
	var result expectedValue
	for _, total := range &p.totals[firstSlot] {
		result.addWeighted(1/float64(slotCount), p.evaluateEdge(n.getEdge(total)))
	}
	return result
}

// shouldSpinAgain reports whether the strategy spins again after the first spin.
func (p *policy) shouldSpinAgain(n *node, firstSlot int, s Strategy) bool {
	amount := wheel.Amounts[firstSlot]
	stay := n.getEdge(amount)
	switch next := &p.nodes[stay.targetIndex]; {
	case !stay.isLeader:
		return true
	case next.waitingCount == 0 && next.leaderCount == 1:
		return false
	}
	if limit, ok := s.GetLimit(); ok {
		return amount <= limit
	}
	stayUtility, spinUtility := s.computeUtility(
		p.evaluateStay(n, firstSlot),
	), s.computeUtility(
		p.evaluateSpin(n, firstSlot),
	)
	return spinUtility > stayUtility && !isTossUp(stayUtility, spinUtility)
}

// computeUtility returns the expected dollars of p for a money strategy, and otherwise its probability of winning.
func (s Strategy) computeUtility(p expectedValue) float64 {
	if winValue, ok := s.GetWinValue(); ok {
		return float64(winValue)*p.winProbability + p.bonus
	}
	return p.winProbability
}

// isTossUp reports whether a and b are equal within floating-point rounding error.
func isTossUp(a, b float64) bool { return math.Abs(a-b) <= 1e-12*max(a, b) }

// solveTieBonuses computes tieBonuses by fixed-point iteration, one spin-off lap per pass. A player reaches the next
// lap with a probability of at most 1/20, so 13 passes reach float64 precision.
func solveTieBonuses(spinoffs *stateGraph, playerCount int) tieBonuses {
	var spinoffBonuses tieBonuses
	for range 13 {
		p := newPolicy(spinoffs, nil, spinoffBonuses)
		for tiedCount := showdown.MinPlayers; tiedCount <= playerCount; tiedCount++ {
			spinoffBonuses[tiedCount] = p.values[p.nodeIndexes[stateKey{waitingCount: tiedCount}]].player.bonus
		}
	}
	return spinoffBonuses
}

// hasSecondSpin reports whether a second spin follows firstSlot at n, by the rules or by the choice of s.
func (p *policy) hasSecondSpin(n *node, firstSlot int, s Strategy) bool {
	need := n.needs[firstSlot]
	return need == showdown.SecondSpin || need == showdown.Choice && p.shouldSpinAgain(n, firstSlot, s)
}
