// Package gpu is the Stage's renderer for a graphics card. It uploads each layer once, and moves it with a shader.
package gpu

import (
	"image"

	"fyne.io/fyne/v2"

	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// Renderer implements stage.Renderer with canvas objects. A window can hold only one.
type Renderer struct {
	canvas fyne.Canvas
	// scale is the number of device pixels in one of Fyne's units.
	scale    float32
	static   *staticObject
	layers   []stage.Layer
	overlays []*overlayObject
	ring     *ringObject
	cylinder *cylinderObject
	reels    *reelsObject
	confetti *confettiObject
	// shown is the order of the objects in the current frame.
	shown []fyne.CanvasObject
}

// NewRenderer returns a Renderer whose objects are shown in parent.
// It calls onScaleChanged, during a paint, if the last frame does not have the current number of pixels.
func NewRenderer(parent fyne.Canvas, onScaleChanged func()) *Renderer {
	return &Renderer{
		canvas: parent, static: newStaticObject(onScaleChanged),
		ring: newRingObject(), cylinder: &cylinderObject{}, reels: newReelsObject(), confetti: newConfettiObject(),
	}
}

// SetLayers implements stage.Renderer.
func (r *Renderer) SetLayers(layers stage.Layers, _ scene.Scene) {
	r.static.setImage(r.canvas, layers.Static)
	r.layers = append(append(r.layers[:0], layers.Resting...), layers.Animated...)
	for _, overlay := range r.overlays {
		overlay.isValid = false
	}
	r.reels.invalidateItems()
}

// RenderLayers implements stage.Renderer. Fyne draws the frame when it next paints the window.
func (r *Renderer) RenderLayers(s scene.Scene) *image.RGBA {
	// This scale includes that of a Retina display, which Canvas.Scale omits.
	const sampleLength = 1 << 16
	samplePixels, _ := r.canvas.PixelCoordinateForPosition(fyne.NewPos(sampleLength, 0))
	r.scale = float32(samplePixels) / sampleLength
	r.shown = r.shown[:0]
	r.static.showStatic(r)
	overlayCount := 0
	for _, layer := range r.layers {
		switch layer := layer.(type) {
		case stage.OverlayLayer:
			if overlayCount == len(r.overlays) {
				r.overlays = append(r.overlays, newOverlayObject())
			}
			r.overlays[overlayCount].showOverlay(r, layer, s)
			overlayCount++
		case stage.RotationLayer:
			r.ring.showRing(r, layer, s)
		case stage.CylinderLayer:
			r.cylinder.showCylinder(r, layer, s)
		case stage.ReelLayer:
			r.reels.showReels(r, layer, s)
		case stage.ConfettiLayer:
			r.confetti.showConfetti(r, layer, s)
		}
	}
	r.canvas.Refresh(r.ring.shader) // Refreshing a shader repaints the window, and uploads nothing.
	return r.static.image
}

// ListObjects returns the objects of the last frame, from bottom to top.
func (r *Renderer) ListObjects() []fyne.CanvasObject { return r.shown }

// showObject adds object to the frame, above the previous ones.
func (r *Renderer) showObject(object fyne.CanvasObject, bounds image.Rectangle) {
	object.Move(fyne.NewPos(float32(bounds.Min.X)/r.scale, float32(bounds.Min.Y)/r.scale))
	object.Resize(fyne.NewSize(float32(bounds.Dx())/r.scale, float32(bounds.Dy())/r.scale))
	r.shown = append(r.shown, object)
}
