//go:build linux

package e2e

import (
	"image"
	"syscall"
	"testing"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	spinstage "spinoff/ui/display/stage/spin"
	"spinoff/ui/display/stage/themes"
)

// renderSpinResult returns the right half of a full-screen Stage after a first spin that landed on amount.
// That half shows the amount, and excludes the wheel, which stops at a random position within its slot.
func renderSpinResult(amount wheel.Cents) screenshot {
	result := scene.Scene{
		Content:         scene.Spin{Wheel: scene.NewDollarWheel(amount.Slot().Middle()), Phase: scene.SpinStopped},
		Effect:          scene.EffectLanding,
		SuppressEffects: true,
	}
	if amount == wheel.OneDollar {
		result.Effect = scene.EffectDollar
	}
	viewport := display.Viewport{Size: image.Pt(screenWidth, screenHeight)}
	frame := stage.New(themes.BuildTheme, spinstage.Layout{}).RenderScene(result, viewport)
	return screenshot{swapRedAndBlue(frame.Image)}.cropTo(image.Rect(screenWidth/2, 0, screenWidth, screenHeight))
}

func (f *desktopFixture) openProjector() {
	f.t.Helper()
	f.pressKeys("ctrl+p")
	f.waitForFocus(projectorWindowTitle)
}

// closeProjector also waits until the focus has returned to the main window.
func (f *desktopFixture) closeProjector() {
	f.t.Helper()
	f.pressKeys("ctrl+p")
	waitUntil(f.t, "the projector window is closed", func() bool { return f.findWindowID(projectorWindowTitle) == "" })
	f.waitForFocus(mainWindowTitle)
}

func TestProjectorTakesKeys(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--display", "stage", "--pace", "instant")
	f.openProjector()
	f.pressKeys("F11")
	f.waitForFullScreen()
	f.pressKeys("Next")
	first := f.waitForFirstGame("spin")
	f.waitForPixels("the amount "+first.Result, renderSpinResult(first.Amount))

	f.closeProjector()
	f.pressKeys("space")
	f.waitForNextGame("spin", first)
}

// The start button of a presentation clicker sends F5 and Esc alternately.
func TestF5AndEscapeKeepProjectorOpen(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--display", "stage", "--pace", "instant")
	f.openProjector()
	f.pressKeys("F11")
	f.waitForFullScreen()
	expected := f.waitForStableFrame()
	for _, key := range []string{"Escape", "F5", "Escape"} {
		f.sendKeys(key)
		assertEqual(t, "changed pixel count after "+key, f.waitForStableFrame().countDifferentPixels(expected), 0)
		assertEqual(t, "full screen after "+key, f.isFullScreen(), true)
	}

	f.closeProjector()
	f.pressKeys("F5")
	f.waitForFocus(projectorWindowTitle)
	f.waitForPixels("the projector in full screen", expected)
}

func TestFocusClickOnProjectorDoesNotSpin(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openStageWheel("Ann", "Bo", "Cy")
	f.openProjector()
	f.waitForStableFrame()
	// Unlike a click, windowfocus leaves the projector window on top.
	f.runXdotool("windowfocus", f.findWindowID(mainWindowTitle))
	f.waitForFocus(mainWindowTitle)
	clickWheel := func() {
		// The point is near the centre of the wheel in a window of 960 by 540 pixels.
		f.runXdotool("mousemove", "--window", f.findWindowID(projectorWindowTitle), "280", "270", "click", "1")
	}

	f.waitForStableFrame()
	clickWheel()
	f.waitForFocus(projectorWindowTitle)
	f.assertGameCount("after the click that focused the projector", 0)
	clickWheel()
	f.waitForFirstGame("wheel")
	f.assertGameCount("after the second click", 1)
}

// openFullScreenProjector returns the first picture of a projector window that covers the main window.
func (f *desktopFixture) openFullScreenProjector(args ...string) screenshot {
	f.t.Helper()
	f.startWindowManager()
	f.openApp(append(args, "--pace", "instant")...)
	f.openProjector()
	f.pressKeys("F11")
	f.waitForFullScreen()
	return f.waitForStableFrame()
}

func TestProjectorIsHeldUntilClickerSendsNewScreen(t *testing.T) {
	f := newDesktopFixture(t)
	expected := f.openFullScreenProjector("--screen", "wheel")
	for _, key := range []string{"ctrl+7", "ctrl+6", "ctrl+2"} {
		f.sendKeys(key)
		assertEqual(t, "changed pixel count after "+key, f.waitForStableFrame().countDifferentPixels(expected), 0)
	}
	f.pressAndWaitForChange("Next")
	f.assertGameCount("after the key that went live", 0)
	f.sendKeys("Next")
	// The display of Spin was never chosen, so the projector shows the Stage.
	spin := f.waitForFirstGame("spin")
	f.waitForPixels("the amount "+spin.Result, renderSpinResult(spin.Amount))
}

func TestOddsAreSentToProjector(t *testing.T) {
	f := newDesktopFixture(t)
	f.openFullScreenProjector("--screen", "spin")
	f.pressKeys("ctrl+6")
	f.pressAndWaitForChange("h")
	chart := f.waitForStableFrame()
	f.pressAndWaitForChange("Right")
	f.pressKeys("Left")
	f.waitForPixels("the first tab's chart", chart)
}

func TestPresenterViewNamesStateOfProjector(t *testing.T) {
	f := newDesktopFixture(t)
	f.startWindowManager()
	f.openApp("--screen", "spin", "--pace", "instant")
	f.openProjector()
	f.runXdotool("windowactivate", f.findWindowID(mainWindowTitle))
	f.waitForWidgetText("LIVE")
	f.sendClick(f.waitForWidgetText("Hold"))
	f.waitForWidgetText("HELD")
	f.sendClick(f.waitForWidgetText("Blank"))
	f.waitForWidgetText("BLANK")
	f.sendClick(f.waitForWidgetText("Go live"))
	f.waitForWidgetText("LIVE")
	f.assertGameCount("after the presenter's controls", 0)
}

func TestProjectorSurvivesLossOfFocusAndCrash(t *testing.T) {
	f := newDesktopFixture(t)
	expected := f.openFullScreenProjector("--screen", "spin")
	f.runXdotool("windowfocus", f.findWindowID(mainWindowTitle))
	f.waitForFocus(mainWindowTitle)
	f.waitForStableFrame()
	assertEqual(t, "the projector is visible without the focus", f.findWindowID(projectorWindowTitle) != "", true)

	f.killAndReopenApp()
	f.waitForPixels("the projector in full screen", expected)
	assertNoError(t, f.app.Process.Signal(syscall.SIGTERM))
	waitUntil(t, "Spinoff has exited", func() bool { return !f.app.isRunning() })
	f.openApp()
	f.waitForStableFrame()
	assertEqual(t, "projector window ID after a clean exit", f.findWindowID(projectorWindowTitle), "")
}
