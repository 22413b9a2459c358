package stage

import (
	"image"
	"image/color"
	"math"

	"spinoff/ui/display/paint"
)

// DrawStar draws a five-pointed star. Like the other icons, it is missing from the embedded fonts.
func DrawStar(dst *image.RGBA, center paint.Point, radius float64, fill color.RGBA) {
	var vertices [10]paint.Point
	for i := range vertices {
		vertices[i] = center.OffsetPolar((float64(i)/5-0.5)*math.Pi, radius*(1-0.56*float64(i%2)))
	}
	paint.DrawPolygon(dst, fill, vertices[:]...)
}

// DrawDiamond draws a square that stands on a corner.
func DrawDiamond(dst *image.RGBA, center paint.Point, radius float64, fill color.RGBA) {
	paint.DrawPolygon(dst, fill, center.OffsetPolar(0, radius), center.OffsetPolar(math.Pi/2, radius),
		center.OffsetPolar(math.Pi, radius), center.OffsetPolar(-math.Pi/2, radius))
}

func drawRightArrow(dst *image.RGBA, center paint.Point, radius float64, fill color.RGBA) {
	paint.DrawPolygon(
		dst,
		fill,
		center.OffsetPolar(0, radius),
		center.OffsetPolar(2.2, radius),
		center.OffsetPolar(-2.2, radius),
	)
}

// bulbImages holds a bulb for each radius, around the origin. A screen has about a hundred.
type bulbImages map[float64]*image.RGBA

// DrawBulb draws a bulb that is on, at the pixel corner nearest to center.
func DrawBulb(c *Canvas, center paint.Point, radius float64) {
	cache := c.GetCache[bulbImages]()
	bulb := (*cache)[radius]
	if bulb == nil {
		if len(*cache) == 0 || len(*cache) > 4 {
			*cache = bulbImages{}
		}
		var origin paint.Point
		bulb = image.NewRGBA(origin.Square(radius * 2).Pixels())
		paint.DrawShadow(bulb, origin.Square(radius*1.3), radius*2, radius*0.7, paint.FadeColor(c.Theme.Accent, 0.85))
		paint.DrawCircle(bulb, origin, radius, c.Theme.Bulb.On...)
		(*cache)[radius] = bulb
	}
	paint.BlendImage(c.Image, bulb, image.Pt(int(math.Round(center.X)), int(math.Round(center.Y))))
}

// DrawTrophy draws a cup of height pixels.
func DrawTrophy(c *Canvas, center paint.Point, height float64) {
	trim := c.Theme.Trim
	// The arguments are fractions of height, and top and bottom are relative to center.
	getPart := func(width, top, bottom float64) paint.Rect {
		return paint.Rect{
			X: center.X - width*height/2, Y: center.Y + top*height, W: width * height, H: (bottom - top) * height,
		}
	}
	for _, direction := range [...]float64{-1, 1} {
		handleCenter := paint.Point{X: center.X + direction*0.3*height, Y: center.Y - 0.23*height}
		paint.DrawRing(c.Image, handleCenter, 0.18*height, 0.055*height, trim.Base, trim.Dark)
	}
	paint.DrawRoundRect(c.Image, getPart(0.11, 0.05, 0.34), 0, trim.Dark, trim.Base)
	paint.DrawRoundRect(c.Image, getPart(0.32, 0.28, 0.38), 0.04*height, trim.GetGradient()...)
	paint.DrawRoundRect(c.Image, getPart(0.5, 0.36, 0.5), 0.03*height, c.Theme.FrameFill...)
	bowlClip := paint.ClipImage(c.Image, getPart(1, -0.46, 0.2).Pixels())
	paint.DrawRoundRect(bowlClip, getPart(0.6, -0.8, 0.14), 0.3*height,
		trim.Light, trim.Light, trim.Base, trim.Base, trim.Dark)
	paint.DrawRoundRect(c.Image, getPart(0.68, -0.5, -0.43), height, trim.Light, trim.Base)
	DrawStar(c.Image, paint.Point{X: center.X, Y: center.Y - 0.19*height}, 0.16*height, c.Theme.EngravedText)
}

// DrawRobot draws the icon of a computer player.
func DrawRobot(c *Canvas, center paint.Point, size float64, eyeColor color.RGBA) {
	head := center.Square(size/2).Rows(0.25, 0.95)
	paint.DrawRoundRect(c.Image, head, size/6, c.Theme.PrimaryText)
	paint.DrawLine(c.Image, size/8, c.Theme.PrimaryText, center, paint.Point{X: center.X, Y: center.Y - size*0.45})
	for _, direction := range [...]float64{-1, 1} {
		paint.DrawCircle(c.Image, paint.Point{X: center.X + direction*size*0.22, Y: head.GetCenter().Y}, size/8, eyeColor)
	}
}

// DrawSunburst draws 16 rays that fade out at radius.
func DrawSunburst(c *Canvas, center paint.Point, radius float64) {
	bounds := center.Square(radius).Pixels().Intersect(c.Image.Rect)
	light := paint.PackColor(c.Theme.Accent)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		dy := float64(y) + 0.5 - center.Y
		row := paint.GetRow(c.Image, y, bounds.Min.X, bounds.Max.X)
		for i, pixel := range row {
			dx := float64(bounds.Min.X+i) + 0.25 - center.X
			distance := math.Sqrt(dx*dx + dy*dy)
			if distance >= radius {
				continue
			}
			// Four applications of the double-angle formula give cos(16θ) without an arctangent.
			cos := dx / distance
			for range 4 {
				cos = 2*cos*cos - 1
			}
			// Branches are faster here than min and max, which handle NaN.
			coverage := 0.5 + cos*distance/16
			if coverage < 0 {
				coverage = 0
			} else if coverage > 1 {
				coverage = 1
			}
			falloff := 1 - distance/radius
			row[i] = paint.LerpPixels(pixel, light, uint32(falloff*(70*falloff+80*coverage)))
		}
	}
}
