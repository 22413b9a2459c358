package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/ui/widgets"
)

const noticeDuration = 4 * time.Second

// noticeBanner is a short text over the top of the display.
type noticeBanner struct {
	*fyne.Container
	clickable *widgets.Clickable
	text      *widgets.Text
	// generation counts the notices, so that a timeout hides only its own.
	generation int
}

func newNoticeBanner() *noticeBanner {
	b := &noticeBanner{text: widgets.NewLabel(message.Message{}, widgets.StyleStrong.WithSize(13).AlignCenter())}
	b.clickable = widgets.NewClickable(message.Message{}, widgets.NewPadded(11, 7, b.text), nil)
	b.clickable.SetSelected(true)
	column := widgets.NewColumn(widgets.NewCenter(b.clickable.Container))
	b.Container = widgets.NewPadded(0, 12, widgets.NewFixedSize(1, 0, column))
	b.hideNotice()
	return b
}

// showBriefly shows text for noticeDuration.
func (b *noticeBanner) showBriefly(text message.Message) {
	b.showWithDetails(text, func() {})
	generation := b.generation
	time.AfterFunc(noticeDuration, func() {
		fyne.Do(func() {
			if generation == b.generation {
				b.hideNotice()
			}
		})
	})
}

// showWithDetails shows text until it is clicked, which calls showDetails, or until the next game input.
func (b *noticeBanner) showWithDetails(text message.Message, showDetails func()) {
	b.generation++
	b.text.SetMessage(text)
	b.clickable.Button.OnTapped = func() {
		b.hideNotice()
		showDetails()
	}
	b.clickable.Show()
	widgets.UpdateLayout(b.Container)
	b.clickable.Refresh()
}

func (b *noticeBanner) hideNotice() { widgets.SetVisible(false, b.clickable.Container) }
