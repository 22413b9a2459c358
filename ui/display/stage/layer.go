package stage

import (
	"image"
	"image/color"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// Renderer composites the layers of a scene.
type Renderer interface {
	// SetLayers replaces the layers with those built for s. The renderer may modify layers.Static. That and the
	// textures are redrawn in place, but only immediately before a call of SetLayers.
	SetLayers(layers Layers, s scene.Scene)
	// RenderLayers shows s. It returns the frame or, if the renderer draws elsewhere, the static layer.
	RenderLayers(s scene.Scene) *image.RGBA
}

// Layers is the result of a Layout, from bottom to top.
type Layers struct {
	Static *image.RGBA
	// Resting are the layers of a wheel at rest. They do not change until the next call of SetLayers.
	Resting  []Layer
	Animated []Layer
}

// Layer is an OverlayLayer, a RotationLayer, a CylinderLayer, a ReelLayer or a ConfettiLayer.
type Layer interface{ isLayer() }

// WheelGetter returns the state of a wheel in s.
type WheelGetter func(s scene.Scene) scene.Wheel

// The constants that both renderers apply.
const (
	// BlurSeconds is the exposure of a cylinder's motion blur, which prevents strobing: 30% of a 60 Hz frame.
	BlurSeconds = 0.3 / 60
	// SpotlightOpacity is that of Spotlight.DimColor.
	SpotlightOpacity = 0.5
)

// OverlayLayer is a small area that is redrawn on the CPU.
type OverlayLayer struct {
	Bounds image.Rectangle
	// GetMovingBounds, if not nil, replaces Bounds for a drawing that moves.
	GetMovingBounds func(s scene.Scene) image.Rectangle
	// GetVersion returns a value that changes whenever the drawing or its bounds do.
	GetVersion func(s scene.Scene) uint64
	// DrawOverlay draws on dst, which has Bounds. dst may be transparent, so a text's colour must be resolved before.
	DrawOverlay func(dst *image.RGBA, s scene.Scene)
}

// GetBounds returns the area of the layer in s.
func (l OverlayLayer) GetBounds(s scene.Scene) image.Rectangle {
	if l.GetMovingBounds != nil {
		return l.GetMovingBounds(s)
	}
	return l.Bounds
}

// RotationLayer is an opaque ring that rotates about the centre of Bounds, a square of the texture's diameter.
type RotationLayer struct {
	Bounds  image.Rectangle
	Texture *DiscTexture
	// InnerRadius is the radius of the hole, in pixels.
	InnerRadius float64
	// EdgeColor is the colour against which both edges are anti-aliased.
	EdgeColor color.RGBA
	// GetTurns returns the clockwise rotation in s, in revolutions.
	GetTurns func(s scene.Scene) float64
	// Spotlight may be nil.
	Spotlight *Spotlight
}

// Spotlight dims a ring except between two angles, in radians clockwise from the right.
type Spotlight struct {
	StartAngle, EndAngle float64
	DimColor             color.RGBA
}

// CylinderLayer is an opaque cylinder that fills Bounds and rotates about a horizontal axis.
type CylinderLayer struct {
	Bounds   image.Rectangle
	Texture  *CylinderTexture
	GetWheel WheelGetter
	// HasSpotlight dims every slot except the one under the pointer.
	HasSpotlight bool
}

// ReelLayer is a grid of windows, in each of which one item rolls down and out while the next rolls in.
// The items change with the scene's TickCount.
type ReelLayer struct {
	// Reels are in row-major order. They have the same height, and their rows are RowPitch pixels apart.
	Reels    []image.Rectangle
	RowPitch int
	// GetProgress returns how far the items have rolled in s, in [0, 1).
	GetProgress func(s scene.Scene) float64
	// DrawItem draws the current or the next item of a reel in bounds. dst is as in OverlayLayer.
	DrawItem func(dst *image.RGBA, bounds paint.Rect, s scene.Scene, reelIndex int, isNext bool)
}

// GetOffset returns how far the items have rolled in s, in pixels.
func (l ReelLayer) GetOffset(s scene.Scene) int {
	return int(l.GetProgress(s) * float64(l.Reels[0].Dy()))
}

func (OverlayLayer) isLayer()  {}
func (RotationLayer) isLayer() {}
func (CylinderLayer) isLayer() {}
func (ReelLayer) isLayer()     {}
func (ConfettiLayer) isLayer() {}
