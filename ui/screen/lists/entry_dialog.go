package lists

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/dialogs"
	"spinoff/ui/display/paint"
	"spinoff/ui/widgets"
)

var swatchColors = []uint32{
	0xe53935, 0xfb8c00, 0xfdd835, 0x43a047, 0x00acc1, 0x1e66e5, 0x8e44ad, 0xec6fa8, 0x8d6e63, 0x263238, 0xf5f5f5,
}

// newColorPicker returns a row of swatches that writes to selected. The zero colour means any.
func newColorPicker(selected *color.RGBA) fyne.CanvasObject {
	row := widgets.NewSpacedRow(2)
	swatches := map[color.RGBA]*widgets.Clickable{}
	anyLabel := widgets.NewLabel(message.New("lists.any_color"), widgets.StyleStrong.WithSize(13))
	selectColor := func(picked color.RGBA) {
		*selected = picked
		for value, swatch := range swatches {
			swatch.SetSelected(value == picked)
		}
		style := widgets.StyleStrong.WithSize(13)
		if picked == (color.RGBA{}) {
			style = style.WithColor(theme.ColorNameForegroundOnPrimary)
		}
		anyLabel.SetStyledMessage(message.New("lists.any_color"), style)
	}
	addSwatch := func(value color.RGBA, content fyne.CanvasObject) {
		name := message.New("accessibility.color").With("Code", list.FormatColor(value))
		swatch := widgets.NewClickable(name, content, func() { selectColor(value) })
		swatches[value] = swatch.WithSelectionColor(widgets.ColorAccent)
		row.Add(swatch.Container)
	}
	addSwatch(color.RGBA{}, widgets.NewPadded(11, 7, anyLabel))
	for _, rgb := range swatchColors {
		sample := &canvas.Rectangle{FillColor: paint.NewColor(rgb), CornerRadius: 5}
		addSwatch(paint.NewColor(rgb), widgets.NewPadded(4, 4, widgets.NewFixedSize(26, 24, sample)))
	}
	selectColor(*selected)
	return row
}

// showEntryDialog changes the name, weight, stock, colour, picture and attributes of one entry, or deletes it.
func (e *editor) showEntryDialog(entryIndex int) {
	const fieldsPerRow, maxVisibleRowCount, scrollHeight = 3, 2, 150
	l := e.edits.GetList()
	entry := l.Entries[entryIndex]
	name := widgets.NewEntry(entry.Name, message.Message{})
	amounts := newAmountFields(l, entryIndex)
	content := widgets.NewColumn(widgets.NewRow(
		widgets.NewExpander(widgets.NewField(message.New("lists.column_name"), name)),
		widgets.NewFixedSize(120, 0, widgets.NewField(message.New("lists.weight_or_tickets"), amounts.weight))))
	var valueEntries []*widgets.Entry
	valueRows := widgets.NewColumn()
	for attributes := range slices.Chunk(l.Attributes, fieldsPerRow) {
		row := widgets.NewEqualRow()
		for _, attribute := range attributes {
			valueEntry := widgets.NewEntry(attribute.GetValue(entry.ID), message.Message{})
			valueEntries = append(valueEntries, valueEntry)
			row.Add(widgets.NewField(message.Name(attribute.Name), valueEntry))
		}
		valueRows.Add(row)
	}
	if len(valueRows.Objects) > maxVisibleRowCount {
		content.Add(widgets.NewFixedSize(0, scrollHeight, container.NewVScroll(valueRows)))
	} else {
		content.Objects = append(content.Objects, valueRows.Objects...)
	}
	content.Add(amounts.newStockRow())
	content.Add(widgets.NewField(message.New("lists.color"), newColorPicker(&entry.Color)))
	pictureField := e.library.NewPictureField(l.Pictures[entry.ID])
	content.Add(pictureField.Container)
	dialog := &dialogs.Dialog{
		Title: message.New("lists.entry_title"), Width: 460, InitialFocus: name, Content: content,
		ConfirmLabel: message.New("dialogs.ok"), OnDrop: pictureField.HandleDrop,
		OnConfirm: func() error {
			typed, err := amounts.parseAmounts()
			if err != nil {
				return err
			}
			entry.Name = name.Text
			entry.Weight = typed.weight
			var values []string
			for _, valueEntry := range valueEntries {
				values = append(values, valueEntry.Text)
			}
			e.editEntry(func() {
				err = e.edits.SetEntryWithStock(entryIndex, entry, typed.stock, typed.winCount, values...)
				if err == nil {
					e.edits.AmendPicture(entryIndex, pictureField.GetPicture())
				}
			})
			return err
		},
	}
	dialog.ExtraButtons = []fyne.CanvasObject{widgets.NewButton(message.New("dialogs.delete"), func() {
		dialog.Close()
		e.replaceEntries(e.edits.GetList().RemoveEntry(entryIndex))
	}).WithImportance(widget.DangerImportance)}
	e.library.Dialogs.ShowDialog(dialog)
}
