package stage

import (
	"image"
	"image/color"
	"math"
	"reflect"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Lengths are given in units. An image has at least this many, and more along one axis if its aspect ratio differs.
const (
	designWidth  = 880
	designHeight = 590
)

// The range of aspect ratios that a layout fills. The rest of a wider or taller image shows only the backdrop.
const (
	minAspectRatio = 1.25
	maxAspectRatio = 1.9
)

// Canvas is the target of a Layout and of its components. Each Stage has its own.
type Canvas struct {
	Theme *Theme
	// Image is the static layer.
	Image *image.RGBA
	// Bounds is the area of Image to lay out, in pixels.
	Bounds paint.Rect

	pixelsPerUnit float64
	brandStrip    paint.Rect
	backdrop      *image.RGBA
	viewport      display.Viewport
	caches        map[reflect.Type]any

	// The remaining fields belong to one call of Layout.BuildLayers.

	scene          scene.Scene
	layers         Layers
	hasOwnBranding bool
	hitRegions     []display.HitRegion
	findSlot       func(point image.Point) (wheel.Slot, bool)
	effect         effectState
	// entranceDuration is the time after the start of a step at which its last entrance ends.
	entranceDuration time.Duration
}

// NewCanvas returns a Canvas that has no Image until ResetLayers is called.
func NewCanvas(theme Theme) *Canvas {
	return &Canvas{Theme: &theme, caches: map[reflect.Type]any{}}
}

// ResetLayers prepares c for laying out s: Image shows the backdrop, and there is no animated layer or hit region.
func (c *Canvas) ResetLayers(s scene.Scene, viewport display.Viewport) {
	if c.Image == nil || viewport.Size != c.viewport.Size {
		c.setSize(viewport.Size)
	}
	copy(c.Image.Pix, c.backdrop.Pix)
	c.viewport = viewport
	c.scene = s
	c.layers = Layers{Static: c.Image}
	c.hasOwnBranding = false
	c.hitRegions = nil
	c.findSlot = nil
	c.effect = effectState{}
	c.entranceDuration = 0
}

func (c *Canvas) setSize(size image.Point) {
	c.Image = resizeImage(c.Image, size)
	c.backdrop = resizeImage(c.backdrop, size)
	full := paint.NewRect(c.Image.Rect)
	width := min(full.W, maxAspectRatio*full.H)
	height := min(full.H, full.W/minAspectRatio)
	margin := c.Theme.Backdrop.Margin
	stripHeight := 0.0
	if c.Theme.Title != "" || c.Theme.Logo != nil {
		stripHeight = brandStripHeight
	}
	c.pixelsPerUnit = min(width/(designWidth+2*margin), height/(designHeight+2*margin+stripHeight))
	used := ShrinkRect(full, width, height).Inset(c.ToPixels(20+margin), c.ToPixels(16+margin))
	c.brandStrip, c.Bounds = SplitTop(used, c.ToPixels(stripHeight), 0)
	drawBackdrop(c.backdrop, c.Theme, c.pixelsPerUnit)
}

// resizeImage returns an image of size with undefined pixels. It reuses the buffer of previous, which may be nil,
// if that is large enough and at most twice too large.
func resizeImage(previous *image.RGBA, size image.Point) *image.RGBA {
	bounds := image.Rectangle{Max: size}
	byteCount := 4 * size.X * size.Y
	if previous == nil || cap(previous.Pix) < byteCount || cap(previous.Pix) > 2*byteCount {
		return image.NewRGBA(bounds)
	}
	return &image.RGBA{Pix: previous.Pix[:byteCount], Stride: 4 * size.X, Rect: bounds}
}

// ToPixels converts a length in units.
func (c *Canvas) ToPixels(units float64) float64 { return units * c.pixelsPerUnit }

// ToUnits converts a length in pixels.
func (c *Canvas) ToUnits(pixels float64) float64 { return pixels / c.pixelsPerUnit }

// FormatMessage implements message.Localizer. An animated layer may call it only for user text, which is free.
func (c *Canvas) FormatMessage(m message.Message) string { return c.viewport.FormatMessage(m) }

// GetCornerRadius converts a radius in units, and applies the theme's CornerScale.
func (c *Canvas) GetCornerRadius(units float64) float64 {
	return c.ToPixels(units * c.Theme.CornerScale)
}

// NewStyle is Theme.NewStyle with a size in units.
func (c *Canvas) NewStyle(font paint.Font, size float64, textColor color.RGBA) paint.Style {
	return c.Theme.NewStyle(font, math.Round(c.ToPixels(size)), textColor)
}

// GetCache returns the only value of type T in c, which starts as the zero value and survives ResetLayers.
func (c *Canvas) GetCache[T any]() *T {
	key := reflect.TypeFor[T]()
	cache, exists := c.caches[key].(*T)
	if !exists {
		cache = new(T)
		c.caches[key] = cache
	}
	return cache
}

// AddLayer adds an animated layer above the previous ones.
func (c *Canvas) AddLayer(layer Layer) { c.layers.Animated = append(c.layers.Animated, layer) }

// AddWheelLayer is AddLayer for a layer that changes only while the wheel moves.
func (c *Canvas) AddWheelLayer(getWheel WheelGetter, layer Layer) {
	if getWheel(c.scene).Velocity != 0 {
		c.AddLayer(layer)
	} else {
		c.layers.Resting = append(c.layers.Resting, layer)
	}
}

// AddHitRegion makes a click in bounds send input. bounds must be those of a wheel or of a drawn control.
func (c *Canvas) AddHitRegion(bounds paint.Rect, input scene.Input) {
	c.hitRegions = append(c.hitRegions, display.HitRegion{Bounds: bounds.Pixels(), Input: input})
}

// AddSpinRegion makes a click in bounds send InputContinue, if the scene offers it.
func (c *Canvas) AddSpinRegion(bounds paint.Rect) {
	if c.scene.HasInput(scene.InputContinue) {
		c.AddHitRegion(bounds, scene.InputContinue)
	}
}

// SetSlotFinder sets display.Frame.FindSlot.
func (c *Canvas) SetSlotFinder(findSlot func(point paint.Point) (wheel.Slot, bool)) {
	c.findSlot = func(point image.Point) (wheel.Slot, bool) {
		return findSlot(paint.Point{X: float64(point.X), Y: float64(point.Y)})
	}
}

// SetShakeBounds selects the area that shakes on scene.EffectBust.
func (c *Canvas) SetShakeBounds(bounds paint.Rect) { c.effect.shakeBounds = bounds }
