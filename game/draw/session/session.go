// Package session runs random samples, raffles, shuffles and splits into teams.
// A winner is stored before its animation starts.
package session

import (
	"cmp"
	"context"
	"maps"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	teamsession "spinoff/game/teams/session"
)

// Kind is the stored kind of a draw.
const Kind store.Kind = "draw"

const settingsKey = "draw"

// phase is the progress of the session. It determines which parts of Session.state are valid.
type phase uint8

const (
	phasePrompt  phase = iota // a sample's limit and size are being asked for; state is zero
	phaseReady                // a plan awaits confirmation; only state.resolvedPlan is valid
	phaseLocked               // a stored draw, or a prize added to it, awaits its public value
	phaseDrawn                // the draw has run, and its winners are being revealed or have been
	phaseGrouped              // teams without a receipt are on display; only state.grouping and its Purpose are valid
)

// Session is a random sample, a raffle, a shuffle or a split into teams.
type Session struct {
	game.Playback
	// OnAbsenceRequested is called to confirm the argument of MarkAbsent, whose default is place.
	OnAbsenceRequested func(place int)

	env      *game.Env
	settings *store.Settings[settings]
	phase    phase
	state    drawState
}

type settings struct {
	// LastPlans holds the last plan of each purpose.
	LastPlans map[Purpose]Plan `json:"plans"`
	// PendingPurpose selects the plan that was submitted last. It is empty if a sample was started after that.
	PendingPurpose Purpose `json:"waiting,omitzero"`
	// RoundIndex is that of the round of teams on display.
	RoundIndex int `json:"round,omitzero"`
}

// withLastPlan returns the settings after plan has been submitted.
func (s settings) withLastPlan(plan Plan) settings {
	updated := settings{LastPlans: map[Purpose]Plan{}, PendingPurpose: plan.Purpose}
	maps.Copy(updated.LastPlans, s.LastPlans)
	updated.LastPlans[plan.Purpose] = plan
	return updated
}

// OpenSession returns a Session that resumes the current draw or the pending plan, or asks for a sample.
func OpenSession(ctx context.Context, env *game.Env) (*Session, error) {
	stored, err := store.LoadSettings(env.Store, settingsKey, settings{LastPlans: map[Purpose]Plan{}})
	if err != nil {
		return nil, err
	}
	s := &Session{env: env, settings: stored}
	log, err := store.LoadCurrentGame[drawSetup, drawEvent](env.Store, Kind)
	if err != nil {
		return nil, err
	}
	if log.IsStored() {
		state, err := restoreDraw(ctx, env.Store, log)
		if err != nil {
			return nil, err
		}
		s.showRestoredDraw(state)
		return s, nil
	}
	grouping, err := teamsession.LoadCurrentGrouping(env.Store)
	if err != nil {
		return nil, err
	}
	if !grouping.IsZero() {
		s.setGrouping(grouping)
		s.PlaySteps(game.SuppressEffects(s.newGroupingStep())...)
		return s, nil
	}
	s.promptForSample()
	if purpose := stored.GetValue().PendingPurpose; purpose != "" {
		// A plan that has become invalid, as when its list is deleted, is not offered.
		if resolved, err := validatePlan(env, s.GetLastPlan(purpose)); err == nil {
			s.showReady(resolved)
		}
	}
	return s, nil
}

// setState makes state, a stored draw, the current one.
func (s *Session) setState(state drawState) {
	s.state = state
	s.phase = phaseLocked
	if !state.draw.HasPendingRound() {
		s.phase = phaseDrawn
	}
}

func (s *Session) showRestoredDraw(state drawState) {
	s.setState(state)
	s.PlaySteps(game.SuppressEffects(s.newResultStep())...)
}

// GetLastPlan returns the last plan that was submitted for purpose.
func (s *Session) GetLastPlan(purpose Purpose) Plan {
	plan := s.settings.GetValue().LastPlans[purpose]
	plan.Purpose = purpose
	return plan
}

// writeSettings stores value, and clears the current draw or grouping. It does not change the session.
func (s *Session) writeSettings(tx *store.Tx, value settings) {
	s.settings.WriteValue(tx, value)
	tx.ClearCurrentGame(Kind)
	tx.ClearCurrentGame(teamsession.Kind)
}

// commitSettings is writeSettings in a transaction of its own.
func (s *Session) commitSettings(value settings) error {
	return s.env.Store.RunTransaction(func(tx *store.Tx) { s.writeSettings(tx, value) })
}

