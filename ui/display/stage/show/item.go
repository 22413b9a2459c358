package show

import (
	"hash/crc32"
	"image/color"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// getItemColor returns a colour of the palette that depends only on the item's name.
func getItemColor(theme *stage.Theme, item scene.ShowItem) color.RGBA {
	return theme.GetPaletteColor(int(crc32.ChecksumIEEE([]byte(item.Name)) >> 8))
}

// drawItemPlate draws the item's picture on a light card, on which a dark picture is visible in every theme.
func drawItemPlate(c *stage.Canvas, item scene.ShowItem, bounds paint.Rect) {
	theme := c.Theme
	stage.DrawCard(c, bounds, theme.FieldFill)
	square := getSquare(bounds)
	content := bounds.Inset(square.W*0.04, square.W*0.04)
	if !stage.IsPictureOpaque(c, item.Picture, content) {
		tint := paint.MixColors(getMiddleColor(theme.FieldFill), getItemColor(theme, item), 0.2)
		paint.DrawCircle(c.Image, square.GetCenter(), square.W*0.45, tint)
	}
	drawItemPicture(c, item, content)
}

// drawItemPicture draws the item's picture or, if it has none, a gift box.
func drawItemPicture(c *stage.Canvas, item scene.ShowItem, bounds paint.Rect) {
	if item.Picture != nil {
		stage.DrawPicture(c, item.Picture, bounds)
		return
	}
	drawGift(c, getItemColor(c.Theme, item), c.Theme.ContrastDark, getSquare(bounds))
}

// drawGift draws a box in the colour paper, with a ribbon.
func drawGift(c *stage.Canvas, paper, outlineColor color.RGBA, square paint.Rect) {
	theme := c.Theme
	ribbon := theme.Trim.Base
	if !paint.IsDark(paper) {
		ribbon = theme.Marker
	}
	lineWidth := max(1, square.W*0.018)
	for _, x := range [...]float64{0.4, 0.6} {
		paint.DrawRing(c.Image, getPoint(square, x, 0.25), square.W*0.115, square.W*0.05, ribbon)
	}
	for _, part := range [...]paint.Rect{
		square.Columns(0.22, 0.78).Rows(0.42, 0.86), square.Columns(0.17, 0.83).Rows(0.32, 0.47),
	} {
		radius := square.W * 0.025
		paint.DrawRoundRect(c.Image, part, radius, paper)
		paint.DrawRoundRect(c.Image, stage.ShrinkRect(part, square.W*0.12, part.H), 0, ribbon)
		paint.DrawOutline(c.Image, part, radius, lineWidth, outlineColor)
	}
}

// drawItemPanel draws the panel of an item in the fill of its status, and returns the area inside its padding.
func drawItemPanel(c *stage.Canvas, status scene.ItemStatus, bounds paint.Rect) (content paint.Rect) {
	fill := c.Theme.PanelFill
	switch status {
	case scene.ItemActive:
		fill = c.Theme.PrimaryFill
	case scene.ItemWon:
		fill = c.Theme.PositiveFill
	default:
	}
	drawPanel(c, bounds, fill, status == scene.ItemActive)
	return insetByUnits(c, bounds, 9)
}

// drawNamedItem draws the item's plate above its name, which is nameHeight units high.
func drawNamedItem(c *stage.Canvas, item scene.ShowItem, bounds paint.Rect, nameHeight float64) {
	plate, name := stage.SplitBottom(bounds, c.ToPixels(nameHeight), c.ToPixels(3))
	drawMarkedPlate(c, item, plate)
	drawName(c, c.NewStyle(c.Theme.HeadingFont, nameHeight*0.6, c.Theme.PrimaryText), item.Name, name)
}

// drawMarkedPlate is drawItemPlate with the badge of the item's status.
func drawMarkedPlate(c *stage.Canvas, item scene.ShowItem, bounds paint.Rect) {
	drawItemPlate(c, item, bounds)
	radius := min(c.ToPixels(20), min(bounds.W, bounds.H)*0.16)
	drawStatusBadge(c, item.Status, paint.Point{X: bounds.Right() - radius*0.7, Y: bounds.Y + radius*0.7}, radius)
}

// drawPrize draws the panel of a pricing game's prize.
func drawPrize(c *stage.Canvas, prize scene.ShowItem, bounds paint.Rect) {
	theme := c.Theme
	fill := theme.SpecialFill
	if prize.Status == scene.ItemWon {
		fill = theme.PositiveFill
	}
	drawPanel(c, bounds, fill, prize.Status == scene.ItemWon)
	_, content := stage.SplitTop(insetByUnits(c, bounds, 9), c.ToPixels(7), 0)
	if !prize.Price.IsZero() {
		var price paint.Rect
		content, price = stage.SplitBottom(content, min(c.ToPixels(40), content.H*0.17), 0)
		drawAmount(c, c.FormatMessage(prize.Price), price, theme.Accent)
	}
	drawNamedItem(c, prize, content, min(56, c.ToUnits(content.H)*0.26))
	drawTopTag(c, message.New("stage_show.prize"), bounds, theme.Accent)
}

// drawTopTag draws label in the centre of the top edge of bounds.
func drawTopTag(c *stage.Canvas, label message.Message, bounds paint.Rect, fill color.RGBA) {
	stage.DrawTag(c, c.FormatMessage(label), getPoint(bounds, 0.5, 0), c.ToPixels(23), paint.AlignCenter, fill)
}
