package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
)

// MenuButton is a button that opens a menu. Its label may be user text.
type MenuButton struct {
	*fyne.Container
	label *Text
}

// NewMenuButton returns a button that calls listItems each time it is opened.
func NewMenuButton(label message.Message, listItems func() []*fyne.MenuItem) *MenuButton {
	text := NewText(label, StyleBody.WithSize(13))
	arrow := NewIcon(theme.MenuDropDownIcon(), ColorSecondaryText)
	clickable := NewMenuOpener(label, NewPadded(9, 6, NewSpacedRow(2, NewExpander(text), arrow)), listItems)
	clickable.Button.Importance = widget.MediumImportance
	return &MenuButton{Container: clickable.Container, label: text}
}

// SetLabel changes the label.
func (b *MenuButton) SetLabel(label message.Message) { b.label.SetMessage(label) }

// MenuOpener is content that opens a menu below itself when it is clicked.
type MenuOpener struct {
	*Clickable
	// OnHorizontalKey, if set, receives -1 for Left or 1 for Right in the open menu, after that has closed.
	OnHorizontalKey func(offset int)
	listItems       func() []*fyne.MenuItem
}

// NewMenuOpener returns a MenuOpener that calls listItems each time it is opened.
func NewMenuOpener(
	accessibleName message.Message,
	content fyne.CanvasObject,
	listItems func() []*fyne.MenuItem,
) *MenuOpener {
	o := &MenuOpener{listItems: listItems}
	o.Clickable = NewClickable(accessibleName, content, func() {
		if IsKeyDown() {
			// The driver passes a pressed key on to the menu, and Space or Enter would dismiss it.
			fyne.Do(func() { o.showMenu(findCanvas(o.Button)) })
		} else {
			o.showMenu(findCanvas(o.Button))
		}
	})
	return o
}

// showMenu returns nil if c is nil, or if there are no items.
func (o *MenuOpener) showMenu(c fyne.Canvas) *popUpMenu {
	items := o.listItems()
	if c == nil || len(items) == 0 {
		return nil
	}
	menu := showPopUpMenu(c, items, o.Button)
	menu.onHorizontalKey = o.OnHorizontalKey
	return menu
}

// OpenMenu opens the menu in c with its first item active, also while o is hidden.
func (o *MenuOpener) OpenMenu(c fyne.Canvas) {
	if menu := o.showMenu(c); menu != nil {
		menu.activateItem(0)
	}
}

// NewMenuItem returns an item whose label is truncated to fit a window.
func NewMenuItem(label message.Message, onSelected func()) *fyne.MenuItem {
	return fyne.NewMenuItem(TruncateText(FormatMessage(label), 60), func() {
		onSelected()
		inputObserver()
	})
}
