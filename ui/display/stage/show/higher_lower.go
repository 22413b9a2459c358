package show

import (
	"image"
	"math"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashHigherLower(hasher *stage.Hasher, content scene.HigherLower) {
	hasher.AddValues(content.PlayerName)
	hasher.AddValues(content.IsOpening, content.IsOpen)
	hashItem(hasher, content.Prize)
	for _, window := range content.Windows {
		hashItem(hasher, window.Item)
		hasher.AddMessages(window.WrongPrice)
		hasher.AddValues(window.Call)
		hasher.AddValues(window.HasPrize)
	}
}

func drawHigherLower(c *stage.Canvas, s scene.Scene, content scene.HigherLower) {
	bounds := drawFrame(c, s, content.PlayerName)
	prize, rest := stage.SplitLeft(bounds, bounds.W*0.2, c.ToPixels(gap))
	drawPrize(c, content.Prize, stage.ShrinkRect(prize, prize.W, prize.W*1.55))
	_, rest = stage.SplitTop(rest, c.ToPixels(8), 0) // Tags extend above the windows.
	grid := stage.NewRow(rest, len(content.Windows), c.ToPixels(gap))
	for i, window := range content.Windows {
		cell := grid.GetCell(i)
		frame, card := stage.SplitTop(cell, cell.H*0.34, c.ToPixels(10))
		drawWindow(c, content, i, frame)
		drawCallCard(c, window, card, content.Motion > 0 && !content.IsOpening)
	}
}

// getOpeningIndex returns the position of a window in the order of opening: left to right, but the prize last.
func getOpeningIndex(windows []scene.PrizeWindow, windowIndex int) (openingIndex int) {
	if windows[windowIndex].HasPrize {
		return len(windows) - 1
	}
	for _, window := range windows[:windowIndex] {
		if !window.HasPrize {
			openingIndex++
		}
	}
	return openingIndex
}

func drawWindow(c *stage.Canvas, content scene.HigherLower, windowIndex int, bounds paint.Rect) {
	theme := c.Theme
	window := content.Windows[windowIndex]
	isHeld := window.Item.Status == scene.ItemWon
	fill := theme.PanelFill
	if isHeld {
		fill = theme.AccentFill
	}
	stage.DrawPanel(c, bounds, fill)
	opening := insetByUnits(c, bounds, 10).SnapToPixels()
	drawInterior := func() {
		paint.FillRect(c.Image, opening.Pixels(), theme.Podium.Screen...)
		if window.HasPrize {
			drawPrizeRays(c, opening)
			drawItemPicture(c, content.Prize, insetByUnits(c, opening, 4))
		} else {
			drawCross(c.Image, opening.GetCenter().Square(opening.H*0.2), theme.Connector)
		}
		stage.DrawEdge(c, opening, 0)
	}
	switch {
	case content.IsOpening && content.Motion > 0:
		interior := renderSprite(c, opening, drawInterior)
		shutters := renderSprite(c, opening, func() { drawShutters(c, window, windowIndex, opening) })
		share := 1 / float64(len(content.Windows))
		start := float64(getOpeningIndex(content.Windows[:], windowIndex)) * share
		getProgress := newMotionInterval(start+share*0.3, start+share*0.9)
		addProgressLayer(c, opening, getProgress, func(dst *image.RGBA, progress float64) {
			paint.BlendImage(dst, interior, image.Point{})
			blendHalves(dst, shutters, easeInOut(progress))
		})
	case content.IsOpen:
		drawInterior()
	default:
		drawShutters(c, window, windowIndex, opening)
	}
	if isHeld {
		// The tag stays clear of the opening, which a layer may cover.
		drawTopTag(c, message.New("stage_show.window_held"), bounds.Translate(0, -c.ToPixels(3)), theme.PositiveText)
	}
}

// drawPrizeRays fills bounds with light rays from its centre.
func drawPrizeRays(c *stage.Canvas, bounds paint.Rect) {
	const rayCount, rayAngle = 12, math.Pi / 12
	clipped := paint.ClipImage(c.Image, bounds.Pixels())
	paint.FillRect(clipped, clipped.Rect, c.Theme.FieldFill...)
	center := bounds.GetCenter()
	for i := range rayCount {
		angle := 2 * rayAngle * float64(i)
		paint.DrawPolygon(clipped, paint.FadeColor(c.Theme.Trim.Base, 0.55),
			center, center.OffsetPolar(angle, bounds.W+bounds.H), center.OffsetPolar(angle+rayAngle, bounds.W+bounds.H))
	}
}

// drawShutters fills bounds with two louvred leaves and the number of the window.
func drawShutters(c *stage.Canvas, window scene.PrizeWindow, windowIndex int, bounds paint.Rect) {
	const slatCount = 7
	theme := c.Theme
	wood := getSeatColor(theme, windowIndex)
	if window.Item.Status == scene.ItemLost {
		wood = paint.MixColors(wood, theme.Podium.Inactive, 0.85)
	}
	shade := paint.MixColors(wood, theme.ContrastDark, 0.45)
	paint.FillRect(c.Image, bounds.Pixels(), wood)
	for _, leaf := range [...]paint.Rect{bounds.Columns(0, 0.5), bounds.Columns(0.5, 1)} {
		slats := stage.NewColumn(insetByUnits(c, leaf, 8), slatCount, c.ToPixels(3))
		for i := range slatCount {
			paint.FillRect(c.Image, slats.GetCell(i).Pixels(), shade, wood)
		}
		stage.DrawEdge(c, leaf.SnapToPixels(), 0)
	}
	center, radius := bounds.GetCenter(), bounds.H*0.23
	paint.DrawCircle(c.Image, center, radius+c.ToPixels(2), theme.ContrastDark)
	paint.DrawCircle(c.Image, center, radius, theme.BadgeFill...)
	drawAmount(c, c.FormatMessage(message.Integer(windowIndex+1)), center.Square(radius*0.8), theme.InverseText)
}

// drawCallCard draws an item with its wrong price, the player's call and its true price.
func drawCallCard(c *stage.Canvas, window scene.PrizeWindow, bounds paint.Rect, isRevealing bool) {
	theme := c.Theme
	item := window.Item
	content, tag := stage.SplitBottom(drawItemPanel(c, item.Status, bounds), bounds.H*0.19, c.ToPixels(6))
	content, shown := stage.SplitBottom(content, bounds.H*0.17, c.ToPixels(2))
	drawNamedItem(c, item, content, 34)
	if window.Call != scene.DirectionNone {
		var arrow paint.Rect
		shown, arrow = stage.SplitRight(shown, shown.H*0.85, c.ToPixels(5))
		drawDirection(c.Image, window.Call, getSquare(arrow), theme.PrimaryText)
	}
	drawAmountScreen(c, c.FormatMessage(window.WrongPrice), shown, theme.Accent, false)
	drawPriceTag(c, item.Price, tag, isRevealing && item.Status == scene.ItemActive)
}
