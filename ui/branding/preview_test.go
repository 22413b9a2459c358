package branding

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"spinoff/game/message"
	"spinoff/game/picture/picturetest"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

func TestPreviewShowsEverySetting(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(widgets.Theme{Localizer: message.English})
	view := newPreview()
	teal := color.RGBA{G: 0x80, B: 0x80, A: 0xff}
	var previousFrames [][]uint8
	for _, branding := range []display.Branding{
		{},
		{ThemeID: display.ThemeGala},
		{Title: "Ball"},
		{Logo: picturetest.NewPicture(200)},
		{Background: picturetest.NewPicture(20)},
		{Background: picturetest.NewPicture(60)},
		{AccentColor: teal},
		{BackgroundColor: teal},
		{KeyColor: teal},
	} {
		pixels := previewFrame{view, branding}.Paint(nil, display.Viewport{Size: image.Pt(previewWidth, previewHeight)}).Pix
		isEqual := func(previous []uint8) bool { return slices.Equal(previous, pixels) }
		if index := slices.IndexFunc(previousFrames, isEqual); index >= 0 {
			t.Errorf("the preview of %+v equals preview %d", branding, index)
		}
		previousFrames = append(previousFrames, pixels)
	}
}
