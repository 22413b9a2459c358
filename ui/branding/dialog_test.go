package branding_test

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"spinoff/game/picture/picturetest"
	"spinoff/game/store"
	"spinoff/ui"
	"spinoff/ui/branding"
	"spinoff/ui/display"
	"spinoff/ui/screen"
	"spinoff/ui/uitest"
)

type testFixture struct{ *uitest.Fixture }

func newFixture(t *testing.T, options ui.Options) testFixture {
	f := testFixture{uitest.NewFixture(t, options)}
	f.AllowUserText("logo.png hall.png broken.png Broken Ball.spinoff-theme", "#E5B93C #00FF00")
	return f
}

// loadBranding returns the look with which the next run would start, once its pictures are decoded.
func (f testFixture) loadBranding() display.Branding {
	f.Helper()
	isRefreshed := false
	manager, err := branding.NewManager(&screen.Host{Env: f.Env, RefreshWindow: func() { isRefreshed = true }}, "")
	f.AssertNoError(err)
	pictures, err := f.Env.Store.LoadStagePictures()
	f.AssertNoError(err)
	if first := manager.GetBranding(true); first.Logo != nil || first.Background != nil {
		f.Fatal("GetBranding returned a picture before it was decoded")
	}
	f.WaitUntil("the pictures to be decoded", func() bool { return isRefreshed || len(pictures) == 0 })
	return manager.GetBranding(true)
}

func (f testFixture) chooseFile(buttonLabel, path string) {
	f.Helper()
	f.ClickControl(buttonLabel)
	f.TypeText(path + "\n")
}

func (f testFixture) selectOption(currentLabel, newLabel string) {
	f.Helper()
	f.ClickControl(currentLabel)
	f.ClickControl(newLabel)
}

// editDraft opens the dialog, and sets the theme, the title, both pictures and the key colour.
func (f testFixture) editDraft() {
	f.Helper()
	f.PressCommandKey(fyne.KeyT)
	f.PressKeys(fyne.KeyTab, fyne.KeyTab)
	f.TypeText("Ball")
	f.selectOption("Game show", "Gala")
	f.chooseFile("Choose a logo…", picturetest.WriteFile(f, 40, f.HomeDirectory, "logo.png"))
	f.chooseFile("Choose a picture…", picturetest.WriteFile(f, 200, f.HomeDirectory, "hall.png"))
	f.selectOption("Off", "Green")
}

func (f testFixture) assertEditsStored() {
	f.Helper()
	stored := f.loadBranding()
	f.AssertEqual("logo level", picturetest.GetLevel(stored.Logo), 40)
	f.AssertEqual("background level", picturetest.GetLevel(stored.Background), 200)
	stored.Logo = nil
	stored.Background = nil
	f.AssertEqual("look", stored,
		display.Branding{ThemeID: display.ThemeGala, Title: "Ball", KeyColor: color.RGBA{G: 255, A: 255}})
}

func (f testFixture) assertDefaultStored() {
	f.Helper()
	f.AssertEqual("look", f.loadBranding(), display.Branding{ThemeID: display.ThemeGameShow})
}

func TestCancelChangesNothing(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.ClickControl("Cancel")
	f.assertDefaultStored()
	f.PressCommandKey(fyne.KeyT)
	f.AssertTexts("Game show")
	f.AssertEqual("Remove is enabled", f.IsButtonEnabled("Remove"), false)
}

func TestSaveRemoveAndReset(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.ClickControl("Save")
	f.AssertEqual("HasDialog()", f.HasDialog(), false)
	f.AssertNoError(os.Remove(filepath.Join(f.HomeDirectory, "logo.png")))
	f.assertEditsStored()

	f.PressCommandKey(fyne.KeyT)
	f.ClickControl("Remove")
	f.ClickControl("Save")
	pictures, err := f.Env.Store.LoadStagePictures()
	f.AssertNoError(err)
	f.AssertEqual("picture count", len(pictures), 1)
	f.AssertEqual("logo level", picturetest.GetLevel(pictures[store.PictureLogo]), 40)

	f.PressCommandKey(fyne.KeyT)
	f.ClickControl("Reset all")
	f.ClickControl("Save")
	f.assertDefaultStored()
}

