package ui_test

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

func isBlank(window fyne.Window) bool {
	screenshot := window.Canvas().Capture()
	bounds := screenshot.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y += 7 {
		for x := bounds.Min.X; x < bounds.Max.X; x += 7 {
			if color.GrayModel.Convert(screenshot.At(x, y)) != (color.Gray{}) {
				return false
			}
		}
	}
	return true
}

func TestF5EntersFullScreenAndNeverLeavesIt(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	for _, step := range []struct {
		key      fyne.KeyName
		expected bool
	}{{fyne.KeyF5, true}, {fyne.KeyF5, true}, {fyne.KeyEscape, false}, {fyne.KeyF5, true}} {
		f.PressKeys(step.key)
		f.AssertEqual("FullScreen() after "+string(step.key), f.KeyWindow.FullScreen(), step.expected)
		f.AssertEqual("the menu bar is hidden", !f.HasText("Game View Options Help"), step.expected)
	}
}

func TestEscKeepsProjectorAndF5ReopensIt(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressCommandKey(fyne.KeyP)
	f.FocusWindow(f.ListWindows()[1])
	f.PressKeys(fyne.KeyF5, fyne.KeyEscape)
	f.AssertEqual("window count after Esc", len(f.ListWindows()), 2)
	f.AssertEqual("the projector window is full screen", f.KeyWindow.FullScreen(), true)
	f.PressCommandKey(fyne.KeyP)
	f.AssertEqual("window count after Ctrl+P", len(f.ListWindows()), 1)
	f.FocusWindow(f.ListWindows()[0])
	f.PressKeys(fyne.KeyF5)
	f.AssertEqual("window count after F5", len(f.ListWindows()), 2)
	f.AssertEqual("the reopened projector window is full screen", f.ListWindows()[1].FullScreen(), true)
	f.AssertEqual("the main window is full screen", f.KeyWindow.FullScreen(), false)
}

func TestBlankCoversMainWindowUntilAnyKey(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	for _, key := range []fyne.KeyName{fyne.KeyB, fyne.KeyPeriod} {
		f.PressKeys(key)
		f.AssertEqual("isBlank after "+string(key), isBlank(f.KeyWindow), true)
		f.PressKeys(fyne.KeySpace)
		f.AssertEqual("isBlank after Space", isBlank(f.KeyWindow), false)
	}
	f.AssertEqual("spin count", f.CountGames(), 0)
}

func TestBlankCoversOnlyProjectorIfItIsOpen(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressCommandKey(fyne.KeyP)
	projector := f.ListWindows()[1]
	f.PressKeys(fyne.KeyB)
	f.PressCommandKey(fyne.Key3)
	f.AssertTexts("Always remove the winner", "Show the screen")
	f.AssertEqual("the projector is blank", isBlank(projector), true)
	f.AssertEqual("the main window is blank", isBlank(f.KeyWindow), false)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("the projector is blank after Space", isBlank(projector), false)
	f.AssertEqual("spin count", f.CountGames(), 0)
}

func TestBlankKeysAreTypedAtTextPrompt(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess"})
	f.TypeText("b.")
	f.AssertEqual("isBlank", isBlank(f.KeyWindow), false)
	f.TypeText("5\n")
	f.AssertTexts("Type a limit")
	f.TypeText("5\n")
	f.AssertTexts("never needs more than 3 tries")
}
