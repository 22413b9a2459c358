package session

import (
	"fmt"
	"strings"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

type statusMap = map[list.EntryID]list.EntryStatus

func TestVoidAfterSortReturnsCorrectNamesake(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	entries := list.NewList("Sam", "Sam", "Amy")
	entries.Entries[0].Weight = 10_000
	entries.Entries[1].Weight = 100
	s := openWithList(f, entries)
	listID := s.GetList().ID
	f.AssertNoError(s.SetAlwaysRemove(true))
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.PlayAnimation(&s.Playback)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.PlayAnimation(&s.Playback)
	f.AssertEqual("the last winner", s.ListResults()[0].EntryID, list.EntryID(2))
	s.SelectList(f.EditList(listID, list.List.SortEntries))
	f.AssertNoError(s.VoidSpin())
	f.AssertEqual("the statuses", f.LoadStatuses(listID), statusMap{1: list.StatusDrawn})
}

func TestVoidAndPutBackLeaveAbsenceUnchanged(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy"))
	listID := s.GetList().ID
	f.AssertNoError(s.SetAlwaysRemove(true))
	spinToSlot(f, s, 0)
	spinToSlot(f, s, 0)
	s.SelectList(f.EditList(listID, func(l list.List) list.List { return l.AddStatus(list.StatusAbsent, 0, 1) }))
	f.AssertNoError(s.VoidSpin())
	expected := statusMap{1: list.StatusAbsent | list.StatusDrawn, 2: list.StatusAbsent}
	f.AssertEqual("the statuses after voiding", f.LoadStatuses(listID), expected)
	f.AssertNoError(s.PutBackWinners())
	expected[1] = list.StatusAbsent
	f.AssertEqual("the statuses after the put-back", f.LoadStatuses(listID), expected)
}

func TestScenesShowAudienceTitleAndNoAttribute(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	saved := store.List{Name: "Staff v3", AudienceTitle: "Summer party", List: list.NewList("Zoe", "Ann")}
	saved.Attributes = []list.Attribute{{Name: "Department", Values: []string{"Payroll", "Legal"}}}
	s := gametest.Must(OpenSession(t.Context(), f.Env, gametest.Must(f.Store.SaveList(saved))))
	frames := []scene.Scene{s.GetScene()}
	f.StubRandomValue(0, 2)
	f.SendInputs(&s.Playback, scene.InputContinue)
	frames = append(frames, f.PlayAnimation(&s.Playback)...)
	frames = append(frames, resumeSession(f.Restart()).GetScene(), f.GetReplayEnd(Replay, f.GetLatestGame(Kind).ID))
	for _, frame := range frames {
		f.AssertEqual("the title", frame.Content.(scene.PrizeWheel).Title, "Summer party")
		text := fmt.Sprintf("%#v %#v", frame, getWheel(frame).Face)
		f.AssertEqual("whether the scene has an attribute", strings.Contains(text, "Payroll"), false)
	}

	s.SelectList(f.EditList(s.GetList().ID, list.List.SortEntries))
	var export strings.Builder
	f.AssertNoError(s.WriteResults(&export))
	header, row, _ := strings.Cut(export.String(), "\r\n")
	_, row, _ = strings.Cut(row, ",")
	f.AssertEqual("the header", header, "\uFEFFTime,List,Result,Then,Department")
	f.AssertEqual("the row after its time", row, "Staff v3,Zoe,kept,Payroll\r\n")
}
