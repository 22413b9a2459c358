// Package ui is the application's two windows, its action table and its one timer.
// It runs on any Fyne driver; ui/desktop starts it on the real one.
package ui

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/branding"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/soundsettings"
	"spinoff/ui/widgets"
)

// Options are the command line's requests. An empty field keeps the stored setting.
type Options struct {
	FilePath       string
	ScreenID       screen.ID
	DisplayID      display.ID
	PlayerNames    []string
	AnimationSpeed wheel.AnimationSpeed
	ThemeID        display.ThemeID
	RendererID     RendererID
	LanguageTag    string
	IsFullScreen   bool
	RemovesPINs    bool
	DataDirectory  string
	Version        string
}

// ErrReported is a failure to start that has already been shown to the user.
var ErrReported = errors.New("the window could not start")

// App connects the parts of the user interface, none of which refers to it.
type App struct {
	host        *screen.Host
	options     Options
	preferences *preferences
	navigator   *navigator
	playback    *playbackController
	router      *inputRouter
	presenter   *presenterWindow
	show        *showControl
	windows     *windowManager
	data        *dataActions
	files       *externalFiles
	day         *dayTracker
	branding    *branding.Manager
	sounds      *soundsettings.Manager
	// globalActions is the part of the action table that does not depend on the screen.
	globalActions action.Table
}

// NewApp builds the user interface in window. It sets the RunJob, AnimationSpeed and Localizer of env.
func NewApp(window fyne.Window, env *game.Env, platform Platform, options Options) (*App, error) {
	settings, err := loadWindowSettings(env.Store)
	if err != nil {
		return nil, err
	}
	env.AnimationSpeed = cmp.Or(options.AnimationSpeed, settings.GetValue().AnimationSpeed)
	language := languageChoice{
		systemCatalog: cmp.Or(platform.SystemCatalog, message.English), requestedTag: options.LanguageTag,
	}
	a := &App{options: options, preferences: newPreferences(settings, env, language)}

	focus := &focusTracker{getTime: env.GetTime}
	fyne.CurrentApp().Lifecycle().SetOnEnteredForeground(func() {
		focus.recordFocusGained()
		a.day.checkDate()
	})
	fyne.CurrentApp().Lifecycle().SetOnExitedForeground(focus.recordFocusLost)
	renderers := &rendererChoice{requestedID: options.RendererID, platform: platform}
	view := newDisplayView(focus, renderers, a.sendInput)
	cover := newBlankCover(func() { a.show.endBlank() })
	a.presenter = newPresenterWindow(window, platform, view, cover, a.runClickedAction,
		func(id action.ID) { a.runClickedAction(a.globalActions.GetByID(id)) }, a.refreshWindow)
	a.buildHost(env)
	a.branding, err = branding.NewManager(a.host, options.ThemeID)
	if err != nil {
		return nil, err
	}
	a.sounds, err = soundsettings.NewManager(a.host, a.preferences.sound, a.preferences.speaker)
	if err != nil {
		return nil, err
	}
	sceneAnnouncer := &announcer{
		player: a.preferences.sound, speaker: a.preferences.speaker, settings: a.sounds, env: env,
	}
	a.sounds.OnDialogOpen = sceneAnnouncer.stopAnnouncing
	feed := &audienceFeed{}
	a.navigator = &navigator{
		host: a.host, preferences: a.preferences, openScreens: map[screen.ID]screen.Screen{}, feed: feed,
		skipToResult: func() { a.playback.skipToResult() }, hideNotice: a.presenter.notice.hideNotice,
	}
	a.day = &dayTracker{host: a.host, navigator: a.navigator}
	a.playback = &playbackController{
		env:       env,
		dialogs:   a.host.Dialogs,
		announcer: sceneAnnouncer,
		onNewStep: a.refreshWindow,
		view:      view,
		feed:      feed,
	}
	a.show = &showControl{
		feed: feed, playback: a.playback, slides: &slideShow{feed: feed, playback: a.playback},
		dialogs: a.host.Dialogs, refreshWindow: a.refreshWindow,
	}
	a.host.GoLive = a.show.showPendingResult
	a.host.ShowSlideDialog = a.show.showSlideDialog
	a.host.SendSlides = a.show.sendSlides
	a.router = &inputRouter{
		dialogs: a.host.Dialogs, playback: a.playback, scrollView: view, resolveScanCode: platform.ResolveScanCode,
		listActions: a.ListActions, listScreenActions: a.listScreenActions, runAction: a.runAction, sendInput: a.sendInput,
		interceptKey: a.show.interceptKey, listDialogActions: a.show.listDialogActions,
	}
	a.windows = &windowManager{
		platform: platform, presenter: a.presenter, preferences: a.preferences, router: a.router, show: a.show,
		refreshWindow: a.refreshWindow,
	}
	a.data = &dataActions{
		findSlotAt: view.findSlotAt,
		host:       a.host, navigator: a.navigator, preferences: a.preferences, playback: a.playback, sendInput: a.sendInput,
		branding: a.branding, sounds: a.sounds, onLanguageChange: a.handleLanguageChange,
	}
	a.files = &externalFiles{host: a.host, associations: platform.FileAssociations, openFile: a.data.openExternalFile}
	a.data.backups = &backupActions{host: a.host, replaceData: a.data.replaceData}
	a.globalActions = a.listGlobalActions()
	a.router.attachWindow(window)
	window.SetOnDropped(a.data.handleDroppedFiles)
	return a, nil
}

