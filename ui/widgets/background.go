package widgets

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/ui/display/paint"
)

// roundedRaster is a rounded rectangle that is rendered once. A canvas.Rectangle with a corner radius runs a long
// shader on each pixel of every frame, which without a GPU lowers the frame rate of a spin.
type roundedRaster struct {
	*canvas.Raster
	cornerRadius           float32
	fillColor, strokeColor color.RGBA
}

func newRoundedRaster(cornerRadius float32) *roundedRaster {
	r := &roundedRaster{cornerRadius: cornerRadius}
	r.Raster = &canvas.Raster{ScaleMode: canvas.ImageScalePixels, Generator: r.renderImage}
	return r
}

var transparent color.RGBA

// newFocusRing returns a hidden outline, which setColors shows.
func newFocusRing() *roundedRaster {
	ring := newRoundedRaster(controlRadius)
	ring.Hide()
	return ring
}

func (r *roundedRaster) renderImage(width, height int) image.Image {
	if r.cornerRadius == 0 || width <= 0 || height <= 0 {
		return image.NewUniform(r.fillColor)
	}
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	scale := float64(width) / float64(r.Size().Width)
	bounds, radius := paint.NewRect(img.Rect), float64(r.cornerRadius)*scale
	paint.DrawRoundRect(img, bounds, radius, r.fillColor)
	if r.strokeColor.A > 0 {
		paint.DrawOutline(img, bounds, radius, 2*scale, r.strokeColor)
	}
	return img
}

func (r *roundedRaster) setColors(fillColor, strokeColor color.RGBA) {
	SetVisible(fillColor.A > 0 || strokeColor.A > 0, r.Raster)
	if fillColor != r.fillColor || strokeColor != r.strokeColor {
		r.fillColor = fillColor
		r.strokeColor = strokeColor
		r.Refresh()
	}
}

// Background is a rounded rectangle whose colour follows the theme.
type Background struct {
	widget.BaseWidget
	colorName fyne.ThemeColorName
	raster    *roundedRaster
}

// NewBackground returns a rectangle with corners of cornerRadius.
func NewBackground(colorName fyne.ThemeColorName, cornerRadius float32) *Background {
	b := &Background{colorName: colorName, raster: newRoundedRaster(cornerRadius)}
	b.ExtendBaseWidget(b)
	return b
}

// CreateRenderer implements fyne.Widget.
func (b *Background) CreateRenderer() fyne.WidgetRenderer {
	b.Refresh()
	return widget.NewSimpleRenderer(b.raster.Raster)
}

// Refresh implements fyne.CanvasObject.
func (b *Background) Refresh() { b.raster.setColors(getThemeColor(b.colorName), color.RGBA{}) }

// CardPadding is the horizontal padding on each side of a card's content.
const CardPadding = 10

// NewCard returns content on a raised background.
func NewCard(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewBackground(ColorCard, 10), NewPadded(CardPadding, Gap, content))
}
