package dialogs

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// RowPicker describes a dialog that asks for one of RowCount rows.
type RowPicker struct {
	Title, Text, ConfirmLabel message.Message
	RowCount, SelectedIndex   int
	GetLabel                  func(rowIndex int) message.Message
	OnConfirm                 func(rowIndex int) error
}

// ShowRowPicker opens the dialog that p describes.
func (s *Stack) ShowRowPicker(p RowPicker) {
	const rowHeight, maxVisibleRowCount = 32, 9
	var rows *widgets.List
	selectRow := func(rowIndex int) {
		p.SelectedIndex = min(max(rowIndex, 0), p.RowCount-1)
		rows.RevealRow(p.SelectedIndex)
	}
	rows = widgets.NewList(rowHeight, message.Message{}, func() (fyne.CanvasObject, func(int)) {
		text := widgets.NewEmptyText(widgets.StyleBody)
		row := widgets.NewClickable(message.Message{}, widgets.NewPadded(10, 0, text), nil)
		return row.Container, func(rowIndex int) {
			style := widgets.StyleBody
			style.IsBold = rowIndex == p.SelectedIndex
			text.SetStyledMessage(p.GetLabel(rowIndex), style)
			row.SetSelected(rowIndex == p.SelectedIndex)
			row.Button.OnTapped = func() { selectRow(rowIndex) }
		}
	})
	rows.SetRowCount(p.RowCount)
	card := widgets.NewCard(widgets.NewFixedSize(0, rowHeight*float32(min(p.RowCount, maxVisibleRowCount)), rows))
	s.ShowDialog(&Dialog{
		Title: p.Title, Width: messageWidth, Content: widgets.NewColumn(newMessageText(p.Text), card),
		ConfirmLabel: p.ConfirmLabel, OnConfirm: func() error { return p.OnConfirm(p.SelectedIndex) },
		OnKey: func(key fyne.KeyName) {
			selectRow(p.SelectedIndex + map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key])
		},
	})
	selectRow(p.SelectedIndex)
}
