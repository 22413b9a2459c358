package ui_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/ui"
	"spinoff/ui/uitest"
)

func writeHomeFile(f *uitest.Fixture, name, content string) string {
	f.Helper()
	path := filepath.Join(f.HomeDirectory, name)
	f.AssertNoError(os.WriteFile(path, []byte(content), 0o600))
	f.AllowUserText(name, content)
	return path
}

func TestDroppedOrExternalFileOpensByType(t *testing.T) {
	receipt, err := os.ReadFile("../game/draw/testdata/frozen/v2-example.json")
	if err != nil {
		t.Fatal(err)
	}
	for method, openFiles := range map[string]func(*uitest.Fixture, ...string){
		"drop": (*uitest.Fixture).DropFiles, "file manager": (*uitest.Fixture).OpenExternalFiles,
	} {
		for _, c := range []struct{ name, content, expectedText string }{
			{"7B #2 100%.txt", "Ann\nBo\nCy", "3 on the wheel"},
			{"receipt.json", string(receipt), "Fingerprint"},
			{"Broken.spinoff-theme", "no archive", "That could not be done"},
		} {
			t.Run(method+" "+c.name, func(t *testing.T) {
				f := uitest.NewFixture(t, ui.Options{ScreenID: "history"})
				openFiles(f, writeHomeFile(f, c.name, c.content))
				f.AssertTexts(c.expectedText)
			})
		}
	}
}

func TestExternalFileWaitsForDialog(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	path := writeHomeFile(f, "class.txt", "Ann\nBo\nCy")
	f.PressCommandKey(fyne.KeyO)
	f.TypeText("unfinished")
	f.DropFiles(path)
	f.AssertTexts("drop the file again")
	f.OpenExternalFiles(path, path)
	f.AssertTexts("Close the dialog to open class.txt", "unfinished")
	f.PressKeys(fyne.KeyEscape)
	f.AssertTexts("3 on the wheel")
}

func TestExternalFilesOpenInOrderAndCloseMenu(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "showdown"}) // This screen would take the list as players.
	f.ClickControl("View")
	f.OpenExternalFiles(writeHomeFile(f, "A.spinoff-theme", "no archive"), writeHomeFile(f, "b.txt", "Ann\nBo"))
	f.AssertTexts("That could not be done")
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("2 on the wheel")
}

type fakeAssociations struct {
	isRegistered bool
	err          error
}

func (a *fakeAssociations) IsRegistered() bool { return a.isRegistered }

func (a *fakeAssociations) SetRegistered(isRegistered bool) error {
	if a.err == nil {
		a.isRegistered = isRegistered
	}
	return a.err
}

func TestMenuItemTogglesFileAssociations(t *testing.T) {
	associations := &fakeAssociations{}
	f := uitest.NewPlatformFixture(t, ui.Options{ScreenID: "spin"},
		ui.Platform{HasSystemMenuBar: true, FileAssociations: associations})
	const label = "Show Spinoff under"
	for _, expected := range []bool{true, false} {
		f.FindSystemMenuItem(label).Action()
		f.AssertEqual("isRegistered", associations.isRegistered, expected)
		f.AssertEqual("Checked", f.FindSystemMenuItem(label).Checked, expected)
	}
	associations.err = errors.New("access denied")
	f.FindSystemMenuItem(label).Action()
	f.AssertTexts("Windows did not allow the change", "access denied")
}
