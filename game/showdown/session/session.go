// Package session runs the Showcase Showdown: its menu, a match, or a tournament of matches.
// An event is stored before its steps are played.
package session

import (
	"context"
	"slices"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// The stored kinds. Each heat of a tournament is a game of Kind.
const (
	Kind           store.Kind = "showdown"
	TournamentKind store.Kind = "tournament"
)

const settingsKey = "showdown"

// phase is what the session has in progress. The menu can be shown over any phase, and cancelling it returns there.
type phase uint8

const (
	phaseIdle      phase = iota // there is no match and no tournament
	phaseBracket                // a tournament is between heats or finished
	phaseHeatReady              // a heat is seated, but is not stored until its first spin
	phaseMatch                  // a stored match is in progress or finished
)

// Session is the Showcase Showdown.
type Session struct {
	game.Playback
	// OnFormatSelected is called with the format chosen from the menu, to ask for its players.
	OnFormatSelected func(Format)
	// OnReviewRequested, if set, shows the review. In class mode, the final scores lead to it.
	OnReviewRequested func()
	// GetNameForm, if set, returns the name that is being typed while the menu is shown, or nil.
	GetNameForm func() *scene.NameForm

	env *game.Env
	// Exactly one of settings and owner is nil.
	settings *store.Settings[Settings]
	owner    *Owner
	phase    phase
	// match is valid in phaseHeatReady and phaseMatch.
	match      match
	coach      coachState
	tournament tournamentLog
	// position is where the wheel was last shown at rest.
	position wheel.Position
}

// Settings are the Showdown's stored preferences.
type Settings struct {
	// LastLineup is the default of the dialogs that ask for players.
	LastLineup Lineup `json:"last"`
	CoachSettings
}

// OpenSession returns a Session that resumes the current match or tournament, or shows the menu.
func OpenSession(_ context.Context, env *game.Env) (*Session, error) {
	defaults := Settings{LastLineup: Lineup{Rules: showdown.Calculator}}
	settings, err := store.LoadSettings(env.Store, settingsKey, defaults)
	if err != nil {
		return nil, err
	}
	s := &Session{env: env, settings: settings}
	s.tournament.Log, err = store.LoadCurrentGame[tournamentSetup, tournamentEvent](env.Store, TournamentKind)
	if err != nil {
		return nil, err
	}
	log, err := store.LoadCurrentGame[Lineup, matchEvent](env.Store, Kind)
	if err != nil {
		return nil, err
	}
	switch {
	case log.IsStored():
		if err := s.resumeMatch(log); err != nil {
			return nil, err
		}
	case s.isInTournament():
		s.phase = phaseBracket
		s.PlaySteps(game.SuppressEffects(s.newBracketStep())...)
	default:
		s.ShowMenu()
	}
	return s, nil
}

func (s *Session) resumeMatch(log matchLog) error {
	resumed, err := rebuildMatch(log)
	if err != nil {
		return err
	}
	s.setMatch(resumed, phaseMatch)
	if resumed.hasStarted() {
		s.showLastEvent()
	} else {
		s.PlaySteps(game.SuppressEffects(s.buildOpeningSteps()...)...)
	}
	return nil
}

// buildOpeningSteps returns the first prompt, after the introduction unless the match starts at a position.
func (s *Session) buildOpeningSteps() []game.Step {
	if s.match.Setup.Position != nil {
		return []game.Step{s.newPromptStep()}
	}
	return []game.Step{s.newStepBuilder().newIntroStep(s.match.getCurrent()), s.newPromptStep()}
}

// showLastEvent shows the result of the last event without its animation, because it may not have been seen.
func (s *Session) showLastEvent() {
	var steps []game.Step
	if s.match.hasStarted() && !s.match.IsFinished {
		steps, s.position = s.newStepBuilder().buildEventSteps(
			s.match.getPrevious(), s.match.getCurrent(), s.position, landingRestored)
	}
	s.PlaySteps(game.SuppressEffects(s.appendPromptStep(steps)...)...)
}

// GetSettings returns the stored preferences.
func (s *Session) GetSettings() Settings {
	if s.owner != nil {
		return Settings{IsEnabled: s.owner.IsCoachEnabled()}
	}
	return s.settings.GetValue()
}

// GetLineup returns the lineup of the current match, if there is one.
func (s *Session) GetLineup() (lineup Lineup, ok bool) { return s.match.Setup, s.hasMatch() }

func (s *Session) hasMatch() bool { return s.phase == phaseHeatReady || s.phase == phaseMatch }

func (s *Session) newStepBuilder() stepBuilder {
	return stepBuilder{env: s.env, players: s.match.Setup.Players, title: s.match.title, addAdvice: s.addAdvice}
}

func (s *Session) setMatch(next match, nextPhase phase) {
	s.phase = nextPhase
	s.match = next
	s.coach = coachState{}
	s.position = next.getCurrent().wheelSlot.Middle()
}

// StartMatch starts a match at its introduction. A current match or tournament stays in the history.
func (s *Session) StartMatch(lineup Lineup) error {
	if err := s.beginMatch(lineup); err != nil {
		return err
	}
	s.PlaySteps(s.buildOpeningSteps()...)
	return nil
}

// StartOrResumeMatch starts a match of the people in names at its first spin, unless they have an unfinished one.
func (s *Session) StartOrResumeMatch(names []string) error {
	lineup := Lineup{Rules: s.GetSettings().LastLineup.Rules, Players: NewPlayers(names...)}
	lineup, err := lineup.Normalize(s.env.Localizer)
	if err != nil {
		return err
	}
	canResume := s.phase == phaseMatch && !s.match.IsFinished && s.match.Setup.Position == nil &&
		slices.Equal(s.match.Setup.ListNames(), lineup.ListNames())
	if canResume && s.match.hasStarted() {
		return nil
	}
	if !canResume {
		if err := s.beginMatch(lineup); err != nil {
			return err
		}
	}
	s.PlaySteps(s.newPromptStep())
	return nil
}

// beginMatch stores a match of lineup, which is not a heat, and makes it the current one.
func (s *Session) beginMatch(lineup Lineup) error {
	lineup, err := lineup.Normalize(s.env.Localizer)
	if err != nil {
		return err
	}
	// A heat can outlive its tournament, but its rematch is an ordinary match.
	lineup.setHeatName(message.Message{})
	next, err := newMatch(lineup, s.env.GetTime())
	if err != nil {
		return err
	}
	settings := s.GetSettings()
	if lineup.Position == nil {
		settings.LastLineup = lineup
	}
	err = s.settings.SaveValueWith(settings, func(tx *store.Tx) {
		next.matchLog = next.BeginGame(tx)
		tx.ClearCurrentGame(TournamentKind)
	})
	if err != nil {
		return err
	}
	s.setMatch(next, phaseMatch)
	s.tournament = tournamentLog{}
	return nil
}

// playEvents stores events in one transaction, and then plays the steps of the last.
func (s *Session) playEvents(events ...matchEvent) error {
	next, err := s.commitEvents(events)
	if err != nil {
		return err
	}
	s.phase = phaseMatch
	s.match = next
	s.coach.isAdviceRevealed = false
	s.coach.isReviewShown = false
	var steps []game.Step
	if events[len(events)-1].Choice != choiceUndo {
		mode := landingAnimated
		if next.Setup.IsScorekeeper {
			mode = landingTyped
		}
		steps, s.position = s.newStepBuilder().buildEventSteps(next.getPrevious(), next.getCurrent(), s.position, mode)
	}
	for i := range steps {
		if steps[i].AnimationDuration == 0 && s.isComputerTurn(next.getPrevious()) {
			steps[i].AutoAdvanceDelay = s.env.GetAutoAdvanceDelay()
		}
	}
	if events[len(events)-1].isLanding() && !s.newStepBuilder().isOriginalSpeed() {
		s.PlaySteps(s.appendPromptAfterLanding(steps)...)
	} else {
		s.PlaySteps(s.appendPromptStep(steps)...)
	}
	return nil
}

func (s *Session) isComputerTurn(snapshot roundSnapshot) bool {
	return s.match.Setup.Players[snapshot.Seat()].IsComputer()
}

// CanUndoEvent reports whether the last event is a person's Stay, or any event of a scorekeeper's match.
func (s *Session) CanUndoEvent() bool {
	if s.phase != phaseMatch || !s.match.hasStarted() {
		return false
	}
	isStay := s.match.getCurrent().lastEvent.Choice == choiceStay
	return s.match.Setup.IsScorekeeper || isStay && !s.isComputerTurn(s.match.getPrevious())
}

// UndoEvent takes back the last event, or returns an error if CanUndoEvent is false.
func (s *Session) UndoEvent() error {
	if !s.CanUndoEvent() {
		return message.New("showdown.nothing_to_undo").ToError()
	}
	return s.playEvents(matchEvent{Choice: choiceUndo})
}
