//go:build linux

package e2e

import (
	"encoding/json/jsontext"
	"strings"
	"testing"
	"time"

	"spinoff/game/store"
)

// logLatency calls trigger, and logs the time to the first and to the last change of the screen.
func (f *desktopFixture) logLatency(description string, trigger func()) {
	f.t.Helper()
	before := f.captureScreen()
	startTime := time.Now()
	trigger()
	waitUntil(f.t, "the screen changes for "+description, func() bool {
		return f.captureScreen().countDifferentPixels(before) > maxCaretPixelCount
	})
	firstLatency := time.Since(startTime)
	f.waitForStableFrame()
	f.t.Logf("%s: first frame in %d ms, last within %d ms",
		description, firstLatency.Milliseconds(), f.app.lastChangeTime.Sub(startTime).Milliseconds())
}

// fillHistory appends copies of the stored games, in rotation, until there are rowCount.
func (f *cliFixture) fillHistory(rowCount int) {
	f.t.Helper()
	games := f.readHistory()
	database, err := store.Open(f.dataDirectory)
	assertNoError(f.t, err)
	logs := make([]store.Log[jsontext.Value, jsontext.Value], len(games))
	for i, game := range games {
		logs[i], err = store.LoadGame[jsontext.Value, jsontext.Value](database, store.GameID(game.ID))
		assertNoError(f.t, err)
	}
	assertNoError(f.t, database.RunTransaction(func(tx *store.Tx) {
		for i := len(games); i < rowCount; i++ {
			logs[i%len(logs)].BeginGame(tx)
		}
	}))
	assertNoError(f.t, database.Close())
}

func TestStressLongHistory(t *testing.T) {
	rowCount := max(getEnvInt(t, "SPINOFF_ROWS", 2000), 3)
	f := newDesktopFixture(t)
	f.openApp("--names", "Ann,Bo,Cy", "--pace", "instant")
	f.pressKeys("space", "ctrl+3", "space")
	f.waitForFirstGame("wheel")
	f.pressKeys("ctrl+2", "space")
	f.waitForFirstGame("spin")
	f.app.killAndWait()
	originals := f.readHistory()
	f.fillHistory(rowCount)

	f.waitForEmptyScreen()
	f.logLatency("startup", func() { f.launchApp("--pace", "instant") })
	for _, step := range []struct{ description, key string }{
		{"a spin", "space"},
		{"the Wheel screen", "ctrl+3"},
		{"the History screen", "ctrl+7"},
		{"the oldest row", "End"},
		{"the confirmation dialog", "Delete"},
		{"the deletion", "Return"},
	} {
		f.logLatency(step.description, func() { f.sendKeys(step.key) })
	}
	t.Logf("peak resident memory: %s", f.app.readStatusField("VmHWM"))

	startTime := time.Now()
	lineCount := strings.Count(f.getCommandOutput("history", "--json", "--data", f.dataDirectory), "\n")
	t.Logf("spinoff history --json: %d rows in %d ms", lineCount, time.Since(startTime).Milliseconds())
	assertEqual(t, "line count of history --json", lineCount, rowCount)
	games := f.readHistory()
	assertEqual(t, "row count after one spin and one deletion", len(games), rowCount)
	// The game with ID 1 is deleted, and the last one is the new spin.
	for i, game := range games[:rowCount-1] {
		expected := originals[(i+1)%len(originals)]
		expected.ID = i + 2
		assertEqual(t, "copied game", game, expected)
	}
	assertEqual(t, "ID of the newest game", games[rowCount-1].ID, rowCount+1)
	assertEqual(t, "kind of the newest game", games[rowCount-1].Kind, "spin")
}
