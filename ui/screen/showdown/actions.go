package showdown

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const (
	actionMenu         action.ID = "menu"
	actionReview       action.ID = "review"
	actionPosition     action.ID = "position"
	actionCoachOptions action.ID = "coach options"
	actionAddPlayer    action.ID = "add player"
	actionWithdraw     action.ID = "withdraw"
	actionStandings    action.ID = "standings"
)

// ListActions implements action.Provider. The tournament's buttons have keys because full screen hides the panel.
func (s *showdownScreen) ListActions() []action.Action {
	isAdviceWithheld := func() bool { return s.content.Advice != nil && s.content.Advice.IsWithheld }
	isBetweenHeats := func() bool { return s.isBracketShown && s.session.IsBetweenHeats() }
	newKeyAction := func(
		id action.ID, key fyne.KeyName, buttonLabel, keyLabel message.Message, isEnabled func() bool, run func(),
	) action.Action {
		return action.Action{
			ID: id, Label: buttonLabel, KeyBarLabel: keyLabel, HelpLabel: keyLabel, Shortcuts: action.BindKeys(key),
			Placement: action.InKeyBar, IsEnabled: isEnabled, RunAction: action.AdaptFunc(run),
		}
	}
	showMenu := action.AdaptFunc(s.session.ShowMenu)
	undo := screen.NewUndoAction(s.undoEvent)
	undo.HelpLabel = message.New("showdown_screen.help_undo")
	undo.IsSuggested = func() bool { return len(s.content.Players) > 0 && s.session.CanUndoEvent() }
	review := newKeyAction(actionReview, fyne.KeyR,
		message.New("showdown_screen.review_button"), message.New("showdown_screen.review"),
		func() bool { return s.content.Phase == scene.ShowdownFinal }, s.session.RequestReview)
	review.IsSuggested = func() bool { return !s.session.LeadsToReview() }
	return []action.Action{
		screen.NewGameAction(showMenu),
		{ID: actionMenu, Label: message.New("showdown_screen.new_game"), RunAction: showMenu},
		{
			ID:        actionCoachOptions,
			Label:     message.New("showdown_screen.coach_options"),
			RunAction: action.AdaptFunc(s.showCoachDialog),
		},
		{
			ID:        "reveal advice",
			Label:     message.New("showdown_screen.help_coach"),
			Shortcuts: action.BindKeys(fyne.KeyC),
			Audience:  action.RequiresAudience,
			IsEnabled: isAdviceWithheld,
			RunAction: s.session.RevealOrToggleCoach,
		},
		{
			ID:          "toggle coach",
			Label:       message.New("showdown_screen.coach"),
			HelpLabel:   message.New("showdown_screen.help_coach"),
			Shortcuts:   action.BindKeys(fyne.KeyC),
			Placement:   action.InKeyBar,
			Audience:    action.UpdatesAudience,
			IsEnabled:   func() bool { return !isAdviceWithheld() && !s.isPositionShown() },
			RunAction:   s.session.RevealOrToggleCoach,
			IsSuggested: func() bool { return s.content.Phase == scene.ShowdownWheel && s.content.Dialog.IsMenu() },
		},
		undo,
		{
			ID: actionPosition, Label: message.New("showdown_screen.position_button"), Shortcuts: action.BindKeys(fyne.KeyP),
			IsEnabled: s.canSetUpPosition, RunAction: action.AdaptFunc(s.showPositionDialog),
		},
		review,
		newKeyAction(
			actionAddPlayer,
			fyne.KeyL,
			message.New(
				"showdown_screen.late_button",
			),
			message.New("showdown_screen.late"),
			isBetweenHeats,
			s.showAddPlayerDialog,
		),
		newKeyAction(
			actionWithdraw,
			fyne.KeyN,
			message.New(
				"showdown_screen.no_show_button",
			),
			message.New("showdown_screen.no_show"),
			isBetweenHeats,
			s.showWithdrawDialog,
		),
		newKeyAction(actionStandings, fyne.KeyR,
			message.New("showdown_screen.standings_button"), message.New("showdown_screen.standings"),
			func() bool { return s.isBracketShown }, func() {
				bracket, _ := s.session.GetBracket()
				showStandings(s.Host, bracket)
			}),
	}
}

func (s *showdownScreen) isPositionShown() bool {
	return len(s.content.Players) > 0 && s.session.IsAtPosition()
}

// canSetUpPosition reports whether the menu, final scores or a position are shown.
func (s *showdownScreen) canSetUpPosition() bool {
	isBetweenMatches := s.content.Phase == scene.ShowdownMenu || s.content.Phase == scene.ShowdownFinal
	return !s.isBracketShown && (isBetweenMatches || s.isPositionShown())
}

// undoEvent explains in a notice, which interrupts nothing, why there is nothing to take back.
func (s *showdownScreen) undoEvent() error {
	canUndo := s.session.CanUndoEvent()
	err := s.session.UndoEvent()
	if canUndo {
		return err
	}
	s.ShowNotice(message.DescribeError(err))
	return nil
}

func (s *showdownScreen) showAddPlayerDialog() {
	s.Dialogs.ShowPrompt(
		message.New("showdown_screen.late_title"),
		message.New("showdown_screen.late_text"),
		message.New(
			"showdown_screen.late_confirm",
		),
		widgets.NewEntry("", message.New("lists.column_name")),
		s.session.AddPlayer,
	)
}
