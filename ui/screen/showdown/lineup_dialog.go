package showdown

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/showdown/session"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/screen/showdown/controls"
	"spinoff/ui/widgets"
)

// showPlayersDialog asks for the players of format, offering those of the last match.
func (s *showdownScreen) showPlayersDialog(format session.Format) {
	lastPlayers := s.session.GetSettings().LastLineup.Players
	var playerCount int
	switch format {
	case session.FormatTournament:
		s.showTournamentDialog(list.List{})
		return
	case session.FormatTwoPlayerSpinoff:
		playerCount = 2
	case session.FormatThreePlayers, session.FormatScorekeeper:
		playerCount = 3
	case session.FormatAnyPlayers:
		playerCount = max(len(lastPlayers), 4)
	}
	players := make([]session.Player, playerCount)
	copy(players, lastPlayers)
	s.showLineupDialog(format, players)
}

// lineupForm is the content of the dialog in which the players' names are typed.
type lineupForm struct {
	host   *screen.Host
	dialog *dialogs.Dialog
	// seats has showdown.MaxPlayers elements, of which countSelector says how many are in use.
	seats         []*seatRow
	countSelector *widgets.Select[int]
	grid          *fyne.Container
	hasFixedCount bool
	// focusedSeat is the index of the seat whose name had the focus last.
	focusedSeat int
}

// getNameForm returns what a calculator shows of f, or nil if f is nil or its dialog is closed.
func (f *lineupForm) getNameForm() *scene.NameForm {
	if f == nil || !f.dialog.IsOpen() {
		return nil
	}
	return &scene.NameForm{Title: session.GetDefaultPlayerName(f.focusedSeat + 1), Name: f.seats[f.focusedSeat].name.Text}
}

type seatRow struct {
	*fyne.Container
	name     *widgets.Entry
	strategy *odds.Strategy
	// assignedName was not typed into the seat, so its commas do not separate names.
	assignedName string
}

func (r *seatRow) assignName(name string) {
	r.assignedName = name
	r.name.SetText(name)
}

func (s *showdownScreen) showLineupDialog(format session.Format, players []session.Player) {
	isScorekeeper := format == session.FormatScorekeeper
	f := &lineupForm{
		host: s.Host, grid: widgets.NewEqualRow(),
		hasFixedCount: format == session.FormatTwoPlayerSpinoff || format == session.FormatThreePlayers,
	}
	f.countSelector = controls.NewPlayerCountSelector(len(players), func(int) { f.arrangeSeats() })
	for seat, player := range slices.Concat(players, make([]session.Player, showdown.MaxPlayers-len(players))) {
		f.seats = append(f.seats, f.newSeatRow(seat, player, !isScorekeeper))
	}
	rules := controls.NewRulesSelector(s.session.GetSettings().LastLineup.Rules, nil)
	countField := widgets.NewFixedSize(130, 0, f.countSelector.Container)
	width := float32(700)
	if f.hasFixedCount {
		countField.Hide()
		width = 480
	}
	title, hint := message.New("showdown_screen.lineup_title"), message.New("showdown_screen.lineup_hint")
	if isScorekeeper {
		title = message.New("showdown_screen.scorekeeper_title")
		hint = message.New("showdown_screen.scorekeeper_hint")
	}
	picker := s.Lists.NewPicker(message.New("showdown_screen.pick_from_list"), func(l store.List) {
		s.Lists.RequireUnlocked(l.ID, func() { f.pickRandomPlayers(l) })
	})
	f.dialog = &dialogs.Dialog{
		Title: title, Width: width, InitialFocus: f.seats[0].name, IsAtBottom: true,
		Content: widgets.NewColumn(f.grid, widgets.NewRow(countField, widgets.NewExpander(rules.Container)),
			widgets.NewWrappedText(hint, widgets.StyleSmall, width), s.newTournamentWarning(width)),
		ExtraButtons: []fyne.CanvasObject{widgets.NewFixedSize(150, 0, picker.Container)},
		ConfirmLabel: message.New("dialogs.start"),
		OnConfirm: func() error {
			lineup := session.Lineup{
				Rules: rules.GetValue(), IsSpinoffOnly: format == session.FormatTwoPlayerSpinoff, IsScorekeeper: isScorekeeper,
			}
			for _, seat := range f.listActiveSeats() {
				lineup.Players = append(lineup.Players, session.Player{Name: seat.name.Text, Strategy: seat.strategy})
			}
			return s.session.StartMatch(lineup)
		},
	}
	f.arrangeSeats()
	s.lineupForm = f
	s.Dialogs.ShowDialog(f.dialog)
}

