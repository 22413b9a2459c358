//go:build linux

package e2e

import (
	"context"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// appInstance is a Spinoff process with a window.
type appInstance struct {
	*process
	// logPath receives both stdout and stderr.
	logPath string
	// lastChangeTime is when waitForStableSamples last saw the screen change.
	lastChangeTime time.Time
}

func (a *appInstance) readLog() string {
	content, _ := os.ReadFile(a.logPath)
	return string(content)
}

// launchApp starts Spinoff without waiting for its window.
func (f *desktopFixture) launchApp(args ...string) {
	f.t.Helper()
	if f.app != nil && !f.app.isRunning() {
		f.waitForEmptyScreen()
	}
	logFile, err := os.CreateTemp(f.tempDirectory, "log")
	assertNoError(f.t, err)
	command := f.newSpinoffCommand(context.Background(), append(args, "--data", f.dataDirectory)...)
	command.Stdout = logFile
	command.Stderr = logFile
	app := &appInstance{process: startProcess(f.t, command), logPath: logFile.Name()}
	assertNoError(f.t, logFile.Close())
	f.app = app
	f.t.Cleanup(func() { f.tearDownApp(app) })
}

// openApp starts Spinoff and waits for its first frame.
func (f *desktopFixture) openApp(args ...string) {
	f.t.Helper()
	f.launchApp(args...)
	waitUntil(f.t, "the window is drawn", func() bool {
		f.assertAppIsRunning()
		return f.captureScreen().hasLargeDifference(f.emptyScreen)
	})
	// Without a window manager, keys go to the window under the pointer. No control has a hover effect at this point.
	f.runXdotool("mousemove", strconv.Itoa(screenWidth/2), "1")
}

// killAndReopenApp also checks that the restart leaves the history unchanged.
func (f *desktopFixture) killAndReopenApp(args ...string) {
	f.t.Helper()
	expected := f.readHistory()
	f.app.killAndWait()
	f.openApp(args...)
	f.waitForStableFrame()
	assertEqual(f.t, "history after SIGKILL and restart", f.readHistory(), expected)
}

func (f *desktopFixture) assertAppIsRunning() {
	f.t.Helper()
	if !f.app.isRunning() {
		f.t.Fatalf("Spinoff exited unexpectedly: %s", f.app.ProcessState)
	}
}

var crashPattern = regexp.MustCompile(`panic:|fatal error:|DATA RACE|SIGSEGV|Error in Fyne call thread`)

// tearDownApp kills app, and fails the test if its log matches crashPattern.
// For a failed test, it saves a screenshot and prints the log.
func (f *desktopFixture) tearDownApp(app *appInstance) {
	if f.t.Failed() && app.isRunning() {
		f.saveArtifact("last", f.captureScreen())
	}
	app.killAndWait()
	if log := app.readLog(); crashPattern.MatchString(log) || f.t.Failed() && log != "" {
		f.t.Errorf("Spinoff's output:\n%.12000s", log)
	}
}

func (f *desktopFixture) suspendApp() {
	f.t.Helper()
	assertNoError(f.t, f.app.Process.Signal(syscall.SIGSTOP))
	waitUntil(f.t, "the process is stopped", func() bool {
		return strings.HasPrefix(f.app.readStatusField("State"), "T")
	})
}

func (f *desktopFixture) resumeApp() {
	f.t.Helper()
	assertNoError(f.t, f.app.Process.Signal(syscall.SIGCONT))
}

// waitForFrames waits for about frameCount iterations of the event loop, or until the app exits.
func (f *desktopFixture) waitForFrames(frameCount int) {
	f.t.Helper()
	minSwitchCount := f.app.countContextSwitches() + frameCount
	minEndTime := time.Now().Add(time.Duration(frameCount) * time.Second / 60)
	waitUntil(f.t, "the event loop has advanced", func() bool {
		return !f.app.isRunning() || f.app.countContextSwitches() >= minSwitchCount && time.Now().After(minEndTime)
	})
}

// waitForStableFrame waits until the screen has been unchanged for 400 ms, longer than game.InputGuardDuration.
func (f *desktopFixture) waitForStableFrame() screenshot {
	f.t.Helper()
	return f.waitForStableSamples(4)
}

// waitForIdle waits until the screen has been unchanged for 2 s, longer than any pause within an animation,
// such as the last step of a wheel or the delay before a bonus.
func (f *desktopFixture) waitForIdle() screenshot {
	f.t.Helper()
	return f.waitForStableSamples(20)
}

// waitForStableSamples returns the screen once sampleCount consecutive samples, 100 ms apart, show no change.
func (f *desktopFixture) waitForStableSamples(sampleCount int) screenshot {
	f.t.Helper()
	const framesPerSample = 6
	previous := f.captureScreen()
	stableCount := 0
	f.app.lastChangeTime = time.Now()
	waitUntil(f.t, "the screen is stable", func() bool {
		f.waitForFrames(framesPerSample)
		f.assertAppIsRunning()
		current := f.captureScreen()
		stableCount++
		if current.countDifferentPixels(previous) > maxCaretPixelCount {
			stableCount = 0
			f.app.lastChangeTime = time.Now()
		}
		previous = current
		return stableCount == sampleCount
	})
	return previous
}

// assertGameCount checks the number of games after a stable frame, by which time all input has been handled.
func (f *desktopFixture) assertGameCount(description string, expectedCount int) {
	f.t.Helper()
	f.waitForStableFrame()
	assertEqual(f.t, "game count "+description, len(f.readHistory()), expectedCount)
}
