package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

const scrollBarWidth = 14

// scrollBar is the scroll bar of a List.
type scrollBar struct {
	widget.BaseWidget
	list  *List
	thumb *Background
}

func newScrollBar(list *List) *scrollBar {
	b := &scrollBar{list: list, thumb: NewBackground(ColorSecondaryText, 3)}
	b.ExtendBaseWidget(b)
	return b
}

func (b *scrollBar) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(NewFixedSize(scrollBarWidth, 1, container.NewWithoutLayout(b.thumb)))
}

func (b *scrollBar) getThumbLength() float32 {
	return max(b.list.Size().Height*float32(b.list.countPageRows())/float32(max(b.list.rowCount, 1)), 24)
}

func (b *scrollBar) countHiddenRows() int { return b.list.rowCount - b.list.countPageRows() }

func (b *scrollBar) updateThumb() {
	hiddenCount := b.countHiddenRows()
	SetVisible(hiddenCount > 0, b.thumb)
	if hiddenCount > 0 {
		trackLength := b.list.Size().Height - b.getThumbLength()
		b.thumb.Resize(fyne.NewSize(6, b.getThumbLength()))
		b.thumb.Move(fyne.NewPos(scrollBarWidth-7, trackLength*float32(b.list.firstRowIndex)/float32(hiddenCount)))
	}
}

func (b *scrollBar) Tapped(event *fyne.PointEvent) {
	fraction := float64((event.Position.Y - b.getThumbLength()/2) / max(b.Size().Height-b.getThumbLength(), 1))
	b.list.ScrollToRow(int(fraction*float64(b.countHiddenRows()) + 0.5))
}

func (b *scrollBar) Dragged(event *fyne.DragEvent) { b.Tapped(&event.PointEvent) }

func (*scrollBar) DragEnd() {}
