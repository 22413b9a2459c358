// Package jobs runs slow work off the UI goroutine, one job at a time.
package jobs

import (
	"context"
	"slices"
	"time"

	"spinoff/game"
	"spinoff/game/message"
)

const (
	// syncWaitTimeout is how long RunJob blocks the UI goroutine. A job that finishes within it
	// shows no overlay and drops no input.
	syncWaitTimeout = 30 * time.Millisecond
	// progressDelay is the further time after which a job's progress is shown.
	progressDelay = 250 * time.Millisecond
	// countInterval is the time between two calls of Observer.ShowCounts.
	countInterval = 500 * time.Millisecond
)

// Observer presents the state of a Runner. Its methods are called on the UI goroutine.
type Observer interface {
	// BlockInput is called when a job outlasts syncWaitTimeout, and UnblockInput when that job ends.
	BlockInput()
	UnblockInput()
	// ShowProgress may be called in between, and again when the stage changes. cancel is nil in the Commit stage.
	ShowProgress(title message.Message, cancel func())
	// ShowCounts is called repeatedly after ShowProgress, during the Prepare stage of a job with GetProgress.
	ShowCounts(doneCount, totalCount int)
	// ReportResult is called after each job, with nil if it succeeded, was cancelled or handled its own error.
	ReportResult(err error)
}

// Runner runs jobs in the order requested. Its methods must be called on the UI goroutine.
type Runner struct {
	observer Observer
	// runOnUI schedules a function on the UI goroutine.
	runOnUI func(func())
	// queue holds the jobs and callbacks that were requested while a job was running or the runner was paused.
	queue     []func()
	isRunning bool
	isPaused  bool
	// idleCallbacks wait for an empty queue. callbackDepth counts the queue's callbacks that are on the stack.
	idleCallbacks []func()
	callbackDepth int
}

// NewRunner returns an idle runner. runOnUI is fyne.Do, except in tests.
func NewRunner(observer Observer, runOnUI func(func())) *Runner {
	return &Runner{observer: observer, runOnUI: runOnUI}
}

// IsRunning reports whether a job is running in the background.
func (r *Runner) IsRunning() bool { return r.isRunning }

// EnqueueCallback calls callback after everything that was requested earlier, at once if the runner is idle.
func (r *Runner) EnqueueCallback(callback func()) {
	r.queue = append(r.queue, callback)
	r.drainQueue()
}

// RunWhenIdle is EnqueueCallback, but also waits for the jobs that earlier jobs request when they finish.
func (r *Runner) RunWhenIdle(callback func()) {
	r.idleCallbacks = append(r.idleCallbacks, callback)
	r.drainQueue()
}

// RunPaused calls callback, and defers whatever it requests until it has returned.
func (r *Runner) RunPaused(callback func()) {
	r.isPaused = true
	callback()
	r.isPaused = false
	r.drainQueue()
}

func (r *Runner) drainQueue() {
	for len(r.queue) > 0 && !r.isRunning && !r.isPaused {
		next := r.queue[0]
		r.queue = r.queue[1:]
		r.callbackDepth++
		next()
		r.callbackDepth--
	}
	for len(r.idleCallbacks) > 0 && r.callbackDepth == 0 && !r.isRunning && !r.isPaused {
		next := r.idleCallbacks[0]
		r.idleCallbacks = r.idleCallbacks[1:]
		next()
	}
}

// RunJob runs job after everything that was requested earlier.
func (r *Runner) RunJob(job game.Job) {
	r.EnqueueCallback(func() {
		ctx, cancel := context.WithCancel(context.Background())
		e := &execution{Runner: r, job: job, ctx: ctx, cancel: cancel, syncDeadline: time.Now().Add(syncWaitTimeout)}
		e.runPrepareStage()
	})
}

// LoadValue runs a cancellable job that stores nothing and returns a value.
func (r *Runner) LoadValue[T any](title message.Message, load func(context.Context) (T, error), onSuccess func(T)) {
	var value T
	r.RunJob(game.Job{
		Title: title,
		Prepare: func(ctx context.Context) (err error) {
			value, err = load(ctx)
			return err
		},
		OnSuccess: func() { onSuccess(value) },
	})
}

// CommitValue runs a job that may store data, and therefore offers no Cancel, and returns a value.
func (r *Runner) CommitValue[T any](title message.Message, commit func() (T, error), onSuccess func(T)) {
	var value T
	r.RunJob(game.Job{
		Title: title,
		Commit: func() (err error) {
			value, err = commit()
			return err
		},
		OnSuccess: func() { onSuccess(value) },
	})
}

// execution is one run of a job. The stage changes on the UI goroutine, so Cancel cannot race with Commit.
type execution struct {
	*Runner
	job          game.Job
	ctx          context.Context
	cancel       context.CancelFunc
	syncDeadline time.Time
	// progressTimer is nil until the job has outlasted syncDeadline.
	progressTimer                             *time.Timer
	isCommitting, isProgressShown, isFinished bool
}

func (e *execution) runPrepareStage() {
	if e.job.Prepare == nil {
		e.runCommitStage()
		return
	}
	e.runStage(func() error { return e.job.Prepare(e.ctx) }, func(err error) {
		if err != nil || e.ctx.Err() != nil || e.job.Commit == nil {
			e.finishJob(err)
		} else {
			e.runCommitStage()
		}
	})
}

func (e *execution) runCommitStage() {
	e.isCommitting = true
	if e.isProgressShown {
		e.showProgress()
	}
	e.runStage(e.job.Commit, e.finishJob)
}

// runStage runs stage on a new goroutine, and then onDone on the UI goroutine.
func (e *execution) runStage(stage func() error, onDone func(error)) {
	result := make(chan error, 1)
	go func() { result <- stage() }()
	if e.progressTimer == nil {
		select {
		case err := <-result:
			onDone(err)
			return
		case <-time.After(time.Until(e.syncDeadline)):
		}
		e.isRunning = true
		e.observer.BlockInput()
		e.progressTimer = time.AfterFunc(progressDelay, func() { e.runOnUI(e.showProgress) })
	}
	go func() {
		err := <-result
		e.runOnUI(func() { onDone(err) })
	}()
}

func (e *execution) showProgress() {
	if e.isFinished {
		return
	}
	e.isProgressShown = true
	if e.isCommitting {
		e.observer.ShowProgress(e.job.Title, nil)
	} else {
		e.observer.ShowProgress(e.job.Title, e.cancel)
		e.showCounts()
	}
}

func (e *execution) showCounts() {
	if e.job.GetProgress == nil || e.isCommitting || e.isFinished {
		return
	}
	if doneCount, totalCount := e.job.GetProgress(); totalCount > 0 {
		e.observer.ShowCounts(doneCount, totalCount)
	}
	e.progressTimer = time.AfterFunc(countInterval, func() { e.runOnUI(e.showCounts) })
}

func (e *execution) finishJob(err error) {
	e.isFinished = true
	wasCancelled := e.ctx.Err() != nil
	e.cancel()
	reportResult := func() {
		switch {
		case wasCancelled:
			err = nil
		case err != nil && e.job.OnError != nil:
			e.job.OnError(err)
			err = nil
		case err == nil && e.job.OnSuccess != nil:
			e.job.OnSuccess()
		}
		e.observer.ReportResult(err)
	}
	if e.progressTimer == nil {
		reportResult()
		return
	}
	e.progressTimer.Stop()
	e.observer.UnblockInput()
	e.isRunning = false
	// The queue was filled after this job started, so it must follow this job's callbacks.
	e.queue = slices.Insert(e.queue, 0, reportResult)
	e.drainQueue()
}
