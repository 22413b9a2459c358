package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

// slideShow sends the slides of a page or of a dialog to the projector window, one at a time.
type slideShow struct {
	feed     *audienceFeed
	playback *playbackController
	// listPageSlides is the current screen.Content.ListSlides.
	listPageSlides func() []scene.Slide
	// dialog is nil unless a dialog with slides has been requested.
	dialog *slideDialog
	// pageCount is 0 unless the projector follows slides.
	pageIndex, pageCount int
}

// slideDialog is a dialog whose content can be sent to the projector window.
type slideDialog struct {
	*dialogs.Dialog
	listSlides func() []scene.Slide
	// controls holds either the button that sends the slides, or pager.
	controls *keyRow
	pager    *slidePager
}

func (s *slideShow) hasOpenDialog() bool { return s.dialog != nil && s.dialog.IsOpen() }

// attachDialog adds the controls for the projector to dialog. handleInput receives a clicker's keys once it is sent.
func (s *slideShow) attachDialog(
	dialog *dialogs.Dialog, listSlides func() []scene.Slide, runAction func(action.Action), handleInput func(scene.Input),
) {
	s.dialog = &slideDialog{
		Dialog: dialog, listSlides: listSlides, controls: newKeyRow(runAction), pager: newSlidePager(handleInput),
	}
	dialog.ExtraButtons = append(slices.Clip(dialog.ExtraButtons), s.dialog.controls.Container, s.dialog.pager.Container)
	onOtherKey := dialog.OnKey
	dialog.OnKey = func(key fyne.KeyName) {
		input := getBoundInput(key)
		// A dialog that sends one slide at a time receives these keys itself while it is live.
		isPagedHere := s.feed.source.dialog == dialog && (s.pageCount > 1 || !s.feed.isLive())
		if isPagedHere && (input == scene.InputContinue || input == scene.InputStay) {
			handleInput(input)
		} else if onOtherKey != nil {
			onOtherKey(key)
		}
	}
}

// showDialogControls shows sendAction in the dialog, or the pager once its slides are live.
func (s *slideShow) showDialogControls(sendAction action.Action) {
	isLive := s.feed.source.dialog == s.dialog.Dialog && s.feed.isLive()
	s.dialog.controls.showActions(action.Table{sendAction})
	s.dialog.pager.showPage(s.pageIndex, s.pageCount)
	widgets.SetVisible(!isLive, s.dialog.controls.Container)
	widgets.SetVisible(isLive, s.dialog.pager.Container)
	s.dialog.FitToContent()
}

// turnPage goes forward for a confirmation, and back for scene.InputStay. publishSlide keeps the index in range.
func (s *slideShow) turnPage(input scene.Input) {
	if input.IsConfirmation() {
		s.pageIndex++
	} else if input == scene.InputStay {
		s.pageIndex--
	}
}

// publishSlide updates the projector window, if it follows slides.
func (s *slideShow) publishSlide() {
	listSlides := s.listPageSlides
	if s.feed.source.dialog != nil {
		listSlides = s.dialog.listSlides
	}
	if !s.feed.isOpen() || s.feed.isHeld || listSlides == nil {
		s.pageCount = 0
		return
	}
	slides := listSlides()
	if s.pageCount != 0 && s.pageCount != len(slides) {
		s.pageIndex = 0
	}
	s.pageCount = len(slides)
	if s.pageCount == 0 {
		return
	}
	s.pageIndex = max(0, min(s.pageIndex, s.pageCount-1))
	slide := slides[s.pageIndex]
	if s.pageCount > 1 {
		slide.PageIndex = s.pageIndex
		slide.PageCount = s.pageCount
	}
	s.feed.still = s.playback.buildContent(display.Stage, scene.Scene{Content: slide})
	s.feed.still.showOnView(s.feed.view)
}
