// Package bezel draws the body and the keys of a device around its screen.
package bezel

import (
	"image"
	"image/color"

	"spinoff/ui/display"
	"spinoff/ui/display/paint"
)

// Case is a device that is drawn once for a viewport.
type Case struct {
	Image *image.RGBA
	// ScreenBounds is where the screen is in Image.
	ScreenBounds image.Rectangle

	body               paint.Rect
	isDark             bool
	isWholeDeviceShown bool
	keys               []placedKey
	pressedKeyID       display.KeyID
	releasedKeyPixels  *image.RGBA
	scaler             screenScaler
}

// FitViewport clears Image and calls drawDevice, unless it has done so for the same size, appearance and framing.
// It reports whether it did.
func (c *Case) FitViewport(viewport display.Viewport, drawDevice func(*Case)) bool {
	size := image.Pt(max(viewport.Size.X, 1), max(viewport.Size.Y, 1))
	if c.Image != nil && c.Image.Rect.Max == size && c.isDark == viewport.IsDark &&
		c.isWholeDeviceShown == viewport.IsWholeDeviceShown {
		return false
	}
	*c = Case{
		Image: image.NewRGBA(image.Rectangle{Max: size}), isDark: viewport.IsDark,
		isWholeDeviceShown: viewport.IsWholeDeviceShown,
	}
	paint.FillRect(c.Image, c.Image.Rect, viewport.GetBackgroundColor())
	drawDevice(c)
	return true
}

// GetRect converts a rectangle from percentages of the body's width and height to pixels.
func (c *Case) GetRect(left, top, right, bottom float64) paint.Rect {
	return c.body.Columns(left/100, right/100).Rows(top/100, bottom/100).SnapToPixels()
}

// GetLength converts a percentage of the body's width to pixels.
func (c *Case) GetLength(percent float64) float64 { return c.body.W * percent / 100 }

// DrawShell draws the outside of the body. The radii are percentages of its width.
func (c *Case) DrawShell(topRadius, bottomRadius float64, fill color.RGBA) {
	paint.DrawShadow(c.Image, c.body.Translate(0, 3), c.GetLength(bottomRadius), 6, paint.FadeColor(paint.Black, 0.4))
	edge := paint.MixColors(fill, paint.NewColor(0x808080), 0.55)
	c.DrawPlate(c.body.SnapToPixels(), topRadius, bottomRadius, edge)
	c.DrawPlate(c.body.SnapToPixels().Inset(1, 1), topRadius, bottomRadius, fill)
}

// DrawPlate fills bounds, whose upper and lower corners have different radii, as percentages of the body's width.
func (c *Case) DrawPlate(bounds paint.Rect, topRadius, bottomRadius float64, fill color.RGBA) {
	upperHalf := bounds.Pixels()
	lowerHalf := upperHalf
	upperHalf.Max.Y = int(bounds.GetCenter().Y)
	lowerHalf.Min.Y = upperHalf.Max.Y
	paint.DrawRoundRect(paint.ClipImage(c.Image, upperHalf), bounds, c.GetLength(topRadius), fill)
	paint.DrawRoundRect(paint.ClipImage(c.Image, lowerHalf), bounds, c.GetLength(bottomRadius), fill)
}

// DrawCaption centres text in bounds above the screen, unless the viewport would crop it.
func (c *Case) DrawCaption(text string, bounds paint.Rect) {
	style := paint.Style{
		Font:  paint.Semibold,
		Size:  c.GetLength(2.8),
		Color: paint.NewColor(0xc9ccd2),
		Align: paint.AlignCenter,
	}
	if bounds.GetCenter().Y >= style.Size {
		DrawLegend(c.Image, style, text, bounds)
	}
}

// DrawGrain brushes the metal in bounds, as rows of slightly different shades. It changes only pixels of metalColor.
func (c *Case) DrawGrain(bounds paint.Rect, metalColor color.RGBA) {
	const hashMultiplier = 2654435761
	area := bounds.Pixels().Intersect(c.Image.Rect)
	metal := paint.PackColor(metalColor)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		shade := paint.LerpPixels(metal, paint.PackColor(paint.White), uint32(y*y)*hashMultiplier>>27)
		row := paint.GetRow(c.Image, y, area.Min.X, area.Max.X)
		for x := range row {
			if row[x] == metal {
				row[x] = shade
			}
		}
	}
}
