package draw_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/picture/picturetest"
	"spinoff/ui/uitest"
)

func describePrizePictures(f *uitest.Fixture) string {
	f.Helper()
	pictures, err := f.Env.Store.LoadPrizePictures()
	f.AssertNoError(err)
	return fmt.Sprint(picturetest.GetLevels(pictures))
}

func TestPrizePicturesAreStoredWhenRaffleIsConfirmed(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	directory := t.TempDir()
	photoPath := picturetest.WriteFile(t, 10, t.TempDir(), "photo.png")
	f.DropFiles(photoPath)
	f.AssertTexts("Type the prizes first")
	f.TypeText("Red Bike\nMug\nPen\nMUG")
	f.DropFilesOn("MUG", photoPath)
	picturetest.WriteFile(t, 20, directory, "red-bike.png")
	f.DropFiles(directory)
	f.AssertTexts("1 of 1 file matched.", "Without a picture: Pen.")
	f.ClickControl("Close")
	f.AssertEqual("the pictures before the confirmation", describePrizePictures(f), "map[]")
	f.PressCommandKey(fyne.KeyReturn)
	f.AssertEqual("HasDialog()", f.HasDialog(), false)
	f.AssertEqual("the pictures", describePrizePictures(f), "map[mug:10 red bike:20]")
}

func TestAddedPrizeGetsAndLosesPicture(t *testing.T) {
	f := openTicketRaffle(t, "1-50")
	f.TypeText("Bike")
	f.ClickControl("Not witnessed")
	f.PressCommandKey(fyne.KeyReturn)
	f.PressKeys(fyne.KeySpace)
	f.ClickControl("Add a prize…")
	f.TypeText("Mug")
	f.DropFiles(picturetest.WriteFile(t, 10, t.TempDir(), "photo.png"))
	f.ClickControl("Add it")
	f.AssertEqual("the pictures", describePrizePictures(f), "map[mug:10]")
	f.PressKeys(fyne.KeySpace)
	f.ClickControl("Add a prize…")
	f.TypeText("mug")
	f.ClickControl("Remove the picture")
	f.ClickControl("Add it")
	f.AssertEqual("the pictures after the removal", describePrizePictures(f), "map[]")
}
