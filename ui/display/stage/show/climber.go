package show

import (
	"image"
	"image/color"
	"math"
	"strconv"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// splashStart is the progress of a fall at which the climber reaches the lake.
const splashStart = 0.8

// climberPose is the climber at one instant. Its angles are in radians.
type climberPose struct {
	// hip is the centre of rotation.
	hip      paint.Point
	rotation float64
	// legSwing is the angle of the legs from the vertical, and armAngle that of the front arm from the right.
	legSwing, armAngle float64
	// splashProgress is above 0 once the climber is in the lake.
	splashProgress float64
	isFalling      bool
}

// climber draws the figure on a mountain.
type climber struct {
	theme    *stage.Theme
	mountain mountain
	// height is that of the figure, in pixels.
	height     float64
	isCheering bool
}

func getPosition(s scene.Scene) float64 {
	return min(max(s.Content.(scene.CliffClimber).Position, 0), scene.CliffStepCount+1)
}

func newClimberLayer(c *stage.Canvas, m mountain, isCheering bool) stage.OverlayLayer {
	figure := climber{c.Theme, m, min(c.ToPixels(82), m.bounds.H*0.21), isCheering}
	return stage.OverlayLayer{
		GetMovingBounds: func(s scene.Scene) image.Rectangle {
			hip := figure.getPose(getPosition(s)).hip
			return hip.Square(figure.height*0.8).Inset(0, -figure.height*0.2).Translate(0, -figure.height*0.2).
				Pixels().Intersect(m.bounds.Pixels())
		},
		GetVersion: func(s scene.Scene) uint64 { return math.Float64bits(getPosition(s)) },
		DrawOverlay: func(dst *image.RGBA, s scene.Scene) {
			position := getPosition(s)
			pose := figure.getPose(position)
			switch {
			case pose.splashProgress > 0:
				figure.drawInLake(dst, pose)
			case pose.isFalling:
				figure.drawFigure(dst, pose)
			default:
				figure.drawFigure(dst, pose)
				figure.drawStepCount(dst, pose, int(math.Round(position)))
			}
		},
	}
}

func (f climber) getPose(position float64) climberPose {
	const hipHeight, tumbleCount = 0.3, 2
	m := f.mountain
	if position <= scene.CliffStepCount {
		// Each step is a hop, in which the legs swing once.
		swing := math.Sin(math.Pi * position)
		hip := m.getStepPoint(position)
		hip.Y -= f.height * (hipHeight + 0.06*math.Abs(swing))
		pose := climberPose{hip: hip, rotation: 0.12 * math.Abs(swing), legSwing: 0.2 + 0.55*swing, armAngle: 0.7 - 0.6*swing}
		if f.isCheering {
			pose.armAngle = -0.9
		}
		return pose
	}
	progress := position - scene.CliffStepCount
	fall := min(progress/splashStart, 1)
	edge := m.getStepPoint(scene.CliffStepCount)
	pose := climberPose{
		hip: paint.Point{
			X: interpolate(edge.X, m.landing.X, easeOut(fall)),
			Y: interpolate(edge.Y-f.height*hipHeight, m.landing.Y, fall*(1.6*fall-0.6)),
		},
		rotation: 2 * math.Pi * tumbleCount * easeInOut(fall), legSwing: 0.7 * math.Cos(24*fall),
		armAngle: -0.6 + 0.5*math.Sin(30*fall), isFalling: true,
		splashProgress: clampFraction((progress - splashStart) / (1 - splashStart)),
	}
	pose.hip.Y += f.height * 0.25 * math.Sin(math.Pi*pose.splashProgress)
	return pose
}

// drawFigure draws a walker with a backpack and a helmet, facing right.
func (f climber) drawFigure(dst *image.RGBA, pose climberPose) {
	theme := f.theme
	sin, cos := math.Sincos(pose.rotation)
	// x and y are fractions of the figure's height, relative to the hip.
	transform := func(x, y float64) paint.Point {
		return paint.Point{X: pose.hip.X + f.height*(x*cos-y*sin), Y: pose.hip.Y + f.height*(x*sin+y*cos)}
	}
	// Every part has a dark outline, which separates it from the sky and from the other parts.
	drawLimb := func(width float64, fill color.RGBA, start, end paint.Point) {
		paint.DrawLine(dst, f.height*(width+0.04), theme.ContrastDark, start, end)
		paint.DrawLine(dst, f.height*width, fill, start, end)
	}
	drawBall := func(radius float64, fill color.RGBA, center paint.Point) {
		paint.DrawCircle(dst, center, f.height*(radius+0.02), theme.ContrastDark)
		paint.DrawCircle(dst, center, f.height*radius, fill)
	}
	skin := paint.MixColors(theme.Highlight, theme.Trim.Dark, 0.3)
	for _, swing := range [...]float64{-pose.legSwing, pose.legSwing} {
		x, y := 0.25*math.Sin(swing), 0.25*math.Cos(swing)
		drawLimb(0.09, theme.Connector, transform(0, 0), transform(x, y))
		drawLimb(0.08, theme.Trim.Dark, transform(x-0.01, y+0.01), transform(x+0.06, y+0.01))
	}
	drawLimb(0.17, theme.Trim.Base, transform(-0.16, -0.24), transform(-0.16, -0.11))
	drawLimb(0.22, theme.Marker, transform(0, -0.21), transform(0, -0.06))
	drawBall(0.135, skin, transform(0.02, -0.43))
	paint.DrawCircle(dst, transform(0.085, -0.43), f.height*0.02, theme.ContrastDark)
	if pose.isFalling {
		paint.DrawCircle(dst, transform(0.08, -0.36), f.height*0.028, theme.ContrastDark)
	} else {
		paint.DrawLine(dst, f.height*0.018, theme.ContrastDark,
			transform(0.04, -0.375), transform(0.075, -0.355), transform(0.115, -0.365))
	}
	drawLimb(0.14, theme.Trim.Base, transform(-0.03, -0.555), transform(0.05, -0.565))
	drawLimb(0.04, theme.Trim.Light, transform(-0.12, -0.495), transform(0.2, -0.52))
	hand := transform(0.24*math.Cos(pose.armAngle), -0.21+0.24*math.Sin(pose.armAngle))
	drawLimb(0.07, theme.Marker, transform(0, -0.21), hand)
	drawBall(0.04, skin, hand)
}

// drawStepCount draws the number of the climber's step above the head.
func (f climber) drawStepCount(dst *image.RGBA, pose climberPose, step int) {
	theme := f.theme
	center := paint.Point{X: pose.hip.X, Y: pose.hip.Y - f.height*0.96}
	bounds := center.Square(f.height*0.2).Inset(-f.height*0.1, 0)
	paint.DrawRoundRect(dst, bounds.Inset(-f.height*0.02, -f.height*0.02), bounds.H, theme.ContrastDark)
	paint.DrawRoundRect(dst, bounds, bounds.H, theme.AccentFill...)
	style := theme.NewStyle(theme.HeadingFont, math.Floor(f.height*0.32), theme.InverseText)
	drawCentered(dst, style, strconv.Itoa(step), bounds)
}

// drawInLake draws the part of the figure above the water, a lifebuoy and the drops of the splash.
func (f climber) drawInLake(dst *image.RGBA, pose climberPose) {
	const dropCount = 7
	theme := f.theme
	surface := f.mountain.landing
	aboveWater := dst.Rect
	aboveWater.Max.Y = int(surface.Y)
	f.drawFigure(paint.ClipImage(dst, aboveWater), pose)
	buoy := surface.Square(f.height*0.08).Inset(-f.height*0.24*easeOut(pose.splashProgress), 0)
	paint.DrawRoundRect(dst, buoy.Inset(-f.height*0.02, -f.height*0.02), buoy.H, theme.ContrastDark)
	paint.DrawRoundRect(dst, buoy, buoy.H, theme.Highlight)
	paint.DrawRoundRect(dst, buoy.Columns(0.2, 0.36), 0, theme.Marker)
	paint.DrawRoundRect(dst, buoy.Columns(0.64, 0.8), 0, theme.Marker)
	for i := range dropCount {
		angle := -math.Pi * (0.15 + 0.7*float64(i)/(dropCount-1))
		drop := surface.OffsetPolar(angle, f.height*(0.3+0.45*easeOut(pose.splashProgress)))
		paint.DrawCircle(dst, drop, f.height*0.08*(1-pose.splashProgress), theme.Highlight)
	}
}
