package show

import (
	"image"
	"math"
	"slices"
	"time"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func hashBoard(hasher *stage.Hasher, content scene.ShowBoard) {
	hasher.AddValues(len(content.Rows))
	for _, row := range content.Rows {
		hasher.AddValues(row.Name)
		hasher.AddMessages(row.Total)
		hasher.AddValues(row.Share)
		hasher.AddValues(row.IsLeading)
		hashItems(hasher, row.Items)
	}
}

func drawBoard(c *stage.Canvas, s scene.Scene, content scene.ShowBoard) {
	const maxRowHeight = 110
	bounds, strip := stage.SplitBottom(drawHeader(c, content.ShowFrame), c.ToPixels(66), c.ToPixels(gap))
	drawHostPanel(c, s, strip)
	rowCount := len(content.Rows)
	if rowCount == 0 {
		return
	}
	totalWeight := 0.0
	for _, row := range content.Rows {
		totalWeight += getRowWeight(row)
	}
	rowGap := c.ToPixels(min(gap, 54/float64(rowCount)))
	gapsHeight := rowGap * float64(rowCount-1)
	bounds = stage.ShrinkRect(bounds, bounds.W, c.ToPixels(maxRowHeight)*totalWeight+gapsHeight)
	unitHeight := (bounds.H - gapsHeight) / totalWeight
	for i, row := range content.Rows {
		var cell paint.Rect
		cell, bounds = stage.SplitTop(bounds, unitHeight*getRowWeight(row), rowGap)
		// The bars grow from the last row to the first.
		getProgress := c.AddEntrance(time.Duration(rowCount-1-i)*140*time.Millisecond, 900*time.Millisecond)
		drawWinningsRow(c, row, i, cell.SnapToPixels(), getProgress)
	}
}

// getRowWeight returns the height of row, relative to that of an ordinary winner.
func getRowWeight(row scene.WinningsRow) float64 {
	switch {
	case row.IsLeading:
		return 1.9
	case row.Share == 0:
		return 0.72
	default:
		return 1
	}
}

// drawWinningsRow draws the name, the bar, the total and the items of row. All rows have the same columns.
func drawWinningsRow(
	c *stage.Canvas,
	row scene.WinningsRow,
	rowIndex int,
	bounds paint.Rect,
	getProgress progressFunc,
) {
	theme := c.Theme
	fill, barFill := theme.PanelFill, stage.Gradient{getSeatColor(theme, rowIndex)}
	if paint.IsDark(theme.PanelFill[0]) {
		barFill[0] = paint.MixColors(barFill[0], theme.Highlight, 0.25)
	}
	if row.IsLeading {
		fill, barFill = theme.PrimaryFill, theme.Trim.GetGradient()
	}
	drawPanel(c, bounds, fill, row.IsLeading)
	content := bounds.Inset(c.ToPixels(10), max(c.ToPixels(4), bounds.H*0.07))
	icon, content := stage.SplitLeft(content, c.ToPixels(56), c.ToPixels(8))
	icon = getSquare(icon)
	if row.IsLeading {
		stage.DrawTrophy(c, icon.GetCenter(), icon.W*0.95)
	} else {
		stage.DrawStar(c.Image, icon.GetCenter(), icon.W*0.26, barFill[0])
	}
	name, content := stage.SplitLeft(content, bounds.W*0.2, c.ToPixels(8))
	drawName(c, c.NewStyle(theme.HeadingFont, 38, theme.PrimaryText).WithAlignment(paint.AlignLeft), row.Name, name)
	content, items := stage.SplitRight(content, bounds.W*0.31, c.ToPixels(10))
	drawWonItems(c, row.Items, items)
	track, total := stage.SplitRight(content, bounds.W*0.15, c.ToPixels(8))
	drawAmount(
		c,
		c.FormatMessage(row.Total),
		stage.ShrinkRect(total.Inset(c.ToPixels(5), 0), total.W, c.ToPixels(48)),
		theme.Accent,
	)

	track = stage.ShrinkRect(track, track.W, min(track.H*0.7, c.ToPixels(44))).SnapToPixels()
	radius := min(c.GetCornerRadius(8), track.H/2)
	paint.DrawRoundRect(c.Image, track, radius, paint.FadeColor(theme.Connector, 0.22))
	if row.Share <= 0 {
		return
	}
	track.W = max(track.W*min(row.Share, 1), c.ToPixels(6))
	addProgressLayer(c, track, getProgress, func(dst *image.RGBA, progress float64) {
		paint.DrawRoundRect(dst, track.Columns(0, easeOut(progress)), radius, barFill...)
	})
}

// drawItemNames lists items, for a set in which a picture does not identify each.
func drawItemNames(c *stage.Canvas, items []scene.ShowItem, bounds paint.Rect) {
	names := make([]message.Message, len(items))
	for index, item := range items {
		names[index] = message.Name(item.Name)
	}
	style := stage.ParagraphStyle{MaxSize: 24, Color: c.Theme.PrimaryText}
	stage.DrawParagraph(c, scene.NewLines(message.Join(" · ", names...)), bounds, style)
}

// drawWonItems draws items as large as they fit in bounds. If they would be too small, the last cell counts the rest.
func drawWonItems(c *stage.Canvas, items []scene.ShowItem, bounds paint.Rect) {
	const minPitch = 28
	if slices.ContainsFunc(items, func(item scene.ShowItem) bool { return item.Picture == nil }) {
		drawItemNames(c, items, bounds)
		return
	}
	spacing := c.ToPixels(3)
	bounds.W += spacing
	bounds.H += spacing
	pitch := min(c.ToPixels(minPitch), bounds.H)
	for rowCount := 1.0; rowCount <= 3; rowCount++ {
		pitch = max(pitch, min(bounds.H/rowCount, bounds.W/math.Ceil(float64(len(items))/rowCount)))
	}
	pitch = max(1, math.Floor(pitch))
	columnCount := max(1, int(bounds.W/pitch))
	cellCount := min(len(items), columnCount*int(bounds.H/pitch))
	bounds = stage.ShrinkRect(bounds, bounds.W, pitch*math.Ceil(float64(cellCount)/float64(columnCount)))
	for i, item := range items[:cellCount] {
		cell := paint.Rect{X: bounds.X, Y: bounds.Y, W: pitch - spacing, H: pitch - spacing}.
			Translate(float64(i%columnCount)*pitch, float64(i/columnCount)*pitch)
		if i == cellCount-1 && len(items) > cellCount {
			text := c.FormatMessage(message.New("stage_show.more_items").With("Count", len(items)-i))
			drawAmount(c, text, cell.Rows(0.15, 0.85), c.Theme.PrimaryText)
			return
		}
		drawItemPlate(c, item, cell)
	}
}
