package integration_test

import (
	"testing"

	"spinoff/game/draw"
	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
)

// receipt-2.db holds a deleted draw, and a raffle from a list and tickets that was killed during the rolls for
// an added prize.
func TestFrozenRaffleOfReceiptVersion2Resumes(t *testing.T) {
	f := openFrozenDatabase(t, "receipt-2.db")
	s := gametest.Must(drawsession.OpenSession(t.Context(), f.Env))
	f.AssertEqual("the rolls", gametest.GetContent[scene.Draw](&s.Playback).PublicValue.Numbers, []int{1, 2, 3})
	f.TypeLine(&s.Playback, "4561234")
	s.RevealAll()
	f.PlayAnimation(&s.Playback)
	loadReceipt := func() *draw.VerifiedReceipt {
		receipt := gametest.Must(drawsession.LoadReceipt(t.Context(), f.Store, f.GetLatestGame(drawsession.Kind).ID))
		return gametest.Must(receipt.VerifyDraw(t.Context()))
	}
	var lines []string
	for _, winner := range loadReceipt().Winners {
		lines = append(lines, winner.FormatLine().String())
	}
	f.AssertEqual("the winners", lines, []string{
		"1. Finance 19 (Mug), instead of Legal 12", "2. Sales 13 (Cake)", "3. Finance 3 (Mug)", "4. Sales 17 (Bike)",
	})
	f.AssertEqual("the correction count", loadReceipt().Additions[0].CorrectionCount, 1)

	guests := f.SaveList("Guests", list.NewList("Ann", "Guest 2"))
	s.SubmitPlan(drawsession.Plan{Purpose: drawsession.PurposeShuffle, ListID: guests.ID}, f.AssertNoError)
	f.AssertEqual("the count of previous draws", loadReceipt().Rules.PreviousDraws.Count, 1)
}
