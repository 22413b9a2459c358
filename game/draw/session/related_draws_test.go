package session

import (
	"fmt"
	"strings"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func TestReceiptListsPreviousAndAbandonedDraws(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	for _, plan := range []Plan{{ListID: saveGuestList(f, 9).ID}, {Tickets: "1-5000"}} {
		witnessedPlan := plan
		witnessedPlan.IsWitnessed = true
		playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
		playInputs(f, submitRaffle(f, plan, "Bike\nMug"), scene.InputContinue)
		playInputs(f, submitRaffle(f, witnessedPlan, "Bike"), scene.InputContinue)
		playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
		var statuses []draw.Status
		for _, previous := range loadVerifiedReceipt(f).Rules.PreviousDraws.Latest {
			statuses = append(statuses, previous.Status)
		}
		f.AssertEqual(
			"the previous draws",
			statuses,
			[]draw.Status{draw.StatusFinished, draw.StatusStopped, draw.StatusAbandoned},
		)
	}
}

func TestDeletedDrawAppearsOnceOnLaterReceipts(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	for _, plan := range []Plan{{ListID: saveGuestList(f, 9).ID}, {Tickets: "1-5000"}} {
		playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
		deletedFingerprint := loadVerifiedReceipt(f).Fingerprint
		deleted := f.GetLatestGame(Kind)
		for range 2 {
			f.AssertNoError(DeleteDraw(f.Store, deleted))
		}
		playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
		previous := loadVerifiedReceipt(f).Rules.PreviousDraws
		f.AssertEqual("the count of previous draws", previous.Count, 1)
		f.AssertEqual("the previous fingerprint", previous.Latest[0].Fingerprint, deletedFingerprint)
	}
}

func TestDeleteDrawIsAtomic(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	playInputs(f, submitRaffle(f, Plan{Tickets: "1-9"}, "Bike"), scene.InputContinue)
	for _, operation := range []string{"DELETE ON games", "INSERT ON settings"} {
		f.AssertAtomic(operation, "", func() error { return DeleteDraw(f.Store, f.GetLatestGame(Kind)) })
	}
}

func TestEarlierDrawIsNotedWheneverPoolsShareTicketOrName(t *testing.T) {
	// A pool with a bar is a list.
	for _, testCase := range []struct {
		firstPool, secondPool string
		expectedCount         int
	}{
		{"1-100", "1-101", 1},
		{"1-100", "001-100", 1},
		{"1-100", "2-49, 51-99", 1},
		{"Pink 1-100, Blue 1-100", "100-200 blue", 1},
		{"Ann|Bo|Cy", "Bo|Ann|Cy", 1},
		{"Ann|Bo|Cy", "Di|ANN", 1},
		{"1-100", "Ann|007", 1},
		{"1-100", "101-200", 0},
		{"1-9, 20-29", "10-19", 0},
		{"Pink 1-100", "Blue 1-100", 0},
		{"Ann|Bo", "Cy|Di", 0},
		{"Ann|Bo", "1-100", 0},
	} {
		for _, shouldDelete := range []bool{false, true} {
			f := gametest.NewFixture(t, wheel.SpeedInstant)
			drawFrom := func(pool string) {
				plan := Plan{Tickets: pool}
				if strings.Contains(pool, "|") {
					plan = Plan{ListID: f.SaveList("Pasted", list.NewList(strings.Split(pool, "|")...)).ID}
				}
				playInputs(f, submitRaffle(f, plan, "Bike"), scene.InputContinue)
			}
			drawFrom(testCase.firstPool)
			if shouldDelete {
				f.AssertNoError(DeleteDraw(f.Store, f.GetLatestGame(Kind)))
			}
			drawFrom(testCase.secondPool)
			f.AssertEqual(fmt.Sprint("the count for ", testCase, ", deleted: ", shouldDelete),
				loadVerifiedReceipt(f).Rules.PreviousDraws.Count, testCase.expectedCount)
		}
	}
}

func TestSuggestedRangeNotesTheRaffleThatItCameFrom(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := submitRaffle(f, Plan{Tickets: "1-10"}, "9 x Mug")
	playInputs(f, s, scene.InputContinue, scene.InputDown)
	playInputs(f, submitRaffle(f, Plan{Tickets: s.FormatRemainingTickets()}, "Bike"), scene.InputContinue)
	f.AssertEqual("the count", loadVerifiedReceipt(f).Rules.PreviousDraws.Count, 1)
}
