package draw

import (
	"math"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// titleRowCount is the height of a team's name and of the padding of its card, in rows.
const titleRowCount = 1.5

// typicalNameWidths describes one name that is 11 em wide and cannot be wrapped.
var typicalNameWidths = stage.NameWidths{{11, 11, 11}}

// teamLayout is the arrangement of the members on every team's card.
type teamLayout struct {
	// memberCount is that of the largest team.
	memberCount int
	widths      stage.NameWidths
}

// layOutMembers returns the grid of the members on card that gives their names the largest size, and that size.
func (l teamLayout) layOutMembers(c *stage.Canvas, card paint.Rect) (best stage.Grid, size float64) {
	const maxColumnCount = 6
	size = math.Inf(-1)
	for columnCount := 1; columnCount <= min(l.memberCount, maxColumnCount); columnCount++ {
		grid := stage.Grid{CellCount: l.memberCount, ColumnCount: columnCount, GapX: c.ToPixels(14)}
		rowCount := float64(grid.CountRows())
		rowHeight := min(card.H/(rowCount+titleRowCount), c.ToPixels(58), card.W/float64(columnCount)/4)
		grid.Bounds = paint.Rect{X: card.X, Y: card.Y + rowHeight*1.3, W: card.W, H: rowHeight * rowCount}.
			Inset(c.ToPixels(10), 0)
		cell := grid.GetCell(0)
		// The second term decides between equal sizes.
		if score := l.widths.FitSize(cell) + min(cell.H, cell.W/5)/c.ToPixels(60); score > size {
			best = grid
			size = score
		}
	}
	return best, size
}

// layOutCards returns the grid of teamCount cards in bounds, and the grid of the members on the first.
func (l teamLayout) layOutCards(c *stage.Canvas, teamCount int, bounds paint.Rect) (cards, members stage.Grid) {
	cards = findBestGrid(bounds, teamCount, c.ToPixels(12), func(card paint.Rect) float64 {
		_, size := l.layOutMembers(c, card)
		return size
	})
	members, _ = l.layOutMembers(c, cards.GetCell(0))
	return cards, members
}

// drawTeams draws a card for each team, with one font size for all members.
func drawTeams(c *stage.Canvas, teams []scene.Team, bounds paint.Rect) {
	theme := c.Theme
	if len(teams) == 0 {
		return
	}
	memberCount := 1
	var nameWidths stage.NameWidths
	for _, team := range teams {
		memberCount = max(memberCount, len(team.Members))
		nameWidths = append(nameWidths, stage.MeasureNames(theme.BodyFont, team.Members...)...)
	}
	// Names of a typical width give the same arrangement on every page. It is used unless it truncates a name.
	grid, members := teamLayout{memberCount, typicalNameWidths}.layOutCards(c, len(teams), bounds)
	if cell := members.GetCell(0).Inset(1, 0.5); nameWidths.FitSize(cell) < nameWidths.FitLegibleSize(c, cell) {
		grid, members = teamLayout{memberCount, nameWidths}.layOutCards(c, len(teams), bounds)
	}
	rowHeight := members.Bounds.H / float64(members.CountRows())
	cardHeight := members.Bounds.H + rowHeight*titleRowCount
	grid.Bounds = stage.ShrinkRect(bounds, bounds.W, float64(grid.CountRows())*(cardHeight+grid.GapY)-grid.GapY)
	size := nameWidths.FitLegibleSize(c, members.GetCell(0).Inset(1, 0.5))
	style := theme.NewStyle(theme.BodyFont, size, theme.PrimaryText)
	for i, team := range teams {
		card := grid.GetCell(i)
		members.Bounds.X = card.X + c.ToPixels(10)
		members.Bounds.Y = card.Y + rowHeight*1.3
		drawTeamCard(c, team, card, rowHeight*1.15)
		for memberIndex, name := range team.Members {
			style.DrawWrapped(c.Image, name, members.GetCell(memberIndex), style.Size)
		}
	}
}

func drawTeamCard(c *stage.Canvas, team scene.Team, card paint.Rect, titleHeight float64) {
	theme := c.Theme
	teamColor := theme.GetPaletteColor(team.Index)
	radius := min(c.GetCornerRadius(10), card.H/3)
	title, _ := stage.SplitTop(card, math.Round(titleHeight), 0)
	paint.DrawRoundRect(c.Image, card, radius, theme.PanelFill...)
	paint.DrawRoundRect(paint.ClipImage(c.Image, title.Pixels()), card, radius, teamColor)
	stage.DrawEdge(c, card, radius)
	style := theme.NewStyle(theme.HeadingFont, titleHeight*0.66, theme.GetTextColor(teamColor))
	style.DrawIn(c.Image, c.FormatMessage(team.Name), title.Inset(c.ToPixels(10), 0))
}
