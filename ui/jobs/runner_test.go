package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"spinoff/game"
	"spinoff/game/message"
)

// runnerFixture records what a Runner and its jobs do. The test's goroutine is the UI goroutine.
type runnerFixture struct {
	*Runner
	t       *testing.T
	uiQueue chan func()
	events  chan string
	// cancel is the argument of the last ShowProgress.
	cancel func()
}

func newRunnerFixture(t *testing.T) *runnerFixture {
	f := &runnerFixture{t: t, uiQueue: make(chan func(), 10), events: make(chan string, 100)}
	f.Runner = NewRunner(f, func(callback func()) { f.uiQueue <- callback })
	return f
}

func (f *runnerFixture) BlockInput()            { f.events <- "block" }
func (f *runnerFixture) UnblockInput()          { f.events <- "unblock" }
func (f *runnerFixture) ReportResult(err error) { f.events <- fmt.Sprint("result ", err) }

func (f *runnerFixture) ShowProgress(_ message.Message, cancel func()) {
	f.cancel = cancel
	f.events <- fmt.Sprint("progress, cancellable ", cancel != nil)
}

func (f *runnerFixture) ShowCounts(doneCount, totalCount int) {
	f.events <- fmt.Sprint(doneCount, " of ", totalCount)
}

func (f *runnerFixture) runUILoop(duration time.Duration) {
	for deadline := time.After(duration); ; {
		select {
		case callback := <-f.uiQueue:
			callback()
		case <-deadline:
			return
		}
	}
}

// newJob returns a job whose stages take the given times, and ignore cancellation.
func (f *runnerFixture) newJob(prepareDuration, commitDuration time.Duration) game.Job {
	return game.Job{
		Prepare: func(context.Context) error {
			time.Sleep(prepareDuration)
			return nil
		},
		Commit: func() error {
			time.Sleep(commitDuration)
			f.events <- "commit"
			return nil
		},
		OnSuccess: func() { f.events <- "success" },
	}
}

func (f *runnerFixture) assertEvents(expected ...string) {
	f.t.Helper()
	var actual []string
	for len(f.events) > 0 {
		actual = append(actual, <-f.events)
	}
	if !slices.Equal(actual, expected) {
		f.t.Errorf("events = %q, expected %q", actual, expected)
	}
}

func TestQuickJobFinishesBeforeRunJobReturns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		f.RunJob(f.newJob(10*time.Millisecond, 10*time.Millisecond))
		f.assertEvents("commit", "success", "result <nil>")
	})
}

func TestCancelPreventsCommitEvenIfPrepareIgnoresIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		f.RunJob(f.newJob(time.Second, 0))
		f.runUILoop(time.Second / 2)
		f.cancel()
		f.runUILoop(time.Minute)
		f.assertEvents("block", "progress, cancellable true", "unblock", "result <nil>")
	})
}

func TestCommitStageOffersNoCancel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		f.RunJob(f.newJob(time.Second, time.Second))
		f.runUILoop(time.Minute)
		f.assertEvents("block", "progress, cancellable true", "progress, cancellable false",
			"commit", "unblock", "success", "result <nil>")

		job := f.newJob(0, time.Second)
		job.Prepare = nil
		f.RunJob(job)
		f.runUILoop(time.Minute)
		f.assertEvents("block", "progress, cancellable false", "commit", "unblock", "success", "result <nil>")
	})
}

func TestErrorSkipsLaterStagesAndIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		job := f.newJob(0, 0)
		job.Prepare = func(context.Context) error { return errors.New("disk full") }
		f.RunJob(job)
		f.assertEvents("result disk full")

		job.OnError = func(err error) { f.events <- "handled " + err.Error() }
		f.RunJob(job)
		f.assertEvents("handled disk full", "result <nil>")
	})
}

func TestRequestsWaitForRunningJobAndForPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		f.RunPaused(func() {
			f.RunJob(f.newJob(100*time.Millisecond, 0))
			f.EnqueueCallback(func() { f.events <- "callback" })
			f.assertEvents()
		})
		f.runUILoop(time.Minute)
		f.assertEvents("block", "commit", "unblock", "success", "result <nil>", "callback")
	})
}

func TestCountsAreShownOnlyWhilePreparing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		job := f.newJob(syncWaitTimeout+progressDelay+countInterval*5/2, time.Second)
		callCount := 0
		job.GetProgress = func() (doneCount, totalCount int) {
			callCount++
			return callCount, min(callCount-1, 1) * 9
		}
		f.RunJob(job)
		f.runUILoop(time.Minute)
		f.assertEvents("block", "progress, cancellable true", "2 of 9", "3 of 9", "progress, cancellable false",
			"commit", "unblock", "success", "result <nil>")
	})
}

func TestRunWhenIdleWaitsForChainedJobs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newRunnerFixture(t)
		first := f.newJob(0, 100*time.Millisecond)
		first.OnSuccess = func() { f.RunJob(f.newJob(0, 0)) }
		f.RunJob(first)
		f.RunWhenIdle(func() { f.events <- "idle" })
		f.runUILoop(time.Second)
		f.assertEvents("block", "commit", "unblock", "commit", "success", "result <nil>", "result <nil>", "idle")
	})
}
