// Package uitest runs the whole user interface without a display, on a real database and a fake clock.
//
// It runs in the pseudo-locale, although tests name controls and texts in English. After every input it checks
// that no visible text bypasses the catalogs, that changed text is repainted, that a dialog's layout is up to date,
// that every control takes the focus and has an accessible label, and that no two enabled actions share a shortcut.
package uitest

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/action"
)

// waitTimeout is the deadline for each awaited condition.
const waitTimeout = time.Minute

// Fixture is a running application. Fyne's application is global, so its tests cannot be parallel.
type Fixture struct {
	*testing.T
	App *ui.App
	Env *game.Env
	// HomeDirectory is where the file picker starts.
	HomeDirectory string
	// KeyWindow receives the keys. It starts as the main window.
	KeyWindow fyne.Window
	Desktop   *FakeDesktop

	fakeApp  *fakeApp
	now      time.Time
	options  ui.Options
	platform ui.Platform
	// pseudoCatalog is the system's language, unless the test sets another.
	pseudoCatalog *message.Catalog
	// userWords are the words that the test has entered, which need no translation.
	userWords []string
}

// NewFixture starts the application with empty data. The animation speed defaults to instant.
func NewFixture(t *testing.T, options ui.Options) *Fixture {
	t.Helper()
	return NewPlatformFixture(t, options, ui.Platform{})
}

// NewPlatformFixture is NewFixture with the flags of platform. It sets the functions of platform itself.
func NewPlatformFixture(t *testing.T, options ui.Options, platform ui.Platform) *Fixture {
	t.Helper()
	f := &Fixture{
		T:             t,
		fakeApp:       newFakeApp(),
		now:           time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC),
		HomeDirectory: t.TempDir(),
		pseudoCatalog: message.NewPseudoCatalog(),
	}
	// Fyne's cache reads its clock only in a capture. With a stale clock, the next one would discard new renderers.
	test.NewCanvas().Capture()
	t.Setenv("HOME", f.HomeDirectory)
	t.Setenv("USERPROFILE", f.HomeDirectory)
	database, err := store.Open(t.TempDir())
	f.AssertNoError(err)
	t.Cleanup(func() { _ = database.Close() })
	f.muteSound(database)
	f.Env = game.NewEnv(database, "")
	f.Env.Random = rand.New(rand.NewPCG(1, 2))
	f.Env.GetTime = func() time.Time { return f.now }
	if platform.SystemCatalog == nil {
		platform.SystemCatalog = f.pseudoCatalog
	}
	if options.AnimationSpeed == "" {
		options.AnimationSpeed = wheel.SpeedInstant
	}
	f.AllowUserText(f.HomeDirectory, database.GetDirectory())
	f.AllowUserText(options.PlayerNames...)
	f.AllowUserText(wheel.Prizes...)
	f.options = options
	f.platform = platform
	f.startApp()
	return f
}

func (f *Fixture) startApp() {
	f.Helper()
	f.KeyWindow = f.fakeApp.NewWindow("")
	f.Desktop = newFakeDesktop(&f.platform)
	var err error
	f.App, err = ui.NewApp(f.KeyWindow, f.Env, f.platform, f.options)
	f.AssertNoError(err)
	f.App.OpenFirstScreen()
	f.App.HandleWindowShown()
	f.finishInput()
}

// RestartApp abandons the application as a crash would, and starts another on the same data.
func (f *Fixture) RestartApp() {
	f.Helper()
	f.fakeApp = newFakeApp()
	f.startApp()
}

func (f *Fixture) muteSound(database *store.Store) {
	settings, err := store.LoadSettings(database, "window", map[string]bool{})
	f.AssertNoError(err)
	f.AssertNoError(settings.ChangeValue(func(values *map[string]bool) { (*values)["muted"] = true }))
}

// resolveScanCode treats a scan code as the ASCII code of the key's US legend.
func resolveScanCode(scanCode int) fyne.KeyName {
	if scanCode == 0 {
		return fyne.KeyUnknown
	}
	return fyne.KeyName(rune(scanCode))
}

// AssertNoError fails the test if err is not nil.
func (f *Fixture) AssertNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// AssertEqual fails the test if actual, which name describes, is not expected.
func (f *Fixture) AssertEqual[T comparable](name string, actual, expected T) {
	f.Helper()
	if actual != expected {
		f.Fatalf("%s = %v, expected %v", name, actual, expected)
	}
}

// ListWindows returns the open windows, the main one first.
func (f *Fixture) ListWindows() []fyne.Window { return f.fakeApp.driver.windows }

// HasLoadedSystemFonts reports whether any text has been measured in a way that makes Fyne read the system's fonts.
func (f *Fixture) HasLoadedSystemFonts() bool { return f.fakeApp.driver.hasLoadedSystemFonts }

// CountGames returns the number of games in the history.
func (f *Fixture) CountGames() int {
	count, err := f.Env.Store.CountGames(store.Filter{})
	f.AssertNoError(err)
	return count
}

// WaitUntil runs the UI goroutine's queue until isDone returns true.
func (f *Fixture) WaitUntil(description string, isDone func() bool) {
	f.Helper()
	deadline := time.After(waitTimeout)
	for len(f.fakeApp.driver.uiQueue) > 0 || !isDone() {
		select {
		case callback := <-f.fakeApp.driver.uiQueue:
			callback()
		case <-deadline:
			f.Fatalf("timed out waiting for %s", description)
		}
	}
}

// AdvanceTime moves the clock, and ticks the timer once if it is running.
func (f *Fixture) AdvanceTime(elapsed time.Duration) {
	f.now = f.now.Add(elapsed)
	for _, animation := range slices.Clone(f.fakeApp.driver.animations) {
		animation.Tick(0)
	}
}

// IsTimerRunning reports whether the application's timer is running.
func (f *Fixture) IsTimerRunning() bool { return len(f.fakeApp.driver.animations) > 0 }

// finishInput waits for the jobs that an input has started, and checks the invariants.
func (f *Fixture) finishInput() {
	f.Helper()
	f.WaitUntil("the jobs to finish", func() bool { return !f.App.IsJobRunning() })
	f.assertLocalized()
	f.assertRepainted()
	f.assertDialogLaidOut()
	f.assertKeyboardOperable()
	owners := map[action.Shortcut]action.ID{}
	for _, a := range f.App.ListActions() {
		for _, shortcut := range a.Shortcuts {
			if !a.CanRun() {
				break
			}
			if owner, isTaken := owners[shortcut]; isTaken {
				f.Fatalf("the enabled actions %q and %q share the shortcut %v", owner, a.ID, shortcut)
			}
			owners[shortcut] = a.ID
		}
	}
}
