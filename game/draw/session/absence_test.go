package session

import (
	"slices"
	"strconv"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// listRolledNames returns the distinct names that frames show, sorted.
func listRolledNames(frames []scene.Scene) (names []string) {
	for _, frame := range frames {
		for _, winner := range frame.Content.(scene.Draw).Winners {
			names = append(names, winner.Name.String(), winner.NextName.String())
		}
	}
	return slices.Compact(sortNames(names))
}

func TestOnlyAbsentWinnerIsReplaced(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := submitRaffle(f, Plan{ListID: saveGuestList(f, 20).ID}, "8 x Mug")
	f.AssertErrorContains(s.MarkAbsent(1), "revealed winner")
	playInputs(f, s, scene.InputContinue)
	f.AssertErrorContains(s.MarkAbsent(2), "revealed winner")
	f.AssertErrorContains(s.MarkAbsent(0), "revealed winner")
	playInputs(f, s, scene.InputDown)
	expected := listVisibleWinners(s)
	reserveName := loadVerifiedReceipt(f).Reserves[0].Name
	absentName := expected[2]

	f.AssertNoError(s.MarkAbsent(3))
	_, isFinished := s.GetFinishedDraw()
	expected[2] = "…"
	f.AssertEqual("the winners while the reserve is pending", listVisibleWinners(s), expected)
	f.AssertEqual("finished while the reserve is pending", isFinished, false)
	f.PlayAnimation(&s.Playback)
	expected[2] = reserveName
	f.AssertEqual("the winners", listVisibleWinners(s), expected)
	f.AssertEqual("the receipt", listReceiptWinners(loadVerifiedReceipt(f)), expected)
	f.AssertEqual("the replaced name", s.GetWinner(3).ReplacedName, absentName)
	f.AssertEqual("the session after a restart", describeSession(restartSession(f)), describeSession(s))

	replay := f.PlayReplay(Replay, f.GetLatestGame(Kind).ID)
	f.AssertText("place 3 before the absence", replay[1].Content.(scene.Draw).Winners[1].Name, absentName)
	f.AssertText("place 3 after the absence", replay[2].Caption, "Mug: "+reserveName)
}

func TestFailedAbsenceDisclosesNoReserve(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{ListID: saveGuestList(f, 5).ID}, "Bike")
	playInputs(f, s, scene.InputContinue)
	before := describeSession(s)
	f.CloseStore()
	f.AssertErrorContains(markAbsent(f, s, 1), "closed")
	f.AssertEqual("the session", describeSession(s), before)
}

func TestReservesCanBeExhausted(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := submitRaffle(f, Plan{Tickets: "1-2"}, "Bike")
	playInputs(f, s, scene.InputContinue)
	for range 2 {
		f.AssertNoError(s.MarkAbsent(1))
		f.PlayAnimation(&s.Playback)
	}
	f.AssertErrorContains(markAbsent(f, s, 1), "no reserves")
	f.AssertText("the caption", s.GetScene().Caption, "Bike: Nobody left")
	f.AssertEqual("the absence count", len(loadVerifiedReceipt(f).Absences), 2)
}

func TestRollShowsOnlyTicketsThatCanWin(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := submitRaffle(f, Plan{Tickets: "1-56"}, "50 x Mug")
	var drawnTickets []string
	assertRoll := func(place int) {
		rolledTickets := listRolledNames(f.PlayAnimation(&s.Playback))
		f.AssertEqual("the roll shows a ticket", len(rolledTickets) > 0, true)
		for _, ticket := range rolledTickets {
			if number, _ := strconv.Atoi(ticket); number < 1 || number > 56 || slices.Contains(drawnTickets, ticket) {
				t.Fatalf("the roll for place %d shows %q after %v were drawn", place, ticket, drawnTickets)
			}
		}
		drawnTickets = append(drawnTickets, s.GetWinner(place).Name.String())
	}
	f.SendInputs(&s.Playback, scene.InputContinue) // the prize's slide
	for place := 1; place <= 50; place++ {
		f.SendInputs(&s.Playback, scene.InputContinue)
		assertRoll(place)
		if place%10 == 0 {
			f.AssertNoError(s.MarkAbsent(place))
			assertRoll(place)
		}
	}
}

func TestRollExcludesOtherTicketsOfAbsentWinner(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	entries := list.NewList("Ann", "Bo")
	entries.Entries[0].Weight = 5
	entries.Entries[1].Weight = 5
	s := submitRaffle(f, Plan{ListID: f.SaveList("Two", entries).ID, OncePer: draw.OncePerTicket}, "Bike")
	playInputs(f, s, scene.InputContinue)
	f.AssertNoError(s.MarkAbsent(1))
	rolledNames := listRolledNames(f.PlayAnimation(&s.Playback))
	f.AssertEqual("the rolled names", rolledNames, listVisibleWinners(s))
}
