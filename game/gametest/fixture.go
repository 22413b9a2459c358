// Package gametest is the shared fixture of the sessions' tests. It replaces the window.
package gametest

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"math/bits"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"pgregory.net/rapid"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// DatabaseFileName is the name of the store's file in its directory.
const DatabaseFileName = "spinoff.db"

// Cancellation selects when a Fixture cancels each job that has a Prepare stage.
type Cancellation uint8

// The cancellations.
const (
	CancelNever Cancellation = iota
	CancelBeforePrepare
	CancelAfterPrepare // Prepare runs to its end, and so does not observe the cancellation
)

// Fixture is an Env with a real store, a random source that can be stubbed, and jobs that run on another goroutine.
type Fixture struct {
	rapid.TB
	*game.Env
	// OnJobRunning is called concurrently with each stage of a job, so that the race detector checks its reads.
	OnJobRunning func()
	Cancellation Cancellation
	// JobErr is the error of the last job.
	JobErr error

	directory string
	source    stubSource
	// observer is a second connection to the database, which detects commits and injects failures.
	observer *sql.DB
}

// stubSource returns the queued values, and then those of fallback.
type stubSource struct {
	queue    []uint64
	fallback rand.Source
}

func (s *stubSource) Uint64() uint64 {
	if len(s.queue) == 0 {
		return s.fallback.Uint64()
	}
	value := s.queue[0]
	s.queue = s.queue[1:]
	return value
}

// NewFixture returns a Fixture with an empty store, which is closed when t ends.
func NewFixture(t *testing.T, speed wheel.AnimationSpeed) *Fixture {
	f := OpenFixture(t, t.TempDir(), speed, 1)
	t.Cleanup(f.Close)
	return f
}

// OpenFixture returns a Fixture on the store in directory. The caller must call Close.
func OpenFixture(tb rapid.TB, directory string, speed wheel.AnimationSpeed, seed uint64) *Fixture {
	f := &Fixture{TB: tb, OnJobRunning: func() {}, directory: directory}
	f.source.fallback = rand.NewPCG(seed, 2)
	f.Env = &game.Env{
		Store:          Must(store.Open(directory)),
		Random:         rand.New(&f.source),
		Entropy:        rand.NewChaCha8([32]byte{byte(seed)}),
		AnimationSpeed: speed,
		GetTime:        func() time.Time { return time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC) },
		Localizer:      message.English,
		RunJob:         f.runJob,
	}
	f.observer = Must(sql.Open("sqlite", filepath.Join(directory, DatabaseFileName)))
	f.observer.SetMaxOpenConns(1)
	return f
}

// RunAtEverySpeed runs test as a parallel subtest for each AnimationSpeed, with a new Fixture.
func RunAtEverySpeed(t *testing.T, test func(f *Fixture)) {
	for _, speed := range wheel.AnimationSpeeds {
		t.Run(string(speed), func(t *testing.T) {
			t.Parallel()
			test(NewFixture(t, speed))
		})
	}
}

// Close releases the database.
func (f *Fixture) Close() {
	f.AssertNoError(f.observer.Close())
	f.CloseStore()
}

// CloseStore makes every later use of f.Store fail.
func (f *Fixture) CloseStore() { f.AssertNoError(f.Store.Close()) }

// Restart reopens the store, and returns the Env in which to open a session again.
func (f *Fixture) Restart() *game.Env {
	f.CloseStore()
	f.Store = Must(store.Open(f.directory))
	return f.Env
}

// runJob runs job to its end. It fails the test if the Prepare stage stores anything.
func (f *Fixture) runJob(job game.Job) {
	f.JobErr = nil
	if job.Prepare != nil {
		f.AssertNothingStored("the Prepare stage of "+job.Title.String(), func() { f.JobErr = f.runPrepare(job) })
	}
	if f.JobErr == nil && job.Commit != nil {
		f.JobErr = f.runStage(job.Commit)
	}
	if f.JobErr == nil && job.OnSuccess != nil {
		job.OnSuccess()
	}
	if f.JobErr != nil && job.OnError != nil {
		job.OnError(f.JobErr)
	}
}

func (f *Fixture) runPrepare(job game.Job) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	if f.Cancellation == CancelBeforePrepare {
		cancel()
	}
	err := f.runStage(func() error { return job.Prepare(ctx) })
	if f.Cancellation == CancelAfterPrepare {
		cancel()
	}
	return cmp.Or(err, ctx.Err())
}

func (f *Fixture) runStage(stage func() error) error {
	result := make(chan error)
	go func() { result <- stage() }()
	f.OnJobRunning()
	return <-result
}

// StubRandomValue makes the next random integer in [0, count) equal value.
func (f *Fixture) StubRandomValue(value, count int) {
	raw := uint64(value)
	if bits.OnesCount(uint(count)) > 1 {
		raw = math.MaxUint64 / uint64(2*count) * uint64(2*value+1)
	}
	f.source.queue = []uint64{raw}
}

// StubLanding makes the next spin of the dollar wheel land on amount.
func (f *Fixture) StubLanding(amount wheel.Cents) {
	f.StubRandomValue(int(amount.Slot()), len(wheel.Amounts))
}