func (a *App) buildHost(env *game.Env) {
	notice := a.presenter.notice
	stack := dialogs.NewStack(a.presenter.window.Canvas(), fyne.Do, a.refreshWindow)
	stack.OnOpen = func() {
		if a.windows.isKeyFromAudience() {
			a.presenter.window.RequestFocus()
		}
	}
	a.presenter.root.Add(container.NewWithoutLayout(widgets.NewHiddenText(stack.DescribeTopDialog)))
	env.RunJob = stack.Jobs.RunJob
	files := dialogs.NewFilePicker(stack, notice.showBriefly)
	a.host = &screen.Host{
		Env: env, Dialogs: stack, Jobs: stack.Jobs, Files: files, Definitions: registry.Screens,
		Lists:     &lists.Library{Env: env, Dialogs: stack, Files: files, ShowNotice: notice.showWithDetails},
		RunAction: a.runClickedAction, RefreshWindow: a.refreshWindow, ShowNotice: notice.showBriefly,
		NavigateToScreen: func(id screen.ID, onArrival func(screen.Screen)) {
			a.navigator.navigateToScreen(id, store.List{}, onArrival)
		},
		CloseScreen: func(id screen.ID) { a.navigator.closeScreen(id) },
		PreferStage: func() { a.navigator.preferStage() },
	}
	stack.InterceptError = a.host.Lists.InterceptLockError
}

func (a *App) listGlobalActions() action.Table {
	table := slices.Concat(
		a.data.backups.ListActions(),
		a.data.ListActions(),
		a.files.ListActions(),
		a.navigator.ListActions(),
		a.windows.ListActions(),
		a.show.ListActions(),
		a.preferences.ListActions(),
		a.branding.ListActions(),
		a.sounds.ListActions(),
	)
	for _, definition := range registry.Screens {
		if definition.ListGlobalActions != nil {
			table = append(table, definition.ListGlobalActions(a.host)...)
		}
	}
	table = append(table, a.presenter.menuBar.newOpenAction(a.host.Dialogs.OnOpen))
	return append(table, newLanguageAction(a.host, a.preferences, a.handleLanguageChange), action.Action{
		ID: "keys", Label: message.New("help.keys"), HelpLabel: message.New("help.this_help"),
		Shortcuts: action.BindKeys(fyne.KeyF1), MenuID: action.MenuHelp,
		RunAction: action.AdaptFunc(func() { showKeyHelp(a.host.Dialogs, a.globalActions) }),
	}, action.Action{
		ID: "about", Label: message.New("help.about"), MenuID: action.MenuHelp,
		RunAction: action.AdaptFunc(func() { showAbout(a.host, a.options.Version) }),
	})
}

// handleLanguageChange updates the text that is not held as a message. The theme's change refreshes the rest.
func (a *App) handleLanguageChange() {
	a.presenter.notice.hideNotice()
	for _, open := range a.navigator.openScreens {
		if observer, ok := open.(screen.LanguageObserver); ok {
			observer.HandleLanguageChange()
		}
	}
	if a.windows.audience != nil {
		a.windows.audience.updateTitle()
	}
}

// OpenFirstScreen carries out the Options.
func (a *App) OpenFirstScreen() {
	options := a.options
	screenID := cmp.Or(options.ScreenID, registry.GetScreen(a.preferences.GetValue().ScreenID).ID)
	if options.DisplayID != "" {
		if !registry.CanShowOnDisplay(screenID, options.DisplayID) {
			screenID = registry.Screens[slices.IndexFunc(registry.Screens, func(definition screen.Definition) bool {
				return slices.Contains(definition.DisplayIDs, options.DisplayID)
			})].ID
		}
		a.preferences.setDisplayID(screenID, options.DisplayID)
	}
	if options.IsFullScreen || a.preferences.GetValue().IsFullScreen {
		a.windows.setFullScreen(true)
	}
	if options.RemovesPINs {
		a.host.Dialogs.ReportResult(a.host.Env.Store.RemoveAllPINs())
	}
	a.day.checkDate()
	a.navigator.navigateToScreen(screenID, store.List{}, func(opened screen.Screen) {
		if options.PlayerNames != nil {
			opened.(screen.PlayerReceiver).StartWithPlayers(options.PlayerNames)
		}
		if options.FilePath != "" {
			a.data.openFile(options.FilePath, lists.PreviewOnlyQuestions, a.navigator.deliverList)
		}
	})
	a.navigator.ensureScreenIsOpen()
	a.data.backups.reportQuarantine()
}

