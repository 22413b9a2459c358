//go:build linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"spinoff/game/wheel"
	"spinoff/ui/display/sharp"
)

func TestDefaultWheelOnSharpDisplay(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--pace", "original")
	f.pressAndWaitForChange("ctrl+3")
	f.queueInput(func() { f.sendKeys("space", "Return") })
	spin := f.waitForFirstGame("wheel")
	assertEqual(t, "CandidateCount", spin.CandidateCount, 12)
	if !slices.Contains(wheel.Prizes, spin.Result) {
		t.Errorf("Result = %q, expected one of %q", spin.Result, wheel.Prizes)
	}
	f.waitForDisplayText(sharp.NewDisplay, "YOUR SPIN: "+spin.Result)
	resultScreen := f.waitForStableFrame()
	assertEqual(t, "history after Enter skipped the animation", f.readHistory(), []gameRecord{spin})
	f.killAndReopenApp("--display", "sharp")
	f.waitForDisplay("the same prize", resultScreen)
}

// spinAndRemoveWinner spins the prize wheel, presses Delete, and returns the new game.
func (f *desktopFixture) spinAndRemoveWinner() gameRecord {
	f.t.Helper()
	previous := f.readLatestGame("wheel")
	f.pressKeys("space")
	f.waitForNextGame("wheel", previous)
	f.pressKeys("Delete")
	return f.waitForGame("a removed winner", "wheel", func(g gameRecord) bool { return g.IsRemoved })
}

func TestWinnerRemovalPersistsAfterKill(t *testing.T) {
	names := []string{"Ann", "Bo", "Cy"}
	f := newDesktopFixture(t)
	f.openApp(f.writeFile("class.txt", strings.Join(names, "\n")), "--pace", "instant")
	var winners []string
	for removedCount := range names {
		spin := f.spinAndRemoveWinner()
		assertEqual(t, "CandidateCount", spin.CandidateCount, len(names)-removedCount)
		winners = append(winners, spin.Result)
		f.killAndReopenApp("--pace", "instant")
	}
	assertEqual(t, "winners", slices.Sorted(slices.Values(winners)), names)
	f.pressKeys("space", "space")
	f.assertGameCount("after Space on an empty wheel", len(names))
}

// openStageWheel opens a prize wheel of names on the Stage, at the instant speed.
func (f *desktopFixture) openStageWheel(names ...string) {
	f.t.Helper()
	f.openApp(f.writeFile("class.txt", strings.Join(names, "\n")), "--display", "stage", "--pace", "instant")
}

// stageWheelPoint is near the centre of the Stage's prize wheel in the main window, whose radius is over 250 pixels.
var stageWheelPoint = getScreenPoint(30, 50)

func TestDoubleInputAtInstantSpeedSpinsOnce(t *testing.T) {
	t.Parallel()
	for name, sendDoubleInput := range map[string]func(*desktopFixture){
		"keys": func(f *desktopFixture) { f.runXdotool("key", "space", "sleep", "0.12", "key", "space") },
		"clicks": func(f *desktopFixture) {
			f.sendClick(stageWheelPoint)
			f.sendClick(stageWheelPoint)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newDesktopFixture(t)
			f.openStageWheel("Ann", "Bo", "Cy", "Di")
			f.clickControl("Always remove the winner")
			f.queueInput(func() { sendDoubleInput(f) })
			f.waitForFirstGame("wheel")
			f.assertGameCount("after a double input", 1)
			first := f.readLatestGame("wheel")
			assertEqual(t, "IsRemoved", first.IsRemoved, true)

			f.sendKeys("space")
			assertEqual(t, "CandidateCount of the next spin", f.waitForNextGame("wheel", first).CandidateCount, 3)
		})
	}
}

func TestStageSpinsOnlyOnWheelClick(t *testing.T) {
	f := newDesktopFixture(t)
	f.openStageWheel("Ann", "Bo", "Cy")
	// These are in a corner of the wheel's bounding box, and above and below the sign beside the wheel.
	for _, point := range []image.Point{getScreenPoint(10, 15), getScreenPoint(70, 10), getScreenPoint(70, 85)} {
		f.clickPoint(point)
	}
	f.assertGameCount("after clicks on the background", 0)
	f.sendClick(stageWheelPoint)
	f.waitForFirstGame("wheel")
	f.assertGameCount("after a click on the wheel", 1)
}

func TestUndoReversesPutAllBack(t *testing.T) {
	names := []string{"Ann", "Bo", "Cy"}
	f := newDesktopFixture(t)
	f.openStageWheel(names...)
	first := f.spinAndRemoveWinner()
	second := f.spinAndRemoveWinner()
	f.clickControl("Put all back")
	f.waitForWidgetText("3 on the wheel")

	f.pressKeys("ctrl+z", "space")
	third := f.waitForNextGame("wheel", second)
	assertEqual(t, "CandidateCount after Ctrl+Z", third.CandidateCount, 1)
	assertEqual(t, "winners", slices.Sorted(slices.Values([]string{first.Result, second.Result, third.Result})), names)
}
