package show

import (
	"image"
	"math"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashShowcase(hasher *stage.Hasher, content scene.Showcase) {
	for _, pack := range content.Packages {
		hashItems(hasher, pack.Items)
		hashBidder(hasher, pack.Bidder)
		hasher.AddValues(pack.IsActive, pack.IsNew, pack.IsWon)
		hasher.AddMessages(pack.Price, pack.Difference)
	}
}

func drawShowcase(c *stage.Canvas, s scene.Scene, content scene.Showcase) {
	grid := stage.NewRow(drawFrame(c, s, ""), len(content.Packages), c.ToPixels(22))
	for i, pack := range content.Packages {
		cell := grid.GetCell(i)
		panel, bottom := stage.SplitBottom(cell, cell.H*0.32, c.ToPixels(17))
		drawPackage(c, pack, i, panel, pack.IsActive && content.Motion > 0)
		bounds, difference := stage.SplitLeft(bottom, bottom.W*0.64, c.ToPixels(gap))
		drawDifference(c, pack, difference)
		drawPodium(c, newPodium(s, pack.Bidder, i, bounds))
	}
}

// drawPackage draws the items, or the curtain that hides them, above the price tag.
func drawPackage(c *stage.Canvas, pack scene.ShowcasePackage, packageIndex int, bounds paint.Rect, isRevealing bool) {
	theme := c.Theme
	fill := theme.PanelFill
	switch {
	case pack.IsWon:
		fill = theme.PositiveFill
	case pack.IsActive:
		fill = theme.PrimaryFill
	}
	drawPanel(c, bounds, fill, pack.IsActive || pack.IsWon)
	items, tag := stage.SplitBottom(insetByUnits(c, bounds, 10), bounds.H*0.29, c.ToPixels(4))
	items = items.SnapToPixels()
	drawPriceTag(c, pack.Price, stage.ShrinkRect(tag, tag.H*5.2, tag.H), isRevealing)
	if len(pack.Items) == 0 {
		drawCurtain(c, packageIndex, items)
		return
	}
	grid := stage.NewRow(items, len(pack.Items), c.ToPixels(8))
	for i, item := range pack.Items {
		drawNamedItem(c, item, grid.GetCell(i), 38)
	}
	if pack.IsNew {
		curtain := renderSprite(c, items, func() { drawCurtain(c, packageIndex, items) })
		getProgress := c.AddEntrance(300*time.Millisecond, 1300*time.Millisecond)
		addProgressLayer(c, items, getProgress, func(dst *image.RGBA, progress float64) {
			blendHalves(dst, curtain, easeInOut(progress))
		})
	}
}

// drawCurtain fills bounds with vertical folds, a hem and a star.
func drawCurtain(c *stage.Canvas, seatIndex int, bounds paint.Rect) {
	const foldCount = 14
	theme := c.Theme
	cloth := getSeatColor(theme, seatIndex)
	shade := paint.MixColors(cloth, theme.ContrastDark, 0.5)
	area := bounds.Pixels()
	for x := area.Min.X; x < area.Max.X; x++ {
		wave := math.Abs(math.Cos(math.Pi * foldCount * (float64(x) - bounds.X) / bounds.W))
		paint.FillRect(c.Image, image.Rect(x, area.Min.Y, x+1, area.Min.Y+1), paint.MixColors(cloth, shade, wave*wave*wave))
	}
	clipped := area.Intersect(c.Image.Rect)
	for y := clipped.Min.Y + 1; y < clipped.Max.Y; y++ {
		copy(paint.GetRow(c.Image, y, clipped.Min.X, clipped.Max.X), paint.GetRow(c.Image, y-1, clipped.Min.X, clipped.Max.X))
	}
	paint.FillRect(c.Image, bounds.Rows(0.9, 0.94).SnapToPixels().Pixels(), theme.Trim.GetGradient()...)
	center, radius := getPoint(bounds, 0.5, 0.45), bounds.H*0.27
	paint.DrawCircle(c.Image, center, radius, theme.Trim.GetGradient()...)
	stage.DrawStar(c.Image, center, radius*0.72, theme.EngravedText)
	stage.DrawEdge(c, bounds, 0)
}

// drawDifference draws how far the bid is from the price, or a placeholder before that is revealed.
func drawDifference(c *stage.Canvas, pack scene.ShowcasePackage, bounds paint.Rect) {
	if pack.Difference.IsZero() {
		stage.DrawPanel(c, bounds, c.Theme.PanelFill)
		stage.DrawStar(c.Image, bounds.GetCenter(), bounds.H*0.22, paint.FadeColor(c.Theme.Connector, 0.35))
		return
	}
	fill := c.Theme.PositiveFill
	if pack.Bidder.Status == scene.BidderOver {
		fill = c.Theme.AlertFill
	}
	stage.DrawPanel(c, bounds, fill)
	text := c.FormatMessage(pack.Difference)
	content := insetByUnits(c, bounds, 9)
	style := c.NewStyle(c.Theme.HeadingFont, 36, c.Theme.PrimaryText)
	style.Size = min(style.Size, stage.MeasureNames(style.Font, text).FitSize(content))
	style.DrawWrapped(c.Image, text, content, style.Size)
}
