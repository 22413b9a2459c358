package showdown

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// drawPlainPanel draws the panel beside the wheel, and returns the area inside it.
func drawPlainPanel(c *stage.Canvas, bounds paint.Rect) (content paint.Rect) {
	stage.DrawPanel(c, bounds, c.Theme.PanelFill)
	return bounds.Inset(c.ToPixels(16), c.ToPixels(10))
}

// drawAnnouncement fills bounds with the next spin, the current amount or the result.
func drawAnnouncement(c *stage.Canvas, s scene.Scene, content scene.Showdown, bounds paint.Rect) {
	headline, fill := getEffectHeadline(c.Theme, s.Effect)
	if headline.IsZero() {
		bounds = drawPlainPanel(c, bounds)
	} else {
		c.SetShakeBounds(bounds)
		bounds = stage.DrawSign(c, bounds, fill)
	}
	lines := content.Lines
	if content.Dialog != nil {
		lines = append(appendTitleLines(c, nil, content.Dialog), lines...)
		if !s.AcceptsText {
			var button paint.Rect
			bounds, button = stage.SplitBottom(bounds, min(c.ToPixels(54), bounds.H/4), c.ToPixels(6))
			continueInput, _ := s.FindInput(scene.InputContinue)
			drawContinueButton(c, continueInput.Label, button.Translate(0, -bounds.H*0.05))
		}
	}
	top := bounds
	var bottom paint.Rect
	if len(lines) > 0 {
		top = bounds.Rows(0, 0.56)
		bottom = bounds.Rows(0.56, 1)
	}
	switch {
	case !headline.IsZero():
		stage.DrawHeadline(c, c.FormatMessage(headline), top, 104, c.Theme.Accent)
		style := stage.ParagraphStyle{MaxSize: 34, IsUniform: true, Color: c.Theme.PrimaryText}
		stage.DrawParagraph(c, lines, bottom, style)
	case content.Wheel.Velocity != 0 || s.Effect == scene.EffectLanding || len(lines) == 0:
		stage.DrawCurrentAmount(c, getWheel, top, 160)
		stage.DrawLines(c, lines, bottom, 38)
	default:
		stage.DrawLines(c, lines, bounds, 58)
	}
}

// getEffectHeadline returns the headline of effect and the fill behind it, or zero values if it has none.
func getEffectHeadline(theme *stage.Theme, effect scene.EffectKind) (message.Message, stage.Gradient) {
	switch effect {
	case scene.EffectDollar:
		return message.New("stage_showdown.headline_bonus"), theme.PositiveFill
	case scene.EffectBust:
		return message.New("stage_showdown.headline_over"), theme.AlertFill
	case scene.EffectSpinoff:
		return message.New("stage_showdown.headline_spinoff"), theme.SpecialFill
	case scene.EffectWin:
		return message.New("stage_showdown.headline_winner"), theme.PrimaryFill
	default:
		return message.Message{}, nil
	}
}
