package lists_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/picture/picturetest"
	"spinoff/ui"
	"spinoff/ui/uitest"
)

// describeStoredPictures returns each name of the last saved list with the level of its picture.
func describeStoredPictures(f *uitest.Fixture) string {
	f.Helper()
	l, err := f.Env.Store.LoadList(2) // The first list is the default one.
	f.AssertNoError(err)
	var parts []string
	for _, entry := range l.Entries {
		parts = append(parts, fmt.Sprint(entry.Name, ":", picturetest.GetLevel(l.Pictures[entry.ID])))
	}
	return strings.Join(parts, " ")
}

func TestEntryDialogChoosesReplacesAndRemovesPicture(t *testing.T) {
	f := newWheelFixture(t)
	f.AllowUserText("photo notes.txt")
	picturetest.WriteFile(t, 10, f.HomeDirectory, "photo.png")
	picturetest.WriteFile(t, 10, f.HomeDirectory, "notes.txt")
	f.PasteText("Ann\nBo")
	f.PressKeys(fyne.KeyE)
	f.ClickControl("Bo")
	f.ClickControl("Choose a picture…")
	f.AssertEqual("lists notes.txt", f.HasText("notes.txt"), false)
	f.ClickControl("photo.png")
	f.ClickControl("Open")
	f.AssertTexts("Replace the picture…")
	f.ClickControl("OK")
	f.ClickControl("Ann")
	f.DropFiles(picturetest.WriteFile(t, 20, t.TempDir(), "other.png"))
	f.ClickControl("OK")
	f.AssertEqual("the pictures before Save", describeStoredPictures(f), "Ann:0 Bo:0")
	f.ClickControl("Save")
	f.AssertEqual("the pictures", describeStoredPictures(f), "Ann:20 Bo:10")

	f.PressKeys(fyne.KeyE)
	f.ClickControl("Ann")
	f.ClickControl("Remove the picture")
	f.ClickControl("Cancel")
	f.ClickControl("Bo")
	f.ClickControl("Remove the picture")
	f.ClickControl("OK")
	f.ClickControl("Save")
	f.AssertEqual("the pictures after a removal", describeStoredPictures(f), "Ann:20 Bo:0")
}

func TestPictureDroppedOnRowGoesToThatEntry(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Ann\nBo\nCy\nCyril")
	f.PressKeys(fyne.KeyE)
	f.DropFilesOn("Bo", picturetest.WriteFile(t, 10, t.TempDir(), "Ann.png"))
	f.TypeText("Cy")
	f.DropFilesOn("Cyril", picturetest.WriteFile(t, 20, t.TempDir(), "a.png"))
	f.DropFilesOn("Cyril", picturetest.WriteFile(t, 30, t.TempDir(), "a.png"))
	f.ClickControl("Undo")
	f.ClickControl("Save")
	f.AssertEqual("the pictures", describeStoredPictures(f), "Ann:0 Bo:10 Cy:0 Cyril:20")
}

