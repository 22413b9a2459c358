// Package prizewheel is the Wheel screen: a wheel made from a saved list.
package prizewheel

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/display"
	"spinoff/ui/display/stage"
	wheelstage "spinoff/ui/display/stage/prizewheel"
	"spinoff/ui/screen"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

// Definition registers the screen.
var Definition = screen.Definition{
	ID:    "wheel",
	Title: message.New("wheel_screen.title"),
	IconPath: "M11.2 11.5L6.5 3.6A10 10 0 0 0 2 11.5zM12 10.7l4.5-7.7a10 10 0 0 0-9 0z" +
		"M12.8 11.5H22a10 10 0 0 0-4.5-7.9zM12.8 12.5l4.7 7.9a10 10 0 0 0 4.5-7.9z" +
		"M12 13.3L7.5 21a10 10 0 0 0 9 0zM11.2 12.5H2a10 10 0 0 0 4.5 7.9z",
	DisplayIDs:   []display.ID{display.Sharp, display.CG50, display.Prime, display.Stage},
	StageLayouts: []stage.Layout{wheelstage.Layout{}},
	History: []screen.HistoryHandler{
		{Kind: session.Kind, Title: message.New("wheel_screen.title"), Replay: session.Replay},
	},
	Prototype:         new(wheelScreen),
	ListGlobalActions: listGlobalActions,
	ProgramLineNumber: 900,
	StartProgram:      func(opened screen.Screen) error { return opened.(*wheelScreen).session.SendInput(scene.InputContinue) },
	OpenScreen: func(host *screen.Host, initialList store.List) (func() screen.Screen, error) {
		opened, err := session.OpenSession(context.Background(), host.Env, initialList)
		return func() screen.Screen { return newScreen(host, opened) }, err
	},
}

type wheelScreen struct {
	screen.Base
	session                                              *session.Session
	picker                                               *lists.Picker
	countText, stockText                                 *widgets.Text
	results                                              *widgets.Table
	alwaysRemove, alwaysUseStock, elimination, fairTurns *widgets.Check
	// quickPicker is nil while its window is closed.
	quickPicker *quickPicker
}

const (
	actionEdit    action.ID = "edit"
	actionNewList action.ID = "new list"
	actionVoid    action.ID = "void"
	actionPutBack action.ID = "put back"
	actionRestart action.ID = "restart round"
	actionExport  action.ID = "export"
)

var resultColumns = []widgets.Column{
	{Title: message.New("wheel_screen.results"), Style: widgets.StyleStrong},
	{Width: 60, Style: widgets.StyleSmall.AlignRight()},
}

func newScreen(host *screen.Host, opened *session.Session) *wheelScreen {
	s := &wheelScreen{
		session:   opened,
		countText: widgets.NewEmptyText(widgets.StyleSmall),
		stockText: widgets.NewEmptyText(widgets.StyleSmall),
	}
	s.InitializeBase(host, s, screen.Content{Playback: &opened.Playback})
	s.picker = host.Lists.NewPicker(message.New("lists.choose"), s.ReceiveList)
	s.results = widgets.NewTable(resultColumns, message.New("wheel_screen.no_results"), s.getResultRow)
	s.alwaysRemove = widgets.NewCheck(message.New("wheel_screen.always_remove"), opened.IsAlwaysRemoveEnabled(),
		func(isChecked bool) { host.Dialogs.ReportResult(opened.SetAlwaysRemove(isChecked)) })
	s.alwaysUseStock = widgets.NewCheck(message.New("wheel_screen.always_use_stock"), opened.IsAlwaysUseStockEnabled(),
		func(isChecked bool) { host.Dialogs.ReportResult(opened.SetAlwaysUseStock(isChecked)) })
	s.elimination = widgets.NewCheck(message.New("wheel_screen.elimination"), opened.IsEliminationEnabled(),
		func(isChecked bool) { host.Dialogs.ReportResult(opened.SetElimination(isChecked)) })
	s.fairTurns = widgets.NewCheck(message.New("classroom.fair_turns"), opened.HasFairTurns(),
		func(isChecked bool) { host.Dialogs.ReportResult(opened.SetFairTurns(isChecked)) })
	s.Panel = widgets.NewSpacedColumn(6,
		s.picker.Container, s.NewButtonRow(actionEdit, actionNewList), s.newClassRow(), s.countText, s.stockText,
		widgets.NewSpacedColumn(0, s.fairTurns, s.alwaysUseStock, s.alwaysRemove, s.elimination),
		widgets.NewExpander(widgets.NewCard(s.results.Container)),
		s.NewButtonRow(actionVoid, actionPutBack, actionRestart), s.GetButton(actionExport))
	return s
}

