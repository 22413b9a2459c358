package show

import (
	"image"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashCard(hasher *stage.Hasher, content scene.ShowCard) { hasher.AddValues(content.PlayerNames...) }

func drawCard(c *stage.Canvas, _ scene.Scene, content scene.ShowCard) {
	theme := c.Theme
	bounds := drawNote(c, content.Note)
	if theme.Backdrop.Style == stage.BackdropStudio {
		stage.DrawSunburst(c, getPoint(bounds, 0.5, 0.2), bounds.W*0.6)
	}
	if len(content.PlayerNames) > 0 {
		var row paint.Rect
		bounds, row = stage.SplitBottom(bounds, c.ToPixels(84), c.ToPixels(gap+4))
		drawPlayerRow(c, content.PlayerNames, row)
	}
	_, bounds = stage.SplitTop(bounds, c.ToPixels(10), 0)
	panelHeight := min(bounds.H*0.54, c.ToPixels(float64(90+60*len(content.Lines))))
	sign, panel := stage.SplitBottom(bounds, panelHeight, c.ToPixels(gap+4))
	if len(content.Lines) == 0 {
		sign = stage.ShrinkRect(bounds, bounds.W, c.ToPixels(280))
	}
	giftSize := min(sign.W*0.15, sign.H)
	for i, x := range [...]float64{sign.X, sign.Right() - giftSize} {
		gift := paint.Rect{X: x, Y: sign.Bottom() - giftSize*0.86, W: giftSize, H: giftSize}
		drawGift(c, theme.GetPaletteColor(2*i), theme.Outline, gift)
		stage.DrawStar(c.Image, getPoint(gift, 0.3, -0.08), giftSize*0.12, theme.Trim.Base)
		stage.DrawStar(c.Image, getPoint(gift, 0.68, -0.24), giftSize*0.08, theme.Trim.Base)
	}
	sign = sign.Inset(giftSize, 0)
	c.SetShakeBounds(sign)
	titleStyle := c.NewStyle(theme.HeadingFont, 116, theme.Accent)
	drawName(
		c,
		titleStyle,
		c.FormatMessage(content.Heading),
		stage.DrawSign(c, sign, theme.SpecialFill).Inset(c.ToPixels(8), 0),
	)
	if !content.Progress.IsZero() {
		text := c.FormatMessage(content.Progress)
		stage.DrawTag(c, text, getPoint(sign, 0.5, 0.02), c.ToPixels(32), paint.AlignCenter, theme.Highlight)
	}
	if len(content.Lines) == 0 {
		return
	}
	stage.DrawPanel(c, panel, theme.PanelFill)
	textBounds := panel.Inset(c.ToPixels(24), c.ToPixels(14))
	if !content.Advice.IsZero() {
		var advice paint.Rect
		textBounds, advice = stage.SplitBottom(textBounds, c.ToPixels(34), 0)
		drawAdvice(c, content.Advice, advice)
	}
	stage.DrawLines(c, shortenNames(theme, content.Lines), textBounds, 46)
}

// drawPlayerRow draws a nameplate for each of names. Their covers open one after another.
func drawPlayerRow(c *stage.Canvas, names []string, bounds paint.Rect) {
	bounds = stage.ShrinkRect(bounds, c.ToPixels(300)*float64(len(names)), bounds.H)
	grid := stage.NewRow(bounds, len(names), c.ToPixels(gap))
	for i, name := range names {
		cell := grid.GetCell(i)
		drawNameplate(c, name, i, cell)
		cover := renderSprite(c, cell, func() {
			stage.DrawPanel(c, cell, c.Theme.AccentFill)
			stage.DrawStar(c.Image, cell.GetCenter(), cell.H*0.32, c.Theme.EngravedText)
		})
		getProgress := c.AddEntrance(time.Duration(i+1)*220*time.Millisecond, 450*time.Millisecond)
		addProgressLayer(c, cell, getProgress, func(dst *image.RGBA, progress float64) {
			blendHalves(dst, cover, easeInOut(progress))
		})
	}
}
