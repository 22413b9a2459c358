package lists

import (
	"context"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// saveImport saves result as a list. If it is a changed version of a saved list, the user chooses how.
func (lib *Library) saveImport(result importer.Result, onReady func(store.List)) {
	onReady = lib.recordUse(onReady)
	name, audienceTitle := result.Title, ""
	if name == "" {
		// The suggested name singles out the first entries, so the audience gets a neutral title.
		name = widgets.FormatMessage(list.SuggestName(result.List))
		audienceTitle = widgets.FormatMessage(message.New("lists.default_audience_title"))
	}
	var match store.ImportMatch
	var saved store.List
	lib.Dialogs.Jobs.RunJob(game.Job{
		Title: message.New("lists.saving"),
		Prepare: func(context.Context) (err error) {
			preloadFallbackFonts(result.List)
			match, err = lib.Env.Store.MatchImport(result.Title, result.List)
			match.AudienceTitle = audienceTitle
			return err
		},
		Commit: func() (err error) {
			if match.Kind != store.ImportChanged {
				saved, err = lib.Env.Store.SaveImport(match, name)
			}
			return err
		},
		OnSuccess: func() {
			if match.Kind == store.ImportChanged {
				lib.showUpdateDialog(match, name, onReady)
			} else {
				onReady(saved)
			}
		},
	})
}

var changeColumns = []widgets.Column{
	{Width: 80, Style: widgets.StyleBody.WithColor(widgets.ColorSecondaryText)},
	{Style: widgets.StyleBody},
}

// showUpdateDialog lists the changes of match, and offers to apply them or to save a list called newName.
func (lib *Library) showUpdateDialog(match store.ImportMatch, newName string, onReady func(store.List)) {
	const width, maxVisibleRowCount = 520, 8
	update := match.Update
	dialog := &dialogs.Dialog{
		Title: message.New("lists.update_title"), Width: width, ConfirmLabel: message.New("lists.update"),
	}
	commitImport := func(save func(store.ImportMatch, string) (store.List, error)) {
		lib.Dialogs.Jobs.CommitValue(message.New("lists.saving"),
			func() (store.List, error) { return save(match, newName) },
			func(l store.List) {
				dialog.Close()
				onReady(l)
			})
	}
	dialog.OnConfirm = func() error {
		commitImport(lib.Env.Store.SaveImport)
		return dialogs.ErrKeepOpen
	}
	dialog.ExtraButtons = []fyne.CanvasObject{
		widgets.NewButton(message.New("lists.save_as_new"), func() { commitImport(lib.Env.Store.SaveImportAsNew) }),
	}
	summary := message.New("lists.update_summary").
		With("Name", message.Name(match.Saved.Name)).With("Changes", update.DescribeChanges())
	content := widgets.NewColumn(widgets.NewWrappedText(summary, widgets.StyleStrong, width))
	rowCount := len(update.JoinedNames) + len(update.LeftNames) + len(update.Renames) + len(update.ChangedNames)
	if rowCount > 0 {
		changes := widgets.NewTable(changeColumns, message.Message{}, func(rowIndex int) ([]message.Message, bool) {
			return describeChange(update, rowIndex), false
		})
		changes.Rows.SetRowCount(rowCount)
		dialog.OnKey = changes.Rows.HandleKey
		height := 27 * float32(min(rowCount, maxVisibleRowCount))
		content.Add(widgets.NewCard(widgets.NewFixedSize(0, height+2, changes.Container)))
	}
	content.Add(widgets.NewWrappedText(message.New("lists.update_hint"), widgets.StyleSmall, width))
	dialog.Content = content
	lib.Dialogs.ShowDialog(dialog)
}

// describeChange returns the cells of the change at index. Renames come first, as they are the likeliest to be wrong.
func describeChange(update list.Update, index int) []message.Message {
	if index < len(update.Renames) {
		rename := update.Renames[index]
		return []message.Message{message.New("lists.change_renamed"), message.New("lists.rename").
			With("OldName", message.Name(rename.OldName)).With("NewName", message.Name(rename.NewName))}
	}
	index -= len(update.Renames)
	if index < len(update.LeftNames) {
		return []message.Message{message.New("lists.change_left"), message.Name(update.LeftNames[index])}
	}
	index -= len(update.LeftNames)
	if index < len(update.JoinedNames) {
		return []message.Message{message.New("lists.change_joined"), message.Name(update.JoinedNames[index])}
	}
	index -= len(update.JoinedNames)
	return []message.Message{message.New("lists.change_changed"), message.Name(update.ChangedNames[index])}
}
