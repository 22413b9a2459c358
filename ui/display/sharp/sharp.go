// Package sharp imitates the Sharp PC-1403 pocket computer: one line of 24 characters of 5×7 dots.
package sharp

import (
	"strings"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display"
	"spinoff/ui/display/bezel"
)

// A long line shows its start for scrollDelay, then moves by one character each scrollInterval, and stays on its end.
const (
	scrollDelay    = time.Second
	scrollInterval = 160 * time.Millisecond
)

const cursor = "_"

type pocketComputer struct {
	deviceCase bezel.Case
	lcd        lcd
	line       textLine
	messages   display.MessageCache
	hitRegions []display.HitRegion
}

// NewDisplay returns the display.
func NewDisplay() display.Display {
	return &pocketComputer{messages: display.MessageCache{KeepsOriginalPrompts: true}}
}

// RenderScene implements display.Display.
func (c *pocketComputer) RenderScene(s scene.Scene, viewport display.Viewport) display.Frame {
	const minDotPitch = 2
	deviceCase := &c.deviceCase
	if deviceCase.FitViewport(viewport, drawDevice) {
		c.lcd = newLCD(max(minDotPitch, deviceCase.ScreenBounds.Dx()/glassWidth))
	}
	c.messages.SetLocalizer(viewport.Localizer)
	c.line.setText(c.formatLine(s))
	firstCellIndex, isScrolling := computeScrollOffset(s, max(0, len(c.line.cells)-visibleCellCount))
	c.lcd.drawGlass(&c.line, firstCellIndex, isSpinning(s.Content))
	deviceCase.ShowScreen(c.lcd.image)
	deviceCase.ShowPressedKey(deviceCase.Image, viewport.PressedKeyID)
	c.hitRegions = deviceCase.AppendHitRegions(c.hitRegions[:0], s, mapKey, deviceCase.ScreenBounds)
	return display.Frame{Image: deviceCase.Image, HitRegions: c.hitRegions, IsAnimating: isScrolling}
}

func (c *pocketComputer) formatLine(s scene.Scene) string {
	text := strings.TrimSpace(c.messages.FormatMessage(s.Caption))
	if s.AcceptsText {
		text = strings.TrimLeft(text+" ", " ") + s.TypedText + cursor
	}
	return strings.ToUpper(text)
}

// computeScrollOffset returns how many of hiddenCount characters have moved off to the left, and whether more will.
func computeScrollOffset(s scene.Scene, hiddenCount int) (offset int, isScrolling bool) {
	switch {
	case s.AcceptsText && s.TypedText != "":
		return hiddenCount, false
	case isSpinning(s.Content):
		return 0, false
	}
	offset = min(hiddenCount, int(max(0, s.Elapsed-scrollDelay)/scrollInterval))
	return offset, offset < hiddenCount
}

// isSpinning reports whether entries are passing, so that only their start can be read.
func isSpinning(content scene.Content) bool {
	switch typed := content.(type) {
	case scene.PrizeWheel:
		return typed.Phase == scene.SpinMoving
	case scene.Draw:
		return typed.IsRolling
	}
	return false
}
