package lists

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/action"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// editor is the dialog that changes a saved list. Nothing is saved until it is confirmed.
type editor struct {
	library *Library
	edits   *list.Editor
	saved   store.List
	onDone  func(store.List)
	search  entrySearch
	// totalWeight is that of the entries that can win.
	totalWeight float64

	dialog                             *dialogs.Dialog
	nameEntry, titleEntry, searchEntry *widgets.Entry
	summary                            *widgets.Text
	undoButton                         *widgets.Button
	// table holds the header and rows, which have a column for each of shownAttributeNames, one for stock
	// if isStockShown is true, and one for pictures if isPictureShown is.
	table                        *fyne.Container
	rows                         *widgets.List
	shownAttributeNames          []string
	isStockShown, isPictureShown bool
}

// EditList opens the editor, and passes the saved list to onDone. A deleted list is passed with the ID 0.
func (lib *Library) EditList(l store.List, onDone func(store.List)) {
	lib.RequireUnlocked(l.ID, func() {
		lib.Dialogs.Jobs.LoadValue(message.New("lists.opening"),
			func(context.Context) (*list.Editor, error) { return list.NewEditor(l.List), nil },
			func(edits *list.Editor) { (&editor{library: lib, edits: edits, saved: l, onDone: onDone}).showDialog() })
	})
}

func (e *editor) showDialog() {
	e.nameEntry = widgets.NewEntry(e.saved.Name, message.Message{})
	e.titleEntry = widgets.NewEntry(e.saved.AudienceTitle, message.New("lists.audience_title_placeholder"))
	e.summary = widgets.NewEmptyText(widgets.StyleSmall)
	e.table = container.NewStack()
	e.updateTable()
	e.search.getList = e.edits.GetList
	e.search.onResult = func() { e.rows.SetRowCount(len(e.search.matches)) }
	content := widgets.NewColumn(
		widgets.NewEqualRow(
			widgets.NewField(message.New("lists.name"), e.nameEntry),
			widgets.NewField(message.New("lists.audience_title"), e.titleEntry)),
		e.newToolbar(), widgets.NewCard(e.table))
	e.dialog = e.library.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("lists.editor_title"), Width: 880, Content: content, InitialFocus: e.searchEntry,
		OnKey: func(key fyne.KeyName) { e.rows.HandleKey(key) }, OnUndo: e.undoEdit, OnDrop: e.handleDrop,
		ConfirmLabel: message.New("dialogs.save"), OnConfirm: e.saveList, OnDismiss: e.confirmDiscard,
		ExtraButtons: []fyne.CanvasObject{
			widgets.NewButton(message.New("lists.delete_list"), e.confirmDeletion).WithImportance(widget.DangerImportance),
			widgets.NewButton(message.New("lists.export"), func() {
				e.library.Files.SaveCSV(
					message.New("lists.export_title"), message.Verbatim(e.getName()), e.edits.GetList().WriteCSV)
			}),
			widgets.NewFixedSize(360, 0, e.summary),
		},
	})
	e.showEntries()
}

func (e *editor) newToolbar() fyne.CanvasObject {
	e.searchEntry = widgets.NewEntry("", message.New("lists.search"))
	e.searchEntry.OnChanged = e.search.setQuery
	e.searchEntry.OnUndo = e.undoEdit
	e.searchEntry.OnEnter = func() {
		// A name and Enter toggle the absence of an entry without the mouse.
		if entryIndex, ok := e.search.getOnlyMatch(); ok {
			e.editEntry(func() { e.edits.SetAbsent(entryIndex, e.edits.GetList().IsPresent(entryIndex)) })
			e.searchEntry.SetText("")
		} else if e.searchEntry.Text == "" {
			e.dialog.ConfirmDialog()
		}
	}
	e.undoButton = widgets.NewButton(message.New("lists.undo"), e.undoEdit)
	newTransformButton := func(label message.Message, transform func(list.List) list.List) *widgets.Button {
		return widgets.NewButton(label, func() {
			e.library.Dialogs.Jobs.LoadValue(message.New("lists.working"),
				func(context.Context) (list.List, error) { return transform(e.edits.GetList()), nil }, e.replaceEntries)
		})
	}
	return widgets.NewRow(
		widgets.NewButton(message.New("lists.add"), e.showAddDialog),
		newTransformButton(message.New("lists.sort"), list.List.SortEntries),
		newTransformButton(message.New("lists.shuffle"), func(l list.List) list.List {
			return l.ShuffleEntries(e.library.Env.Random)
		}),
		newTransformButton(message.New("lists.merge"), list.List.MergeRepeats),
		widgets.NewFixedSize(110, 0, widgets.NewMenuButton(message.New("lists.columns"), e.listColumnItems).Container),
		widgets.NewFixedSize(110, 0, widgets.NewMenuButton(message.New("pictures.menu"), e.listPictureItems).Container),
		e.undoButton, widgets.NewExpander(e.searchEntry))
}

