//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"
)

// finishFirstShowdown plays the oldest Showdown to its end with a mix of stays and second spins, and checks its result.
func (f *desktopFixture) finishFirstShowdown() gameRecord {
	f.t.Helper()
	isFinished := func() bool { return f.readGames("showdown")[0].IsFinished }
	f.sendKeysUntil("the Showdown is finished", isFinished, "space", "space", "s")
	game := f.readGames("showdown")[0]
	f.assertShowdownResult(game)
	return game
}

func TestShowdownWithNameDialogs(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--pace", "instant")
	menuScreen := f.waitForStableFrame()
	f.pressAndWaitForChange("Return")
	f.typeText("Nobody")
	f.pressAndWaitForChange("Escape")
	f.waitForDisplay("the menu", menuScreen)
	assertEqual(t, "game count after Esc", len(f.readHistory()), 0)

	f.pressAndWaitForChange("2")
	f.typeText("Ann\n\nCy\n")
	first := f.waitForFirstGame("showdown")
	assertEqual(t, "players", first.Players, []string{"Ann", "Player 2", "Cy"})
	f.finishFirstShowdown()

	f.sendKeysUntil("a rematch starts", func() bool { return f.readLatestGame("showdown").ID > first.ID }, "space")
	rematch := f.readLatestGame("showdown")
	assertEqual(t, "players of the rematch", rematch.Players, first.Players)

	f.pressKeys("ctrl+n")
	f.pressAndWaitForChange("2")
	f.typeText("\nBo\n\n")
	third := f.waitForNextGame("showdown", rematch)
	assertEqual(t, "prefilled players with one edited", third.Players, []string{"Ann", "Bo", "Cy"})
}

func TestKillDuringSpinPreservesResult(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--names", "Ann,Bo,Cy", "--pace", "original")
	f.pressKeys("space")
	started := f.waitForGame("the first landing", "showdown", func(g gameRecord) bool { return len(g.Turns) == 1 })
	f.killAndReopenApp("--pace", "instant")
	resultScreen := f.waitForIdle()
	f.killAndReopenApp("--pace", "instant")
	f.waitForDisplay("the same result", resultScreen)
	assertHistoryPreserved(t, []gameRecord{started}, []gameRecord{f.finishFirstShowdown()})
}

func TestTournamentWithClickerKeys(t *testing.T) {
	names := []string{
		"王芳", "李小龙", "محمد علي", "فاطمة", "🎉 Pat", "🦊", "Zoë", "O'Neil", "Ann", "Bo", "Дмитрий", "さくら",
	}
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--pace", "instant")
	f.pressAndWaitForChange("4")
	f.pasteText(strings.Join(names, "\n"))
	f.pressAndWaitForChange("ctrl+Return")
	players := f.waitForFirstGame("tournament").Players
	assertEqual(t, "players", slices.Sorted(slices.Values(players)), slices.Sorted(slices.Values(names)))
	f.pressKeys("F11")
	f.waitForFullScreen()

	clickerKeys := []string{"Next", "Right", "Prior", "Next", "Left"}
	f.sendKeysUntil("the third heat starts", func() bool { return len(f.readGames("showdown")) == 3 }, clickerKeys...)
	f.waitForStableFrame()
	heatsBeforeKill := f.readGames("showdown")
	f.killAndReopenApp("--pace", "instant")
	f.waitForFullScreen()
	isFinished := func() bool { return f.readLatestGame("tournament").IsFinished }
	f.sendKeysUntil("the tournament is finished", isFinished, clickerKeys...)

	heats := f.readGames("showdown")
	assertHistoryPreserved(t, heatsBeforeKill, heats)
	activePlayers := slices.Clone(names)
	for _, heat := range heats {
		f.assertShowdownResult(heat)
		for seatIndex, name := range heat.Players {
			index := slices.Index(activePlayers, name)
			if index < 0 {
				t.Fatalf("heat %d includes the eliminated player %q", heat.ID, name)
			}
			if seatIndex+1 != heat.WinnerSeat {
				activePlayers = slices.Delete(activePlayers, index, index+1)
			}
		}
	}
	assertEqual(t, "undefeated players", activePlayers, []string{f.readLatestGame("tournament").Champion})
}

func TestDialogReceivesKeysBeforeFirstFrame(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp()
	f.queueInput(func() { f.sendText("1Ann\nBo\n") })
	assertEqual(t, "players", f.waitForFirstGame("showdown").Players, []string{"Ann", "Bo"})
}

func TestClickerRevealsOddsBeforeSpinningFromPosition(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "showdown", "--pace", "instant")
	f.pressAndWaitForChange("p")
	f.pressKeys("Return", "Next")
	f.waitForWidgetText("Stay 16.3%")
	f.pressKeys("Next")
	f.waitForGame("the second spin", "showdown", func(g gameRecord) bool {
		return g.Position != nil && len(g.Turns) == 1 && strings.HasPrefix(g.Turns[0], "65+")
	})
}
