package stage

import (
	"image/color"
	"math"

	"spinoff/game/message"
	"spinoff/ui/display/paint"
)

// outlineWidth is that of FrameOutline, in units.
const outlineWidth = 3

// GetPanelRadius returns the corner radius of a panel with bounds.
func GetPanelRadius(c *Canvas, bounds paint.Rect) float64 {
	return min(c.GetCornerRadius(16), bounds.H/4)
}

// DrawPanel draws a raised, rounded rectangle.
func DrawPanel(c *Canvas, bounds paint.Rect, fill Gradient) {
	theme := c.Theme
	bounds = bounds.SnapToPixels()
	radius := GetPanelRadius(c, bounds)
	switch theme.FrameStyle {
	case FrameBulbs:
		// The panel covers all of its shadow except the bottom edge, so the rest is clipped.
		clip := paint.Rect{X: bounds.X - radius, Y: bounds.Bottom() - 2*radius, W: bounds.W + 2*radius, H: 4 * radius}
		shadow := bounds.Inset(radius/3, 0).Translate(0, radius/3)
		paint.DrawShadow(
			paint.ClipImage(c.Image, clip.Pixels()),
			shadow,
			radius,
			radius/2,
			paint.FadeColor(theme.DropShadow, 0.5),
		)
	case FrameOutline:
		if offset := math.Round(c.ToPixels(theme.ShadowOffset)); offset > 0 {
			paint.DrawOutline(c.Image, bounds.Translate(offset, offset), radius, 2*offset, theme.Outline)
		}
	case FrameHairline:
	}
	paint.DrawRoundRect(c.Image, bounds, radius, fill...)
	DrawEdge(c, bounds, radius)
}

// DrawCard is DrawPanel without a shadow, for one of many small rectangles.
func DrawCard(c *Canvas, bounds paint.Rect, fill Gradient) {
	bounds = bounds.SnapToPixels()
	radius := min(c.GetCornerRadius(10), bounds.H/3)
	paint.DrawRoundRect(c.Image, bounds, radius, fill...)
	DrawEdge(c, bounds, radius)
}

// DrawEdge outlines a rectangle in the theme's FrameStyle.
func DrawEdge(c *Canvas, bounds paint.Rect, radius float64) {
	theme := c.Theme
	switch theme.FrameStyle {
	case FrameBulbs:
		paint.DrawOutline(c.Image, bounds, radius, max(1, c.ToPixels(1.5)),
			paint.FadeColor(theme.Highlight, 0.35), paint.FadeColor(theme.Highlight, 0.1))
	case FrameHairline:
		paint.DrawOutline(c.Image, bounds, radius, c.GetHairlineWidth(), theme.Outline)
	case FrameOutline:
		paint.DrawOutline(c.Image, bounds, radius, max(1, min(c.ToPixels(outlineWidth), bounds.H/22)), theme.Outline)
	}
}

// GetHairlineWidth returns the width of a thin line, in whole pixels.
func (c *Canvas) GetHairlineWidth() float64 { return max(1, math.Round(c.ToPixels(0.8))) }

// DrawSign draws a panel in an ornamental frame, and returns the area inside the frame.
// The scene's effect animates the bulbs of the last sign drawn.
func DrawSign(c *Canvas, bounds paint.Rect, fill Gradient) (content paint.Rect) {
	theme := c.Theme
	bounds = bounds.SnapToPixels()
	DrawPanel(c, bounds, fill)
	radius := GetPanelRadius(c, bounds)
	switch theme.FrameStyle {
	case FrameBulbs:
		trim := theme.Trim.GetGradient()
		paint.DrawOutline(c.Image, bounds, radius, c.ToPixels(17), theme.FrameFill...)
		paint.DrawOutline(c.Image, bounds, radius, c.ToPixels(2.5), trim...)
		paint.DrawOutline(c.Image, bounds.Inset(c.ToPixels(15.5), c.ToPixels(15.5)), c.ToPixels(4), c.ToPixels(2), trim...)
		c.effect.bulbCenters = listBulbCenters(bounds.Inset(c.ToPixels(9), c.ToPixels(9)), c.ToPixels(25))
		for _, center := range c.effect.bulbCenters {
			DrawBulb(c, center, c.ToPixels(signBulbRadius))
		}
	case FrameHairline:
		inner := bounds.Inset(c.ToPixels(8), c.ToPixels(8)).SnapToPixels()
		paint.DrawOutline(c.Image, inner, 0, c.GetHairlineWidth(), theme.Outline)
		for _, y := range [...]float64{inner.Y, inner.Bottom()} {
			DrawDiamond(c.Image, paint.Point{X: inner.GetCenter().X, Y: y}, c.ToPixels(5), theme.Outline)
		}
	case FrameOutline:
		paint.DrawOutline(c.Image, bounds, radius, c.ToPixels(5), theme.Outline)
	}
	return bounds.Inset(c.ToPixels(30), c.ToPixels(22))
}

