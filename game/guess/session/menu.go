package session

import (
	"spinoff/game/message"
	"spinoff/game/scene"
)

// menuItem is a command that a clicker can reach.
type menuItem struct {
	label      message.Message
	runCommand func() error
}

func (s *Session) listMenuItems() []menuItem {
	settings := s.GetSettings()
	newDiagramItem := func(label message.Message, showNumberLine, showFlowchart bool) menuItem {
		return menuItem{label, func() error {
			if err := s.SetDiagrams(showNumberLine, showFlowchart); err != nil {
				return err
			}
			return s.closeBoard()
		}}
	}
	flowchartLabel := message.New("guess_session.show_flowchart")
	if settings.ShowFlowchart {
		flowchartLabel = message.New("guess_session.hide_flowchart")
	}
	numberLineLabel := message.New("guess_session.show_number_line")
	if settings.ShowNumberLine {
		numberLineLabel = message.New("guess_session.hide_number_line")
	}
	items := []menuItem{
		{message.New("guess_session.return_to_game"), s.closeBoard},
		newDiagramItem(flowchartLabel, settings.ShowNumberLine, !settings.ShowFlowchart),
		newDiagramItem(numberLineLabel, !settings.ShowNumberLine, settings.ShowFlowchart),
	}
	if s.IsReversed() {
		items = append(items, menuItem{message.New("guess_session.mode_forward"), s.RestartGame})
	} else if !s.isTeamRoundInProgress() {
		items = append(items, menuItem{message.New("guess_session.mode_reversed"), s.StartReversedGame})
	}
	items = append(items, menuItem{message.New("guess_session.show_questions"), func() error {
		s.ShowQuestions()
		return nil
	}})
	if s.isInLesson() {
		items = append(items, menuItem{message.New("guess_session.show_results"), func() error {
			pages := s.listPages()
			s.showPage(pages, len(pages)-1)
			return nil
		}})
	}
	return items
}

// showMenu covers the game with the menu. selectedIndex wraps around.
func (s *Session) showMenu(selectedIndex int) {
	items := s.listMenuItems()
	selectedIndex = (selectedIndex + len(items)) % len(items)
	board := scene.GuessBoard{
		Title: message.New("guess_session.menu_title"), SelectedIndex: selectedIndex,
		Note: message.New("guess_session.menu_hint"),
	}
	for _, item := range items {
		board.MenuItems = append(board.MenuItems, item.label)
	}
	inputs := []scene.AvailableInput{
		{Input: scene.InputBack, Label: message.New("guess_session.next_item")},
		{Input: scene.InputContinue, Label: items[selectedIndex].label},
	}
	s.playBoardStep(board, inputs, func(input scene.Input) error {
		switch {
		case input.IsConfirmation():
			return items[selectedIndex].runCommand()
		case isBackInput(input), input == scene.InputDown:
			s.showMenu(selectedIndex + 1)
		case input == scene.InputUp:
			s.showMenu(selectedIndex - 1)
		}
		return nil
	})
}