// editEntry calls edit, which modifies one entry in place.
func (e *editor) editEntry(edit func()) {
	e.search.background.Wait()
	edit()
	firstRowIndex := e.rows.GetFirstRowIndex()
	e.updateTable()
	e.showSummary()
	e.rows.ScrollToRow(firstRowIndex) // updateTable may have replaced the rows.
}

func (e *editor) replaceEntries(l list.List) {
	e.edits.ReplaceList(l)
	e.showEntries()
}

func (e *editor) undoEdit() {
	e.search.background.Wait()
	e.edits.UndoEdit()
	e.showEntries()
}

func (e *editor) showEntries() {
	firstRowIndex := e.rows.GetFirstRowIndex()
	e.updateTable()
	e.search.invalidateMatches()
	e.showSummary()
	e.rows.ScrollToRow(firstRowIndex) // updateTable may have replaced the rows.
}

func (e *editor) showSummary() {
	l := e.edits.GetList()
	e.totalWeight = l.SumWeights()
	parts := []message.Message{describeEntryCount(len(l.Entries))}
	if absentCount := l.CountStatus(list.StatusAbsent); absentCount > 0 {
		parts = append(parts, message.New("lists.absent_count").With("Count", absentCount))
	}
	if drawnCount := l.CountStatus(list.StatusDrawn); drawnCount > 0 {
		parts = append(parts, message.New("lists.drawn_count").With("Count", drawnCount))
	}
	e.summary.SetMessage(message.Join(", ", parts...))
	e.undoButton.SetEnabled(e.edits.CanUndo())
	e.rows.SetRowCount(len(e.search.matches))
}

func (e *editor) showAddDialog() {
	e.library.showEntriesDialog(message.New("lists.add_title"), widgets.NewColumn(), func(result importer.Result) {
		l, err := e.edits.GetList().AppendEntries(result.List)
		e.dialog.SetError(err)
		if err == nil {
			e.searchEntry.SetText("")
			e.replaceEntries(l)
			e.rows.RevealRow(len(l.Entries) - 1)
		}
	})
}

func (e *editor) getName() string { return cmp.Or(NormalizeTitle(e.nameEntry.Text), e.saved.Name) }

// hasChanges also counts versions, as the undo history is bounded.
func (e *editor) hasChanges() bool {
	return e.edits.CanUndo() || e.search.listVersion > 1 || e.getName() != e.saved.Name ||
		NormalizeTitle(e.titleEntry.Text) != e.saved.AudienceTitle
}

func (e *editor) saveList() error {
	if !e.hasChanges() {
		return nil
	}
	l := e.saved
	l.Name = e.getName()
	l.AudienceTitle = NormalizeTitle(e.titleEntry.Text)
	l.List = e.edits.GetList()
	if len(l.Entries) == 0 {
		return message.New("lists.empty").ToError()
	}
	e.library.Dialogs.Jobs.CommitValue(message.New("lists.saving"), func() (store.List, error) {
		preloadFallbackFonts(l.List)
		return e.library.Env.Store.SaveList(l)
	}, e.finishEditing)
	return dialogs.ErrKeepOpen
}

func (e *editor) finishEditing(l store.List) {
	e.dialog.Close()
	e.onDone(l)
}

func (e *editor) confirmDiscard() {
	if !e.hasChanges() {
		e.dialog.Close()
		return
	}
	e.library.Dialogs.ShowConfirmation(message.New("lists.discard_title"), message.New("lists.discard_text"),
		message.New("lists.discard"), action.AdaptFunc(e.dialog.Close))
}

func (e *editor) confirmDeletion() {
	deleteList := func() (store.List, error) { return store.List{}, e.library.Env.Store.DeleteList(e.saved.ID) }
	e.library.Dialogs.ShowConfirmation(
		message.New("lists.delete_title"), message.New("lists.delete_text").With("Name", e.saved.Name),
		message.New("dialogs.delete"), action.AdaptFunc(func() {
			e.library.Dialogs.Jobs.CommitValue(message.New("dialogs.deleting"), deleteList, e.finishEditing)
		}))
}
