package action

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// NewMenuItem returns the item of a in its current state.
func (a Action) NewMenuItem(onSelected func()) *fyne.MenuItem {
	label := a.Label
	// The shortcut is part of the label, as a fyne.MenuItem.Shortcut would repeat while held, and take keys from entries.
	if len(a.Shortcuts) > 0 {
		label = message.New("window.menu_item").With("Label", a.Label).With("Shortcut", a.Shortcuts[0].GetLabel())
	}
	item := widgets.NewMenuItem(label, onSelected)
	item.Disabled = !a.CanRun()
	item.Checked = a.IsChecked != nil && a.IsChecked()
	return item
}
