package store

import (
	"errors"
	"testing"
	"time"

	"spinoff/game/list"
	"spinoff/game/picture/picturetest"
)

func saveClass(s *Store, name, pin string) List {
	l := requireValue(s.SaveList(List{Name: name, List: list.NewList("Ann Lee", "Bo Diaz")}))
	if err := s.SavePIN(l.ID, pin); err != nil {
		panic(err)
	}
	return l
}

func TestLockedListRefusesEveryWrite(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := saveClass(s, "7B", "")
	game := Game{Kind: wheelKind, GroupKey: l.ID.GetGroupKey()}
	played := requireValue(playGame(s, game, "Ann", 5))
	assertNoError(t, s.SavePIN(l.ID, "1234"))
	for name, write := range map[string]func() error{
		"SaveList":          func() error { _, err := s.SaveList(l); return err },
		"BeginGame":         func() error { _, err := playGame(s, game, "Bo", 5); return err },
		"AppendEvent":       func() error { return s.RunTransaction(func(tx *Tx) { played.AppendEvent(tx, testEvent{}, Outcome{}) }) },
		"WriteStatuses":     func() error { return s.RunTransaction(func(tx *Tx) { tx.WriteStatuses(l) }) },
		"WriteListRecord":   func() error { return s.RunTransaction(func(tx *Tx) { tx.WriteListRecord(l.ID, "key", 1) }) },
		"SaveEntryPictures": func() error { return s.SaveEntryPictures(l.ID, list.Pictures{1: picturetest.NewPicture(20)}) },
		"SavePIN":           func() error { return s.SavePIN(l.ID, "") },
		"DeleteGame":        func() error { return s.DeleteGame(played.ID) },
		"DeleteList":        func() error { return s.DeleteList(l.ID) },
		"DeleteEverything":  s.DeleteEverything,
	} {
		if err := write(); !errors.Is(err, ListLockedError{l.ID}) {
			t.Errorf("%s returned %v, expected a ListLockedError", name, err)
		}
	}
	assertEqual(t, "the game count", requireValue(s.CountGames(Filter{})), 1)
}

func TestPINUnlocksItsListsUntilRestart(t *testing.T) {
	s := openStore(t, t.TempDir())
	ids := []ListID{saveClass(s, "7A", "1234").ID, saveClass(s, "7B", "1234").ID, saveClass(s, "7C", "9999").ID}
	assertStates := func(subject string, expected ...LockState) {
		t.Helper()
		assertEqual(t, subject, []LockState{s.GetLockState(ids[0]), s.GetLockState(ids[1]), s.GetLockState(ids[2])}, expected)
	}
	assertEqual(t, "the error", s.UnlockLists(ids[0], "9999"), ErrWrongPIN)
	assertStates("the states after a wrong PIN", LockClosed, LockClosed, LockClosed)
	assertNoError(t, s.UnlockLists(ids[0], "1234"))
	assertStates("the states after the PIN", LockOpen, LockOpen, LockClosed)
	assertNoError(t, s.DeleteList(ids[0]))
	assertEqual(t, "LockLists()", s.LockLists(), 2)
	assertNoError(t, s.UnlockLists(ids[1], "1234"))
	s = reopenStore(t, s)
	assertStates("the states after a restart", LockNoPIN, LockClosed, LockClosed)
	assertNoError(t, s.RemoveAllPINs())
	assertStates("the states after RemoveAllPINs", LockNoPIN, LockNoPIN, LockNoPIN)
}

func TestAttendanceLapsesInLockedList(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := saveClass(s, "7B", "")
	l.List = l.AddStatus(list.StatusAbsent, 0, 1).AddStatus(list.StatusDrawn, 0)
	evening := time.Date(2027, 1, 8, 23, 59, 0, 0, time.FixedZone("", -8*60*60))
	assertNoError(t, s.RunTransaction(func(tx *Tx) { tx.WriteAttendance(l, []list.EntryID{1}, evening) }))
	assertNoError(t, s.SavePIN(l.ID, "1234"))
	assertEqual(t, "the lapse on the same day", requireValue(s.LapseAttendance(evening.Add(-16*time.Hour))), false)
	assertEqual(t, "the lapse on the next day", requireValue(s.LapseAttendance(evening.Add(time.Minute))), true)
	expected := []list.EntryStatus{list.StatusDrawn, list.StatusAbsent}
	assertEqual(t, "Statuses", requireValue(s.LoadList(l.ID)).Statuses, expected)
}

func TestRecordsAndShortNamesSurviveEditAndEndWithList(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := saveClass(s, "7B", "")
	assertNoError(t, s.SaveShortNames(l.ID, true))
	assertNoError(t, s.RunTransaction(func(tx *Tx) { tx.WriteListRecord(l.ID, "key", 7) }))
	l.List = requireValue(l.AppendEntries(list.NewList("Ann Long")))
	assertEqual(t, "the names", requireValue(s.SaveList(l)).ListDisplayNames(), []string{"Ann Le.", "Bo D.", "Ann Lo."})
	assertEqual(t, "the record", requireValue(LoadListRecord[int](s, l.ID, "key")), 7)
	assertNoError(t, s.DeleteList(l.ID))
	assertEqual(t, "the record after the deletion", requireValue(LoadListRecord[int](s, l.ID, "key")), 0)
}
