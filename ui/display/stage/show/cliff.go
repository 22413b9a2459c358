package show

import (
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashCliffClimber(hasher *stage.Hasher, content scene.CliffClimber) {
	hasher.AddValues(content.PlayerName)
	hashItem(hasher, content.Prize)
	hashItems(hasher, content.Items[:])
	for _, guess := range content.Guesses {
		hasher.AddMessages(guess)
	}
}

func drawCliffClimber(c *stage.Canvas, s scene.Scene, content scene.CliffClimber) {
	landscape, sidebar := stage.SplitRight(drawFrame(c, s, content.PlayerName), c.ToPixels(290), c.ToPixels(gap+2))
	m := newMountain(landscape.SnapToPixels())
	drawCachedSprite[mountain](c, m.bounds, func() { drawMountain(c, m) })
	prize := paint.Rect{X: m.bounds.X, Y: m.bounds.Y, W: c.ToPixels(138), H: c.ToPixels(150)}
	drawPrize(c, content.Prize, prize.Translate(c.ToPixels(12), c.ToPixels(22)))
	c.AddLayer(newClimberLayer(c, m, content.Prize.Status == scene.ItemWon))

	grid := stage.NewColumn(sidebar, len(content.Items), c.ToPixels(10))
	for i, item := range content.Items {
		row := drawItemPanel(c, item.Status, grid.GetCell(i))
		plate, details := stage.SplitLeft(row, c.ToPixels(84), c.ToPixels(8))
		drawMarkedPlate(c, item, plate)
		name, amounts := stage.SplitBottom(details, c.ToPixels(50), c.ToPixels(3))
		drawName(c, c.NewStyle(c.Theme.HeadingFont, 24, c.Theme.PrimaryText), item.Name, name)
		guess, tag := stage.SplitLeft(amounts, amounts.W*0.46, c.ToPixels(5))
		isTyping := s.AcceptsText && item.Status == scene.ItemActive
		drawAmountScreen(c, c.FormatMessage(content.Guesses[i]), guess, c.Theme.Accent, isTyping)
		drawPriceTag(c, item.Price, tag.Rows(0.08, 0.92), false)
	}
}
