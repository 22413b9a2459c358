package ui

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
)

// audienceStatus is what the presenter is told that the audience sees.
type audienceStatus uint8

const (
	statusLive audienceStatus = iota
	statusHeld
	statusBlank
	statusCount
)

// consoleState is everything that a presenterConsole shows.
type consoleState struct {
	status audienceStatus
	// picture is the audience's, if it differs from the presenter's display and is not blank.
	picture *viewContent
	// nextPress says what the key that advances the show will do.
	nextPress message.Message
	buttons   action.Table
	// pageCount is 0 unless slides are live.
	pageIndex, pageCount int
}

// buildConsoleState returns nil while the projector window is closed. actions is the whole action table.
func (c *showControl) buildConsoleState(actions action.Table) *consoleState {
	if !c.feed.isOpen() {
		return nil
	}
	state := &consoleState{nextPress: c.describeNextPress(actions)}
	hold, blank := c.newHoldAction(), c.newBlankAction()
	hold.Label = message.New("projector.go_live")
	blank.Label = message.New("projector.blank")
	switch {
	case c.feed.isBlank:
		state.status = statusBlank
		blank.Label = message.New("window.end_blank")
	case c.feed.isHeld:
		state.status = statusHeld
	default:
		hold.Label = message.New("projector.hold")
		state.pageIndex = c.slides.pageIndex
		state.pageCount = c.slides.pageCount
	}
	if !c.feed.isBlank && !c.feed.isFollowingGame() {
		state.picture = new(c.feed.still)
	}
	if c.playback.scene.AcceptsText {
		hold.Shortcuts = action.BindKeys(keyHold)
		blank.Shortcuts = action.BindKeys(keyBlank)
	}
	hold.Placement = action.InKeyBar
	blank.Placement = action.InKeyBar
	state.buttons = action.Table{hold, blank}
	return state
}

// refreshDialog updates the controls of the open dialog with slides, if there is one.
func (c *showControl) refreshDialog() {
	if !c.slides.hasOpenDialog() {
		return
	}
	send := c.newHoldAction()
	send.Label = message.New("projector.send")
	send.Placement = action.InKeyBar
	c.slides.showDialogControls(send)
}

// describeNextPress returns the key that advances the show, with its effect.
func (c *showControl) describeNextPress(actions action.Table) message.Message {
	space := action.Shortcut{Key: fyne.KeySpace}
	spaceAction, hasSpaceAction := actions.FindByKey(space)
	var effect message.Message
	switch {
	case c.canResume() && c.feed.isHeld && c.hasContent():
		effect = message.New("projector.next_go_live")
	case c.canResume():
		effect = message.New("projector.next_end_blank")
	case !c.feed.isLive():
		return message.New("projector.next_private")
	case c.slides.pageIndex < c.slides.pageCount-1:
		effect = message.New("projector.next_page")
	case c.feed.isFollowingGame():
		return describeNextInput(c.playback.scene)
	case hasSpaceAction && c.feed.source.dialog == nil:
		effect = spaceAction.Label
		// A clicker sends Page Down, which may differ from Space.
		pageDown := action.Shortcut{Key: fyne.KeyPageDown}
		if forward, ok := actions.FindByKey(pageDown); ok && !forward.Label.Equal(effect) {
			return message.Labelled(pageDown.GetLabel(), forward.Label)
		}
	default:
		return message.New("projector.next_nothing")
	}
	return message.Labelled(space.GetLabel(), effect)
}

// describeNextInput returns the first of the inputs of current in the order of inputBindings, with its key.
func describeNextInput(current scene.Scene) message.Message {
	for _, binding := range inputBindings {
		// A correction or a way back is not the next step.
		isReversal := binding.input == scene.InputDelete || binding.input == scene.InputBack
		isStep := binding.input.IsConfirmation() || !current.AcceptsText && !isReversal
		if available, ok := current.FindInput(binding.input); ok && isStep {
			key := action.Shortcut{Key: binding.keys[0]}
			return message.Labelled(key.GetLabel(), available.Description.Or(available.Label))
		}
	}
	// The label of a numbered answer includes its key.
	var labels []message.Message
	for _, available := range current.AvailableInputs {
		if _, isItem := available.Input.GetItemIndex(); isItem {
			labels = append(labels, available.Label)
		}
	}
	return message.Join("    ", labels...).Or(message.New("projector.next_nothing"))
}
