//go:build linux

package e2e

import (
	"image"
	"testing"

	"spinoff/ui/display/sharp"
)

var blankKeys = []string{"period", "b"}

var blackScreen = screenshot{image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))}

// The start button of a presentation clicker sends F5 and Esc alternately.
func TestF5AndEscapeToggleFullScreen(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--pace", "instant")
	f.pressKeys("F5")
	f.waitForFullScreen()
	f.pressKeys("Escape")
	waitUntil(t, "the window has left full screen", func() bool { return !f.isFullScreen() })
	f.pressKeys("F5")
	f.waitForFullScreen()
	f.pressKeys("F5")
	f.assertGameCount("after F5 and Esc", 0)
	assertEqual(t, "full screen after a repeated F5", f.isFullScreen(), true)
}

func TestBlankKeysCoverMainWindow(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--pace", "instant")
	readyScreen := f.waitForStableFrame()
	for _, key := range blankKeys {
		f.sendKeys(key)
		f.waitForPixels("only black after "+key, blackScreen)
		f.sendKeys("space")
		f.waitForPixels("the restored window", readyScreen)
	}
	f.assertGameCount("after keys that ended a blank screen", 0)
	f.sendKeys("space")
	f.waitForFirstGame("spin")

	f.pressAndWaitForChange("ctrl+4")
	f.typeText("1b.2")
	f.waitForDisplayText(sharp.NewDisplay, "N? 1B.2_")
}

func TestBlankKeysCoverOnlyProjector(t *testing.T) {
	const projectorPixelCount, maxOtherBlackPixelCount = 960 * 540, 10_000
	const thumbnailPixelCount = 174 * 97 // The presenter view's picture of the projector is black too.
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--display", "stage", "--pace", "instant")
	f.openProjector()
	countBlackPixels := func() int {
		return screenWidth*screenHeight - f.captureScreen().countDifferentPixels(blackScreen)
	}
	// The projector window covers only a part of the main window, and the rest of it must stay visible.
	readyScreen := f.waitForStableFrame()
	for _, key := range blankKeys {
		f.sendKeys(key)
		waitUntil(t, key+" has blanked the projector", func() bool { return countBlackPixels() >= projectorPixelCount })
		f.waitForStableFrame()
		if count := countBlackPixels() - projectorPixelCount - thumbnailPixelCount; count > maxOtherBlackPixelCount {
			t.Fatalf("%d black pixels outside the projector, expected at most %d", count, maxOtherBlackPixelCount)
		}
		f.sendKeys("space")
		f.waitForDisplay("the restored projector", readyScreen)
	}
	f.assertGameCount("after keys that ended a blank screen", 0)
	f.sendKeys("space")
	f.waitForFirstGame("spin")
}

func TestKeyBarOverlaysFullScreenOnlyAfterMouseMoves(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--display", "stage", "--pace", "instant")
	f.pressKeys("F11")
	f.waitForFullScreen()
	f.pressKeys("space")
	spin := f.waitForFirstGame("spin")
	f.waitForPixels("the Stage on the whole screen", renderSpinResult(spin.Amount))
	withoutKeyBar := f.waitForStableFrame()
	moveMouse := func() {
		f.runXdotool("mousemove", "100", "100", "mousemove", "120", "100", "mousemove", "140", "100")
	}

	moveMouse()
	f.waitForWidgetText("Window")
	aboveKeyBar := image.Rectangle{Max: getScreenPoint(100, 90)}
	f.waitForPixels("the Stage at the same size", withoutKeyBar.cropTo(aboveKeyBar))
	f.waitForPixels("no key bar", withoutKeyBar)

	moveMouse()
	f.sendClick(f.waitForWidgetText("Window"))
	waitUntil(t, "the window has left full screen", func() bool { return !f.isFullScreen() })
}