// HandleWindowShown does what needs the main window on a monitor. It follows OpenFirstScreen.
func (a *App) HandleWindowShown() {
	a.presenter.pointer.watchWindow()
	a.host.Jobs.RunWhenIdle(a.windows.restoreProjector)
}

// OpenExternalFile opens a file from the file manager, once no dialog is open.
func (a *App) OpenExternalFile(path string) { a.files.enqueueFile(path) }

// HandleFullScreenChange follows the system, which has put window in full screen or taken it out.
func (a *App) HandleFullScreenChange(window fyne.Window, isFullScreen bool) {
	a.windows.setWindowFullScreen(window, isFullScreen)
	a.refreshWindow()
}

// RecordCleanExit makes the next start begin in a window, and without the projector window. It ends any speech.
func (a *App) RecordCleanExit() {
	a.preferences.speaker.Close()
	_ = a.preferences.ChangeValue(func(s *windowSettings) { // No result depends on it.
		s.IsFullScreen = false
		s.Projector = projectorSettings{}
	})
}

// IsJobRunning reports whether a job is running in the background.
func (a *App) IsJobRunning() bool { return a.host.Jobs.IsRunning() }

// ListActions returns the action table: the scene's inputs, the screen's actions and the global actions.
func (a *App) ListActions() action.Table {
	sceneActions := listSceneActions(a.playback.scene, a.deliverInput)
	return append(a.show.listContentActions(sceneActions, a.listScreenActions()), a.globalActions...)
}

func (a *App) listScreenActions() action.Table {
	if current := a.navigator.getCurrentScreen(); current != nil && !a.playback.commandLine.isActive() {
		return current.ListActions()
	}
	return nil
}

// runAction is the one path by which a key, a menu item, a button or a click on a display changes anything.
func (a *App) runAction(requested action.Action) {
	a.playback.advanceTime()
	if a.day.checkDate() {
		a.host.Jobs.RunWhenIdle(func() { a.runAction(requested) })
	} else if !a.host.Dialogs.HasModal() && requested.CanRun() {
		a.host.Dialogs.ReportResult(a.show.runWithPolicy(requested))
	}
}

// runClickedAction runs the action of a control, all of which are in the presenter window.
func (a *App) runClickedAction(requested action.Action) {
	a.router.sourceWindow = nil
	a.runAction(requested)
}

func (a *App) sendInput(input scene.Input) { a.runAction(newInputAction(input, a.deliverInput)) }

func (a *App) deliverInput(input scene.Input) error {
	if a.show.interceptInput(input) {
		return nil
	}
	a.presenter.view.scrollOffset = 0
	a.presenter.notice.hideNotice()
	if a.playback.acceptsCommand() {
		isConsumed, program := a.playback.commandLine.handleInput(input, a.playback.scene)
		if program != nil {
			a.runProgram(*program)
		}
		if isConsumed {
			return nil
		}
	}
	return a.playback.sendInput(input)
}

// runProgram starts the pocket computer's program of definition, on the pocket computer.
func (a *App) runProgram(definition screen.Definition) {
	a.preferences.setDisplayID(definition.ID, display.Sharp)
	a.navigator.navigateToScreen(definition.ID, store.List{}, func(opened screen.Screen) {
		a.show.showPendingResult()
		a.host.Dialogs.ReportResult(a.playback.runLiveChange(func() error { return definition.StartProgram(opened) }))
	})
}

func (a *App) refreshWindow() {
	current := a.navigator.getCurrentScreen()
	if current == nil {
		return
	}
	content, displayID := a.navigator.getContent(), a.navigator.getDisplayID()
	a.playback.isWholeDeviceShown = a.preferences.GetValue().IsWholeDeviceShown
	a.show.selectSource(a.navigator.currentID, content, displayID)
	a.show.setBranding(a.branding.GetBranding(displayID == display.Stage || a.show.feed.isOpen()))
	a.playback.setPlayback(content.Playback, displayID)
	a.show.slides.publishSlide()
	if a.host.Dialogs.HasModal() {
		a.playback.showPressedKey("") // The dialog receives the key's release.
	}
	current.RefreshPanel(a.playback.scene)
	current.RefreshButtons()
	a.show.refreshDialog()
	a.windows.applyState()
	a.files.scheduleNextFile()
	actions := a.ListActions()
	a.presenter.showState(presenterState{
		screenID: a.navigator.currentID, content: content, panel: current.GetPanel(), displayID: displayID,
		speed: a.host.Env.AnimationSpeed, isMuted: a.preferences.GetValue().IsMuted, actions: actions,
		console: a.show.buildConsoleState(actions), hasModal: a.host.Dialogs.GetTopDialog() != nil,
		needsKeypad: a.playback.scene.AcceptsText && a.router.sourceWindow == nil,
	})
}
