package ui

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"golang.org/x/image/draw"

	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/widgets"
)

const (
	thumbnailWidth, thumbnailHeight = 176, 99
	// thumbnailOversampling makes a display lay out a thumbnail as it would a window. At its own size, a chart or a
	// calculator has no room.
	thumbnailOversampling = 3
)

// thumbnail is a small, still picture of the projector window.
type thumbnail struct {
	*fyne.Container
	raster *canvas.Raster
	// content is nil for a black screen.
	content   *viewContent
	displayID display.ID
	display   display.Display
}

func newThumbnail() *thumbnail {
	t := &thumbnail{}
	t.raster = &canvas.Raster{Generator: t.renderImage, ScaleMode: canvas.ImageScaleFastest}
	frame := container.NewStack(widgets.NewBackground(widgets.ColorSecondaryText, 0), widgets.NewPadded(1, 1, t.raster))
	t.Container = widgets.NewFixedSize(thumbnailWidth, thumbnailHeight, frame)
	return t
}

func (t *thumbnail) showContent(content *viewContent) {
	if content == nil && t.content == nil {
		return
	}
	t.content = content
	t.raster.Refresh()
}

func (t *thumbnail) renderImage(width, height int) image.Image {
	if t.content == nil || width <= 0 || height <= 0 {
		return image.NewUniform(color.Black)
	}
	if t.content.displayID != t.displayID {
		t.displayID = t.content.displayID
		t.display = registry.GetDisplay(t.displayID).NewDisplay()
	}
	viewport := widgets.NewViewport(thumbnailWidth*thumbnailOversampling, thumbnailHeight*thumbnailOversampling)
	viewport.Branding = t.content.branding
	viewport.IsWholeDeviceShown = t.content.isWholeDeviceShown
	viewport.IsOriginalPace = t.content.isOriginalPace
	rendered := t.display.RenderScene(t.content.scene, viewport).Image
	scaled := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.BiLinear.Scale(scaled, scaled.Rect, rendered, rendered.Rect, draw.Src, nil)
	return scaled
}