func TestDirectoryIsMatchedByNameAndReported(t *testing.T) {
	f := newWheelFixture(t)
	fileNames := []string{"lee_ann.PNG", "Ann Lee.heic", "Bo.png", "bo.jpg", "Sam.png", "Zed.png", "._Cy.png", "a.txt"}
	f.AllowUserText(append(fileNames, "photos HEIC")...)
	for _, fileName := range fileNames {
		picturetest.WriteFile(t, 10, f.HomeDirectory, "photos", fileName)
	}
	f.AssertNoError(os.WriteFile(filepath.Join(f.HomeDirectory, "photos", "Cy.png"), []byte("damaged"), 0o600))
	f.PasteText("Ann Lee\nBo\nCy\nSam\nSam")
	f.PressKeys(fyne.KeyE)
	f.ClickControl("Pictures")
	f.ClickControl("Pictures from a folder…")
	f.ClickControl("Use this folder")
	f.AssertTexts("holds no pictures")
	f.ClickControl("OK")
	f.ClickControl("Pictures")
	f.ClickControl("Pictures from a folder…")
	f.ClickControl("photos")
	f.ClickControl("Use this folder")
	f.AssertTexts("1 of 7 files matched.", "Without a picture: Bo, Cy, Sam", "format is HEIC",
		"bo.jpg: another file also matches Bo", "Sam.png: matches more than one name", "Zed.png: matches no name",
		"Cy.png: this picture is damaged")
	f.ClickControl("Close")
	f.ClickControl("Save")
	f.AssertEqual("the pictures", describeStoredPictures(f), "Ann Lee:10 Bo:0 Cy:0 Sam:0 Sam:0")

	f.PressKeys(fyne.KeyE)
	f.ClickControl("Pictures")
	f.ClickControl("Remove every picture")
	f.ClickControl("Save")
	f.AssertEqual("the pictures after their removal", describeStoredPictures(f), "Ann Lee:0 Bo:0 Cy:0 Sam:0 Sam:0")
}

func TestPicturesDroppedOnWheelAreMatchedOrAskedAbout(t *testing.T) {
	f := newWheelFixture(t)
	directory := t.TempDir()
	f.PasteText("Ann\nBo\nCy\nDi")
	f.DropFiles(picturetest.WriteFile(t, 10, directory, "ann.png"))
	f.AssertTexts("Ann has a new picture")
	f.DropFiles(picturetest.WriteFile(t, 20, directory, "unknown.png"))
	f.PressKeys(fyne.KeyReturn)
	f.AssertTexts("Who or what is in this picture?", "Choose a name.")
	f.TypeText("b\n")
	f.DropFiles(picturetest.WriteFile(t, 30, directory, "cy.png"), picturetest.WriteFile(t, 40, directory, "di.png"))
	f.AssertTexts("2 of 2 files matched.")
	f.ClickControl("Close")
	f.AssertNoError(os.WriteFile(filepath.Join(directory, "ann.png"), []byte("Ed\nFlo\n"), 0o600))
	f.DropFiles(filepath.Join(directory, "ann.png"))
	f.AssertTexts("this picture is damaged")
	f.AssertEqual("the pictures", describeStoredPictures(f), "Ann:10 Bo:20 Cy:30 Di:40")
}

func TestPictureDroppedOnOtherScreenIsExplained(t *testing.T) {
	f := uitest.NewFixture(t, ui.Options{ScreenID: "spin"})
	f.DropFiles(picturetest.WriteFile(t, 10, t.TempDir(), "ann.png"))
	f.AssertTexts("What is the picture for?")
}

func TestWheelFileIsOpenedWithPictures(t *testing.T) {
	f := newWheelFixture(t)
	uri := "data:image/png;base64," + base64.StdEncoding.EncodeToString(picturetest.EncodePNG(10))
	openFile(f, "party.wheel", fmt.Sprintf(`{"entries":[{"text":"Ann","image":%q},{"text":"Bo","image":"data:,"}]}`, uri))
	f.AssertTexts("2 entries: see the notes")
	f.AssertEqual("the pictures", describeStoredPictures(f), "Ann:10 Bo:0")
}

func TestEntryDialogWithColumnsFitsSmallestWindow(t *testing.T) {
	f := newWheelFixture(t)
	f.PasteText("Ann\nBo")
	f.PressKeys(fyne.KeyE)
	for columnCount := 1; columnCount <= 10; columnCount++ {
		f.ClickControl("Columns")
		f.ClickControl("Add a column…")
		f.TypeText(fmt.Sprintln(columnCount))
		f.ClickControl("Bo")
		f.PressKeys(fyne.KeyBackspace, fyne.KeyReturn) // The dialog grows by the error for an empty name.
		if size := f.GetDialogSize(); size.Height > 600 {
			t.Errorf("dialog size with %d columns = %v, expected a height of at most 600", columnCount, size)
		}
		f.ClickControl("Cancel")
	}
}