func TestDroppedPictureIsLogoOnlyOnItsRow(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.PressCommandKey(fyne.KeyT)
	f.DropFilesOn("Choose a logo…", picturetest.WriteFile(f, 40, f.HomeDirectory, "logo.png"))
	f.DropFiles(picturetest.WriteFile(f, 200, f.HomeDirectory, "hall.png"))
	f.ClickControl("Save")
	stored := f.loadBranding()
	f.AssertEqual("logo level", picturetest.GetLevel(stored.Logo), 40)
	f.AssertEqual("background level", picturetest.GetLevel(stored.Background), 200)
}

func TestInvalidInputKeepsDialogOpen(t *testing.T) {
	f := newFixture(t, ui.Options{})
	path := filepath.Join(f.HomeDirectory, "broken.png")
	f.AssertNoError(os.WriteFile(path, picturetest.EncodePNG(40)[:50], 0o600))
	f.PressCommandKey(fyne.KeyT)
	f.chooseFile("Choose a logo…", path)
	f.AssertTexts("roken.png: this picture is damaged")
	f.AssertEqual("Remove is enabled", f.IsButtonEnabled("Remove"), false)
	if size := f.GetDialogSize(); size.Width > 1024 || size.Height > 600 {
		t.Errorf("dialog size = %v, expected at most 1024×600", size)
	}

	f.selectOption("Off", "Custom")
	f.TypeText("lime\n")
	f.AssertTexts("Key colour: “lime” is not a colour")
	f.ClickControl("Reset all")
	f.KeyWindow.Canvas().Unfocus()
	f.PressKeys(fyne.KeyTab, fyne.KeyTab)
	f.TypeText(strings.Repeat("1", 81) + "\n")
	f.AssertTexts("81 characters")
	f.assertDefaultStored()
}

func TestExportedThemeIsPreviewedBeforeItIsStored(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.chooseFile("Export…", "")
	f.assertDefaultStored()
	path := filepath.Join(f.HomeDirectory, "Ball.spinoff-theme")

	for name, openTheme := range map[string]func(testFixture){
		"shortcut": func(f testFixture) {
			f.PressCommandKey(fyne.KeyO)
			f.TypeText(path + "\n")
		},
		"drop": func(f testFixture) { f.DropFiles(path) },
		"drop on dialog": func(f testFixture) {
			f.PressCommandKey(fyne.KeyT)
			f.DropFiles(path)
		},
		"dialog": func(f testFixture) {
			f.PressCommandKey(fyne.KeyT)
			f.chooseFile("Open a theme…", path)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, ui.Options{})
			openTheme(f)
			f.AssertTexts("preview of Ball.spinoff-theme", "Gala")
			f.assertDefaultStored()
			f.ClickControl("Save")
			f.assertEditsStored()
		})
	}
}

func TestDamagedThemeArgumentIsReported(t *testing.T) {
	path := filepath.Join(t.TempDir(), "1.2")
	header := "PK\x03\x04" + strings.Repeat("\x00", 26) + "spinoff-theme.json"
	if err := os.WriteFile(path, []byte(header), 0o600); err != nil {
		t.Fatal(err)
	}
	f := newFixture(t, ui.Options{FilePath: path})
	f.AssertTexts("1.2: this file is damaged, or is not a Spinoff theme")
	f.assertDefaultStored()
}

func TestThemeFlagIsStoredOnlyIfChosen(t *testing.T) {
	f := newFixture(t, ui.Options{ThemeID: display.ThemeClassroom})
	f.PressCommandKey(fyne.KeyT)
	f.ClickControl("Save")
	f.assertDefaultStored()
	f.PressCommandKey(fyne.KeyT)
	f.selectOption("Classroom", "Classroom")
	f.ClickControl("Save")
	f.AssertEqual("theme", f.loadBranding().ThemeID, display.ThemeClassroom)
}

func TestDeleteAllDataResetsLook(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.editDraft()
	f.ClickControl("Save")
	f.AssertNoError(f.App.ListActions().GetByID("delete all").RunAction())
	f.ClickControl("Delete everything")
	f.assertDefaultStored()
	f.PressCommandKey(fyne.KeyT)
	f.AssertTexts("Game show")
	f.AssertEqual("Remove is enabled", f.IsButtonEnabled("Remove"), false)
}

func TestThemeIsChosenByKeyboard(t *testing.T) {
	f := newFixture(t, ui.Options{})
	f.PressCommandKey(fyne.KeyT)
	f.PressKeys(fyne.KeyTab, fyne.KeySpace, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	f.ClickControl("Save")
	f.AssertEqual("theme", f.loadBranding().ThemeID, display.ThemeGala)
}
