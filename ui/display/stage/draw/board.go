package draw

import (
	"math"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// boardRow is the name of a winner, or the heading of a prize above its winners.
type boardRow struct {
	text                string
	isHeading, isTicket bool
}

// splitIntoColumns lists winners under their prizes in columns of at most rowCount rows, which must be 2 or more.
// A prize that continues in another column is repeated there.
func splitIntoColumns(c *stage.Canvas, winners []scene.Winner, rowCount int) (columns [][]boardRow) {
	var column []boardRow
	for i, winner := range winners {
		needsHeading := winner.Prize != "" && (i == 0 || winners[i-1].Prize != winner.Prize)
		if len(column) == rowCount || needsHeading && len(column) == rowCount-1 {
			columns = append(columns, column)
			column = nil
			needsHeading = winner.Prize != ""
		}
		if needsHeading {
			heading := message.Verbatim(winner.Prize)
			if winner.IsGrandPrize {
				heading = message.New("stage_draw.grand_prize_heading").With("Prize", winner.Prize)
			}
			column = append(column, boardRow{text: c.FormatMessage(heading), isHeading: true})
		}
		column = append(column, boardRow{text: c.FormatMessage(winner.Name), isTicket: winner.IsTicket})
	}
	return append(columns, column)
}

// layOutBoard returns the columns in bounds that give the names the largest size, with their grid and that size.
func layOutBoard(
	c *stage.Canvas, winners []scene.Winner, bounds paint.Rect,
) (columns [][]boardRow, grid stage.Grid, size float64) {
	widths := newCardSet(c, winners, false).widths
	bestScore := math.Inf(-1)
	for rowCount := 2; rowCount <= 2*len(winners); rowCount++ {
		candidate := splitIntoColumns(c, winners, rowCount)
		candidateGrid := stage.Grid{
			Bounds:    stage.ShrinkRect(bounds, bounds.W, c.ToPixels(66)*float64(rowCount)),
			CellCount: rowCount * len(candidate), ColumnCount: len(candidate), GapX: c.ToPixels(22),
		}
		cell := candidateGrid.GetCell(0).Inset(1, 0.5)
		// The second term decides between equal sizes, and where one name is too long for any.
		if score := widths.FitSize(cell) + min(cell.H, cell.W/7)/c.ToPixels(20); score > bestScore {
			bestScore = score
			columns = candidate
			grid = candidateGrid
			size = widths.FitLegibleSize(c, cell)
		}
	}
	return columns, grid, size
}

// drawBoard draws a page of the closing board.
func drawBoard(c *stage.Canvas, content scene.Draw) {
	bounds := stage.DrawHeader(c, message.New("stage_draw.board"), describeProgress(content), c.Bounds)
	bounds = drawNotes(c, content, bounds)
	if len(content.Winners) > 0 {
		drawColumns(c, content.Winners, bounds)
	}
}

// drawColumns lists winners under their prizes, with one font size.
func drawColumns(c *stage.Canvas, winners []scene.Winner, bounds paint.Rect) {
	theme := c.Theme
	if theme.Backdrop.Style != stage.BackdropBallroom { // That has a border of its own.
		bounds = stage.DrawSign(c, bounds, theme.PanelFill)
	}
	columns, grid, size := layOutBoard(c, winners, bounds.Inset(0, c.ToPixels(4)))
	for columnIndex, column := range columns {
		for rowIndex, row := range column {
			cell := grid.GetCell(rowIndex*len(columns) + columnIndex)
			style := theme.NewStyle(theme.HeadingFont, size, theme.PrimaryText)
			if row.isHeading {
				style = theme.NewStyle(theme.BodyFont, size, theme.Accent)
				style.DrawWrapped(c.Image, row.text, cell.Rows(0, 0.92), size*0.4)
				rule := paint.Rect{X: cell.X, Y: math.Round(cell.Bottom() - cell.H*0.08), W: cell.W, H: c.GetHairlineWidth()}
				paint.FillRect(c.Image, rule.Columns(0.08, 0.92).Pixels(), paint.FadeColor(theme.Accent, 0.6))
				continue
			}
			if ticket := scene.ParseTicket(row.text); row.isTicket && ticket.Color.A != 0 {
				stage.DrawCard(c, stage.ShrinkRect(cell, size*7, cell.H*0.9), stage.Gradient{ticket.Color})
				style.Color = theme.GetTextColor(ticket.Color)
			}
			style.DrawWrapped(c.Image, row.text, cell, size)
		}
	}
}
