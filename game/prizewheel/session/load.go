package session

import (
	"cmp"
	"context"
	"time"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// listState is a list and its spins, as read from the store.
type listState struct {
	pool     entryPool
	class    classRecord
	lastSpin spinLog
	results  []Result
	// canShowResult is true if the list is as lastSpin left it. resultPool is then the wheel of that spin.
	canShowResult bool
	resultPool    entryPool
}

// SelectList starts a job that switches to the saved list with the ID of selected, or reloads it after an edit.
// If that list has been deleted, it selects the default list.
func (s *Session) SelectList(selected store.List) { s.env.RunJob(s.newLoadJob(selected)) }

func (s *Session) newLoadJob(selected store.List) game.Job {
	var state listState
	var isDefaultListMissing bool
	rounds := s.rounds.GetValue()
	now := s.env.GetTime()
	defaultList := list.NewList(wheel.Prizes...)
	return game.Job{
		Title: message.New("prizewheel.opening_list"),
		Prepare: func(ctx context.Context) error {
			current, err := s.env.Store.ReloadList(selected)
			if err == nil && current.ID == 0 {
				current, err = s.env.Store.FindListByEntries(defaultList.Entries)
			}
			isDefaultListMissing = current.ID == 0
			if err == nil && !isDefaultListMissing {
				state, err = loadListState(s.env.Store, current, rounds[current.ID], now)
			}
			return cmp.Or(err, ctx.Err())
		},
		Commit: func() error {
			if !isDefaultListMissing {
				return nil
			}
			name := s.env.Localizer.FormatMessage(message.New("prizewheel.default_list_name"))
			saved, err := s.env.Store.SaveList(store.List{Name: name, List: defaultList})
			state = listState{pool: newEntryPool(saved, roundState{})}
			return err
		},
		OnSuccess: func() { s.applyListState(state) },
	}
}

func loadListState(database *store.Store, current store.List, round roundState, now time.Time) (listState, error) {
	results, lastSpin, err := loadRecentSpins(database, current.ID)
	if err != nil {
		return listState{}, err
	}
	class, err := store.LoadListRecord[classRecord](database, current.ID, classKey)
	if err != nil {
		return listState{}, err
	}
	state := listState{pool: newNextPool(current, round, class), class: class, lastSpin: lastSpin, results: results}
	state.canShowResult = lastSpin.IsStored() && lastSpin.isResultCurrent(current, round, class, now)
	if state.canShowResult {
		state.resultPool, err = lastSpin.loadPool(database, current)
		state.resultPool.ListInfo = current.ListInfo // The titles may have been edited since the spin.
	}
	return state, err
}

func (s *Session) applyListState(state listState) {
	isSpinning := s.pool.ID == state.pool.ID && s.IsResultPending()
	s.pool = state.pool
	s.class = state.class
	s.lastSpin = state.lastSpin
	s.results = state.results
	s.resultRows = buildResultRows(s.results, s.pool.List.List)
	// Ignore the error: a history must stay readable on a full disk, and the next spin reports the failure.
	_ = s.settings.ChangeValue(func(value *settings) { value.ListID = state.pool.ID })
	switch {
	case isSpinning:
		// The animation continues on the wheel that it started on.
	case state.canShowResult:
		position := state.lastSpin.Setup.Slot.Middle()
		s.phase = phaseSpun
		s.endTurn = state.resultPool.face.Turn(position)
		s.isRoundEndShown = state.lastSpin.Setup.Survivor != nil
		steps := s.buildResultSteps(state.resultPool, position)
		s.PlaySteps(game.SuppressEffects(steps[len(steps)-1])...)
	default:
		s.phase = phaseInitial
		s.showReady(message.Message{})
	}
}
