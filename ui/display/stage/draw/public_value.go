package draw

import (
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// The lengths of the panel in DrawLocked, in units.
const (
	valuePanelPaddingX = 16
	valuePanelPaddingY = 14
	valuePanelFontSize = 24
)

const (
	// slotScale is the size of a die or a ball relative to its grid cell.
	slotScale = 0.86
	// minRowGain is the factor by which a further row must enlarge the slots. Fewer rows are easier to read in order.
	minRowGain = 1.25
)

func getValueFill(theme *stage.Theme, value scene.PublicValue) stage.Gradient {
	if value.IsDice {
		return theme.Die.Background
	}
	return theme.Ball.Background
}

func newSourceText(c *stage.Canvas, value scene.PublicValue, maxSize, width float64) textBlock {
	style := c.NewStyle(c.Theme.HeadingFont, maxSize, c.Theme.PrimaryText)
	return newTextBlock(c, style, c.FormatMessage(value.Source), width)
}

// drawValuePanel draws value while it is typed. If acceptsText, the first empty slot is highlighted.
func drawValuePanel(c *stage.Canvas, value scene.PublicValue, bounds paint.Rect, acceptsText bool) {
	stage.DrawPanel(c, bounds, getValueFill(c.Theme, value))
	bounds = bounds.Inset(c.ToPixels(valuePanelPaddingX), c.ToPixels(valuePanelPaddingY))
	bounds = newSourceText(c, value, valuePanelFontSize, bounds.W).drawAtTop(c, bounds, 0)
	drawSlots(c, value, bounds, acceptsText)
}

// drawValueSign draws the complete value as large as bounds allows.
func drawValueSign(c *stage.Canvas, value scene.PublicValue, bounds paint.Rect) {
	bounds = stage.DrawSign(c, bounds, getValueFill(c.Theme, value)).Inset(0, c.ToPixels(6))
	bounds = newSourceText(c, value, 30, bounds.W).drawAtTop(c, bounds, c.ToPixels(2))
	drawSlots(c, value, bounds, false)
}

func drawSlots(c *stage.Canvas, value scene.PublicValue, bounds paint.Rect, acceptsText bool) {
	for i, slot := range layOutSlots(bounds, value.NumberCount) {
		switch {
		case i >= len(value.Numbers):
			drawEmptySlot(c, slot, value.IsDice, acceptsText && i == len(value.Numbers))
		case value.IsDice:
			drawDie(c, slot, value.Numbers[i])
		default:
			drawBall(c, slot, value.Numbers[i])
		}
	}
}

// layOutSlots returns slotCount equal squares in row-major order, centred in bounds.
func layOutSlots(bounds paint.Rect, slotCount int) []paint.Rect {
	var grid stage.Grid
	cellSize := 0.0
	for rowCount := 1; rowCount <= slotCount; rowCount++ {
		columnCount := (slotCount + rowCount - 1) / rowCount
		size := math.Floor(min(bounds.W/float64(columnCount), bounds.H/float64(rowCount)))
		if rowCount == 1 || size > cellSize*minRowGain {
			cellSize = size
			gridBounds := stage.ShrinkRect(bounds, size*1.15*float64(columnCount), size*float64(rowCount))
			grid = stage.Grid{Bounds: gridBounds, CellCount: slotCount, ColumnCount: columnCount}
		}
	}
	slotSize := math.Round(cellSize * slotScale)
	slots := make([]paint.Rect, slotCount)
	for i := range slots {
		slot := grid.GetCell(i).GetCenter().Square(slotSize / 2)
		slots[i] = paint.Rect{X: math.Round(slot.X), Y: math.Round(slot.Y), W: slotSize, H: slotSize}
	}
	return slots
}
