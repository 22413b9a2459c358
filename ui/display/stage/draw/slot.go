package draw

import (
	"math"
	"strconv"

	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// dieCornerScale is the corner radius of a die relative to its size.
const dieCornerScale = 0.19

// pipOffsets holds the pips of each face, on a 3×3 grid whose origin is the centre of the face.
var pipOffsets = map[int][]paint.Point{
	1: {{}},
	2: {{X: 1, Y: -1}, {X: -1, Y: 1}},
	3: {{X: 1, Y: -1}, {}, {X: -1, Y: 1}},
	4: {{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}},
	5: {{X: -1, Y: -1}, {X: 1, Y: -1}, {}, {X: -1, Y: 1}, {X: 1, Y: 1}},
	6: {{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1}, {X: 1}, {X: -1, Y: 1}, {X: 1, Y: 1}},
}

func drawSlotShadow(c *stage.Canvas, slot paint.Rect, radius float64) {
	paint.DrawShadow(
		c.Image,
		slot.Translate(0, slot.H*0.05),
		radius,
		slot.W*0.06,
		paint.FadeColor(c.Theme.DropShadow, 0.55),
	)
}

// drawDie draws the face with pipCount pips in the square slot.
func drawDie(c *stage.Canvas, slot paint.Rect, pipCount int) {
	theme := c.Theme
	size := slot.W
	radius := size * dieCornerScale
	drawSlotShadow(c, slot, radius)
	paint.DrawRoundRect(c.Image, slot, radius, theme.Die.Edge...)
	face := slot.Inset(size*0.025, size*0.04).Translate(0, -size*0.025)
	paint.DrawRoundRect(c.Image, face, radius*0.9, theme.Die.Face...)
	if theme.FrameStyle == stage.FrameOutline {
		stage.DrawEdge(c, slot, radius)
	}
	pipRadius := size * 0.092
	pipFill := theme.Die.Pip
	if pipCount == 1 {
		pipRadius *= 1.6
		pipFill = theme.Die.SinglePip
	}
	for _, offset := range pipOffsets[pipCount] {
		center := face.Translate(offset.X*size*0.245, offset.Y*size*0.245).GetCenter()
		paint.DrawCircle(c.Image, center, pipRadius, pipFill...)
	}
}

// drawBall draws a lottery ball in the square slot. Each decade of numbers has one colour of the palette.
func drawBall(c *stage.Canvas, slot paint.Rect, number int) {
	theme := c.Theme
	center := slot.GetCenter()
	radius := slot.W / 2
	fill := theme.GetPaletteColor(max(number, 0) / 10)
	drawSlotShadow(c, slot, radius)
	paint.DrawCircle(c.Image, center, radius,
		paint.MixColors(fill, theme.Highlight, 0.3), fill, paint.MixColors(fill, theme.DropShadow, 0.45))
	reflection := center.OffsetPolar(-0.7*math.Pi, radius*0.6)
	paint.DrawRadialGradient(c.Image, slot.Pixels(), reflection, radius*0.4,
		paint.FadeColor(theme.Highlight, 0.75), paint.FadeColor(theme.Highlight, 0.25), paint.FadeColor(theme.Highlight, 0))
	if theme.FrameStyle == stage.FrameOutline {
		stage.DrawEdge(c, slot, radius)
	}
	paint.DrawCircle(c.Image, center, radius*0.68, theme.Ball.Label...)
	style := c.NewStyle(theme.HeadingFont, c.ToUnits(radius)*0.88, theme.Ball.Text)
	stage.DrawUntruncatedText(c.Image, style, strconv.Itoa(number), center.Square(radius*0.56))
}

// drawEmptySlot draws the outline of a die if isDice, or else of a ball. isNext highlights it.
func drawEmptySlot(c *stage.Canvas, slot paint.Rect, isDice, isNext bool) {
	theme := c.Theme
	radius := slot.W / 2
	if isDice {
		radius = slot.W * dieCornerScale
	}
	if !isNext {
		paint.DrawRoundRect(c.Image, slot, radius, paint.FadeColor(theme.Shadow, 0.55), paint.FadeColor(theme.Shadow, 0.3))
		stage.DrawEdge(c, slot, radius)
		return
	}
	glowWidth := slot.W * 0.07
	paint.DrawShadow(c.Image, slot.Inset(-glowWidth/2, -glowWidth/2), radius+glowWidth/2, glowWidth,
		paint.FadeColor(theme.Accent, 0.7))
	paint.DrawRoundRect(c.Image, slot, radius, theme.Shadow)
	paint.DrawOutline(c.Image, slot, radius, max(1, slot.W*0.06), theme.Accent)
	c.NewStyle(theme.HeadingFont, c.ToUnits(slot.H)*0.66, theme.Accent).DrawIn(c.Image, "?", slot)
}
