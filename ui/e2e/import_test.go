//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"
)

func TestUpdatedFileKeepsDrawnEntryOut(t *testing.T) {
	names := []string{"Ann", "Bo", "Cy"}
	f := newDesktopFixture(t)
	f.openApp(f.writeFile("class.txt", strings.Join(names, "\n")), "--pace", "instant")
	winners := []string{f.spinAndRemoveWinner().Result}

	names = append(names, "Di")
	f.killAndReopenApp(f.writeFile("class.txt", strings.Join(names, "\n")), "--pace", "instant")
	f.waitForWidgetText("Save as a new list")
	f.pressKeys("Return")
	for remainingCount := len(names) - 1; remainingCount > 0; remainingCount-- {
		spin := f.spinAndRemoveWinner()
		assertEqual(t, "CandidateCount", spin.CandidateCount, remainingCount)
		winners = append(winners, spin.Result)
	}
	assertEqual(t, "winners", slices.Sorted(slices.Values(winners)), names)
}

func TestLegacyEncodingIsPreviewedBeforeUse(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp(f.writeFile("class.csv", "Name;Tickets\nAm\xe9lie;2\n"), "--pace", "instant")
	f.waitForWidgetText("Western European (windows-1252)")
	f.clickControl("Use this list")
	assertEqual(t, "winner", f.spinAndRemoveWinner().Result, "Amélie")
}
