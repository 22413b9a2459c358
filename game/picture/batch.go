package picture

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// maxWorkerCount bounds the memory of ImportBatch, since each worker holds one image at full size.
const maxWorkerCount = 4

// Progress counts the pictures of ImportBatch. It is safe for concurrent use.
type Progress struct{ doneCount, totalCount atomic.Int64 }

// GetCounts returns zeros until the batch has started.
func (p *Progress) GetCounts() (doneCount, totalCount int) {
	return int(p.doneCount.Load()), int(p.totalCount.Load())
}

// Result is an imported Picture, or the Err that prevented it.
type Result struct {
	Picture *Picture
	Err     error
}

// ImportBatch imports count pictures at SizeSubject, in parallel. loadData returns the file at an index, and is
// called concurrently. The results are parallel to the indexes. err is set only if the whole batch failed.
func ImportBatch(
	ctx context.Context, count int, loadData func(index int) ([]byte, error), progress *Progress,
) (results []Result, err error) {
	progress.doneCount.Store(0)
	progress.totalCount.Store(int64(count))
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	results = make([]Result, count)
	var storage spool
	importPicture := func(index int) Result {
		data, err := loadData(index)
		if err != nil {
			return Result{Err: err}
		}
		encoded, err := Import(data, SizeSubject)
		if err != nil {
			return Result{Err: err}
		}
		imported, err := storage.addPicture(encoded)
		if err != nil {
			cancel(err)
		}
		return Result{Picture: imported}
	}
	var startedCount atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0), maxWorkerCount) {
		workers.Go(func() {
			for ctx.Err() == nil {
				index := int(startedCount.Add(1)) - 1
				if index >= count {
					return
				}
				results[index] = importPicture(index)
				progress.doneCount.Add(1)
			}
		})
	}
	workers.Wait()
	debug.FreeOSMemory() // The decoded originals would otherwise stay resident for minutes.
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return results, nil
}
