package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"spinoff/assets"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// Icon is the application's icon.
var Icon = fyne.NewStaticResource("icon.png", assets.Icon)

func showAbout(host *screen.Host, version string) {
	const textWidth, iconSize, gap = 430, 100, 20
	icon := widgets.NewFixedSize(iconSize, iconSize, &canvas.Image{Resource: Icon, FillMode: canvas.ImageFillContain})
	dataDirectory := message.New("help.data_directory").With("Path", host.Env.Store.GetDirectory())
	text := widgets.NewColumn(
		widgets.NewWrappedText(message.New("help.about_summary"), widgets.StyleBody, textWidth),
		widgets.NewWrappedText(message.New("help.about_credits"), widgets.StyleBody, textWidth),
		widgets.NewWrappedText(message.New("help.about_disclaimer"), widgets.StyleBody, textWidth),
		widgets.NewWrappedText(dataDirectory, widgets.StyleSmall, textWidth))
	licencesButton := widgets.NewButton(message.New("help.licences_button"), func() { showLicences(host) })
	host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("help.about_title").With("Version", version), Width: iconSize + gap + textWidth,
		Content:      widgets.NewSpacedRow(gap, widgets.NewColumn(icon), widgets.NewExpander(text)),
		ConfirmLabel: message.New("dialogs.close"), ExtraButtons: []fyne.CanvasObject{licencesButton},
	})
}

func showLicences(host *screen.Host) {
	lines := strings.Split(strings.ReplaceAll(assets.Licences, "\t", "    "), "\n")
	columns := []widgets.Column{{Style: widgets.StyleBody.WithSize(11)}}
	table := widgets.NewTable(columns, message.Message{}, func(rowIndex int) ([]message.Message, bool) {
		text, isHeading := strings.CutPrefix(lines[rowIndex], "# ")
		return []message.Message{message.Verbatim(text)}, isHeading
	})
	table.Rows.SetRowCount(len(lines))
	copyButton := widgets.NewButton(message.New("dialogs.copy"), func() { host.CopyText(assets.Licences) })
	host.Dialogs.ShowDialog(&dialogs.Dialog{
		Title: message.New("help.licences_title"), Width: 720, OnKey: table.Rows.HandleKey,
		Content:      widgets.NewCard(widgets.NewFixedSize(0, 400, table.Container)),
		ConfirmLabel: message.New("dialogs.close"), ExtraButtons: []fyne.CanvasObject{copyButton},
	})
}
