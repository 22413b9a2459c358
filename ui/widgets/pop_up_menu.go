package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// popUpMenu adds to Fyne's what a keyboard needs: the active item stays in view, and Left and Right can leave the menu.
// It takes the typed keys of the canvas while it is open.
type popUpMenu struct {
	*widget.PopUpMenu
	canvas fyne.Canvas
	// onHorizontalKey, if not nil, receives -1 for Left or 1 for Right, after the menu has closed.
	onHorizontalKey func(offset int)
	// itemObjects excludes the separators. activeIndex is -1 until a key has activated an item.
	itemObjects  []fyne.CanvasObject
	activeIndex  int
	submenuDepth int
}

func showPopUpMenu(c fyne.Canvas, items []*fyne.MenuItem, opener fyne.CanvasObject) *popUpMenu {
	m := &popUpMenu{PopUpMenu: widget.NewPopUpMenu(fyne.NewMenu("", items...), c), canvas: c, activeIndex: -1}
	for i, item := range items {
		if !item.IsSeparator {
			m.itemObjects = append(m.itemObjects, m.Items[i])
		}
	}
	m.ShowAtPosition(fyne.CurrentApp().Driver().AbsolutePositionForObject(opener).AddXY(0, opener.Size().Height+2))
	c.Unfocus()
	overlay, previousHandler := c.Overlays().Top(), c.OnTypedKey()
	m.OnDismiss = func() {
		c.SetOnTypedKey(previousHandler)
		m.Hide()
	}
	c.SetOnTypedKey(func(event *fyne.KeyEvent) {
		if c.Overlays().Top() == overlay {
			m.handleKey(event)
		} else if previousHandler != nil {
			previousHandler(event)
		}
	})
	return m
}

func (m *popUpMenu) handleKey(event *fyne.KeyEvent) {
	switch key := event.Name; {
	case key == fyne.KeyRight && m.ActivateLastSubmenu():
		m.submenuDepth++
	case key == fyne.KeyLeft && m.DeactivateLastSubmenu():
		m.submenuDepth--
	case key == fyne.KeyLeft && m.onHorizontalKey != nil:
		m.Dismiss()
		m.onHorizontalKey(-1)
	case key == fyne.KeyRight && m.onHorizontalKey != nil:
		m.Dismiss()
		m.onHorizontalKey(1)
	case m.submenuDepth > 0:
		m.TypedKey(event)
	case key == fyne.KeyDown:
		m.activateItem((m.activeIndex + 1) % len(m.itemObjects))
	case key == fyne.KeyUp && m.activeIndex > 0:
		m.activateItem(m.activeIndex - 1)
	case key == fyne.KeyUp, key == fyne.KeyEnd:
		m.activateItem(len(m.itemObjects) - 1)
	case key == fyne.KeyHome:
		m.activateItem(0)
	default:
		m.TypedKey(event)
	}
}

// activateItem also moves a menu that is higher than the canvas, since Fyne's scrolls only with the mouse.
func (m *popUpMenu) activateItem(index int) {
	m.activeIndex = index
	m.DeactivateChild()
	for range index + 1 {
		m.ActivateNext()
	}
	item := m.itemObjects[index]
	itemTop := item.Position().Y
	top := max(min(m.Position().Y, m.canvas.Size().Height-itemTop-item.Size().Height), -itemTop)
	if top != m.Position().Y {
		m.Menu.Move(fyne.NewPos(m.Position().X, top))
		m.Menu.Resize(m.MinSize())
	}
}
