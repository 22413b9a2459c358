package draw

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// drawTitleSlide draws the logo, the event and the draw's title above the lines.
func drawTitleSlide(c *stage.Canvas, content scene.Draw) {
	theme := c.Theme
	title := c.FormatMessage(content.Title)
	bounds := c.ClaimBrandStrip()
	if theme.Logo == nil {
		bounds = stage.ShrinkRect(bounds, bounds.W, c.ToPixels(500))
	}
	card, lines := stage.SplitBottom(bounds, c.ToPixels(150), c.ToPixels(10))
	if theme.FrameStyle == stage.FrameHairline {
		var rule paint.Rect
		card, rule = stage.SplitBottom(card, c.ToPixels(20), 0)
		stage.DrawRule(c, rule)
	} else {
		card = stage.DrawSign(c, card.Inset(c.ToPixels(20), 0), getTitleFill(theme))
	}
	stage.DrawTitleCard(c, title, card)
	stage.DrawLines(c, content.Lines, lines.Inset(c.ToPixels(30), 0), 40)
}

func getTitleFill(theme *stage.Theme) stage.Gradient {
	if theme.FrameStyle == stage.FrameBulbs && theme.Logo == nil {
		return theme.AlertFill
	}
	return theme.PanelFill
}

// drawPrizeSlide introduces a prize, beside its picture if it has one.
func drawPrizeSlide(c *stage.Canvas, content scene.Draw) {
	theme := c.Theme
	kicker := message.New("stage_draw.next_prize")
	fill := theme.PrimaryFill
	bounds := c.Bounds
	if content.IsGrandPrize {
		kicker = message.New("stage_draw.grand_prize")
		fill = theme.AlertFill
	} else {
		bounds = stage.DrawHeader(c, content.Title, message.Message{}, bounds)
	}
	if theme.Backdrop.Style != stage.BackdropBallroom || content.IsGrandPrize { // The ballroom has a border of its own.
		bounds = stage.DrawSign(c, bounds, fill)
	}
	bounds = bounds.Inset(c.ToPixels(14), c.ToPixels(16))
	if content.PrizePicture != nil {
		var pictureBounds paint.Rect
		pictureBounds, bounds = stage.SplitLeft(bounds, bounds.W*0.46, c.ToPixels(28))
		stage.DrawPicture(c, content.PrizePicture, pictureBounds)
	}
	bounds = stage.ShrinkRect(bounds, bounds.W, c.ToPixels(360))
	heading, bounds := stage.SplitTop(bounds, c.ToPixels(44), c.ToPixels(4))
	rule, bounds := stage.SplitTop(bounds, c.ToPixels(24), c.ToPixels(6))
	c.NewStyle(theme.BodyFont, 32, theme.PrimaryText).DrawIn(c.Image, c.FormatMessage(kicker), heading)
	stage.DrawRule(c, rule)
	name, lines := stage.SplitBottom(bounds, c.ToPixels(40*float64(len(content.Lines))), 0)
	stage.DrawName(c, c.NewStyle(theme.HeadingFont, 110, theme.Accent), c.FormatMessage(content.Heading), name)
	stage.DrawLines(c, content.Lines, lines, 32)
}

func drawPromptPhase(c *stage.Canvas, s scene.Scene, content scene.Draw, bounds paint.Rect) {
	form := stage.DrawSign(c, bounds.Rows(0.04, 0.68), c.Theme.PrimaryFill).Inset(c.ToPixels(14), c.ToPixels(10))
	stage.DrawLines(c, scene.NewLines(content.Prompt), form.Rows(0, 0.46), 56)
	stage.DrawTextField(c, s.TypedText, form.Rows(0.52, 0.96))
	stage.DrawLines(c, content.Lines, bounds.Rows(0.71, 1), 38)
}

// drawSealedPhase draws the complete public value.
func drawSealedPhase(c *stage.Canvas, content scene.Draw, bounds paint.Rect) {
	sign, lines := stage.SplitBottom(bounds, bounds.H*0.24, c.ToPixels(10))
	drawValueSign(c, content.PublicValue, sign)
	stage.DrawLines(c, content.Lines, lines, 36)
}
