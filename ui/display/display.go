// Package display is the contract between scenes and pixels. Each display is a package below this
// one, and imports neither the toolkit nor the rules.
package display

import (
	"image"
	"image/color"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// ID identifies a display. It is persisted in the settings, and is a value of --display.
type ID string

// The displays.
const (
	Sharp    ID = "sharp"
	CG50     ID = "cg50"
	Prime    ID = "prime"
	Teletype ID = "teletype"
	Stage    ID = "stage"
)

// Display renders scenes for one view. It keeps caches between frames and is not safe for concurrent use.
type Display interface {
	RenderScene(s scene.Scene, viewport Viewport) Frame
}

// Viewport is the area that a display fills, and how it is presented. It is comparable.
type Viewport struct {
	// Size is in device pixels.
	Size   image.Point
	IsDark bool
	// ScrollOffset is the number of lines scrolled back, for a display with scrollback.
	ScrollOffset int
	// IsWholeDeviceShown frames a calculator's whole body, instead of a close-up of its screen.
	IsWholeDeviceShown bool
	// IsOriginalPace makes a calculator omit what its program does not draw.
	IsOriginalPace bool
	// PressedKeyID is the drawn key that is down, if any.
	PressedKeyID KeyID
	// Branding is the look of the Stage.
	Branding Branding
	// Localizer formats the scene's messages. If it is nil, they are in English.
	Localizer message.Localizer
}

// FormatMessage implements message.Localizer.
func (v Viewport) FormatMessage(m message.Message) string {
	if v.Localizer == nil {
		return m.String()
	}
	return v.Localizer.FormatMessage(m)
}

// GetBackgroundColor returns the window's background, for a display that does not fill the viewport.
func (v Viewport) GetBackgroundColor() color.RGBA {
	if v.IsDark {
		return color.RGBA{R: 0x14, G: 0x16, B: 0x20, A: 0xff}
	}
	return color.RGBA{R: 0xf1, G: 0xed, B: 0xe4, A: 0xff}
}

// Frame is one rendered scene.
type Frame struct {
	// Image is opaque, starts at (0, 0), and is reused by the next RenderScene. It has the viewport's size.
	Image *image.RGBA
	// HitRegions are the clickable areas, topmost first.
	HitRegions []HitRegion
	// FindSlot, if not nil, returns the slot of a list's wheel at point.
	FindSlot func(point image.Point) (slot wheel.Slot, ok bool)
	// IsAnimating requests more frames although the game is waiting, as for confetti or scrolling text.
	// It must become false as Scene.Elapsed grows, so that an idle window uses no CPU.
	IsAnimating bool
	// MaxScrollOffset is the largest useful Viewport.ScrollOffset.
	MaxScrollOffset int
}

// HitRegion is an area of the image that sends Input when it is clicked or dragged.
type HitRegion struct {
	Bounds image.Rectangle
	Input  scene.Input
	// KeyID is set for a drawn key, whose Input may be scene.InputNone.
	KeyID KeyID
}

// GetRegionAt returns the topmost region at point, or the zero HitRegion.
func (f Frame) GetRegionAt(point image.Point) HitRegion {
	for _, region := range f.HitRegions {
		if point.In(region.Bounds) {
			return region
		}
	}
	return HitRegion{}
}

// GetInputAt returns the input of a click at point, or scene.InputNone.
func (f Frame) GetInputAt(point image.Point) scene.Input { return f.GetRegionAt(point).Input }
