//go:build linux

package e2e

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// monkeyFixture runs a monkey test: it sends random keys and clicks.
type monkeyFixture struct {
	*desktopFixture
	random    *rand.Rand
	quitCount int
}

var clipboardSamples = []string{
	"Ann\nBo\nCy",
	"Ann\nBo\nCy\nDi\nEd\nFlo\n🦊\nمحمد",
	"Mug, 5\nBike, 1\nPen, 0",
	"42",
	"Sofa\t$1,299.00\nMug\t$12\nPen\tfree",
	"Name\tVotes\nAnn\t3\nBo\tmany",
}

func TestStressMonkey(t *testing.T) {
	const batchSize, checkInterval = 5, 250
	f := &monkeyFixture{desktopFixture: newDesktopFixture(t), random: newSeededRandom(t)}
	f.writeFile("names", "Ann\nBo\nCy\nDi\nEd\n王芳\n")
	f.writeFile("table", "Name,Tickets,Phone\nAnn,2,555 0101\nBo,1,555 0102\n,3,\nBo,5,555 0103\n")
	f.startWindowManager()
	f.restrictToHomeDirectory()
	f.openApp("--pace", "instant")
	eventCount := getEnvInt(t, "SPINOFF_EVENTS", checkInterval)
	var events []string
	defer func() {
		if t.Failed() {
			t.Logf("the last of %d events:\n%s", len(events), strings.Join(events[max(len(events)-60, 0):], "\n"))
		}
	}()
	for len(events) < eventCount {
		if len(events)%checkInterval == 0 {
			f.setClipboard(f.chooseOne(clipboardSamples...))
		}
		for range batchSize {
			events = append(events, f.generateEvent())
		}
		f.runXdotool(strings.Fields(strings.Join(events[len(events)-batchSize:], " "))...)
		f.waitForFrames(batchSize)
		f.reopenAfterQuit()
		if len(events)%checkInterval == 0 || len(events) >= eventCount {
			f.assertAppIsResponsive()
		}
		if len(events)%1000 == 0 {
			t.Logf("%d events sent", len(events))
		}
	}
	gameCounts := map[string]int{}
	for _, game := range f.readHistory() {
		gameCounts[game.Kind]++
	}
	t.Logf("%d events, %d quits; games in the history: %v", len(events), f.quitCount, gameCounts)
}

// restrictToHomeDirectory keeps the file dialogs in the home directory. They enter a parent only if it is readable,
// and generateEvent types no dot, slash or tilde. Root ignores permissions, so under root the app runs as nobody.
func (f *monkeyFixture) restrictToHomeDirectory() {
	if os.Geteuid() == 0 {
		const nobodyID = 65534
		f.credential = &syscall.Credential{Uid: nobodyID, Gid: nobodyID}
		assertNoError(f.t, os.Chmod(filepath.Dir(f.tempDirectory), 0o711))
		assertNoError(f.t, filepath.WalkDir(f.tempDirectory, func(path string, _ fs.DirEntry, _ error) error {
			return os.Lchown(path, nobodyID, nobodyID)
		}))
	}
	parentDirectory := filepath.Dir(f.homeDirectory)
	assertNoError(f.t, os.Chmod(parentDirectory, 0o111))
	f.t.Cleanup(func() { _ = os.Chmod(parentDirectory, 0o755) })
}

func (f *monkeyFixture) chooseOne(options ...string) string {
	return options[f.random.IntN(len(options))]
}

// generateKey returns an xdotool command that presses one of keys, which are separated by spaces.
func (f *monkeyFixture) generateKey(keys string) string {
	return "key " + f.chooseOne(strings.Fields(keys)...)
}

// generateMove returns an xdotool command that moves the pointer into a rectangle given in percent of the screen.
func (f *monkeyFixture) generateMove(left, top, right, bottom int) string {
	origin := getScreenPoint(left, top)
	size := getScreenPoint(right-left, bottom-top)
	return fmt.Sprintf("mousemove %d %d ", origin.X+f.random.IntN(size.X), origin.Y+f.random.IntN(size.Y))
}

// generateEvent returns an xdotool command. The weights favour input that completes dialogs and advances games.
func (f *monkeyFixture) generateEvent() string {
	switch percentile := f.random.IntN(100); {
	case percentile < 24:
		return f.generateKey("space space space Return Return Next Right ctrl+Return")
	case percentile < 33:
		return f.generateKey("1 2 3 4 5 6 7 8 9 0")
	case percentile < 38:
		return f.generateKey("s s c r m h l y n a a b e g p t w minus comma")
	case percentile < 48:
		return f.generateKey("Tab Tab Tab shift+Tab Up Down Down Left Prior Home End Delete BackSpace")
	case percentile < 54:
		return f.generateKey("Escape")
	case percentile < 57:
		return f.generateKey("ctrl+1 ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+4 ctrl+5 ctrl+6 ctrl+7 ctrl+8 ctrl+8")
	case percentile < 62:
		return f.generateKey("ctrl+n ctrl+n ctrl+v ctrl+v ctrl+d ctrl+d ctrl+z ctrl+a")
	case percentile < 63:
		return f.generateKey("ctrl+o ctrl+p ctrl+t ctrl+u ctrl+k ctrl+l F1 F5 F7 F8 F11 F11 Alt_L")
	case percentile < 78:
		return f.generateMove(80, 5, 100, 100) + "click 1" // the panel
	case percentile < 89:
		return f.generateMove(20, 15, 80, 90) + "click 1" // dialogs
	case percentile < 91:
		return f.generateMove(0, 2, 20, 45) + "click 1" // the menus and the rail
	case percentile < 96:
		return f.generateMove(0, 0, 100, 100) + "click 1"
	case percentile < 99:
		return f.generateMove(0, 0, 100, 100) + "click " + f.chooseOne("3", "4", "5")
	default:
		return f.generateMove(10, 10, 80, 90) + "mousedown 1 " + f.generateMove(0, 0, 100, 100) + "mouseup 1"
	}
}

// reopenAfterQuit restarts the app if an event has chosen Quit. Any other exit fails the test.
func (f *monkeyFixture) reopenAfterQuit() {
	f.t.Helper()
	if f.app.isRunning() {
		return
	}
	if !f.app.ProcessState.Success() {
		f.t.Fatalf("Spinoff exited unexpectedly: %s", f.app.ProcessState)
	}
	f.quitCount++
	f.openApp("--pace", f.chooseOne("instant", "brisk"))
}

// assertAppIsResponsive checks that Esc, Ctrl+2 and Space lead to a spin from the current state.
func (f *monkeyFixture) assertAppIsResponsive() {
	f.t.Helper()
	const maxAttemptCount = 30
	previous := f.readLatestGame("spin")
	for attemptIndex := 0; f.readLatestGame("spin").ID <= previous.ID; attemptIndex++ {
		if attemptIndex == maxAttemptCount {
			f.t.Fatalf("no spin after %d attempts of Esc, Ctrl+2 and Space", maxAttemptCount)
		}
		keys := []string{"Escape", "ctrl+2", "space"}
		switch attemptIndex % 5 {
		case 2:
			// After one Esc, Space may press the button that opens a nested dialog again.
			keys = append([]string{"Escape", "Escape"}, keys...)
		case 4:
			// In an edited list, Esc opens a confirmation, and a second Esc would return to the list.
			keys = []string{"Escape", "Return"}
		}
		for _, key := range keys {
			f.sendKeys(key)
			f.waitForFrames(8 + attemptIndex)
			f.reopenAfterQuit()
		}
	}
}
