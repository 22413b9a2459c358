package draw

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/game/teams"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const (
	actionSwap      action.ID = "swap"
	actionRedoTeams action.ID = "redo teams"
	actionPrint     action.ID = "print teams"
)

// teamsPanel is the part of the panel that is shown with teams.
type teamsPanel struct {
	container *fyne.Container
	note      *widgets.Paragraph
	// members lists the round at roundIndex of grouping. It is not in container.
	members    *widgets.Table
	grouping   teamsession.Grouping
	roundIndex int
}

var memberColumns = []widgets.Column{
	{Title: message.New("teams_screen.column_team"), Width: 70, Style: widgets.StyleSmall},
	{Title: message.New("teams_screen.column_name"), Style: widgets.StyleStrong.WithSize(13)},
}

func (s *drawScreen) newTeamsPanel() *teamsPanel {
	receiverButtons := widgets.NewStackingRow(screen.PanelWidth)
	for _, receiver := range slices.Backward(s.Definitions) {
		if !receiver.ReceiveTeamsLabel.IsZero() {
			receiverButtons.Add(widgets.NewButton(receiver.ReceiveTeamsLabel, func() { s.sendTeams(receiver.ID) }))
		}
	}
	p := &teamsPanel{note: widgets.NewParagraph(widgets.StyleSmall, screen.PanelWidth)}
	p.members = widgets.NewTable(memberColumns, message.Message{}, p.getMemberRow)
	p.container = widgets.NewSpacedColumn(6,
		p.note.Container, s.NewButtonRow(actionSwap, actionRedoTeams, actionPrint), receiverButtons)
	return p
}

func (p *teamsPanel) refreshPanel(grouping teamsession.Grouping, roundIndex int) {
	p.grouping, p.roundIndex = grouping, roundIndex
	widgets.SetVisible(!grouping.IsZero(), p.container, p.members.Container)
	if grouping.IsZero() {
		p.members.Rows.SetRowCount(0)
		return
	}
	p.members.Rows.SetRowCount(grouping.CountPeople())
	var note message.Message
	if grouping.Origin != teamsession.OriginDrawn {
		note = message.Join(" ", grouping.DescribeReceipt(), grouping.DescribeQuality())
	}
	p.note.SetMessage(note)
}

func (p *teamsPanel) getMemberRow(rowIndex int) ([]message.Message, bool) {
	round := p.grouping.Rounds[p.roundIndex]
	teamIndex := 0
	for ; rowIndex >= len(round[teamIndex]); teamIndex++ {
		rowIndex -= len(round[teamIndex])
	}
	name := message.Name(p.grouping.GetDisplayName(round[teamIndex][rowIndex]))
	return []message.Message{message.Verbatim(p.grouping.TeamNames[teamIndex]), name}, false
}

func (s *drawScreen) hasTeams() bool {
	grouping, _ := s.session.GetGrouping()
	return !grouping.IsZero()
}

func (s *drawScreen) listTeamActions() []action.Action {
	return []action.Action{{
		ID: actionSwap, Label: message.New("teams_screen.swap"), HelpLabel: message.New("teams_screen.swap_help"),
		Shortcuts: action.BindKeys(fyne.KeyW),
		IsEnabled: func() bool { return s.session.CanSwapMembers() },
		RunAction: action.AdaptFunc(func() { s.runWithUnlockedClass(s.showSwapDialog) }),
	}, {
		ID: actionRedoTeams, Label: message.New("teams_screen.redo"), IsEnabled: s.hasTeams,
		RunAction: action.AdaptFunc(func() { s.runWithUnlockedClass(s.redoTeams) }),
	}, {
		ID: actionPrint, Label: message.New("teams_screen.print"), IsEnabled: s.hasTeams,
		RunAction: action.AdaptFunc(func() {
			grouping, _ := s.session.GetGrouping()
			saveTeamsPage(s.Host, grouping)
		}),
	}}
}

func (s *drawScreen) runWithUnlockedClass(run func()) {
	grouping, _ := s.session.GetGrouping()
	s.Lists.RequireUnlocked(grouping.ListID, run)
}

func (s *drawScreen) redoTeams() {
	s.session.RedoTeams(func(err error) {
		if err == nil {
			s.GoLive()
		}
		s.Dialogs.ReportResult(err)
	})
}

// copyTeams copies a line for each person of every round.
func (s *drawScreen) copyTeams() {
	grouping, _ := s.session.GetGrouping()
	localizer := widgets.GetLocalizer()
	s.Jobs.LoadValue(message.New("draw_screen.copying"), func(context.Context) (string, error) {
		var text strings.Builder
		for roundIndex, round := range grouping.Rounds {
			if heading := teams.DescribeRound(roundIndex, len(grouping.Rounds)); !heading.IsZero() {
				text.WriteString(localizer.FormatMessage(heading) + "\n")
			}
			for teamIndex, names := range grouping.ListTeamMembers(round) {
				for _, name := range names {
					text.WriteString(grouping.TeamNames[teamIndex] + ": " + name + "\n")
				}
			}
		}
		return text.String(), nil
	}, s.CopyText)
}

// sendTeams offers the teams on display, each named with its first members, to the screen receiverID.
func (s *drawScreen) sendTeams(receiverID screen.ID) {
	const maxMemberCount = 4
	grouping, roundIndex := s.session.GetGrouping()
	var names []string
	for teamIndex, team := range grouping.Rounds[roundIndex] {
		members := message.Names(grouping.ListDisplayNames(team[:min(len(team), maxMemberCount)]))
		name := message.Labelled(
			message.Verbatim(grouping.TeamNames[teamIndex]), message.ShortList(members, maxMemberCount, len(team)))
		names = append(names, widgets.TruncateText(widgets.FormatMessage(name), list.MaxNameLength))
	}
	class, err := s.Env.Store.LoadListInfo(grouping.ListID)
	if err != nil {
		s.Dialogs.ReportResult(err)
		return
	}
	s.NavigateToScreen(receiverID, func(receiver screen.Screen) {
		receiver.(screen.TeamReceiver).ReceiveTeams(store.List{ListInfo: class, List: list.NewList(names...)})
	})
}
