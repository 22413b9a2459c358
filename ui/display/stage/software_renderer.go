package stage

import (
	"image"
	"slices"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// softwareRenderer composites on the CPU, directly into the static layer, and undoes that before the next frame.
type softwareRenderer struct {
	frame          undoableImage
	animatedLayers []Layer
	// clipped is the argument of a layer's function. As a local variable it would be allocated in every frame.
	clipped image.RGBA
}

func (r *softwareRenderer) SetLayers(layers Layers, s scene.Scene) {
	r.frame.image = layers.Static
	r.animatedLayers = layers.Animated
	for _, layer := range layers.Resting {
		r.drawLayer(layer, s)
	}
	r.frame.discardSavedAreas()
}

func (r *softwareRenderer) RenderLayers(s scene.Scene) *image.RGBA {
	r.frame.restoreSavedAreas()
	for _, layer := range r.animatedLayers {
		r.drawLayer(layer, s)
	}
	return r.frame.image
}

// drawLayer draws layer on the frame. A ring or a cylinder overwrites the same pixels in every frame, so it saves none.
func (r *softwareRenderer) drawLayer(layer Layer, s scene.Scene) {
	dst := r.frame.image
	switch layer := layer.(type) {
	case OverlayLayer:
		layer.DrawOverlay(r.beginArea(layer.GetBounds(s)), s)
	case RotationLayer:
		drawRotation(dst, layer, layer.GetTurns(s))
		if layer.Spotlight != nil {
			drawSpotlight(dst, layer)
		}
	case CylinderLayer:
		drawCylinder(dst, layer, layer.GetWheel(s))
	case ReelLayer:
		offset := layer.GetOffset(s)
		for i, reel := range layer.Reels {
			clipped := r.beginArea(reel)
			bounds := paint.NewRect(reel).Translate(0, float64(offset))
			layer.DrawItem(clipped, bounds, s, i, false)
			layer.DrawItem(clipped, bounds.Translate(0, -bounds.H), s, i, true)
		}
	case ConfettiLayer:
		if layer.IsVisible(s) {
			drawConfetti(&r.frame, layer, s)
		}
	}
}

// beginArea saves area, and returns the frame clipped to it. The result is valid until the next call.
func (r *softwareRenderer) beginArea(area image.Rectangle) *image.RGBA {
	r.frame.saveArea(area)
	r.clipped = *paint.ClipImage(r.frame.image, area)
	return &r.clipped
}

// undoableImage keeps the pixels of the areas that are drawn over, which needs far less memory than a second image.
type undoableImage struct {
	image       *image.RGBA
	savedAreas  []image.Rectangle
	savedPixels []paint.Pixel
}

// saveArea reports whether area overlaps the image.
func (u *undoableImage) saveArea(area image.Rectangle) bool {
	area = area.Intersect(u.image.Rect)
	if area.Empty() {
		return false
	}
	u.savedAreas = append(u.savedAreas, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		u.savedPixels = append(u.savedPixels, paint.GetRow(u.image, y, area.Min.X, area.Max.X)...)
	}
	return true
}

func (u *undoableImage) restoreSavedAreas() {
	end := len(u.savedPixels)
	for _, area := range slices.Backward(u.savedAreas) {
		for y := area.Max.Y - 1; y >= area.Min.Y; y-- {
			end -= area.Dx()
			copy(paint.GetRow(u.image, y, area.Min.X, area.Max.X), u.savedPixels[end:])
		}
	}
	u.discardSavedAreas()
}

func (u *undoableImage) discardSavedAreas() {
	u.savedAreas = u.savedAreas[:0]
	u.savedPixels = u.savedPixels[:0]
}
