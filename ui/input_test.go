package ui_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/uitest"
)

// pressRussianKey presses the key at the US position of usLetter, which Fyne reports without a name.
func pressRussianKey(f *uitest.Fixture, usLetter rune, modifiers fyne.KeyModifier, character rune) {
	f.Helper()
	f.AdvanceTime(time.Second)
	f.SendKeyEvent(
		fyne.KeyEvent{Name: fyne.KeyUnknown, Physical: fyne.HardwareKey{ScanCode: int(usLetter)}},
		modifiers,
		character,
	)
}

func TestLetterKeysWorkOnNonLatinLayout(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("Stay")
	pressRussianKey(f, 'S', 0, 'ы')
	f.AssertTexts("Take back")
	pressRussianKey(f, 'Z', fyne.KeyModifierShortcutDefault, 0)
	f.AssertTexts("Spin again")
	pressRussianKey(f, 'M', 0, 'ь')
	f.AssertTexts("Sound")
}

func TestDoublePressSpinsOnceAtEverySpeed(t *testing.T) {
	for _, speed := range wheel.AnimationSpeeds {
		f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", AnimationSpeed: speed})
		f.PressKeys(fyne.KeySpace)
		f.AdvanceTime(120 * time.Millisecond)
		f.SendKeyEvent(fyne.KeyEvent{Name: fyne.KeySpace}, 0, ' ')
		f.AssertEqual(string(speed)+": spin count after two presses", f.CountGames(), 1)
		f.AdvanceTime(time.Minute)
		f.PressKeys(fyne.KeySpace)
		f.AssertEqual(string(speed)+": spin count after a later press", f.CountGames(), 2)
	}
}

func TestOnlyClickOnWheelOfFocusedWindowSpins(t *testing.T) {
	const wheelX, wheelY = 0.3, 0.5
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", DisplayID: display.Stage})
	f.ClickDisplay(0.99, 0.99)
	f.AssertEqual("spin count after a click on the background", f.CountGames(), 0)
	f.PressCommandKey(fyne.KeyP)
	f.FocusWindow(f.ListWindows()[1])
	f.ClickDisplay(wheelX, wheelY)
	f.AssertEqual("spin count after a click that focuses the window", f.CountGames(), 0)
	f.AdvanceTime(time.Second)
	f.ClickDisplay(wheelX, wheelY)
	f.ClickDisplay(wheelX, wheelY)
	f.AssertEqual("spin count after a double click on the wheel", f.CountGames(), 1)
}

func TestSpaceSpinsAfterClickOnControl(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.ClickControl("Always remove the winner")
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("11 on the wheel, 1 out")
}

func TestFocusedControlForwardsKeys(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressKeys(fyne.KeyTab, fyne.KeyPageDown)
	f.AssertEqual("spin count after Page Down on a focused control", f.CountGames(), 1)
	f.PressKeys(fyne.KeyF1, fyne.KeyTab, fyne.KeyEscape)
	f.AssertEqual("HasDialog() after Esc on a focused button", f.HasDialog(), false)
}

func TestKeyThatOpensDialogIsNotTyped(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.PressKeys(fyne.KeyE, fyne.KeyReturn)
	f.AssertEqual("HasDialog() after Enter in the empty search field", f.HasDialog(), false)
}

func TestKeysDoNotReachGameBehindDialog(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressKeys(fyne.KeyF1, fyne.KeySpace, fyne.KeyPageDown)
	f.PressCommandKey(fyne.Key3)
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("spin count", f.CountGames(), 0)
	f.AssertTexts("One spin of the big wheel")
}

func TestSystemMenuShowsStateOfActions(t *testing.T) {
	f := uitest.NewPlatformFixture(t, ui.Options{ScreenID: "spin"}, ui.Platform{HasSystemMenuBar: true})
	f.AssertEqual("the window has a menu bar", f.HasText("Game View"), false)
	f.FindSystemMenuItem("Original pace").Action()
	f.AssertEqual("Original pace is checked", f.FindSystemMenuItem("Original pace").Checked, true)
	f.AssertEqual("Instant pace is checked", f.FindSystemMenuItem("Instant pace").Checked, false)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("New game is disabled during a spin", f.FindSystemMenuItem("New game").Disabled, true)
	f.PressKeys(fyne.KeyReturn)
	f.AssertEqual("New game is disabled after the spin", f.FindSystemMenuItem("New game").Disabled, false)
}

func TestDeleteAllDataRestartsOnDefaultScreen(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.PressKeys(fyne.KeySpace)
	f.ClickControl("Game")
	f.ClickControl("Delete all my data…")
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("game count after Cancel", f.CountGames(), 1)
	f.ClickControl("Game")
	f.ClickControl("Delete all my data…")
	f.PressKeys(fyne.KeyReturn)
	f.AssertEqual("game count", f.CountGames(), 0)
	f.AssertTexts("How to play")
}

func TestFailedSaveIsReportedAndChangesNothing(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.AssertNoError(f.Env.Store.Close())
	f.AllowUserText("Sql: sql: database is closed")
	f.PressKeys(fyne.KeySpace)
	f.AssertTexts("That could not be done")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("No spins yet")
}

// Loading them before the first frame would exceed the limits on start-up time and memory in docs/speed.md.
func TestScreensOpenWithoutSystemFonts(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{PlayerNames: []string{"Ann", "Bo"}})
	for _, definition := range registry.Screens {
		f.ClickControl(definition.Title.String())
		f.KeyWindow.Canvas().Capture()
		f.AssertEqual("HasLoadedSystemFonts() on "+string(definition.ID), f.HasLoadedSystemFonts(), false)
	}
	f.ClickControl("View")
	f.AssertEqual("HasLoadedSystemFonts() after a menu", f.HasLoadedSystemFonts(), true)
}
