package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
)

// Check is a widget.Check that does not keep the focus after a click.
type Check struct {
	widget.Check
	keyForwarder
	// AccessibleName names a box that has no label. In a List, the text of its row follows.
	AccessibleName message.Message
	focusRing      *roundedRaster
	// label replaces that of widget.Check, which can neither shrink nor use a fallback font.
	label *Text
}

// NewCheck returns a check box. onChanged may be nil, and is called only for the user's changes.
func NewCheck(label message.Message, isChecked bool, onChanged func(isChecked bool)) *Check {
	c := &Check{focusRing: newFocusRing(), label: NewLabel(label, StyleBody)}
	c.Checked = isChecked
	c.OnChanged = onChanged
	c.control = c
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
// The empty label of widget.Check names its font, so that Fyne reads none of the system's.
func (c *Check) CreateRenderer() fyne.WidgetRenderer {
	renderer := c.Check.CreateRenderer()
	for _, object := range renderer.Objects() {
		if label, ok := object.(*canvas.Text); ok {
			label.FontSource = regularFont
		}
	}
	r := checkRenderer{renderer, c}
	r.refreshLabel()
	return r
}

// checkRenderer adds the label, and a focus ring, since Fyne's indicator has too little contrast.
type checkRenderer struct {
	fyne.WidgetRenderer
	check *Check
}

func (r checkRenderer) MinSize() fyne.Size {
	return r.WidgetRenderer.MinSize().AddWidthHeight(r.check.label.MinSize().Width, 0)
}

func (r checkRenderer) Layout(size fyne.Size) {
	const labelOffset = 29
	r.WidgetRenderer.Layout(size)
	r.check.focusRing.Resize(size)
	r.check.label.Move(fyne.NewPos(labelOffset, 0))
	r.check.label.Resize(size.SubtractWidthHeight(labelOffset, 0))
}

func (r checkRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.refreshLabel()
}

func (r checkRenderer) refreshLabel() {
	r.check.label.style = StyleBody
	if r.check.Disabled() {
		r.check.label.style.ColorName = theme.ColorNameDisabled
	}
	r.check.label.Refresh()
}

func (r checkRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.check.label, r.check.focusRing.Raster)
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.focusRing.setColors(transparent, getThemeColor(ColorText))
	RequestRepaint(c)
	focusObserver()
}

// FocusLost implements fyne.Focusable.
func (c *Check) FocusLost() { c.focusRing.setColors(transparent, transparent) }

// AccessibilityLabel implements fyne.Accessible.
func (c *Check) AccessibilityLabel() string {
	label := c.label.message.Or(message.Join(" ", c.AccessibleName, message.Verbatim(joinTexts(c.row))))
	if c.Checked {
		return FormatMessage(message.New("accessibility.checked").With("Label", label))
	}
	return FormatMessage(message.New("accessibility.unchecked").With("Label", label))
}

// AccessibilityRole implements fyne.Accessible. Fyne has no role for a check box.
func (*Check) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// SetValue checks or clears the box without calling OnChanged.
func (c *Check) SetValue(isChecked bool) {
	if isChecked != c.Checked {
		c.Checked = isChecked
		c.Refresh()
	}
}

// SetEnabled enables or disables the box.
func (c *Check) SetEnabled(isEnabled bool) { setEnabled(c, isEnabled) }

// Tapped implements fyne.Tappable. Unlike widget.Check's, it does not take the focus.
func (c *Check) Tapped(*fyne.PointEvent) { c.activateControl() }

func (c *Check) activateControl() {
	if !c.Disabled() {
		c.SetChecked(!c.Checked)
		inputObserver()
	}
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(event *fyne.KeyEvent) { c.handleTypedKey(event) }

// TypedRune implements fyne.Focusable.
func (c *Check) TypedRune(r rune) { forwardTypedRune(c, r) }
