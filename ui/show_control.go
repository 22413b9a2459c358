package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/screen"
)

// showControl decides what the audience sees: the presenter's content, a held picture, or a blank screen.
type showControl struct {
	feed          *audienceFeed
	playback      *playbackController
	slides        *slideShow
	dialogs       *dialogs.Stack
	refreshWindow func()
}

// selectSource holds the projector if the presenter has gone to other content. It precedes the content's publication.
func (c *showControl) selectSource(screenID screen.ID, content screen.Content, displayID display.ID) {
	c.slides.listPageSlides = content.ListSlides
	source := audienceSource{screenID: screenID, playback: content.Playback, displayID: displayID}
	if sent := c.feed.source.dialog; sent != nil && sent.IsOpen() {
		source.dialog = sent
	}
	if source == c.feed.source {
		return
	}
	// A projector that has just opened has no source.
	if c.feed.source != (audienceSource{}) || content.Playback == nil && content.ListSlides == nil {
		c.playback.holdAudience()
	}
	c.feed.source = source
	c.slides.pageIndex = 0
}

// setBranding changes the look of the Stage. A held game keeps its own.
func (c *showControl) setBranding(branding display.Branding) {
	// The title that a new projector window shows may precede the decoding of the pictures.
	if still := &c.feed.still; c.feed.isHeld && still.scene.Content == nil && still.branding != branding {
		still.branding = branding
		still.showOnView(c.feed.view)
	}
	c.playback.branding = branding
}

// hasContent reports whether the presenter's screen can be shown on the projector.
func (c *showControl) hasContent() bool {
	return c.feed.source.playback != nil || c.feed.source.dialog != nil || c.slides.listPageSlides != nil
}

// canResume reports whether goLive would change anything.
func (c *showControl) canResume() bool { return c.feed.isBlank || c.feed.isHeld && c.hasContent() }

// goLive ends a blank and, if there is something to show, a hold.
func (c *showControl) goLive() {
	c.feed.isBlank = false
	c.feed.isHeld = c.feed.isHeld && !c.hasContent()
}

// showPendingResult implements screen.Host.GoLive.
func (c *showControl) showPendingResult() {
	c.goLive()
	c.playback.acceptPendingSteps()
}

// interceptInput goes live if the audience cannot see the game, and turns the pages of slides.
// It reports whether it has consumed input, so that no result appears unseen.
func (c *showControl) interceptInput(input scene.Input) (isConsumed bool) {
	current := c.playback.scene
	character, isCharacter := input.GetRune()
	switch {
	case c.feed.isLive() && c.slides.pageCount > 0:
		c.slides.turnPage(input)
	case c.feed.isLive():
		return false
	case isCharacter && current.AcceptsText && character != ' ':
		// A character has no result, and a number without its first digit would be another number.
		c.goLive()
		return false
	case isCharacter && !current.AcceptsText, input == scene.InputCancel && !current.HasInput(input):
		// Neither a stray letter nor the Esc of a clicker's start button is meant for the game.
	default:
		c.goLive()
	}
	return true
}

// interceptKey ends a blank main window on any key. Beside a blank projector, the presenter keeps its keys.
func (c *showControl) interceptKey() bool {
	if c.feed.isOpen() || !c.feed.isBlank {
		return false
	}
	c.endBlank()
	return true
}

func (c *showControl) toggleBlank() {
	c.feed.isBlank = !c.feed.isBlank
	if c.feed.isBlank {
		c.playback.announcer.stopAnnouncing()
	}
}

func (c *showControl) endBlank() {
	c.feed.isBlank = false
	c.refreshWindow()
}

// runWithPolicy runs requested as its action.AudiencePolicy says.
func (c *showControl) runWithPolicy(requested action.Action) error {
	switch {
	case requested.Audience == action.HoldsAudience:
		return requested.RunAction()
	case requested.Audience == action.RequiresAudience && !c.feed.isLive():
		c.goLive()
		return nil
	default:
		return c.playback.runLiveChange(requested.RunAction)
	}
}

