package showdown

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/ui/screen/showdown/controls"
	"spinoff/ui/widgets"
)

// maxTwoLineCount is the number of players up to which each gets two lines.
const maxTwoLineCount = 5

// scoreboard lists the players of a scene.
type scoreboard struct {
	*fyne.Container
	content                  scene.Showdown
	status, advice           *widgets.Text
	twoLineRows, oneLineRows *widgets.List
}

func newScoreboard() *scoreboard {
	b := &scoreboard{
		status: widgets.NewEmptyText(widgets.StyleSmall),
		advice: widgets.NewEmptyText(widgets.StyleStrong.WithSize(13)),
	}
	b.twoLineRows = widgets.NewList(50, message.Message{}, func() (fyne.CanvasObject, func(int)) { return b.newRow(true) })
	b.oneLineRows = widgets.NewList(
		23,
		message.Message{},
		func() (fyne.CanvasObject, func(int)) { return b.newRow(false) },
	)
	b.Container = widgets.NewExpander(widgets.NewCard(
		widgets.NewSpacedColumn(4, b.status, widgets.NewExpander(b.twoLineRows, b.oneLineRows), b.advice)))
	return b
}

func isHighlighted(player scene.Player) bool {
	return player.IsActive || player.Status == scene.StatusWinner
}

func (b *scoreboard) showContent(content scene.Showdown, rules showdown.Rules) {
	b.content = content
	playerCount := len(content.Players)
	widgets.SetVisible(playerCount <= maxTwoLineCount, b.twoLineRows)
	widgets.SetVisible(playerCount > maxTwoLineCount, b.oneLineRows)
	b.twoLineRows.SetRowCount(playerCount)
	b.oneLineRows.SetRowCount(playerCount)
	for seat, player := range content.Players {
		if isHighlighted(player) {
			b.oneLineRows.RevealRow(seat)
		}
	}
	var scoreToBeat message.Message
	if content.ScoreToBeat > 0 {
		scoreToBeat = message.New("showdown_screen.to_beat").With("Score", content.ScoreToBeat.Describe())
	}
	b.status.SetMessage(message.Join(" · ", controls.GetRulesLabel(rules), scoreToBeat))
	if advice := content.Advice; advice != nil && advice.IsWithheld {
		b.advice.SetMessage(message.New("showdown_screen.vote"))
	} else if advice != nil {
		b.advice.SetMessage(message.New("showdown_screen.advice").With("Stay", message.Percent(advice.StayProbability)).
			With("Spin", message.Percent(advice.SpinProbability)).With("Choice", getChoiceLabel(advice.RecommendsSpin)))
	}
	widgets.SetVisible(content.Advice != nil, b.advice)
}

func (b *scoreboard) newRow(hasTwoLines bool) (fyne.CanvasObject, func(int)) {
	name := widgets.NewEmptyText(widgets.StyleStrong)
	details := widgets.NewEmptyText(widgets.StyleSmall)
	score := widgets.NewEmptyText(widgets.StyleStrong)
	highlight := widgets.NewBackground(widgets.ColorHighlight, 7)
	scoreStyle := widgets.StyleStrong.AlignRight()
	row := widgets.NewRow(
		widgets.NewExpander(name),
		widgets.NewFixedSize(42, 0, details),
		widgets.NewFixedSize(54, 0, score),
	)
	if hasTwoLines {
		scoreStyle = scoreStyle.WithSize(18)
		firstLine := widgets.NewRow(widgets.NewExpander(name), widgets.NewFixedSize(72, 0, score))
		row = widgets.NewSpacedColumn(0, widgets.NewExpander(), firstLine, details, widgets.NewExpander())
	}
	return container.NewStack(highlight, widgets.NewPadded(7, 0, row)), func(seat int) {
		player := b.content.Players[seat]
		name.SetMessage(message.Name(player.Name))
		widgets.SetVisible(isHighlighted(player), highlight)
		scoreText, colorName := describeScore(player)
		score.SetStyledMessage(scoreText, scoreStyle.WithColor(colorName))
		facts := listPlayerFacts(player, b.content.ShowProbabilities)
		if !hasTwoLines {
			facts = facts[:min(len(facts), 1)]
		}
		details.SetMessage(message.Join(" · ", facts...))
	}
}

func describeScore(player scene.Player) (message.Message, fyne.ThemeColorName) {
	switch {
	case !player.HasScore():
		return message.Verbatim("–"), widgets.ColorSecondaryText
	case player.HasGoneOver():
		return message.New("showdown_screen.status_over"), widgets.ColorError
	case player.Status == scene.StatusLeading, player.Status == scene.StatusWinner:
		return player.Score.Describe(), widgets.ColorSuccess
	}
	return player.Score.Describe(), widgets.ColorText
}

// listPlayerFacts returns the details of player, the most important first.
func listPlayerFacts(player scene.Player, showsProbability bool) (facts []message.Message) {
	switch {
	case player.Status == scene.StatusWinner:
		facts = append(facts, message.New("showdown_screen.status_winner"))
	case showsProbability:
		facts = append(facts, message.Percent(player.WinProbability))
	case player.IsActive:
		facts = append(facts, message.New("showdown_screen.status_active"))
	case player.Status == scene.StatusLeading:
		facts = append(facts, message.New("showdown_screen.status_leading"))
	}
	if len(player.Spins) > 1 {
		facts = append(facts, message.Join(" + ", player.Spins[0].Describe(), player.Spins[1].Describe()))
	}
	if player.SpinoffScore > 0 {
		facts = append(facts, message.New("showdown_screen.spinoff_score").With("Score", player.SpinoffScore.Describe()))
	}
	if player.Bonus > 0 {
		facts = append(facts, player.Bonus.Describe())
	}
	if player.IsComputer && len(facts) < 3 {
		facts = append(facts, message.New("showdown_screen.computer"))
	}
	return facts
}
