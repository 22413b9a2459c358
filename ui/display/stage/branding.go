package stage

import (
	"image"

	"spinoff/ui/display/paint"
)

// brandStripHeight is that of the title and the logo above a layout, with the gap below them, in units.
const brandStripHeight = 54

// ClaimBrandStrip is for a layout that draws the title and the logo itself. It returns Bounds and their strip.
func (c *Canvas) ClaimBrandStrip() paint.Rect {
	c.hasOwnBranding = true
	return paint.Rect{X: c.Bounds.X, Y: c.brandStrip.Y, W: c.Bounds.W, H: c.Bounds.H + c.brandStrip.H}
}

// drawBrandStrip centres the logo and the title side by side.
func drawBrandStrip(c *Canvas) {
	if c.hasOwnBranding || c.brandStrip.H <= 0 {
		return
	}
	theme := c.Theme
	strip, _ := SplitBottom(c.brandStrip, 0, c.ToPixels(12))
	logo := getLogo(c, ShrinkRect(strip, c.ToPixels(240), strip.H))
	var logoWidth, gap float64
	if logo != nil {
		logoWidth = float64(logo.Rect.Dx())
	}
	if logo != nil && theme.Title != "" {
		gap = c.ToPixels(20)
	}
	style := c.NewStyle(theme.HeadingFont, 27, theme.PrimaryText)
	strip = ShrinkRect(strip, logoWidth+gap+style.MeasureWidth(theme.Title)+1, strip.H)
	logoBounds, titleBounds := SplitLeft(strip, logoWidth, gap)
	drawLogo(c, logo, logoBounds)
	style.DrawIn(c.Image, theme.Title, titleBounds)
}

// getLogo returns the theme's logo at the size of bounds, or nil.
func getLogo(c *Canvas, bounds paint.Rect) *image.RGBA {
	if c.Theme.Logo == nil {
		return nil
	}
	return c.GetCache[pictureCache]().getFitted(c.Theme.Logo, image.Pt(int(bounds.W), int(bounds.H)))
}

// drawLogo centres logo, which may be nil, in bounds. It gets a plate if it would vanish against its background.
func drawLogo(c *Canvas, logo *image.RGBA, bounds paint.Rect) {
	const minLogoContrast = 2.2
	if logo == nil {
		return
	}
	center := bounds.GetCenter()
	logoColor := getMeanColor(logo)
	logoBounds := center.Square(0).Inset(-float64(logo.Rect.Dx())/2, -float64(logo.Rect.Dy())/2)
	legibleColor := paint.Style{Color: logoColor, MinContrast: minLogoContrast}.ResolveColor(c.Image, logoBounds).Color
	if legibleColor != logoColor && !logo.Opaque() {
		padding := min(c.ToPixels(12), logoBounds.H/9)
		plate := logoBounds.Inset(-padding, -padding)
		paint.DrawRoundRect(c.Image, plate.SnapToPixels(), padding*c.Theme.CornerScale, c.Theme.GetTextColor(logoColor))
	}
	drawCentered(c.Image, logo, bounds)
}

// DrawHubLogo draws the theme's logo in a circle, and reports whether it did. A wide logo would be too small there.
func DrawHubLogo(c *Canvas, center paint.Point, radius float64) bool {
	logo := getLogo(c, center.Square(radius*0.7))
	if logo == nil || logo.Rect.Dx() > 2*logo.Rect.Dy() {
		return false
	}
	paint.DrawCircle(c.Image, center, radius, c.Theme.GetTextColor(getMeanColor(logo)))
	drawCentered(c.Image, logo, center.Square(radius))
	return true
}

// DrawTitleCard draws the theme's logo and title above title, as large as bounds allows.
func DrawTitleCard(c *Canvas, title string, bounds paint.Rect) {
	theme := c.Theme
	var row paint.Rect
	if theme.Logo != nil {
		row = ShrinkRect(bounds, bounds.W, bounds.H*0.6)
		if title != "" {
			bounds = ShrinkRect(bounds, bounds.W, c.ToPixels(400))
			row, bounds = SplitTop(bounds, bounds.H*0.46, c.ToPixels(4))
		}
		drawLogo(c, getLogo(c, ShrinkRect(row, c.ToPixels(480), row.H-c.ToPixels(30))), row)
	}
	bounds = ShrinkRect(bounds, bounds.W-c.ToPixels(40), c.ToPixels(270))
	if theme.Title != "" && theme.Title != title {
		row, bounds = SplitTop(bounds, c.ToPixels(54), 0)
		c.NewStyle(theme.BodyFont, 38, theme.PrimaryText).DrawIn(c.Image, theme.Title, row)
	}
	DrawName(c, c.NewStyle(theme.HeadingFont, 104, theme.Accent), title, bounds)
}
