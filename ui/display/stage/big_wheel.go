package stage

import (
	"cmp"
	"image"
	"math"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
)

// BigWheel is a cylinder between two side panels, as in the Showcase Showdown. A Canvas holds at most one.
type BigWheel struct {
	// GetWheel may return a nil Face, which is the dollar wheel.
	GetWheel WheelGetter
	// HasSpotlight dims every slot except the one under the pointer.
	HasSpotlight bool
	// IsClickable makes a click send InputContinue, if the scene offers it.
	IsClickable bool
}

// DrawBigWheel draws bigWheel in bounds.
func DrawBigWheel(c *Canvas, bigWheel BigWheel, bounds paint.Rect) {
	getWheel := bigWheel.GetWheel
	face := cmp.Or(getWheel(c.scene).Face, wheel.Dollar)
	sideWidth := c.ToPixels(46)
	if face == wheel.Dollar {
		sideWidth = bounds.W * 0.215
	}
	opening := drawHousing(c, bounds, sideWidth, face == wheel.Dollar)
	if bigWheel.IsClickable {
		addBigWheelRegions(c, opening, sideWidth)
	}

	texture := c.GetCache[CylinderTexture]()
	texture.updateTexture(c, face, opening.Pixels().Size())
	c.AddWheelLayer(getWheel, CylinderLayer{opening.Pixels(), texture, getWheel, bigWheel.HasSpotlight})
	c.SetSlotFinder(func(point paint.Point) (wheel.Slot, bool) {
		pixel := image.Pt(int(point.X), int(point.Y))
		if face == wheel.Dollar || !pixel.In(opening.Pixels()) {
			return 0, false
		}
		position := float64(getWheel(c.scene).Position) + texture.rows[pixel.Y-opening.Pixels().Min.Y].slotOffset
		return face.Step(0, int(math.Floor(position))), true
	})

	slotHeight := texture.GetSlotHeight()
	DrawPointer(c, Pointer{
		Pivot:    paint.Point{X: opening.Right() + sideWidth*0.62, Y: opening.GetCenter().Y},
		Length:   sideWidth*0.62 + slotHeight*0.2,
		GetWheel: getWheel,
		GetPegDistances: func(state scene.Wheel) (previous, next float64) {
			_, fraction := math.Modf(float64(state.Position))
			return fraction * slotHeight, (1 - fraction) * slotHeight
		},
	})
}

// drawHousing draws the static parts of a big wheel, and returns the bounds of its cylinder.
func drawHousing(c *Canvas, bounds paint.Rect, sideWidth float64, hasDollarSigns bool) (opening paint.Rect) {
	theme := c.Theme
	housing := bounds.Inset(sideWidth, 0).SnapToPixels()
	opening = housing.Inset(0, c.ToPixels(9)).SnapToPixels()
	shadow := paint.Rect{X: bounds.X, Y: bounds.Bottom() - c.ToPixels(12), W: bounds.W, H: c.ToPixels(22)}
	paint.DrawShadow(c.Image, shadow, c.ToPixels(12), c.ToPixels(10), paint.FadeColor(theme.DropShadow, 0.7))
	drawSidePanel(c, opening, -sideWidth)
	drawSidePanel(c, opening, sideWidth)
	if hasDollarSigns {
		// The signs are an ornament, so they keep their colour on the glitter.
		style := paint.Style{
			Font:  theme.HeadingFont,
			Size:  sideWidth * 1.05,
			Color: theme.BigWheel.SideText,
			Align: paint.AlignCenter,
		}
		for _, x := range [...]float64{housing.X - sideWidth*0.88, housing.Right()} {
			column := paint.Rect{X: x, Y: bounds.Y, W: sideWidth * 0.88, H: bounds.H}
			for _, top := range [...]float64{0.2, 0.62} {
				style.DrawIn(c.Image, "$", column.Rows(top, top+0.18))
			}
		}
	}
	arrowCenter := paint.Point{X: housing.X - c.ToPixels(15), Y: opening.GetCenter().Y}
	drawRightArrow(c.Image, arrowCenter, c.ToPixels(13), theme.BigWheel.SideText)
	edge := getHousingShades(theme)
	paint.DrawOutline(c.Image, housing.Inset(-c.ToPixels(3), 0), c.GetCornerRadius(8), c.ToPixels(12),
		edge.Dark, edge.Light, edge.Dark)
	return opening
}

func getHousingShades(theme *Theme) Shades {
	if theme.FrameStyle == FrameOutline {
		return Shades{theme.Outline, theme.Outline, theme.Outline}
	}
	return theme.Trim
}

