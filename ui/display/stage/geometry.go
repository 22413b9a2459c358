package stage

import "spinoff/ui/display/paint"

// SplitTop splits bounds into a top part of height and the rest, with gap between them.
func SplitTop(bounds paint.Rect, height, gap float64) (top, rest paint.Rect) {
	top = paint.Rect{X: bounds.X, Y: bounds.Y, W: bounds.W, H: height}
	rest = paint.Rect{X: bounds.X, Y: bounds.Y + height + gap, W: bounds.W, H: bounds.H - height - gap}
	return top, rest
}

// SplitBottom is SplitTop for a bottom part of height.
func SplitBottom(bounds paint.Rect, height, gap float64) (rest, bottom paint.Rect) {
	return SplitTop(bounds, bounds.H-height-gap, gap)
}

// SplitLeft splits bounds into a left part of width and the rest, with gap between them.
func SplitLeft(bounds paint.Rect, width, gap float64) (left, rest paint.Rect) {
	left = paint.Rect{X: bounds.X, Y: bounds.Y, W: width, H: bounds.H}
	rest = paint.Rect{X: bounds.X + width + gap, Y: bounds.Y, W: bounds.W - width - gap, H: bounds.H}
	return left, rest
}

// SplitRight is SplitLeft for a right part of width.
func SplitRight(bounds paint.Rect, width, gap float64) (rest, right paint.Rect) {
	return SplitLeft(bounds, bounds.W-width-gap, gap)
}

// ShrinkRect shrinks bounds about its centre to at most maxWidth by maxHeight.
func ShrinkRect(bounds paint.Rect, maxWidth, maxHeight float64) paint.Rect {
	return bounds.Inset(max(0, bounds.W-maxWidth)/2, max(0, bounds.H-maxHeight)/2)
}

// Grid divides Bounds into equal cells in row-major order. An incomplete last row is centred.
type Grid struct {
	Bounds                 paint.Rect
	CellCount, ColumnCount int
	GapX, GapY             float64
}

// NewRow returns a Grid of one row.
func NewRow(bounds paint.Rect, cellCount int, gap float64) Grid {
	return Grid{Bounds: bounds, CellCount: cellCount, ColumnCount: cellCount, GapX: gap}
}

// NewColumn returns a Grid of one column.
func NewColumn(bounds paint.Rect, cellCount int, gap float64) Grid {
	return Grid{Bounds: bounds, CellCount: cellCount, ColumnCount: 1, GapY: gap}
}

// CountRows returns the number of rows.
func (g Grid) CountRows() int { return (g.CellCount + g.ColumnCount - 1) / g.ColumnCount }

// GetCell returns the bounds of the cell at index, snapped to pixels.
func (g Grid) GetCell(index int) paint.Rect {
	stepX := (g.Bounds.W + g.GapX) / float64(g.ColumnCount)
	stepY := (g.Bounds.H + g.GapY) / float64(g.CountRows())
	row := index / g.ColumnCount
	emptyCellCount := g.ColumnCount - min(g.ColumnCount, g.CellCount-row*g.ColumnCount)
	column := float64(index%g.ColumnCount) + float64(emptyCellCount)/2
	cell := paint.Rect{X: g.Bounds.X, Y: g.Bounds.Y, W: stepX - g.GapX, H: stepY - g.GapY}
	return cell.Translate(column*stepX, float64(row)*stepY).SnapToPixels()
}
