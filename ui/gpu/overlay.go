package gpu

import (
	"image"

	"fyne.io/fyne/v2/canvas"

	"spinoff/game/scene"
	"spinoff/ui/display/stage"
)

// overlayObject shows a stage.OverlayLayer, which it redraws and uploads only when its version changes.
type overlayObject struct {
	raster  *canvas.Raster
	image   *image.RGBA
	version uint64
	isValid bool
}

func newOverlayObject() *overlayObject {
	o := &overlayObject{}
	o.raster = newRaster(func(int, int) image.Image { return o.image })
	return o
}

func (o *overlayObject) showOverlay(r *Renderer, layer stage.OverlayLayer, s scene.Scene) {
	bounds := layer.GetBounds(s).Intersect(r.static.image.Rect)
	if bounds.Empty() {
		o.isValid = false
		return
	}
	if version := layer.GetVersion(s); !o.isValid || version != o.version {
		o.version = version
		o.isValid = true
		o.image = newClearedImage(o.image, bounds)
		layer.DrawOverlay(o.image, s)
		r.canvas.Refresh(o.raster)
	}
	r.showObject(o.raster, bounds)
}
