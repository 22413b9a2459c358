package ui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/display"
	"spinoff/ui/uitest"
)

func typeCommand(f *uitest.Fixture, command string) {
	f.Helper()
	for _, character := range command {
		name := fyne.KeyName(character)
		if character == ' ' {
			name = fyne.KeySpace
		}
		f.SendKeyEvent(fyne.KeyEvent{Name: name}, 0, character)
	}
	f.PressKeys(fyne.KeyReturn)
}

func TestRunCommandsStartBothPrograms(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", DisplayID: display.Sharp})
	typeCommand(f, "RUN 1000")
	f.AssertTexts("Raffle…")
	f.AssertEqual("game count after RUN 1000", f.CountGames(), 0)
	typeCommand(f, "RUN 900")
	f.AssertTexts("Put all back")
	f.AssertEqual("game count after RUN 900", f.CountGames(), 1)
}

func TestUnknownCommandChangesNothing(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel", DisplayID: display.Sharp})
	typeCommand(f, "RUB E") // B and E are shortcuts outside a command.
	f.AssertEqual("HasDialog", f.HasDialog(), false)
	f.PressKeys(fyne.KeySpace) // This clears the error.
	f.AssertEqual("game count after the error", f.CountGames(), 0)
	f.PressKeys(fyne.KeySpace)
	f.AssertEqual("game count after another press", f.CountGames(), 1)
}
