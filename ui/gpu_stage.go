package ui

import (
	"image"

	"fyne.io/fyne/v2"

	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	"spinoff/ui/gpu"
)

// renderOnGPU shows the scene through the GPU renderer, and reports whether that is the Stage's current renderer.
// Unlike the raster, it renders at once, since it moves objects that Fyne must not be painting.
func (v *displayView) renderOnGPU() bool {
	if v.displayID != display.Stage || !v.renderers.usesGPU {
		return false
	}
	parent := fyne.CurrentApp().Driver().CanvasForObject(v)
	if parent == nil {
		return false
	}
	width, height := parent.PixelCoordinateForPosition(fyne.NewPos(v.Size().Width, v.Size().Height))
	if width <= 0 || height <= 0 {
		return false
	}
	if v.gpuRenderer == nil {
		v.gpuRenderer = gpu.NewRenderer(parent, func() { fyne.Do(v.requestFrame) })
		v.getDisplay().(*stage.Stage).SetRenderer(v.gpuRenderer)
	}
	v.frame = v.getDisplay().RenderScene(v.scene, v.buildViewport(image.Pt(width, height)))
	v.renderPollsLeft = 0
	return true
}

// viewRenderer shows the raster of a displayView, or the objects of its GPU renderer.
type viewRenderer struct{ view *displayView }

func (r viewRenderer) Objects() []fyne.CanvasObject {
	if r.view.gpuRenderer != nil {
		return r.view.gpuRenderer.ListObjects()
	}
	return []fyne.CanvasObject{r.view.raster}
}

func (r viewRenderer) Layout(size fyne.Size) {
	r.view.raster.Resize(size)
	r.view.renderOnGPU()
}

func (r viewRenderer) Refresh()         { r.view.requestFrame() }
func (viewRenderer) MinSize() fyne.Size { return fyne.NewSize(1, 1) }
func (viewRenderer) Destroy()           {}
