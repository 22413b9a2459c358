package itemsets

import (
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/item/itemset"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/screen/lists"
	"spinoff/ui/widgets"
)

// importRequest describes one import.
type importRequest struct {
	// label precedes an error.
	label     message.Message
	readDraft func(context.Context, *picture.Progress) (itemset.Draft, error)
	// replacedID is the set whose items are replaced. With itemset.BuiltIn, a set is added.
	replacedID itemset.ID
}

func newFileRequest(path string, replacedID itemset.ID) importRequest {
	return importRequest{
		label: message.Name(filepath.Base(path)), replacedID: replacedID,
		readDraft: func(ctx context.Context, progress *picture.Progress) (itemset.Draft, error) {
			return itemset.ImportFile(ctx, path, progress)
		},
	}
}

// OpenFile is OpenFiles for one path.
func (f *Field) OpenFile(path string) { f.OpenFiles([]string{path}) }

// OpenFiles matches pictures and directories to the items of the selected set. If paths has none, it imports the
// first as a spreadsheet, and selects that set.
func (f *Field) OpenFiles(paths []string) {
	switch {
	case !lists.ContainsPictures(paths):
		f.importSet(newFileRequest(paths[0], itemset.BuiltIn))
	case f.selectedID == itemset.BuiltIn:
		f.host.Dialogs.ShowMessage(message.New("pictures.no_receiver_title"), message.New("items.pictures_need_own_set"))
	default:
		f.host.Lists.ImportPictures(paths, 0, f.newPictureTargets())
	}
}

func (f *Field) chooseReplacement() {
	f.host.Files.OpenFile(message.New("items.open_title"), func(path string) {
		f.importSet(newFileRequest(path, f.selectedID))
	})
}

// pasteRows reads the clipboard directly, since a text field would show the prices.
func (f *Field) pasteRows() {
	text := fyne.CurrentApp().Clipboard().Content()
	f.importSet(importRequest{
		label: message.New("items.clipboard"),
		readDraft: func(ctx context.Context, _ *picture.Progress) (itemset.Draft, error) {
			return itemset.ImportText(ctx, text)
		},
	})
}

func (f *Field) importSet(request importRequest) {
	database, defaultName := f.host.Env.Store, widgets.FormatMessage(message.New("items.pasted_set_name"))
	id := request.replacedID
	var draft itemset.Draft
	var progress picture.Progress
	f.host.Jobs.RunJob(game.Job{
		Title:       message.New("items.reading"),
		GetProgress: progress.GetCounts,
		Prepare: func(ctx context.Context) (err error) {
			draft, err = request.readDraft(ctx, &progress)
			return message.LabelError(request.label, err)
		},
		Commit: func() (err error) {
			if id != itemset.BuiltIn {
				return itemset.ReplaceItems(database, id, draft)
			}
			id, err = itemset.AddSet(database, cmp.Or(lists.NormalizeTitle(draft.Title), defaultName), draft)
			return err
		},
		OnError: func(err error) {
			text := message.New("items.import_failed").With("Cause", message.FromError(err))
			f.host.Dialogs.ShowMessage(message.New("items.import_failed_title"), text)
		},
		OnSuccess: func() {
			f.selectSet(id)
			if len(draft.Notes) > 0 {
				title := message.New("items.notes_title").With("Count", len(draft.Rows))
				f.host.Lists.ShowNotesDialog(title, importer.Notes{Remarks: draft.Notes})
			}
		},
	})
}
