package show

import (
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// The lengths that the layouts share, in units.
const (
	gap             = 12
	hostStripHeight = 92
)

// drawNote draws the small print, partly in the bottom margin, and returns the rest of the canvas.
// The result does not depend on note, so that nothing moves when it appears.
func drawNote(c *stage.Canvas, note message.Message) (rest paint.Rect) {
	rest, footer := stage.SplitBottom(c.Bounds, c.ToPixels(8), c.ToPixels(5))
	footer.H = c.ToPixels(17)
	if c.Theme.Backdrop.KeyColor.A != 0 {
		footer = footer.Translate(0, -c.ToPixels(3))
	}
	c.NewStyle(c.Theme.BodyFont, 14, c.Theme.SecondaryText).DrawIn(c.Image, c.FormatMessage(note), footer)
	return rest
}

// drawHeader draws the heading, the progress and the note, and returns the rest of the canvas.
func drawHeader(c *stage.Canvas, frame scene.ShowFrame) (rest paint.Rect) {
	return stage.DrawHeader(c, frame.Heading, frame.Progress, drawNote(c, frame.Note))
}

// drawFrame draws the header, and the host's lines beside playerName, which may be empty, along the bottom.
// It returns the area between them.
func drawFrame(c *stage.Canvas, s scene.Scene, playerName string) (rest paint.Rect) {
	rest, strip := stage.SplitBottom(drawHeader(c, getFrame(s)), c.ToPixels(hostStripHeight), c.ToPixels(gap))
	if playerName != "" {
		var nameplate paint.Rect
		nameplate, strip = stage.SplitLeft(strip, strip.W*0.2, c.ToPixels(gap))
		drawNameplate(c, playerName, 0, nameplate)
	}
	drawHostPanel(c, s, strip)
	return rest
}

// drawNameplate draws name on a panel in the colour of seatIndex.
func drawNameplate(c *stage.Canvas, name string, seatIndex int, bounds paint.Rect) {
	stage.DrawPanel(c, bounds, getShadedFill(c.Theme, getSeatColor(c.Theme, seatIndex)))
	style := c.NewStyle(c.Theme.HeadingFont, 38, c.Theme.PrimaryText)
	drawName(c, style, name, bounds.Inset(c.ToPixels(10), c.ToPixels(6)))
}

// drawName draws name as large as style and bounds allow, in the condensed font if it would otherwise be small.
func drawName(c *stage.Canvas, style paint.Style, name string, bounds paint.Rect) {
	const minWideSize = 20
	size := stage.MeasureNames(style.Font, name).FitLegibleSize(c, bounds)
	if size < min(style.Size, c.ToPixels(minWideSize), math.Floor(bounds.H/paint.LineSpacing)) {
		style.Font = c.Theme.CondensedFont
		size = stage.MeasureNames(style.Font, name).FitLegibleSize(c, bounds)
	}
	style.Size = min(style.Size, size)
	style.DrawWrapped(c.Image, name, bounds, style.Size)
}

// drawHostPanel draws the host's lines and the coach's advice on a panel that reacts to the scene's effect.
func drawHostPanel(c *stage.Canvas, s scene.Scene, bounds paint.Rect) {
	const minSignHeight = 130
	theme := c.Theme
	frame := getFrame(s)
	style := stage.ParagraphStyle{MaxSize: 40, Color: theme.PrimaryText}
	fill, isCelebration := theme.PanelFill, false
	switch s.Effect {
	case scene.EffectWin, scene.EffectDollar:
		fill, isCelebration = theme.PositiveFill, true
	case scene.EffectSpinoff:
		fill, isCelebration = theme.SpecialFill, true
	case scene.EffectBust:
		fill = theme.AlertFill
		c.SetShakeBounds(bounds)
	default:
		style = stage.ParagraphStyle{MaxSize: style.MaxSize}
	}
	content := bounds.Inset(c.ToPixels(16), c.ToPixels(7))
	if isCelebration && bounds.H >= c.ToPixels(minSignHeight) {
		content = stage.DrawSign(c, bounds, fill)
	} else {
		stage.DrawPanel(c, bounds, fill)
	}
	if !frame.Advice.IsZero() {
		var advice paint.Rect
		content, advice = stage.SplitBottom(content, content.H*0.33, c.ToPixels(2))
		drawAdvice(c, frame.Advice, advice)
	}
	stage.DrawParagraph(c, shortenNames(theme, frame.Lines), content, style)
}

func drawAdvice(c *stage.Canvas, advice message.Message, bounds paint.Rect) {
	theme := c.Theme
	text := c.FormatMessage(advice)
	style := c.NewStyle(theme.BodyFont, 22, theme.PositiveText)
	starWidth := c.ToPixels(26)
	bounds = stage.ShrinkRect(bounds, style.MeasureWidth(text)+starWidth+2, bounds.H)
	star, textBounds := stage.SplitLeft(bounds, starWidth, 0)
	stage.DrawStar(c.Image, star.GetCenter(), c.ToPixels(9), theme.PositiveText)
	style.DrawWrapped(c.Image, text, textBounds, c.ToPixels(11))
}

// shortenNames returns a copy of lines in which long names are truncated, so that the rest of a sentence never is.
func shortenNames(theme *stage.Theme, lines []scene.Line) []scene.Line {
	const maxWidthInEms = 18
	lines = slices.Clone(lines)
	for i, line := range lines {
		lines[i].Text = line.Text.MapNames(func(name string) string {
			return paint.Style{Font: theme.HeadingFont, Size: 1}.TruncateText(name, maxWidthInEms)
		})
	}
	return lines
}
