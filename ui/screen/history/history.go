// Package history is the History screen. It knows each kind of game only through its screen.HistoryHandler.
package history

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:        "history",
	Title:     message.New("history.title"),
	IconPath:  "M2 4h4v4H2zM8 4.5h14v3H8zM2 10h4v4H2zM8 10.5h14v3H8zM2 16h4v4H2zM8 16.5h9v3H8z",
	Prototype: new(historyScreen),
	OpenScreen: func(host *screen.Host, _ store.List) (func() screen.Screen, error) {
		return func() screen.Screen { return newScreen(host) }, nil
	},
}

// kindHandler is a handler with the screen that registered it.
type kindHandler struct {
	screen.HistoryHandler
	screenID screen.ID
}

type historyScreen struct {
	screen.Base
	handlers      map[store.Kind]kindHandler
	games         gameCache
	selectedIndex int
	// listNames has the current name of each saved list.
	listNames map[store.GroupKey]message.Message

	rows           *widgets.List
	countText      *widgets.Text
	summary        *widgets.Paragraph
	selectionCard  *fyne.Container
	commandButtons []commandButton
}

type commandButton struct {
	screen.HistoryCommand
	kind   store.Kind
	button fyne.CanvasObject
}

var columns = []widgets.Column{
	{Title: message.New("history.column_time"), Width: 128, Style: widgets.StyleSmall.WithSize(13)},
	{
		Title: message.New("history.column_game"),
		Width: 88,
		Style: widgets.StyleStrong.WithSize(13).WithColor(widgets.ColorAccent),
	},
	{Title: message.New("history.column_list"), Width: 80, Style: widgets.StyleSmall.WithSize(13)},
	{Title: message.New("history.column_result"), Style: widgets.StyleBody},
}

func newScreen(host *screen.Host) *historyScreen {
	s := &historyScreen{
		handlers:  map[store.Kind]kindHandler{},
		games:     gameCache{database: host.Env.Store},
		countText: widgets.NewEmptyText(widgets.StyleSmall),
		summary:   widgets.NewParagraph(widgets.StyleBody, screen.CardTextWidth),
	}
	s.summary.MaxLineCount = 8
	s.rows = widgets.NewList(32, message.New("history.empty"), s.newRow)
	table := widgets.NewSpacedColumn(2, widgets.NewHeaderRow(columns), widgets.NewExpander(s.rows))
	s.InitializeBase(host, s, screen.Content{Page: widgets.NewPadded(12, 10, widgets.NewCard(table))})

	buttons := widgets.NewColumn(s.summary.Container, s.NewButtonRow(actionReplay, actionDetails))
	filters := []widgets.Option[store.Kind]{{Label: message.New("history.every_game")}}
	for _, definition := range host.Definitions {
		for _, handler := range definition.History {
			s.handlers[handler.Kind] = kindHandler{handler, definition.ID}
			filters = append(filters, widgets.Option[store.Kind]{Value: handler.Kind, Label: handler.Title})
			for _, command := range handler.Commands {
				buttons.Add(s.addCommandButton(handler.Kind, command))
			}
		}
	}
	filter := widgets.NewSelect(filters, "", func(kind store.Kind) {
		s.games.filter.Kind = kind
		s.ActivateScreen()
	})
	buttons.Objects = append(buttons.Objects, s.GetButton(actionEndReplay), s.GetButton(actionDelete))
	s.selectionCard = widgets.NewCard(buttons)
	s.Panel = widgets.NewSpacedColumn(
		6,
		filter.Container,
		s.countText,
		s.selectionCard,
		widgets.NewExpander(),
		s.GetButton(actionExport),
	)
	s.ActivateScreen()
	return s
}

func (s *historyScreen) addCommandButton(kind store.Kind, command screen.HistoryCommand) fyne.CanvasObject {
	button := widgets.NewButton(command.Label, func() {
		s.RunAction(action.Action{RunAction: action.AdaptFunc(func() {
			g, _ := s.getSelection()
			command.RunCommand(s.Host, g)
		})})
	})
	s.commandButtons = append(s.commandButtons, commandButton{HistoryCommand: command, kind: kind, button: button})
	return button
}

// ActivateScreen implements screen.Activator.
func (s *historyScreen) ActivateScreen() {
	s.endReplay()
	s.showGames(0, 0) // The old rows must not remain if the job is cancelled.
	listNames := map[store.GroupKey]message.Message{}
	s.Jobs.LoadValue(message.New("history.reading"),
		func(context.Context) (int, error) {
			infos, err := s.Env.Store.LoadListInfos()
			if err != nil {
				return 0, err
			}
			for _, info := range infos {
				listNames[info.ID.GetGroupKey()] = message.Name(info.Name)
			}
			return s.Env.Store.CountGames(s.games.filter)
		},
		func(count int) {
			s.listNames = listNames
			s.showGames(count, 0)
		})
}

func (s *historyScreen) showGames(count, selectedIndex int) {
	s.games.resetCache(count)
	s.rows.SetRowCount(count)
	s.selectRow(selectedIndex)
}

func (s *historyScreen) newRow() (fyne.CanvasObject, func(int)) {
	content, cells := widgets.NewCells(columns)
	row := widgets.NewClickable(message.Message{}, widgets.NewPadded(6, 0, content), nil)
	return row.Container, func(rowIndex int) {
		g := s.games.getGame(rowIndex)
		cells[0].SetMessage(message.DateTime(g.StartTime))
		cells[1].SetMessage(s.handlers[g.Kind].Title)
		cells[2].SetMessage(s.listNames[g.GroupKey])
		cells[3].SetMessage(g.GetSummaryMessage())
		row.SetSelected(rowIndex == s.selectedIndex)
		row.Button.OnTapped = func() {
			s.selectRow(rowIndex)
			s.RefreshWindow()
		}
	}
}

func (s *historyScreen) selectRow(rowIndex int) {
	s.selectedIndex = max(min(rowIndex, s.games.count-1), 0)
	s.rows.RevealRow(s.selectedIndex)
}

// getSelection returns zero values if the history is empty.
func (s *historyScreen) getSelection() (store.Game, kindHandler) {
	g := s.games.getGame(s.selectedIndex)
	return g, s.handlers[g.Kind]
}

func (s *historyScreen) endReplay() {
	s.Content.Playback = nil
	s.Content.DisplayOwner = ""
}

// RefreshPanel implements screen.Screen.
func (s *historyScreen) RefreshPanel(scene.Scene) {
	g, handler := s.getSelection()
	s.countText.SetMessage(message.New("history.game_count").With("Count", s.games.count))
	s.summary.SetMessage(g.GetSummaryMessage())
	if handler.ShowDetails != nil {
		s.GetButton(actionDetails).SetLabel(message.New("history.details_button").With("Label", handler.DetailsLabel))
	}
	for _, command := range s.commandButtons {
		widgets.SetVisible(g.Kind == command.kind && command.IsOffered(g), command.button)
	}
	widgets.SetVisible(s.games.count > 0, s.selectionCard)
	widgets.SetVisible(handler.ShowDetails != nil, s.GetButton(actionDetails))
	widgets.SetVisible(handler.Replay != nil, s.GetButton(actionReplay))
	widgets.SetVisible(s.Content.Playback != nil, s.GetButton(actionEndReplay))
}
