//go:build linux

package e2e

import (
	"slices"
	"testing"
)

// callPupil presses Page Down, and returns the fair turn that it takes.
func (f *desktopFixture) callPupil() gameRecord {
	f.t.Helper()
	previous := f.readLatestGame("wheel")
	f.pressKeys("Next")
	return f.waitForNextGame("wheel", previous)
}

func TestFairTurnsSurviveKillAbsenceAndNewDay(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	// The two time zones are 26 hours apart, so they never have the same date.
	f.environment = append(f.environment, "TZ=Etc/GMT+12")
	f.openApp(f.writeFile("7B.csv", "Ann\nBo\nCy\n"), "--pace", "instant")
	f.clickControl("Fair turns, for a class")
	f.pressAndWaitForChange("a")
	f.typeText("cy")
	f.pressKeys("Return", "Return")
	first := f.callPupil()
	assertEqual(t, "the candidate count", first.CandidateCount, 2)

	f.environment = append(f.environment, "TZ=Etc/GMT-14")
	f.killAndReopenApp("--pace", "instant")
	f.pressKeys("p")
	f.waitForFocus("Spinoff picker")
	names := []string{first.Result, f.callPupil().Result, f.callPupil().Result}
	assertEqual(t, "the first round", slices.Sorted(slices.Values(names)), []string{"Ann", "Bo", "Cy"})
	if next := f.callPupil(); next.Result == names[2] || next.CandidateCount != 2 {
		t.Errorf("the second round began with %+v after %q", next, names)
	}
}
