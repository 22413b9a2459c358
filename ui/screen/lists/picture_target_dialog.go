package lists

import (
	"slices"

	"fyne.io/fyne/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/ui/dialogs"
	"spinoff/ui/widgets"
)

// describeTarget returns the name of the entry at index, and the attribute values that tell namesakes apart.
func describeTarget(l list.List, index int) message.Message {
	values := slices.DeleteFunc(l.ListAttributeValues(l.Entries[index].ID), func(value string) bool { return value == "" })
	return message.Join(" · ", message.Names(slices.Insert(values, 0, l.Entries[index].Name))...)
}

// showTargetDialog asks which of targets gets imported, the picture of fileName.
func (lib *Library) showTargetDialog(fileName string, imported *picture.Picture, targets PictureTargets) {
	const width, previewSize, rowHeight, visibleRowCount = 560, 160, 30, 8
	search := &entrySearch{getList: func() list.List { return targets.List }}
	// selectedRowIndex is negative until there is a choice, so that Enter cannot assign the picture by accident.
	var selectedRowIndex int
	var rows *widgets.List
	selectRow := func(rowIndex int) {
		selectedRowIndex = min(max(rowIndex, 0), len(search.matches)-1)
		rows.RevealRow(selectedRowIndex)
	}
	rows = widgets.NewList(rowHeight, message.New("lists.no_matches"), func() (fyne.CanvasObject, func(int)) {
		text := widgets.NewEmptyText(widgets.StyleBody)
		row := widgets.NewClickable(message.Message{}, widgets.NewPadded(10, 0, text), nil)
		return row.Container, func(rowIndex int) {
			text.SetMessage(describeTarget(targets.List, int(search.matches[rowIndex])))
			row.SetSelected(rowIndex == selectedRowIndex)
			row.Button.OnTapped = func() { selectRow(rowIndex) }
		}
	})
	search.onResult = func() {
		selectedRowIndex = -1
		if _, ok := search.getOnlyMatch(); ok {
			selectedRowIndex = 0
		}
		rows.SetRowCount(len(search.matches))
	}
	search.setQuery("")
	searchEntry := widgets.NewEntry("", message.New("lists.search"))
	searchEntry.OnChanged = search.setQuery
	preview := widgets.NewThumbnail(previewSize)
	preview.SetPicture(imported)
	fileText := widgets.NewText(message.Name(fileName), widgets.StyleSmall.AlignCenter())
	caption := widgets.NewFixedSize(previewSize, 0, fileText)
	choices := widgets.NewColumn(searchEntry, widgets.NewCard(widgets.NewFixedSize(0, rowHeight*visibleRowCount, rows)))
	dialog := &dialogs.Dialog{
		Title: message.New("pictures.target_title"), Width: width, InitialFocus: searchEntry,
		Content:      widgets.NewRow(widgets.NewColumn(preview.Container, caption), widgets.NewExpander(choices)),
		ConfirmLabel: message.New("dialogs.ok"),
		OnKey: func(key fyne.KeyName) {
			if step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key]; step != 0 {
				selectRow(selectedRowIndex + step)
			} else {
				rows.HandleKey(key)
			}
		},
	}
	dialog.OnConfirm = func() error {
		if selectedRowIndex < 0 {
			return message.New("pictures.target_missing").ToError()
		}
		// The editor modifies its list in place, so no search may outlast the dialog.
		search.background.Wait()
		targets.OnAssign(list.Pictures{targets.List.Entries[search.matches[selectedRowIndex]].ID: imported})
		return nil
	}
	dialog.OnDismiss = func() {
		search.background.Wait()
		dialog.Close()
	}
	lib.Dialogs.ShowDialog(dialog)
}
