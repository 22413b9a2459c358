// Package show is the Show screen: One Bid, the pricing games, the Showdowns and the Showcase.
package show

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/fullshow"
	"spinoff/game/fullshow/session"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	showstage "spinoff/ui/display/stage/show"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:    "show",
	Title: message.New("show_screen.title"),
	IconPath: "M2 2h9.5L22 12.5 12.5 22 2 11.5z" + // a price tag
		"M7 5a2 2 0 0 0 0 4 2 2 0 0 0 0-4z",
	DisplayIDs:   []display.ID{display.Stage, display.Prime, display.CG50},
	StageLayouts: showstage.Layouts,
	History: []screen.HistoryHandler{
		{Kind: session.Kind, Title: message.New("show_screen.title"), Replay: session.Replay},
	},
	Prototype: new(showScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
}

type showScreen struct {
	screen.Base
	session *session.Session
	// state is what the audience has seen, and winnings its totals. Both are zero if there is no show.
	state    fullshow.State
	winnings []fullshow.Winnings

	position, price   *widgets.Text
	table             *widgets.Table
	coach, showPrices *widgets.Check
}

const actionNewShow action.ID = "new show"

var winningsColumns = []widgets.Column{
	{Title: message.New("show_screen.player"), Style: widgets.StyleStrong.WithSize(13)},
	{Title: message.New("show_screen.winnings"), Width: 96, Style: widgets.StyleBody.WithSize(13).AlignRight()},
}

func newScreen(host *screen.Host, opened *session.Session) *showScreen {
	s := &showScreen{
		session: opened, position: widgets.NewEmptyText(widgets.StyleSmall),
		price: widgets.NewEmptyText(widgets.StyleStrong.WithColor(widgets.ColorAccent)),
	}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	opened.OnSetupRequested = s.askForSetup
	opened.OnAdviceReady = func() { fyne.Do(host.RefreshWindow) }
	opened.RequestAdvice()
	opened.ReportError = host.Dialogs.ReportResult
	s.table = widgets.NewTable(winningsColumns, message.New("show_screen.no_players"), s.getWinningsRow)
	s.coach = widgets.NewCheck(message.New("show_screen.coach"), opened.IsCoachEnabled(),
		func(bool) { host.RunAction(s.newCoachAction()) })
	// It is off at every start, so that no price appears unasked.
	s.showPrices = widgets.NewCheck(message.New("show_screen.show_prices"), false, func(bool) { host.RefreshWindow() })
	s.Panel = widgets.NewSpacedColumn(6,
		s.GetButton(actionNewShow), s.position, widgets.NewExpander(widgets.NewCard(s.table.Container)),
		widgets.NewSpacedColumn(0, s.coach, s.showPrices), s.price)
	return s
}

func (s *showScreen) getWinningsRow(rowIndex int) ([]message.Message, bool) {
	won := s.winnings[rowIndex]
	isLeading := won.Total > 0 && won.Total == s.winnings[0].Total
	return []message.Message{message.Name(won.Name), s.state.Currency.FormatAmount(won.Total)}, isLeading
}

func (s *showScreen) askForSetup() {
	s.showSetupDialog(list.NewList(s.session.GetLastRequest().Names...))
}

// ReceiveList implements screen.ListReceiver.
func (s *showScreen) ReceiveList(l store.List) { s.showSetupDialog(l.GetDisplayList()) }

// ActivateScreen implements screen.Activator.
func (s *showScreen) ActivateScreen() { s.session.SynchronizeClock() }

// CloseScreen implements screen.Closer.
func (s *showScreen) CloseScreen() { s.session.CancelAdvice() }

// RefreshPanel implements screen.Screen.
func (s *showScreen) RefreshPanel(scene.Scene) {
	position, price := message.New("show_screen.no_show"), message.New("show_screen.no_price")
	if s.session.HasShow() {
		s.state = s.session.GetVisibleState()
		s.winnings = s.state.ListWinnings()
		position = session.DescribePosition(s.state)
	}
	if amount := s.state.GetHiddenPrice(); amount > 0 && s.showPrices.Checked {
		price = message.New("show_screen.price").With("Amount", s.state.Currency.FormatAmount(amount))
	}
	s.position.SetMessage(position)
	s.price.SetMessage(price)
	widgets.SetVisible(s.showPrices.Checked, s.price)
	s.coach.SetValue(s.session.IsCoachEnabled())
	s.table.Rows.SetRowCount(len(s.winnings))
}

func (s *showScreen) newCoachAction() action.Action {
	return action.Action{
		ID: "coach", Label: message.New("show_screen.coach"), Shortcuts: action.BindKeys(fyne.KeyC),
		Audience:  action.UpdatesAudience,
		RunAction: func() error { return s.session.SetCoachEnabled(!s.session.IsCoachEnabled()) },
	}
}

// newMoveAction returns the action of an arrow key, which elsewhere would continue or stay.
func (s *showScreen) newMoveAction(label message.Message, key fyne.KeyName, input scene.Input) action.Action {
	return action.Action{
		ID: action.ID(label.ID), Label: label, HelpLabel: message.New("show_screen.move_help"),
		Shortcuts: action.BindKeys(key), Placement: action.InKeyBar, Audience: action.RequiresAudience,
		IsEnabled: func() bool { return s.session.IsChoosingColumn() },
		RunAction: func() error { return s.session.SendInput(input) },
	}
}

// ListActions implements action.Provider.
func (s *showScreen) ListActions() []action.Action {
	undo := screen.NewUndoAction(func() error { return s.session.UndoAnswer() })
	undo.KeyBarLabel = message.New("show_screen.undo")
	undo.HelpLabel = message.New("show_screen.undo_help")
	undo.IsEnabled = func() bool { return s.session.CanUndoAnswer() }
	return []action.Action{
		screen.NewGameAction(action.AdaptFunc(s.askForSetup)), undo, s.newCoachAction(),
		{ID: actionNewShow, Label: message.New("show_screen.new_show"), RunAction: action.AdaptFunc(s.askForSetup)},
		s.newMoveAction(message.New("show_screen.move_left"), fyne.KeyLeft, scene.InputUp),
		s.newMoveAction(message.New("show_screen.move_right"), fyne.KeyRight, scene.InputDown),
	}
}
