package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

var (
	// MinWindowSize is the minimum size of the main window. It is fixed, so that no screen makes the window grow.
	MinWindowSize = fyne.NewSize(960, 570)
	// FullLayoutSize is the size from which every screen and dialog is shown whole.
	FullLayoutSize = fyne.NewSize(1024, 600)
)

// presenterWindow is the main window: the menus, the rail, the display with its key bar, and the panel.
type presenterWindow struct {
	window        fyne.Window
	runActionByID func(action.ID)

	view    *displayView
	cover   *blankCover
	notice  *noticeBanner
	menuBar *menuBar
	rail    *rail
	keyBar  *keyBar
	title   *widgets.Text
	pointer *pointerTracker
	// newConsole builds console when the projector window first opens.
	newConsole func() *presenterConsole
	console    *presenterConsole

	consoleSlot, previewSlot *fyne.Container

	root, contentSlot, sidebar, panelSlot, displaySlot, speedRow *fyne.Container
	speedSelector                                                *widgets.Segments[wheel.AnimationSpeed]
	displaySelectors                                             map[screen.ID]*widgets.Segments[display.ID]
}

// presenterState is everything that a presenterWindow shows, apart from the scene.
type presenterState struct {
	screenID  screen.ID
	content   screen.Content
	panel     fyne.CanvasObject
	displayID display.ID
	speed     wheel.AnimationSpeed
	isMuted   bool
	actions   action.Table
	// console is nil unless the projector window is open.
	console *consoleState
	// hasModal is true while a dialog is open, and needsKeypad while a text prompt is being answered with the mouse.
	hasModal, needsKeypad bool
}

func newPresenterWindow(
	window fyne.Window, platform Platform, view *displayView, cover *blankCover,
	runAction func(action.Action), runActionByID func(action.ID), refreshWindow func(),
) *presenterWindow {
	w := &presenterWindow{
		window: window, runActionByID: runActionByID, view: view, cover: cover,
		notice:           newNoticeBanner(),
		menuBar:          newMenuBar(window, platform.HasSystemMenuBar, runAction),
		rail:             newRail(runActionByID),
		keyBar:           newKeyBar(runAction),
		title:            widgets.NewEmptyText(widgets.StyleHeading),
		pointer:          &pointerTracker{window: window, platform: platform, onChange: refreshWindow},
		newConsole:       func() *presenterConsole { return newPresenterConsole(runAction, view.sendInput) },
		consoleSlot:      container.NewStack(),
		previewSlot:      container.New(previewLayout{}, view),
		contentSlot:      widgets.NewExpander(),
		panelSlot:        widgets.NewExpander(),
		displaySlot:      container.NewStack(),
		displaySelectors: map[screen.ID]*widgets.Segments[display.ID]{},
	}
	getSpeedLabel := func(speed wheel.AnimationSpeed) message.Message { return speedLabels[speed].short }
	w.speedSelector = widgets.NewSegments(widgets.NewOptions(getSpeedLabel, wheel.AnimationSpeeds...), "",
		func(speed wheel.AnimationSpeed) { runActionByID(getSpeedActionID(speed)) })
	w.speedRow = widgets.NewRow(
		widgets.NewLabel(message.New("window.speed"), widgets.StyleCaption), widgets.NewExpander(w.speedSelector.Container))
	w.sidebar = widgets.NewPadded(10, 10,
		widgets.NewFixedSize(screen.PanelWidth, 0, widgets.NewColumn(w.title, w.displaySlot, w.panelSlot, w.speedRow)))
	center := widgets.NewExpander(
		widgets.NewSpacedColumn(0, w.contentSlot, w.consoleSlot, w.keyBar.dock), w.keyBar.overlay, w.notice.Container)
	body := widgets.NewExpander(widgets.NewSpacedRow(0, w.rail.Container, center, w.sidebar))
	w.root = container.NewStack(widgets.NewSpacedColumn(0, w.menuBar.Container, body), cover)
	window.SetPadded(false)
	window.SetContent(widgets.NewFixedSize(MinWindowSize.Width, MinWindowSize.Height, w.root))
	window.Resize(fyne.NewSize(1280, 720))
	return w
}

func (w *presenterWindow) showState(state presenterState) {
	hasDisplay := state.content.Playback != nil
	// Beside a projector window, the audience does not see this one.
	isFacingAudience := w.window.FullScreen() && state.console == nil
	if hasDisplay {
		selector := w.getDisplaySelector(state.content.DisplayOwner)
		selector.SetValue(state.displayID)
		widgets.SetOnlyChild(w.displaySlot, selector.Container)
		w.showView(state.console != nil && state.displayID == display.Stage)
	} else {
		widgets.SetOnlyChild(w.contentSlot, state.content.Page)
	}
	widgets.SetOnlyChild(w.panelSlot, state.panel)
	w.title.SetMessage(registry.GetScreen(state.screenID).Title)
	w.speedSelector.SetValue(state.speed)
	w.rail.showState(state.screenID, state.isMuted)
	w.showConsole(state.console)
	w.keyBar.showActions(state.actions)
	isKeyBarInUse := w.keyBar.overlay.Visible() && w.pointer.isOverObject(w.keyBar.card)
	w.pointer.isPinned = isKeyBarInUse || state.hasModal
	w.pointer.setEnabled(isFacingAudience)
	w.keyBar.setFloating(isFacingAudience, w.pointer.hasMovedRecently || isKeyBarInUse || state.needsKeypad)
	w.menuBar.showActions(state.actions, isFacingAudience)
	widgets.SetVisible(hasDisplay, w.displaySlot, w.speedRow)
	widgets.SetVisible(!isFacingAudience, w.rail.Container)
	// The Stage has its own scoreboard, so in full screen it takes the panel's space.
	widgets.SetVisible(!isFacingAudience || !hasDisplay || state.displayID != display.Stage, w.sidebar)
	widgets.UpdateLayout(w.root)
}

// showView fills the middle of the window with the display or, if isPreview, centres a smaller one there.
func (w *presenterWindow) showView(isPreview bool) {
	if isPreview {
		widgets.SetOnlyChild(w.contentSlot, w.previewSlot)
	} else {
		widgets.SetOnlyChild(w.contentSlot, w.view)
	}
}

// showConsole shows state, or no console if state is nil.
func (w *presenterWindow) showConsole(state *consoleState) {
	widgets.SetVisible(state != nil, w.consoleSlot)
	if state == nil {
		return
	}
	if w.console == nil {
		w.console = w.newConsole()
		widgets.SetOnlyChild(w.consoleSlot, w.console.Container)
	}
	w.console.showState(state)
}

func (w *presenterWindow) getDisplaySelector(screenID screen.ID) *widgets.Segments[display.ID] {
	if w.displaySelectors[screenID] == nil {
		getTitle := func(id display.ID) message.Message { return registry.GetDisplay(id).Title }
		options := widgets.NewOptions(getTitle, registry.GetScreen(screenID).DisplayIDs...)
		w.displaySelectors[screenID] = widgets.NewSegments(options, "",
			func(id display.ID) { w.runActionByID(getDisplayActionID(id)) })
	}
	return w.displaySelectors[screenID]
}

// setBlank covers the whole window, or uncovers it.
func (w *presenterWindow) setBlank(isBlank bool) {
	if isBlank && !w.cover.Visible() {
		w.window.Canvas().Unfocus() // A focused control would act on the key that ends the blank.
	}
	widgets.SetVisible(isBlank, w.cover)
}
