package desktop

import (
	"fyne.io/fyne/v2"

	"spinoff/ui"
)

// externalEvents holds the events that bypass Fyne until there is an application to handle them.
type externalEvents struct {
	// app and window are nil until attachApp. Like every method, they belong to the main goroutine.
	app          *ui.App
	window       fyne.Window
	pendingPaths []string
}

func (e *externalEvents) attachApp(app *ui.App, window fyne.Window) {
	e.app, e.window = app, window
	for _, path := range e.pendingPaths {
		app.OpenExternalFile(path)
	}
}

// handleOpenedFile opens a file that the user has chosen in the file manager.
func (e *externalEvents) handleOpenedFile(path string) {
	if e.app == nil {
		e.pendingPaths = append(e.pendingPaths, path)
		return
	}
	raiseWindow(e.window)
	e.app.OpenExternalFile(path)
}
