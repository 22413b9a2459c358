package showdown

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/showdown/session"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

func getChoiceLabel(spinsAgain bool) message.Message {
	if spinsAgain {
		return message.New("showdown_screen.choice_spin")
	}
	return message.New("showdown_screen.choice_stay")
}

// formatPercentagePoints returns a change of probability with its sign.
func formatPercentagePoints(change float64) message.Message {
	if math.Abs(change) < 0.0005 {
		return message.Integer(0)
	}
	sign := "+"
	if change < 0 {
		sign = "−"
	}
	return message.Join("", message.Verbatim(sign), message.Decimal(math.Abs(change)*100, 1))
}

// reviewTable is one of the review's tables. Its first column is a player, and the others are figures.
type reviewTable struct {
	titles []message.Message
	rows   [][]message.Message
	// placeholder replaces empty rows.
	placeholder message.Message
}

func buildChoiceTable(review session.Review) reviewTable {
	table := reviewTable{placeholder: message.New("showdown_screen.no_choices"), titles: []message.Message{
		message.New("showdown_screen.column_player"),
		message.New("showdown_screen.column_first_spin"), message.New("showdown_screen.column_to_beat"),
		message.New("showdown_screen.column_stay"), message.New("showdown_screen.column_spin"),
		message.New("showdown_screen.column_choice"), message.New("showdown_screen.column_cost"),
	}}
	for _, choice := range review.Choices {
		cost := message.New("showdown_screen.cost_best")
		if choice.Advice.IsTossUp {
			cost = message.New("showdown_screen.cost_toss_up")
		} else if choice.SpinsAgain != choice.Advice.SpinsAgain {
			cost = formatPercentagePoints(-choice.Cost)
		}
		table.rows = append(table.rows, []message.Message{
			message.Name(review.Names[choice.Seat]),
			choice.FirstSpin.Describe(),
			choice.ScoreToBeat.Describe(),
			message.Percent(
				choice.Advice.StayProbability,
			),
			message.Percent(choice.Advice.SpinProbability),
			getChoiceLabel(choice.SpinsAgain),
			cost,
		})
	}
	return table
}

func buildSeatTable(review session.Review) reviewTable {
	table := reviewTable{titles: []message.Message{
		message.New("showdown_screen.column_player"),
		message.New("showdown_screen.column_start"), message.New("showdown_screen.column_luck"),
		message.New("showdown_screen.column_choices"), message.New("showdown_screen.column_end"),
	}}
	for seat, account := range review.Seats {
		table.rows = append(table.rows, []message.Message{
			message.Name(review.Names[seat]),
			message.Percent(account.StartProbability),
			formatPercentagePoints(
				account.Luck,
			),
			formatPercentagePoints(account.ChoiceEffect),
			message.Percent(account.EndProbability),
		})
	}
	return table
}

func (t reviewTable) listSlides(title, note message.Message) []scene.Slide {
	slide := scene.Slide{Title: title, Rows: t.rows, Note: note}
	if len(t.rows) == 0 {
		slide.Note = t.placeholder
	}
	for i, title := range t.titles {
		slide.Columns = append(slide.Columns, scene.SlideColumn{Title: title, IsNumeric: i > 0})
	}
	return slide.SplitRows()
}

func listReviewSlides(review session.Review) []scene.Slide {
	slides := slices.Concat(
		buildChoiceTable(review).listSlides(message.New("showdown_screen.review_choices_title"),
			message.New("showdown_screen.review_choices_note")),
		buildSeatTable(review).listSlides(message.New("showdown_screen.review_seats_title"),
			message.New("showdown_screen.review_note")))
	for pageIndex := range slides {
		slides[pageIndex].PageIndex = pageIndex
		slides[pageIndex].PageCount = len(slides)
	}
	return slides
}

// reviewDialog shows the review a slide at a time, at the size of the window.
type reviewDialog struct {
	*dialogs.Dialog
	host      *screen.Host
	slides    []scene.Slide
	pageIndex int
	// onFinished, if not nil, is called after a key has closed the dialog by advancing past the last page.
	onFinished func()

	table                      *widgets.SlideTable
	previousButton, nextButton *widgets.Button
}

func showReview(host *screen.Host, review session.Review, onFinished func()) {
	// The margins leave space for the dialog's padding, title and buttons.
	const horizontalMargin, verticalMargin, minWidth, minHeight = 100, 210, 660, 300
	d := &reviewDialog{
		host: host, slides: listReviewSlides(review), onFinished: onFinished, table: widgets.NewSlideTable(),
	}
	d.previousButton = widgets.NewButton(message.New("projector.previous"), func() { d.showPage(d.pageIndex - 1) })
	d.nextButton = widgets.NewButton(message.New("projector.next"), func() { d.showPage(d.pageIndex + 1) })
	size := host.Dialogs.GetCanvas().Size().SubtractWidthHeight(horizontalMargin, verticalMargin)
	d.Dialog = &dialogs.Dialog{
		Title: message.Join(" · ", message.New("showdown_screen.review_title"), review.Title),
		Width: max(size.Width, minWidth), ConfirmLabel: message.New("dialogs.close"), OnKey: d.handleKey,
		Content:      widgets.NewCard(widgets.NewFixedSize(1, max(size.Height, minHeight), d.table.Container)),
		ExtraButtons: []fyne.CanvasObject{d.previousButton, d.nextButton},
	}
	d.showPage(0)
	host.ShowSlideDialog(d.Dialog, func() []scene.Slide { return d.slides[d.pageIndex:][:1] })
}

func (d *reviewDialog) showPage(pageIndex int) {
	d.pageIndex = max(0, min(pageIndex, len(d.slides)-1))
	d.table.SetSlide(d.slides[d.pageIndex])
	d.previousButton.SetEnabled(d.pageIndex > 0)
	d.nextButton.SetEnabled(d.pageIndex < len(d.slides)-1)
	if d.IsOpen() {
		d.host.RefreshWindow()
	}
}

func (d *reviewDialog) handleKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyPageUp, fyne.KeyLeft, fyne.KeyS:
		d.showPage(d.pageIndex - 1)
	case fyne.KeyPageDown, fyne.KeyRight, fyne.KeySpace:
		if d.pageIndex < len(d.slides)-1 || d.onFinished == nil {
			d.showPage(d.pageIndex + 1)
			return
		}
		d.Close()
		d.onFinished()
	default:
	}
}

func showStoredReview(host *screen.Host, review session.Review) { showReview(host, review, nil) }

// showMatchReview shows the review of the current match. In class mode the audience follows it from start to end.
func (s *showdownScreen) showMatchReview() {
	if !s.session.IsClassMode() {
		showReview(s.Host, s.session.BuildReview(), nil)
		return
	}
	showReview(s.Host, s.session.BuildReview(), func() {
		s.GoLive()
		s.RefreshWindow()
	})
	s.SendSlides()
}
