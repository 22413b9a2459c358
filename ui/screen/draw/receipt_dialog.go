package draw

import (
	"context"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/docs"
	"spinoff/game/draw"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

const (
	receiptWidth = 820
	// reportWidth leaves room for the scroll bar.
	reportWidth = receiptWidth - 14
	// receiptControlsHeight is the height of all that is not the report, with a full answer.
	receiptControlsHeight = 290
)

// receiptDialog shows a verified receipt, looks up names in it, and saves its files.
type receiptDialog struct {
	host     *screen.Host
	verified *draw.VerifiedReceipt
	dialog   *dialogs.Dialog
	query    *widgets.Entry
	answer   *widgets.Paragraph
}

func showVerifiedReceipt(host *screen.Host, verified *draw.VerifiedReceipt, writeWinners fileWriter) {
	d := &receiptDialog{
		host: host, verified: verified,
		query:  widgets.NewEntry("", message.New("draw_screen.lookup_placeholder")),
		answer: widgets.NewParagraph(widgets.StyleStrong.WithSize(13), receiptWidth),
	}
	d.answer.MaxLineCount = 3
	d.query.OnEnter = d.lookUpQuery
	title := message.New("draw_screen.receipt_valid")
	if verified.HasFreeTextValue() {
		title = message.New("draw_screen.receipt_valid_version1")
	}
	d.dialog = &dialogs.Dialog{
		Title: title, Width: receiptWidth, InitialFocus: d.query,
		Content: widgets.NewColumn(
			d.newReport(), d.newLookupRow(), d.answer.Container, d.newOrganiserRow(writeWinners)),
		DismissLabel: message.New("dialogs.close"),
		ExtraButtons: d.newHandoutButtons(),
	}
	host.Dialogs.ShowDialog(d.dialog)
}

// newReport returns the facts and the caveats, which scroll if the window is too low for them.
func (d *receiptDialog) newReport() fyne.CanvasObject {
	var caveats []message.Message
	for _, caveat := range d.verified.ListCaveats() {
		caveats = append(caveats, message.Join(" ", message.Verbatim("•"), caveat))
	}
	caveatText := widgets.NewWrappedText(message.Join("\n", caveats...), widgets.StyleSmall, reportWidth)
	report := widgets.NewColumn(newFactsCard(d.verified), widgets.NewField(message.New("draw_screen.caveats"), caveatText))
	scroll := container.NewVScroll(report)
	maxHeight := d.host.Dialogs.GetCanvas().Size().Height - receiptControlsHeight
	scroll.SetMinSize(fyne.NewSize(receiptWidth, min(report.MinSize().Height, maxHeight)))
	return scroll
}

func newFactsCard(verified *draw.VerifiedReceipt) fyne.CanvasObject {
	const labelWidth = 104
	const textWidth = reportWidth - labelWidth - widgets.Gap - 2*widgets.CardPadding
	fingerprint := draw.Fact{Label: message.New("draw_screen.fingerprint"), Text: formatFingerprint(verified.Fingerprint)}
	rows := widgets.NewSpacedColumn(2)
	facts := append([]draw.Fact{fingerprint}, verified.ListFacts()...)
	if len(verified.Winners) > 0 {
		facts = append(facts, draw.Fact{Label: message.New("draw_screen.winners"), Text: describeWinners(verified.Winners)})
	}
	for _, fact := range facts {
		text := widgets.NewParagraph(widgets.StyleBody.WithSize(13), textWidth)
		text.MaxLineCount = 20
		text.SetMessage(fact.Text)
		label := widgets.NewColumn(widgets.NewText(fact.Label, widgets.StyleCaption))
		rows.Add(widgets.NewRow(widgets.NewFixedSize(labelWidth, 0, label), widgets.NewExpander(text.Container)))
	}
	return widgets.NewCard(rows)
}

func describeWinners(winners []draw.Winner) message.Message {
	const maxListedCount = 20
	lines := make([]message.Message, min(len(winners), maxListedCount))
	for i := range lines {
		lines[i] = winners[i].DescribeHolder()
	}
	return message.ShortList(lines, maxListedCount, len(winners))
}

// formatFingerprint groups the digits in fours, as the Stage does, for comparison with a photograph.
func formatFingerprint(fingerprint draw.Hash) message.Message {
	var groups []string
	for _, eightDigits := range fingerprint.ListDigitGroups() {
		groups = append(groups, eightDigits[:4], eightDigits[4:])
	}
	return message.Verbatim(strings.Join(groups, " "))
}

func (d *receiptDialog) newLookupRow() fyne.CanvasObject {
	row := widgets.NewRow(
		widgets.NewExpander(d.query),
		widgets.NewButton(message.New("draw_screen.look_up"), d.lookUpQuery),
	)
	if d.verified.HasSalts() && !d.verified.IsPublic() {
		row.Add(widgets.NewButton(message.New("draw_screen.save_proof"), d.saveProof))
	}
	if d.verified.HasSalts() {
		row.Add(widgets.NewButton(message.New("draw_screen.check_proof"), func() {
			d.host.Files.OpenFile(message.New("draw_screen.check_proof_title"), d.verifyProof)
		}))
	}
	return row
}

func (d *receiptDialog) showAnswer(answer message.Message) {
	d.answer.SetMessage(answer)
	d.dialog.FitToContent()
}

func (d *receiptDialog) lookUpQuery() {
	query := strings.TrimSpace(d.query.Text)
	if query == "" {
		d.showAnswer(message.New("draw_screen.query_missing"))
		return
	}
	d.host.Jobs.LoadValue(message.New("draw_screen.looking_up"), func(context.Context) (message.Message, error) {
		return d.verified.LookUpName(query).DescribeResult(), nil
	}, d.showAnswer)
}

// saveProof saves the proof for the name in the query field or, if there is no such name, looks it up.
func (d *receiptDialog) saveProof() {
	query := d.query.Text
	d.host.Jobs.LoadValue(message.New("draw_screen.looking_up"), func(context.Context) (*draw.Proof, error) {
		proof, _ := d.verified.BuildProof(query) // The look-up explains a nil proof.
		return proof, nil
	}, func(proof *draw.Proof) {
		d.lookUpQuery()
		if proof != nil {
			fileName := message.New("draw_screen.proof_file_name").With("Name", proof.Entries[0].Name)
			d.host.Files.SaveFile(message.New("draw_screen.save_proof_title"), fileName, ".json", proof.WriteJSON)
		}
	})
}

func (d *receiptDialog) verifyProof(path string) {
	d.host.Jobs.LoadValue(message.New("draw_screen.verifying"), func(ctx context.Context) (message.Message, error) {
		result, err := d.verified.VerifyProofFile(ctx, path)
		if err != nil {
			return message.Message{}, err
		}
		return result.DescribeProof(), nil
	}, d.showAnswer)
}

func (d *receiptDialog) getTitle() message.Message {
	return message.Verbatim(d.verified.Rules.Title).Or(message.New("draw_screen.title"))
}

// newOrganiserRow returns the buttons for the files that are not meant to be handed out.
func (d *receiptDialog) newOrganiserRow(writeWinners fileWriter) fyne.CanvasObject {
	files := d.host.Files
	row := widgets.NewRow(widgets.NewButton(message.New("draw_screen.save_winners"), func() {
		saveWinners(files, d.getTitle(), writeWinners)
	}))
	if d.verified.Pool.HasEntries() && !d.verified.IsPublic() {
		fileName := message.New("draw_screen.full_copy_file_name").With("Title", d.getTitle())
		row.Add(widgets.NewButton(message.New("draw_screen.save_full_copy"), func() {
			files.SaveFile(message.New("draw_screen.save_full_copy_title"), fileName, ".json", d.verified.WriteJSON)
		}))
		row.Add(widgets.NewExpander(widgets.NewText(message.New("draw_screen.full_copy_hint"), widgets.StyleSmall)))
	}
	return row
}

func saveWinners(files *dialogs.FilePicker, title message.Message, writeWinners fileWriter) {
	files.SaveFile(message.New("draw_screen.save_title"), title, ".csv", writeWinners)
}

// newHandoutButtons returns the buttons for the files that name only those drawn.
func (d *receiptDialog) newHandoutButtons() (buttons []fyne.CanvasObject) {
	const checkerName = "check_receipt"
	files := d.host.Files
	fileName := message.New("draw_screen.receipt_file_name").With("Title", d.getTitle())
	localizer := widgets.GetLocalizer()
	writePage := func(ctx context.Context, w io.Writer) error { return d.verified.WriteHTML(ctx, w, localizer) }
	writeChecker := func(_ context.Context, w io.Writer) error {
		_, err := w.Write(docs.Checker)
		return err
	}
	if d.verified.CanBuildPublicReceipt() {
		buttons = append(buttons, widgets.NewButton(message.New("draw_screen.save_receipt"), func() {
			files.SaveFile(message.New("draw_screen.save_receipt_title"), fileName, ".json", d.verified.WritePublicJSON)
		}).WithImportance(widget.HighImportance))
	}
	return append(buttons,
		widgets.NewButton(message.New("draw_screen.save_page"), func() {
			files.SaveFile(message.New("draw_screen.save_page_title"), fileName, ".html", writePage)
		}),
		widgets.NewButton(message.New("draw_screen.save_checker"), func() {
			files.SaveFile(message.New("draw_screen.save_checker_title"), message.Verbatim(checkerName), ".py", writeChecker)
		}))
}
