package dialogs

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// ChecklistItem is a row of a checklist.
type ChecklistItem struct {
	Label     message.Message
	IsChecked bool
}

// ShowChecklist asks for any number of items, and modifies their IsChecked before it calls onConfirm.
func (s *Stack) ShowChecklist(title, text message.Message, items []ChecklistItem, onConfirm func() error) {
	const rowHeight, maxVisibleRowCount = 32, 9
	rows := widgets.NewList(rowHeight, message.Message{}, func() (fyne.CanvasObject, func(int)) {
		check := widgets.NewCheck(message.Message{}, false, nil)
		label := widgets.NewEmptyText(widgets.StyleBody)
		clickable := widgets.NewClickable(message.Message{}, widgets.NewPadded(6, 0, label), func() { check.Tapped(nil) })
		row := widgets.NewSpacedRow(0, widgets.NewFixedSize(28, 0, check), widgets.NewExpander(clickable.Container))
		return row, func(rowIndex int) {
			label.SetMessage(items[rowIndex].Label)
			check.SetValue(items[rowIndex].IsChecked)
			check.OnChanged = func(isChecked bool) { items[rowIndex].IsChecked = isChecked }
		}
	})
	rows.SetRowCount(len(items))
	newSetAllButton := func(label message.Message, isChecked bool) *widgets.Button {
		return widgets.NewButton(label, func() {
			for i := range items {
				items[i].IsChecked = isChecked
			}
			rows.SetRowCount(len(items))
		})
	}
	card := widgets.NewCard(widgets.NewFixedSize(0, rowHeight*float32(min(len(items), maxVisibleRowCount)), rows))
	s.ShowDialog(&Dialog{
		Title: title, Width: messageWidth, Content: widgets.NewColumn(newMessageText(text), card),
		ConfirmLabel: message.New("dialogs.ok"), OnConfirm: onConfirm, OnKey: rows.HandleKey,
		ExtraButtons: []fyne.CanvasObject{
			newSetAllButton(message.New("dialogs.check_all"), true),
			newSetAllButton(message.New("dialogs.check_none"), false),
		},
	})
}
