package showdown

import (
	"image/color"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/display/paint"
	"spinoff/ui/display/stage"
)

func drawPodiums(c *stage.Canvas, content scene.Showdown, bounds paint.Rect, rowCount int) {
	playerCount := len(content.Players)
	if playerCount == 0 {
		return
	}
	columnCount := (playerCount + rowCount - 1) / rowCount
	// Tags extend above the top edge of a podium.
	_, bounds = stage.SplitTop(bounds, c.ToPixels(10), 0)
	grid := stage.Grid{
		Bounds:    stage.ShrinkRect(bounds, c.ToPixels(float64(columnCount)*230), bounds.H),
		CellCount: playerCount, ColumnCount: columnCount,
		GapX: c.ToPixels(10), GapY: c.ToPixels(14),
	}
	seatColors := c.Theme.Podium.Seats
	nameplates := make([]paint.Rect, playerCount)
	for i, player := range content.Players {
		nameplates[i] = drawPodium(c, player, seatColors[i%len(seatColors)], grid.GetCell(i), content.ShowProbabilities)
	}
	drawNames(c, content.Players, nameplates)
}

func isEliminated(player scene.Player) bool {
	return !player.IsActive && (player.Status == scene.StatusBeaten || player.Status == scene.StatusOver)
}

// drawPodium draws everything except the name, and returns the bounds for that.
func drawPodium(
	c *stage.Canvas, player scene.Player, seatColor color.RGBA, bounds paint.Rect, showProbability bool,
) (nameplate paint.Rect) {
	theme := c.Theme
	unit := c.ToPixels(1)
	radius := stage.GetPanelRadius(c, bounds)
	if isEliminated(player) {
		seatColor = paint.MixColors(seatColor, theme.Podium.Inactive, 0.8)
	}
	isHighlighted := player.IsActive || player.Status == scene.StatusWinner
	if isHighlighted && theme.FrameStyle == stage.FrameBulbs {
		paint.DrawShadow(c.Image, bounds.Inset(-3*unit, -3*unit), radius, 9*unit, paint.FadeColor(theme.Accent, 0.8))
	}
	fill := stage.Gradient{seatColor}
	if theme.FrameStyle != stage.FrameOutline {
		fill = append(fill, paint.MixColors(seatColor, theme.Shadow, 0.6))
	}
	stage.DrawPanel(c, bounds, fill)
	if isHighlighted {
		paint.DrawOutline(c.Image, bounds.Inset(-2*unit, -2*unit), radius+2*unit, 5*unit, theme.Accent)
	}
	tagHeight := min(24*unit, max(15*unit, bounds.H*0.17))
	_, body := stage.SplitTop(bounds.Inset(8*unit, 4.5*unit), tagHeight*0.3, 0)
	if showProbability {
		var footer paint.Rect
		body, footer = stage.SplitBottom(body, body.H*0.18, 0)
		drawWinProbability(c, player.WinProbability, footer.Translate(0, -unit))
	}
	nameplate, screen := stage.SplitTop(body.Rows(0, 0.98), max(body.H*0.31, min(body.H*0.42, 24*unit)), unit)
	if player.IsComputer {
		var icon paint.Rect
		icon, nameplate = stage.SplitLeft(nameplate, min(nameplate.H*0.7, 22*unit), 2*unit)
		stage.DrawRobot(c, icon.GetCenter(), icon.W, seatColor)
	}
	drawScore(c, player, screen.SnapToPixels())
	drawTags(c, player, bounds, tagHeight)
	return nameplate
}

func drawWinProbability(c *stage.Canvas, probability float64, bounds paint.Rect) {
	track, value := stage.SplitRight(bounds, min(bounds.W*0.5, bounds.H*2.8), c.ToPixels(4))
	drawProbabilityBar(c, track.Rows(0.22, 0.78), probability, c.Theme.PositiveText)
	style := c.NewStyle(c.Theme.HeadingFont, 22, c.Theme.PrimaryText).WithAlignment(paint.AlignRight)
	text := c.FormatMessage(message.Percent(probability))
	stage.DrawUntruncatedText(c.Image, style, text, value.Inset(0, -c.ToPixels(1)))
}

// drawTags draws the status and the bonus on the top edge of podium: one in the centre, or both in the corners.
func drawTags(c *stage.Canvas, player scene.Player, podium paint.Rect, height float64) {
	status, statusFill := getStatusTag(c.Theme, player)
	center := paint.Point{X: podium.GetCenter().X, Y: podium.Y}
	switch hasBonus := player.Bonus > 0; {
	case hasBonus && !status.IsZero():
		height = min(height, podium.W/8.6)
		left := paint.Point{X: podium.X - c.ToPixels(2), Y: podium.Y}
		right := paint.Point{X: podium.Right() + c.ToPixels(2), Y: podium.Y}
		stage.DrawTag(c, c.FormatMessage(player.Bonus.Describe()), right, height, paint.AlignRight, c.Theme.PositiveText)
		stage.DrawTag(c, c.FormatMessage(status), left, height, paint.AlignLeft, statusFill)
	case hasBonus:
		stage.DrawTag(c, c.FormatMessage(player.Bonus.Describe()), center, height, paint.AlignCenter, c.Theme.PositiveText)
	case !status.IsZero():
		stage.DrawTag(c, c.FormatMessage(status), center, height, paint.AlignCenter, statusFill)
	}
}

