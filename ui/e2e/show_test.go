//go:build linux

package e2e

import "testing"

func TestOneBidSurvivesKillBetweenBids(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "show", "--pace", "instant")
	f.pasteText("Ann\nBo\nCy\nDi")
	f.clickControl("Start")
	f.waitForFirstGame("show")
	f.pressKeys("space", "space", "1", "Return", "2", "Return")
	f.killAndReopenApp("--pace", "instant")
	f.pressKeys("2", "Return", "3", "Return", "9", "Return", "ctrl+z", "4", "Return", "space")
	show := f.waitForGame(
		"a winner",
		"show",
		func(g gameRecord) bool { return len(g.Winnings) > 0 && g.Winnings[0].Total > 0 },
	)
	assertEqual(t, "the number of players", len(show.Winnings), 4)
	assertEqual(t, "the number of items won", len(show.Winnings[0].Items), 1)
	assertEqual(t, "the second total", show.Winnings[1].Total, 0)
}
