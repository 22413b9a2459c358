package ui_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/store"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// newBackupFixture returns an application with the list of Ann and Bo, and one spin.
func newBackupFixture(t *testing.T) (f *uitest.Fixture, backupPath string) {
	f = uitest.NewFixture(t, ui.Options{ScreenID: "wheel"})
	f.AllowUserText("Spinoff", store.BackupExtension, "replaced")
	f.PasteText("Ann\nBo")
	f.PressKeys(fyne.KeySpace)
	return f, filepath.Join(f.HomeDirectory, "all"+store.BackupExtension)
}

func submitPath(f *uitest.Fixture, path string) {
	f.Helper()
	f.PasteText(path)
	f.PressKeys(fyne.KeyReturn)
}

func TestBackupMovesDataToAnotherComputerAndCanBeUndone(t *testing.T) {
	f, path := newBackupFixture(t)
	chooseMenuItem(f, "back up")
	submitPath(f, path)

	f = uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.AllowUserText("Ann Bo My list replaced", path)
	f.PressKeys(fyne.KeySpace, fyne.KeySpace)
	f.DropFiles(path)
	f.AssertTexts("2 lists, 1 game", "0 lists, 2 games")
	f.PressKeys(fyne.KeyEscape)
	f.AssertEqual("the game count after Cancel", f.CountGames(), 2)

	chooseMenuItem(f, "restore")
	submitPath(f, path)
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("The backup has been restored")
	f.AssertEqual("whether the wheel has the list", f.WindowHasText(f.ListWindows()[0], "2 on the wheel"), true)
	f.AssertEqual("the restored game count", f.CountGames(), 1)
	f.ClickControl("Undo…")
	f.PressKeys(fyne.KeyReturn, fyne.KeyReturn)
	f.AssertEqual("the game count after Undo", f.CountGames(), 2)
}

func TestBackupAndRestoreAskForEveryPIN(t *testing.T) {
	f, path := newBackupFixture(t)
	pins := []string{"1111", "2222"}
	for i, pin := range pins {
		f.AssertNoError(f.Env.Store.SavePIN(store.ListID(i+1), pin))
	}
	typePINs := func() {
		for _, pin := range pins {
			f.AssertTexts("Unlock")
			f.TypeText(pin + "\n")
		}
	}
	chooseMenuItem(f, "back up")
	typePINs()
	submitPath(f, path)
	f.Env.Store.LockLists()
	f.DropFiles(path)
	typePINs()
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("The backup has been restored")
	f.AssertEqual("the restored list's state", f.Env.Store.GetLockState(2), store.LockClosed)
}

func TestRefusedBackupChangesNothing(t *testing.T) {
	f, path := newBackupFixture(t)
	f.AssertNoError(os.WriteFile(path, []byte("Ann\nBo\n"), 0o600))
	f.DropFiles(path)
	f.AssertTexts("That file is not a Spinoff backup")
	f.AssertEqual("the game count", f.CountGames(), 1)
}

func TestEmptyDatabaseIsReportedWithRestoreButton(t *testing.T) {
	f, _ := newBackupFixture(t)
	directory := f.Env.Store.GetDirectory()
	f.AssertNoError(f.Env.Store.Close())
	f.AssertNoError(os.Truncate(filepath.Join(directory, "spinoff.db"), 0))
	database, err := store.Open(directory)
	f.AssertNoError(err)
	t.Cleanup(func() { f.AssertNoError(database.Close()) })
	f.Env.Store = database
	f.AllowUserText("damaged")
	f.RestartApp()
	f.AssertTexts("The saved data was lost")
	f.ClickControl("Restore…")
	f.AssertTexts("Restore a backup")
}
