package session

import (
	"slices"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
)

// Presence is the attendance of one entry.
type Presence uint8

// The values of Presence.
const (
	Present         Presence = iota
	AbsentToday              // lapses the next day
	AbsentUntilBack          // was switched off in the editor, in a raffle or in the list's file
)

// LoadAttendance returns the Presence of each entry of the list.
func (s *Session) LoadAttendance() ([]Presence, error) {
	dayAbsentIDs, err := s.env.Store.LoadDayAbsences(s.pool.ID)
	dayAbsentIndexes := s.pool.FindEntryIndexes(dayAbsentIDs...)
	attendance := make([]Presence, len(s.pool.Entries))
	for index := range attendance {
		switch _, isDayAbsence := slices.BinarySearch(dayAbsentIndexes, index); {
		case s.pool.IsPresent(index):
		case isDayAbsence:
			attendance[index] = AbsentToday
		default:
			attendance[index] = AbsentUntilBack
		}
	}
	return attendance, err
}

// writeAttendance returns current with attendance, which is parallel to its entries, and saves that as part of tx.
func (s *Session) writeAttendance(tx *store.Tx, current store.List, attendance []Presence) store.List {
	current.Statuses = slices.Clone(current.Statuses)
	var dayAbsentIDs []list.EntryID
	for index, presence := range attendance {
		current.Statuses[index] &^= list.StatusAbsent
		if presence != Present {
			current.Statuses[index] |= list.StatusAbsent
		}
		if presence == AbsentToday {
			dayAbsentIDs = append(dayAbsentIDs, current.Entries[index].ID)
		}
	}
	tx.WriteAttendance(current, dayAbsentIDs, s.env.GetTime())
	return current
}

// SaveAttendance stores a result of LoadAttendance that has been changed. It changes neither wins nor turns.
func (s *Session) SaveAttendance(attendance []Presence) error {
	if s.IsResultPending() {
		return message.New("prizewheel.result_pending").ToError()
	}
	var updated store.List
	err := s.env.Store.RunTransaction(func(tx *store.Tx) { updated = s.writeAttendance(tx, s.pool.List, attendance) })
	if err != nil {
		return err
	}
	s.setList(updated)
	s.showReady(message.Message{})
	return nil
}

// CanMarkCalledAbsent reports whether MarkCalledAbsent has a turn to void.
func (s *Session) CanMarkCalledAbsent() bool {
	return !s.IsResultPending() && s.class.HasFairTurns && s.class.isLastTurn(s.lastSpin) &&
		isSameDay(s.lastSpin.StartTime, s.env.GetTime())
}

// MarkCalledAbsent voids the last fair turn, and marks its pupil absent for the day.
func (s *Session) MarkCalledAbsent() error {
	if !s.CanMarkCalledAbsent() {
		return message.New("prizewheel.nothing_to_void").ToError()
	}
	attendance, err := s.LoadAttendance()
	if err != nil {
		return err
	}
	if index, ok := s.lastSpin.findWinner(s.pool.List); ok && attendance[index] == Present {
		attendance[index] = AbsentToday
	}
	return s.voidTurn(attendance, message.New("prizewheel.marked_absent"))
}

// voidTurn voids s.lastSpin, which is a fair turn, and saves attendance unless that is nil. It then shows note.
func (s *Session) voidTurn(attendance []Presence, note message.Message) error {
	spin, class, updated := s.lastSpin, s.class, s.pool.List
	if class.isLastTurn(spin) {
		class.Rotation = class.Rotation.RemoveCall(spin.Setup.Turn.PreviousID)
	}
	err := s.env.Store.RunTransaction(func(tx *store.Tx) {
		spin.Log = spin.AppendEvent(tx, statusVoided, spin.Setup.buildOutcome(statusVoided))
		tx.WriteListRecord(updated.ID, classKey, class)
		if attendance != nil {
			updated = s.writeAttendance(tx, updated, attendance)
		}
	})
	if err != nil {
		return err
	}
	s.lastSpin = spin
	s.class = class
	s.results[0] = spin.getResult()
	s.setList(updated)
	s.showReady(note)
	return nil
}
