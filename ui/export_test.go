package ui

import (
	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui/display"
)

// GetAudienceScene returns what the view of the open projector window has last received.
func (a *App) GetAudienceScene() (display.ID, scene.Scene) {
	return a.show.feed.view.displayID, a.show.feed.view.scene
}

// GetPresenterScene returns what the main window's view has last received.
func (a *App) GetPresenterScene() scene.Scene { return a.presenter.view.scene }

// GetAnnouncedScene returns the last scene that has reached the sound player.
func (a *App) GetAnnouncedScene() scene.Scene { return a.playback.announcedScene }

// GetShellMinSize returns the size that the main window's menu bar and rail need.
func (a *App) GetShellMinSize() fyne.Size {
	return a.presenter.rail.MinSize().AddWidthHeight(0, a.presenter.menuBar.MinSize().Height)
}
