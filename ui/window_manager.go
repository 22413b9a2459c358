package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/display"
)

// projectorSettings is the state of the projector window. It is cleared on exit, and so restored only after a crash.
type projectorSettings struct {
	IsOpen       bool `json:"open"`
	IsFullScreen bool `json:"full_screen"`
	IsHeld       bool `json:"held"`
	IsBlank      bool `json:"blank"`
}

// windowManager opens and closes the projector window, and puts either window in full screen.
type windowManager struct {
	platform      Platform
	presenter     *presenterWindow
	preferences   *preferences
	router        *inputRouter
	show          *showControl
	refreshWindow func()

	// audience is nil while the projector window is closed.
	audience *audienceWindow
	// hasUsedProjector is true once the projector window has been opened in this run.
	hasUsedProjector bool
	// hasRestoredProjector is false until the stored projectorSettings have been read, and must be kept.
	hasRestoredProjector bool
	isKeptAwake          bool
}

func (m *windowManager) setFullScreen(isFullScreen bool) {
	m.presenter.window.SetFullScreen(isFullScreen)
	m.preferences.updatePreferences(func(s *windowSettings) { s.IsFullScreen = isFullScreen })
}

func (m *windowManager) setWindowFullScreen(window fyne.Window, isFullScreen bool) {
	if window == m.presenter.window {
		m.setFullScreen(isFullScreen)
	} else {
		window.SetFullScreen(isFullScreen)
	}
}

func (m *windowManager) isKeyFromAudience() bool {
	return m.audience != nil && m.router.sourceWindow == m.audience.window
}

// toggleFullScreen applies to the window in which the key was pressed.
func (m *windowManager) toggleFullScreen() {
	window := m.presenter.window
	if m.isKeyFromAudience() {
		window = m.audience.window
	}
	m.setWindowFullScreen(window, !window.FullScreen())
}

// canLeaveFullScreen reports whether Esc leaves full screen, which it does only if the game has no use for it.
// It never affects the projector window, as a clicker's start button alternates F5 and Esc.
func (m *windowManager) canLeaveFullScreen() bool {
	_, isUsedByScreen := m.router.listScreenActions().FindByKey(action.Shortcut{Key: fyne.KeyEscape})
	return m.presenter.window.FullScreen() && !m.isKeyFromAudience() &&
		!isUsedByScreen && !m.show.playback.scene.HasInput(scene.InputCancel)
}

// startShow restores the audience's view, and never ends it.
func (m *windowManager) startShow() {
	m.show.goLive()
	switch {
	case m.audience != nil:
		if !m.audience.window.FullScreen() {
			m.audience.window.SetFullScreen(true)
		}
	case m.hasUsedProjector:
		m.openProjector(projectorSettings{IsFullScreen: true}, true)
	default:
		m.setFullScreen(true)
	}
}

func (m *windowManager) toggleProjector() {
	if m.audience == nil {
		m.openProjector(projectorSettings{}, true)
	} else {
		m.audience.window.Close()
	}
}

// restoreProjector reopens the projector window if the last run has crashed with it open.
func (m *windowManager) restoreProjector() {
	m.hasRestoredProjector = true
	if stored := m.preferences.GetValue().Projector; stored.IsOpen && m.audience == nil {
		m.openProjector(stored, stored.IsFullScreen)
		m.refreshWindow()
	}
}

// openProjector opens the window in the state initial or, if prefersOtherMonitor and there is one, filling that.
func (m *windowManager) openProjector(initial projectorSettings, prefersOtherMonitor bool) {
	feed := m.show.feed
	view := newDisplayView(m.presenter.view.focus, m.presenter.view.renderers, m.router.sendInput)
	m.audience = newAudienceWindow(m.platform, view, newBlankCover(func() {
		if !view.focus.isFocusClick(view.focus.getTime()) {
			m.show.endBlank()
		}
	}))
	m.hasUsedProjector = true
	title := newTitleScene()
	*feed = audienceFeed{view: view, isBlank: initial.IsBlank, still: m.show.playback.buildContent(display.Stage, title)}
	feed.still.showOnView(view)
	if initial.IsHeld {
		feed.holdPicture()
	}
	window := m.audience.window
	window.SetOnClosed(func() {
		m.audience.pointer.isEnabled = false
		m.audience = nil
		*feed = audienceFeed{}
		m.refreshWindow()
	})
	m.router.attachWindow(window)
	m.refreshWindow()
	switch {
	case prefersOtherMonitor && m.platform.ShowOnOtherMonitor(window, m.presenter.window):
		m.presenter.window.RequestFocus()
	case initial.IsFullScreen:
		window.SetFullScreen(true)
		window.Show()
	case m.platform.HasMacFullScreen:
		window.Show()
		m.presenter.notice.showBriefly(message.New("desktop.drag_projector_mac"))
	default:
		window.Show()
		m.presenter.notice.showBriefly(message.New("window.drag_projector"))
	}
	m.audience.pointer.watchWindow()
}

// applyState brings the windows, the screen saver and the stored settings in line with the state of the show.
func (m *windowManager) applyState() {
	feed := m.show.feed
	m.presenter.setBlank(feed.isBlank && m.audience == nil)
	var current projectorSettings
	if m.audience != nil {
		m.audience.showState(feed.isBlank)
		// A dialog does not return after a crash, and the game behind it has not been sent.
		current = projectorSettings{
			IsOpen: true, IsFullScreen: m.audience.window.FullScreen(),
			IsHeld: feed.isHeld || feed.source.dialog != nil, IsBlank: feed.isBlank,
		}
	}
	if m.hasRestoredProjector && current != m.preferences.GetValue().Projector {
		_ = m.preferences.ChangeValue(func(s *windowSettings) { s.Projector = current }) // No result depends on it.
	}
	if isKeptAwake := m.audience != nil || m.presenter.window.FullScreen(); isKeptAwake != m.isKeptAwake {
		m.isKeptAwake = isKeptAwake
		m.platform.SetKeepAwake(isKeptAwake)
	}
}

const actionFullScreen action.ID = "full screen"

// ListActions implements action.Provider.
func (m *windowManager) ListActions() []action.Action {
	fullScreenShortcuts := action.BindKeys(fyne.KeyF11)
	if m.platform.HasMacFullScreen {
		fullScreenShortcuts = slices.Insert(fullScreenShortcuts, 0,
			action.Shortcut{Key: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper})
	}
	return []action.Action{{
		ID: actionFullScreen, Label: message.New("window.full_screen"), KeyBarLabel: message.New("window.windowed"),
		Shortcuts: fullScreenShortcuts, MenuID: action.MenuView, MenuGroup: 1, Placement: action.InKeyBar,
		IsSuggested: m.presenter.window.FullScreen, RunAction: action.AdaptFunc(m.toggleFullScreen),
	}, {
		ID: "leave full screen", Label: message.New("window.leave_full_screen"), Shortcuts: action.BindKeys(fyne.KeyEscape),
		IsEnabled: m.canLeaveFullScreen, RunAction: action.AdaptFunc(func() { m.setFullScreen(false) }),
	}, {
		ID: "projector", Label: message.New("window.projector"), Shortcuts: action.BindCommandKey(fyne.KeyP),
		MenuID: action.MenuView, MenuGroup: 1,
		IsChecked: func() bool { return m.audience != nil }, RunAction: action.AdaptFunc(m.toggleProjector),
	}, {
		ID: "start show", Label: message.New("window.start_show"), Shortcuts: action.BindKeys(fyne.KeyF5),
		MenuID: action.MenuView, MenuGroup: 1, RunAction: action.AdaptFunc(m.startShow),
	}}
}
