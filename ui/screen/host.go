package screen

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/jobs"
	"spinoff/ui/screen/lists"
)

// Host is what a screen needs from the application.
type Host struct {
	Env     *game.Env
	Dialogs *dialogs.Stack
	Jobs    *jobs.Runner
	Files   *dialogs.FilePicker
	Lists   *lists.Library
	// Definitions are all screens, in the order of the rail.
	Definitions []Definition

	// RunAction runs an enabled action, reports its error and refreshes the window.
	RunAction func(action.Action)
	// RefreshWindow displays the current state of the screen.
	RefreshWindow func()
	// ShowNotice shows a short text for a few seconds.
	ShowNotice func(message.Message)
	// NavigateToScreen makes the screen current, and then passes it to onArrival.
	NavigateToScreen func(id ID, onArrival func(Screen))
	// CloseScreen discards a screen's state, so that it is loaded again when it is next shown.
	CloseScreen func(ID)
	// PreferStage selects the Stage for the current screen, unless the user has ever chosen its display.
	PreferStage func()
	// GoLive ends a hold or a blank, and lets the projector show what the requested jobs change.
	// A dialog that produces a result must call it.
	GoLive func()
	// ShowSlideDialog is Dialogs.ShowDialog for a dialog whose content can be sent to the projector window.
	// listSlides is called again whenever the window is refreshed.
	ShowSlideDialog func(dialog *dialogs.Dialog, listSlides func() []scene.Slide)
	// SendSlides sends the dialog of the last ShowSlideDialog to the projector window, if that is open.
	SendSlides func()
}

// CopyText puts text on the clipboard, and confirms that.
func (h *Host) CopyText(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	h.ShowNotice(message.New("dialogs.copied"))
}

// NewDetailsOpener returns a HistoryHandler.ShowDetails that calls load in a job, and then show.
func NewDetailsOpener[T any](
	load func(*store.Store, store.GameID) (T, error), show func(*Host, T),
) func(*Host, store.GameID) {
	return func(host *Host, id store.GameID) {
		host.Jobs.LoadValue(message.New("history.opening_game"),
			func(context.Context) (T, error) { return load(host.Env.Store, id) },
			func(details T) { show(host, details) })
	}
}
