package prizewheel_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/gametest"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func newClassFixture(t *testing.T, speed wheel.AnimationSpeed, names ...string) *uitest.Fixture {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", AnimationSpeed: speed})
	f.PasteText(strings.Join(names, "\n"))
	f.ClickControl("Fair turns, for a class")
	return f
}

func TestAttendanceShowsWholeClassAndLapsesOvernight(t *testing.T) {
	names := append(gametest.NewGuestNames(37), "Ann Lee", "Joanna Ray", "Zoë Moss")
	f := newClassFixture(t, "", names...)
	f.PressKeys(fyne.KeyA)
	f.AssertTexts(names...)
	f.AssertEqual("the dialog fits the smallest window", f.GetDialogSize().Height <= 560, true)
	f.TypeText("ann\nzoe\n")
	f.AssertTexts("38 present, 2 absent", "Ann Lee absent", "Zoë Moss absent")
	f.ClickControl("Everyone present")
	f.ClickControl("Joanna Ray")
	f.ClickControl("Save")
	f.AssertTexts("39 of 40 present")
	f.RestartApp()
	f.AssertTexts("39 of 40 present")
	f.AdvanceTime(24 * time.Hour)
	f.PressKeys(fyne.KeyA)
	f.AssertTexts("40 present, 0 absent")
}

func TestTallyIsExportedAndRestarted(t *testing.T) {
	f := newClassFixture(t, "", "Ann", "Bo", "Cy")
	f.PressKeys(fyne.KeySpace)
	f.AdvanceTime(time.Second)
	f.PressKeys(fyne.KeySpace, fyne.KeyT)
	f.ClickControl("Export CSV…")
	f.TypeText("calls\n")
	text := string(gametest.Must(os.ReadFile(filepath.Join(f.HomeDirectory, "calls.csv"))))
	f.AssertEqual("the number called once", strings.Count(text, ",1,1,0,"), 2)
	f.AssertEqual("the number never called", strings.Count(text, ",0,0,0,"), 1)
	f.ClickControl("Reset the counts…")
	f.PressKeys(fyne.KeyReturn, fyne.KeyP)
	f.KeyWindow = gametest.GetLast(f.ListWindows())
	f.AssertEqual("the picker shows a whole round", f.WindowHasText(f.KeyWindow, "Round 1: 3 to go"), true)
}

func TestQuickPickerSharesTheRotation(t *testing.T) {
	f := newClassFixture(t, wheel.SpeedBrisk, "Ann", "Bo", "Cy")
	f.PressKeys(fyne.KeySpace, fyne.KeyReturn, fyne.KeyP)
	f.PressCommandKey(fyne.Key7)
	mainWindow, picker := f.KeyWindow, gametest.GetLast(f.ListWindows())
	f.KeyWindow = picker
	f.PressKeys(fyne.KeyPageDown, fyne.KeyPageDown)
	f.AssertEqual("the game count after a press during the roll", f.CountGames(), 2)
	f.AdvanceTime(time.Second)
	f.AssertEqual("the progress is shown", f.WindowHasText(picker, "Round 1: 1 to go"), true)
	f.PressKeys(fyne.KeyDelete, fyne.KeyEscape)
	f.AssertEqual("the window count", len(f.ListWindows()), 1)
	f.KeyWindow = mainWindow
	f.PressCommandKey(fyne.Key3)
	f.AssertTexts("2 of 3 present", "void", "called")
}

func TestPINGuardsSpinsAndEdits(t *testing.T) {
	f := newClassFixture(t, "", "Ann", "Bo", "Cy")
	f.ClickControl("Class")
	f.ClickControl("Lock with a PIN…")
	f.AssertTexts("a deterrent, not encryption")
	f.TypeText("1234\n1235\n")
	f.AssertTexts("The two PINs differ")
	f.PressKeys(fyne.KeyBackspace)
	f.TypeText("4\n")
	for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyE, fyne.KeyA, fyne.KeyG, fyne.KeyP} {
		f.PressKeys(key)
		f.TypeText("0000\n")
		f.AssertTexts("is locked", "That is not the list’s PIN")
		f.PressKeys(fyne.KeyEscape)
	}
	f.AssertEqual("the game count", f.CountGames(), 0)
	f.PressKeys(fyne.KeyA)
	f.TypeText("1234\n")
	f.AssertTexts("3 present, 0 absent")
	f.PressKeys(fyne.KeyEscape, fyne.KeySpace)
	f.AssertEqual("the game count", f.CountGames(), 1)
	f.PressCommandKey(fyne.KeyL)
	f.AssertTexts("Locked · 3 of 3 present")
}
