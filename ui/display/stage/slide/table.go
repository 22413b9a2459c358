package slide

import (
	"math"
	"slices"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// Lengths in units.
const (
	headerHeight = 44
	maxRowHeight = 76
	// The cells share one type size in this range. A cell that is still too wide wraps, and then shrinks.
	minTextSize, maxTextSize = 21, 36
	// cellPadding is the least space on each side of a cell's text.
	cellPadding = 10
)

// headerScale is the size of a column's title, relative to that of its cells.
const headerScale = 0.75

// drawTable draws the columns and rows of content. It truncates no text.
func drawTable(c *stage.Canvas, content scene.Slide, bounds paint.Rect) {
	theme := c.Theme
	header, body := stage.SplitTop(bounds, c.ToPixels(headerHeight), 0)
	rowCount := len(content.Rows)
	if content.PageCount > 1 {
		rowCount = max(rowCount, scene.MaxSlideRowCount-1) // A short last page resembles the others.
	}
	rowHeight := min(c.ToPixels(maxRowHeight), body.H/float64(rowCount))
	getRowBounds := func(rowIndex int) paint.Rect {
		return paint.Rect{X: body.X, Y: body.Y + float64(rowIndex)*rowHeight, W: body.W, H: rowHeight}.SnapToPixels()
	}
	for rowIndex := range content.Rows {
		if slices.Contains(content.HighlightedRowIndexes, rowIndex) {
			paint.DrawRoundRect(c.Image, getRowBounds(rowIndex), 0, paint.FadeColor(theme.Accent, 0.2))
		}
		rule, _ := stage.SplitTop(getRowBounds(rowIndex), max(1, math.Round(c.ToPixels(1))), 0)
		paint.DrawRoundRect(c.Image, rule, 0, paint.FadeColor(theme.SecondaryText, 0.35))
	}
	padding := c.ToPixels(cellPadding)
	textSize, widths := fitColumns(c, content, bounds.W-2*padding*float64(len(content.Columns)), rowHeight)
	surplusWidth := bounds.W - 2*padding
	for _, width := range widths {
		surplusWidth -= width
	}
	gap := surplusWidth / float64(max(len(widths)-1, 1))
	x := bounds.X + padding
	for columnIndex, column := range content.Columns {
		drawCell := func(style paint.Style, text string, row paint.Rect) {
			style.Align = paint.AlignLeft
			if column.IsNumeric {
				style.Align = paint.AlignRight
			}
			style.DrawWrapped(c.Image, text, paint.Rect{X: x, Y: row.Y, W: widths[columnIndex], H: row.H}, 1)
		}
		drawCell(getHeaderStyle(c, textSize), c.FormatMessage(column.Title), header)
		for rowIndex, row := range content.Rows {
			drawCell(getCellStyle(c, columnIndex, textSize), c.FormatMessage(row[columnIndex]), getRowBounds(rowIndex))
		}
		x += widths[columnIndex] + gap
	}
}

func getHeaderStyle(c *stage.Canvas, textSize float64) paint.Style {
	return c.NewStyle(c.Theme.BodyFont, textSize*headerScale, c.Theme.SecondaryText)
}

func getCellStyle(c *stage.Canvas, columnIndex int, textSize float64) paint.Style {
	if columnIndex == 0 {
		return c.NewStyle(c.Theme.HeadingFont, textSize, c.Theme.Accent)
	}
	return c.NewStyle(c.Theme.BodyFont, textSize, c.Theme.PrimaryText)
}

// fitColumns returns the largest type size, in units, at which the columns fit totalWidth, and their widths in pixels.
// If they do not fit at minTextSize, the widest columns are narrowed.
func fitColumns(
	c *stage.Canvas, content scene.Slide, totalWidth, rowHeight float64,
) (textSize float64, widths []float64) {
	textSize = min(maxTextSize, math.Floor(c.ToUnits(rowHeight)*0.6))
	widths, usedWidth := measureColumns(c, content, textSize)
	for usedWidth > totalWidth && textSize > minTextSize {
		textSize = max(minTextSize, math.Floor(textSize*min(0.97, totalWidth/usedWidth)))
		widths, usedWidth = measureColumns(c, content, textSize)
	}
	if usedWidth <= totalWidth {
		return textSize, widths
	}
	maxWidth := findMaxWidth(widths, totalWidth)
	for i := range widths {
		widths[i] = min(widths[i], maxWidth)
	}
	return textSize, widths
}

// measureColumns returns the width of each column's widest text at textSize, and the sum of those widths.
func measureColumns(c *stage.Canvas, content scene.Slide, textSize float64) (widths []float64, totalWidth float64) {
	for columnIndex, column := range content.Columns {
		width := getHeaderStyle(c, textSize).MeasureWidth(c.FormatMessage(column.Title))
		for _, row := range content.Rows {
			width = max(width, getCellStyle(c, columnIndex, textSize).MeasureWidth(c.FormatMessage(row[columnIndex])))
		}
		widths = append(widths, math.Ceil(width))
		totalWidth += math.Ceil(width)
	}
	return widths, totalWidth
}

// findMaxWidth returns the limit for each of widths at which their sum is totalWidth.
func findMaxWidth(widths []float64, totalWidth float64) (maxWidth float64) {
	for i, width := range slices.Sorted(slices.Values(widths)) {
		maxWidth = totalWidth / float64(len(widths)-i)
		if width > maxWidth {
			break
		}
		totalWidth -= width
	}
	return maxWidth
}
