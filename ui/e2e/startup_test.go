//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMissingXServerPrintsOneLine(t *testing.T) {
	f := newCLIFixture(t)
	f.assertCommandFails("no display", "--data", f.dataDirectory)
}

func TestSecondInstanceIsRejected(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--pace", "instant")
	f.pressKeys("space")
	firstSpin := f.waitForFirstGame("spin")
	firstInstance := f.app
	before := f.waitForStableFrame()

	f.launchApp("--names", "Ann,Bo")
	waitUntil(t, "the error window is drawn", func() bool {
		return f.captureScreen().countDifferentPixels(before) > 10_000
	})
	f.pressKeys("Escape")
	waitUntil(t, "the second instance exits", func() bool { return !f.app.isRunning() })
	assertEqual(t, "exit code of the second instance", f.app.ProcessState.ExitCode(), 1)
	const expectedText = "another copy"
	if log := f.app.readLog(); !strings.Contains(log, expectedText) {
		t.Errorf("output of the second instance = %q, expected it to contain %q", log, expectedText)
	}

	f.app = firstInstance
	f.pressKeys("space")
	secondSpin := f.waitForNextGame("spin", firstSpin)
	assertEqual(t, "history", f.readHistory(), []gameRecord{firstSpin, secondSpin})
}

func TestCorruptDatabaseIsQuarantined(t *testing.T) {
	corruptContent := strings.Repeat("not a database ", 1000)
	f := newDesktopFixture(t)
	assertNoError(t, os.Mkdir(f.dataDirectory, 0o700))
	assertNoError(t, os.WriteFile(filepath.Join(f.dataDirectory, "spinoff.db"), []byte(corruptContent), 0o600))
	f.openApp("--screen", "spin", "--pace", "instant")
	f.pressAndWaitForChange("Return") // This closes the message dialog, and must not spin.
	f.pressKeys("space")
	f.waitForFirstGame("spin")
	assertEqual(t, "spin count", len(f.readHistory()), 1)

	quarantinedPaths, _ := filepath.Glob(filepath.Join(f.dataDirectory, "damaged-*", "spinoff.db"))
	assertEqual(t, "quarantined database count", len(quarantinedPaths), 1)
	content, err := os.ReadFile(quarantinedPaths[0])
	assertNoError(t, err)
	if string(content) != corruptContent {
		t.Errorf("%s differs from the corrupt database", quarantinedPaths[0])
	}
}
