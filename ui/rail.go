package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
	"spinoff/ui/action"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
	"spinoff/ui/widgets"
)

// rail is the navigation bar on the left.
type rail struct {
	*fyne.Container
	screenItems map[screen.ID]*railItem
	muteItem    *railItem
}

func newRail(runActionByID func(action.ID)) *rail {
	r := &rail{screenItems: map[screen.ID]*railItem{}}
	column := widgets.NewSpacedColumn(2)
	addItem := func(id action.ID, icon fyne.Resource, label message.Message) *railItem {
		item := newRailItem(icon, label, func() { runActionByID(id) })
		column.Objects = append(column.Objects, item.Container)
		return item
	}
	for _, definition := range registry.Screens {
		r.screenItems[definition.ID] = addItem(getScreenActionID(definition.ID), newScreenIcon(definition), definition.Title)
	}
	column.Objects = append(column.Objects, widgets.NewExpander())
	r.muteItem = addItem(actionMute, theme.VolumeUpIcon(), message.New("window.sound_on"))
	addItem(actionFullScreen, theme.ViewFullScreenIcon(), message.New("window.full_screen_short"))
	r.Container = container.NewStack(
		widgets.NewBackground(widgets.ColorRail, 0), widgets.NewPadded(4, 6, widgets.NewFixedSize(68, 0, column)))
	return r
}

func newScreenIcon(definition screen.Definition) fyne.Resource {
	const svgStart = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24"><path d="`
	return fyne.NewStaticResource(string(definition.ID)+".svg", []byte(svgStart+definition.IconPath+`"/></svg>`))
}

func (r *rail) showState(currentID screen.ID, isMuted bool) {
	for id, item := range r.screenItems {
		item.setState(item.iconResource, item.label, id == currentID)
	}
	if isMuted {
		r.muteItem.setState(theme.VolumeMuteIcon(), message.New("window.sound_muted"), false)
	} else {
		r.muteItem.setState(theme.VolumeUpIcon(), message.New("window.sound_on"), false)
	}
}

// railItem is an icon above a label.
type railItem struct {
	*widgets.Clickable
	icon         *widget.Icon
	text         *widgets.Text
	iconResource fyne.Resource
	label        message.Message
	isSelected   bool
}

func newRailItem(icon fyne.Resource, label message.Message, onTapped func()) *railItem {
	item := &railItem{icon: widget.NewIcon(nil), text: widgets.NewEmptyText(widgets.StyleCaption)}
	content := widgets.NewPadded(0, 6, widgets.NewSpacedColumn(1, widgets.NewFixedSize(0, 22, item.icon), item.text))
	item.Clickable = widgets.NewClickable(label, content, onTapped).WithSelectionColor(widgets.ColorRailSelection)
	item.Button.TextColor = widgets.ColorRailText
	item.setState(icon, label, false)
	return item
}

func (item *railItem) setState(icon fyne.Resource, label message.Message, isSelected bool) {
	if icon == item.iconResource && isSelected == item.isSelected {
		return
	}
	item.iconResource = icon
	item.label = label
	item.isSelected = isSelected
	colorName := widgets.ColorRailText
	if isSelected {
		colorName = widgets.ColorRailSelectedText
	}
	item.SetSelected(isSelected)
	item.icon.SetResource(theme.NewColoredResource(icon, colorName))
	item.text.SetStyledMessage(label, widgets.StyleCaption.WithSize(11).WithColor(colorName).AlignCenter())
}
