package ui

import (
	"fyne.io/fyne/v2"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/widgets"
)

// slidePager names the slide that the projector shows, between the buttons that change it.
type slidePager struct {
	*fyne.Container
	label                      *widgets.Text
	previousButton, nextButton *widgets.Button
}

func newSlidePager(handleInput func(scene.Input)) *slidePager {
	p := &slidePager{
		label:          widgets.NewLabel(message.Message{}, widgets.StyleStrong.WithSize(13).WithColor(widgets.ColorSuccess)),
		previousButton: widgets.NewButton(message.New("projector.previous"), func() { handleInput(scene.InputStay) }),
		nextButton:     widgets.NewButton(message.New("projector.next"), func() { handleInput(scene.InputContinue) }),
	}
	p.Container = widgets.NewSpacedRow(6, p.previousButton, p.label, p.nextButton)
	p.Hide()
	return p
}

func (p *slidePager) showPage(pageIndex, pageCount int) {
	label := message.New("projector.on_projector")
	if pageCount > 1 {
		label = message.New("projector.page").With("Number", pageIndex+1).With("Total", pageCount)
	}
	p.label.SetMessage(label)
	p.previousButton.SetEnabled(pageIndex > 0)
	p.nextButton.SetEnabled(pageIndex < pageCount-1)
	widgets.SetVisible(pageCount > 1, p.previousButton, p.nextButton)
}
