package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// blankCover is a black rectangle over a window's content, which also absorbs clicks. It starts hidden.
type blankCover struct {
	widget.BaseWidget
	onTapped func()
}

func newBlankCover(onTapped func()) *blankCover {
	c := &blankCover{onTapped: onTapped}
	c.ExtendBaseWidget(c)
	c.Hide()
	return c
}

func (*blankCover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(color.Black))
}

func (c *blankCover) Tapped(*fyne.PointEvent) { c.onTapped() }