// DrawRule draws a horizontal ornament across bounds, to separate two texts.
func DrawRule(c *Canvas, bounds paint.Rect) {
	theme := c.Theme
	center := bounds.GetCenter()
	switch theme.FrameStyle {
	case FrameBulbs:
		for offset := -2.0; offset <= 2; offset++ {
			starCenter := bounds.Translate(c.ToPixels(28)*offset, 0).GetCenter()
			DrawStar(c.Image, starCenter, c.ToPixels(11-2*math.Abs(offset)), theme.Accent)
		}
	case FrameHairline:
		line := ShrinkRect(bounds, c.ToPixels(280), c.GetHairlineWidth()).SnapToPixels()
		paint.FillRect(c.Image, line.Columns(0, 0.45).Pixels(), theme.Outline)
		paint.FillRect(c.Image, line.Columns(0.55, 1).Pixels(), theme.Outline)
		DrawDiamond(c.Image, center, c.ToPixels(5), theme.Accent)
	case FrameOutline:
		paint.DrawRoundRect(c.Image, ShrinkRect(bounds, c.ToPixels(160), c.ToPixels(6)), c.GetCornerRadius(3), theme.Accent)
	}
}

// signBulbRadius is in units.
const signBulbRadius = 4

// listBulbCenters returns points about spacing apart on the perimeter of bounds, clockwise from the top left.
func listBulbCenters(bounds paint.Rect, spacing float64) []paint.Point {
	corners := [...]paint.Point{
		{X: bounds.X, Y: bounds.Y}, {X: bounds.Right(), Y: bounds.Y},
		{X: bounds.Right(), Y: bounds.Bottom()}, {X: bounds.X, Y: bounds.Bottom()},
	}
	centers := make([]paint.Point, 0, max(0, int(2*(bounds.W+bounds.H)/spacing))+len(corners))
	for side, start := range corners {
		end := corners[(side+1)%len(corners)]
		count := math.Round(math.Hypot(end.X-start.X, end.Y-start.Y) / spacing)
		for i := 0.0; i < count; i++ {
			center := paint.Point{
				X: math.Round(start.X + (end.X-start.X)*i/count), Y: math.Round(start.Y + (end.Y-start.Y)*i/count),
			}
			centers = append(centers, center)
		}
	}
	return centers
}

// DrawSpinSign draws the sign that starts a spin when it is clicked. maxSize is in units.
func DrawSpinSign(c *Canvas, bounds paint.Rect, maxSize float64) {
	content := DrawSign(c, bounds, c.Theme.PrimaryFill)
	DrawHeadline(c, c.FormatMessage(message.New("stage.spin")), content, maxSize, c.Theme.PrimaryText)
	// The inset excludes the background outside the rounded corners.
	inset := 0.3 * GetPanelRadius(c, bounds)
	c.AddSpinRegion(bounds.Inset(inset, inset))
}

// DrawScrim dims everything drawn so far, and stops its bulbs from being animated.
func DrawScrim(c *Canvas) {
	if c.Theme.Backdrop.KeyColor.A == 0 { // A scrim would cover the key colour.
		paint.FillRect(c.Image, c.Image.Rect, paint.FadeColor(c.Theme.Shadow, 0.6))
	}
	c.effect.bulbCenters = nil
}

