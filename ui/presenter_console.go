package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

// presenterConsole tells the presenter what the audience sees and what the next press does, and has the controls.
type presenterConsole struct {
	*fyne.Container
	thumbnail              *thumbnail
	badges                 [statusCount]fyne.CanvasObject
	explanation, nextPress *widgets.Text
	buttons                *keyRow
	pager                  *slidePager
}

var statusStyles = [statusCount]struct {
	label, explanation message.Message
	fillColor          fyne.ThemeColorName
}{
	statusLive:  {message.New("projector.live"), message.New("projector.live_text"), widgets.ColorSuccess},
	statusHeld:  {message.New("projector.held"), message.New("projector.held_text"), widgets.ColorAccent},
	statusBlank: {message.New("projector.blanked"), message.New("projector.blanked_text"), widgets.ColorText},
}

func newPresenterConsole(runAction func(action.Action), sendInput func(scene.Input)) *presenterConsole {
	c := &presenterConsole{
		thumbnail:   newThumbnail(),
		explanation: widgets.NewEmptyText(widgets.StyleSmall.WithSize(13)),
		nextPress:   widgets.NewEmptyText(widgets.StyleStrong.WithSize(16)),
		buttons:     newKeyRow(runAction),
		pager:       newSlidePager(sendInput),
	}
	badgeStyle := widgets.StyleStrong.WithSize(13).WithColor(theme.ColorNameForegroundOnPrimary)
	for status, style := range statusStyles {
		c.badges[status] = container.NewStack(widgets.NewBackground(style.fillColor, 6),
			widgets.NewPadded(9, 2, widgets.NewLabel(style.label, badgeStyle)))
	}
	// The console has no background, as software OpenGL would fill it again in every frame of a spin.
	details := widgets.NewSpacedColumn(6,
		widgets.NewRow(container.NewStack(c.badges[:]...), widgets.NewExpander(c.explanation)),
		widgets.NewExpander(c.nextPress),
		widgets.NewRow(c.buttons.Container, widgets.NewExpander(), c.pager.Container))
	c.Container = widgets.NewPadded(12, 4, widgets.NewFixedSize(1, thumbnailHeight,
		widgets.NewSpacedRow(12, widgets.NewExpander(details), c.thumbnail.Container)))
	return c
}

func (c *presenterConsole) showState(state *consoleState) {
	for status, badge := range c.badges {
		widgets.SetVisible(audienceStatus(status) == state.status, badge)
	}
	c.explanation.SetMessage(statusStyles[state.status].explanation)
	c.nextPress.SetMessage(state.nextPress)
	c.buttons.showActions(state.buttons)
	c.pager.showPage(state.pageIndex, state.pageCount)
	c.thumbnail.showContent(state.picture)
	widgets.SetVisible(state.pageCount > 1, c.pager.Container)
	widgets.SetVisible(state.picture != nil || state.status == statusBlank, c.thumbnail.Container)
}
