package draw

import (
	"context"

	"spinoff/game/list"
	"spinoff/game/message"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
)

// showSwapDialog asks for two people in different teams of the round on display.
func (s *drawScreen) showSwapDialog() {
	const width, rowCount = 420, 8
	grouping, roundIndex := s.session.GetGrouping()
	round := grouping.Rounds[roundIndex]
	var members []list.Entry
	for _, ids := range round {
		for _, id := range ids {
			members = append(members, list.Entry{ID: id, Name: grouping.GetDisplayName(id)})
		}
	}
	getTeamName := func(id list.EntryID) message.Message { return message.Verbatim(grouping.TeamNames[round.FindTeam(id)]) }
	people := newPersonSelector(members, getTeamName, rowCount)
	dialog := &dialogs.Dialog{
		Title: message.New("teams_screen.swap_title"), Width: width, Content: people.container,
		InitialFocus: people.search, OnKey: people.rows.HandleKey, ConfirmLabel: message.New("teams_screen.swap_confirm"),
		OnConfirm: func() error {
			ids := people.selectedIDs
			if len(ids) != 2 || round.FindTeam(ids[0]) == round.FindTeam(ids[1]) {
				return message.New("teams_screen.swap_needs_two").ToError()
			}
			s.confirmSwap(grouping, teamsession.Swap{RoundIndex: roundIndex, FirstID: ids[0], SecondID: ids[1]})
			return nil
		},
	}
	people.onToggled = func() {
		dialog.SetError(nil)
		s.Dialogs.GetCanvas().Focus(people.search)
	}
	people.onEmptyEnter = dialog.ConfirmDialog
	s.Dialogs.ShowDialog(dialog)
}

// confirmSwap applies swap, after a confirmation if it violates a rule. The room may see that, so it names no rule.
func (s *drawScreen) confirmSwap(grouping teamsession.Grouping, swap teamsession.Swap) {
	applySwap := func() {
		s.GoLive()
		s.session.SwapMembers(swap)
	}
	s.Jobs.LoadValue(message.New("teams_session.swapping"), func(context.Context) (bool, error) {
		return grouping.ViolatesRules(s.Env.Store, swap)
	}, func(violatesRules bool) {
		if !violatesRules {
			applySwap()
			return
		}
		s.Dialogs.ShowConfirmation(message.New("teams_screen.swap_warning_title"), message.New("teams_screen.swap_warning"),
			message.New("teams_screen.swap_anyway"), action.AdaptFunc(applySwap))
	})
}
