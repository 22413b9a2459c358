// Package draw is the Draw screen: samples, raffles, teams and their receipts.
package draw

import (
	"context"
	"errors"
	"strconv"

	"fyne.io/fyne/v2"

	"spinoff/game/draw/session"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	teamsession "spinoff/game/teams/session"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	drawstage "spinoff/ui/display/stage/draw"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const screenID screen.ID = "draw"

// Definition registers the screen.
var Definition = screen.Definition{
	ID:           screenID,
	Title:        message.New("draw_screen.title"),
	IconPath:     "M1 5h13.5v14H1v-4.5a2.5 2.5 0 0 0 0-5zM16 5h7v4.5a2.5 2.5 0 0 0 0 5V19h-7z",
	DisplayIDs:   []display.ID{display.Sharp, display.Stage},
	StageLayouts: []stage.Layout{drawstage.Layout{}},
	History: []screen.HistoryHandler{{
		Kind: session.Kind, Title: message.New("draw_screen.title"), Replay: session.Replay,
		DetailsLabel: message.New("draw_screen.receipt"), ShowDetails: showStoredReceipt,
		Commands:   append(historyCommands, newTeamsCommands(session.HasTeams, session.LoadGrouping)...),
		DeleteGame: session.DeleteDraw, DeletionNote: message.New("draw_screen.deletion_note"),
	}, {
		Kind: teamsession.Kind, Title: message.New("teams.title"), Replay: teamsession.Replay,
		Commands: newTeamsCommands(func(store.Game) bool { return true }, teamsession.LoadGrouping),
	}},
	Prototype: new(drawScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
	ListGlobalActions: func(host *screen.Host) []action.Action {
		check := newCheckReceiptAction(host)
		check.MenuID = action.MenuGame
		check.MenuGroup = 1
		return []action.Action{check}
	},
	OpenFile:          openReceiptFile,
	ProgramLineNumber: 1000,
	StartProgram: func(opened screen.Screen) error {
		s := opened.(*drawScreen)
		s.confirmAbandoning(s.session.StartSample)
		return nil
	},
}

var historyCommands = []screen.HistoryCommand{{
	Label: message.New("draw_screen.resume"), IsOffered: session.CanResume,
	RunCommand: func(host *screen.Host, stored store.Game) {
		host.NavigateToScreen(screenID, func(opened screen.Screen) { opened.(*drawScreen).resumeRaffle(stored.ID) })
	},
}, {
	Label: message.New("draw_screen.save_winners"), IsOffered: session.HasWinners,
	RunCommand: func(host *screen.Host, stored store.Game) {
		saveWinners(host.Files, message.New("draw_screen.winners_file_name"), newStoredWinnersExporter(host, stored.ID))
	},
}}

type drawScreen struct {
	screen.Base
	session *session.Session

	winners   *widgets.Table
	namesakes *widgets.Paragraph
	// listedCount is the number of rows in winners.
	listedCount   int
	resultButtons *fyne.Container
	teams         teamsPanel
}

var winnerColumns = []widgets.Column{
	{Title: message.New("draw_screen.column_place"), Width: 84, Style: widgets.StyleSmall},
	{Title: message.New("draw_screen.column_winner"), Style: widgets.StyleStrong.WithSize(13)},
}

func newScreen(host *screen.Host, opened *session.Session) *drawScreen {
	s := &drawScreen{session: opened}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	opened.OnAbsenceRequested = s.showAbsenceDialog
	s.winners = widgets.NewTable(winnerColumns, message.New("draw_screen.no_winners"), s.getWinnerRow)
	s.namesakes = widgets.NewParagraph(widgets.StyleStrong.WithSize(13), screen.CardTextWidth)
	s.namesakes.MaxLineCount = 4
	s.resultButtons = s.NewButtonRow(actionCopy, actionSave, actionReceipt)
	s.teams = s.newTeamsPanel()
	s.Panel = widgets.NewSpacedColumn(6,
		s.NewButtonRow(actionSample, actionRaffle, actionTeams), widgets.NewExpander(widgets.NewCard(s.winners.Container)),
		s.namesakes.Container, s.NewButtonRow(actionRevealAll, actionAddPrize), s.teams.container,
		s.resultButtons, s.GetButton(actionCopyFingerprint), s.GetButton(actionCheckReceipt))
	return s
}

func (s *drawScreen) getWinnerRow(rowIndex int) ([]message.Message, bool) {
	if grouping, roundIndex := s.session.GetGrouping(); !grouping.IsZero() {
		return describeMember(grouping, roundIndex, rowIndex), false
	}
	winner := s.session.GetWinner(rowIndex + 1)
	if s.session.GetPurpose() == session.PurposeSample {
		return []message.Message{message.Verbatim("L(" + strconv.Itoa(rowIndex) + ")"), winner.Name}, false
	}
	name, isReserve := winner.Name, winner.ReplacedName != ""
	if isReserve {
		name = message.New("draw_screen.reserve").With("Name", name).With("Absentee", winner.ReplacedName)
	}
	return []message.Message{message.Verbatim(winner.Prize).Or(message.Integer(winner.Number)), name}, isReserve
}

func (s *drawScreen) isFinished() bool {
	_, isFinished := s.session.GetFinishedDraw()
	return isFinished
}

func (s *drawScreen) hasResult() bool { return s.isFinished() || s.hasTeams() }

// RefreshPanel implements screen.Screen.
func (s *drawScreen) RefreshPanel(scene.Scene) {
	visibleCount := s.session.CountVisibleWinners()
	grouping, _ := s.session.GetGrouping()
	if !grouping.IsZero() {
		visibleCount = grouping.CountPeople()
	}
	s.winners.Rows.SetRowCount(visibleCount)
	s.namesakes.SetMessage(s.session.DescribeNamesakeWinners())
	widgets.SetVisible(s.hasResult(), s.resultButtons)
	widgets.SetVisible(s.isFinished(), s.GetButton(actionReceipt))
	s.teams.refreshPanel(grouping)
	widgets.SetVisible(s.session.CountHiddenWinners() > 1, s.GetButton(actionRevealAll))
	widgets.SetVisible(s.session.GetPurpose() == session.PurposeRaffle && s.session.HasRun(), s.GetButton(actionAddPrize))
	widgets.SetVisible(s.session.IsAwaitingPublicValue(), s.GetButton(actionCopyFingerprint))
	if visibleCount != s.listedCount && s.session.GetPurpose() == session.PurposeRaffle {
		widgets.UpdateLayout(s.Panel) // The buttons above change the table's height.
		s.winners.Rows.RevealRow(visibleCount - 1)
	}
	s.listedCount = visibleCount
}

// ReceiveList implements screen.ListReceiver.
func (s *drawScreen) ReceiveList(l store.List) { s.showRaffleDialog(l.ID) }

// ActivateScreen implements screen.Activator. It reloads the list of a raffle that is ready,
// so that the audience sees the pool that will be locked, and the class of any teams.
func (s *drawScreen) ActivateScreen() {
	if err := s.session.ReloadClass(); err != nil {
		s.Dialogs.ReportResult(err)
	}
	plan := s.session.GetLastPlan(session.PurposeRaffle)
	if !s.session.IsReady() || s.session.GetPurpose() != session.PurposeRaffle || !plan.HasList() {
		return
	}
	s.session.SubmitPlan(plan, func(err error) {
		if err != nil {
			s.Dialogs.ReportResult(errors.Join(message.New("draw_screen.plan_invalid").WrapError(err), s.session.StartSample()))
		}
	})
}

// skipToResult shows a pending winner, before a dialog can replace or disclose it.
func (s *drawScreen) skipToResult() {
	s.session.SkipToResult()
	s.RefreshWindow()
}

// confirmAbandoning calls proceed, after a confirmation if that would abandon a raffle.
func (s *drawScreen) confirmAbandoning(proceed func() error) {
	s.skipToResult()
	if s.session.IsUnfinished() {
		s.Dialogs.ShowConfirmation(message.New("draw_screen.abandon_title"), message.New("draw_screen.abandon_text"),
			message.New("draw_screen.abandon_confirm"), proceed)
	} else {
		s.Dialogs.ReportResult(proceed())
	}
}

// resumeRaffle makes the stored raffle id the current draw.
func (s *drawScreen) resumeRaffle(id store.GameID) {
	if !s.session.IsCurrentDraw(id) {
		s.confirmAbandoning(action.AdaptFunc(func() { s.session.ResumeRaffle(id) }))
	}
}

func (s *drawScreen) showAbsenceDialog(place int) {
	s.Dialogs.ShowRowPicker(dialogs.RowPicker{
		Title: message.New("draw_screen.absent_title"), Text: message.New("draw_screen.absent_text"),
		ConfirmLabel: message.New("draw_screen.absent_confirm"),
		RowCount:     s.session.CountVisibleWinners(), SelectedIndex: place - 1,
		GetLabel: func(rowIndex int) message.Message {
			winner := s.session.GetWinner(rowIndex + 1)
			label := message.Labelled(winner.Name, message.Verbatim(winner.Prize))
			label = message.Join(" · ", label, s.session.DescribeNamesake(winner.Number))
			return message.Join(". ", message.Integer(winner.Number), label)
		},
		OnConfirm: func(rowIndex int) error {
			s.GoLive()
			return s.session.MarkAbsent(rowIndex + 1)
		},
	})
}
