package draw

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"spinoff/game"
	"spinoff/game/draw"
	"spinoff/game/draw/prizetable"
	"spinoff/game/draw/session"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

var prizeColumns = []widgets.Column{
	{Title: message.New("raffle_dialog.prize"), Style: widgets.StyleStrong.WithSize(13)},
	{Title: message.New("raffle_dialog.quantity"), Width: 62, Style: widgets.StyleBody.WithSize(13).AlignCenter()},
	{Title: message.New("raffle_dialog.eligible"), Style: widgets.StyleBody.WithSize(13)},
	{Title: message.New("raffle_dialog.entry_count"), Width: 72, Style: widgets.StyleBody.WithSize(13).AlignRight()},
}

var errTooManyPrizes = message.New("raffle_dialog.too_many_prizes").ToError()

// prizesField is the text of the prizes, beside the table that is read from it.
type prizesField struct {
	host       *screen.Host
	getSummary func() poolSummary
	container  *fyne.Container
	entry      *widgets.Entry
	table      *widgets.Table
	pictures   *prizePictures
	// note and errorText share their space, and at most one has text.
	note, errorText *widgets.Paragraph
	// onChanged is called when the text has changed.
	onChanged func()

	// previewedPrizes are the rows of table.
	previewedPrizes []draw.Prize
	// previewedRow is the entry's cursor row at the last refreshPreview.
	previewedRow int
}

func newPrizesField(host *screen.Host, prizes []draw.Prize, getSummary func() poolSummary) *prizesField {
	const (
		entryWidth   = 330
		tableHeight  = 148
		statusHeight = 34
	)
	f := &prizesField{host: host, getSummary: getSummary, pictures: loadPrizePictures(host)}
	placeholder := message.New("raffle_dialog.prizes_placeholder")
	f.entry = widgets.NewMultiLineEntry(prizetable.FormatText(prizes), placeholder, 3)
	// Fyne also calls this from the entry's layout, which refreshPreview updates.
	f.entry.OnCursorChanged = func() {
		if f.entry.CursorRow != f.previewedRow {
			f.refreshPreview()
		}
	}
	f.entry.OnChanged = func(string) {
		f.refreshPreview()
		f.onChanged()
	}
	f.table = f.newPrizeTable()
	f.note = widgets.NewParagraph(widgets.StyleSmall, raffleDialogWidth)
	f.errorText = widgets.NewParagraph(styleInlineError, raffleDialogWidth)
	f.note.MaxLineCount = 2
	f.errorText.MaxLineCount = 2
	buttons := widgets.NewEqualRow(
		widgets.NewButton(message.New("raffle_dialog.open_file"), f.openFile),
		widgets.NewButton(message.New("raffle_dialog.choose_eligible"), f.chooseCondition))
	editor := widgets.NewFixedSize(entryWidth, 0, widgets.NewSpacedColumn(4, widgets.NewExpander(f.entry), buttons))
	card := widgets.NewCard(widgets.NewFixedSize(0, tableHeight, f.table.Container))
	row := widgets.NewRow(editor, widgets.NewExpander(card))
	f.container = widgets.NewSpacedColumn(4,
		widgets.NewField(message.New("raffle_dialog.prizes"), row),
		widgets.NewFixedSize(0, statusHeight, widgets.NewSpacedColumn(0, f.note.Container, f.errorText.Container)))
	f.refreshPreview()
	return f
}

// parsePrizes reads empty text as one unnamed prize.
func parsePrizes(text string) ([]draw.Prize, error) {
	if list.NormalizeWhitespace(text) == "" {
		return draw.NewUnnamedPrizes(1), nil
	}
	return prizetable.ParseText(text)
}

func (f *prizesField) fillPlan(plan *session.Plan) (err error) {
	plan.Prizes, err = parsePrizes(f.entry.Text)
	if err != nil {
		// The dialog shows the error instead.
		f.note.SetMessage(message.Message{})
		f.errorText.SetMessage(message.Message{})
	}
	return err
}

