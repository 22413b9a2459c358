package game

import (
	"context"
	cryptorand "crypto/rand"
	"io"
	"math/rand/v2"
	"time"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// Env holds the dependencies of every session.
type Env struct {
	Store *store.Store
	// Random decides landings, seats and GUESS's numbers.
	Random *rand.Rand
	// Entropy is the source of the secrets of draws.
	Entropy        io.Reader
	AnimationSpeed wheel.AnimationSpeed
	// SpinDuration is the length of a spin or of a raffle's roll at wheel.SpeedBrisk, or 0 for their defaults.
	SpinDuration time.Duration
	// Timing is that of the current display.
	Timing  wheel.Timing
	GetTime func() time.Time
	// Localizer translates, once, default text that becomes stored or hashed data, such as "Player 2".
	Localizer message.Localizer
	// RunJob runs job, reports its error, and discards input until it ends.
	RunJob func(job Job)
}

// NewEnv returns an Env whose Random is seeded by the operating system. The caller sets RunJob.
func NewEnv(database *store.Store, speed wheel.AnimationSpeed) *Env {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // It never returns an error.
	return &Env{
		Store:          database,
		Random:         rand.New(rand.NewChaCha8(seed)),
		Entropy:        cryptorand.Reader,
		AnimationSpeed: speed,
		GetTime:        time.Now,
		Localizer:      message.English,
	}
}

// Job is work that may be slow. Its functions run on another goroutine, and must not change a session.
// A cancelled job has changed nothing: the two stages separate what can be cancelled from what is stored.
type Job struct {
	Title message.Message
	// Prepare, if not nil, is the cancellable stage. It must store nothing.
	Prepare func(ctx context.Context) error
	// GetProgress, if not nil, is called on the UI goroutine while Prepare runs. A totalCount of 0 means unknown.
	GetProgress func() (doneCount, totalCount int)
	// Commit, if not nil, runs after Prepare has succeeded without being cancelled. It cannot be cancelled.
	Commit func() error
	// OnSuccess, if not nil, runs on the UI goroutine after both stages have succeeded.
	OnSuccess func()
	// OnError, if not nil, receives a stage's error on the UI goroutine, instead of the user.
	OnError func(error)
}