// DrawTag draws text in a pill of height pixels. align selects whether anchor is its left end, centre or right end.
func DrawTag(c *Canvas, text string, anchor paint.Point, height float64, align paint.Align, fill color.RGBA) {
	theme := c.Theme
	style := theme.NewStyle(theme.HeadingFont, math.Floor(height*0.7), theme.GetTextColor(fill))
	width := style.MeasureWidth(text) + height*0.7
	bounds := paint.Rect{X: anchor.X - width*float64(align)/2, Y: anchor.Y - height/2, W: width, H: height}.SnapToPixels()
	paint.DrawRoundRect(c.Image, bounds.Inset(-c.ToPixels(1), -c.ToPixels(1)), height*theme.CornerScale, theme.Outline)
	paint.DrawRoundRect(c.Image, bounds, height*theme.CornerScale, fill)
	style.DrawIn(c.Image, text, bounds)
}

// DrawTextField draws an input field. Its cursor does not blink, since that would keep the timer running.
func DrawTextField(c *Canvas, text string, bounds paint.Rect) {
	theme := c.Theme
	bounds = bounds.SnapToPixels()
	DrawCard(c, bounds, theme.FieldFill)
	content := bounds.Inset(c.ToPixels(24), 0)
	style := theme.NewStyle(theme.HeadingFont, math.Floor(bounds.H*0.62), theme.InverseText).WithAlignment(paint.AlignLeft)
	style, _ = style.FitText(text, content.W, math.Floor(style.Size/3))
	// Text overflows to the left, so that its end stays visible.
	width := style.MeasureWidth(text)
	endX := min(content.GetCenter().X+width/2, content.Right())
	clipped := paint.ClipImage(c.Image, content.Inset(-c.ToPixels(4), 0).Pixels())
	style.DrawText(clipped, text, endX-width, bounds.GetCenter().Y+style.GetCapHeight()/2)
	cursor := paint.Rect{X: endX + c.ToPixels(4), Y: bounds.Y, W: c.ToPixels(5), H: bounds.H}.Rows(0.2, 0.8)
	paint.DrawRoundRect(c.Image, cursor, c.ToPixels(2), theme.Marker)
}

// DrawHeader draws title, and badge on its right unless that is empty. It returns the rest of bounds.
func DrawHeader(c *Canvas, title, badge message.Message, bounds paint.Rect) (rest paint.Rect) {
	theme := c.Theme
	titleBounds, rest := SplitTop(bounds, c.ToPixels(46), c.ToPixels(12))
	titleStyle := c.NewStyle(theme.HeadingFont, 36, theme.Accent)
	if !badge.IsZero() {
		text := c.FormatMessage(badge)
		style := c.NewStyle(theme.HeadingFont, 22, theme.InverseText)
		width := min(style.MeasureWidth(text)+c.ToPixels(30), titleBounds.W/2)
		var badgeBounds paint.Rect
		titleBounds, badgeBounds = SplitRight(titleBounds, width, c.ToPixels(12))
		badgeBounds = badgeBounds.Inset(0, c.ToPixels(3))
		if theme.FrameStyle == FrameHairline {
			style = style.WithColor(theme.SecondaryText).WithAlignment(paint.AlignRight)
		} else {
			DrawCard(c, badgeBounds, theme.BadgeFill)
		}
		style.DrawIn(c.Image, text, badgeBounds.Inset(c.ToPixels(12), 0))
		titleStyle.Align = paint.AlignLeft
	}
	titleStyle.DrawIn(c.Image, c.FormatMessage(title), titleBounds)
	return rest
}

// DrawHistoryHeading draws the heading of a list of previous results.
func DrawHistoryHeading(c *Canvas, bounds paint.Rect) {
	style := c.NewStyle(c.Theme.BodyFont, 16, c.Theme.SecondaryText)
	style.DrawIn(c.Image, c.FormatMessage(message.New("stage.previous_results")), bounds)
}
