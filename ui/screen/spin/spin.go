// Package spin is the Spin screen: single spins of the dollar wheel.
package spin

import (
	"context"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/spin/session"
	"spinoff/game/store"
	"spinoff/game/wheel"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	spinstage "spinoff/ui/display/stage/spin"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:           "spin",
	Title:        message.New("spin_screen.title"),
	IconPath:     "M6 2h9l1 4H5zM4.5 7.5h12l.5 9H4zM5 18h11l-1 4H6zM18 12l5-3.5v7z",
	DisplayIDs:   []display.ID{display.CG50, display.Prime, display.Stage},
	StageLayouts: []stage.Layout{spinstage.Layout{}},
	History: []screen.HistoryHandler{
		{Kind: session.Kind, Title: message.New("spin_screen.title"), Replay: session.Replay},
	},
	Prototype: new(spinScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
}

type spinScreen struct {
	screen.Base
	session *session.Session
	results *widgets.Table
}

var resultColumns = []widgets.Column{
	{Title: message.New("spin_screen.column_number"), Style: widgets.StyleBody.WithColor(widgets.ColorSecondaryText)},
	{Title: message.New("spin_screen.column_result"), Style: widgets.StyleStrong.AlignRight()},
}

func newScreen(host *screen.Host, opened *session.Session) *spinScreen {
	s := &spinScreen{session: opened}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	s.results = widgets.NewTable(resultColumns, message.New("spin_screen.no_results"), s.getResultRow)
	s.Panel = widgets.NewColumn(
		widgets.NewWrappedText(message.New("spin_screen.explanation"), widgets.StyleSmall, screen.PanelWidth),
		widgets.NewExpander(widgets.NewCard(s.results.Container)))
	return s
}

func (s *spinScreen) getResultRow(rowIndex int) ([]message.Message, bool) {
	results, totalCount := s.session.ListResults()
	cells := []message.Message{message.Integer(totalCount - rowIndex), results[rowIndex].Describe()}
	return cells, results[rowIndex] == wheel.OneDollar
}

// RefreshPanel implements screen.Screen.
func (s *spinScreen) RefreshPanel(scene.Scene) {
	results, _ := s.session.ListResults()
	s.results.Rows.SetRowCount(len(results))
}

// ListActions implements action.Provider.
func (s *spinScreen) ListActions() []action.Action {
	reset := screen.NewGameAction(action.AdaptFunc(s.session.ResetWheel))
	reset.IsEnabled = func() bool { return !s.session.IsResultPending() }
	return []action.Action{reset}
}