// showSlideDialog implements screen.Host.ShowSlideDialog.
func (c *showControl) showSlideDialog(dialog *dialogs.Dialog, listSlides func() []scene.Slide) {
	if c.feed.isOpen() {
		c.slides.attachDialog(dialog, listSlides,
			func(clicked action.Action) { c.dialogs.ReportResult(clicked.RunAction()) },
			func(input scene.Input) {
				c.interceptInput(input)
				c.refreshWindow()
			})
	}
	c.dialogs.ShowDialog(dialog)
	c.dialogs.Jobs.EnqueueCallback(c.refreshWindow)
}

// sendSlides implements screen.Host.SendSlides.
func (c *showControl) sendSlides() {
	c.dialogs.Jobs.EnqueueCallback(func() {
		if c.feed.isOpen() && c.slides.hasOpenDialog() && c.feed.source.dialog == nil {
			c.toggleHold()
			c.refreshWindow()
		}
	})
}

// toggleHold holds a live projector. Otherwise it goes live, with the slides of the open dialog if there is one.
func (c *showControl) toggleHold() {
	switch {
	case c.slides.hasOpenDialog() && c.feed.source.dialog == nil:
		c.playback.holdAudience()
		c.feed.source.dialog = c.slides.dialog.Dialog
		c.slides.pageIndex = 0
		c.goLive()
	case c.feed.isLive():
		c.playback.holdAudience()
	default:
		c.goLive()
	}
}

// The keys that also work at a text prompt and in a dialog.
const keyHold, keyBlank = fyne.KeyF7, fyne.KeyF8

func (c *showControl) newHoldAction() action.Action {
	return action.Action{
		ID: "hold", Label: message.New("projector.hold_item"), Shortcuts: action.BindKeys(fyne.KeyH, keyHold),
		MenuID: action.MenuView, MenuGroup: 1,
		IsEnabled: func() bool { return c.feed.isOpen() && (c.hasContent() || c.slides.hasOpenDialog()) },
		IsChecked: func() bool { return c.feed.isHeld }, RunAction: action.AdaptFunc(c.toggleHold),
	}
}

func (c *showControl) newBlankAction() action.Action {
	return action.Action{
		ID: "blank", Label: message.New("window.blank"), Shortcuts: action.BindKeys(fyne.KeyB, fyne.KeyPeriod, keyBlank),
		MenuID: action.MenuView, MenuGroup: 1, IsChecked: func() bool { return c.feed.isBlank },
		RunAction: action.AdaptFunc(c.toggleBlank),
	}
}

// ListActions implements action.Provider.
func (c *showControl) ListActions() []action.Action {
	return []action.Action{c.newHoldAction(), c.newBlankAction()}
}

// listDialogActions returns the actions that work while a dialog is open. Only one with slides has no use for letters.
func (c *showControl) listDialogActions() action.Table {
	if !c.feed.isOpen() || c.dialogs.Jobs.IsRunning() {
		return nil
	}
	actions := c.ListActions()
	if !c.slides.hasOpenDialog() || c.dialogs.GetTopDialog() != c.slides.dialog.Dialog {
		actions[0].Shortcuts = action.BindKeys(keyHold)
		actions[1].Shortcuts = action.BindKeys(keyBlank)
	}
	return actions
}

// listContentActions returns sceneActions and screenActions or, while the audience cannot see them, replaces those
// that a clicker sends by one that goes live.
func (c *showControl) listContentActions(sceneActions, screenActions action.Table) action.Table {
	if !c.feed.isOpen() || !c.canResume() {
		return slices.Concat(sceneActions, screenActions)
	}
	resume := action.Action{
		ID: "go live", Label: message.New("projector.go_live"), Shortcuts: action.BindKeys(fyne.KeySpace, fyne.KeyPageDown),
		Placement: action.InKeyBar | action.Primary, RunAction: action.AdaptFunc(c.goLive),
	}
	if !c.hasContent() {
		resume.Label = message.New("window.end_blank")
		resume.Shortcuts = resume.Shortcuts[:1] // The page keys scroll the History.
	}
	return append(action.Table{resume}, slices.DeleteFunc(screenActions, func(a action.Action) bool {
		return slices.ContainsFunc(a.Shortcuts, func(s action.Shortcut) bool { return slices.Contains(resume.Shortcuts, s) })
	})...)
}
