package tournament

import (
	"math"
	"slices"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

// column is the visible part of a round: the bounds of consecutive heats, from firstHeatIndex.
type column struct {
	firstHeatIndex int
	heatBounds     []paint.Rect
}

func (c column) getHeatBounds(heatIndex int) (bounds paint.Rect, isVisible bool) {
	index := heatIndex - c.firstHeatIndex
	if index < 0 || index >= len(c.heatBounds) {
		return paint.Rect{}, false
	}
	return c.heatBounds[index], true
}

// drawBracket draws a column for each round. One that does not fit shows the heats around findFocusPath.
func drawBracket(c *stage.Canvas, rounds []scene.Round, bounds paint.Rect) {
	if len(rounds) == 0 {
		return
	}
	bounds = stage.ShrinkRect(bounds, c.ToPixels(float64(len(rounds))*360), bounds.H)
	grid := stage.NewRow(bounds, len(rounds), c.ToPixels(26))
	columns := make([]column, len(rounds))
	for roundIndex, focusIndex := range findFocusPath(rounds) {
		columns[roundIndex] = layOutColumn(c, rounds[roundIndex], focusIndex, grid.GetCell(roundIndex))
	}
	for roundIndex, current := range columns {
		nameSize := fitNameSize(c, rounds[roundIndex].Heats[current.firstHeatIndex:], current.heatBounds)
		for i, heatBounds := range current.heatBounds {
			heat := rounds[roundIndex].Heats[current.firstHeatIndex+i]
			if roundIndex+1 < len(columns) {
				if target, isVisible := columns[roundIndex+1].getHeatBounds(heat.NextHeatIndex); isVisible {
					drawConnector(c, heatBounds, target, heat.WinnerIndex >= 0)
				}
			}
			drawHeat(c, heat, heatBounds, nameSize)
		}
	}
}

// findFocusPath returns a heat index for each round: the next heat, its successors, and one chain of its predecessors.
func findFocusPath(rounds []scene.Round) []int {
	path := make([]int, len(rounds))
	currentRound := len(rounds) - 1
	for r, round := range rounds {
		heatIndex := slices.IndexFunc(round.Heats, func(heat scene.Heat) bool { return heat.IsNext })
		if heatIndex >= 0 {
			currentRound = r
			path[r] = heatIndex
		}
	}
	for r := currentRound; r+1 < len(rounds) && path[r] >= 0 && path[r] < len(rounds[r].Heats); r++ {
		path[r+1] = rounds[r].Heats[path[r]].NextHeatIndex
	}
	for r := currentRound - 1; r >= 0; r-- {
		isPredecessor := func(heat scene.Heat) bool { return heat.NextHeatIndex == path[r+1] }
		path[r] = 1 + slices.IndexFunc(rounds[r].Heats, isPredecessor)
	}
	return path
}

// layOutColumn positions the heats around focusIndex. It draws the round's name and, if some heats are hidden,
// the visible range.
func layOutColumn(c *stage.Canvas, round scene.Round, focusIndex int, bounds paint.Rect) column {
	theme := c.Theme
	title, bounds := stage.SplitTop(bounds, c.ToPixels(24), c.ToPixels(6))
	c.NewStyle(theme.HeadingFont, 20, theme.SecondaryText).DrawIn(c.Image, c.FormatMessage(round.Name), title)
	seatCount := 2
	for _, heat := range round.Heats {
		seatCount = max(seatCount, len(heat.Players))
	}
	gap := c.ToPixels(7)
	getCapacity := func() int { return max(1, int((bounds.H+gap)/(c.ToPixels(float64(seatCount)*19)+gap))) }
	heatCount := len(round.Heats)
	visibleCount := heatCount
	firstIndex := 0
	if heatCount > getCapacity() {
		var footer paint.Rect
		bounds, footer = stage.SplitBottom(bounds, c.ToPixels(20), c.ToPixels(2))
		visibleCount = getCapacity()
		firstIndex = min(max(focusIndex-visibleCount/2, 0), heatCount-visibleCount)
		visibleRange := message.New("stage_tournament.visible_heats").
			With("First", firstIndex+1).With("Last", firstIndex+visibleCount).With("Count", heatCount)
		c.NewStyle(theme.BodyFont, 16, theme.SecondaryText).DrawIn(c.Image, c.FormatMessage(visibleRange), footer)
	}
	grid := stage.NewColumn(bounds, visibleCount, gap)
	heatBounds := make([]paint.Rect, visibleCount)
	for i := range heatBounds {
		cell := grid.GetCell(i)
		rowHeight := min(cell.H/float64(seatCount), c.ToPixels(50), cell.W/5.5)
		rowCount := max(len(round.Heats[firstIndex+i].Players), 1)
		heatBounds[i] = stage.ShrinkRect(cell, cell.W, rowHeight*float64(rowCount)).SnapToPixels()
	}
	return column{firstIndex, heatBounds}
}

func drawConnector(c *stage.Canvas, source, target paint.Rect, isDecided bool) {
	strokeColor := c.Theme.Connector
	if isDecided {
		strokeColor = c.Theme.Accent
	}
	width := math.Ceil(c.ToPixels(1.6))
	middleX := math.Round((source.Right() + target.X) / 2)
	sourceY := math.Round(source.GetCenter().Y)
	targetY := math.Round(target.GetCenter().Y)
	for _, segment := range [...]paint.Rect{
		{X: source.Right(), Y: sourceY, W: middleX - source.Right(), H: width},
		{X: middleX, Y: min(sourceY, targetY), W: width, H: math.Abs(targetY-sourceY) + width},
		{X: middleX, Y: targetY, W: target.X - middleX, H: width},
	} {
		paint.FillRect(c.Image, segment.Pixels(), strokeColor)
	}
}

// splitSeat returns the parts of a seat's row.
func splitSeat(c *stage.Canvas, row paint.Rect) (name, star paint.Rect) {
	return stage.SplitRight(row.Inset(c.ToPixels(8), 0), row.H*0.7, 0)
}

// fitNameSize returns the one font size for the names of heats, which have the corresponding heatBounds.
func fitNameSize(c *stage.Canvas, heats []scene.Heat, heatBounds []paint.Rect) float64 {
	size := math.Inf(1)
	for i, bounds := range heatBounds {
		name, _ := splitSeat(c, bounds.Rows(0, 1/float64(max(len(heats[i].Players), 1))))
		size = min(size, stage.MeasureNames(c.Theme.HeadingFont, heats[i].Players...).FitLegibleSize(c, name.Inset(1, 0.5)))
	}
	return size
}

func drawHeat(c *stage.Canvas, heat scene.Heat, bounds paint.Rect, nameSize float64) {
	theme := c.Theme
	radius := min(c.GetCornerRadius(9), bounds.H/5)
	fill := theme.PanelFill
	if heat.IsNext {
		fill = theme.AccentFill
	}
	paint.DrawRoundRect(c.Image, bounds, radius, fill...)
	stage.DrawEdge(c, bounds, radius)
	seatCount := float64(len(heat.Players))
	for seat := range heat.Players {
		drawSeat(c, heat, seat, bounds.Rows(float64(seat)/seatCount, float64(seat+1)/seatCount).SnapToPixels(), nameSize)
	}
	if heat.IsNext {
		anchor := paint.Point{X: bounds.Right() + c.ToPixels(8), Y: bounds.Y}
		text := c.FormatMessage(message.New("stage_tournament.next_heat"))
		stage.DrawTag(c, text, anchor, c.ToPixels(19), paint.AlignRight, theme.Marker)
	}
}

func drawSeat(c *stage.Canvas, heat scene.Heat, seat int, row paint.Rect, nameSize float64) {
	theme := c.Theme
	name := heat.Players[seat]
	style := theme.NewStyle(theme.BodyFont, nameSize, theme.PrimaryText).WithAlignment(paint.AlignLeft)
	nameBounds, star := splitSeat(c, row)
	switch {
	case name == "":
		name = "· · ·"
		style.Color = theme.InactiveText
	case heat.IsNext:
		style.Font = theme.HeadingFont
		style.Color = theme.InverseText
	case seat == heat.WinnerIndex:
		style.Font = theme.HeadingFont
		style.Color = theme.Accent
		stage.DrawStar(c.Image, star.GetCenter(), row.H*0.36, theme.Accent)
	case heat.WinnerIndex >= 0:
		style.Font = theme.LightFont
		style.Color = theme.InactiveText
	}
	style.DrawWrapped(c.Image, name, nameBounds, nameSize)
}
