//go:build linux

package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// killFixture sends SIGKILL to the app at random times, and checks after each that no result is lost.
type killFixture struct {
	*desktopFixture
	random *rand.Rand
	// history is the result of the last reloadHistory.
	history []gameRecord
	// killCounts counts the kills by the state that they interrupted.
	killCounts map[string]int
}

func newKillFixture(t *testing.T) *killFixture {
	t.Helper()
	return &killFixture{desktopFixture: newDesktopFixture(t), random: newSeededRandom(t), killCounts: map[string]int{}}
}

func TestStressKills(t *testing.T) {
	f := newKillFixture(t)
	scenarios := []func(){
		f.killDuringStartup,
		f.killDuringShowdown,
		func() { f.killDuringSpin("wheel", "instant", 200*time.Millisecond) },
		func() { f.killDuringSpin("spin", "brisk", 2*time.Second) },
		func() { f.killDuringSpin("spin", "instant", 200*time.Millisecond) },
	}
	killCount := getEnvInt(t, "SPINOFF_KILLS", len(scenarios))
	for i := range killCount {
		scenarios[i%len(scenarios)]()
		f.reloadHistory()
	}
	for _, game := range f.history {
		if game.Kind == "showdown" && game.IsFinished {
			f.assertShowdownResult(game)
		}
	}
	t.Logf("%d kills, %d games in the history: %v", killCount, len(f.history), f.killCounts)
}

// getScreenKillCount returns the number of kills for a test of one screen.
func getScreenKillCount(t *testing.T) int {
	t.Helper()
	return getEnvInt(t, "SPINOFF_KILLS", 5) / 5
}

func TestStressKillsInFairTurns(t *testing.T) {
	f := newKillFixture(t)
	names := []string{"Ann", "Bo", "Cy", "Di"}
	f.openApp(f.writeFile("7B.csv", strings.Join(names, "\n")), "--pace", "instant")
	f.clickControl("Fair turns, for a class")
	f.callPupil()
	for range getScreenKillCount(t) {
		f.killDuringKeys("Next")
		f.openApp("--pace", "instant")
	}
	var calledNames []string
	for _, game := range f.history {
		calledNames = append(calledNames, game.Result)
	}
	assertEqual(t, "calls without immediate repeats", slices.Compact(slices.Clone(calledNames)), calledNames)
	for round := range slices.Chunk(calledNames, len(names)) {
		assertEqual(t, "distinct names in a round", len(slices.Compact(slices.Sorted(slices.Values(round)))), len(round))
	}
	t.Logf("%d kills, %d turns", getScreenKillCount(t), len(calledNames))
}

func TestStressKillsInShow(t *testing.T) {
	f := newKillFixture(t)
	f.openApp("--screen", "show", "--pace", "instant")
	f.pasteText("Ann\nBo")
	f.clickControl("Start")
	f.waitForFirstGame("show")
	for range getScreenKillCount(t) {
		// These keys answer every prompt of a show. A bid that is refused is replaced by the next.
		var keys []string
		for range 20 {
			keys = append(keys, "space", "Up", "1", strconv.Itoa(f.random.IntN(10)), "Return", "BackSpace", "BackSpace")
		}
		f.killDuringKeys(keys...)
		f.openApp("--pace", "instant")
	}
	t.Logf("%d kills; winnings: %v", getScreenKillCount(t), f.history[0].Winnings)
}

// reloadHistory updates f.history, and checks that its previous content is preserved.
func (f *killFixture) reloadHistory() {
	f.t.Helper()
	current := f.readHistory()
	assertHistoryPreserved(f.t, f.history, current)
	f.history = current
}

// sleepRandomly sleeps for less than maxDuration. It favours short durations, as a save precedes its animation.
func (f *killFixture) sleepRandomly(maxDuration time.Duration) {
	time.Sleep(time.Duration(f.random.Float64() * f.random.Float64() * float64(maxDuration)))
}

// killDuringStartup kills the app while it creates, opens or recovers the database.
func (f *killFixture) killDuringStartup() {
	f.launchApp()
	f.sleepRandomly(400 * time.Millisecond)
	f.app.killAndWait()
	f.killCounts["during startup"]++
}

func (f *killFixture) killDuringShowdown() {
	f.openApp("--names", "Ann,Bo,Cy", "--pace", "instant")
	f.killDuringKeys("space", "space", "s")
	f.killCounts["during a Showdown"]++
}

// killDuringKeys kills the app while it receives keys in a cycle, one every 30 ms.
func (f *killFixture) killDuringKeys(keys ...string) {
	args := append([]string{"key", "--delay", "30"}, slices.Repeat(keys, 1+300/len(keys))...)
	keySender := startProcess(f.t, f.newCommand(f.t.Context(), "xdotool", args...))
	f.sleepRandomly(3 * time.Second)
	f.reloadHistory()
	f.sleepRandomly(100 * time.Millisecond)
	f.app.killAndWait()
	keySender.killAndWait()
	f.runXdotool(append([]string{"keyup"}, slices.Compact(slices.Sorted(slices.Values(keys)))...)...)
	f.reloadHistory()
}

// killDuringSpin kills the app at the first frame after a key press, or at most maxDelay after the press.
// Whatever was then on the screen must have been saved.
func (f *killFixture) killDuringSpin(screenID, speed string, maxDelay time.Duration) {
	f.openApp("--screen", screenID, "--pace", speed)
	readyScreen := f.waitForStableFrame()
	readyDisplay := readyScreen.cropToDisplay()
	f.reloadHistory()
	previousGameCount := len(f.history)
	// The key is not released, because xdotool would then return only after the save.
	keySender := startProcess(f.t, f.newCommand(f.t.Context(), "xdotool", "keydown", "space"))
	if f.random.IntN(3) == 0 {
		waitUntil(f.t, "the first frame of the spin is drawn", func() bool {
			return f.captureScreen().countDifferentPixels(readyScreen) > 0
		})
	} else {
		f.sleepRandomly(maxDelay)
	}
	f.suspendApp()
	<-keySender.exited
	// The X server replies to this request only after it has drawn the pending ones.
	f.runXdotool("keyup", "space")
	displayAtKill := f.captureScreen().cropToDisplay()
	f.app.killAndWait()
	f.reloadHistory()

	savedCount := len(f.history) - previousGameCount
	isSpinVisible := displayAtKill.countDifferentPixels(readyDisplay) > 0
	switch {
	case savedCount > 1, isSpinVisible && savedCount == 0:
		f.saveArtifact("display at kill", displayAtKill)
		f.t.Fatalf("after one key press, savedCount = %d and isSpinVisible = %t", savedCount, isSpinVisible)
	case savedCount == 0:
		f.killCounts["before the save"]++
	case !isSpinVisible:
		f.killCounts["after the save, with the display unchanged"]++
	case speed != "instant":
		f.killCounts["during the animation"]++
	default:
		f.killCounts["with the result visible"]++
		f.openApp("--pace", speed)
		// displayAtKill may be a partly drawn frame, so each of its pixels may also be that of readyDisplay.
		waitUntil(f.t, "the display shows the result from before the kill", func() bool {
			return displayAtKill.countDifferentPixels(readyDisplay, f.captureScreen().cropToDisplay()) == 0
		})
		f.app.killAndWait()
	}
}
