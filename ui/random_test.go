package ui_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui"
	"spinoff/ui/registry"
	"spinoff/ui/uitest"
)

// isExcluded reports whether a control ends the application, changes its language, or shows text that is not translated: the licences, or
// the files above the fixture's home directory.
func isExcluded(label string) bool {
	return slices.ContainsFunc([]string{"", "Quit", "Third-party licences…", "Up", "Language…"}, func(excluded string) bool {
		return label == message.AccentLetters(excluded)
	})
}

// The fixture checks the shortcuts and the translation after each input.
func TestRandomInputKeepsShortcutsDistinctAndTextLocalized(t *testing.T) {
	keys := []fyne.KeyName{
		fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyDelete, fyne.KeyDown,
		fyne.KeyRight, fyne.KeyS, fyne.KeyC, fyne.KeyR, fyne.KeyF5, fyne.Key2, fyne.Key4, fyne.KeyH, fyne.KeyF8,
	}
	for i, definition := range registry.Screens {
		t.Run(string(definition.ID), func(t *testing.T) {
			f := uitest.NewFixture(t, ui.Options{ScreenID: definition.ID})
			random := rand.New(rand.NewPCG(uint64(i), 1))
			dialogCount := 0
			for inputIndex := range 120 {
				if inputIndex%20 == 0 && !f.HasDialog() {
					f.PressCommandKey(fyne.KeyP)
				}
				f.MovePointer(100, float32(inputIndex)) // Full screen has no control until the mouse moves.
				if labels := slices.DeleteFunc(f.ListControlLabels(), isExcluded); random.IntN(2) == 0 {
					f.ClickControl(labels[random.IntN(len(labels))])
				} else {
					f.PressKeys(keys[random.IntN(len(keys))])
				}
				if f.HasDialog() {
					dialogCount++
				}
			}
			if dialogCount == 0 {
				t.Error("no input opened a dialog")
			}
		})
	}
}
