package session

import (
	"time"

	"spinoff/game"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

// Format is an item of the menu.
type Format int

// The formats, in menu order.
const (
	FormatTwoPlayerSpinoff Format = iota
	FormatThreePlayers
	FormatAnyPlayers
	FormatTournament
	FormatScorekeeper
)

var formatLabels = []message.Message{
	FormatTwoPlayerSpinoff: message.New("showdown.format_spinoff"),
	FormatThreePlayers:     message.New("showdown.format_three_players"),
	FormatAnyPlayers:       message.New("showdown.format_any_players"),
	FormatTournament:       message.New("showdown.format_tournament"),
	FormatScorekeeper:      message.New("showdown.format_scorekeeper"),
}

// ShowMenu shows the menu of formats. InputCancel returns to the current match or tournament.
func (s *Session) ShowMenu() {
	menu := &scene.Dialog{
		Title:         message.New("showdown.menu_title"),
		Items:         formatLabels,
		SelectedIndex: int(FormatThreePlayers),
	}
	inputs := []scene.AvailableInput{
		{Input: scene.InputUp, Label: message.New("showdown.up")},
		{Input: scene.InputDown, Label: message.New("showdown.down")},
		{Input: scene.InputEnter, Label: message.New("showdown.choose")},
	}
	if s.phase != phaseIdle {
		label := message.New("showdown.back_to_game")
		inputs = append(inputs, scene.AvailableInput{Input: scene.InputCancel, Label: label})
	}
	content := scene.Showdown{
		Phase:   scene.ShowdownMenu,
		Heading: message.New("showdown.heading"),
		Wheel:   scene.NewDollarWheel(wheel.OneDollar.Slot().Middle()),
		Dialog:  menu,
	}
	s.PlaySteps(game.Step{
		BuildScene: func(time.Duration) scene.Scene {
			if s.GetNameForm != nil {
				content.NameForm = s.GetNameForm()
			}
			return scene.Scene{Content: content, Caption: menu.Title, AvailableInputs: inputs}
		},
		HandleInput: func(input scene.Input) error {
			if applyMenuInput(menu, input) {
				s.OnFormatSelected(Format(menu.SelectedIndex))
			} else if input == scene.InputCancel {
				s.closeMenu()
			}
			return nil
		},
	})
}

func (s *Session) closeMenu() {
	switch s.phase {
	case phaseHeatReady, phaseMatch:
		s.showLastEvent()
	case phaseBracket:
		s.PlaySteps(game.SuppressEffects(s.newBracketStep())...)
	case phaseIdle:
	}
}

// applyMenuInput updates menu.SelectedIndex as the calculator does, and reports whether input chose that item.
func applyMenuInput(menu *scene.Dialog, input scene.Input) (isChosen bool) {
	itemCount := len(menu.Items)
	if index, ok := input.GetItemIndex(); ok && index < itemCount {
		menu.SelectedIndex = index
		return true
	}
	switch input {
	case scene.InputUp:
		menu.SelectedIndex = (menu.SelectedIndex + itemCount - 1) % itemCount
	case scene.InputDown:
		menu.SelectedIndex = (menu.SelectedIndex + 1) % itemCount
	default:
	}
	return input.IsConfirmation()
}
