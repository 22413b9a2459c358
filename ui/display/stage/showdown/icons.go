package showdown

import (
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func drawCoin(c *stage.Canvas, center paint.Point, radius float64) {
	theme := c.Theme
	shadow := center.Square(radius).Translate(0, radius/14)
	paint.DrawShadow(c.Image, shadow, radius, radius/10, paint.FadeColor(theme.DropShadow, 0.5))
	paint.DrawCircle(c.Image, center, radius, theme.Trim.GetGradient()...)
	paint.DrawCircle(c.Image, center, radius*0.84, theme.Trim.Dark, theme.Trim.Light)
	paint.DrawCircle(c.Image, center, radius*0.79, theme.AccentFill...)
	style := theme.NewStyle(theme.HeadingFont, radius*1.25, theme.EngravedText)
	style.DrawIn(c.Image, "$", center.Square(radius*0.72))
}
