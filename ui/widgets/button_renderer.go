package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"spinoff/ui/display/paint"
)

// buttonRenderer replaces Fyne's, whose label makes it read the system's font index and six fonts before the
// first frame. That takes 45 MB, and longest on the first start.
type buttonRenderer struct {
	fyne.WidgetRenderer
	button     *Button
	background *roundedRaster
	// text is nil for a covered button.
	text *Text
}

var buttonStyle = StyleStrong.WithSize(13).AlignCenter()

// CreateRenderer implements fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &buttonRenderer{button: b, background: newRoundedRaster(controlRadius)}
	layers := container.NewStack(r.background.Raster)
	if b.content == nil {
		r.text = NewLabel(b.label, buttonStyle)
		layers.Objects = append(layers.Objects, container.New(buttonLabelLayout{}, r.text))
	}
	r.WidgetRenderer = widget.NewSimpleRenderer(layers)
	r.Refresh()
	return r
}

func (r *buttonRenderer) Refresh() {
	b := r.button
	fill, textColorName := getThemeColor(theme.ColorNameButton), ColorText
	switch {
	case b.Disabled():
		fill, textColorName = getThemeColor(theme.ColorNameDisabledButton), theme.ColorNameDisabled
	case b.Importance == widget.HighImportance:
		fill, textColorName = getThemeColor(ColorAccent), theme.ColorNameForegroundOnPrimary
	case b.Importance == widget.DangerImportance:
		textColorName = ColorError
	case b.Importance == widget.LowImportance:
		fill = color.RGBA{}
	}
	if b.TextColor != "" {
		textColorName = b.TextColor
	}
	textColor := getThemeColor(textColorName)
	if b.isHovered && !b.Disabled() {
		fill = paint.MixColors(fill, textColor, 0.12)
	}
	var stroke color.RGBA
	if b.hasFocus {
		stroke = textColor
		if b.Importance == widget.HighImportance {
			stroke = getThemeColor(ColorText) // textColor is as light or as dark as the window.
		}
	}
	r.background.setColors(fill, stroke)
	if r.text != nil {
		r.text.message = b.label
		r.text.style.ColorName = textColorName
		r.text.Refresh()
	}
}

// The horizontal padding of a button's label, and what remains of it in a button that is too narrow.
const buttonPadding, minButtonPadding = 11, 4

// buttonLabelLayout holds one centred Text.
type buttonLabelLayout struct{}

func (buttonLabelLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(2*buttonPadding, 14)
}

func (buttonLabelLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Move(fyne.NewPos(minButtonPadding, 0))
	objects[0].Resize(size.SubtractWidthHeight(2*minButtonPadding, 0))
}
