package draw

import (
	"image"
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// drawWinners draws the winners of one reveal. A grand prize has the whole screen.
func drawWinners(c *stage.Canvas, content scene.Draw) {
	theme := c.Theme
	bounds := c.Bounds
	var row paint.Rect
	isSingle := len(content.Winners) == 1
	if !content.IsGrandPrize {
		bounds = stage.DrawHeader(c, content.Title, describeProgress(content), bounds)
	}
	if isSingle && !content.IsGrandPrize {
		// The row is reserved from the first winner on, so that the sign never moves.
		bounds, row = stage.SplitBottom(bounds, c.ToPixels(58), c.ToPixels(16))
		drawPreviousWinners(c, content.PreviousWinners, row)
	}
	if isSingle && content.PrizePicture != nil {
		var pictureBounds paint.Rect
		pictureBounds, bounds = stage.SplitLeft(bounds, bounds.W*0.3, c.ToPixels(22))
		stage.DrawPicture(c, content.PrizePicture, pictureBounds.Inset(c.ToPixels(4), c.ToPixels(4)))
	}
	bounds = drawNotes(c, content, bounds)
	if content.IsGrandPrize {
		row, bounds = stage.SplitTop(bounds, c.ToPixels(36), 0)
		kicker := c.FormatMessage(message.New("stage_draw.grand_prize"))
		c.NewStyle(theme.BodyFont, 26, theme.Accent).DrawIn(c.Image, kicker, row)
	}
	if !content.Heading.IsZero() {
		height := c.ToPixels(48)
		if isSingle {
			height = c.ToPixels(76)
		}
		row, bounds = stage.SplitTop(bounds, height, c.ToPixels(8))
		stage.DrawName(c, c.NewStyle(theme.HeadingFont, 58, theme.PrimaryText), c.FormatMessage(content.Heading), row)
	}
	switch {
	case isSingle:
		drawSingleWinner(c, content, bounds)
	case len(content.Winners) > maxCardCount && !content.Winners[0].IsTicket && !content.IsOrder && !content.IsRolling:
		winners := slices.Clone(content.Winners)
		for i := range winners {
			if !content.Heading.IsZero() {
				winners[i].Prize = ""
			}
		}
		drawColumns(c, winners, bounds)
	case len(content.Winners) > 1:
		drawWinnerGrid(c, content, bounds)
	}
}

// drawNotes draws the notes of the winners, if there are any, at the bottom of bounds, and returns the rest.
func drawNotes(c *stage.Canvas, content scene.Draw, bounds paint.Rect) (rest paint.Rect) {
	notes := buildNotes(content)
	if notes.IsZero() {
		return bounds
	}
	style := c.NewStyle(c.Theme.BodyFont, 24, c.Theme.SecondaryText)
	text := newTextBlock(c, style, c.FormatMessage(notes), bounds.W)
	rest, row := stage.SplitBottom(bounds, text.height, c.ToPixels(10))
	text.drawAtTop(c, row, 0)
	return rest
}

// drawSingleWinner draws a sign with the name or the ticket.
func drawSingleWinner(c *stage.Canvas, content scene.Draw, bounds paint.Rect) {
	theme := c.Theme
	winner := content.Winners[0]
	if content.IsRolling {
		reel := stage.DrawSign(c, bounds, theme.PanelFill).Inset(0, -c.ToPixels(3))
		style := c.NewStyle(theme.HeadingFont, min(96, c.ToUnits(reel.W)/7), theme.PrimaryText)
		addReelLayer(c, []image.Rectangle{reel.SnapToPixels().Pixels()}, int(reel.H)+1, style)
		return
	}
	name := c.FormatMessage(winner.Name)
	if winner.IsTicket {
		drawLargeTicket(c, scene.ParseTicket(name), bounds)
		return
	}
	bounds = stage.DrawSign(c, bounds, theme.AccentFill).Inset(c.ToPixels(12), c.ToPixels(8))
	if winner.Picture != nil {
		var portrait paint.Rect
		portrait, bounds = stage.SplitLeft(bounds, min(bounds.H, bounds.W*0.36), c.ToPixels(20))
		stage.DrawPortrait(c, winner.Picture, portrait)
	}
	stage.DrawName(c, c.NewStyle(theme.HeadingFont, 124, theme.InverseText), name, bounds)
}

// drawLargeTicket draws a sign in the colour of ticket. It also names the series, for those who cannot tell colours.
func drawLargeTicket(c *stage.Canvas, ticket scene.Ticket, bounds paint.Rect) {
	theme := c.Theme
	fill := theme.AccentFill
	textColor := theme.InverseText
	if ticket.Color.A != 0 {
		fill = stage.Gradient{ticket.Color}
		textColor = theme.GetTextColor(ticket.Color)
	}
	numberStyle := c.NewStyle(theme.HeadingFont, 250, textColor)
	width := max(c.ToPixels(600), numberStyle.MeasureWidth(ticket.Number)+c.ToPixels(100))
	bounds = stage.DrawSign(c, stage.ShrinkRect(bounds, width, bounds.H), fill).Inset(c.ToPixels(12), 0)
	if ticket.Series != "" {
		var series paint.Rect
		series, bounds = stage.SplitTop(bounds.Rows(0.05, 1), bounds.H*0.22, 0)
		c.NewStyle(theme.BodyFont, 52, textColor).DrawIn(c.Image, ticket.Series, series)
	}
	// Digits are lower than a line of text.
	stage.DrawUntruncatedText(c.Image, numberStyle, ticket.Number, bounds.Inset(0, -bounds.H*0.06))
}

// addReelLayer rolls the candidates of each winner through the corresponding element of reels.
// A ticket's colour is only a dot there, since a large area of changing colour would flash.
func addReelLayer(c *stage.Canvas, reels []image.Rectangle, rowPitch int, maxStyle paint.Style) {
	maxStyle = maxStyle.ResolveColor(c.Image, paint.NewRect(reels[0]).Inset(float64(reels[0].Dx())/8, 2))
	c.AddLayer(stage.ReelLayer{
		Reels: reels, RowPitch: rowPitch,
		GetProgress: func(s scene.Scene) float64 { return s.Content.(scene.Draw).RollProgress },
		DrawItem: func(dst *image.RGBA, bounds paint.Rect, s scene.Scene, reelIndex int, isNext bool) {
			winner := &s.Content.(scene.Draw).Winners[reelIndex]
			name := winner.Name
			if isNext {
				name = winner.NextName
			}
			text := c.FormatMessage(name)
			var ticket scene.Ticket
			if winner.IsTicket {
				ticket = scene.ParseTicket(text)
			}
			dotWidth := 0.0
			if ticket.Color.A != 0 {
				dotWidth = maxStyle.Size * 0.7
			}
			style, text := stage.FitAnimatedText(maxStyle, text, bounds.W-dotWidth)
			center := bounds.GetCenter()
			style.DrawText(dst, text, center.X+dotWidth/2, math.Round(center.Y+style.GetCapHeight()/2))
			if dotWidth > 0 {
				center.X -= style.MeasureWidth(text)/2 + dotWidth*0.15
				paint.DrawCircle(dst, center, dotWidth*0.35, ticket.Color)
			}
		},
	})
}

// drawPreviousWinners draws as many of winners as fit in row with their whole names.
func drawPreviousWinners(c *stage.Canvas, winners []scene.Winner, row paint.Rect) {
	const maxCount = 4
	if len(winners) == 0 {
		return
	}
	winners = winners[:min(len(winners), maxCount)]
	cellWidth := c.ToPixels(200)
	style := c.NewStyle(c.Theme.HeadingFont, 22, c.Theme.PrimaryText)
	for _, winner := range winners {
		cellWidth = max(cellWidth, style.MeasureWidth(c.FormatMessage(winner.Name))+c.ToPixels(36))
	}
	winners = winners[:min(len(winners), max(1, int(row.W/cellWidth)))]
	grid := stage.NewRow(stage.ShrinkRect(row, cellWidth*float64(len(winners)), row.H), len(winners), c.ToPixels(10))
	cards := newCardSet(c, winners, winners[0].Prize != "")
	cards.maxSize = style.Size
	cards.drawCards(c, grid)
}
