package draw_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// openStaffRaffle opens the raffle dialog with a list of five entries, two of them in Sales.
func openStaffRaffle(t *testing.T) *uitest.Fixture {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.AllowUserText("Staff Department Sales Design Ann Bo Cy Di Ed Bike Mug")
	staff, err := list.NewList("Ann", "Bo", "Cy", "Di", "Ed").AddAttribute("Department")
	f.AssertNoError(err)
	copy(staff.Attributes[0].Values, []string{"Sales", "Design", "sales", "Design", "Design"})
	_, err = f.Env.Store.ImportList("Staff", staff)
	f.AssertNoError(err)
	f.ClickControl("Raffle…")
	f.ClickControl("A list of names")
	f.ClickControl("Choose a list…")
	f.ClickControl("Staff (5)")
	return f
}

// openTicketRaffle opens the raffle dialog, and types ranges and Enter.
func openTicketRaffle(t *testing.T, ranges string) *uitest.Fixture {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText(ranges + "\n")
	return f
}

func TestRaffleDialogShowsRangesAndPastedPrizes(t *testing.T) {
	f := openTicketRaffle(t, "1-500 pink except 1")
	f.PasteText("Bike\t1\nMug\t2")
	f.AssertTexts("499 tickets: pink 2-pink 500", "Bike 1 Everyone 499 Mug 2 Everyone 499")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog()", f.HasDialog(), false)
}

func TestRangeErrorWaitsForEnter(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.ClickControl("Raffle…")
	f.TypeText("10-2")
	f.AssertEqual("shows the error while typing", f.HasText("runs backwards"), false)
	f.TypeText("\n")
	f.AssertTexts("runs backwards")
}

func TestInvalidLineKeepsOtherPrizesInView(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	f.TypeText("Bike\nMug, 3")
	f.AssertTexts("Bike 1 Everyone 50", `write "3 x Mug"`)
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog()", f.HasDialog(), true)
}

func TestPrizesAreOpenedFromFile(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	f.AllowUserText("Bike Mug many prizes.csv")
	openFile := func(content string) {
		f.AssertNoError(os.WriteFile(filepath.Join(f.HomeDirectory, "prizes.csv"), []byte(content), 0o600))
		f.ClickControl("Open a file…")
		f.TypeText("prizes.csv\n")
	}
	openFile("Prize;Quantity\nBike;many\n")
	f.AssertTexts(`row 2: the quantity "many"`)
	openFile("Prize;Quantity\nBike;1\nMug;2\n")
	f.AssertTexts("Bike 1 Everyone 50 Mug 2 Everyone 50")
	f.AssertEqual("keeps the earlier error", f.HasText("row 2"), false)
}

func TestConditionIsChosenFromKeptColumns(t *testing.T) {
	f := openStaffRaffle(t)
	f.ClickControl("Who is eligible…")
	f.ClickControl("Everyone")
	f.ClickControl("Department")
	f.AssertTexts("Department is Design: 3 entries")
	f.ClickControl("Design")
	f.ClickControl("Sales")
	f.ClickControl("Apply")
	f.AssertTexts("1 Department is Sales 2")

	f.ClickControl("Both")
	f.TypeText("1-10")
	f.ClickControl("Who is eligible…")
	f.ClickControl("is not")
	f.ClickControl("Apply")
	f.AssertTexts("1 Department is not Sales 13")
}

func TestConditionProblemsAreExplained(t *testing.T) {
	f := openStaffRaffle(t)
	f.ClickControl("Both")
	f.TypeText("1-10\nMug, Team=Sales")
	f.AssertTexts(`The list has no kept column "Team". It has Department.`)
	f.PressKeys(fyne.KeyHome)
	f.TypeText("Bike, Department!=Sails\n")
	f.AssertTexts(`No entry has "Sails" in the column "Department".`)
	f.ClickControl("Numbered tickets")
	f.AssertTexts("Choose a list to draw from first.")
}

func TestListWithoutKeptColumnsSaysHowToKeepOne(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "draw"})
	f.PasteText("Ann\nBo\nCy")
	f.ClickControl("Who is eligible…")
	f.AssertTexts("Columns to keep")
}

func TestLotteryNeedsDateAndDialogFitsSmallestWindow(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	f.ClickControl("Both")
	f.ClickControl("A lottery draw")
	f.ClickControl("Numbered tickets")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertTexts("the date of its draw")
	f.ClickControl("Both")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertTexts("Choose a list.")
	if size := f.GetDialogSize(); size.Width > 1024 || size.Height > 600 {
		t.Errorf("dialog size = %v, expected at most 1024x600", size)
	}
}

func TestUnwitnessedChoiceIsOfferedAgain(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	f.AssertTexts("rolls a die ten times")
	f.ClickControl("Not witnessed")
	f.PressCommandKey(fyne.KeyReturn)
	f.ClickControl("Raffle…")
	f.AssertTexts("its receipt cannot prove")
}

func TestUnfillableTierIsRefusedAndMixedPoolIsOfferedAgain(t *testing.T) {
	f := openStaffRaffle(t)
	f.ClickControl("Both")
	f.TypeText("1-10\n3 x Mug, Department=Sales")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog() with three prizes for two entries", f.HasDialog(), true)
	f.PressKeys(fyne.KeyHome, fyne.KeyDelete)
	f.TypeText("2")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog() with two prizes for two entries", f.HasDialog(), false)
	f.ClickControl("Raffle…")
	f.AssertTexts("5 entries of the list can win", "10 tickets: 1-10", "Mug 2 Department is Sales 2")
}