// SubmitPlan starts a job that validates and stores plan. A raffle then awaits confirmation, and any other plan is
// drawn at once. Unless the job is cancelled, it calls onResult with nil, or with an error if nothing has changed.
func (s *Session) SubmitPlan(plan Plan, onResult func(error)) { s.submitPlan(plan, 0, onResult) }

// submitPlan is SubmitPlan for teams that replace the grouping discardedID, unless that is 0.
func (s *Session) submitPlan(plan Plan, discardedID store.GameID, onResult func(error)) {
	plan.Title = list.NormalizeWhitespace(plan.Title)
	var resolved resolvedPlan
	var updatedSettings settings
	var planErr error
	s.env.RunJob(game.Job{
		Title: message.New("draw_session.reading_pool"),
		Prepare: func(ctx context.Context) error {
			resolved, planErr = validatePlan(s.env, plan)
			return ctx.Err()
		},
		Commit: func() error {
			if planErr == nil {
				updatedSettings = s.settings.GetValue().withLastPlan(plan)
				planErr = s.commitSettings(updatedSettings)
			}
			return nil
		},
		OnSuccess: func() {
			if planErr != nil {
				onResult(planErr)
				return
			}
			s.settings.SetSavedValue(updatedSettings)
			s.showReady(resolved)
			onResult(nil)
			if plan.Purpose != PurposeRaffle {
				s.lockPlan(plan, discardedID)
			}
		},
	})
}

// lockPlan starts a job that locks a draw of the pool's current entries and, unless plan is witnessed, runs it.
func (s *Session) lockPlan(plan Plan, discardedID store.GameID) {
	var next drawState
	s.env.RunJob(game.Job{
		Title: message.New("draw_session.drawing"),
		Prepare: func(ctx context.Context) (err error) {
			next, err = lockDraw(ctx, s.env, plan)
			if err == nil && !plan.IsWitnessed {
				err = next.runDraw(ctx, "")
			}
			return cmp.Or(err, ctx.Err())
		},
		Commit: func() error {
			if plan.IsWitnessed {
				return next.commitLock(s.env.Store)
			}
			if plan.Purpose == PurposeTeams {
				return next.commitDrawnTeams(s.env.Store, discardedID)
			}
			return next.commitRun(s.env.Store, drawEvent{})
		},
		OnSuccess: func() {
			s.showResult(next, nil)
			if !plan.IsWitnessed {
				s.presentNextPlace()
			}
		},
	})
}

// RevealAll reveals every hidden winner, unless a result is pending.
func (s *Session) RevealAll() {
	if s.CountHiddenWinners() > 0 && !s.IsResultPending() {
		s.revealWinners(draw.MaxPickCount)
	}
}

// changeDraw starts a job that calls change with a copy of the current draw, and then plays the animation that it
// returns. change must store its event. The job cannot be cancelled. onResult, if not nil, receives its error or nil.
func (s *Session) changeDraw(
	title message.Message, change func(next *drawState) ([]game.Step, error), onResult func(error),
) {
	next := s.state
	var animationSteps []game.Step
	s.env.RunJob(game.Job{
		Title: title,
		Commit: func() error {
			err := cmp.Or(next.detachDraw(context.Background()), next.loadPictures(s.env.Store))
			if err == nil {
				animationSteps, err = change(&next)
			}
			return err
		},
		OnSuccess: func() {
			s.showResult(next, animationSteps)
			if onResult != nil {
				onResult(nil)
			}
		},
		OnError: onResult,
	})
}

// presentEvent starts a job that applies and stores event, a reveal or an absence, which presents places.
func (s *Session) presentEvent(event drawEvent, places placeRange) {
	timing := getRollTiming(s.env)
	s.changeDraw(message.New("draw_session.revealing"), func(next *drawState) ([]game.Step, error) {
		animationSteps := next.buildRollSteps(timing, event)
		return animationSteps, next.commitPresentation(s.env.Store, event, places)
	}, nil)
}

// revealWinners starts a job that reveals at most maxCount more winners.
func (s *Session) revealWinners(maxCount int) {
	presentedCount := s.state.getLastReveal().last
	places := placeRange{first: presentedCount + 1, last: min(presentedCount+maxCount, s.state.draw.CountPlaces())}
	s.presentEvent(drawEvent{RevealedCount: places.last}, places)
}

// showResult makes next the current draw, and plays animationSteps followed by the result of its last event.
func (s *Session) showResult(next drawState, animationSteps []game.Step) {
	s.setState(next)
	step := s.newResultStep()
	if s.phase != phaseLocked { // A guard would drop the first roll.
		step = game.GuardInput(step)
	}
	s.PlaySteps(append(animationSteps, step)...)
}
