package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"spinoff/game/message"
)

// Column describes a column of a Table. Columns whose Width is 0 share the surplus width.
type Column struct {
	Title message.Message
	Width float32
	Style TextStyle
}

// Table is a List of text in columns, with a header row if a column has a title.
type Table struct {
	*fyne.Container
	Rows *List
}

// NewCells returns a row of empty texts that are laid out in columns.
func NewCells(columns []Column) (row *fyne.Container, cells []*Text) {
	row = NewRow()
	for _, column := range columns {
		cell := NewEmptyText(column.Style)
		cells = append(cells, cell)
		if column.Width > 0 {
			row.Objects = append(row.Objects, NewFixedSize(column.Width, 0, cell))
		} else {
			row.Objects = append(row.Objects, NewExpander(cell))
		}
	}
	return row, cells
}

// NewHeaderRow returns the titles of columns, aligned with the rows of a Table.
func NewHeaderRow(columns []Column) fyne.CanvasObject {
	row, cells := NewCells(columns)
	for i, column := range columns {
		style := StyleCaption
		style.Alignment = column.Style.Alignment
		cells[i].SetStyledMessage(column.Title, style)
	}
	return NewPadded(6, 2, row)
}

// NewTable returns a table that calls getRow for each visible row.
func NewTable(
	columns []Column, placeholder message.Message,
	getRow func(rowIndex int) (cells []message.Message, isHighlighted bool),
) *Table {
	rows := NewList(columns[0].Style.getLineHeight()+7, placeholder, func() (fyne.CanvasObject, func(int)) {
		row, cells := NewCells(columns)
		highlight := NewBackground(ColorHighlight, 6)
		return container.NewStack(highlight, NewPadded(6, 0, row)), func(rowIndex int) {
			values, isHighlighted := getRow(rowIndex)
			for i, cell := range cells {
				cell.SetMessage(values[i])
			}
			SetVisible(isHighlighted, highlight)
		}
	})
	table := &Table{Container: NewSpacedColumn(2, NewExpander(rows)), Rows: rows}
	if slices.ContainsFunc(columns, func(column Column) bool { return !column.Title.IsZero() }) {
		table.Objects = slices.Insert(table.Objects, 0, NewHeaderRow(columns))
	}
	return table
}

// NewStaticTable returns a table of rows that do not change.
func NewStaticTable(columns []Column, placeholder message.Message, rows [][]message.Message) *Table {
	table := NewTable(columns, placeholder, func(rowIndex int) ([]message.Message, bool) { return rows[rowIndex], false })
	table.Rows.SetRowCount(len(rows))
	return table
}

// NewTableCard returns table on a card that is as high as rowCount rows of StyleBody and the header.
func NewTableCard(table *Table, rowCount int) *fyne.Container {
	return NewCard(NewFixedSize(0, 24+27*float32(rowCount), table.Container))
}
