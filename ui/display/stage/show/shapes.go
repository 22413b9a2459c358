package show

import (
	"image"
	"image/color"
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func getSeatColor(theme *stage.Theme, seatIndex int) color.RGBA {
	return theme.Podium.Seats[seatIndex%len(theme.Podium.Seats)]
}

// getShadedFill returns a gradient that starts with base, or a flat fill in a theme that has no gradients.
func getShadedFill(theme *stage.Theme, base color.RGBA) stage.Gradient {
	if theme.FrameStyle == stage.FrameOutline {
		return stage.Gradient{base}
	}
	return stage.Gradient{base, paint.MixColors(base, theme.Shadow, 0.5)}
}

// getMiddleColor returns the flat colour that replaces fill in a polygon.
func getMiddleColor(fill stage.Gradient) color.RGBA { return paint.SampleGradient(fill, 0.5) }

// getPoint returns the point at fractions of the width and the height of bounds.
func getPoint(bounds paint.Rect, x, y float64) paint.Point {
	return paint.Point{X: bounds.X + x*bounds.W, Y: bounds.Y + y*bounds.H}
}

// getSquare returns the largest square in the centre of bounds.
func getSquare(bounds paint.Rect) paint.Rect {
	return bounds.GetCenter().Square(min(bounds.W, bounds.H) / 2)
}

// insetByUnits moves every edge of bounds inwards.
func insetByUnits(c *stage.Canvas, bounds paint.Rect, units float64) paint.Rect {
	return bounds.Inset(c.ToPixels(units), c.ToPixels(units))
}

// drawPanel is stage.DrawPanel with an optional outline in the accent colour.
func drawPanel(c *stage.Canvas, bounds paint.Rect, fill stage.Gradient, isHighlighted bool) {
	theme := c.Theme
	radius := stage.GetPanelRadius(c, bounds)
	if isHighlighted && theme.FrameStyle == stage.FrameBulbs {
		// The panel covers the middle of its glow, so only four strips are drawn.
		outer, inner := insetByUnits(c, bounds, -12).Pixels(), bounds.Inset(radius, radius).Pixels()
		for _, strip := range [...]image.Rectangle{
			image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y),
			image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y),
			image.Rect(outer.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
			image.Rect(inner.Max.X, inner.Min.Y, outer.Max.X, inner.Max.Y),
		} {
			paint.DrawShadow(paint.ClipImage(c.Image, strip), insetByUnits(c, bounds, -3), radius, c.ToPixels(8),
				paint.FadeColor(theme.Accent, 0.8))
		}
	}
	stage.DrawPanel(c, bounds, fill)
	if isHighlighted {
		width := c.ToPixels(5)
		if theme.FrameStyle == stage.FrameHairline {
			width = c.ToPixels(3)
		}
		paint.DrawOutline(c.Image, insetByUnits(c, bounds, -2), radius+c.GetCornerRadius(2), width, theme.Accent)
	}
}

// drawScreen draws the background of a lit display.
func drawScreen(c *stage.Canvas, bounds paint.Rect) {
	bounds = bounds.SnapToPixels()
	radius := min(c.GetCornerRadius(10), bounds.H/5)
	paint.DrawRoundRect(c.Image, bounds, radius, c.Theme.Podium.Screen...)
	stage.DrawEdge(c, bounds, radius)
}

// drawAmount draws text as large as bounds allows, and never truncates it. It returns the area of the glyphs.
func drawAmount(c *stage.Canvas, text string, bounds paint.Rect, textColor color.RGBA) (drawn paint.Rect) {
	style := c.Theme.NewStyle(c.Theme.HeadingFont, math.Floor(bounds.H/1.15), textColor)
	if style.MeasureWidth(text) > 1.6*bounds.W {
		style.Font = c.Theme.CondensedFont
	}
	style, _ = style.FitText(text, bounds.W, 1)
	style.DrawIn(c.Image, text, bounds)
	return stage.ShrinkRect(bounds, style.MeasureWidth(text), style.GetCapHeight())
}

