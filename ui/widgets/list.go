package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"spinoff/game/message"
)

// RowFactory returns the objects of one row, and the function that fills them with the data at rowIndex.
type RowFactory func() (row fyne.CanvasObject, bindRow func(rowIndex int))

// List shows any number of rows, and creates objects only for the visible ones.
//
// widget.List stores its offset in a float32, which cannot address a row beyond about 500,000, and it keeps
// the focus after a click. This list scrolls by whole rows.
type List struct {
	widget.BaseWidget
	rowCount      int
	firstRowIndex int
	rowHeight     float32
	newRow        RowFactory
	rows          *fyne.Container
	rowBinders    []func(rowIndex int)
	scrollBar     *scrollBar
	placeholder   *Text
	focusRing     *roundedRaster
	// hasControls is true if the rows have buttons or check boxes.
	hasControls bool
	// scrollRemainder is the fraction of a row that the wheel has scrolled.
	scrollRemainder float32
}

// NewList returns a list that shows placeholder while it has no rows.
func NewList(rowHeight float32, placeholder message.Message, newRow RowFactory) *List {
	l := &List{
		rowHeight:   rowHeight,
		newRow:      newRow,
		focusRing:   newFocusRing(),
		rows:        container.NewWithoutLayout(),
		placeholder: NewText(placeholder, StyleSmall.AlignCenter()),
	}
	l.scrollBar = newScrollBar(l)
	l.ExtendBaseWidget(l)
	return l
}

// SetRowCount sets the number of rows, and binds the visible rows again.
func (l *List) SetRowCount(rowCount int) {
	l.rowCount = rowCount
	l.ScrollToRow(l.firstRowIndex)
}

// GetFirstRowIndex returns the index of the row at the top.
func (l *List) GetFirstRowIndex() int { return l.firstRowIndex }

// countPageRows returns the number of rows that fit.
func (l *List) countPageRows() int { return max(int(l.Size().Height/l.rowHeight), 1) }

// ScrollToRow scrolls rowIndex to the top, or as near to it as possible.
func (l *List) ScrollToRow(rowIndex int) {
	l.firstRowIndex = max(min(rowIndex, l.rowCount-l.countPageRows()), 0)
	visibleCount := min(l.countPageRows(), l.rowCount-l.firstRowIndex)
	width := l.Size().Width
	if l.rowCount > visibleCount {
		width -= scrollBarWidth
	}
	if l.Size().IsZero() {
		visibleCount = 0
	}
	for len(l.rowBinders) < visibleCount {
		row, bindRow := l.newRow()
		for _, control := range listRowControls(row) {
			control.setRow(rowMembership{l, row})
			l.hasControls = true
		}
		l.rows.Objects = append(l.rows.Objects, row)
		l.rowBinders = append(l.rowBinders, bindRow)
	}
	for i, row := range l.rows.Objects {
		if i >= visibleCount && row.Visible() {
			releaseFocus(row)
		}
		SetVisible(i < visibleCount, row)
		if i < visibleCount {
			l.rowBinders[i](l.firstRowIndex + i)
			row.Resize(fyne.NewSize(width, l.rowHeight))
			row.Move(fyne.NewPos(0, float32(i)*l.rowHeight))
			UpdateLayout(row)
		}
	}
	SetVisible(l.rowCount == 0, l.placeholder)
	l.scrollBar.updateThumb()
}

// RevealRow scrolls the shortest distance that makes rowIndex visible.
func (l *List) RevealRow(rowIndex int) {
	l.ScrollToRow(max(min(l.firstRowIndex, rowIndex), rowIndex-l.countPageRows()+1))
}

// FindRowAt returns the index of the row at position, which is relative to the window.
func (l *List) FindRowAt(position fyne.Position) (rowIndex int, ok bool) {
	offset := position.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(l))
	rowIndex = l.firstRowIndex + int(offset.Y/l.rowHeight)
	isInside := offset.X >= 0 && offset.X < l.Size().Width && offset.Y >= 0
	return rowIndex, isInside && rowIndex < min(l.firstRowIndex+l.countPageRows(), l.rowCount)
}

// AccessibilityLabel implements fyne.Accessible. It holds the visible rows, which Fyne's bridge cannot reach.
func (l *List) AccessibilityLabel() string {
	if l.rowCount == 0 {
		return l.placeholder.AccessibilityLabel()
	}
	return FormatMessage(message.New("accessibility.rows").With("First", l.firstRowIndex+1).
		With("Last", min(l.firstRowIndex+l.countPageRows(), l.rowCount)).With("Total", l.rowCount).
		With("Text", DescribeObjects(l.rows)))
}

// AccessibilityRole implements fyne.Accessible.
func (*List) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

// Scrolled implements fyne.Scrollable.
func (l *List) Scrolled(event *fyne.ScrollEvent) {
	const pixelsPerRow = 10
	l.scrollRemainder -= event.Scrolled.DY / pixelsPerRow
	rowDelta := int(l.scrollRemainder)
	l.scrollRemainder -= float32(rowDelta)
	l.ScrollToRow(l.firstRowIndex + rowDelta)
}

// Resize implements fyne.CanvasObject.
func (l *List) Resize(size fyne.Size) {
	if size != l.Size() {
		l.BaseWidget.Resize(size)
		l.ScrollToRow(l.firstRowIndex)
	}
}

// CreateRenderer implements fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	content := container.NewStack(l.placeholder, l.rows, NewRow(NewExpander(), l.scrollBar), l.focusRing.Raster)
	return widget.NewSimpleRenderer(NewFixedSize(1, l.rowHeight, content))
}
