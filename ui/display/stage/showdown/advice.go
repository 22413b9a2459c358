package showdown

import (
	"image/color"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func drawAdvice(c *stage.Canvas, advice scene.Advice, bounds paint.Rect) {
	if advice.IsWithheld {
		stage.DrawPanel(c, bounds.Inset(0, c.ToPixels(3)), c.Theme.SpecialFill)
		text := c.FormatMessage(message.New("stage_showdown.advice_withheld"))
		stage.DrawHeadline(c, text, bounds.Inset(c.ToPixels(14), c.ToPixels(6)), 36, c.Theme.PrimaryText)
		return
	}
	spin := message.New("stage_showdown.advice_spin")
	stay := message.New("stage_showdown.advice_stay")
	drawAdviceRow(c, spin, advice.SpinProbability, advice.RecommendsSpin, bounds.Rows(0, 0.5))
	drawAdviceRow(c, stay, advice.StayProbability, !advice.RecommendsSpin, bounds.Rows(0.5, 1))
}

// drawAdviceRow draws the probability of winning with choice, and a star if isRecommended.
func drawAdviceRow(c *stage.Canvas, choice message.Message, probability float64, isRecommended bool, row paint.Rect) {
	star, row := stage.SplitLeft(row, c.ToPixels(26), c.ToPixels(4))
	label, row := stage.SplitLeft(row, c.ToPixels(64), c.ToPixels(4))
	track, value := stage.SplitRight(row, c.ToPixels(170), c.ToPixels(8))
	style := c.NewStyle(c.Theme.HeadingFont, 26, c.Theme.SecondaryText)
	if isRecommended {
		style.Color = c.Theme.PositiveText
		stage.DrawStar(c.Image, star.GetCenter(), min(star.W, star.H)*0.48, style.Color)
	}
	style.WithAlignment(paint.AlignLeft).DrawIn(c.Image, c.FormatMessage(choice), label)
	text := c.FormatMessage(message.New("stage_showdown.win_probability").With("Percent", message.Percent(probability)))
	stage.DrawUntruncatedText(c.Image, style.WithAlignment(paint.AlignRight), text, value)
	drawProbabilityBar(c, track.Rows(0.24, 0.76), probability, style.Color)
}

func drawProbabilityBar(c *stage.Canvas, track paint.Rect, probability float64, fill color.RGBA) {
	paint.DrawRoundRect(c.Image, track, track.H/2, paint.FadeColor(c.Theme.PrimaryText, 0.2))
	filled := paint.ClipImage(c.Image, track.Columns(0, probability).Pixels())
	paint.DrawRoundRect(filled, track, track.H/2, fill)
}
