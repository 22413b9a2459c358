// Package session runs a show. Every event is stored before its steps are played.
package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/contest"
	"spinoff/game/fullshow"
	"spinoff/game/item"
	"spinoff/game/item/itemset"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/pricing"
	"spinoff/game/scene"
	showdownsession "spinoff/game/showdown/session"
	"spinoff/game/store"
)

// Kind is the stored kind of a show, also of one that is a single game.
const Kind store.Kind = "show"

const settingsKey = "show"

// Session is the current show, or the invitation to set one up.
type Session struct {
	game.Playback
	// OnSetupRequested is called to ask for a Request.
	OnSetupRequested func()

	// OnAdviceReady is called on another goroutine when the scene has gained the advice on a bid.
	OnAdviceReady func()
	// ReportError receives the result of starting a show from a job, which may be nil.
	ReportError func(error)

	env      *game.Env
	settings *store.Settings[settings]
	// log is not stored while there is no show.
	log      showLog
	pictures map[item.ID]*picture.Picture
	// showdown is nil unless a Showdown is being played.
	showdown *showdownsession.Session
	// advice is nil unless the coach has a person's bid to solve.
	advice *adviceTask
}

type settings struct {
	LastRequest    Request `json:"last"`
	IsCoachEnabled bool    `json:"coach,omitzero"`
	// SeenItemIDs holds the items of recent shows for each set, oldest first.
	SeenItemIDs map[itemset.ID][]item.ID `json:"seen,omitempty"`
}

// OpenSession returns a Session that resumes the current show, if there is one.
func OpenSession(_ context.Context, env *game.Env) (*Session, error) {
	stored, err := store.LoadSettings(env.Store, settingsKey, settings{LastRequest: Request{Format: fullshow.FormatFull}})
	if err != nil {
		return nil, err
	}
	s := &Session{env: env, settings: stored}
	log, err := store.LoadCurrentGame[showSetup, showEvent](env.Store, Kind)
	if err != nil {
		return nil, err
	}
	if !log.IsStored() {
		s.PlaySteps(s.newInvitationStep())
		return s, nil
	}
	if s.log, err = rebuildShow(log); err != nil {
		return nil, err
	}
	if s.pictures, err = itemset.LoadPictures(env.Store, log.Setup.SetID); err != nil {
		return nil, err
	}
	if s.log.getCurrent().GetNeed() == contest.NeedShowdown {
		return s, s.resumeShowdown()
	}
	s.PlaySteps(game.SuppressEffects(s.newPromptStep())...)
	return s, nil
}

func (s *Session) newInvitationStep() game.Step {
	frame := scene.ShowFrame{
		Heading: message.New("show.title"),
		Lines:   scene.NewLines(message.New("show.invitation"), message.New("show.invitation_hint")),
	}
	inputs := scene.OfferInput(scene.InputContinue, message.New("show.set_up"))
	return game.Step{
		BuildScene: game.NewStaticScene(newScene(scene.ShowCard{ShowFrame: frame}, frame, scene.EffectNone, inputs)),
		HandleInput: game.HandleConfirmation(func() error {
			s.OnSetupRequested()
			return nil
		}),
	}
}

func (s *Session) newView(state fullshow.State) view { return view{State: state, pictures: s.pictures} }

// playEvents stores events in one transaction, and then shows the state after them.
func (s *Session) playEvents(events ...showEvent) error {
	before := s.log.getCurrent().State
	next, err := s.log.commitEvents(s.env.Store, events...)
	if err != nil {
		return err
	}
	s.log = next
	s.showdown = nil
	if next.getCurrent().GetNeed() == contest.NeedShowdown {
		return s.resumeShowdown()
	}
	steps := s.newView(before).buildRevealSteps(s.env, next.getCurrent().State)
	s.PlaySteps(append(steps, s.newPromptStep())...)
	s.RequestAdvice()
	return nil
}

func (s *Session) playEvent(event contest.Event) error { return s.playEvents(showEvent{Game: event}) }

// HasShow reports whether there is a show, which may be finished.
func (s *Session) HasShow() bool { return s.log.IsStored() }

// GetVisibleState returns the state that the audience has seen. HasShow must be true.
func (s *Session) GetVisibleState() fullshow.State {
	if s.IsResultPending() && s.showdown == nil {
		return s.log.snapshots[len(s.log.snapshots)-2].State
	}
	return s.log.getCurrent().State
}

// CanUndoAnswer reports whether a person has given an answer that has led to no reveal.
func (s *Session) CanUndoAnswer() bool {
	if s.showdown != nil {
		return s.showdown.CanUndoEvent()
	}
	_, ok := s.log.findUndoTarget()
	return ok
}

// UndoAnswer takes back that answer, and the computers' answers after it.
func (s *Session) UndoAnswer() error {
	switch {
	case !s.CanUndoAnswer():
		return message.New("show.nothing_to_undo").ToError()
	case s.showdown != nil:
		return s.showdown.UndoEvent()
	}
	return s.playEvents(showEvent{IsUndo: true})
}

// SynchronizeClock makes a running clock game end when its time does, after a period without AdvanceTime.
func (s *Session) SynchronizeClock() {
	if s.HasShow() {
		if clock, ok := s.log.getCurrent().Game.(pricing.Clock); ok && clock.Phase == pricing.ClockRunning {
			s.PlaySteps(game.SuppressEffects(s.newPromptStep())...)
		}
	}
}
