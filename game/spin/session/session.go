// Package session runs the single spin of the dollar wheel. A result is stored before its animation starts.
package session

import (
	"context"
	"slices"
	"strconv"

	"spinoff/game"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// Kind is the stored kind of a single spin.
const Kind store.Kind = "spin"

// maxResultCount is the number of recent results that a Session holds.
const maxResultCount = 50

// spinSetup is the whole of a stored spin, which has no events.
type spinSetup struct {
	Amount wheel.Cents `json:"cents"`
}

type spinReport struct {
	Result string      `json:"result"`
	Amount wheel.Cents `json:"cents"`
}

// Session is the single spin of the dollar wheel. Its only phases are the steps of its Playback.
type Session struct {
	game.Playback
	env *game.Env
	// results are the most recent, newest first. Like totalCount, they include a pending result.
	results    []wheel.Cents
	totalCount int
}

// OpenSession returns a Session that shows the last stored result, if there is one.
func OpenSession(_ context.Context, env *game.Env) (*Session, error) {
	filter := store.Filter{Kind: Kind}
	games, err := env.Store.ListNewestGames(filter, 0, maxResultCount)
	if err != nil {
		return nil, err
	}
	s := &Session{env: env}
	for _, stored := range games {
		report, err := stored.DecodeReport[spinReport]()
		if err != nil {
			return nil, err
		}
		s.results = append(s.results, report.Amount)
	}
	s.totalCount, err = env.Store.CountGames(filter)
	if err != nil {
		return nil, err
	}
	if len(s.results) == 0 {
		s.ResetWheel()
		return s, nil
	}
	step := newResultStep(s.results[0].Slot().Middle(), s.results[1:])
	step.HandleInput = game.HandleConfirmation(s.spinWheel)
	s.PlaySteps(game.SuppressEffects(step)...)
	return s, nil
}

// Replay plays the stored spin id again.
func Replay(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	log, err := store.LoadExistingGame[spinSetup, struct{}](env.Store, id)
	if err != nil {
		return nil, err
	}
	return env.NewReplay(buildSpinSteps(env, log.Setup.Amount, nil)), nil
}

// ResetWheel shows the wheel at its start position, $1.00.
func (s *Session) ResetWheel() {
	step := newReadyStep(s.results)
	step.HandleInput = game.HandleConfirmation(s.spinWheel)
	s.PlaySteps(step)
}

// ListResults returns the most recent results, newest first, and the number of all results.
// Both exclude a pending result.
func (s *Session) ListResults() (results []wheel.Cents, totalCount int) {
	if s.IsResultPending() {
		return s.results[1:], s.totalCount - 1
	}
	return s.results, s.totalCount
}

func (s *Session) spinWheel() error {
	amount := wheel.Amounts[wheel.Dollar.Land(s.env.Random)]
	report := spinReport{Result: strconv.Itoa(int(amount)), Amount: amount}
	log := store.Log[spinSetup, struct{}]{
		Kind:      Kind,
		StartTime: s.env.GetTime(),
		Outcome:   store.NewOutcome(true, amount.Describe(), report),
		Setup:     spinSetup{amount},
	}
	if err := s.env.Store.RunTransaction(func(tx *store.Tx) { log.BeginGame(tx) }); err != nil {
		return err
	}
	steps := buildSpinSteps(s.env, amount, s.results)
	steps[len(steps)-1].HandleInput = game.HandleConfirmation(s.spinWheel)
	s.results = slices.Concat([]wheel.Cents{amount}, s.results[:min(len(s.results), maxResultCount-1)])
	s.totalCount++
	s.PlaySteps(steps...)
	return nil
}
