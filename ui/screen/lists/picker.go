package lists

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/store"
	"spinoff/ui/widgets"
)

// Picker is a menu of the saved lists, and of the ways to make another.
type Picker struct {
	*widgets.MenuButton
	// ExtraItems are appended to the menu.
	ExtraItems []*fyne.MenuItem
	// SelectedID is the list that ShowSelection was last given.
	SelectedID store.ListID
}

// NewPicker returns a picker with label, which passes each picked list to onPicked.
func (lib *Library) NewPicker(label message.Message, onPicked func(store.List)) *Picker {
	p := &Picker{}
	p.MenuButton = widgets.NewMenuButton(label, func() []*fyne.MenuItem {
		savedLists, err := lib.Env.Store.LoadListInfos()
		if err != nil {
			lib.Dialogs.ReportResult(err)
			return nil
		}
		var items []*fyne.MenuItem
		for _, info := range savedLists {
			label := message.New("lists.picker_item").
				With("Name", widgets.TruncateText(info.Name, 32)).
				With("Size", info.EntryCount)
			item := widgets.NewMenuItem(label, func() { lib.LoadList(info.ID, onPicked) })
			item.Checked = info.ID == p.SelectedID
			items = append(items, item)
		}
		if len(items) > 0 {
			items = append(items, fyne.NewMenuItemSeparator())
		}
		items = append(items,
			widgets.NewMenuItem(message.New("lists.type_or_paste"), func() { lib.ShowNewListDialog(onPicked) }),
			widgets.NewMenuItem(message.New("lists.open_file"), func() {
				lib.Files.OpenFile(message.New("lists.open_title_formats"), func(path string) {
					lib.ImportFile(path, PreviewTables, onPicked)
				})
			}))
		return append(items, p.ExtraItems...)
	})
	return p
}

// ShowSelection labels the picker with the list in use, or with a prompt if info is zero.
func (p *Picker) ShowSelection(info store.ListInfo) {
	p.SelectedID = info.ID
	p.SetLabel(message.Verbatim(info.Name).Or(message.New("lists.choose")))
}
