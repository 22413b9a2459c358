package teams

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
)

const (
	progressScale = 1000
	// pollInterval is the work between two checks of the context.
	pollInterval = 1 << 18
)

// Progress may be read on any goroutine while PlanRounds runs.
type Progress struct{ doneCount atomic.Int32 }

// GetCounts returns the work done and its total. The search ends early if it reaches a lower bound.
func (p *Progress) GetCounts() (doneCount, totalCount int) {
	return int(p.doneCount.Load()), progressScale
}

// worker is what every stage of the search shares. Budgets are in units of work, about one table lookup each,
// and never in time, so that a seed gives the same result on a slow machine and on a fast one.
type worker struct {
	ctx      context.Context
	random   *rand.Rand
	progress *Progress

	spentWork, nextPollWork int64
	isCancelled             bool
}

func (w *worker) spendWork(amount int) { w.spentWork += int64(amount) }

// hasWorkLeft reports whether spentWork is below workLimit, and the search has not been cancelled.
func (w *worker) hasWorkLeft(workLimit int64) bool {
	if w.spentWork >= w.nextPollWork {
		w.nextPollWork = w.spentWork + pollInterval
		w.isCancelled = w.ctx.Err() != nil
	}
	return w.spentWork < workLimit && !w.isCancelled
}

// reportProgress publishes fraction, from 0 to 1.
func (w *worker) reportProgress(fraction float64) {
	if w.progress != nil {
		w.progress.doneCount.Store(int32(fraction * progressScale))
	}
}
