package session

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game/classroom"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func openClass(f *gametest.Fixture, entries list.List) *Session {
	s := openWithList(f, entries)
	f.AssertNoError(s.SetFairTurns(true))
	return s
}

// callPupil takes one turn, and returns the name under the pointer.
func callPupil(f *gametest.Fixture, s *Session) string {
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.PlayAnimation(&s.Playback)
	return gametest.GetPointerLabel(gametest.GetContent[scene.PrizeWheel](&s.Playback).Wheel)
}

func listCallCounts(f *gametest.Fixture, s *Session) (counts []int) {
	for _, pupil := range gametest.Must(LoadTally(context.Background(), f.Store, s.GetList())).Pupils {
		counts = append(counts, pupil.CountCalls())
	}
	return counts
}

func TestFairTurnsContinueAcrossRestartsAndIgnoreWinsAndWeights(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		class := list.NewList("Ann", "Bo", "Cy", "Di").AddStatus(list.StatusDrawn, 1)
		class.Entries[2].Weight = 1000
		s := openClass(f, class)
		f.AssertNoError(s.SetAlwaysRemove(true))
		var names []string
		for range 12 {
			names = append(names, callPupil(f, s))
			expected := s.GetScene()
			f.AssertText("the caption", expected.Caption, "YOUR TURN: "+gametest.GetLast(names))
			f.AssertEqual("the replayed caption", f.GetReplayEnd(Replay, s.lastSpin.ID).Caption, expected.Caption)
			s = resumeSession(f.Restart())
			f.AssertEqual("the caption after a restart", s.GetScene().Caption, expected.Caption)
		}
		for round := range slices.Chunk(names, 4) {
			f.AssertEqual("a round", slices.Sorted(slices.Values(round)), []string{"Ann", "Bo", "Cy", "Di"})
		}
		f.AssertEqual("the names without repeats", slices.Compact(slices.Clone(names)), names)
		f.AssertText("the progress", s.DescribeProgress(), "Round 3: everyone called")
		f.AssertEqual("the statuses", s.GetList().Statuses, class.Statuses)
		f.AssertEqual("the counts", listCallCounts(f, s), []int{3, 3, 3, 3})
	})
}

func TestTurnIsAtomicAndUndisclosed(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openClass(f, list.NewList("Ann", "Bo", "Cy"))
	spinWheel := func() error { return f.TryInput(&s.Playback, scene.InputContinue) }
	for _, action := range []func() error{spinWheel, s.VoidSpin, spinWheel, s.MarkCalledAbsent} {
		before := describeSession(s)
		f.AssertAtomic("INSERT ON list_records", "", action)
		f.AssertEqual("the session after a failure", describeSession(s), before)
		f.AssertNoError(action())
		f.PlayAnimation(&s.Playback)
	}
	f.AssertNoError(spinWheel())
	f.AssertText("the progress during a spin", s.DescribeProgress(), "Round 1: 2 to go")
	f.AssertErrorContains(s.SaveAttendance(make([]Presence, 3)), "wait")
	f.AssertResultGuarded(&s.Playback)
}

func TestAttendanceLapsesAndLeavesTurnsAlone(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openClass(f, list.NewList("Ann", "Bo", "Cy", "Di").AddStatus(list.StatusAbsent, 3))
	spinToSlot(f, s, 0)
	attendance := []Presence{AbsentToday, AbsentToday, Present, AbsentUntilBack}
	f.AssertNoError(s.SaveAttendance(attendance))
	now := f.GetTime()
	for _, day := range []struct {
		checkTime time.Time
		expected  []Presence
	}{{now, attendance}, {now.AddDate(0, 0, 1), []Presence{Present, Present, Present, AbsentUntilBack}}} {
		gametest.Must(f.Store.LapseAttendance(day.checkTime))
		s = resumeSession(f.Restart())
		f.AssertEqual("the attendance", gametest.Must(s.LoadAttendance()), day.expected)
	}
	f.AssertEqual("the candidates", s.pool.turn.CandidateIndexes, []int{1, 2})
}

func TestTurnIsNotShownAgainAfterAttendanceChanges(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openClass(f, list.NewList("Ann", "Bo", "Cy"))
	spinToSlot(f, s, 0)
	f.AssertEqual("the phase after a restart", resumeSession(f.Restart()).phase, phaseSpun)
	f.AssertNoError(s.SaveAttendance([]Presence{Present, AbsentToday, Present}))
	f.AssertEqual("the phase after an absence and a restart", resumeSession(f.Restart()).phase, phaseInitial)
}

func TestAbsentPupilKeepsTheTurn(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openClass(f, list.NewList("Ann", "Bo", "Cy"))
	spinToSlot(f, s, 1)
	f.SendInputs(&s.Playback, scene.InputDelete)
	f.AssertEqual("the attendance", gametest.Must(s.LoadAttendance()), []Presence{Present, AbsentToday, Present})
	f.AssertEqual("the counts", listCallCounts(f, s), []int{0, 0, 0})
	f.AssertNoError(s.SaveAttendance(make([]Presence, 3)))
	f.AssertEqual("the candidate count", s.CountCandidates(), 3)
}

