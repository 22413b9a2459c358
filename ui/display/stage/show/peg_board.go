package show

import (
	"math"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// maxChipCount is the number of sockets in the rack of chips.
const maxChipCount = 5

func hashPegBoard(hasher *stage.Hasher, content scene.PegBoard) {
	hasher.AddValues(content.PlayerName)
	hasher.AddValues(content.ChipCount)
	hasher.AddValues(content.LandedSlots...)
	hasher.AddValues(content.SlotProbabilities...)
	hasher.AddMessages(content.Total)
	for _, value := range content.SlotValues {
		hasher.AddMessages(value)
	}
	for _, item := range content.Items {
		hashItem(hasher, item.Item)
		hasher.AddValues(item.Prefix, item.Suffix)
		hasher.AddValues(item.Digits)
		hasher.AddValues(item.ChosenDigit)
	}
	if content.Chip != nil {
		hasher.AddValues(content.Chip.Positions[0], getLandedColumn(content))
	}
}

// getLandedColumn returns the slot in which the chip has come to rest, or -1.
func getLandedColumn(content scene.PegBoard) int {
	if content.Motion > 0 || content.Chip.Depth < scene.PegRowCount {
		return -1
	}
	return content.Chip.Positions[scene.PegRowCount] / 2
}

func drawPegBoard(c *stage.Canvas, s scene.Scene, content scene.PegBoard) {
	if content.Chip == nil {
		drawEarningPhase(c, s, content)
	} else {
		drawDroppingPhase(c, s, content)
	}
}

func drawEarningPhase(c *stage.Canvas, s scene.Scene, content scene.PegBoard) {
	bounds := drawFrame(c, s, content.PlayerName)
	cards, rack := stage.SplitBottom(bounds, c.ToPixels(58), c.ToPixels(gap))
	drawChipRack(c, content.ChipCount, stage.ShrinkRect(rack, c.ToPixels(420), rack.H))
	grid := stage.NewRow(cards, len(content.Items), c.ToPixels(gap+2))
	for i, item := range content.Items {
		card, tag := stage.SplitBottom(drawItemPanel(c, item.Item.Status, grid.GetCell(i)), c.ToPixels(54), c.ToPixels(8))
		card, digits := stage.SplitBottom(card, c.ToPixels(72), c.ToPixels(4))
		drawNamedItem(c, item.Item, card, 38)
		drawShownDigits(c, item, digits)
		drawPriceTag(c, item.Item.Price, tag, content.Motion > 0 && item.Item.Status == scene.ItemActive)
	}
}

// drawShownDigits draws the shown price with a cell for each of the two digits, of which the chosen one is lit.
func drawShownDigits(c *stage.Canvas, item scene.PegItem, bounds paint.Rect) {
	theme := c.Theme
	if item.Prefix == "$" {
		// The locale decides on which side of the digits the dollar sign is.
		prefix, suffix, _ := strings.Cut(c.FormatMessage(message.Dollars(message.Verbatim("#"))), "#")
		item.Prefix, item.Suffix = prefix, item.Suffix+suffix
	}
	parts := []pricePart{
		{text: item.Prefix}, {text: string(item.Digits[0]), isDigit: true}, {text: string(item.Digits[1]), isDigit: true},
		{text: item.Suffix},
	}
	style := arrangePrice(theme, parts, bounds)
	for i, part := range parts {
		textColor := theme.PrimaryText
		switch {
		case part.isDigit && i == item.ChosenDigit:
			stage.DrawCard(c, part.bounds, stage.Gradient{theme.Accent})
			textColor = theme.GetTextColor(theme.Accent)
		case part.isDigit:
			drawScreen(c, part.bounds)
		}
		drawCentered(c.Image, style.WithColor(textColor), part.text, part.bounds)
	}
}

// drawChipRack draws the chips in hand, and an empty socket for each of the others.
func drawChipRack(c *stage.Canvas, chipCount int, bounds paint.Rect) {
	theme := c.Theme
	stage.DrawPanel(c, bounds, theme.PanelFill)
	label, sockets := stage.SplitLeft(bounds.Inset(c.ToPixels(12), c.ToPixels(7)), bounds.W*0.24, c.ToPixels(6))
	text := c.FormatMessage(message.New("stage_show.chips"))
	c.NewStyle(theme.HeadingFont, 26, theme.SecondaryText).DrawIn(c.Image, text, label)
	grid := stage.NewRow(sockets, maxChipCount, c.ToPixels(4))
	for i := range maxChipCount {
		socket := getSquare(grid.GetCell(i))
		if i < chipCount {
			drawChip(c.Image, theme, socket.GetCenter(), socket.W/2, 0)
		} else {
			paint.DrawRing(c.Image, socket.GetCenter(), socket.W/2, c.ToPixels(2), paint.FadeColor(theme.Connector, 0.6))
		}
	}
}

func drawDroppingPhase(c *stage.Canvas, s scene.Scene, content scene.PegBoard) {
	theme := c.Theme
	bounds := drawNote(c, content.Note)
	board, sidebar := stage.SplitLeft(bounds, math.Round(bounds.W*0.62), c.ToPixels(gap+6))
	drawPegField(c, content, board.SnapToPixels())

	title, sidebar := stage.SplitTop(sidebar, c.ToPixels(46), 0)
	c.NewStyle(theme.HeadingFont, 36, theme.Accent).DrawIn(c.Image, c.FormatMessage(content.Heading), title)
	progress, sidebar := stage.SplitTop(sidebar, c.ToPixels(26), c.ToPixels(8))
	c.NewStyle(theme.BodyFont, 20, theme.SecondaryText).DrawIn(c.Image, c.FormatMessage(content.Progress), progress)
	winnings, sidebar := stage.SplitTop(sidebar, c.ToPixels(150), c.ToPixels(gap))
	isTotalNew := slices.Contains(content.LandedSlots, getLandedColumn(content))
	drawPanel(c, winnings, getShadedFill(theme, getSeatColor(theme, 0)), isTotalNew)
	name, total := stage.SplitTop(insetByUnits(c, winnings, 10), c.ToPixels(46), c.ToPixels(4))
	drawName(c, c.NewStyle(theme.HeadingFont, 34, theme.PrimaryText), content.PlayerName, name)
	drawAmountScreen(c, c.FormatMessage(content.Total), total, theme.Accent, false)
	rack, host := stage.SplitTop(sidebar, c.ToPixels(56), c.ToPixels(gap))
	drawChipRack(c, content.ChipCount, rack)
	drawHostPanel(c, s, host)
}
