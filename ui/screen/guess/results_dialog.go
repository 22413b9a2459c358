package guess

import (
	"fyne.io/fyne/v2"

	"spinoff/game/guess"
	"spinoff/game/guess/session"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/dialogs"
	"spinoff/ui/display/diagrams"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// viewOptions has the value true for the table.
var viewOptions = []widgets.Option[bool]{
	{Value: false, Label: message.New("guess_screen.view_chart")},
	{Value: true, Label: message.New("guess_screen.view_table")},
}

func showClassResults(host *screen.Host, class guess.Class) {
	header, rows := class.BuildTable()
	numeric := widgets.Column{Width: 62, Style: widgets.StyleBody.AlignRight()}
	scores := widgets.Column{Style: widgets.StyleBody.WithColor(widgets.ColorSecondaryText).AlignRight()}
	columns := []widgets.Column{{Style: widgets.StyleStrong}, numeric, numeric, numeric, scores}
	for i := range columns {
		columns[i].Title = header[i]
	}
	table := widgets.NewStaticTable(columns, message.Message{}, rows)
	title, luckNote := session.GetResultsTitle(class), class.DescribeLuck()
	windowSize := host.Dialogs.GetCanvas().Size()
	width := windowSize.Width * 0.82
	tableView := widgets.NewColumn(
		widgets.NewExpander(widgets.NewCard(table.Container)), widgets.NewWrappedText(luckNote, widgets.StyleBody, width))
	tableView.Hide()
	chartView := widgets.NewChartView()
	classChart := diagrams.BuildResultsChart(session.BuildResults(class), host.Env.Localizer)
	classChart.Note = widgets.FormatMessage(luckNote)
	chartView.SetChart(classChart)
	viewSelector := widgets.NewSegments(viewOptions, false, func(showsTable bool) {
		widgets.SetVisible(showsTable, tableView)
		widgets.SetVisible(!showsTable, chartView)
		host.RefreshWindow()
	})
	listSlides := func() []scene.Slide {
		slide := scene.Slide{Title: title}
		if !viewSelector.GetValue() {
			slide.Chart = classChart
			return []scene.Slide{slide}
		}
		slide.Rows = rows
		slide.Note = luckNote
		for _, column := range columns {
			slide.Columns = append(slide.Columns, scene.SlideColumn{Title: column.Title, IsNumeric: column.Width > 0})
		}
		return slide.SplitRows()
	}
	fileName := message.New("guess_screen.file_name")
	host.ShowSlideDialog(&dialogs.Dialog{
		Title: title, Width: width, OnKey: table.Rows.HandleKey,
		Content:      widgets.NewFixedSize(0, windowSize.Height-190, widgets.NewExpander(chartView, tableView)),
		ConfirmLabel: message.New("dialogs.close"),
		ExtraButtons: []fyne.CanvasObject{
			widgets.NewFixedSize(170, 0, viewSelector.Container),
			widgets.NewButton(message.New("dialogs.export_csv"), func() {
				host.Files.SaveCSV(message.New("dialogs.export_results_title"), fileName, class.WriteCSV)
			}),
			widgets.NewButton(message.New("dialogs.save_chart"), func() {
				host.Files.SaveFile(message.New("dialogs.save_chart_title"), fileName, ".png", chartView.NewPNGWriter())
			}),
		},
	}, listSlides)
}
