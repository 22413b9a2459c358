//go:build linux

package e2e

import (
	"slices"
	"testing"
)

func TestHeldKeySpinsOnce(t *testing.T) {
	f := newDesktopFixture(t)
	// At the instant speed, no animation would discard an auto-repeated key.
	f.openApp("--screen", "spin", "--pace", "instant")
	f.waitForStableFrame()
	f.runXdotool("keydown", "space")
	f.waitForFirstGame("spin")
	f.waitForFrames(90) // X's auto-repeat delay is 40 frames.
	f.runXdotool("keyup", "space")
	f.assertGameCount("after a held key", 1)
}

func TestPressesDuringAnimationSpinOnce(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--pace", "original")
	f.queueInput(func() { f.sendKeys(slices.Repeat([]string{"space"}, 10)...) })
	f.waitForFirstGame("spin")
	f.sendKeys("Return")
	f.assertGameCount("after 10 presses", 1)
}

func TestDisplayChangeDuringSpinPreservesResult(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--display", "prime", "--pace", "brisk")
	f.queueInput(func() { f.sendKeys("space", "ctrl+d") })
	spin := f.waitForFirstGame("spin")
	f.sendKeys("ctrl+d")
	resultScreen := f.waitForIdle()
	assertEqual(t, "history", f.readHistory(), []gameRecord{spin})
	f.killAndReopenApp("--display", "cg50")
	f.waitForDisplay("the result of the spin", resultScreen)
}

func TestHistoryReplaysAndDeletes(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--pace", "instant")
	f.pressKeys("space")
	first := f.waitForFirstGame("spin")
	firstResultScreen := f.waitForStableFrame()
	for latest := first; latest.Result == first.Result; {
		f.pressKeys("space")
		latest = f.waitForNextGame("spin", latest)
	}
	games := f.readHistory()

	f.pressAndWaitForChange("ctrl+7")
	f.pressKeys("End", "Return")
	f.waitForDisplay("the replay of the first spin", firstResultScreen)
	f.pressAndWaitForChange("Escape")
	f.pressAndWaitForChange("Delete")
	f.pressAndWaitForChange("Escape")
	assertEqual(t, "history after a replay and a cancelled deletion", f.readHistory(), games)

	f.pressAndWaitForChange("Delete")
	f.pressAndWaitForChange("Return")
	waitUntil(t, "a game is deleted", func() bool { return len(f.readHistory()) < len(games) })
	assertEqual(t, "history after the deletion", f.readHistory(), games[1:])
}
