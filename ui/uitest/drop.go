package uitest

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"spinoff/game/message"
)

// DropFiles drops paths on the top left corner of the main window.
func (f *Fixture) DropFiles(paths ...string) {
	f.Helper()
	f.dropFilesAt(fyne.Position{}, paths)
}

// DropFilesOn drops paths on the last visible text that equals label.
func (f *Fixture) DropFilesOn(label string, paths ...string) {
	f.Helper()
	for _, text := range slices.Backward(f.listVisibleTexts()) {
		if text.object != nil && message.AccentLetters(text.text) == message.AccentLetters(label) {
			size := text.object.Size()
			f.dropFilesAt(f.fakeApp.driver.AbsolutePositionForObject(text.object).AddXY(size.Width/2, size.Height/2), paths)
			return
		}
	}
	f.Fatalf("no text is %q among %q", label, f.ListTexts())
}

func (f *Fixture) dropFilesAt(position fyne.Position, paths []string) {
	f.Helper()
	var uris []fyne.URI
	for _, path := range paths {
		f.AllowUserText(filepath.Base(path))
		uris = append(uris, storage.NewFileURI(path))
	}
	f.ListWindows()[0].(*fakeWindow).onDropped(position, uris)
	f.finishInput()
}

// OpenExternalFiles passes paths to the application as the file manager does.
func (f *Fixture) OpenExternalFiles(paths ...string) {
	f.Helper()
	for _, path := range paths {
		f.AllowUserText(filepath.Base(path))
		f.App.OpenExternalFile(path)
	}
	f.finishInput()
}
