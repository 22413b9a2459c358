//go:build linux

package e2e

import (
	"context"
	"image"
	"strconv"
	"strings"
)

// sendKeys presses and releases keys without waiting. A key is an X keysym, or a keycode of two or more digits.
func (f *desktopFixture) sendKeys(keys ...string) {
	f.t.Helper()
	f.runXdotool(append([]string{"key"}, keys...)...)
}

// pressKeys sends each key after a stable frame.
func (f *desktopFixture) pressKeys(keys ...string) {
	f.t.Helper()
	for _, key := range keys {
		f.waitForStableFrame()
		f.sendKeys(key)
	}
}

// pressAndWaitForChange presses a key that opens or closes a dialog or changes the screen, and waits until it has.
func (f *desktopFixture) pressAndWaitForChange(key string) {
	f.t.Helper()
	before := f.waitForStableFrame()
	f.sendKeys(key)
	waitUntil(f.t, key+" changes the window", func() bool { return f.captureScreen().hasLargeDifference(before) })
}

// sendKeysUntil sends keys in rotation, a few frames apart, until condition is true.
func (f *desktopFixture) sendKeysUntil(description string, condition func() bool, keys ...string) {
	f.t.Helper()
	const maxKeyCount = 1000
	for keyCount := 0; !condition(); keyCount++ {
		if keyCount == maxKeyCount {
			f.t.Fatalf("limit of %d keys reached waiting until %s", maxKeyCount, description)
		}
		f.sendKeys(keys[keyCount%len(keys)])
		f.waitForFrames(4)
	}
}

// sendText types text without waiting. Each newline presses Enter, which is a carriage return to xdotool.
func (f *desktopFixture) sendText(text string) {
	f.t.Helper()
	f.runXdotool("type", "--", strings.ReplaceAll(text, "\n", "\r"))
}

// typeText sends text after a stable frame.
func (f *desktopFixture) typeText(text string) {
	f.t.Helper()
	f.waitForStableFrame()
	f.sendText(text)
}

func (f *desktopFixture) pasteText(text string) {
	f.t.Helper()
	f.setClipboard(text)
	f.pressKeys("ctrl+v")
}

func (f *desktopFixture) setClipboard(text string) {
	f.t.Helper()
	requirePrograms(f.t, "xclip")
	selectionOwner := f.newCommand(context.Background(), "xclip", "-quiet", "-selection", "clipboard")
	selectionOwner.Stdin = strings.NewReader(text)
	startProcess(f.t, selectionOwner)
	waitUntil(f.t, "the clipboard is set", func() bool {
		content, _ := f.runXClient("xclip", "-out", "-selection", "clipboard")
		return content == strings.TrimSpace(text)
	})
}

// sendClick clicks the left button at a point of the screen without waiting.
func (f *desktopFixture) sendClick(point image.Point) {
	f.t.Helper()
	f.runXdotool("mousemove", strconv.Itoa(point.X), strconv.Itoa(point.Y), "click", "1")
}

// clickPoint sends a click after a stable frame.
func (f *desktopFixture) clickPoint(point image.Point) {
	f.t.Helper()
	f.waitForStableFrame()
	f.sendClick(point)
}

// clickControl clicks the button or check box with label, wherever it is.
func (f *desktopFixture) clickControl(label string) {
	f.t.Helper()
	f.waitForStableFrame()
	f.sendClick(f.waitForWidgetText(label))
}

// queueInput calls sendInput after a stable frame, with the app suspended. The events wait in the X queue,
// so the app handles them all in one frame, however slowly they are sent.
func (f *desktopFixture) queueInput(sendInput func()) {
	f.t.Helper()
	f.waitForStableFrame()
	f.suspendApp()
	sendInput()
	f.resumeApp()
}
