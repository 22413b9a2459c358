package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// rowMembership links a control to the row of a List that holds it. It is zero for any other control.
type rowMembership struct {
	list *List
	row  fyne.CanvasObject
}

type rowControl interface {
	fyne.Focusable
	setRow(rowMembership)
}

func listRowControls(row fyne.CanvasObject) (controls []rowControl) {
	WalkObjects(row, func(object fyne.CanvasObject) bool {
		if control, ok := object.(rowControl); ok {
			controls = append(controls, control)
		}
		return true
	})
	return controls
}

// getRowOffset returns the number of rows by which key moves. ok is false unless key is a navigation key.
func (l *List) getRowOffset(key fyne.KeyName) (offset int, ok bool) {
	offset, ok = map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1,
		fyne.KeyPageUp: -l.countPageRows(), fyne.KeyPageDown: l.countPageRows(),
		fyne.KeyHome: -l.rowCount, fyne.KeyEnd: l.rowCount,
	}[key]
	return offset, ok
}

// consumesKey reports whether key is a navigation key of l, which may be nil.
func (l *List) consumesKey(key fyne.KeyName) bool {
	if l == nil {
		return false
	}
	_, ok := l.getRowOffset(key)
	return ok
}

// HandleKey scrolls for the arrow keys, Page Up, Page Down, Home and End.
func (l *List) HandleKey(key fyne.KeyName) {
	offset, _ := l.getRowOffset(key)
	l.ScrollToRow(l.firstRowIndex + offset)
}

// moveFocus moves the focus of c from a control in row to the same control in the row to which key leads.
func (l *List) moveFocus(c fyne.Canvas, row fyne.CanvasObject, key fyne.KeyName) {
	offset, _ := l.getRowOffset(key)
	controlIndex := slices.IndexFunc(listRowControls(row), func(control rowControl) bool { return control == c.Focused() })
	rowIndex := max(min(l.firstRowIndex+slices.Index(l.rows.Objects, row)+offset, l.rowCount-1), 0)
	l.RevealRow(rowIndex)
	if controls := listRowControls(l.rows.Objects[rowIndex-l.firstRowIndex]); controlIndex >= 0 {
		c.Focus(controls[controlIndex])
	}
}

// releaseFocus keeps the keys from a control in row, which no longer stands for any data.
func releaseFocus(row fyne.CanvasObject) {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		if control, ok := window.Canvas().Focused().(rowControl); ok && slices.Contains(listRowControls(row), control) {
			window.Canvas().Unfocus()
		}
	}
}

// Disabled implements fyne.Disableable. Tab stops at l only if it scrolls, and has no control at which to stop.
func (l *List) Disabled() bool { return l.hasControls || l.rowCount <= l.countPageRows() }

// Enable implements fyne.Disableable, and does nothing.
func (*List) Enable() {}

// Disable implements fyne.Disableable, and does nothing.
func (*List) Disable() {}

// FocusGained implements fyne.Focusable.
func (l *List) FocusGained() {
	l.focusRing.setColors(transparent, getThemeColor(ColorText))
	RequestRepaint(l)
	focusObserver()
}

// FocusLost implements fyne.Focusable.
func (l *List) FocusLost() { l.focusRing.setColors(transparent, transparent) }

// KeyDown implements desktop.Keyable. Outside a dialog, Space, Enter and Esc return the focus to the game.
func (l *List) KeyDown(event *fyne.KeyEvent) {
	RecordKeyState(true)
	if !l.consumesKey(event.Name) {
		c := findCanvas(l)
		returnFocusToGame(c, event.Name)
		sendKeyDown(c, event)
	}
}

// KeyUp implements desktop.Keyable.
func (*List) KeyUp(*fyne.KeyEvent) { RecordKeyState(false) }

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	if l.consumesKey(event.Name) {
		l.HandleKey(event.Name)
	} else {
		forwardTypedKey(l, event)
	}
}

// TypedRune implements fyne.Focusable.
func (l *List) TypedRune(r rune) { forwardTypedRune(l, r) }
