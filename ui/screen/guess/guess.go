// Package guess is the Guess screen: GUESS, its reversed game and its lesson.
package guess

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/guess"
	"spinoff/game/guess/session"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	guessstage "spinoff/ui/display/stage/guess"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const screenID screen.ID = "guess"

// Definition registers the screen.
var Definition = screen.Definition{
	ID:    screenID,
	Title: message.New("guess_screen.title"),
	IconPath: "M5.5 8a6.5 6.2 0 1 1 10 5.2c-1.3.8-1.7 1.3-1.7 2.6h-3.6c0-3 1.2-4.2 3.1-5.4A2.8 2.7 0 1 0 9.2 8z" +
		"M10 18h4v4h-4z",
	DisplayIDs:   []display.ID{display.Teletype, display.Stage},
	StageLayouts: []stage.Layout{guessstage.Layout{}},
	History: []screen.HistoryHandler{
		{
			Kind: session.Kind, Title: message.New("guess_screen.title"), Replay: session.Replay,
		},
		{
			Kind:         session.LessonKind,
			Title:        message.New("guess_screen.lesson_kind"),
			DetailsLabel: message.New("history.results"),
			ShowDetails:  screen.NewDetailsOpener(session.LoadClass, showClassResults),
			Commands: []screen.HistoryCommand{{
				Label: message.New("guess_screen.resume"), IsOffered: func(store.Game) bool { return true },
				RunCommand: resumeStoredLesson,
			}},
		},
	},
	Prototype: new(guessScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
	ReceiveTeamsLabel: message.New("guess_screen.receive_teams"),
}

func resumeStoredLesson(host *screen.Host, stored store.Game) {
	host.NavigateToScreen(screenID, func(opened screen.Screen) {
		host.Dialogs.ReportResult(opened.(*guessScreen).session.ResumeLesson(stored.ID))
	})
}

type guessScreen struct {
	screen.Base
	session  *session.Session
	teamRows [][]message.Message

	modeSelector           *widgets.Segments[bool]
	numberLine, flowchart  *widgets.Check
	lessonMenu             *widgets.MenuButton
	hint                   *widgets.Paragraph
	teams                  *widgets.Table
	soloPanel, lessonPanel *fyne.Container
}

const (
	actionNewLimit    action.ID = "new limit"
	actionStartLesson action.ID = "start lesson"
	actionResults     action.ID = "results"
	actionPaperScores action.ID = "paper scores"
	actionEndLesson   action.ID = "end lesson"
	actionQuestions   action.ID = "questions"
)

// modeOptions has the value true for the reversed game.
var modeOptions = []widgets.Option[bool]{
	{Value: false, Label: message.New("guess_session.mode_forward")},
	{Value: true, Label: message.New("guess_session.mode_reversed")},
}

var teamColumns = []widgets.Column{
	{Title: message.New("guess_screen.column_team"), Style: widgets.StyleStrong.WithSize(13)},
	{Title: message.New("guess_screen.column_games"), Width: 42, Style: widgets.StyleBody.WithSize(13).AlignRight()},
	{Title: message.New("guess_screen.column_average"), Width: 52, Style: widgets.StyleBody.WithSize(13).AlignRight()},
}

func newScreen(host *screen.Host, opened *session.Session) *guessScreen {
	s := &guessScreen{session: opened, hint: widgets.NewParagraph(widgets.StyleBody.WithSize(13), screen.CardTextWidth)}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	s.modeSelector = widgets.NewSegments(modeOptions, false, func(isReversed bool) {
		if isReversed && !opened.IsReversed() {
			host.Dialogs.ReportResult(opened.StartReversedGame())
		} else if !isReversed && opened.IsReversed() {
			host.Dialogs.ReportResult(opened.RestartGame())
		}
	})
	applyDiagrams := func(bool) {
		showNumberLine, showFlowchart := s.numberLine.Checked, s.flowchart.Checked
		host.RunAction(action.Action{
			Audience:  action.UpdatesAudience,
			RunAction: func() error { return opened.SetDiagrams(showNumberLine, showFlowchart) },
		})
	}
	s.numberLine = widgets.NewCheck(message.New("guess_screen.number_line"), false, applyDiagrams)
	s.flowchart = widgets.NewCheck(message.New("guess_screen.flowchart"), false, applyDiagrams)
	s.lessonMenu = widgets.NewMenuButton(message.New("guess_screen.resume_menu"), s.listLessonItems)

	s.soloPanel = widgets.NewExpander(widgets.NewColumn(
		widgets.NewCard(widgets.NewColumn(s.hint.Container, s.GetButton(actionNewLimit))),
		widgets.NewCard(widgets.NewColumn(
			widgets.NewText(message.New("guess_screen.lesson_heading"), widgets.StyleStrong),
			widgets.NewWrappedText(message.New("guess_screen.lesson_summary"), widgets.StyleSmall, screen.CardTextWidth),
			s.GetButton(actionStartLesson)))))
	s.teams = widgets.NewTable(teamColumns, message.Message{}, func(rowIndex int) ([]message.Message, bool) {
		teamIndex, isTeamPlaying := opened.GetTeamIndex()
		return s.teamRows[rowIndex], isTeamPlaying && rowIndex == teamIndex
	})
	s.lessonPanel = widgets.NewExpander(widgets.NewSpacedColumn(6, widgets.NewExpander(widgets.NewCard(s.teams.Container)),
		s.NewButtonRow(actionResults, actionPaperScores), s.GetButton(actionEndLesson)))
	s.Panel = widgets.NewSpacedColumn(6, s.modeSelector.Container,
		widgets.NewStackingRow(screen.PanelWidth, s.numberLine, s.flowchart),
		s.lessonMenu.Container, s.soloPanel, s.lessonPanel, s.GetButton(actionQuestions))
	return s
}

// listLessonItems returns the current lesson, the suspended ones, and the command that starts another.
func (s *guessScreen) listLessonItems() (items []*fyne.MenuItem) {
	if label := s.session.GetLessonLabel(); !label.IsZero() {
		items = append(items, widgets.NewMenuItem(label, func() {}))
		items[0].Checked = true
	}
	for _, lesson := range s.session.ListSuspendedLessons() {
		items = append(items, widgets.NewMenuItem(lesson.Label, func() {
			s.RunAction(action.Action{RunAction: func() error { return s.session.ResumeLesson(lesson.ID) }})
		}))
	}
	start := widgets.NewMenuItem(message.New("guess_screen.start_another"), func() { s.showLessonDialog(store.List{}) })
	return append(items, fyne.NewMenuItemSeparator(), start)
}

// RefreshPanel implements screen.Screen.
func (s *guessScreen) RefreshPanel(current scene.Scene) {
	class, hasLesson := s.session.GetClass()
	widgets.SetVisible(hasLesson, s.lessonPanel)
	widgets.SetVisible(!hasLesson, s.soloPanel)
	widgets.SetVisible(hasLesson || s.session.HasSuspendedLessons(), s.lessonMenu.Container)
	s.lessonMenu.SetLabel(s.session.GetLessonLabel().Or(message.New("guess_screen.resume_menu")))
	s.modeSelector.SetValue(s.session.IsReversed())
	s.numberLine.SetValue(s.session.GetSettings().ShowNumberLine)
	s.flowchart.SetValue(s.session.GetSettings().ShowFlowchart)
	if hasLesson {
		teamIndex, _ := s.session.GetTeamIndex()
		_, s.teamRows = class.BuildTable()
		s.teams.Rows.SetRowCount(len(s.teamRows))
		s.teams.Rows.RevealRow(teamIndex)
	}
	switch content, _ := current.Content.(scene.Guess); {
	case s.session.IsReversed():
		s.hint.SetMessage(message.New("guess_screen.hint_reversed"))
	case content.Limit > 0:
		s.hint.SetMessage(message.New("guess_screen.hint_worst_case").With("Count", guess.ComputeWorstCase(content.Limit)))
	default:
		s.hint.SetMessage(message.New("guess_screen.hint_limit"))
	}
}

// ReceiveList implements screen.ListReceiver.
func (s *guessScreen) ReceiveList(l store.List) {
	l.ID = 0 // It is a list of teams, and not the class's.
	s.showLessonDialog(l)
}

// ReceiveTeams implements screen.TeamReceiver.
func (s *guessScreen) ReceiveTeams(teams store.List) { s.showLessonDialog(teams) }

// ListActions implements action.Provider.
func (s *guessScreen) ListActions() []action.Action {
	startLesson := action.AdaptFunc(func() { s.showLessonDialog(store.List{}) })
	return []action.Action{
		screen.NewGameAction(func() error {
			if _, isTeamPlaying := s.session.GetTeamIndex(); isTeamPlaying {
				return startLesson()
			}
			return s.session.RestartGame()
		}),
		{
			ID: actionNewLimit, Label: message.New("guess_screen.new_limit"), RunAction: s.session.RestartGame,
		},
		{
			ID:        actionStartLesson,
			Label:     message.New("guess_screen.start_lesson"),
			Placement: action.Primary,
			RunAction: startLesson,
		},
		{
			ID: actionResults, Label: message.New("guess_screen.results"),
			RunAction: action.AdaptFunc(func() {
				class, _ := s.session.GetClass()
				showClassResults(s.Host, class)
			}),
		},
		{
			ID:        actionPaperScores,
			Label:     message.New("guess_screen.paper"),
			RunAction: action.AdaptFunc(s.showPaperScoresDialog),
		},
		{
			ID: actionEndLesson, Label: message.New("guess_screen.end_lesson"),
			RunAction: action.AdaptFunc(func() {
				s.Dialogs.ShowConfirmation(message.New("guess_screen.end_title"), message.New("guess_screen.end_text"),
					message.New("guess_screen.end_confirm"), s.session.EndLesson)
			}),
		},
		{
			ID:        actionQuestions,
			Label:     message.New("guess_screen.questions"),
			Audience:  action.UpdatesAudience,
			RunAction: action.AdaptFunc(s.session.ShowQuestions),
		},
	}
}
