package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

// keyRow shows the actions that belong on a key bar now, as buttons with their keys.
type keyRow struct {
	*fyne.Container
	runAction func(action.Action)
	// cache keeps the buttons, as the same few recur.
	cache map[keyButtonID]keyButton
}

type keyButtonID struct {
	shortcut  action.Shortcut
	label     string
	isPrimary bool
}

type keyButton struct {
	object fyne.CanvasObject
	button *widgets.Button
}

func newKeyRow(runAction func(action.Action)) *keyRow {
	return &keyRow{Container: widgets.NewSpacedRow(6), runAction: runAction, cache: map[keyButtonID]keyButton{}}
}

func (b *keyRow) showActions(table action.Table) {
	var objects []fyne.CanvasObject
	for _, a := range table {
		if !a.IsOnKeyBar() {
			continue
		}
		label := a.KeyBarLabel.Or(a.Label)
		id := keyButtonID{label: widgets.FormatMessage(label), isPrimary: a.Placement&action.Primary != 0}
		if len(a.Shortcuts) > 0 {
			id.shortcut = a.Shortcuts[0]
		}
		if _, isCached := b.cache[id]; !isCached {
			b.cache[id] = newKeyButton(id, label)
		}
		b.cache[id].button.OnTapped = func() { b.runAction(a) }
		objects = append(objects, b.cache[id].object)
	}
	if !slices.Equal(objects, b.Objects) {
		b.Objects = objects
		b.Refresh()
	}
}

func newKeyButton(id keyButtonID, label message.Message) keyButton {
	if id.shortcut == (action.Shortcut{}) {
		button := widgets.NewButton(label, nil)
		return keyButton{button, button}
	}
	importance, style := widget.MediumImportance, widgets.StyleStrong
	if id.isPrimary {
		importance, style = widget.HighImportance, style.WithColor(theme.ColorNameForegroundOnPrimary)
	}
	content := widgets.NewRow(id.shortcut.NewKeycap(widgets.ColorCard), widgets.NewLabel(label, style))
	clickable := widgets.NewClickable(label, widgets.NewPadded(9, 6, content), nil)
	return keyButton{clickable.Container, clickable.Button.WithImportance(importance)}
}
