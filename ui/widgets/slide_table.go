package widgets

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
	"spinoff/game/scene"
)

// Lengths in ems, the text size of a cell.
const (
	slideTitleScale, slideTitleHeight   = 1.05, 1.7
	slideHeaderScale, slideHeaderHeight = 0.72, 1.4
	slideNoteScale, slideNoteHeight     = 0.75, 1.1
	slideRowHeight, slideMaxRowHeight   = 1.6, 2.4
	slideCellPadding                    = 0.45
	// slideMaxColumnWidth keeps one long name from shrinking the whole table.
	slideMaxColumnWidth = 15
)

const (
	// slideMinRowCount is the number of rows for which space is reserved, which bounds the text size of a short table.
	slideMinRowCount      = 6
	slideMaxNoteLineCount = 4
)

// SlideTable shows the table of a scene.Slide in text that scales with its size.
type SlideTable struct {
	*fyne.Container
	slide scene.Slide
	title *Text
	// cells is indexed by row, then by column. Its first row is the header.
	cells      [][]*Text
	highlights []*Background
	noteLines  []*Text
}

// NewSlideTable returns an empty table.
func NewSlideTable() *SlideTable {
	t := &SlideTable{title: NewEmptyText(StyleHeading)}
	for range slideMaxNoteLineCount {
		t.noteLines = append(t.noteLines, NewEmptyText(StyleSmall))
	}
	t.Container = container.New(slideTableLayout{t})
	return t
}

// SetSlide shows slide, whose Chart is ignored.
func (t *SlideTable) SetSlide(slide scene.Slide) {
	t.slide = slide
	if len(t.cells) != len(slide.Rows)+1 || len(t.cells[0]) != len(slide.Columns) {
		t.createObjects()
	}
	for rowIndex, highlight := range t.highlights {
		SetVisible(slices.Contains(slide.HighlightedRowIndexes, rowIndex), highlight)
	}
	t.Refresh()
}

func (t *SlideTable) createObjects() {
	t.Objects = []fyne.CanvasObject{t.title}
	t.highlights = make([]*Background, len(t.slide.Rows))
	for rowIndex := range t.highlights {
		t.highlights[rowIndex] = NewBackground(ColorHighlight, 6)
		t.Objects = append(t.Objects, t.highlights[rowIndex])
	}
	t.cells = make([][]*Text, len(t.slide.Rows)+1)
	for rowIndex := range t.cells {
		for range t.slide.Columns {
			cell := NewEmptyText(StyleBody)
			t.cells[rowIndex] = append(t.cells[rowIndex], cell)
			t.Objects = append(t.Objects, cell)
		}
	}
	for _, line := range t.noteLines {
		t.Objects = append(t.Objects, line)
	}
}

// getCell returns the text and the style of cells[rowIndex][columnIndex] at the text size em.
func (t *SlideTable) getCell(rowIndex, columnIndex int, em float32) (message.Message, TextStyle) {
	column := t.slide.Columns[columnIndex]
	text, style := column.Title, StyleCaption.WithSize(em*slideHeaderScale)
	if rowIndex > 0 {
		text, style = t.slide.Rows[rowIndex-1][columnIndex], StyleBody.WithSize(em)
		if columnIndex == 0 {
			style = StyleStrong.WithSize(em).WithColor(ColorAccent)
		}
	}
	if column.IsNumeric {
		style = style.AlignRight()
	}
	return text, style
}

// measureColumns returns the width of each column in ems, and their sum including the padding.
func (t *SlideTable) measureColumns() (widths []float32, totalWidth float32) {
	const referenceEm = 20
	for columnIndex := range t.slide.Columns {
		var width float32
		for rowIndex := range t.cells {
			text, style := t.getCell(rowIndex, columnIndex, referenceEm)
			width = max(width, (style.measureWidth(FormatMessage(text))+glyphOverhang)/referenceEm)
		}
		widths = append(widths, min(width, slideMaxColumnWidth))
		totalWidth += widths[columnIndex] + 2*slideCellPadding
	}
	return widths, totalWidth
}

// fitText returns the largest text size at which the table fits size, and the lines of the note at that size.
func (t *SlideTable) fitText(size fyne.Size, totalWidth float32) (em float32, noteLines []string) {
	const minEm = 8
	tableHeight := slideTitleHeight + slideHeaderHeight + slideRowHeight*float32(max(len(t.slide.Rows), slideMinRowCount))
	note := FormatMessage(t.slide.Note)
	em = float32(math.Floor(float64(max(minEm, min(size.Width/totalWidth, size.Height/tableHeight)))))
	for ; ; em-- {
		if note != "" {
			style := StyleSmall.WithSize(em * slideNoteScale).toPaintStyle()
			noteLines = style.WrapText(note, float64(size.Width-2*slideCellPadding*em))
		}
		height := em * (tableHeight + slideNoteHeight*float32(len(noteLines)))
		if em <= minEm || height <= size.Height && len(noteLines) <= slideMaxNoteLineCount {
			return em, noteLines
		}
	}
}

func (t *SlideTable) layOutObjects(size fyne.Size) {
	widths, totalWidth := t.measureColumns()
	em, noteLines := t.fitText(size, totalWidth)
	padding := em * slideCellPadding
	setText := func(object *Text, text message.Message, style TextStyle, x, y, width, height float32) {
		object.Move(fyne.NewPos(x, y))
		object.Resize(fyne.NewSize(width, height))
		object.SetStyledMessage(text, style)
	}
	y, height := float32(0), em*slideTitleHeight
	title := t.slide.Title
	if t.slide.PageCount > 1 {
		title = message.Join(" · ", title,
			message.New("projector.page").With("Number", t.slide.PageIndex+1).With("Total", t.slide.PageCount))
	}
	setText(t.title, title, StyleHeading.WithSize(em*slideTitleScale), padding, y, size.Width-2*padding, height)
	gap := 2*padding + (size.Width-em*totalWidth)/float32(max(len(widths)-1, 1))
	noteHeight := em * slideNoteHeight * float32(min(len(noteLines), slideMaxNoteLineCount))
	bodyHeight := size.Height - em*(slideTitleHeight+slideHeaderHeight) - noteHeight
	rowHeight := min(em*slideMaxRowHeight, bodyHeight/float32(max(len(t.slide.Rows), slideMinRowCount)))
	for rowIndex, row := range t.cells {
		y, height = y+height, em*slideHeaderHeight
		if rowIndex > 0 {
			height = rowHeight
			t.highlights[rowIndex-1].Move(fyne.NewPos(0, y+1))
			t.highlights[rowIndex-1].Resize(fyne.NewSize(size.Width, height-2))
		}
		x := padding
		for columnIndex, cell := range row {
			text, style := t.getCell(rowIndex, columnIndex, em)
			setText(cell, text, style, x, y, em*widths[columnIndex], height)
			x += em*widths[columnIndex] + gap
		}
	}
	y, height = size.Height-noteHeight, em*slideNoteHeight
	for lineIndex, line := range t.noteLines {
		var text message.Message
		if lineIndex < len(noteLines) {
			text = message.Verbatim(noteLines[lineIndex])
		}
		setText(line, text, StyleSmall.WithSize(em*slideNoteScale), padding, y, size.Width-padding, height)
		y += height
	}
}

type slideTableLayout struct{ table *SlideTable }

func (slideTableLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l slideTableLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if len(objects) > 0 {
		l.table.layOutObjects(size)
	}
}
