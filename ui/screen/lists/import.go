package lists

import (
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// PreviewPolicy selects when an import is shown for approval.
type PreviewPolicy uint8

// The policies. An import that fails, raises a question or is not Unicode is always previewed.
const (
	PreviewTables        PreviewPolicy = iota // also a table, or a list with excluded rows
	PreviewOnlyQuestions                      // for a file on the command line
)

func (policy PreviewPolicy) requiresPreview(result importer.Result) bool {
	return len(result.Questions) > 0 || result.IsLegacyEncoding ||
		policy == PreviewTables && (result.IsTable || len(result.Notes.Exclusions) > 0)
}

// sourceOpener reads a file or text in a job.
type sourceOpener func(context.Context) (*importer.Source, error)

func newFileOpener(path string) sourceOpener {
	return func(ctx context.Context) (*importer.Source, error) {
		source, err := importer.OpenFile(ctx, path)
		return source, message.New("lists.file_unreadable").With("FileName", filepath.Base(path)).WrapError(err)
	}
}

func newTextOpener(text string) sourceOpener {
	return func(ctx context.Context) (*importer.Source, error) { return importer.ParseText(ctx, text) }
}

// ImportFile reads the file at path into a saved list.
func (lib *Library) ImportFile(path string, policy PreviewPolicy, onReady func(store.List)) {
	lib.readSource(newFileOpener(path), policy, func(result importer.Result) { lib.saveImport(result, onReady) })
}

// ImportText reads text into a saved list.
func (lib *Library) ImportText(text string, onReady func(store.List)) {
	lib.readSource(newTextOpener(text), PreviewTables, func(result importer.Result) { lib.saveImport(result, onReady) })
}

// readSource passes the entries of a source to onAccept, after a preview if policy requires one.
func (lib *Library) readSource(openSource sourceOpener, policy PreviewPolicy, onAccept func(importer.Result)) {
	p := &preview{Library: lib, onAccept: onAccept}
	lib.Dialogs.Jobs.RunJob(game.Job{
		Title: message.New("lists.reading"), GetProgress: p.progress.GetCounts,
		Prepare: func(ctx context.Context) (err error) {
			p.source, err = openSource(ctx)
			if err != nil {
				return err
			}
			p.result, p.readErr = p.readList(ctx, p.options)
			if p.readErr == nil {
				return p.restoreChoices(ctx)
			}
			if p.result.IsTable || p.result.IsLegacyEncoding || len(p.result.SheetNames) > 1 {
				return nil // Other options may succeed, so the preview shows readErr.
			}
			return p.readErr
		},
		OnSuccess: func() {
			if p.readErr != nil || policy.requiresPreview(p.result) {
				p.showDialog()
				return
			}
			onAccept(p.result)
			// The notice holds only the notes, so that it does not keep the entries in memory.
			if notes := p.result.Notes; notes.CountNotes() > 0 {
				text := message.New("lists.see_notes").With("Summary", summarizeImport(p.result))
				lib.ShowNotice(text, func() { lib.showNotes(notes) })
			}
		},
	})
}

func summarizeImport(result importer.Result) message.Message {
	entries := describeEntryCount(len(result.List.Entries))
	if len(result.Notes.Exclusions) == 0 {
		return entries
	}
	return message.New("lists.rows_left_out").With("Entries", entries).With("Count", len(result.Notes.Exclusions))
}

// ShowNewListDialog asks for a new list that is typed or pasted.
func (lib *Library) ShowNewListDialog(onReady func(store.List)) {
	nameEntry := widgets.NewEntry("", message.New("lists.name_placeholder"))
	nameField := widgets.NewField(message.New("lists.name"), nameEntry)
	lib.showEntriesDialog(message.New("lists.new_title"), nameField, func(result importer.Result) {
		result.Title = cmp.Or(NormalizeTitle(nameEntry.Text), result.Title)
		lib.saveImport(result, onReady)
	})
}

// showEntriesDialog asks for entries that are typed, pasted or in a file. It stays open until they are accepted.
func (lib *Library) showEntriesDialog(
	title message.Message, extraField fyne.CanvasObject, onAccept func(importer.Result),
) {
	const width = 480
	entry := widgets.NewMultiLineEntry("", message.New("lists.entries_placeholder"), 9)
	hint := widgets.NewWrappedText(message.New("lists.entries_hint"), widgets.StyleSmall, width)
	dialog := &dialogs.Dialog{
		Title: title, Width: width, InitialFocus: entry, ConfirmLabel: message.New("dialogs.ok"),
		Content: widgets.NewColumn(entry, extraField, hint),
	}
	readEntries := func(openSource sourceOpener) {
		lib.readSource(openSource, PreviewTables, func(result importer.Result) {
			dialog.Close()
			onAccept(result)
		})
	}
	dialog.OnConfirm = func() error {
		readEntries(newTextOpener(entry.Text))
		return dialogs.ErrKeepOpen
	}
	entry.OnPaste = func(text string) bool {
		isTooLong := widgets.ExceedsEntryLimit(text)
		if isTooLong {
			readEntries(newTextOpener(entry.Text + "\n" + text))
		}
		return isTooLong
	}
	dialog.ExtraButtons = []fyne.CanvasObject{widgets.NewButton(message.New("lists.open_file"), func() {
		lib.Files.OpenFile(message.New("lists.open_title"), func(path string) { readEntries(newFileOpener(path)) })
	})}
	lib.Dialogs.ShowDialog(dialog)
}
