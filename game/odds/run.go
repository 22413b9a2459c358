package odds

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"spinoff/game/message"
)

// MaxGameCount is the limit on one simulation.
const MaxGameCount = 1_000_000_000_000

// Run holds the parameters of a simulation. The counts depend on GameCount and Seed, never on WorkerCount.
type Run struct {
	GameCount int64
	Seed      uint64
	// WorkerCount is the number of goroutines. 0 means GOMAXPROCS.
	WorkerCount int
}

const (
	// A chunk has its own generator, and takes about a millisecond.
	chunkGameCount = 1 << 17
	// A batch is the maximum between two progress callbacks, and takes a few tenths of a second.
	batchGameCount = 256 * chunkGameCount
)

// worker simulates gameCount games with source, and adds their outcomes to counts.
type worker func(source *rand.ChaCha8, gameCount int, counts []int64)

// countOutcomes executes r, and calls onProgress after each batch on the caller's goroutine. If ctx is cancelled,
// it returns the completed batches and ctx.Err().
func (r Run) countOutcomes(
	ctx context.Context,
	exact []float64,
	newWorker func() worker,
	onProgress func(Simulation),
) (Simulation, error) {
	simulation := Simulation{WinCounts: make([]int64, len(exact)), Exact: exact}
	if r.GameCount < 1 || r.GameCount > MaxGameCount {
		return simulation, message.New("odds.game_count_out_of_range").
			With("Maximum", int64(MaxGameCount)).With("Actual", r.GameCount).ToError()
	}
	workerCount := runtime.GOMAXPROCS(0)
	if r.WorkerCount > 0 {
		workerCount = r.WorkerCount
	}
	workers := make([]worker, min(workerCount, batchGameCount/chunkGameCount))
	for i := range workers {
		workers[i] = newWorker()
	}
	var checkpoints []Tally
	for simulation.GameCount < r.GameCount {
		checkpoint := getNextCheckpoint(simulation.GameCount)
		next := Tally{
			GameCount: min(checkpoint, simulation.GameCount+batchGameCount, r.GameCount),
			WinCounts: slices.Clone(simulation.WinCounts),
		}
		r.playBatch(ctx, workers, simulation.GameCount, next)
		if err := ctx.Err(); err != nil {
			return simulation, err
		}
		simulation.Tally, simulation.Checkpoints = next, slices.Concat(checkpoints, []Tally{next})
		if next.GameCount == checkpoint {
			checkpoints = simulation.Checkpoints
		}
		if onProgress != nil {
			onProgress(simulation)
		}
	}
	return simulation, nil
}

// playBatch adds the games from playedCount to tally.GameCount to tally.WinCounts. A chunk is seeded by the index of
// its first game, so its result does not depend on the worker.
func (r Run) playBatch(ctx context.Context, workers []worker, playedCount int64, tally Tally) {
	var (
		nextChunk atomic.Int64
		mutex     sync.Mutex
		group     sync.WaitGroup
	)
	chunkCount := (tally.GameCount - playedCount + chunkGameCount - 1) / chunkGameCount
	for _, play := range workers[:min(int64(len(workers)), chunkCount)] {
		group.Go(func() {
			counts := make([]int64, len(tally.WinCounts))
			for chunk := nextChunk.Add(1) - 1; chunk < chunkCount && ctx.Err() == nil; chunk = nextChunk.Add(1) - 1 {
				firstGame := playedCount + chunk*chunkGameCount
				play(r.NewGenerator(firstGame), int(min(chunkGameCount, tally.GameCount-firstGame)), counts)
				// Without yielding, a worker occupies its core for 10 ms, and the window drops frames.
				runtime.Gosched()
			}
			mutex.Lock()
			defer mutex.Unlock()
			for i, count := range counts {
				tally.WinCounts[i] += count
			}
		})
	}
	group.Wait()
}

// NewGenerator returns the generator of the chunk that starts at firstGame.
// ChaCha8 streams are independent even for keys that differ by one bit.
func (r Run) NewGenerator(firstGame int64) *rand.ChaCha8 {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], r.Seed)
	binary.LittleEndian.PutUint64(key[8:], uint64(firstGame))
	return rand.NewChaCha8(key)
}

// getNextCheckpoint returns the first checkpoint after gameCount. Checkpoints are evenly spaced on a log scale.
func getNextCheckpoint(gameCount int64) int64 {
	for scale := int64(1); ; scale *= 10 {
		for _, step := range [...]int64{10, 13, 16, 20, 25, 32, 40, 50, 63, 80} {
			if step*scale > gameCount {
				return step * scale
			}
		}
	}
}
