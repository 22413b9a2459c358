package odds_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/gametest"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// assertExportedRows exports the current page to fileName, and checks that the CSV has each of expectedRows.
func assertExportedRows(f *uitest.Fixture, fileName string, expectedRows ...string) {
	f.Helper()
	f.AllowUserText(fileName + ".csv")
	f.ClickControl("Export CSV…")
	f.TypeText(fileName + "\n")
	text := string(gametest.Must(os.ReadFile(filepath.Join(f.HomeDirectory, fileName+".csv"))))
	for _, row := range expectedRows {
		if !strings.Contains(strings.ReplaceAll(text, "\r", ""), "\n"+row+"\n") {
			f.Errorf("%s.csv lacks the row %q:\n%s", fileName, row, text)
		}
	}
}

// submitRoundDialog opens One Bid's dialog, types maxPrice and bids, and confirms.
func submitRoundDialog(f *uitest.Fixture, maxPrice string, bids ...string) {
	f.Helper()
	f.PressKeys(fyne.KeyE)
	f.TypeText(maxPrice)
	for _, bid := range bids {
		f.PressKeys(fyne.KeyTab)
		f.TypeText(bid)
	}
	f.PressKeys(fyne.KeyReturn)
}

func TestOneBidIsSolvedForTypedPricesAndBids(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("One Bid")
	f.ClickControl("Table")
	f.AssertTexts("1 $141 best bid 40 0 22.22%", "4 $1 best bid 60 0 33.33%")

	submitRoundDialog(f, "9000")
	f.AssertTexts("limit is 4,000")
	f.PressKeys(fyne.KeyEscape)
	submitRoundDialog(f, "100", "", "7")
	f.AssertTexts("Seat 1 bids before seat 2")
	f.PressKeys(fyne.KeyEscape)
	submitRoundDialog(f, "$100", "91", "96", "11")
	f.AssertTexts("3 $11 already bid 1 3 4.00%", "4 $12 best bid 79 3 82.00%")
	assertExportedRows(f, "seats", "3,11,given,1,3,0.040000000", "4,12,best,79,3,0.820000000")
	f.PressKeys(fyne.KeyPageUp)
	assertExportedRows(f, "amounts", "1,4,rebid,0.100000000", "11,3,first,", "12,4,first,0.820000000")

	f.PressCommandKey(fyne.KeyN)
	f.ClickControl("Table")
	f.AssertTexts("1 $79 best bid 22 0 22.00%")
}

func TestPegBoardKeepsChipsOfEachColumn(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "odds"})
	f.ClickControl("Peg board")
	f.ClickControl("Table")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.ClickControl("1")
	f.AssertTexts("Column 1: no chips yet", "924 1,584 990 440 132 24 2 0 0", "Exact mean: $780.37")
	f.ClickControl("5")
	f.AssertTexts("Column 5: 20 chips")
	f.ClickControl("Start again")
	assertExportedRows(f, "pegs", "5,5,10000,0,0,,924,0.225585938,,2557.91")
	f.AssertEqual("game count", f.CountGames(), 0)
}
