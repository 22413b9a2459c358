// Package showdown is the Showdown screen: matches, the coach and tournaments.
package showdown

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/showdown/session"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	showdownstage "spinoff/ui/display/stage/showdown"
	tournamentstage "spinoff/ui/display/stage/tournament"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:           "showdown",
	Title:        message.New("showdown_screen.title"),
	IconPath:     "M9 6h6v15H9zM2 12h6v9H2zM16 15h6v6h-6zM12 0l2.2 2.4L12 4.8 9.8 2.4z",
	DisplayIDs:   []display.ID{display.Prime, display.CG50, display.Stage},
	StageLayouts: []stage.Layout{showdownstage.Layout{}, tournamentstage.Layout{}},
	History: []screen.HistoryHandler{{
		Kind: session.Kind, Title: message.New("showdown_screen.title"), Replay: session.Replay,
		DetailsLabel: message.New("showdown_screen.review"),
		ShowDetails:  screen.NewDetailsOpener(session.LoadReview, showStoredReview),
	}, {
		Kind: session.TournamentKind, Title: message.New("showdown_screen.tournament"), Replay: session.ReplayTournament,
		DetailsLabel: message.New("showdown_screen.standings"),
		ShowDetails:  screen.NewDetailsOpener(session.LoadBracket, showStandings),
	}},
	Prototype: new(showdownScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
	ReceiveTeamsLabel: message.New("showdown_screen.receive_teams"),
}

type showdownScreen struct {
	screen.Base
	session *session.Session
	// content is that of the displayed scene. The panel reads only this, so it cannot disclose a pending result.
	content        scene.Showdown
	isBracketShown bool
	// lineupForm is that of the last dialog of names, or nil.
	lineupForm        *lineupForm
	lastPositionInput positionInput

	scoreboard                                 *scoreboard
	standings                                  *standingsTable
	coachCheck                                 *widgets.Check
	instructions, tournamentPanel, gameButtons *fyne.Container
}

func newScreen(host *screen.Host, opened *session.Session) *showdownScreen {
	s := &showdownScreen{session: opened, scoreboard: newScoreboard(), standings: newStandingsTable()}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	opened.OnFormatSelected = s.showPlayersDialog
	opened.OnReviewRequested = s.showMatchReview
	opened.GetNameForm = func() *scene.NameForm { return s.lineupForm.getNameForm() }
	bodyStyle := widgets.StyleBody.WithSize(13)
	s.instructions = widgets.NewExpander(widgets.NewColumn(widgets.NewCard(widgets.NewColumn(
		widgets.NewText(message.New("showdown_screen.instructions_heading"), widgets.StyleStrong),
		widgets.NewWrappedText(message.New("showdown_screen.instructions_goal"), bodyStyle, screen.CardTextWidth),
		widgets.NewWrappedText(message.New("showdown_screen.instructions_bonus"), bodyStyle, screen.CardTextWidth),
		widgets.NewWrappedText(
			message.New("showdown_screen.instructions_start"),
			widgets.StyleSmall,
			screen.CardTextWidth,
		),
	))))
	s.tournamentPanel = widgets.NewExpander(widgets.NewSpacedColumn(6,
		widgets.NewExpander(widgets.NewCard(s.standings.Container)),
		s.NewButtonRow(actionAddPlayer, actionWithdraw), s.GetButton(actionStandings)))
	s.coachCheck = widgets.NewCheck(message.New("showdown_screen.coach"), false, func(isChecked bool) {
		settings := opened.GetSettings().CoachSettings
		settings.IsEnabled = isChecked
		host.RunAction(action.Action{
			Audience: action.UpdatesAudience, RunAction: func() error { return opened.SetCoachSettings(settings) },
		})
	})
	s.gameButtons = s.NewButtonRow(actionMenu, actionReview)
	s.Panel = widgets.NewSpacedColumn(6, s.instructions, s.scoreboard.Container, s.tournamentPanel,
		widgets.NewRow(s.coachCheck, widgets.NewExpander(), s.GetButton(actionCoachOptions)),
		s.GetButton(actionPosition), s.gameButtons)
	return s
}

// RefreshPanel implements screen.Screen.
func (s *showdownScreen) RefreshPanel(current scene.Scene) {
	s.content, _ = current.Content.(scene.Showdown)
	_, s.isBracketShown = current.Content.(scene.Bracket)
	hasPlayers := len(s.content.Players) > 0
	widgets.SetVisible(hasPlayers, s.scoreboard.Container)
	widgets.SetVisible(!hasPlayers && !s.isBracketShown, s.instructions)
	widgets.SetVisible(hasPlayers || s.isBracketShown, s.gameButtons)
	widgets.SetVisible(s.isBracketShown, s.tournamentPanel)
	widgets.SetVisible(!s.isBracketShown, s.GetButton(actionReview))
	lineup, _ := s.session.GetLineup()
	s.scoreboard.showContent(s.content, lineup.Rules)
	s.coachCheck.SetValue(s.session.GetSettings().IsEnabled)
	widgets.SetVisible(!s.isPositionShown(), s.coachCheck)
	widgets.SetVisible(s.canSetUpPosition(), s.GetButton(actionPosition))
	if bracket, ok := s.session.GetBracket(); ok && s.isBracketShown {
		s.standings.showBracket(bracket)
	}
}

// ReceiveList implements screen.ListReceiver. It offers a match for a few people, and a tournament for more.
func (s *showdownScreen) ReceiveList(l store.List) {
	const maxMatchSize = 4
	if names := l.GetDisplayList().ListPresentNames(); len(names) >= showdown.MinPlayers && len(names) <= maxMatchSize {
		s.showLineupDialog(session.FormatAnyPlayers, session.NewPlayers(names...))
	} else {
		s.showTournamentDialog(l.GetDisplayList())
	}
}

// IsIdle implements screen.IdleReporter.
func (s *showdownScreen) IsIdle() bool { return s.instructions.Visible() }

// ReceiveTeams implements screen.TeamReceiver.
func (s *showdownScreen) ReceiveTeams(teams store.List) { s.showTournamentDialog(teams.List) }

// StartWithPlayers implements screen.PlayerReceiver. It asks first if that would end a tournament.
func (s *showdownScreen) StartWithPlayers(names []string) {
	startMatch := func() error { return s.session.StartOrResumeMatch(names) }
	if warning := s.getTournamentWarning(); warning.IsZero() {
		s.Dialogs.ReportResult(startMatch())
	} else {
		s.Dialogs.ShowConfirmation(
			message.New("showdown_screen.replace_title"),
			warning,
			message.New("dialogs.start"),
			startMatch,
		)
	}
}
