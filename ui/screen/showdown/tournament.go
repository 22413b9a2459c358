package showdown

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/tournament"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/screen/showdown/controls"
	"spinoff/ui/widgets"
)

func (s *showdownScreen) showTournamentDialog(initialPlayers list.List) {
	const width = 520
	defaultTitle := widgets.FormatMessage(message.New("showdown_screen.tournament"))
	titleEntry := widgets.NewEntry(defaultTitle, message.Message{})
	rules := controls.NewRulesSelector(s.session.GetSettings().LastLineup.Rules, nil)
	players := s.Lists.NewNamesField(message.New("showdown_screen.players"),
		message.New("showdown_screen.players_placeholder"), tournament.MostPlayers, initialPlayers)
	hint := message.New("showdown_screen.tournament_hint").With("Count", tournament.MostPlayers)
	s.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("showdown_screen.tournament_title"), Width: width, InitialFocus: players.Entry,
		Content: widgets.NewColumn(players.Container,
			widgets.NewEqualRow(
				widgets.NewField(message.New("dialogs.title_field"), titleEntry),
				widgets.NewField(message.New("showdown_screen.rules"), rules.Container)),
			widgets.NewWrappedText(hint, widgets.StyleSmall, width), s.newTournamentWarning(width)),
		ConfirmLabel: message.New("showdown_screen.tournament_confirm"),
		OnConfirm: func() error {
			title := cmp.Or(lists.NormalizeTitle(titleEntry.Text), defaultTitle)
			names, err := players.ParseNames()
			if err != nil {
				return err
			}
			if err := s.session.StartTournament(title, names, rules.GetValue()); err != nil {
				return err
			}
			// The names are saved for a later prize wheel. The error is ignored, as the tournament does not use the list.
			_, _ = s.Env.Store.ImportList(title, list.NewList(names...))
			s.PreferStage()
			return nil
		},
	})
}

// getTournamentWarning returns the empty text unless a new game would end a tournament.
func (s *showdownScreen) getTournamentWarning() message.Message {
	if bracket, ok := s.session.GetBracket(); ok && bracket.Next() >= 0 {
		return message.New("showdown_screen.ends_tournament")
	}
	return message.Message{}
}

func (s *showdownScreen) newTournamentWarning(width float32) fyne.CanvasObject {
	return widgets.NewWrappedText(s.getTournamentWarning(), widgets.StyleCaption.WithColor(widgets.ColorAccent), width)
}

func (s *showdownScreen) showWithdrawDialog() {
	bracket, _ := s.session.GetBracket()
	// The players of the next heat come first, as it is their absence that is noticed.
	nextPlayers := bracket.Up().Seats
	players := slices.Concat(
		nextPlayers,
		slices.DeleteFunc(
			bracket.Alive(),
			func(player tournament.Person) bool { return slices.Contains(nextPlayers, player) },
		),
	)
	s.Dialogs.ShowRowPicker(dialogs.RowPicker{
		Title: message.New("showdown_screen.no_show_title"), Text: message.New("showdown_screen.no_show_text"),
		ConfirmLabel: message.New("showdown_screen.no_show_confirm"), RowCount: len(players),
		GetLabel:  func(rowIndex int) message.Message { return message.Name(bracket.Names[players[rowIndex]]) },
		OnConfirm: func(rowIndex int) error { return s.session.WithdrawPlayer(players[rowIndex]) },
	})
}

// standingsTable is the panel's short form of the standings.
type standingsTable struct {
	*widgets.Table
	standings []tournament.Standing
}

func newStandingsTable() *standingsTable {
	t := &standingsTable{}
	columns := []widgets.Column{
		{Title: message.New("showdown_screen.column_player"), Style: widgets.StyleStrong},
		{Title: message.New("showdown_screen.column_reached"), Width: 68, Style: widgets.StyleSmall.AlignRight()},
	}
	t.Table = widgets.NewTable(columns, message.Message{}, func(rowIndex int) ([]message.Message, bool) {
		standing := t.standings[rowIndex]
		cells := []message.Message{message.Name(standing.Name), standing.DescribeProgress()}
		return cells, standing.Status == tournament.StatusChampion
	})
	return t
}

func (t *standingsTable) showBracket(bracket tournament.Bracket) {
	t.standings = bracket.Standings()
	t.Rows.SetRowCount(len(t.standings))
}

func showStandings(host *screen.Host, bracket tournament.Bracket) {
	const maxVisibleRowCount = 13
	header, rows := bracket.BuildTable()
	amount := widgets.Column{Width: 80, Style: widgets.StyleBody.AlignRight()}
	columns := []widgets.Column{
		{Width: 40, Style: widgets.StyleStrong.WithColor(widgets.ColorAccent)},
		{Style: widgets.StyleStrong}, {Width: 90, Style: widgets.StyleBody}, amount, amount,
	}
	for i := range columns {
		columns[i].Title = header[i]
	}
	table := widgets.NewStaticTable(columns, message.Message{}, rows)
	copyStandings := func() {
		var text strings.Builder
		for _, standing := range bracket.Standings() {
			fmt.Fprintf(
				&text,
				"%d. %s (%s)\n",
				standing.Place,
				standing.Name,
				widgets.FormatMessage(standing.DescribeProgress()),
			)
		}
		host.CopyText(text.String())
	}
	host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("showdown_screen.standings_title").With("Count", len(rows)), Width: 600,
		Content: widgets.NewTableCard(table, min(len(rows), maxVisibleRowCount)), OnKey: table.Rows.HandleKey,
		ConfirmLabel: message.New("dialogs.close"),
		ExtraButtons: []fyne.CanvasObject{
			widgets.NewButton(message.New("dialogs.copy"), copyStandings),
			widgets.NewButton(message.New("lists.export"), func() {
				host.Files.SaveCSV(
					message.New("showdown_screen.export_title"),
					message.New("showdown_screen.file_name"),
					bracket.WriteCSV,
				)
			}),
		},
	})
}
