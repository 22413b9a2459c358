package session

import (
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// openAfterPutBack returns a session in which Ann and Bo were drawn, and have been put back.
func openAfterPutBack(f *gametest.Fixture) *Session {
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy", "Di").AddStatus(list.StatusDrawn, 0, 1))
	f.AssertEqual("CanUndoPutBack before a put-back", s.CanUndoPutBack(), false)
	f.AssertNoError(s.PutBackWinners())
	f.AssertEqual("the candidate count after the put-back", s.CountCandidates(), 4)
	return s
}

func assertStatuses(f *gametest.Fixture, s *Session, expected ...list.EntryStatus) {
	f.Helper()
	f.AssertEqual("the session's statuses", s.GetList().Statuses, expected)
	f.AssertEqual("the stored statuses", gametest.Must(f.Store.LoadList(s.GetList().ID)).Statuses, expected)
}

func TestUndoPutBackRestoresWinnersOnce(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openAfterPutBack(f)
	f.AssertNoError(s.PutBackWinners()) // It changes no status, so it adds nothing to undo.
	f.AssertEqual("CanUndoPutBack", s.CanUndoPutBack(), true)
	f.AssertNoError(s.UndoPutBack())
	assertStatuses(f, s, list.StatusDrawn, list.StatusDrawn, list.StatusActive, list.StatusActive)
	f.AssertText("the note", gametest.GetContent[scene.PrizeWheel](&s.Playback).Note, "2 entries")
	f.AssertErrorContains(s.UndoPutBack(), "nothing to undo")
	f.AssertEqual("CanUndoPutBack after a restart", resumeSession(f.Restart()).CanUndoPutBack(), false)
}

func TestUndoPutBackKeepsLaterStatusesAcrossRestart(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openAfterPutBack(f)
	f.AssertNoError(s.SetAlwaysRemove(true))
	f.StubRandomValue(2, 4)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertEqual("CanUndoPutBack during a spin", s.CanUndoPutBack(), false)
	f.AssertErrorContains(s.UndoPutBack(), "wait")
	f.PlayAnimation(&s.Playback)
	edited := s.GetList()
	edited.List = edited.AddStatus(list.StatusAbsent, 1)
	s.SelectList(gametest.Must(f.Store.SaveList(edited)))
	f.AssertEqual("CanUndoPutBack after the list is reloaded", s.CanUndoPutBack(), true)
	s = resumeSession(f.Restart())
	f.AssertNoError(s.UndoPutBack())
	assertStatuses(f, s, list.StatusDrawn, list.StatusAbsent|list.StatusDrawn, list.StatusDrawn, list.StatusActive)
}

func TestUndoPutBackFollowsEntriesOfItsListThroughEdits(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openAfterPutBack(f)
	firstList := s.GetList()
	s.SelectList(f.SaveList("Same entries", firstList.AddStatus(list.StatusDrawn, 3)))
	f.AssertEqual("CanUndoPutBack on another list", s.CanUndoPutBack(), false)
	f.AssertNoError(s.PutBackWinners())
	s.SelectList(f.EditList(s.GetList().ID, func(l list.List) list.List {
		return gametest.RenameEntry(4, "Abe")(l).RemoveEntry(0).SortEntries()
	}))
	f.AssertNoError(s.UndoPutBack())
	f.AssertEqual("the candidates after the edit and the undo", listCandidates(s), []string{"Bo", "Cy"})
	f.AssertErrorContains(s.UndoPutBack(), "nothing to undo")
	s.SelectList(firstList)
	f.AssertNoError(s.UndoPutBack())
	assertStatuses(f, s, list.StatusDrawn, list.StatusDrawn, list.StatusActive, list.StatusActive)
}

func TestUndoStackKeepsNewestPutBacks(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	names := gametest.NewGuestNames(maxPutBackCount + 2)
	s := openWithList(f, list.NewList(names...))
	f.AssertNoError(s.SetAlwaysRemove(true))
	for slot := range names {
		spinToSlot(f, s, slot)
		f.AssertNoError(s.PutBackWinners())
	}
	for undoCount := 1; undoCount <= maxPutBackCount; undoCount++ {
		f.AssertNoError(s.UndoPutBack())
		f.AssertEqual("the candidates", listCandidates(s), names[:len(names)-undoCount])
	}
	f.AssertEqual("CanUndoPutBack", s.CanUndoPutBack(), false)
}

func TestPutBackAndUndoAreAtomic(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo").AddStatus(list.StatusDrawn, 0))
	for _, action := range []func() error{s.PutBackWinners, s.UndoPutBack} {
		before := describeSession(s)
		f.AssertAtomic("UPDATE ON lists", "", action)
		f.AssertAtomic("INSERT ON settings", "", action)
		f.AssertEqual("the session after a failure", describeSession(s), before)
		f.AssertNoError(action())
	}
	assertStatuses(f, s, list.StatusDrawn, list.StatusActive)
}