func (f *lineupForm) listActiveSeats() []*seatRow { return f.seats[:f.countSelector.GetValue()] }

func (f *lineupForm) focusSeat(seat int) { f.seats[seat].name.TakeFocus(f.host.Dialogs.GetCanvas()) }

func (f *lineupForm) newSeatRow(seat int, player session.Player, allowsComputer bool) *seatRow {
	row := &seatRow{name: widgets.NewEntry(player.Name, session.GetDefaultPlayerName(seat+1))}
	row.assignedName = player.Name
	row.name.OnEnter = func() {
		if row.name.Text != row.assignedName && f.distributeNames(seat, row.name.Text) {
			return
		}
		if seat+1 < f.countSelector.GetValue() {
			f.focusSeat(seat + 1)
		} else {
			f.dialog.ConfirmDialog()
		}
	}
	row.name.OnFocusGained = func() {
		f.focusedSeat = seat
		f.host.RefreshWindow()
	}
	row.name.OnChanged = func(string) { f.host.RefreshWindow() }
	row.name.OnPaste = func(text string) bool { return f.distributeNames(seat, text) }
	number := widgets.NewText(message.Integer(seat+1), widgets.StyleStrong.WithColor(widgets.ColorAccent).AlignRight())
	row.Container = widgets.NewRow(widgets.NewFixedSize(18, 0, number), widgets.NewExpander(row.name))
	if allowsComputer {
		row.strategy = player.Strategy
		menu := controls.NewStrategyMenu(f.host.Dialogs, player.Strategy, true, func(s *odds.Strategy) { row.strategy = s })
		row.Add(widgets.NewFixedSize(132, 0, menu))
	}
	return row
}

// distributeNames fills the seats from firstSeat with the names in text. It reports false for fewer than two names.
func (f *lineupForm) distributeNames(firstSeat int, text string) bool {
	names := importer.SplitNames(text)
	playerCount, requiredCount := f.countSelector.GetValue(), firstSeat+len(names)
	switch {
	case len(names) < 2:
		return false
	case f.hasFixedCount && requiredCount > playerCount:
		f.dialog.SetError(message.New("showdown_screen.too_many_for_format").With("Count", playerCount).ToError())
	case requiredCount > showdown.MaxPlayers:
		f.dialog.SetError(message.New("showdown_screen.too_many_for_round").With("Count", showdown.MaxPlayers).ToError())
	default:
		for i, name := range names {
			f.seats[firstSeat+i].assignName(name)
		}
		f.countSelector.SetValue(max(playerCount, requiredCount))
		f.arrangeSeats()
		f.focusSeat(f.countSelector.GetValue() - 1)
	}
	return true
}

// pickRandomPlayers fills the seats with a random sample of those present in l.
func (f *lineupForm) pickRandomPlayers(l store.List) {
	names := l.GetDisplayList().ListPresentNames()
	for i, seat := range f.listActiveSeats() {
		if i >= len(names) {
			seat.name.SetText("")
			continue
		}
		picked := i + f.host.Env.Random.IntN(len(names)-i)
		names[i], names[picked] = names[picked], names[i]
		seat.assignName(names[i])
	}
	f.focusSeat(f.countSelector.GetValue() - 1)
}

// arrangeSeats shows the active seats, in two columns if one would be too tall.
func (f *lineupForm) arrangeSeats() {
	const maxColumnLength = 6
	seats := f.listActiveSeats()
	columnLength := len(seats)
	if columnLength > maxColumnLength {
		columnLength = (len(seats) + 1) / 2
	}
	f.grid.Objects = nil
	for columnSeats := range slices.Chunk(seats, columnLength) {
		column := widgets.NewSpacedColumn(6)
		for _, seat := range columnSeats {
			column.Add(seat.Container)
		}
		f.grid.Add(column)
	}
	f.dialog.SetError(nil)
}
