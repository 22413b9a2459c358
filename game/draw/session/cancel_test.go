package session

import (
	"fmt"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func assertCancelChangesNothing(f *gametest.Fixture, s *Session, startJob func()) {
	f.Helper()
	f.AssertCancelChangesNothing(startJob, func() string {
		return fmt.Sprint(describeSession(s), s.GetStepNumber(), s.GetLastPlan(PurposeShuffle))
	})
}

func TestCancelledPlanOrLockChangesNothing(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	class := saveGuestList(f, 5)
	for _, isWitnessed := range []bool{false, true} {
		s := submitRaffle(f, Plan{ListID: class.ID, IsWitnessed: isWitnessed}, "Bike")
		assertCancelChangesNothing(f, s, func() {
			f.AssertErrorContains(f.TryInput(&s.Playback, scene.InputContinue), "canceled")
		})
		assertCancelChangesNothing(f, s, func() {
			s.SubmitPlan(Plan{Purpose: PurposeShuffle, ListID: class.ID}, func(err error) {
				t.Errorf("a cancelled job called onResult(%v)", err)
			})
		})
		f.AssertText("the caption", s.GetScene().Caption, "Ready: 5 entries")
		f.AssertNoError(s.StartSample())
	}
	f.AssertEqual("the list", gametest.Must(f.Store.LoadList(class.ID)), class)
	f.AssertEqual("the history", f.ListGames(store.Filter{}), nil)
}

func TestCancelledPublicValueLeavesDrawLocked(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-50", IsWitnessed: true}, "Bike")
	playInputs(f, s, scene.InputContinue)
	typeText(f, s, testRolls)
	assertCancelChangesNothing(
		f,
		s,
		func() { f.AssertErrorContains(f.TryInput(&s.Playback, scene.InputEnter), "canceled") },
	)
	f.AssertEqual("the draw has run", s.HasRun(), false)
	playInputs(f, s, scene.InputEnter, scene.InputContinue)
	f.AssertEqual("the public value", loadVerifiedReceipt(f).PublicValue, testRolls)
}

func TestRevealHasNoCancellableStage(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-50"}, "2 x Mug")
	playInputs(f, s, scene.InputContinue)
	f.Cancellation = gametest.CancelBeforePrepare
	playInputs(f, s, scene.InputContinue)
	f.AssertEqual("the visible count", s.CountVisibleWinners(), 2)
}
