package lists

import (
	"context"
	"slices"

	"spinoff/game"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// preview shows how a source was read, with its questions, and lets the user change the options.
type preview struct {
	*Library
	source   *importer.Source
	onAccept func(importer.Result)
	progress picture.Progress
	// options holds the user's explicit choices, and result and readErr what ReadList returned for them.
	options importer.Options
	result  importer.Result
	readErr error

	dialog    *dialogs.Dialog
	questions *widgets.Paragraph
	summary   *widgets.Text
	entries   *widgets.Table
	notes     *widgets.List
	// controlUpdaters each make one control show result.
	controlUpdaters []func()
}

var previewColumns = []widgets.Column{
	{Title: message.New("lists.column_name"), Style: widgets.StyleBody},
	{Title: message.New("lists.column_weight"), Width: 70, Style: widgets.StyleBody.AlignRight()},
	{Title: message.New("lists.column_stock"), Width: 70, Style: widgets.StyleBody.AlignRight()},
}

// readList reads the source with options, and decodes its pictures.
func (p *preview) readList(ctx context.Context, options importer.Options) (importer.Result, error) {
	result, err := p.source.ReadList(ctx, options)
	if err == nil {
		err = result.DecodePictures(ctx, &p.progress)
	}
	return result, err
}

// restoreChoices reads the source again with the kept columns and the stock of its saved list, if it has such a list.
func (p *preview) restoreChoices(ctx context.Context) error {
	if p.result.Title == "" {
		return nil
	}
	choices, err := p.Env.Store.LoadImportChoices(p.result.Title)
	if err != nil {
		return err
	}
	for _, column := range p.result.Columns {
		if p.result.IsTable && slices.Contains(choices.AttributeNames, column.Name) {
			p.options.KeptColumns = append(p.options.KeptColumns, column.Ref)
		}
	}
	if choices.IsWeightStock && len(p.result.Columns) > 0 && !p.result.List.HasStock() {
		p.options.WeightColumn = p.result.Options.WeightColumn
		p.options.StockColumn = p.result.Options.WeightColumn
	}
	if len(p.options.KeptColumns) > 0 || p.options.StockColumn != (importer.ColumnRef{}) {
		p.result, p.readErr = p.readList(ctx, p.options)
	}
	return nil
}

func (p *preview) showDialog() {
	const width = 900
	p.questions = widgets.NewParagraph(widgets.StyleStrong.WithColor(widgets.ColorAccent), width)
	p.questions.MaxLineCount = 4
	p.summary = widgets.NewEmptyText(widgets.StyleStrong)
	p.entries = widgets.NewTable(previewColumns, message.New("lists.no_entries"), p.getRow)
	p.notes = p.newNotesList(&p.result.Notes)
	results := widgets.NewSpacedColumn(6, p.summary,
		widgets.NewExpander(widgets.NewTableCard(p.entries, 6)),
		widgets.NewCard(widgets.NewFixedSize(notesWidth, 2*noteRowHeight, p.notes)))
	content := widgets.NewColumn(
		p.questions.Container, widgets.NewSpacedRow(16, widgets.NewExpander(p.newControls()), results))
	p.dialog = &dialogs.Dialog{
		Title: message.New("lists.preview_title"), Width: width, Content: content, OnKey: p.entries.Rows.HandleKey,
		ConfirmLabel: message.New("lists.use_list"),
		OnConfirm: func() error {
			if p.readErr == nil {
				p.dialog.Close()
				p.onAccept(p.result)
			}
			return p.readErr
		},
	}
	p.Dialogs.ShowDialog(p.dialog)
	p.showResult()
}

// getRow returns the name, followed by the kept values, the weight and the stock of the entry at rowIndex.
func (p *preview) getRow(rowIndex int) ([]message.Message, bool) {
	l := p.result.List
	entry := l.Entries[rowIndex]
	parts := []message.Message{message.Name(entry.Name)}
	for _, value := range l.ListAttributeValues(entry.ID) {
		if value != "" {
			parts = append(parts, message.Name(value))
		}
	}
	weight := describeWeight(l, rowIndex)
	if status := l.Statuses[rowIndex]; status != list.StatusActive {
		weight = describeStatus(status)
	}
	return []message.Message{message.Join("  ·  ", parts...), weight, describeStock(l, rowIndex)}, false
}

func (p *preview) showResult() {
	var questions []message.Message
	for _, question := range p.result.Questions {
		questions = append(questions, message.Sentence(message.New("lists.please_check").With("Question", question.Text)))
	}
	p.questions.SetMessage(message.Join("\n", questions...))
	summary := message.New("lists.preview_summary").With("Summary", summarizeImport(p.result))
	if p.result.List.HasStock() {
		_, totalCount := p.result.List.SumStock()
		summary = message.New("lists.preview_summary_stock").With("Summary", summarizeImport(p.result)).
			With("Count", totalCount)
	}
	if len(p.result.List.Attributes) > 0 {
		summary = message.New("lists.preview_summary_kept").With("Summary", summarizeImport(p.result)).
			With("Count", len(p.result.List.Attributes))
	}
	p.summary.SetMessage(summary)
	p.entries.Rows.SetRowCount(len(p.result.List.Entries))
	p.notes.SetRowCount(p.result.Notes.CountNotes())
	for _, updateControl := range p.controlUpdaters {
		updateControl()
	}
	p.dialog.SetError(p.readErr)
}

// changeOptions reads the source with the options as modify leaves them. If that is cancelled, nothing changes.
func (p *preview) changeOptions(modify func(*importer.Options)) {
	options := p.options
	modify(&options)
	p.showResult() // The control shows the previous choice until the new one has been read.
	var result importer.Result
	var readErr error
	p.Dialogs.Jobs.RunJob(game.Job{
		Title: message.New("lists.reading"),
		Prepare: func(ctx context.Context) error {
			result, readErr = p.readList(ctx, options)
			return ctx.Err()
		},
		OnSuccess: func() {
			isStacked := result.Options.StacksNameColumns == importer.ToggleYes
			if options.StacksNameColumns == importer.ToggleYes && !isStacked && readErr == nil {
				// The check box is clear, so the choice must not take effect after a later change.
				options.StacksNameColumns = importer.ToggleUnset
				defer p.dialog.SetError(message.New("lists.nothing_to_stack").ToError())
			}
			p.options = options
			p.result = result
			p.readErr = readErr
			p.showResult()
		},
	})
}