func (s *wheelScreen) getResultRow(rowIndex int) ([]message.Message, bool) {
	row := s.session.ListResultRows()[rowIndex]
	isHighlighted := rowIndex == 0 && row.Status != session.RowVoided && row.Status != session.RowOut && s.isAtRest()
	return []message.Message{
		message.Name(s.session.GetDisplayName(row.Name, row.EntryID)),
		describeRowStatus(row),
	}, isHighlighted
}

func describeRowStatus(row session.ResultRow) message.Message {
	switch row.Status {
	case session.RowKept:
	case session.RowRemoved:
		if row.Stock.Total > 0 {
			return message.New("wheel_screen.status_stock_left").With("Count", row.Stock.Left)
		}
		return message.New("wheel_screen.status_removed")
	case session.RowPutBack:
		return message.New("wheel_screen.status_put_back")
	case session.RowVoided:
		return message.New("wheel_screen.status_void")
	case session.RowOut:
		return message.New("wheel_screen.status_out")
	case session.RowCalled:
		return message.New("wheel_screen.status_called")
	case session.RowSurvivor:
		return message.New("wheel_screen.status_survivor")
	}
	return message.Message{}
}

func (s *wheelScreen) isAtRest() bool { return !s.session.IsResultPending() }

// ReceiveList implements screen.ListReceiver.
func (s *wheelScreen) ReceiveList(l store.List) {
	s.session.SelectList(l)
	s.PreferStage()
}

// ActivateScreen implements screen.Activator. Other screens may have changed the list.
func (s *wheelScreen) ActivateScreen() { s.session.SelectList(s.session.GetList()) }

func (s *wheelScreen) describeCount() message.Message {
	l, candidateCount := s.session.GetList(), s.session.CountCandidates()
	switch {
	case s.session.HasFairTurns():
		return message.New("classroom.presence").
			With("Present", l.EntryCount-l.CountStatus(list.StatusAbsent)).With("Total", l.EntryCount)
	case candidateCount < l.EntryCount:
		return message.New("wheel_screen.count_with_excluded").
			With("Count", candidateCount).With("Excluded", l.EntryCount-candidateCount)
	}
	return message.New("wheel_screen.count").With("Count", candidateCount)
}

// RefreshPanel implements screen.Screen.
func (s *wheelScreen) RefreshPanel(scene.Scene) {
	s.picker.ShowSelection(s.session.GetList().ListInfo)
	count := s.describeCount()
	if s.getLockState() == store.LockClosed {
		count = message.Join(" · ", message.New("lock.locked"), count)
	}
	s.countText.SetMessage(count)
	stock := s.session.GetStockSummary()
	s.stockText.SetMessage(message.New("wheel_screen.stock").
		With("Left", stock.LeftCount).With("Total", stock.TotalCount))
	widgets.SetVisible(stock.HasStock, s.stockText, s.alwaysUseStock)
	widgets.SetVisible(stock.HasOtherEntries, s.alwaysRemove)
	widgets.SetVisible(!s.session.HasFairTurns(), s.elimination)
	s.elimination.SetValue(s.session.IsEliminationEnabled())
	s.elimination.SetEnabled(s.isAtRest())
	s.fairTurns.SetValue(s.session.HasFairTurns())
	s.fairTurns.SetEnabled(s.isAtRest())
	widgets.SetVisible(s.session.IsRoundInProgress(), s.GetButton(actionRestart))
	widgets.SetVisible(!s.session.IsRoundInProgress() && !s.session.HasFairTurns(), s.GetButton(actionPutBack))
	if s.quickPicker != nil {
		s.quickPicker.showState()
	}
	s.results.Rows.SetRowCount(len(s.session.ListResultRows()))
}

