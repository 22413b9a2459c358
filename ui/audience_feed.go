package ui

import (
	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/screen"
)

// audienceSource identifies what a live projector follows. Any change of it starts a hold.
type audienceSource struct {
	screenID  screen.ID
	playback  *game.Playback
	displayID display.ID
	// dialog, if not nil, is an open dialog whose slides have been sent. They replace the screen's content.
	dialog *dialogs.Dialog
}

// audienceFeed is what the audience sees: the presenter's content, a held picture, or a blank screen.
type audienceFeed struct {
	// view is that of the projector window. While it is nil, isHeld is false, and isBlank covers the main window.
	view *displayView
	// isHeld and isBlank are independent: a blank covers the held picture.
	isHeld, isBlank bool
	source          audienceSource
	// still is the picture that a hold shows: the last content that was sent, at the end of its animation.
	still viewContent
	// isResultUnseen is true from the start of a spin until the audience can see its result.
	isResultUnseen bool
}

func (f *audienceFeed) isOpen() bool { return f.view != nil }

func (f *audienceFeed) isLive() bool { return !f.isHeld && !f.isBlank }

// isFollowingGame reports whether the projector window receives the playback's scenes, even if a blank covers them.
func (f *audienceFeed) isFollowingGame() bool {
	return f.isOpen() && !f.isHeld && f.source.playback != nil && f.source.dialog == nil
}

// isGameHidden reports whether the audience cannot see the presenter's playback.
func (f *audienceFeed) isGameHidden() bool { return !f.isLive() || f.source.dialog != nil }

// newTitleScene returns what the projector shows in place of a game.
func newTitleScene() scene.Scene {
	return freezeScene(scene.Scene{Caption: message.New("window.title")})
}

// holdPicture stops the projector window, if it is open, on still or, if that would reveal a result, on the title.
func (f *audienceFeed) holdPicture() {
	if f.isOpen() && !f.isHeld {
		f.isHeld = true
		if f.isBlank && f.isResultUnseen {
			f.still.displayID = display.Stage
			f.still.scene = newTitleScene()
		}
		f.view.showPressedKey("")
		f.still.showOnView(f.view)
	}
}
