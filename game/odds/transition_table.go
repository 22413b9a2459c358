package odds

import (
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// transitionTable is a policy flattened into an array, so that a turn is one branch-free lookup.
type transitionTable struct {
	transitions   []packedState                        // by node, then by pair of spins
	initialStates [showdown.MaxPlayers + 1]packedState // by the number of players in the lap
}

// packedState is the state of a lap after a turn. Its high bits are the offset of the next node's transitions.
// Its low bits are the mask of the leaders and the waiting players, with the last player in bit 0.
type packedState uint32

const allPlayersMask packedState = 1<<showdown.MaxPlayers - 1

func packState(nodeIndex int, contenderMask packedState) packedState {
	return packedState(nodeIndex*spinPairCount)<<showdown.MaxPlayers | contenderMask
}

func newTransitionTable(p *policy) *transitionTable {
	c := &transitionTable{transitions: make([]packedState, 0, len(p.nodes)*spinPairCount)}
	for i := range p.nodes {
		n := &p.nodes[i]
		if n.leaderCount == 0 {
			c.initialStates[n.waitingCount] = packState(i, 1<<n.waitingCount-1)
		}
		for firstSlot, total := range wheel.Amounts {
			for secondSlot := range slotCount {
				if p.values[i].spinsAgain[firstSlot] {
					total = p.totals[firstSlot][secondSlot]
				}
				c.transitions = append(c.transitions, n.getEdge(total).toPackedState(n.waitingCount))
			}
		}
	}
	return c
}

func (e *edge) toPackedState(waitingCount int) packedState {
	waitingMask := packedState(1)<<waitingCount - 1
	contenderMask := waitingMask >> 1
	if e.isLeader {
		contenderMask = waitingMask
	}
	if e.keepsLeaders {
		contenderMask |= allPlayersMask &^ waitingMask
	}
	return packState(int(e.targetIndex), contenderMask)
}

// playTurns advances each of laps by one turn. Inlining it causes register spills.
//
//go:noinline
func (c *transitionTable) playTurns(laps []packedState, turns []uint16) {
	transitions := c.transitions
	for i, pair := range turns[:len(laps)] {
		current := laps[i]
		laps[i] = transitions[current>>showdown.MaxPlayers+packedState(pair)] & (current | ^allPlayersMask)
	}
}
