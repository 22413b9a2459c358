// Package session runs a wheel made from a saved list. A result is stored before its animation starts.
package session

import (
	"context"
	"slices"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// Kind is the stored kind of a spin of a prize wheel.
const Kind store.Kind = "wheel"

const settingsKey = "wheel"

// phase determines the position from which the next spin starts.
type phase uint8

const (
	phaseInitial phase = iota // the wheel is at its first slot
	phaseSpun                 // the wheel is at Session.endTurn, or is moving there
)

// Session is a wheel made from a saved list.
type Session struct {
	game.Playback
	env      *game.Env
	settings *store.Settings[settings]
	rounds   *store.Settings[roundsByList]
	phase    phase
	pool     entryPool
	class    classRecord
	// lastSpin is the list's most recent spin, whose winner can be removed, kept or voided.
	lastSpin spinLog
	// results are the most recent, newest first, including a pending one.
	results    []Result
	resultRows []ResultRow
	// stockBeforeSpin is shown while a result is pending.
	stockBeforeSpin StockSummary
	// isRoundEndShown is true from the last spin of a round until the wheel is ready again.
	isRoundEndShown bool
	// endTurn is where lastSpin stopped, as a fraction of a revolution, which stays valid when the entries change.
	endTurn float64
}

type settings struct {
	ListID       store.ListID `json:"list"`
	AlwaysRemove bool         `json:"always_remove"`
	// KeepsStock is the negation of AlwaysRemove for the entries with stock, so that a win uses one up by default.
	KeepsStock bool `json:"keep_stock,omitzero"`
	// PutBacks is the undo stack of PutBackWinners, oldest first.
	PutBacks []putBackRecord `json:"put_backs,omitempty"`
}

// OpenSession returns a Session on initialList or, if its ID is 0, on the list that was used last.
// Unless ctx is cancelled first, it stores that choice, and the default list if that is needed.
func OpenSession(ctx context.Context, env *game.Env, initialList store.List) (*Session, error) {
	stored, err := store.LoadSettings(env.Store, settingsKey, settings{})
	if err != nil {
		return nil, err
	}
	rounds, err := store.LoadSettings(env.Store, roundsKey, roundsByList{})
	if err != nil {
		return nil, err
	}
	s := &Session{env: env, settings: stored, rounds: rounds}
	if initialList.ID == 0 {
		initialList.ID = stored.GetValue().ListID
	}
	job := s.newLoadJob(initialList)
	if err := job.Prepare(ctx); err != nil {
		return nil, err
	}
	if err := job.Commit(); err != nil {
		return nil, err
	}
	job.OnSuccess()
	return s, nil
}

// Replay plays the stored spin id again, on the wheel as it was then, with the pictures that its list has now.
func Replay(_ context.Context, env *game.Env, id store.GameID) (*game.Playback, error) {
	log, err := store.LoadExistingGame[spinSetup, winnerStatus](env.Store, id)
	if err != nil {
		return nil, err
	}
	spin := spinLog{log}
	current, err := spin.loadListForReplay(env.Store)
	if err != nil {
		return nil, err
	}
	pool, err := spin.loadPool(env.Store, current)
	if err != nil {
		return nil, err
	}
	var note message.Message
	if spin.getWinnerStatus() == statusVoided {
		note = message.New("prizewheel.voided")
	}
	animation := env.PlanSpin(pool.face, initialPosition, spin.Setup.Slot)
	scenes := resultView{spin: spin, pool: pool, position: animation.GetEndPosition()}.buildScenes()
	for index := range scenes {
		content := scenes[index].Content.(scene.PrizeWheel)
		if content.Mode == scene.ModeWinner || !note.IsZero() {
			content.Note = note
		}
		scenes[index].Content = content
	}
	return env.NewReplay(append(buildAnimationSteps(env, pool, animation, nil), newStaticSteps(scenes)...)), nil
}

// GetList returns the list as it is stored. While a result is pending, its statuses can disclose the winner.
func (s *Session) GetList() store.List { return s.pool.List }

// CountCandidates returns the number of entries on the wheel, without disclosing a pending result.
func (s *Session) CountCandidates() int {
	switch {
	case s.IsResultPending():
		return s.lastSpin.Setup.CandidateCount
	case s.isRoundEndShown:
		return 1
	}
	return s.pool.selection.Len()
}

// GetStockSummary returns the list's stock, without disclosing a pending result.
func (s *Session) GetStockSummary() StockSummary {
	if s.IsResultPending() {
		return s.stockBeforeSpin
	}
	return s.pool.stock
}

// setList makes updated the current list, after a change of it, of its round or of s.results.
func (s *Session) setList(updated store.List) {
	s.pool = newNextPool(updated, s.getRound(), s.class)
	s.resultRows = buildResultRows(s.results, updated.List)
}

// IsAlwaysRemoveEnabled reports whether each winner without stock is removed from the wheel automatically.
func (s *Session) IsAlwaysRemoveEnabled() bool { return s.settings.GetValue().AlwaysRemove }

// SetAlwaysRemove sets whether the winners of later spins are removed automatically, unless they have stock.
func (s *Session) SetAlwaysRemove(isEnabled bool) error {
	return s.settings.ChangeValue(func(value *settings) { value.AlwaysRemove = isEnabled })
}

// IsAlwaysUseStockEnabled reports whether each win of an entry with stock uses up one automatically.
func (s *Session) IsAlwaysUseStockEnabled() bool { return !s.settings.GetValue().KeepsStock }

// SetAlwaysUseStock sets whether the later wins of entries with stock use up one automatically.
func (s *Session) SetAlwaysUseStock(isEnabled bool) error {
	return s.settings.ChangeValue(func(value *settings) { value.KeepsStock = !isEnabled })
}

func (s *Session) shouldRemoveWinner(setup spinSetup) bool {
	if setup.Turn != nil {
		return false
	}
	if setup.Stock.Total > 0 {
		return s.IsAlwaysUseStockEnabled()
	}
	return setup.hasWinner() && s.IsAlwaysRemoveEnabled()
}

func (s *Session) spinWheel() error {
	pool := s.pool
	if pool.isEmpty() {
		s.showReady(message.Message{})
		return nil
	}
	spin := newSpinLog(pool, pool.face.Land(s.env.Random), s.env.GetTime(), s.class.Rotation.LastID)
	class := s.class
	updatedList := pool.List
	shouldRemove := s.shouldRemoveWinner(spin.Setup)
	if shouldRemove {
		spin.Events = []winnerStatus{statusRemoved}
		updatedList.List = pool.AddWins(1, spin.Setup.getWinnerIndex())
	}
	spin.Outcome = spin.Setup.buildOutcome(spin.getWinnerStatus())
	rounds := s.rounds.GetValue()
	err := s.env.Store.RunTransaction(func(tx *store.Tx) {
		spin.Log = spin.BeginGame(tx)
		if shouldRemove {
			tx.WriteStatuses(updatedList)
		}
		if pool.isElimination {
			rounds = rounds.replaceRound(pool.ID, s.getRound().addSpin(spin))
			s.rounds.WriteValue(tx, rounds)
		}
		if pool.turn != nil {
			class.Rotation = class.Rotation.AddCall(*pool.turn, spin.Setup.EntryID)
			tx.WriteListRecord(pool.ID, classKey, class)
		}
	})
	if err != nil {
		return err
	}
	animation := s.env.PlanSpin(pool.face, s.getStartPosition(), spin.Setup.Slot)
	steps := buildAnimationSteps(s.env, pool, animation, s.listPreviousNames())
	s.rounds.SetSavedValue(rounds)
	s.class = class
	s.phase = phaseSpun
	s.lastSpin = spin
	s.endTurn = pool.face.Turn(animation.GetEndPosition())
	s.stockBeforeSpin = pool.stock
	s.isRoundEndShown = spin.Setup.Survivor != nil
	s.addResult(spin.getResult())
	if shouldRemove || pool.isElimination || pool.turn != nil {
		s.pool = newNextPool(updatedList, s.getRound(), class)
	}
	for _, step := range s.buildResultSteps(pool, animation.GetEndPosition()) {
		steps = append(steps, game.GuardInput(step))
	}
	s.PlaySteps(steps...)
	return nil
}

var initialPosition = wheel.Slot(0).Middle()

// getRestPosition returns the middle of the slot that is now at the position where the wheel stopped.
func (s *Session) getRestPosition() wheel.Position {
	if s.pool.isEmpty() || s.phase == phaseInitial {
		return initialPosition
	}
	return s.pool.face.AtTurn(s.endTurn).Slot().Middle()
}

// getStartPosition returns where the next spin starts: exactly where the last one stopped, if its winner was kept.
func (s *Session) getStartPosition() wheel.Position {
	if s.phase == phaseSpun && s.lastSpin.getWinnerStatus() == statusKept && s.pool.turn == nil {
		return s.pool.face.AtTurn(s.endTurn)
	}
	return s.getRestPosition()
}

// CanVoidSpin reports whether VoidSpin has a spin to void.
func (s *Session) CanVoidSpin() bool {
	return s.lastSpin.IsStored() && s.lastSpin.getWinnerStatus() != statusVoided && !s.IsResultPending()
}

// VoidSpin voids the last spin. It stays in the history, and its winner, or the entry that it put out,
// returns to the wheel.
func (s *Session) VoidSpin() error {
	if !s.CanVoidSpin() {
		return message.New("prizewheel.nothing_to_void").ToError()
	}
	if s.lastSpin.Setup.Turn != nil {
		return s.voidTurn(nil, message.New("prizewheel.voided"))
	}
	return s.setWinnerStatus(statusVoided)
}

// setWinnerStatus appends status to the last spin's log. It updates the list, the undo stack and the round in the same
// transaction.
func (s *Session) setWinnerStatus(status winnerStatus) error {
	spin := s.lastSpin
	updatedList := s.pool.List
	updatedSettings := s.settings.GetValue()
	recordIndex := findPutBackOfSpin(updatedSettings.PutBacks, spin.ID)
	index, isInList := spin.findWinner(updatedList)
	var err error
	switch {
	case !isInList:
	case status == statusRemoved:
		updatedList.List = updatedList.AddWins(1, index)
	case spin.getWinnerStatus() != statusRemoved:
	case recordIndex >= 0:
		// The list no longer holds the win, and an undo must not restore it.
		updatedSettings.PutBacks = slices.Clone(updatedSettings.PutBacks)
		err = updatedSettings.PutBacks[recordIndex].removeSpinWin()
	default:
		updatedList.List = updatedList.RemoveWin(index)
	}
	if err != nil {
		return err
	}
	rounds := s.rounds.GetValue()
	isRemovedFromRound := status == statusVoided && s.getRound().containsSpin(spin)
	if isRemovedFromRound {
		rounds = rounds.replaceRound(updatedList.ID, s.getRound().removeSpin(spin))
	}
	err = s.settings.SaveValueWith(updatedSettings, func(tx *store.Tx) {
		spin.Log = spin.AppendEvent(tx, status, spin.Setup.buildOutcome(status))
		tx.WriteStatuses(updatedList)
		if isRemovedFromRound {
			s.rounds.WriteValue(tx, rounds)
		}
	})
	if err != nil {
		return err
	}
	s.rounds.SetSavedValue(rounds)
	s.lastSpin = spin
	s.results[0] = spin.getResult()
	s.setList(updatedList)
	switch {
	case status == statusVoided:
		s.showReady(message.New("prizewheel.voided"))
	case status == statusRemoved && !s.pool.stock.HasStock && !s.pool.isElimination:
		s.showReady(describeRemainingCount(s.pool.selection.Len()))
	default:
		s.showReady(message.Message{})
	}
	return nil
}