func (f *prizesField) getRow(rowIndex int) (cells []message.Message, hasProblem bool) {
	prize := f.previewedPrizes[rowIndex]
	summary := f.getSummary()
	var countCell message.Message
	if eligibleCount, isKnown := summary.countEligible(prize.Condition); isKnown {
		countCell = message.Integer(eligibleCount)
	}
	cells = []message.Message{
		describePrizeName(prize), message.Integer(prize.Quantity), prize.Condition.DescribeCondition(), countCell,
	}
	return cells, !summary.describeProblem(prize).IsZero()
}

// refreshPreview parses the text again. A problem in the line that has the cursor is a note rather than an error,
// since that line may be unfinished.
func (f *prizesField) refreshPreview() {
	f.previewedRow = f.entry.CursorRow
	prizes, problem := f.findProblem(f.entry.Text)
	var errorMessage message.Message
	note := problem.Or(message.Join(" ", message.New("raffle_dialog.prizes_hint"), message.New("pictures.prize_hint")))
	lines := strings.Split(f.entry.Text, "\n")
	cursorRow := min(f.entry.CursorRow, len(lines)-1)
	if !problem.IsZero() {
		lines[cursorRow] = ""
		otherPrizes, otherProblem := f.findProblem(strings.Join(lines, "\n"))
		if !otherProblem.IsZero() {
			errorMessage = problem
			note = message.Message{}
		}
		if prizes == nil && len(lines) > 1 {
			prizes = otherPrizes
		}
	}
	f.previewedPrizes = prizes
	f.table.Rows.SetRowCount(len(prizes))
	if len(prizes) > 0 {
		f.table.Rows.RevealRow(min(cursorRow, len(prizes)-1))
	}
	f.note.SetMessage(note)
	f.errorText.SetMessage(errorMessage)
	widgets.UpdateLayout(f.container)
}

// findProblem returns the prizes in text, which are nil if it is invalid, and the first problem with them.
func (f *prizesField) findProblem(text string) (prizes []draw.Prize, problem message.Message) {
	prizes, err := parsePrizes(text)
	if err != nil {
		return nil, message.DescribeError(err)
	}
	summary := f.getSummary()
	isChecked := map[list.Condition]bool{}
	for _, prize := range prizes {
		if isChecked[prize.Condition] {
			continue
		}
		isChecked[prize.Condition] = true
		if problem := summary.describeProblem(prize); !problem.IsZero() {
			return prizes, problem
		}
	}
	return prizes, message.Message{}
}

// setText replaces the text, unless that is too long for an entry.
func (f *prizesField) setText(text string) error {
	if widgets.ExceedsEntryLimit(text) {
		return errTooManyPrizes
	}
	f.entry.SetText(text)
	return nil
}

func (f *prizesField) openFile() {
	f.host.Files.OpenFile(message.New("raffle_dialog.open_file_title"), func(path string) {
		var text string
		showError := func(err error) { f.entry.OnError(message.LabelError(message.Verbatim(filepath.Base(path)), err)) }
		f.host.Jobs.RunJob(game.Job{
			Title: message.New("raffle_dialog.reading_file"),
			Prepare: func(ctx context.Context) error {
				prizes, err := prizetable.ReadFile(ctx, path)
				text = prizetable.FormatText(prizes)
				return err
			},
			OnSuccess: func() { showError(f.setText(text)) },
			OnError:   showError,
		})
	})
}

func (f *prizesField) chooseCondition() {
	prizes, err := parsePrizes(f.entry.Text)
	if err != nil {
		f.entry.OnError(err)
		return
	}
	showConditionDialog(f.host.Dialogs, f.getSummary(), prizes, func(updated []draw.Prize) error {
		return f.setText(prizetable.FormatText(updated))
	})
}