// drawAmountScreen draws text on a lit display, followed by a cursor if isTyping is true.
func drawAmountScreen(c *stage.Canvas, text string, bounds paint.Rect, textColor color.RGBA, isTyping bool) {
	drawScreen(c, bounds)
	content := bounds.Inset(min(c.ToPixels(12), bounds.W/12), bounds.H*0.06)
	if text == "" && !isTyping {
		dash := stage.ShrinkRect(content, bounds.H*0.36, bounds.H*0.07)
		paint.DrawRoundRect(c.Image, dash, c.GetCornerRadius(2), c.Theme.Connector)
		return
	}
	drawn := drawAmount(c, text, content, textColor)
	if isTyping {
		cursor := drawn.Inset(0, -drawn.H*0.12)
		cursor.X, cursor.W = drawn.Right()+c.ToPixels(2), min(c.ToPixels(4), bounds.H/14)
		paint.DrawRoundRect(c.Image, cursor, c.GetCornerRadius(2), c.Theme.PrimaryText)
	}
}

// drawDirection draws an arrow, or a check mark for scene.DirectionExact, in the square bounds.
func drawDirection(dst *image.RGBA, direction scene.PriceDirection, bounds paint.Rect, fill color.RGBA) {
	switch direction {
	case scene.DirectionExact:
		paint.DrawLine(dst, bounds.W*0.2, fill,
			getPoint(bounds, 0.1, 0.55), getPoint(bounds, 0.38, 0.82), getPoint(bounds, 0.9, 0.2))
		return
	case scene.DirectionLower:
		bounds.Y, bounds.H = bounds.Bottom(), -bounds.H
	case scene.DirectionHigher:
	default:
		return
	}
	paint.DrawPolygon(dst, fill, getPoint(bounds, 0.5, 0), getPoint(bounds, 1, 0.55), getPoint(bounds, 0.69, 0.55),
		getPoint(bounds, 0.69, 1), getPoint(bounds, 0.31, 1), getPoint(bounds, 0.31, 0.55), getPoint(bounds, 0, 0.55))
}

// drawCross draws a diagonal cross in the square bounds.
func drawCross(dst *image.RGBA, bounds paint.Rect, fill color.RGBA) {
	paint.DrawLine(dst, bounds.W*0.2, fill, getPoint(bounds, 0.15, 0.15), getPoint(bounds, 0.85, 0.85))
	paint.DrawLine(dst, bounds.W*0.2, fill, getPoint(bounds, 0.85, 0.15), getPoint(bounds, 0.15, 0.85))
}

// drawStatusBadge draws a check mark for an item that is won, and a cross for one that is lost.
func drawStatusBadge(c *stage.Canvas, status scene.ItemStatus, center paint.Point, radius float64) {
	if status != scene.ItemWon && status != scene.ItemLost {
		return
	}
	theme := c.Theme
	fill := theme.PositiveText
	if status == scene.ItemLost {
		fill = theme.NegativeText
	}
	paint.DrawCircle(c.Image, center, radius+c.ToPixels(2), theme.Shadow)
	paint.DrawCircle(c.Image, center, radius, fill)
	if mark := center.Square(radius * 0.56); status == scene.ItemWon {
		drawDirection(c.Image, scene.DirectionExact, mark, theme.GetTextColor(fill))
	} else {
		drawCross(c.Image, mark, theme.GetTextColor(fill))
	}
}

// drawLamp draws a bulb or, in a theme without bulbs, its ornament.
func drawLamp(c *stage.Canvas, center paint.Point, radius float64, isLit bool) {
	theme := c.Theme
	switch {
	case !isLit:
		paint.DrawCircle(c.Image, center, radius*0.7, paint.FadeColor(theme.Connector, 0.5))
	case theme.FrameStyle == stage.FrameBulbs:
		stage.DrawBulb(c, center, radius)
	case theme.FrameStyle == stage.FrameHairline:
		stage.DrawDiamond(c.Image, center, radius*1.2, theme.Accent)
	default:
		stage.DrawStar(c.Image, center, radius*1.7, theme.Accent)
	}
}

// drawLampRow draws lamps along the horizontal centre line of bounds.
func drawLampRow(c *stage.Canvas, bounds paint.Rect, isLit bool) {
	lampCount := math.Floor(bounds.W / c.ToPixels(21))
	for i := 0.0; i < lampCount; i++ {
		drawLamp(c, getPoint(bounds, (i+0.5)/lampCount, 0.5), c.ToPixels(4), isLit)
	}
}
