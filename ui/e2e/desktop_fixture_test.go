//go:build linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// desktopFixture is a cliFixture with its own X server.
type desktopFixture struct {
	*cliFixture
	artifactDirectory string
	// emptyScreen is the screen without any Spinoff window.
	emptyScreen screenshot
	// app is the instance that receives input.
	app *appInstance
}

// The screen has the default size of the main window.
const screenWidth, screenHeight = 1280, 720

const mainWindowTitle, projectorWindowTitle = "Spinoff", "Spinoff projector"

func newDesktopFixture(t *testing.T) *desktopFixture {
	t.Helper()
	f := &desktopFixture{cliFixture: newCLIFixture(t), artifactDirectory: t.ArtifactDir()}
	requirePrograms(t, "Xvfb", "xdotool")
	reader, writer, err := os.Pipe()
	assertNoError(t, err)
	defer func() { _ = reader.Close() }()
	server := f.newCommand(context.Background(), "Xvfb", "-displayfd", "3", "-fbdir", f.tempDirectory,
		"-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", fmt.Sprintf("%dx%dx24", screenWidth, screenHeight))
	server.ExtraFiles = []*os.File{writer}
	startProcess(t, server)
	assertNoError(t, writer.Close())
	assertNoError(t, reader.SetReadDeadline(time.Now().Add(waitTimeout)))
	displayNumber, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatalf("read the display number from Xvfb: %v", err)
	}
	f.environment = append(f.environment, "DISPLAY=:"+strings.TrimSpace(displayNumber))
	f.emptyScreen = f.captureScreen()
	return f
}

// openboxConfig has no key bindings or menus, so that random input cannot start another program.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard/><menu/><desktops><number>1</number></desktops>
<mouse><context name="Client">
<mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
</context></mouse>
</openbox_config>`

// startWindowManager starts Openbox. Full screen and the focus of a second window need a window manager.
func (f *desktopFixture) startWindowManager() {
	f.t.Helper()
	requirePrograms(f.t, "openbox")
	configPath := filepath.Join(f.tempDirectory, "openbox.xml")
	assertNoError(f.t, os.WriteFile(configPath, []byte(openboxConfig), 0o644))
	startProcess(f.t, f.newCommand(context.Background(),
		"openbox", "--sm-disable", "--config-file", configPath, "--startup", "touch ../../openbox-ready"))
	waitUntil(f.t, "openbox has started", func() bool {
		_, err := os.Stat(filepath.Join(f.tempDirectory, "openbox-ready"))
		return err == nil
	})
	f.emptyScreen = f.captureScreen()
}

// runXClient runs program on the fixture's X server, and returns its trimmed stdout.
func (f *desktopFixture) runXClient(program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(f.t.Context(), waitTimeout)
	defer cancel()
	stdout, err := f.newCommand(ctx, program, args...).Output()
	return strings.TrimSpace(string(stdout)), err
}

func (f *desktopFixture) runXdotool(args ...string) {
	f.t.Helper()
	if _, err := f.runXClient("xdotool", args...); err != nil {
		f.t.Fatalf("xdotool %q: %v", args, err)
	}
}

// findWindowID returns the ID of the visible X window with title, or "" if there is none.
func (f *desktopFixture) findWindowID(title string) string {
	windowID, _ := f.runXClient("xdotool", "search", "--onlyvisible", "--name", "^"+title+"$")
	return windowID
}

// isFullScreen reports whether the active window covers the screen.
func (f *desktopFixture) isFullScreen() bool {
	geometry, _ := f.runXClient("xdotool", "getactivewindow", "getwindowgeometry", "--shell")
	return strings.Contains(geometry, fmt.Sprintf("\nX=0\nY=0\nWIDTH=%d\nHEIGHT=%d\n", screenWidth, screenHeight))
}

func (f *desktopFixture) waitForFullScreen() {
	f.t.Helper()
	waitUntil(f.t, "the active window is in full screen", f.isFullScreen)
}

func (f *desktopFixture) waitForFocus(title string) {
	f.t.Helper()
	waitUntil(f.t, fmt.Sprintf("the window %q has the focus", title), func() bool {
		focusedTitle, _ := f.runXClient("xdotool", "getwindowfocus", "getwindowname")
		return focusedTitle == title
	})
}
