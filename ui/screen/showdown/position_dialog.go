package showdown

import (
	"cmp"

	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/showdown/session"
	"spinoff/game/wheel"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen/showdown/controls"
	"spinoff/ui/widgets"
)

// positionInput is the content of the position dialog's fields, kept for its next use.
type positionInput struct {
	round                    showdown.Round
	earlierScores, firstSpin string
}

func (input positionInput) parsePosition() (position showdown.Position, err error) {
	if position.EarlierScores, err = showdown.ParseScores(input.earlierScores); err != nil {
		return position, message.LabelError(message.New("showdown_screen.position_scores_field"), err)
	}
	if position.FirstSpin, err = wheel.ParseCents(widgets.NormalizeNumber(input.firstSpin)); err != nil {
		return position, message.LabelError(message.New("showdown_screen.position_spin_field"), err)
	}
	return position, nil
}

func (s *showdownScreen) showPositionDialog() {
	const width = 480
	initial := cmp.Or(s.lastPositionInput, positionInput{
		round: showdown.Round{Rules: s.session.GetSettings().LastLineup.Rules, Players: 3}, firstSpin: "65",
	})
	playerCount := controls.NewPlayerCountSelector(initial.round.Players, nil)
	rules := controls.NewRulesSelector(initial.round.Rules, nil)
	firstSpin := widgets.NewEntry(initial.firstSpin, message.Message{})
	earlierScores := widgets.NewEntry(initial.earlierScores, message.New("showdown_screen.position_scores_placeholder"))
	s.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("showdown_screen.position_title"), Width: width, InitialFocus: firstSpin,
		Content: widgets.NewColumn(
			widgets.NewField(message.New("showdown_screen.position_spin"), firstSpin),
			widgets.NewField(message.New("showdown_screen.position_scores"), earlierScores),
			widgets.NewRow(widgets.NewFixedSize(130, 0, playerCount.Container), widgets.NewExpander(rules.Container)),
			widgets.NewWrappedText(message.New("showdown_screen.position_hint"), widgets.StyleSmall, width),
			s.newTournamentWarning(width)),
		ConfirmLabel: message.New("dialogs.start"),
		OnConfirm: func() error {
			input := positionInput{
				round:         showdown.Round{Rules: rules.GetValue(), Players: playerCount.GetValue()},
				earlierScores: earlierScores.Text, firstSpin: firstSpin.Text,
			}
			position, err := input.parsePosition()
			if err != nil {
				return err
			}
			s.lastPositionInput = input
			return s.session.StartMatch(session.Lineup{
				Rules: input.round.Rules, Players: make([]session.Player, input.round.Players), Position: &position,
			})
		},
	})
}
