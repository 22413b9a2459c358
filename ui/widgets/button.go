package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
)

// Button is a widget.Button with a message as its label, and with buttonRenderer.
type Button struct {
	widget.Button
	keyForwarder
	// TextColor, if set, replaces the colour that Importance selects. The hover and focus colours derive from it.
	TextColor fyne.ThemeColorName

	// label is not drawn if the button is covered by content. It is then the accessible name, unless content has text.
	label message.Message
	// content and selection are nil except in a Clickable.
	content             fyne.CanvasObject
	selection           *Background
	isHovered, hasFocus bool
}

// NewButton returns a button of medium importance.
func NewButton(label message.Message, onTapped func()) *Button {
	b := &Button{label: label}
	b.OnTapped = onTapped
	b.control = b
	b.ExtendBaseWidget(b)
	return b
}

// WithImportance sets the importance of a new button, and returns it.
func (b *Button) WithImportance(importance widget.Importance) *Button {
	b.Importance = importance
	return b
}

// SetLabel changes the label.
func (b *Button) SetLabel(label message.Message) {
	if !label.Equal(b.label) {
		b.label = label
		b.Refresh()
	}
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(isEnabled bool) { setEnabled(b, isEnabled) }

func setEnabled(control fyne.Disableable, isEnabled bool) {
	if isEnabled && control.Disabled() {
		control.Enable()
	} else if !isEnabled && !control.Disabled() {
		control.Disable()
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(event *fyne.PointEvent) {
	b.Button.Tapped(event)
	inputObserver()
}

func (b *Button) activateControl() {
	if !b.Disabled() {
		b.OnTapped()
		inputObserver()
	}
}

func (b *Button) setFlag(flag *bool, value bool) {
	*flag = value
	b.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.setFlag(&b.isHovered, true) }

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.setFlag(&b.isHovered, false) }

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.setFlag(&b.hasFocus, true)
	focusObserver()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() { b.setFlag(&b.hasFocus, false) }

// AccessibilityLabel implements fyne.Accessible.
func (b *Button) AccessibilityLabel() string {
	label := message.Verbatim(joinTexts(b.content)).Or(b.label)
	switch {
	case b.Disabled():
		label = message.New("accessibility.unavailable").With("Label", label)
	case b.selection != nil && b.selection.Visible():
		label = message.New("accessibility.selected").With("Label", label)
	}
	return FormatMessage(label)
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(event *fyne.KeyEvent) { b.handleTypedKey(event) }

// TypedRune implements fyne.Focusable.
func (b *Button) TypedRune(r rune) { forwardTypedRune(b, r) }

// Clickable is any content laid over a Button.
type Clickable struct {
	*fyne.Container
	Button    *Button
	selection *Background
}

// NewClickable returns content that can be clicked, and that has no background until it is hovered or selected.
// accessibleName may be empty if content has text.
func NewClickable(accessibleName message.Message, content fyne.CanvasObject, onTapped func()) *Clickable {
	c := &Clickable{Button: NewButton(accessibleName, onTapped), selection: NewBackground(ColorHighlight, controlRadius)}
	c.Button.content = content
	c.Button.selection = c.selection
	c.Button.Importance = widget.LowImportance
	c.selection.Hide()
	c.Container = container.NewStack(c.selection, c.Button, content)
	return c
}

// WithSelectionColor sets the background of c while it is selected, and returns c.
func (c *Clickable) WithSelectionColor(colorName fyne.ThemeColorName) *Clickable {
	c.selection.colorName = colorName
	return c
}

// SetSelected shows or hides the selection background.
func (c *Clickable) SetSelected(isSelected bool) { SetVisible(isSelected, c.selection) }

// NewIcon returns icon in a theme colour.
func NewIcon(icon fyne.Resource, colorName fyne.ThemeColorName) *widget.Icon {
	return widget.NewIcon(theme.NewColoredResource(icon, colorName))
}
