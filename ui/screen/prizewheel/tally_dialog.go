package prizewheel

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/classroom"
	"spinoff/game/message"
	"spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/ui/dialogs"
	"spinoff/ui/display/chart"
	"spinoff/ui/widgets"
)

func (s *wheelScreen) openTally() {
	current := s.session.GetList()
	s.Jobs.LoadValue(message.New("classroom.counting"),
		func(ctx context.Context) (*classroom.Tally, error) {
			return session.LoadTally(ctx, s.Env.Store, current)
		},
		func(tally *classroom.Tally) { s.showTallyDialog(current, tally) })
}

// buildTallyPages returns the charts of tally, with the least called first. There is at least one.
func buildTallyPages(current store.List, tally *classroom.Tally) (pages []chart.Counts) {
	page := chart.Counts{Title: widgets.FormatMessage(describeTally(tally)), MaxValue: 1}
	if tally.RandomCount > 0 {
		page.RangeLabel = widgets.FormatMessage(message.New("classroom.chance_range"))
	}
	names := current.ListPupilNames()
	var rows []chart.CountRow
	for _, pupil := range tally.SortByCallCount() {
		row := chart.CountRow{Name: names[pupil.EntryIndex], Count: pupil.CountCalls()}
		row.Low, row.High = pupil.GetChanceRange()
		page.MaxValue = max(page.MaxValue, row.Count, row.High)
		rows = append(rows, row)
	}
	for page.Rows = range slices.Chunk(rows, chart.MaxCountRowCount) {
		pages = append(pages, page)
	}
	if pages == nil {
		return []chart.Counts{page}
	}
	return pages
}

func describeTally(tally *classroom.Tally) message.Message {
	var parts []message.Message
	if tally.TurnCount > 0 {
		parts = append(parts, message.New("classroom.turn_count").With("Count", tally.TurnCount))
	}
	if tally.RandomCount > 0 {
		parts = append(parts, message.New("classroom.random_count").With("Count", tally.RandomCount))
	}
	if parts == nil {
		return message.New("classroom.no_calls")
	}
	return message.New("classroom.calls_since").
		With("Calls", message.List(parts)).With("Date", message.Date(tally.FirstCallTime))
}

func (s *wheelScreen) showTallyDialog(current store.List, tally *classroom.Tally) {
	pages := buildTallyPages(current, tally)
	chartView := widgets.NewChartView()
	pageText := widgets.NewLabel(message.Message{}, widgets.StyleSmall)
	pageIndex := 0
	turnPage := func(offset int) {
		pageIndex = (pageIndex + offset + len(pages)) % len(pages)
		chartView.SetChart(pages[pageIndex])
		pageText.SetMessage(message.New("classroom.page").With("Page", pageIndex+1).With("Total", len(pages)))
	}
	turnPage(0)
	fileName := message.New("classroom.tally_file_name").With("List", current.Name)
	windowSize := s.Dialogs.GetCanvas().Size()
	dialog := &dialogs.Dialog{
		Title:   message.New("classroom.tally_title").With("Name", widgets.TruncateText(current.Name, 40)),
		Width:   windowSize.Width * 0.9,
		Content: widgets.NewFixedSize(0, windowSize.Height-170, chartView), ConfirmLabel: message.New("dialogs.close"),
		OnKey: func(key fyne.KeyName) { turnPage(pageOffsets[key]) },
	}
	dialog.ExtraButtons = []fyne.CanvasObject{
		widgets.NewButton(message.New("dialogs.export_csv"), func() {
			s.Files.SaveCSV(message.New("dialogs.export_results_title"), fileName, tally.WriteCSV)
		}),
		widgets.NewButton(message.New("dialogs.save_chart"), func() {
			s.Files.SaveFile(message.New("dialogs.save_chart_title"), fileName, ".png", chartView.NewPNGWriter())
		}),
		widgets.NewButton(message.New("classroom.restart"), func() {
			s.Lists.RequireUnlocked(current.ID, func() { s.confirmTallyRestart(dialog) })
		}),
	}
	if len(pages) > 1 {
		dialog.ExtraButtons = append(dialog.ExtraButtons,
			widgets.NewButton(message.New("classroom.next_page"), func() { turnPage(1) }), pageText)
	}
	s.ShowSlideDialog(dialog, func() (slides []scene.Slide) {
		title := message.New("classroom.tally_title").With("Name", current.GetAudienceTitle())
		for _, page := range pages {
			slides = append(slides, scene.Slide{Title: title, Chart: page})
		}
		return slides
	})
}

var pageOffsets = map[fyne.KeyName]int{fyne.KeyPageDown: 1, fyne.KeyRight: 1, fyne.KeyPageUp: -1, fyne.KeyLeft: -1}

func (s *wheelScreen) confirmTallyRestart(tallyDialog *dialogs.Dialog) {
	s.Dialogs.ShowConfirmation(message.New("classroom.restart_title"), message.New("classroom.restart_text"),
		message.New("classroom.restart_confirm"), func() error {
			tallyDialog.Close()
			return s.session.RestartTally()
		})
}
