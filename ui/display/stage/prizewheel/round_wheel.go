package prizewheel

import (
	"math"

	"spinoff/game/scene"
	"spinoff/game/wheel"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// rimWidth is in units.
const rimWidth = 22

// drawRoundWheel draws a disc in a rim of bulbs. The pointer is on the right, where the winning label is horizontal.
func drawRoundWheel(c *stage.Canvas, state scene.Wheel, bounds paint.Rect, hasSpotlight bool) {
	center, radius := drawRim(c, bounds)
	face := state.Face
	cachedDisc := c.GetCache[disc]()
	cachedDisc.updateTexture(c, face, int(radius))
	layer := stage.RotationLayer{
		Bounds:      center.Square(radius).Pixels(),
		Texture:     &cachedDisc.texture,
		InnerRadius: hubRatio * radius,
		EdgeColor:   c.Theme.RoundWheel.Groove,
		GetTurns:    func(s scene.Scene) float64 { return face.Turn(getWheel(s).Position) },
	}
	if hasSpotlight && face.Len() > 1 {
		previousAngle, nextAngle := cachedDisc.getPegAngles(state.Position)
		layer.Spotlight = &stage.Spotlight{StartAngle: -nextAngle, EndAngle: previousAngle, DimColor: c.Theme.Shadow}
	}
	c.AddWheelLayer(getWheel, layer)
	c.SetSlotFinder(func(point paint.Point) (wheel.Slot, bool) {
		dx := point.X - center.X
		dy := point.Y - center.Y
		turns := face.Turn(state.Position) + math.Atan2(-dy, dx)/(2*math.Pi)
		return face.AtTurn(turns).Slot(), math.Hypot(dx, dy) <= radius
	})
	stage.DrawPointer(c, stage.Pointer{
		Pivot:    paint.Point{X: center.X + radius + c.ToPixels(17), Y: center.Y},
		Length:   c.ToPixels(17) + radius*0.06,
		GetWheel: getWheel,
		GetPegDistances: func(state scene.Wheel) (previous, next float64) {
			previousAngle, nextAngle := cachedDisc.getPegAngles(state.Position)
			return previousAngle * radius, nextAngle * radius
		},
	})
	addCircularSpinRegion(c, center, radius+c.ToPixels(rimWidth))
}

// addCircularSpinRegion approximates a circle by inscribed rectangles, since the corners of its bounds are background.
func addCircularSpinRegion(c *stage.Canvas, center paint.Point, radius float64) {
	const rectangleCount = 16
	for i := range rectangleCount {
		sin, cos := math.Sincos((float64(i) + 0.5) / rectangleCount * math.Pi / 2)
		c.AddSpinRegion(center.Square(0).Inset(-radius*cos, -radius*sin))
	}
}

// drawRim draws the static parts of a round wheel, and returns the centre and radius of its disc in whole pixels.
func drawRim(c *stage.Canvas, bounds paint.Rect) (center paint.Point, radius float64) {
	theme := c.Theme
	center = paint.Point{X: math.Round(bounds.GetCenter().X), Y: math.Round(bounds.GetCenter().Y)}
	outerRadius := math.Floor(min(bounds.W, bounds.H) / 2)
	width := c.ToPixels(rimWidth)
	radius = math.Floor(outerRadius - width)
	getStudCenter := func(index, count int) paint.Point {
		return center.OffsetPolar(2*math.Pi*(float64(index)+0.5)/float64(count), outerRadius-width/2+c.ToPixels(0.5))
	}
	switch theme.FrameStyle {
	case stage.FrameBulbs:
		const bulbCount = 32
		// A ring is much faster than a blurred shadow, and the rim covers most of it.
		paint.DrawRing(c.Image, paint.Point{X: center.X, Y: center.Y + c.ToPixels(5)}, outerRadius+c.ToPixels(2),
			c.ToPixels(8), paint.FadeColor(theme.DropShadow, 0.35))
		paint.DrawRing(c.Image, center, outerRadius, width, theme.Trim.GetGradient()...)
		paint.DrawRing(c.Image, center, outerRadius-c.ToPixels(3), width-c.ToPixels(7), theme.RoundWheel.Rim...)
		for i := range bulbCount {
			stage.DrawBulb(c, getStudCenter(i, bulbCount), c.ToPixels(4.4))
		}
	case stage.FrameHairline:
		const studCount = 72
		paint.DrawRing(c.Image, center, outerRadius, width, theme.RoundWheel.Rim...)
		paint.DrawRing(c.Image, center, outerRadius, c.ToPixels(2), theme.Trim.GetGradient()...)
		for i := range studCount {
			stage.DrawDiamond(c.Image, getStudCenter(i, studCount), c.ToPixels(1.5+2*float64(i%2)), theme.Trim.Base)
		}
	case stage.FrameOutline:
		paint.DrawRing(c.Image, center, outerRadius, width, theme.Trim.Base)
		paint.DrawRing(c.Image, center, outerRadius, c.ToPixels(4), theme.Outline)
		paint.DrawRing(c.Image, center, radius+c.ToPixels(4), c.ToPixels(4), theme.Outline)
	}
	paint.DrawRing(c.Image, center, radius+1.5, 4, theme.RoundWheel.Groove)
	drawHub(c, center, hubRatio*radius)
	return center, radius
}

func drawHub(c *stage.Canvas, center paint.Point, radius float64) {
	theme := c.Theme
	paint.DrawCircle(c.Image, center, radius+2, theme.RoundWheel.Groove)
	innerRadius := radius * 0.88
	if theme.FrameStyle != stage.FrameOutline {
		paint.DrawCircle(c.Image, center, radius-1.5, theme.Trim.GetGradient()...)
	}
	if theme.FrameStyle == stage.FrameHairline {
		innerRadius = radius * 0.94
	}
	if stage.DrawHubLogo(c, center, innerRadius) {
		return
	}
	paint.DrawCircle(c.Image, center, innerRadius, theme.RoundWheel.Hub...)
	if theme.FrameStyle == stage.FrameHairline {
		paint.DrawRing(c.Image, center, radius*0.7, c.GetHairlineWidth(), theme.Outline)
		stage.DrawDiamond(c.Image, center, radius*0.28, theme.Trim.Base)
	} else {
		stage.DrawStar(c.Image, center, radius*0.6, theme.Trim.Light)
	}
}
