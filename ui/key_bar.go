package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/ui/action"
	"spinoff/ui/widgets"
)

const keyBarHeight = 44

// keyBar shows the actions that apply now: in dock, below the display, or in full screen in overlay, above it.
type keyBar struct {
	*keyRow
	dock, overlay *fyne.Container
	// card is the visible part of overlay. Either dockSlot or cardSlot holds the keyRow.
	card, dockSlot, cardSlot *fyne.Container
}

func newKeyBar(runAction func(action.Action)) *keyBar {
	b := &keyBar{keyRow: newKeyRow(runAction), dockSlot: widgets.NewCenter(), cardSlot: container.NewStack()}
	b.dock = widgets.NewFixedSize(1, keyBarHeight, b.dockSlot)
	b.card = container.NewStack(widgets.NewBackground(widgets.ColorCard, 10), widgets.NewPadded(6, 5, b.cardSlot))
	b.overlay = widgets.NewColumn(
		widgets.NewExpander(), widgets.NewFixedSize(1, keyBarHeight+widgets.Gap, widgets.NewCenter(b.card)))
	return b
}

// setFloating moves the buttons to overlay, which is visible only if isRevealed, or back to dock.
func (b *keyBar) setFloating(isFloating, isRevealed bool) {
	usedSlot, unusedSlot := b.dockSlot, b.cardSlot
	if isFloating {
		usedSlot, unusedSlot = unusedSlot, usedSlot
	}
	unusedSlot.Objects = nil
	widgets.SetOnlyChild(usedSlot, b.Container)
	widgets.SetVisible(!isFloating, b.dock)
	widgets.SetVisible(isFloating && isRevealed, b.overlay)
}
