package session

import (
	"spinoff/game"
	"spinoff/game/showdown"
	"spinoff/game/store"
)

// Event is one step of a match, which an Owner stores as JSON.
type Event = matchEvent

// Owner is a game that has a match as one of its parts. It stores the match's events, and plays its steps.
type Owner struct {
	Playback       *game.Playback
	IsCoachEnabled func() bool
	// CommitEvents stores events in one transaction.
	CommitEvents func(events []Event) error
	// OnFinish is called when the final scores are dismissed.
	OnFinish func(showdown.Result) error
}

// ResumeEmbedded returns a Session that plays a match of lineup, after events, on owner.Playback.
// Of its other methods, only CanUndoEvent and UndoEvent may be called.
func ResumeEmbedded(env *game.Env, owner Owner, lineup Lineup, events []Event) (*Session, error) {
	s := &Session{env: env, owner: &owner}
	resumed, err := rebuildMatch(matchLog{Setup: lineup, Events: events})
	if err != nil {
		return nil, err
	}
	resumed.IsFinished = resumed.getCurrent().isFinished()
	s.setMatch(resumed, phaseMatch)
	if resumed.hasStarted() {
		s.showLastEvent()
	} else {
		s.PlaySteps(game.GuardInput(s.newPromptStep()))
	}
	return s, nil
}

// BuildEmbeddedReplay returns the steps that play events again, for game.Env.NewReplay.
func BuildEmbeddedReplay(env *game.Env, lineup Lineup, events []Event) ([]game.Step, error) {
	m, err := rebuildMatch(matchLog{Setup: lineup, Events: events})
	if err != nil {
		return nil, err
	}
	return m.buildReplaySteps(env)[1:], nil // The owner has its own introduction.
}

// PlaySteps plays steps on the owner's Playback, or else on that of s.
func (s *Session) PlaySteps(steps ...game.Step) {
	if s.owner != nil {
		s.owner.Playback.PlaySteps(steps...)
	} else {
		s.Playback.PlaySteps(steps...)
	}
}

// commitEvents stores events in one transaction, and returns the match after them.
func (s *Session) commitEvents(events []matchEvent) (match, error) {
	next, err := s.match.applyEvents(events)
	switch {
	case err != nil:
		return match{}, err
	case s.owner != nil:
		next.Outcome = next.buildOutcome()
		return next, s.owner.CommitEvents(events)
	}
	outcome := next.buildOutcome()
	err = s.env.Store.RunTransaction(func(tx *store.Tx) {
		for _, event := range events {
			next.matchLog = next.AppendEvent(tx, event, outcome)
		}
	})
	return next, err
}
