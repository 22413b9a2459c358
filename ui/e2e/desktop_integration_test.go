//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"
)

func TestDroppedFileOpens(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--pace", "instant")
	f.dropFile(f.writeFile("élèves #2 100%.txt", "Amélie\n"))
	f.waitForWidgetText("1 on the wheel")
	assertEqual(t, "winner", f.spinAndRemoveWinner().Result, "Amélie")
}

func TestSecondInstancePassesFileToFirst(t *testing.T) {
	f := newDesktopFixture(t)
	f.openApp("--screen", "spin", "--pace", "instant")
	f.writeFile("class.txt", "Ann\n")
	f.getCommandOutput("class.txt", "--data", f.dataDirectory)
	f.waitForWidgetText("1 on the wheel")
	assertEqual(t, "winner", f.spinAndRemoveWinner().Result, "Ann")
}

var staleWaylandEnvironment = []string{"WAYLAND_DISPLAY=wayland-stale", "XDG_SESSION_TYPE=wayland"}

func TestStaleWaylandDisplayWithoutX11PrintsOneLine(t *testing.T) {
	f := newCLIFixture(t)
	f.environment = append(f.environment, staleWaylandEnvironment...)
	f.assertCommandFails("no display", "--data", f.dataDirectory)
}

func TestStaleWaylandDisplayFallsBackToX11(t *testing.T) {
	f := newDesktopFixture(t)
	f.environment = append(f.environment, staleWaylandEnvironment...)
	f.openApp()
	f.waitForWidgetText("How to play")
}

func TestMissingOpenGLShowsMessageBox(t *testing.T) {
	f := newDesktopFixture(t)
	assertNoError(t, os.Chmod(f.writeFile("zenity", "#!/bin/sh\necho \"$@\" >arguments\n"), 0o755))
	f.environment = append(f.environment, "MESA_GL_VERSION_OVERRIDE=1.4", "PATH="+f.homeDirectory)
	_, stderr, exitCode := f.runCommand("--data", f.dataDirectory)
	assertEqual(t, "exit code", exitCode, 1)
	const expectedText = "needs OpenGL 2.1"
	for name, text := range map[string]string{"stderr": stderr, "the message box": f.waitForFile("arguments")} {
		if !strings.Contains(text, expectedText) {
			t.Errorf("text of %s = %q, expected it to contain %q", name, text, expectedText)
		}
	}
}

func TestScaledWindowFitsScreen(t *testing.T) {
	for _, scale := range []string{"1.25", "1.5"} {
		t.Run(scale, func(t *testing.T) {
			f := newDesktopFixture(t)
			f.startWindowManager()
			f.environment = append(f.environment, "FYNE_SCALE="+scale)
			f.openApp()
			f.waitForIdle()
			geometry, err := f.runXClient("xdotool", "getactivewindow", "getwindowgeometry", "--shell")
			assertNoError(t, err)
			var size image.Point
			_, sizeText, _ := strings.Cut(geometry, "WIDTH=")
			_, err = fmt.Sscanf(sizeText, "%d\nHEIGHT=%d", &size.X, &size.Y)
			assertNoError(t, err)
			if size.X > screenWidth || size.Y >= screenHeight {
				t.Errorf("window size = %v, expected it to fit %dx%d with a title bar", size, screenWidth, screenHeight)
			}
		})
	}
}
