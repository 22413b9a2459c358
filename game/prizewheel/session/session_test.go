package session

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func getWheel(frame scene.Scene) scene.Wheel { return frame.Content.(scene.PrizeWheel).Wheel }

func TestDefaultListReproducesOriginalWheel(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedOriginal)
	s := resumeSession(f.Env)
	f.StubRandomValue(10, 12)
	f.SendInputs(&s.Playback, scene.InputContinue)
	frames := f.PlayAnimation(&s.Playback)
	f.AssertText("the first frame", frames[0].Caption, "SPIN!")
	f.AssertText("the last frame", gametest.GetLast(frames).Caption, "$1,000")
	f.AssertText("the result", s.GetScene().Caption, "YOUR SPIN: $1,000")
	f.AssertEqual("the name after a restart", resumeSession(f.Restart()).GetList().Name, "Prize wheel")
	f.AssertEqual("the list count after a restart", len(gametest.Must(f.Store.LoadListInfos())), 1)
}

func TestDefaultListIsTranslatedOnceAndFoundByEntries(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	f.Localizer = gametest.PseudoLocalizer
	defaultList := resumeSession(f.Env).GetList()
	f.AssertEqual("the name", defaultList.Name, f.Localizer.FormatMessage(message.New("prizewheel.default_list_name")))
	f.Localizer = message.English
	f.AssertNoError(f.Store.DeleteList(openWithList(f, list.NewList("Ann")).GetList().ID))
	f.AssertEqual("the list after the selected one is deleted", resumeSession(f.Env).GetList(), defaultList)
	f.AssertEqual("the list count", len(gametest.Must(f.Store.LoadListInfos())), 1)
}

func TestPointerMatchesResultAndWeightsApply(t *testing.T) {
	t.Parallel()
	const heavyIndex = 3
	for _, entryCount := range []int{7, 60, 250} {
		f := gametest.NewFixture(t, wheel.SpeedBrisk)
		entries := list.NewList(gametest.NewGuestNames(entryCount)...)
		entries.Entries[heavyIndex].Weight = 0
		for i := range entries.Entries {
			if i != heavyIndex {
				entries.Entries[i].Weight = float64(1 + i%3)
				entries.Entries[heavyIndex].Weight += entries.Entries[i].Weight
			}
		}
		s := openWithList(f, entries)
		heavyWinCount := 0
		for range 200 {
			f.SendInputs(&s.Playback, scene.InputContinue)
			lastFrame := gametest.GetLast(f.PlayAnimation(&s.Playback))
			winner := gametest.Must(f.GetLatestGame(Kind).DecodeReport[Result]()).WinnerName
			f.AssertEqual("the last frame", gametest.GetPointerLabel(getWheel(lastFrame)), winner)
			f.AssertEqual("the pointer", gametest.GetPointerLabel(getWheel(s.GetScene())), winner)
			f.AssertText("the caption", s.GetScene().Caption, "YOUR SPIN: "+winner)
			f.AssertEqual("the newest result", s.ListResults()[0].WinnerName, winner)
			if winner == entries.Entries[heavyIndex].Name {
				heavyWinCount++
			}
		}
		if heavyWinCount < 78 || heavyWinCount > 122 {
			t.Errorf("of %d entries, the one with half the weight won %d of 200 spins", entryCount, heavyWinCount)
		}
	}
}

func TestOnlyCandidatesAppearAndNoneWinsTwiceAcrossRestarts(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	entries := list.NewList(gametest.NewGuestNames(12)...).AddStatus(list.StatusAbsent, 0)
	entries.Entries[1].Weight = 0
	s := openWithList(f, entries)
	candidates := gametest.NewGuestNames(12)[2:]
	f.AssertNoError(s.SetAlwaysRemove(true))
	for spinCount := 0; len(candidates) > 0; spinCount++ {
		f.SendInputs(&s.Playback, slices.Repeat([]scene.Input{scene.InputContinue}, 10)...)
		var export strings.Builder
		f.AssertNoError(s.WriteResults(&export))
		f.AssertEqual("the candidate count during a spin", s.CountCandidates(), len(candidates))
		f.AssertEqual("the result count during a spin", len(s.ListResults()), spinCount)
		f.AssertEqual("the exported row count during a spin", strings.Count(export.String(), "\n")-1, spinCount)
		f.AssertErrorContains(s.VoidSpin(), "no spin")
		f.AssertErrorContains(s.PutBackWinners(), "wait")
		restored := resumeSession(f.Restart())
		for _, frame := range f.PlayAnimation(&s.Playback) {
			name := frame.Caption.String()
			f.AssertEqual(name+" is a candidate", slices.Contains(candidates, name), true)
			f.AssertEqual("the slot count", getWheel(frame).Face.Len(), len(candidates))
		}
		f.AssertEqual("the result after a restart", restored.GetScene().Caption, s.GetScene().Caption)
		s = restored
		winner := s.ListResults()[0].WinnerName
		candidates = slices.DeleteFunc(candidates, func(name string) bool { return name == winner })
	}
	f.SendInputs(&s.Playback, scene.InputEnter)
	f.AssertText("the empty wheel", s.GetScene().Caption, "Everyone has won")
	f.AssertNoError(s.PutBackWinners())
	f.AssertEqual("the candidate count after the put-back", s.CountCandidates(), 10)
}

func TestRemoveKeepAndVoidWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo", "=1+1"))
	spinToSlot(f, s, 0)
	f.SendInputs(&s.Playback, scene.InputDelete)
	f.AssertEqual("the candidates after removing", listCandidates(s), []string{"Bo", "=1+1"})
	f.AssertNoError(s.SetAlwaysRemove(true))
	spinToSlot(f, s, 0)
	f.SendInputs(&s.Playback, scene.InputStay)
	f.AssertEqual("the candidates after keeping", listCandidates(s), []string{"Bo", "=1+1"})
	spinToSlot(f, s, 1)
	s = resumeSession(f.Restart())
	f.AssertNoError(s.VoidSpin())
	f.AssertErrorContains(s.VoidSpin(), "no spin")
	s = resumeSession(f.Restart())
	f.AssertEqual("the candidates after voiding", listCandidates(s), []string{"Bo", "=1+1"})
	stored := f.GetLatestGame(Kind)
	f.AssertEqual("the summary", stored.Summary, "Class: =1+1 (void)")
	f.AssertTranslatable("the summary's message", stored.GetSummaryMessage(), stored.Summary)
	f.AssertText("the replay", f.GetReplayEnd(Replay, stored.ID).Content.(scene.PrizeWheel).Note, "Spin discarded")

	var export strings.Builder
	f.AssertNoError(s.WriteResults(&export))
	timestamp := f.GetTime().Local().Format(time.DateTime)
	f.AssertEqual("the export", strings.ReplaceAll(export.String(), timestamp, "T"),
		"\uFEFFTime,List,Result,Then\r\nT,Class,Ann,removed\r\nT,Class,Bo,kept\r\nT,Class,'=1+1,voided\r\n")
}

func TestEachListHasSeparateState(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy"))
	firstList := s.GetList()
	f.AssertNoError(s.SetAlwaysRemove(true))
	spinToSlot(f, s, 0)
	s.SelectList(f.SaveList("Same names", list.NewList("Ann", "Bo", "Cy")))
	f.AssertEqual("the second list's results", s.ListResults(), nil)
	spinToSlot(f, s, 2)
	s = resumeSession(f.Restart())
	f.AssertEqual("the second list's candidates", listCandidates(s), []string{"Ann", "Bo"})
	s.SelectList(firstList)
	f.AssertEqual("the first list's candidates", listCandidates(s), []string{"Bo", "Cy"})
	f.AssertText("the first list's last result", s.GetScene().Caption, "YOUR SPIN: Ann")
}

func TestListSelectedDuringSpinShowsItsEntryCount(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy"))
	f.SendInputs(&s.Playback, scene.InputContinue)
	s.SelectList(f.SaveList("Other", list.NewList("Di", "Ed")))
	f.AssertText("the note", gametest.GetContent[scene.PrizeWheel](&s.Playback).Note, "2 entries")
}

func TestEditAffectsNeitherPendingSpinNorHistory(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openWithList(f, list.NewList("Ann", "Bo", "Cy"))
	f.StubRandomValue(1, 3)
	f.SendInputs(&s.Playback, scene.InputContinue)
	edited := s.GetList()
	edited.List = gametest.Must(edited.RemoveEntry(2).RemoveEntry(0).AppendEntries(list.NewList("Di")))
	s.SelectList(gametest.Must(f.Store.SaveList(edited)))
	for _, frame := range f.PlayAnimation(&s.Playback) {
		f.AssertEqual("the slot count during the spin", getWheel(frame).Face.Len(), 3)
	}
	f.AssertText("the result", s.GetScene().Caption, "YOUR SPIN: Bo")
	f.SendInputs(&s.Playback, scene.InputDelete)
	f.AssertEqual("the edited list without the winner", listCandidates(s), []string{"Di"})

	f.AssertNoError(f.Store.DeleteList(edited.ID))
	replayed := getWheel(f.GetReplayEnd(Replay, f.GetLatestGame(Kind).ID))
	f.AssertEqual("the replay's first slot", replayed.Face.Label(0), "Ann")
	f.AssertEqual("the replay's result", gametest.GetPointerLabel(replayed), "Bo")
}

func TestResultIgnoresDoublePress(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := openWithList(f, list.NewList("Ann", "Bo", "Cy", "Di"))
		f.AssertNoError(s.SetAlwaysRemove(true))
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.AssertResultGuarded(&s.Playback)
		f.AssertInputAccepted(&resumeSession(f.Restart()).Playback)
	})
}

func TestCancelledListSelectionChangesNothing(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openWithList(f, list.NewList("Ann", "Bo"))
	otherList := f.SaveList("Other", list.NewList("Cy"))
	// Selecting a deleted list would store the default list.
	deletedList := store.List{ID: otherList.ID + 1}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, selected := range []store.List{otherList, deletedList} {
		f.AssertCancelChangesNothing(func() { s.SelectList(selected) }, func() string { return describeSession(s) })
		f.AssertNothingStored("a cancelled OpenSession", func() {
			_, err := OpenSession(ctx, f.Env, selected)
			f.AssertErrorContains(err, "canceled")
		})
	}
}
