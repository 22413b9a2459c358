package ui_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui"
	"spinoff/ui/registry"
	"spinoff/ui/uitest"
)

func TestKeyHelpListsEveryShortcutOfEveryScreen(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	actions := f.App.ListActions()
	for _, definition := range registry.Screens {
		actions = append(actions, definition.Prototype.ListActions()...)
	}
	f.PressKeys(fyne.KeyF1)
	f.AssertTexts("…8", "B .")
	texts := f.ListTexts()
	f.PressKeys(fyne.KeyRight)
	f.AssertTexts("Late arrival L", "No-show N", "Newest, oldest Home End")
	allText := message.AccentLetters(strings.Join(append(texts, f.ListTexts()...), " "))
	for _, a := range actions {
		// The scene's inputs are listed by their keys, as their labels change with the scene.
		label := a.HelpLabel.Or(a.Label).String()
		if len(a.Shortcuts) > 0 && a.Shortcuts[0].Key != fyne.KeySpace &&
			!strings.Contains(allText, message.AccentLetters(label)) {
			t.Errorf("the key help lacks %q", label)
		}
	}
}

func TestKeyHelpFitsSmallestWindow(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{})
	f.PressKeys(fyne.KeyF1)
	size := f.GetDialogSize()
	if size.Width > 960 || size.Height > 540 {
		t.Errorf("the key help is %v, expected at most 960 by 540", size)
	}
}
