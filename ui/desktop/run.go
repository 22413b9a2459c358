// Package desktop starts the user interface on Fyne's desktop driver. It alone imports that driver and GLFW,
// so every other package builds and tests without OpenGL.
package desktop

import (
	"errors"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui"
	"spinoff/ui/widgets"
)

const appID = "app.spinoff.Spinoff"

// RunWindow opens the main window, and returns once it is closed.
func RunWindow(options ui.Options) error {
	// The database, the fonts and the toolkit each take a while to start, and do not depend on each other.
	openDatabase := sync.OnceValues(func() (*store.Store, error) { return store.Open(options.DataDirectory) })
	go func() { _, _ = openDatabase() }()
	go widgets.PreloadFonts()
	discardDatabase := func() {
		if database, err := openDatabase(); err == nil {
			_ = database.Close() // The caller has a more useful error to report.
		}
	}
	events := &externalEvents{}
	observeSystemEvents(events)
	if !connectToDisplayServer() {
		discardDatabase()
		return message.New("window.no_display").ToError()
	}
	title := message.New("window.title").String()
	app.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: title, Version: options.Version, Migrations: map[string]bool{"fyneDo": true},
	})
	fyneApp := app.NewWithID(appID)
	fyneApp.Settings().
		SetTheme(widgets.Theme{Appearance: widgets.AppearanceSystem, Localizer: findCatalog(options.LanguageTag)})
	window := fyneApp.NewWindow(title)
	window.SetMaster()
	probeWindow, err := createProbeWindow()
	if err != nil {
		discardDatabase()
		return showOpenGLError(err)
	}
	database, err := openDatabase()
	if errors.Is(err, store.ErrInUse) && sendFileToRunningInstance(options) {
		return nil
	}
	if err != nil {
		return showStartupError(window, err)
	}
	platform := ui.Platform{
		ResolveScanCode: resolveScanCode, ShowOnOtherMonitor: showOnOtherMonitor,
		SystemCatalog: findCatalog(""), ProbeGraphics: probeGraphics, NewBlitter: newBlitter,
		WatchPointer: watchPointer, SetPointerVisible: setPointerVisible,
		SetKeepAwake: newKeepAwakeSetter(fyneApp.Driver()), HasSystemMenuBar: runtime.GOOS == "darwin",
		HasMacFullScreen: runtime.GOOS == "darwin", FileAssociations: newFileAssociations(),
	}
	spinoff, err := ui.NewApp(window, game.NewEnv(database, options.AnimationSpeed), platform, options)
	if err != nil {
		return showStartupError(window, errors.Join(err, database.Close()))
	}
	stopReceiving := receiveFiles(options.DataDirectory, func(path string) {
		fyne.Do(func() { events.handleOpenedFile(path) })
	})
	fyneApp.Lifecycle().SetOnStarted(func() {
		spinoff.OpenFirstScreen()
		showFittedWindow(window)
		probeWindow.Destroy() // Until now, it has kept the graphics driver loaded.
		spinoff.HandleWindowShown()
		events.attachApp(spinoff, window)
		// Setting the icon takes as long as a frame, so it follows the first.
		fyneApp.SetIcon(ui.Icon)
		window.SetIcon(ui.Icon)
	})
	fyneApp.Run()
	stopReceiving()
	spinoff.RecordCleanExit()
	return database.Close()
}
