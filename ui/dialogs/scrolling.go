package dialogs

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/ui/widgets"
)

// listScrolls returns the visible scroll containers of d.
func (d *Dialog) listScrolls() (scrolls []*container.Scroll) {
	widgets.WalkObjects(d.popUp.Content, func(object fyne.CanvasObject) bool {
		if scroll, ok := object.(*container.Scroll); ok && scroll.Visible() {
			scrolls = append(scrolls, scroll)
		}
		return object.Visible()
	})
	return scrolls
}

func containsList(root fyne.CanvasObject) (isFound bool) {
	widgets.WalkObjects(root, func(object fyne.CanvasObject) bool {
		_, isList := object.(*widgets.List)
		isFound = isFound || isList
		return !isFound
	})
	return isFound
}

func addScrollOffset(scroll *container.Scroll, distance float32) {
	maxOffset := max(scroll.Content.MinSize().Height-scroll.Size().Height, 0)
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, min(max(scroll.Offset.Y+distance, 0), maxOffset)))
}

// scrollByKey moves the scroll containers of d for the arrow keys, Page Up and Page Down.
// It leaves one that holds a list, which has those keys, to follow the focus.
func (d *Dialog) scrollByKey(key fyne.KeyName) {
	const lineHeight = 40
	for _, scroll := range d.listScrolls() {
		if d.OnKey != nil && containsList(scroll) {
			continue
		}
		pageHeight := scroll.Size().Height - lineHeight
		addScrollOffset(scroll, map[fyne.KeyName]float32{
			fyne.KeyUp: -lineHeight, fyne.KeyDown: lineHeight, fyne.KeyPageUp: -pageHeight, fyne.KeyPageDown: pageHeight,
		}[key])
	}
}

// revealFocus scrolls the focused control of the top dialog into view.
func (s *Stack) revealFocus() {
	d := s.GetTopDialog()
	focused, ok := s.canvas.Focused().(fyne.CanvasObject)
	if d == nil || !ok {
		return
	}
	driver := fyne.CurrentApp().Driver()
	for _, scroll := range d.listScrolls() {
		widgets.WalkObjects(scroll.Content, func(object fyne.CanvasObject) bool {
			if object == focused {
				top := driver.AbsolutePositionForObject(focused).Y - driver.AbsolutePositionForObject(scroll).Y
				overflow := top + focused.Size().Height - scroll.Size().Height
				addScrollOffset(scroll, min(max(overflow, 0), top))
			}
			return true
		})
	}
}
