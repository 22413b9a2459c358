package session

import (
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func TestListWinnersSinceOmitsOlderVoidedAndOtherLists(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy", "Di", "Ed"))
	listID := s.GetList().ID
	spinToSlot(f, s, 0)
	firstGameID := f.GetLatestGame(Kind).ID
	spinToSlot(f, s, 3)
	spinToSlot(f, s, 3)
	spinToSlot(f, s, 2)
	f.AssertNoError(s.VoidSpin())
	spinToSlot(f, s, 1)
	f.SendInputs(&s.Playback, scene.InputDelete)
	s.SelectList(f.SaveList("Other", list.NewList(gametest.NewGuestNames(5)...)))
	spinToSlot(f, s, 4)
	f.AssertEqual("the later winners", gametest.Must(ListWinnersSince(f.Store, listID, firstGameID)), []list.EntryID{2, 4})
	f.AssertEqual("all winners", gametest.Must(ListWinnersSince(f.Store, listID, 0)), []list.EntryID{1, 2, 4})
}
