package odds

import (
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

const (
	amountStep wheel.Cents = 5
	slotCount              = len(wheel.Amounts)
)

// stateGraph is the graph of one lap, which is either the turns or a spin-off. It is built by applying moves to
// showdown.State, so the solver does not duplicate the rules.
type stateGraph struct {
	nodes       []node // in reverse topological order
	nodeIndexes map[stateKey]int
	// totals is the score of a turn, indexed by the slots of its two spins.
	totals [slotCount][slotCount]wheel.Cents
}

// stateKey is the part of the state at the start of a turn that determines the rest of the lap. It omits which
// seats lead, since a spin-off is symmetric.
type stateKey struct {
	waitingCount, leaderCount int
	scoreToBeat               wheel.Cents
	// isBonusPaid is true at the end of a lap whose leaders have received their bonus and cannot earn another.
	isBonusPaid bool
}

type node struct {
	stateKey
	// needs is indexed by the first spin's slot. Any value but Choice and SecondSpin means that the turn has ended.
	needs [slotCount]showdown.Need
	edges [slotCount + 1]edge // by the turn's total divided by amountStep
}

// edge is the transition for a turn that ends on one total.
type edge struct {
	isExplored bool
	// isLeader is true if the player then leads, and keepsLeaders if the previous leaders still do.
	isLeader, keepsLeaders bool
	targetIndex            int32
	bonus                  float64 // dollars earned, including the mean payout of the bonus spin
}

func (n *node) getEdge(total wheel.Cents) *edge { return &n.edges[total/amountStep] }

// buildStateGraph explores every legal sequence of moves in the first lap from each of initialStates.
func buildStateGraph(initialStates ...showdown.State) *stateGraph {
	l := &stateGraph{nodeIndexes: map[stateKey]int{}}
	for firstSlot, amount := range wheel.Amounts {
		if landed := initialStates[0].Land(amount); landed.Need() == showdown.Choice {
			for secondSlot, secondAmount := range wheel.Amounts {
				l.totals[firstSlot][secondSlot] = landed.Choose(true).Land(secondAmount).Score(landed.Seat())
			}
		}
	}
	for _, initialState := range initialStates {
		l.visitNode(newStateKey(initialState), initialState)
	}
	return l
}

func newStateKey(s showdown.State) stateKey {
	return stateKey{waitingCount: s.Waiting().Count(), leaderCount: s.Leaders().Count(), scoreToBeat: s.ToBeat()}
}

// visitNode returns the index of the node of p, and explores it from s if it is new.
func (l *stateGraph) visitNode(p stateKey, s showdown.State) int {
	if i, ok := l.nodeIndexes[p]; ok {
		return i
	}
	n := node{stateKey: p}
	if p.waitingCount > 0 {
		for firstSlot := range slotCount {
			l.exploreFirstSpin(&n, s, firstSlot)
		}
	}
	l.nodeIndexes[p] = len(l.nodes)
	l.nodes = append(l.nodes, n)
	return len(l.nodes) - 1
}

func (l *stateGraph) exploreFirstSpin(n *node, s showdown.State, firstSlot int) {
	amount := wheel.Amounts[firstSlot]
	landed := s.Land(amount)
	n.needs[firstSlot] = landed.Need()
	switch landed.Need() {
	case showdown.Choice:
		if stay := n.getEdge(amount); !stay.isExplored {
			*stay = l.buildEdge(s, landed.Choose(false))
		}
		landed = landed.Choose(true)
	case showdown.SecondSpin:
	default:
		if stay := n.getEdge(amount); !stay.isExplored {
			*stay = l.buildEdge(s, landed)
		}
		return
	}
	for secondSlot, secondAmount := range wheel.Amounts {
		if e := n.getEdge(l.totals[firstSlot][secondSlot]); !e.isExplored {
			*e = l.buildEdge(s, landed.Land(secondAmount))
		}
	}
}

// buildEdge returns the edge of the turn from before to after, and explores its target node.
func (l *stateGraph) buildEdge(before, after showdown.State) edge {
	seat := before.Seat()
	e := edge{isExplored: true}
	if earned := after.Bonus(seat) - before.Bonus(seat); earned > 0 {
		e.bonus = float64(earned) + computeMeanPayout()
	}
	// The landing of a single bonus spin does not affect the winner.
	for after.Need() == showdown.BonusSpin {
		after = after.Land(showdown.BonusStart)
	}
	leaders := after.Leaders()
	if after.Spinoffs() > before.Spinoffs() {
		leaders = after.Running()
	}
	e.isLeader = leaders.Has(seat)
	e.keepsLeaders = leaders.First() < seat
	next := stateKey{leaderCount: leaders.Count()}
	if next.waitingCount = before.Waiting().Count() - 1; next.waitingCount > 0 {
		next.scoreToBeat = after.ToBeat()
	} else {
		next.isBonusPaid = after.Bonus(leaders.First()) > 0
	}
	e.targetIndex = int32(l.visitNode(next, after))
	return e
}

func computeMeanPayout() float64 {
	var sum showdown.Dollars
	for _, amount := range wheel.Amounts {
		sum += showdown.Payout(amount)
	}
	return float64(sum) / float64(slotCount)
}

// buildSpinoffGraph returns the graph of a spin-off for each possible number of tied players in round.
func buildSpinoffGraph(round showdown.Round) (*stateGraph, error) {
	var initialStates []showdown.State
	for tiedCount := showdown.MinPlayers; tiedCount <= round.Players; tiedCount++ {
		initialState, err := showdown.Start(showdown.Round{Rules: round.Rules, Players: tiedCount, SpinoffOnly: true})
		if err != nil {
			return nil, err
		}
		initialStates = append(initialStates, initialState)
	}
	return buildStateGraph(initialStates...), nil
}
