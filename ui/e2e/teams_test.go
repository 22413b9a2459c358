//go:build linux

package e2e

import (
	"slices"
	"testing"
)

func TestRuleHoldsInEveryRoundAfterKill(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp(f.writeFile("7B.csv", "Ann\nBo\nCy\nDi\nEd\nFlo\n"), "--pace", "instant")
	f.pressAndWaitForChange("ctrl+4")
	f.clickControl("Teams…")
	f.clickControl("More options")
	f.clickControl("Rules and balance…")
	f.typeText("ann\ned\n")
	f.clickControl("Keep together")
	f.pressAndWaitForChange("ctrl+Return")
	f.pressKeys("Return")
	first := f.waitForFirstGame("teams")

	f.killAndReopenApp("--pace", "instant")
	f.clickControl("Teams…")
	f.clickControl("More options")
	f.typeText("3\n")
	second := f.waitForNextGame("teams", first)
	assertEqual(t, "the round count", len(second.Rounds), 3)
	for _, team := range slices.Concat(slices.Concat(first.Rounds, second.Rounds)...) {
		assertEqual(t, "whether Ed is with Ann", slices.Contains(team, "Ed"), slices.Contains(team, "Ann"))
	}
}
