package show

import (
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// maxGuessCount is the number of rows in the list of guesses.
const maxGuessCount = 4

func hashClockGame(hasher *stage.Hasher, content scene.ClockGame) {
	hasher.AddValues(content.PlayerName)
	hashItems(hasher, content.Items[:])
	hasher.AddMessages(content.TypedGuess)
	hasher.AddValues(len(content.Guesses))
	for _, guess := range content.Guesses {
		hasher.AddMessages(guess.Amount)
		hasher.AddValues(guess.Reply)
	}
}

func drawClockGame(c *stage.Canvas, s scene.Scene, content scene.ClockGame) {
	bounds := drawFrame(c, s, content.PlayerName)
	items, rest := stage.SplitLeft(bounds, bounds.W*0.2, c.ToPixels(gap+4))
	dial, guesses := stage.SplitLeft(rest, min(rest.H, rest.W*0.52), c.ToPixels(gap+4))
	grid := stage.NewColumn(items, len(content.Items), c.ToPixels(gap))
	for i, item := range content.Items {
		card, tag := stage.SplitBottom(drawItemPanel(c, item.Status, grid.GetCell(i)), c.ToPixels(40), c.ToPixels(2))
		drawNamedItem(c, item, card, 32)
		drawPriceTag(c, item.Price, tag, false)
	}
	drawDial(c, getSquare(dial))

	field, list := stage.SplitTop(guesses, guesses.H*0.25, c.ToPixels(gap))
	drawPanel(c, field, c.Theme.PrimaryFill, s.AcceptsText)
	drawAmountScreen(c, c.FormatMessage(content.TypedGuess), insetByUnits(c, field, 9), c.Theme.Accent, s.AcceptsText)
	// The newest guess has the tallest row.
	newest, older := stage.SplitTop(list, list.H*0.36, c.ToPixels(8))
	olderGrid := stage.NewColumn(older, maxGuessCount-1, c.ToPixels(8))
	for i := range maxGuessCount {
		row := newest
		if i > 0 {
			row = olderGrid.GetCell(i - 1)
		}
		if i < len(content.Guesses) {
			drawClockGuess(c, content.Guesses[i], row, i == 0)
		} else {
			stage.DrawPanel(c, row, c.Theme.PanelFill)
		}
	}
}

func drawClockGuess(c *stage.Canvas, guess scene.ClockGuess, bounds paint.Rect, isNewest bool) {
	theme := c.Theme
	label, fill := describeDirection(theme, guess.Reply)
	textColor := theme.PrimaryText
	if !isNewest {
		fill, textColor = theme.PanelFill, theme.SecondaryText
	}
	stage.DrawPanel(c, bounds, fill)
	amount, reply := stage.SplitLeft(bounds.Inset(c.ToPixels(12), bounds.H*0.14), bounds.W*0.34, c.ToPixels(8))
	arrow, reply := stage.SplitLeft(reply, bounds.W*0.14, c.ToPixels(6))
	drawAmount(c, c.FormatMessage(guess.Amount), amount, textColor)
	drawDirection(c.Image, guess.Reply, getSquare(arrow.Rows(0.1, 0.9)), textColor)
	drawAmount(c, c.FormatMessage(label), stage.ShrinkRect(reply, reply.W, min(reply.H*0.8, reply.W*0.3)), textColor)
}

// describeDirection returns the word for direction, and the fill behind it.
func describeDirection(theme *stage.Theme, direction scene.PriceDirection) (message.Message, stage.Gradient) {
	switch direction {
	case scene.DirectionHigher:
		return message.New("stage_show.higher"), theme.SpecialFill
	case scene.DirectionLower:
		return message.New("stage_show.lower"), theme.AlertFill
	case scene.DirectionExact:
		return message.New("stage_show.exact"), theme.PositiveFill
	default:
		return message.Message{}, theme.PanelFill
	}
}
