package draw_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestWitnessedRaffleFromDialogToCheckedReceipt(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog() without tickets", f.HasDialog(), true)
	f.TypeText("1-50\nBike\nMug")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace)
	f.TypeText("4166235126\n")
	f.AssertTexts("No winner shown yet", "Reveal all")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace, fyne.KeyR)
	f.AssertEqual("HasDialog() after R with a hidden winner", f.HasDialog(), false)
	f.PressKeys(fyne.KeyDelete, fyne.KeyReturn, fyne.KeySpace, fyne.KeySpace)
	f.AssertTexts("Bike", ", for ", "Mug")
	f.PressKeys(fyne.KeyR)
	f.AssertTexts("This receipt checks out", "4 1 6 6 2 3 5 1 2 6")
	f.TypeText("51\n")
	f.AssertTexts("51 was not in the draw.")
	f.ClickControl("Save the receipt…")
	f.TypeText("proof\n")
	f.AssertTexts("This receipt checks out", "Saved proof.json")
	f.PressKeys(fyne.KeyEscape)
	f.PressCommandKey(fyne.KeyO)
	f.TypeText("proof.json\n")
	f.AssertTexts("This receipt checks out")
}

func TestSurpriseAndGrandPrizeAreKeptForNextRaffle(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText("1-50\nMug\nBike")
	f.ClickControl("Surprise prizes")
	f.ClickControl("Automatic")
	f.ClickControl("The last")
	f.PressCommandKey(fyne.KeyReturn)
	plan := gametest.Must(session.OpenSession(t.Context(), f.Env)).GetLastPlan(session.PurposeRaffle)
	f.AssertEqual("HasSurprisePrizes", plan.HasSurprisePrizes, true)
	f.AssertEqual("GrandPrize", plan.GrandPrize, session.GrandPrizeLast)
}

func TestNewSampleAsksBeforeAbandoningRaffle(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText("1-50\n")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace)
	f.ClickControl("Sample")
	f.ClickControl("Cancel")
	f.AssertTexts("Draw the winners")
	f.ClickControl("Sample")
	f.ClickControl("Leave unfinished")
	f.TypeText("45\n2\n")
	f.AssertTexts("L(0)", "L(1)")
}

func TestTeamsGoToGuessAndTournament(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo\nCy\nDi")
	f.PressCommandKey(fyne.Key4)
	f.ClickControl("Teams…")
	f.TypeText("2\n")
	f.ClickControl("To GUESS…")
	f.AssertTexts("A GUESS lesson", "Teams: 2", "Team 1: ")
	f.PressKeys(fyne.KeyEscape)
	f.PressCommandKey(fyne.Key4)
	f.ClickControl("To tournament…")
	f.AssertTexts("A tournament", "Players: 2")
}

func TestNamesakesWithDistinctIDsCanEachWin(t *testing.T) {
	for header, canEachWin := range map[string]bool{"Staff number": true, "Age": false} {
		f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
		f.PasteText("Name\t" + header + "\nWei Zhang\t31\nWei Zhang\t45\nWei Zhang\t27")
		f.ClickControl("Use this list")
		f.AssertTexts("A person can win only once")
		f.TypeText("3 x Mug")
		f.PressCommandKey(fyne.KeyReturn)
		f.AssertEqual("accepts three prizes with the column "+header, !f.HasDialog(), canEachWin)
	}
}
