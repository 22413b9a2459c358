package branding

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/ui/widgets"
)

// customColor is the value of the option that stands for any colour but the presets.
const customColor = "#"

// The presets of each colour. The first is the absence of a colour.
var (
	accentPresets = []widgets.Option[string]{
		{Value: "", Label: message.New("branding.color_default")},
		{Value: "#E5B93C", Label: message.New("branding.color_gold")},
		{Value: "#C4CAD4", Label: message.New("branding.color_silver")},
		{Value: "#E5383B", Label: message.New("branding.color_red")},
		{Value: "#FF8A1F", Label: message.New("branding.color_orange")},
		{Value: "#2DB55D", Label: message.New("branding.color_green")},
		{Value: "#2F8CFF", Label: message.New("branding.color_blue")},
		{Value: "#FF5CA8", Label: message.New("branding.color_pink")},
	}
	backgroundPresets = []widgets.Option[string]{
		{Value: "", Label: message.New("branding.color_default")},
		{Value: "#000000", Label: message.New("branding.color_black")},
		{Value: "#0B1F4B", Label: message.New("branding.color_navy")},
		{Value: "#0C3527", Label: message.New("branding.color_dark_green")},
		{Value: "#4A0D1F", Label: message.New("branding.color_burgundy")},
		{Value: "#FBF3DF", Label: message.New("branding.color_cream")},
		{Value: "#FFFFFF", Label: message.New("branding.color_white")},
	}
	keyPresets = []widgets.Option[string]{
		{Value: "", Label: message.New("branding.color_off")},
		{Value: "#00FF00", Label: message.New("branding.color_green")},
		{Value: "#0000FF", Label: message.New("branding.color_blue")},
		{Value: "#FF00FF", Label: message.New("branding.color_magenta")},
	}
)

// colorField edits an optional colour as a preset or as hexadecimal text.
type colorField struct {
	*fyne.Container
	label        message.Message
	presets      []widgets.Option[string]
	presetSelect *widgets.Select[string]
	entry        *widgets.Entry
	swatch       *canvas.Rectangle
}

// newColorField returns an empty field, which calls onChanged with each valid colour that it is given.
func newColorField(
	c fyne.Canvas, label message.Message, presets []widgets.Option[string], onChanged func(color.RGBA),
) *colorField {
	f := &colorField{
		label:   label,
		presets: presets,
		entry:   widgets.NewEntry("", message.New("branding.color_placeholder")),
		swatch:  &canvas.Rectangle{StrokeColor: color.Gray{Y: 0x90}, StrokeWidth: 1},
	}
	custom := widgets.Option[string]{Value: customColor, Label: message.New("branding.color_custom")}
	f.presetSelect = widgets.NewSelect(append(slices.Clone(presets), custom), "", func(value string) {
		if value == customColor {
			f.entry.TakeFocus(c)
		} else {
			f.entry.SetText(value)
		}
	})
	f.entry.OnChanged = func(text string) {
		parsed, err := parseColor(text)
		if err != nil {
			f.presetSelect.SetValue(customColor)
			return
		}
		f.showColor(parsed)
		onChanged(parsed)
	}
	f.Container = widgets.NewRow(
		widgets.NewExpander(f.presetSelect.Container),
		widgets.NewFixedSize(96, 0, f.entry),
		container.NewCenter(widgets.NewFixedSize(26, 26, f.swatch)),
	)
	return f
}

func (f *colorField) showColor(value color.RGBA) {
	text := list.FormatColor(value)
	if !slices.ContainsFunc(f.presets, func(preset widgets.Option[string]) bool { return preset.Value == text }) {
		text = customColor
	}
	f.presetSelect.SetValue(text)
	f.swatch.FillColor = value
	f.swatch.Refresh()
}

func (f *colorField) setColor(value color.RGBA) {
	f.entry.SetText(list.FormatColor(value))
	f.showColor(value)
}

// validateText returns an error that names the field if its text is not a colour.
func (f *colorField) validateText() error {
	_, err := parseColor(f.entry.Text)
	return message.LabelError(f.label, err)
}
