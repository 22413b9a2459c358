package session

import (
	"context"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	teamsession "spinoff/game/teams/session"
)

func (s *Session) isRaffleAtRest() bool {
	return s.phase == phaseDrawn && s.state.Purpose == PurposeRaffle && !s.IsResultPending()
}

// MarkAbsent starts a job that passes place, counted from 1, from its absent winner to the next reserve.
func (s *Session) MarkAbsent(place int) error {
	if !s.isRaffleAtRest() || place < 1 || place > s.CountVisibleWinners() {
		return message.New("draw_session.cannot_be_absent").ToError()
	}
	s.presentEvent(drawEvent{AbsentPlace: place}, placeRange{place, place})
	return nil
}

// CanAddPrize reports whether the current draw is a raffle to which AddPrize can add.
func (s *Session) CanAddPrize() bool { return s.isRaffleAtRest() && s.state.draw.CanAddPrize() }

// IsWitnessed reports whether the current plan or draw is witnessed.
func (s *Session) IsWitnessed() bool { return s.state.IsWitnessed }

// ListConditions returns the conditions that an added prize may have.
func (s *Session) ListConditions() []list.Condition { return s.state.Setup.Lock.Rules.ListConditions() }

// AddPrize starts a job that adds prize to the current raffle, to be revealed next. If isWitnessed, it first waits
// for fresh rolls. It calls onResult with nil, or with an error if nothing has changed.
func (s *Session) AddPrize(prize draw.Prize, isWitnessed bool, onResult func(error)) {
	if !s.CanAddPrize() {
		onResult(message.New("draw_errors.cannot_add_prize").ToError())
		return
	}
	s.changeDraw(message.New("draw_session.drawing"), func(next *drawState) ([]game.Step, error) {
		event := drawEvent{AddedPrize: &prize}
		if err := next.draw.AddPrize(prize, isWitnessed); err != nil {
			return nil, err
		}
		if isWitnessed {
			return nil, next.commitEvent(s.env.Store, event, store.List{})
		}
		if err := next.runDraw(context.Background(), ""); err != nil {
			return nil, err
		}
		return nil, next.commitRun(s.env.Store, event)
	}, onResult)
}

// CanResume reports whether stored, a draw, is an unfinished raffle.
func CanResume(stored store.Game) bool {
	if stored.IsFinished {
		return false
	}
	report, err := stored.DecodeReport[drawReport]()
	return err == nil && report.Purpose == PurposeRaffle
}

// IsCurrentDraw reports whether id is the current draw.
func (s *Session) IsCurrentDraw(id store.GameID) bool { return s.state.ID == id }

// ResumeRaffle starts a job that makes the unfinished raffle id the current draw. Its receipt will note the related
// draws that were locked after it.
func (s *Session) ResumeRaffle(id store.GameID) {
	database := s.env.Store
	var next drawState
	var event drawEvent
	s.env.RunJob(game.Job{
		Title: message.New("draw_session.resuming"),
		Prepare: func(ctx context.Context) (err error) {
			next, err = loadDraw(ctx, database, id)
			if err != nil {
				return err
			}
			if !CanResume(next.Game) {
				return message.New("draw_session.cannot_resume").ToError()
			}
			event.LaterDraws, err = next.loadRelatedDraws(ctx, database, next.Game)
			return err
		},
		Commit: func() error {
			return database.RunTransaction(func(tx *store.Tx) {
				tx.SetCurrentGame(Kind, id)
				tx.ClearCurrentGame(teamsession.Kind)
				if event.LaterDraws.Count > 0 {
					next.draw.SetLaterDraws(event.LaterDraws)
					next.drawLog = next.AppendEvent(tx, event, next.buildOutcome())
				}
			})
		},
		OnSuccess: func() { s.showRestoredDraw(next) },
	})
}
