//go:build linux

package e2e

import "testing"

func TestOneBidChartFollowsTypedBids(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "odds")
	f.pressKeys("Left", "Left")
	f.waitForWidgetText("Prices and bids…")
	withoutBids := f.waitForIdle()
	f.pressAndWaitForChange("e")
	f.typeText("\t90\n")
	f.waitForWidgetText("Prices and bids…")
	if !f.waitForIdle().hasLargeDifference(withoutBids) {
		t.Fatal("the chart is unchanged after a first bid of 90")
	}
	f.pressKeys("ctrl+n")
	f.waitForPixels("the chart without earlier bids", withoutBids)
}