// ListActions implements action.Provider.
func (s *wheelScreen) ListActions() []action.Action {
	showNewListDialog := action.AdaptFunc(func() { s.Lists.ShowNewListDialog(s.ReceiveList) })
	undo := screen.NewUndoAction(s.session.UndoPutBack)
	undo.KeyBarLabel = message.New("wheel_screen.undo_put_back")
	undo.HelpLabel = undo.KeyBarLabel
	undo.IsEnabled = s.session.CanUndoPutBack
	return append([]action.Action{screen.NewGameAction(showNewListDialog), {
		ID: actionEdit, Label: message.New("wheel_screen.edit"),
		KeyBarLabel: message.New("lists.editor_title"), HelpLabel: message.New("lists.editor_title"),
		Shortcuts: action.BindKeys(fyne.KeyE), Placement: action.InKeyBar,
		IsSuggested: func() bool { return !s.session.HasFairTurns() },
		IsEnabled:   s.isAtRest, // The editor shows who has won, which would disclose a pending result.
		RunAction:   action.AdaptFunc(func() { s.Lists.EditList(s.session.GetList(), s.session.SelectList) }),
	}, undo, {
		ID: actionNewList, Label: message.New("wheel_screen.new_list"), RunAction: showNewListDialog,
	}, {
		ID: actionVoid, Label: message.New("wheel_screen.void"), IsEnabled: s.session.CanVoidSpin,
		RunAction: action.AdaptFunc(func() {
			s.Dialogs.ShowConfirmation(message.New("wheel_screen.void_title"), message.New("wheel_screen.void_text"),
				message.New("wheel_screen.void_confirm"), s.session.VoidSpin)
		}),
	}, {
		ID: actionPutBack, Label: message.New("wheel_screen.put_back"), RunAction: s.session.PutBackWinners,
		Placement:   action.InKeyBar,
		IsSuggested: func() bool { return s.session.CountCandidates() == 0 && s.session.GetStockSummary().HasStock },
		IsEnabled:   func() bool { return s.isAtRest() && s.session.GetList().HasWins() },
	}, {
		ID: actionRestart, Label: message.New("wheel_screen.restart"),
		IsEnabled: func() bool { return s.isAtRest() && s.session.IsRoundInProgress() },
		RunAction: action.AdaptFunc(func() {
			s.Dialogs.ShowConfirmation(
				message.New("wheel_screen.restart_title"), message.New("wheel_screen.restart_text"),
				message.New("wheel_screen.restart_confirm"), s.session.RestartRound)
		}),
	}, {
		ID: actionExport, Label: message.New("wheel_screen.export"),
		IsEnabled: func() bool { return s.isAtRest() && len(s.session.ListResults()) > 0 },
		RunAction: s.whenUnlocked(func() { // The export has the kept columns.
			fileName := message.New("wheel_screen.file_name").With("List", s.session.GetList().Name)
			s.Files.SaveCSV(message.New("dialogs.export_results_title"), fileName, s.session.WriteResults)
		}),
	}, {
		ID: actionAttendance, Label: message.New("classroom.attendance"), Shortcuts: action.BindKeys(fyne.KeyA),
		Placement: action.InKeyBar, IsEnabled: s.isAtRest, IsSuggested: func() bool { return s.session.HasFairTurns() },
		RunAction: s.whenUnlocked(s.showAttendanceDialog),
	}}, s.listClassActions()...)
}