// getStatusTag returns the text and the fill of the tag of player, or an empty text if there is none.
func getStatusTag(theme *stage.Theme, player scene.Player) (message.Message, color.RGBA) {
	switch {
	case player.Status == scene.StatusWinner:
		return message.New("stage_showdown.status_winner"), theme.Accent
	case player.Status == scene.StatusOver, player.Status == scene.StatusBeaten:
		return message.New("stage_showdown.status_out"), theme.Muted
	case player.IsActive:
		return message.New("stage_showdown.status_active"), theme.Accent
	case player.Status == scene.StatusLeading:
		return message.New("stage_showdown.status_leading"), theme.Highlight
	}
	return message.Message{}, color.RGBA{}
}

// drawNames draws the name of each player in the corresponding element of nameplates, all in one font and size.
func drawNames(c *stage.Canvas, players []scene.Player, nameplates []paint.Rect) {
	const minWideSize = 21 // in units
	var style paint.Style
	for _, font := range [...]paint.Font{c.Theme.HeadingFont, c.Theme.CondensedFont} {
		candidate := c.NewStyle(font, 32, c.Theme.PrimaryText)
		for i, player := range players {
			candidate.Size = min(candidate.Size, stage.MeasureNames(font, player.Name).FitLegibleSize(c, nameplates[i]))
		}
		if candidate.Size > style.Size || candidate.Size <= c.ToPixels(14) {
			style = candidate
		}
		if style.Size >= c.ToPixels(minWideSize) {
			break
		}
	}
	for i, player := range players {
		style.DrawWrapped(c.Image, player.Name, nameplates[i], style.Size)
	}
}

// drawScore draws the score that counts, with its detail below it or, if bounds is too low, beside it.
func drawScore(c *stage.Canvas, player scene.Player, bounds paint.Rect) {
	theme := c.Theme
	paint.DrawRoundRect(c.Image, bounds, min(c.GetCornerRadius(10), bounds.H/5), theme.Podium.Screen...)
	score, detail := describeScore(player)
	scoreStyle := c.NewStyle(theme.HeadingFont, 62, theme.Accent)
	switch {
	case player.Status == scene.StatusOver:
		scoreStyle.Color = theme.NegativeText
	case isEliminated(player) || !player.HasScore() && player.SpinoffScore == 0:
		scoreStyle.Color = theme.SecondaryText
	}
	scoreBounds := bounds.Inset(c.ToPixels(5), 0)
	var detailBounds paint.Rect
	switch {
	case bounds.H >= c.ToPixels(50) && !detail.IsZero():
		detailBounds = scoreBounds.Rows(0.68, 0.96)
		scoreBounds = scoreBounds.Rows(0.02, 0.72)
	case len(player.Spins) > 1 || player.SpinoffScore > 0:
		detailBounds = scoreBounds.Columns(0.58, 1)
		scoreBounds = scoreBounds.Columns(0, 0.56)
	}
	stage.DrawUntruncatedText(c.Image, scoreStyle, c.FormatMessage(score), scoreBounds)
	detailStyle := c.NewStyle(theme.BodyFont, min(22, c.ToUnits(bounds.H)*0.36), theme.SecondaryText)
	detailStyle.DrawWrapped(c.Image, c.FormatMessage(detail), detailBounds, c.ToPixels(11))
}

func describeScore(player scene.Player) (score, detail message.Message) {
	spins := make([]message.Message, len(player.Spins))
	for i, amount := range player.Spins {
		spins[i] = amount.Describe()
	}
	sum := message.Join("+", spins...)
	switch {
	case player.SpinoffScore > 0 && player.Score > 0:
		detail = message.New("stage_showdown.score_tied").With("Score", player.Score.Describe())
		return player.SpinoffScore.Describe(), detail
	case player.SpinoffScore > 0:
		return player.SpinoffScore.Describe(), message.New("stage_showdown.score_spinoff")
	case !player.HasScore():
		return message.Verbatim("–"), message.Message{}
	case player.HasGoneOver():
		return message.New("stage_showdown.score_over"), sum
	case len(spins) == 1:
		return player.Score.Describe(), message.New("stage_showdown.score_one_spin")
	}
	return player.Score.Describe(), sum
}
