package prizewheel_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestCtrlZUndoesPutAllBack(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo\nCy\nDi")
	f.ClickControl("Always remove the winner")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.AssertTexts("2 on the wheel, 2 out")
	f.ClickControl("Put all back")
	f.AssertTexts("4 on the wheel", "Undo “Put all back”")
	f.AssertEqual("Put all back is enabled", f.IsButtonEnabled("Put all back"), false)
	f.PressCommandKey(fyne.Key7)
	f.PressCommandKey(fyne.Key3)
	f.PressCommandKey(fyne.KeyZ)
	f.AssertTexts("2 on the wheel, 2 out")
	f.AssertEqual("the key bar offers the undo again", f.HasText("Undo “Put all back”"), false)
}

func TestControlsThatDiscloseWinnerAreDisabledDuringSpin(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", AnimationSpeed: wheel.SpeedBrisk})
	f.ClickControl("Always remove the winner")
	f.PressKeys(fyne.KeySpace, fyne.KeyE)
	f.AssertTexts("12 on the wheel", "No spins yet")
	for _, expected := range []bool{false, true} {
		for _, label := range []string{"Edit…", "Discard spin", "Put all back", "Export results…"} {
			f.AssertEqual(label+" is enabled", f.IsButtonEnabled(label), expected)
		}
		f.AdvanceTime(time.Minute)
	}
}

func TestVoidSpinIsConfirmedAndExported(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PressKeys(fyne.KeySpace, fyne.KeyDelete)
	f.AssertTexts("11 on the wheel")
	f.ClickControl("Discard spin")
	f.ClickControl("Discard it")
	f.AssertTexts("12 on the wheel", "void")
	f.ClickControl("Export results…")
	f.TypeText("out\n")
	f.AssertTexts("Saved out.csv")
	exported, err := os.ReadFile(filepath.Join(f.HomeDirectory, "out.csv"))
	f.AssertNoError(err)
	f.AssertEqual("the export ends with the voided spin", strings.HasSuffix(string(exported), ",voided\r\n"), true)
}

func TestPastedNumbersBecomeStockInOneClick(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Sticker,10\nMug,2\nBike,1")
	f.ClickControl("The numbers are stock: 10 can be won ten times")
	f.AssertTexts("3 entries, with 13 in stock.")
	f.ClickControl("Use this list")
	f.AssertTexts("3 on the wheel", "13 of 13 left in stock", "Each win reduces the stock")
	f.AssertEqual("the check box for entries without stock is shown", f.HasText("Always remove the winner"), false)
	for range 13 {
		f.PressKeys(fyne.KeySpace)
	}
	f.AssertTexts("0 on the wheel, 3 out", "0 of 13 left in stock", "0 left")
	f.PressKeys(fyne.KeyS)
	f.AssertTexts("1 on the wheel", "1 of 13 left in stock")
	f.ClickControl("Put all back")
	f.AssertTexts("13 of 13 left in stock", "put back")
}

func TestLastOneStandingEndsWithWinner(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PasteText("Ann\nBo\nCy\nDi")
	f.ClickControl("Last one standing")
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("3 on the wheel, 1 out")
	f.ClickControl("Start again…")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("4 on the wheel", "Put all back")
	f.PressKeys(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	f.ClickControl("Show the winner")
	f.AssertTexts("1 on the wheel, 3 out", "winner", "Start again")
	f.AssertEqual("Put all back is enabled", f.IsButtonEnabled("Put all back"), false)
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("4 on the wheel")
	f.AssertEqual("the game count", f.CountGames(), 4)
}
