package odds

import (
	"context"
	"math/rand/v2"

	"spinoff/game/showdown"
)

// Simulate plays the round run.GameCount times with each seat's strategy. onProgress, if not nil, is called on the
// caller's goroutine at each checkpoint and after each batch. If ctx is cancelled, Simulate returns the completed
// games and ctx.Err().
func (s *Solution) Simulate(ctx context.Context, run Run, onProgress func(Simulation)) (Simulation, error) {
	opening, spinoffs := newTransitionTable(s.opening), newTransitionTable(s.spinoffs)
	newWorker := func() worker {
		t := &workerState{opening: opening, spinoffs: spinoffs, allSeats: s.initialState.Running()}
		return t.playGames
	}
	return run.countOutcomes(ctx, s.GetOpeningProbabilities(), newWorker, onProgress)
}

// laneCount laps are interleaved, one turn at a time, so that consecutive lookups have no data dependency.
const laneCount = 170 * pairsPerDraw

// workerState holds the buffers of one worker.
type workerState struct {
	opening, spinoffs *transitionTable
	allSeats          showdown.Seats
	// lapCountsByLeaders counts the finished laps by their set of leading seats. lapCountsByMask does so within one
	// call of playLaps, indexed by the mask of a packedState.
	lapCountsByLeaders, lapCountsByMask [1 << showdown.MaxPlayers]int32

	laps  [laneCount]packedState
	turns [laneCount]uint16
}

func (t *workerState) playGames(source *rand.ChaCha8, gameCount int, winCounts []int64) {
	t.playLaps(source, t.opening, t.allSeats, gameCount)
	// The leaders after a spin-off are a subset of those before, so descending order resolves every tie.
	for leaders := t.allSeats; leaders > 0; leaders-- {
		for t.lapCountsByLeaders[leaders] > 0 {
			laps := int(t.lapCountsByLeaders[leaders])
			t.lapCountsByLeaders[leaders] = 0
			if leaders.Count() == 1 {
				winCounts[leaders.First()] += int64(laps)
			} else {
				t.playLaps(source, t.spinoffs, leaders, laps)
			}
		}
	}
}

func (t *workerState) playLaps(source *rand.ChaCha8, c *transitionTable, seats showdown.Seats, lapCount int) {
	playerCount := seats.Count()
	for ; lapCount > 0; lapCount -= laneCount {
		laps := t.laps[:min(lapCount, laneCount)]
		for i := range laps {
			laps[i] = c.initialStates[playerCount]
		}
		turns := t.turns[:(len(laps)+pairsPerDraw-1)/pairsPerDraw*pairsPerDraw]
		for range playerCount {
			drawSpinPairs(source, turns)
			c.playTurns(laps, turns)
		}
		for _, end := range laps {
			t.lapCountsByMask[end&allPlayersMask]++
		}
	}
	for end, laps := range t.lapCountsByMask[:1<<playerCount] {
		if laps > 0 {
			t.lapCountsByLeaders[mapMaskToSeats(packedState(end), seats)] += laps
			t.lapCountsByMask[end] = 0
		}
	}
}

// mapMaskToSeats converts the player mask of a packedState to the corresponding subset of seats.
func mapMaskToSeats(mask packedState, seats showdown.Seats) showdown.Seats {
	var result showdown.Seats
	laterCount := seats.Count()
	for seat := range seats.All() {
		laterCount--
		result |= showdown.Seats(mask>>laterCount&1) << seat
	}
	return result
}
