package show

import (
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// mountain is the geometry of a staircase that rises to the right, and ends above a lake.
type mountain struct {
	bounds paint.Rect
	// start is the middle of step 0, and stride the distance from a step to the next.
	start, stride paint.Point
	// landing is the point on the lake at which a fall ends.
	landing paint.Point
}

func newMountain(bounds paint.Rect) mountain {
	start, end := getPoint(bounds, 0.07, 0.86), getPoint(bounds, 0.79, 0.33)
	stride := paint.Point{X: (end.X - start.X) / scene.CliffStepCount, Y: (end.Y - start.Y) / scene.CliffStepCount}
	return mountain{bounds, start, stride, getPoint(bounds, 0.9, 0.92)}
}

// getStepPoint returns the point on the path at position, in steps.
func (m mountain) getStepPoint(position float64) paint.Point {
	return paint.Point{X: m.start.X + position*m.stride.X, Y: m.start.Y + position*m.stride.Y}
}

// getWaterColor returns the colour of the lake.
func getWaterColor(theme *stage.Theme) color.RGBA {
	return paint.MixColors(theme.PrimaryFill[0], theme.Connector, 0.35)
}

// drawMountain draws the sky, distant peaks, the lake and the cliff with its numbered steps.
func drawMountain(c *stage.Canvas, m mountain) {
	theme := c.Theme
	bounds := m.bounds
	radius := stage.GetPanelRadius(c, bounds)
	sky := theme.PrimaryFill[0]
	horizon := paint.MixColors(sky, theme.Highlight, 0.4)
	paint.FillRect(c.Image, bounds.Pixels(), theme.PrimaryFill[len(theme.PrimaryFill)-1], sky, horizon)
	sun := getPoint(bounds, 0.4, 0.13)
	paint.DrawShadow(c.Image, sun.Square(bounds.H*0.1), bounds.H, bounds.H*0.05, paint.FadeColor(theme.Trim.Light, 0.35))
	paint.DrawCircle(c.Image, sun, bounds.H*0.07, theme.Trim.Light, theme.Trim.Base)
	drawCloud(c, getPoint(bounds, 0.45, 0.17), bounds.H*0.05)
	drawCloud(c, getPoint(bounds, 0.92, 0.14), bounds.H*0.035)
	for _, peak := range [...][2]float64{{0.38, 0.36}, {0.95, 0.5}, {0.13, 0.52}} {
		drawPeak(c, getPoint(bounds, peak[0], peak[1]), bounds.Bottom(), paint.MixColors(sky, theme.ContrastDark, 0.3))
	}
	paint.FillRect(c.Image, bounds.Rows(0.86, 1).Pixels(), getWaterColor(theme))
	for _, wave := range [...][2]float64{{0.82, 0.89}, {0.94, 0.885}, {0.85, 0.965}, {0.95, 0.95}} {
		paint.DrawLine(c.Image, c.ToPixels(2), paint.FadeColor(theme.Highlight, 0.5),
			getPoint(bounds, wave[0], wave[1]), getPoint(bounds, wave[0]+0.03, wave[1]))
	}
	drawCliff(c, m)
	stage.MaskCorners(c.Image, radius)
	stage.DrawEdge(c, bounds, radius)
}

func drawCloud(c *stage.Canvas, center paint.Point, radius float64) {
	fill := paint.MixColors(c.Theme.Highlight, c.Theme.PrimaryFill[0], 0.2)
	base := center.Square(radius).Inset(-radius*1.1, radius*0.45).Translate(0, radius*0.45)
	paint.DrawRoundRect(c.Image, base, radius, fill)
	paint.DrawCircle(c.Image, paint.Point{X: center.X - radius*0.5, Y: center.Y}, radius*0.9, fill)
	paint.DrawCircle(c.Image, paint.Point{X: center.X + radius*0.7, Y: center.Y + radius*0.15}, radius*0.65, fill)
}

// drawPeak draws a snow-capped triangle from summit down to baseY.
func drawPeak(c *stage.Canvas, summit paint.Point, baseY float64, fill color.RGBA) {
	height := baseY - summit.Y
	body := paint.Rect{X: summit.X - height*0.85, Y: summit.Y, W: height * 1.7, H: height}
	paint.DrawPolygon(c.Image, fill, summit, getPoint(body, 1, 1), getPoint(body, 0, 1))
	paint.DrawPolygon(c.Image, paint.MixColors(c.Theme.Highlight, fill, 0.25), summit, getPoint(body, 0.6, 0.2),
		getPoint(body, 0.55, 0.16), getPoint(body, 0.51, 0.23), getPoint(body, 0.46, 0.16), getPoint(body, 0.4, 0.2))
}

func drawCliff(c *stage.Canvas, m mountain) {
	theme := c.Theme
	bounds := m.bounds
	rock := paint.MixColors(theme.ContrastDark, theme.Connector, 0.22)
	outline := []paint.Point{getPoint(bounds, 0, 1), {X: bounds.X, Y: m.start.Y}}
	for step := range scene.CliffStepCount + 1 {
		center := m.getStepPoint(float64(step))
		outline = append(outline,
			paint.Point{X: center.X - m.stride.X/2, Y: center.Y}, paint.Point{X: center.X + m.stride.X/2, Y: center.Y})
	}
	path := outline[1:]
	face := []paint.Point{
		outline[len(outline)-1], getPoint(bounds, 0.795, 0.45), getPoint(bounds, 0.765, 0.53), getPoint(bounds, 0.785, 0.66),
		getPoint(bounds, 0.76, 0.76), getPoint(bounds, 0.795, 0.9), getPoint(bounds, 0.785, 1),
	}
	paint.DrawPolygon(c.Image, rock, append(outline, face...)...)
	paint.DrawPolygon(c.Image, paint.MixColors(rock, theme.Highlight, 0.13),
		append(face, getPoint(bounds, 0.66, 1), getPoint(bounds, 0.71, 0.8), getPoint(bounds, 0.69, 0.64))...)
	for _, tree := range [...][3]float64{
		{0.33, 0.98, 0.13}, {0.42, 0.95, 0.17}, {0.5, 0.99, 0.2}, {0.57, 0.85, 0.15}, {0.63, 0.97, 0.19},
	} {
		drawTree(c, getPoint(bounds, tree[0], tree[1]), tree[2]*bounds.H)
	}
	paint.DrawLine(c.Image, c.ToPixels(4), theme.Trim.Base, path...)
	for step := 0; step <= scene.CliffStepCount; step += 5 {
		fill := getMiddleColor(theme.BadgeFill)
		anchor := m.getStepPoint(float64(step))
		if step == scene.CliffStepCount {
			fill = theme.Marker
			drawFlag(c, paint.Point{X: anchor.X + m.stride.X*0.4, Y: anchor.Y}, bounds.H*0.17)
		}
		anchor.Y += c.ToPixels(25)
		stage.DrawTag(c, c.FormatMessage(message.Integer(step)), anchor, c.ToPixels(26), paint.AlignCenter, fill)
	}
}

func drawTree(c *stage.Canvas, base paint.Point, height float64) {
	const tierCount = 3
	foliage := paint.MixColors(c.Theme.PositiveFill[0], c.Theme.PositiveText, 0.3)
	for tier := range tierCount {
		width := height * (0.62 - 0.14*float64(tier))
		bounds := paint.Rect{X: base.X - width/2, Y: base.Y - height*(0.5+0.25*float64(tier)), W: width, H: height / 2}
		fill := paint.MixColors(foliage, c.Theme.ContrastDark, 0.18*float64(tierCount-1-tier))
		paint.DrawPolygon(c.Image, fill, getPoint(bounds, 0.5, 0), getPoint(bounds, 1, 1), getPoint(bounds, 0, 1))
	}
}

func drawFlag(c *stage.Canvas, base paint.Point, height float64) {
	top := base.OffsetPolar(-math.Pi/2, height)
	cloth := paint.Rect{X: top.X, Y: top.Y, W: height * 0.5, H: height * 0.36}
	paint.DrawPolygon(c.Image, c.Theme.Marker, top, getPoint(cloth, 1, 0.5), getPoint(cloth, 0, 1))
	paint.DrawLine(c.Image, c.ToPixels(3), c.Theme.PrimaryText, base, top)
}
