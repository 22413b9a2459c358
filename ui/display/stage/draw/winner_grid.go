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

// maxCardCount is the most names that have a card and a picture each. More are larger in plain columns.
const maxCardCount = 12

// cardSet lays out one card for each winner, with one font size for all names.
type cardSet struct {
	winners []scene.Winner
	names   []string
	widths  stage.NameWidths
	// maxSize is in pixels.
	maxSize float64
	// hasCaptions puts the prize above each name, and hasNumbers the position beside it.
	hasCaptions, hasNumbers, hasPortraits bool
}

func newCardSet(c *stage.Canvas, winners []scene.Winner, hasCaptions bool) cardSet {
	cards := cardSet{winners: winners, hasCaptions: hasCaptions, maxSize: math.Round(c.ToPixels(64))}
	for _, winner := range winners {
		cards.names = append(cards.names, c.FormatMessage(winner.Name))
	}
	cards.widths = stage.MeasureNames(c.Theme.HeadingFont, cards.names...)
	return cards
}

// splitCard returns the parts of card. side holds the number or the portrait.
func (s cardSet) splitCard(c *stage.Canvas, card paint.Rect) (side, caption, name paint.Rect) {
	name = card.Inset(min(card.H*0.16, c.ToPixels(14))+c.ToPixels(3), card.H*0.07)
	switch {
	case s.hasPortraits:
		side, name = stage.SplitLeft(name, min(name.H*0.92, name.W*0.32), c.ToPixels(6))
	case s.hasNumbers:
		side, name = stage.SplitLeft(name, min(name.H, name.W*0.2), c.ToPixels(4))
	}
	if s.hasCaptions {
		caption, name = stage.SplitTop(name, min(name.H*0.38, c.ToPixels(32)), 0)
	}
	return side, caption, name
}

func (s cardSet) getNameStyle(c *stage.Canvas, card paint.Rect) paint.Style {
	_, _, name := s.splitCard(c, card)
	return c.Theme.NewStyle(c.Theme.HeadingFont, min(s.maxSize, s.widths.FitLegibleSize(c, name)), c.Theme.PrimaryText)
}

// findGrid returns the grid in bounds that gives the names the largest size.
func (s cardSet) findGrid(c *stage.Canvas, bounds paint.Rect) stage.Grid {
	gap := math.Round(c.ToPixels(max(5, 14-float64(len(s.winners))/4)))
	grid := findBestGrid(bounds, len(s.winners), gap, func(card paint.Rect) float64 {
		side, _, name := s.splitCard(c, card)
		// The second term decides between equal sizes, and where one name is too long for any.
		score := min(s.maxSize, s.widths.FitSize(name)) + min(name.H, name.W/5)/c.ToPixels(20)
		if s.hasPortraits {
			score += side.W / 5
		}
		return score
	})
	// Rows are a whole number of pixels apart, as a ReelLayer requires.
	rowCount := float64(grid.CountRows())
	rowPitch := math.Floor(min((bounds.H+gap)/rowCount, c.ToPixels(190)))
	grid.Bounds = stage.ShrinkRect(bounds, bounds.W, rowPitch*rowCount-gap)
	grid.Bounds.Y = math.Round(grid.Bounds.Y)
	return grid
}

// drawWinnerGrid draws a card for each winner.
func drawWinnerGrid(c *stage.Canvas, content scene.Draw, bounds paint.Rect) {
	winners := content.Winners
	hasPrizes := slices.ContainsFunc(winners, func(winner scene.Winner) bool { return winner.Prize != "" })
	cards := newCardSet(c, winners, hasPrizes && content.Heading.IsZero())
	cards.hasNumbers = content.IsOrder && !winners[0].IsTicket
	if !content.IsRolling {
		cards.hasPortraits = len(winners) <= maxCardCount &&
			slices.ContainsFunc(winners, func(winner scene.Winner) bool { return winner.Picture != nil })
		cards.drawCards(c, cards.findGrid(c, bounds))
		return
	}
	// The static layer must not depend on the passing candidates.
	const typicalNameWidth, typicalTicketWidth = 7, 4
	width := float64(typicalNameWidth)
	if winners[0].IsTicket {
		width = typicalTicketWidth
	}
	cards.widths = stage.NameWidths{{width, width, width}}
	grid := cards.findGrid(c, bounds)
	reels := make([]image.Rectangle, len(winners))
	for i, winner := range winners {
		card := grid.GetCell(i)
		stage.DrawCard(c, card, c.Theme.PanelFill)
		cards.drawLabels(c, winner, card, c.Theme.PanelFill)
		_, _, name := cards.splitCard(c, card)
		reels[i] = name.SnapToPixels().Pixels()
	}
	rowPitch := int(math.Round(grid.GetCell(0).H + grid.GapY))
	addReelLayer(c, reels, rowPitch, cards.getNameStyle(c, grid.GetCell(0)))
}

func (s cardSet) drawCards(c *stage.Canvas, grid stage.Grid) {
	// Cells differ by a pixel.
	nameStyle := s.getNameStyle(c, grid.GetCell(0).Inset(1, 0.5))
	for i, winner := range s.winners {
		card := grid.GetCell(i)
		fill := c.Theme.PanelFill
		style := nameStyle
		if ticket := scene.ParseTicket(s.names[i]); winner.IsTicket && ticket.Color.A != 0 {
			fill = stage.Gradient{ticket.Color}
			style.Color = c.Theme.GetTextColor(ticket.Color)
		}
		stage.DrawCard(c, card, fill)
		s.drawLabels(c, winner, card, fill)
		side, _, name := s.splitCard(c, card)
		if s.hasPortraits && winner.Picture != nil {
			stage.DrawPortrait(c, winner.Picture, side)
		} else if s.hasPortraits {
			stage.DrawMonogram(c, s.names[i], side)
		}
		style.DrawWrapped(c.Image, s.names[i], name, style.Size)
	}
}

// drawLabels draws the prize and the number on a card of fill, if the set has them.
func (s cardSet) drawLabels(c *stage.Canvas, winner scene.Winner, card paint.Rect, fill stage.Gradient) {
	theme := c.Theme
	side, caption, _ := s.splitCard(c, card)
	style := theme.NewStyle(theme.BodyFont, min(c.ToPixels(22), s.getNameStyle(c, card).Size*0.8), theme.Accent)
	if !slices.Equal(fill, theme.PanelFill) {
		style.Color = theme.GetTextColor(fill[0])
	}
	if s.hasCaptions {
		style.DrawIn(c.Image, winner.Prize, caption)
	}
	if s.hasNumbers && !s.hasPortraits {
		stage.DrawUntruncatedText(c.Image, style, c.FormatMessage(message.Integer(winner.Number)), side)
	}
}

// findBestGrid returns the grid of cellCount cells whose column count maximizes scoreCell.
func findBestGrid(bounds paint.Rect, cellCount int, gap float64, scoreCell func(cell paint.Rect) float64) stage.Grid {
	best := stage.Grid{Bounds: bounds, CellCount: cellCount, ColumnCount: 1, GapX: gap, GapY: gap}
	bestScore := math.Inf(-1)
	for candidate := best; candidate.ColumnCount <= cellCount; candidate.ColumnCount++ {
		// A full last row is worth slightly smaller cells.
		filledFraction := float64(cellCount) / float64(candidate.CountRows()*candidate.ColumnCount)
		if score := scoreCell(candidate.GetCell(0)) * filledFraction; score > bestScore {
			best = candidate
			bestScore = score
		}
	}
	return best
}
