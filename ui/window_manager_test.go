package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

func TestProjectorReturnsAfterCrashInSameState(t *testing.T) {
	f := newProjectorFixture(t, ui.Options{ScreenID: "spin"})
	f.RestartApp()
	f.AssertTexts("LIVE")
	f.AssertEqual("FullScreen() of a window", f.ListWindows()[1].FullScreen(), false)
	f.getAudienceContent[scene.Spin]()

	f.PressKeys(fyne.KeyF5, fyne.KeyH, fyne.KeyB)
	f.RestartApp()
	f.AssertEqual("FullScreen()", f.ListWindows()[1].FullScreen(), true)
	f.AssertEqual("the projector is blank", isBlank(f.ListWindows()[1]), true)
	f.PressKeys(fyne.KeyB)
	f.AssertTexts("HELD")
	f.AssertEqual("the held Content", f.getAudienceScene().Content, nil)

	f.App.RecordCleanExit()
	f.RestartApp()
	f.AssertEqual("window count after a clean exit", len(f.ListWindows()), 1)
}

func TestScreenIsKeptAwakeOnlyDuringShow(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.AssertEqual("IsKeptAwake at the start", f.Desktop.IsKeptAwake, false)
	for _, expected := range []bool{true, false} {
		f.PressKeys(fyne.KeyF11)
		f.AssertEqual("IsKeptAwake after F11", f.Desktop.IsKeptAwake, expected)
	}
	for _, expected := range []bool{true, false} {
		f.PressCommandKey(fyne.KeyP)
		f.AssertEqual("IsKeptAwake after Ctrl+P", f.Desktop.IsKeptAwake, expected)
	}
}

func TestKeyBarAndPointerHideInFullScreenUntilMouseMoves(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	assertRevealed := func(description string, expected bool) {
		t.Helper()
		f.AssertEqual("the key bar is visible "+description, f.HasText("Space Spin"), expected)
		f.AssertEqual("the pointer is visible "+description, !f.Desktop.IsPointerHidden[f.KeyWindow], expected)
	}
	f.PressKeys(fyne.KeyF11)
	assertRevealed("in full screen", false)
	f.MovePointer(100, 100)
	assertRevealed("after a movement", true)
	f.WaitUntil("the timeout", func() bool { return !f.HasText("Space Spin") })
	assertRevealed("after the timeout", false)
	f.PressCommandKey(fyne.KeyP)
	assertRevealed("beside the projector window", true)
}

func TestKeypadStaysInFullScreenUntilKeyIsPressed(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "guess", IsFullScreen: true})
	f.ClickControl("7")
	f.AssertTexts("1 2 3")
	f.TypeText("0")
	f.AssertEqual("the keypad is visible after a key", f.HasText("1 2 3"), false)
}

func TestMacFullScreenFollowsShortcutAndGreenButton(t *testing.T) {
	f := uitest.NewPlatformFixture(t, ui.Options{ScreenID: "spin"}, ui.Platform{HasMacFullScreen: true})
	assertFullScreen := func(description string, expected bool) {
		t.Helper()
		f.AssertEqual("FullScreen() after "+description, f.KeyWindow.FullScreen(), expected)
		f.AssertEqual("the rail is hidden after "+description, !f.HasText("History"), expected)
		f.AssertEqual("IsKeptAwake after "+description, f.Desktop.IsKeptAwake, expected)
	}
	for _, expected := range []bool{true, false} {
		f.SendKeyEvent(fyne.KeyEvent{Name: fyne.KeyF}, fyne.KeyModifierControl|fyne.KeyModifierSuper, 0)
		assertFullScreen("Ctrl+Cmd+F", expected)
	}
	for _, expected := range []bool{true, true, false} {
		f.App.HandleFullScreenChange(f.KeyWindow, expected)
		assertFullScreen("the green button", expected)
	}
	f.PressCommandKey(fyne.KeyP)
	f.AssertTexts("green button")
	f.App.HandleFullScreenChange(f.ListWindows()[1], true)
	f.AssertEqual("FullScreen() of the projector window", f.ListWindows()[1].FullScreen(), true)
	f.AssertEqual("FullScreen() of the main window", f.ListWindows()[0].FullScreen(), false)
	f.ClickControl("View")
	f.AssertTexts("Full screen (Ctrl+Cmd+F)")
}

func TestRailFitsSmallestWindow(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	if height := f.App.GetShellMinSize().Height; height > ui.MinWindowSize.Height {
		t.Errorf("height of the menu bar and the rail = %v, expected at most %v", height, ui.MinWindowSize.Height)
	}
}