// getSideExtent returns the relative width of a side panel at offset, which is in [-1, 1] from top to bottom.
func getSideExtent(offset float64) float64 { return math.Sqrt(1 - offset*offset*0.96) }

// addBigWheelRegions approximates the outline by inscribed rectangles, since the corners of its bounds are background.
func addBigWheelRegions(c *Canvas, opening paint.Rect, sideWidth float64) {
	const rectangleCount = 12
	for i := range rectangleCount {
		offset := float64(i+1) / rectangleCount
		c.AddSpinRegion(opening.Inset(-sideWidth*getSideExtent(offset), (1-offset)*opening.H/2))
	}
}

// drawSidePanel draws a half ellipse on the right of opening, or on its left if signedWidth is negative.
func drawSidePanel(c *Canvas, opening paint.Rect, signedWidth float64) {
	theme := c.Theme
	edge := getHousingShades(theme)
	grainSize := max(1, int(math.Round(c.ToPixels(1.1))))
	pixels := opening.Pixels()
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		offset := (float64(y) + 0.5 - opening.GetCenter().Y) / (opening.H / 2)
		extent := getSideExtent(offset)
		outer := paint.Rect{X: opening.Right(), Y: float64(y), W: math.Abs(signedWidth) * extent, H: 1}
		inner := paint.Rect{X: outer.X, Y: outer.Y, W: outer.W - c.ToPixels(3), H: 1}
		if signedWidth < 0 {
			outer.X = opening.X - outer.W
			inner.X = opening.X - inner.W
		}
		paint.DrawRoundRect(c.Image, outer, 0, paint.MixColors(edge.Dark, edge.Light, extent*extent))
		fill := paint.MixColors(theme.BigWheel.SideEdge, theme.BigWheel.SideCenter, extent*extent*extent)
		paint.DrawRoundRect(c.Image, inner, 0, fill)
		if span := inner.Inset(1, 0).Pixels().Intersect(c.Image.Rect); !span.Empty() && theme.FrameStyle == FrameBulbs {
			drawGlitter(paint.GetRow(c.Image, y, span.Min.X, span.Max.X), theme, image.Pt(span.Min.X, y), grainSize)
		}
	}
}

// drawGlitter adds noise in squares of grainSize pixels to row, which has one colour and starts at origin.
func drawGlitter(row []paint.Pixel, theme *Theme, origin image.Point, grainSize int) {
	for start, end := 0, 0; start < len(row); start = end {
		grainIndex := (origin.X + start) / grainSize
		end = min((grainIndex+1)*grainSize-origin.X, len(row))
		pixel := row[start]
		switch noise := getNoise(grainIndex, origin.Y/grainSize); {
		case noise > 0.965:
			pixel = paint.LerpPixels(pixel, paint.PackColor(theme.BigWheel.Glitter), 150)
		case noise > 0.8:
			pixel = paint.LerpPixels(pixel, paint.PackColor(theme.Accent), 70)
		case noise < 0.25:
			pixel = paint.LerpPixels(pixel, paint.PackColor(theme.Shadow), 36)
		}
		for i := start; i < end; i++ {
			row[i] = pixel
		}
	}
}

// DrawCurrentAmount shows the amount under the pointer of the dollar wheel. maxSize is in units.
func DrawCurrentAmount(c *Canvas, getWheel WheelGetter, bounds paint.Rect, maxSize float64) {
	style := c.NewStyle(c.Theme.HeadingFont, maxSize, c.Theme.PrimaryText)
	if getWheel(c.scene).Velocity == 0 {
		style.Color = c.Theme.Accent
	}
	bounds = ShrinkRect(bounds, style.Size*3.2, style.Size*1.2)
	style = style.ResolveColor(c.Image, bounds.Inset(bounds.W*0.1, bounds.H*0.2))
	var amountTexts [len(wheel.Amounts)]string // A frame formats none.
	for slot, amount := range wheel.Amounts {
		amountTexts[slot] = c.FormatMessage(amount.Describe())
	}
	getSlot := func(s scene.Scene) wheel.Slot { return wheel.Dollar.Step(getWheel(s).Position.Slot(), 0) }
	c.AddWheelLayer(getWheel, OverlayLayer{
		Bounds:     bounds.Pixels(),
		GetVersion: func(s scene.Scene) uint64 { return uint64(getSlot(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			DrawUntruncatedText(dst, style, amountTexts[getSlot(s)], bounds)
		},
	})
}