func TestTallyCountsPlainSpinsThroughEditsUntilRestarted(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Di", "Cy", "Bo", "Ann"))
	spinToSlot(f, s, 0)
	spinToSlot(f, s, 1)
	f.AssertNoError(s.VoidSpin())
	s.SelectList(f.EditList(s.GetList().ID, func(l list.List) list.List { return l.RemoveEntry(2).SortEntries() }))
	spinToSlot(f, s, 2)
	f.AssertNoError(s.SetElimination(true))
	spinToSlot(f, s, 0)
	var actual []string
	for _, pupil := range gametest.Must(LoadTally(t.Context(), f.Store, s.GetList())).Pupils {
		actual = append(actual, fmt.Sprintf("%d of %d, %.3f", pupil.RandomCount, pupil.ExposureCount, pupil.ExpectedCount))
	}
	f.AssertEqual("the tally", actual, []string{"0 of 2, 0.583", "0 of 2, 0.583", "2 of 2, 0.583"})
	f.AssertNoError(s.RestartTally())
	f.AssertEqual("the counts", listCallCounts(f, s), []int{0, 0, 0})
	f.AssertEqual("the game count", len(f.ListGames(store.Filter{})), 4)
}

func TestShortNamesReachEverySceneButNoRecord(t *testing.T) {
	for name, selectMode := range map[string]func(*Session) error{
		"plain":       func(*Session) error { return nil },
		"turns":       func(s *Session) error { return s.SetFairTurns(true) },
		"elimination": func(s *Session) error { return s.SetElimination(true) },
	} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := openWithList(f, list.NewList("Ann Secret", "Bo Secret", "Cy Secret"))
		f.AssertNoError(selectMode(s))
		callPupil(f, s)
		firstID := s.lastSpin.ID
		f.AssertNoError(s.SetShortNames(true))
		scenes := f.PlayReplay(Replay, firstID)
		for range 3 {
			scenes = append(scenes, s.GetScene())
			callPupil(f, s)
		}
		for _, current := range scenes {
			content := current.Content.(scene.PrizeWheel)
			text := fmt.Sprint(current.Caption, content.PreviousResults, gametest.GetPointerLabel(content.Wheel))
			if strings.Contains(text, "Secret") || !strings.Contains(text, " S.") {
				t.Errorf("%s: a scene shows %q", name, text)
			}
		}
		f.AssertEqual("the stored name is full", strings.HasSuffix(s.ListResults()[0].WinnerName, " Secret"), true)
	}
}

func TestLockedListRefusesEveryChange(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openClass(f, list.NewList("Ann", "Bo", "Cy"))
	callPupil(f, s)
	f.AssertNoError(f.Store.SavePIN(s.GetList().ID, "1234"))
	before := describeSession(s)
	for name, change := range map[string]func() error{
		"a spin": s.spinWheel, "a void": s.VoidSpin, "an absence": s.MarkCalledAbsent, "a put-back": s.PutBackWinners,
		"a restart":   s.RestartTally,
		"attendance":  func() error { return s.SaveAttendance([]Presence{AbsentToday, Present, Present}) },
		"the mode":    func() error { return s.SetElimination(true) },
		"short names": func() error { return s.SetShortNames(true) },
	} {
		f.AssertNothingStored(name, func() { f.AssertErrorContains(change(), "locked") })
		f.AssertEqual("the session after "+name, describeSession(s), before)
	}
}

func TestFairTurnsRefuseTooLargeList(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList(gametest.NewGuestNames(classroom.MaxPupilCount+1)...))
	f.AssertErrorContains(s.SetFairTurns(true), "up to 2,000 names, and this list has 2,001")
}

func TestEmptyWheelOffersToPutAllBackUnlessItHasStock(t *testing.T) {
	for text, isOffered := range map[string]bool{"Name/Ann": true, "Prize,Stock/Mug,1": false} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := openWithList(f, importList(text))
		f.AssertNoError(s.SetAlwaysRemove(true))
		f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue, scene.InputContinue)
		f.AssertEqual("whether the wheel is full again", s.CountCandidates() == 1, isOffered)
		f.AssertEqual("the game count", len(f.ListGames(store.Filter{})), 1)
	}
}

func BenchmarkLoadTally(b *testing.B) {
	f := gametest.OpenFixture(b, b.TempDir(), wheel.SpeedInstant, 1)
	defer f.Close()
	s := openWithList(f, list.NewList(gametest.NewGuestNames(35)...))
	for range 5000 {
		f.AssertNoError(s.spinWheel())
	}
	for b.Loop() {
		gametest.Must(LoadTally(b.Context(), f.Store, s.GetList()))
	}
}
