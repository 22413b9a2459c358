package lists

import (
	"fyne.io/fyne/v2"

	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

const notesWidth, noteRowHeight = 470, 38

// newNotesList lists notes. A click shows a note in full.
func (lib *Library) newNotesList(notes *importer.Notes) *widgets.List {
	return widgets.NewList(noteRowHeight, message.New("lists.no_notes"), func() (fyne.CanvasObject, func(int)) {
		note := widgets.NewParagraph(widgets.StyleSmall.WithColor(widgets.ColorText), notesWidth-24)
		note.MaxLineCount = 2
		row := widgets.NewClickable(message.Message{}, widgets.NewPadded(4, 2, note.Container), nil)
		return row.Container, func(rowIndex int) {
			note.SetMessage(notes.GetNote(rowIndex))
			row.Button.OnTapped = func() { lib.Dialogs.ShowMessage(message.New("lists.note"), notes.GetNote(rowIndex)) }
		}
	})
}

func (lib *Library) showNotes(notes importer.Notes) {
	lib.ShowNotesDialog(message.New("lists.notes_title"), notes)
}

// ShowNotesDialog lists notes under title.
func (lib *Library) ShowNotesDialog(title message.Message, notes importer.Notes) {
	rows := lib.newNotesList(&notes)
	rows.SetRowCount(notes.CountNotes())
	lib.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: title, Width: notesWidth + 2*widgets.CardPadding, OnKey: rows.HandleKey,
		Content:      widgets.NewCard(widgets.NewFixedSize(0, noteRowHeight*float32(min(notes.CountNotes(), 9)), rows)),
		ConfirmLabel: message.New("dialogs.close"),
	})
}
