package bezel

import (
	"image"
	"math"

	"spinoff/ui/display/paint"
)

// Geometry is the proportions of a device.
type Geometry struct {
	// AspectRatio is the body's height divided by its width.
	AspectRatio float64
	// ScreenLeft and ScreenWidth are percentages of the body's width, and ScreenTop of its height.
	ScreenLeft, ScreenTop, ScreenWidth float64
	// ScreenSize is in the screen's own pixels.
	ScreenSize image.Point
	// MaxSnapLoss is the fraction of its size that a close-up gives up to have an integer scale.
	MaxSnapLoss float64
}

// PlaceBody sets the position of the body and ScreenBounds. It must precede every other drawing method.
func (c *Case) PlaceBody(g Geometry) {
	view := paint.NewRect(c.Image.Rect)
	margin := max(8, 0.03*min(view.W, view.H))
	available := view.Inset(margin, margin)
	screenSize := paint.NewRect(image.Rectangle{Max: g.ScreenSize})
	// The body's size is in the screen's pixels until it is multiplied by scale.
	body := paint.Rect{W: screenSize.W * 100 / g.ScreenWidth}
	body.H = body.W * g.AspectRatio

	scale := computeFittingScale(body, available)
	if !c.isWholeDeviceShown {
		scale = max(computeFittingScale(screenSize, available), min(1, computeFittingScale(screenSize, view)))
		if math.Floor(scale) >= scale*(1-g.MaxSnapLoss) {
			scale = math.Floor(scale)
		}
	}
	scale = max(scale, 2/screenSize.H)
	body.W *= scale
	body.H *= scale
	offset := paint.Point{X: body.W * g.ScreenLeft / 100, Y: body.H * g.ScreenTop / 100}
	screen := paint.Rect{W: screenSize.W * scale, H: screenSize.H * scale}
	if c.isWholeDeviceShown {
		screen.X = (view.W-body.W)/2 + offset.X
		screen.Y = (view.H-body.H)/2 + offset.Y
	} else {
		// Spare height shows the top of the body first, and then the keys.
		screen.X = (view.W - screen.W) / 2
		screen.Y = min((view.H-screen.H)/2, offset.Y+margin)
	}
	origin := image.Pt(int(screen.X), int(screen.Y))
	size := image.Pt(int(math.Round(screen.W)), int(math.Round(screen.H)))
	c.ScreenBounds = image.Rectangle{Min: origin, Max: origin.Add(size)}
	body.X = float64(origin.X) - offset.X
	body.Y = float64(origin.Y) - offset.Y
	c.body = body
}

func computeFittingScale(content, available paint.Rect) float64 {
	return min(available.W/content.W, available.H/content.H)
}

// ConvertScreenRect converts area from the pixels of a screen of screenSize to those of Image.
func (c *Case) ConvertScreenRect(area image.Rectangle, screenSize image.Point) image.Rectangle {
	convertPoint := func(point image.Point) image.Point {
		size := c.ScreenBounds.Size()
		return c.ScreenBounds.Min.Add(image.Pt(point.X*size.X/screenSize.X, point.Y*size.Y/screenSize.Y))
	}
	return image.Rectangle{Min: convertPoint(area.Min), Max: convertPoint(area.Max)}
}
