// Package screen is the contract between the window and its screens. Each screen is a package below this one,
// which exports one Definition for ui/registry.
package screen

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
)

// ID identifies a screen. It is persisted in the settings, and is a value of --screen.
type ID string

// Definition is all that the window, the command line, the History and the Stage know about a screen.
type Definition struct {
	ID    ID
	Title message.Message
	// IconPath is the SVG path data of the rail's icon, in a view box of 24 by 24.
	IconPath string
	// DisplayIDs are the displays that can show the screen's game, the default first.
	DisplayIDs   []display.ID
	StageLayouts []stage.Layout
	// History has a handler for each kind of game that the screen stores.
	History []HistoryHandler
	// Prototype is a zero value of the screen, whose actions the key help lists.
	Prototype action.Provider
	// OpenScreen loads the screen's state in a job, and returns the function that builds it on the UI goroutine.
	// initialList, if its ID is not 0, is about to be passed to ReceiveList.
	OpenScreen func(host *Host, initialList store.List) (buildScreen func() Screen, err error)

	// The remaining fields are optional.

	// ListGlobalActions returns actions that are available on every screen.
	ListGlobalActions func(host *Host) []action.Action
	// OpenFile opens path if it is one of the screen's own file types, and reports whether it is.
	OpenFile func(host *Host, path string) bool
	// StartProgram starts the pocket computer's program, when RUN and ProgramLineNumber are typed on it.
	StartProgram      func(opened Screen) error
	ProgramLineNumber int
	// ReceiveTeamsLabel labels the button that sends drawn teams here. The screen must then be a TeamReceiver.
	ReceiveTeamsLabel message.Message
}

// HistoryHandler is how the History treats one kind of stored game. Its functions are optional.
type HistoryHandler struct {
	Kind  store.Kind
	Title message.Message
	// Replay runs in a cancellable job.
	Replay func(ctx context.Context, env *game.Env, id store.GameID) (*game.Playback, error)
	// ShowDetails opens the dialog that DetailsLabel names, such as "Review".
	DetailsLabel message.Message
	ShowDetails  func(host *Host, id store.GameID)
	// Commands are further buttons.
	Commands []HistoryCommand
	// DeleteGame replaces store.Store.DeleteGame, and DeletionNote is added to the confirmation.
	DeleteGame   func(database *store.Store, g store.Game) error
	DeletionNote message.Message
}

// HistoryCommand is a button for the games of one kind for which IsOffered is true.
type HistoryCommand struct {
	Label      message.Message
	IsOffered  func(g store.Game) bool
	RunCommand func(host *Host, g store.Game)
}

// Screen is an open item of the rail.
type Screen interface {
	action.Provider
	GetContent() Content
	GetPanel() fyne.CanvasObject
	// RefreshPanel is called after every action and at every step, with the scene that is displayed.
	// Its actions' buttons are refreshed afterwards.
	RefreshPanel(current scene.Scene)
	RefreshButtons()
}

// Content is what fills the middle of the window: Playback on a display or, if that is nil, Page.
type Content struct {
	Playback *game.Playback
	// DisplayOwner, if not empty, is the screen whose displays show Playback, as for a replay.
	DisplayOwner ID
	Page         fyne.CanvasObject
	// ListSlides, if not nil, returns the current state of Page for the projector window.
	ListSlides func() []scene.Slide
}

// A Screen may also implement any of these.
type (
	// Activator is notified when its open screen becomes the current one again.
	Activator interface{ ActivateScreen() }
	// LanguageObserver formats its cached text again after the language has changed.
	LanguageObserver interface{ HandleLanguageChange() }
	// Closer stops its background work when it is closed.
	Closer interface{ CloseScreen() }
	// ListReceiver uses a list that was opened, pasted or dropped while it is the current screen.
	ListReceiver interface{ ReceiveList(l store.List) }
	// IdleReporter is a ListReceiver that leaves a pasted or opened list to the wheel while it has no game.
	IdleReporter interface{ IsIdle() bool }
	// TeamReceiver uses the names of drawn teams. The ID and Name of teams are those of the list they were drawn from.
	TeamReceiver interface{ ReceiveTeams(teams store.List) }
	// TeamMaker opens its dialog for teams of the list listID.
	TeamMaker interface{ ShowTeamsDialog(listID store.ListID) }
	// PlayerReceiver starts a game for --names.
	PlayerReceiver interface{ StartWithPlayers(names []string) }
)
