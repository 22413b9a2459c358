package importer

import (
	"iter"
	"slices"
)

// maxColumnCount is the width of the widest spreadsheet.
const maxColumnCount = 1 << 14

// noIndex is the index of a column that does not exist.
const noIndex = -1

// grid is a sheet, or text that is split into cells.
type grid struct {
	// rows yields the rows that hold anything. A row is valid until the next is yielded, and must not be modified.
	rows iter.Seq[*row]
	// maxRowCount is an upper bound on the number of rows.
	maxRowCount int
	// separator is what the text was split at.
	separator rune
	isSheet   bool
}

// row is a record, or a line of text. Its cells have normalized whitespace.
type row struct {
	// number is the line on which the row starts, from 1.
	number int
	cells  []string
	// details describes those cells of a sheet that are more than their text.
	details []cellDetail
	// err is why the row could not be split into cells.
	err error
	// spansLines is true if a quoted cell holds a line break.
	spansLines bool
	isHidden   bool
}

// cellDetail is what a spreadsheet stores about a cell besides its displayed text.
type cellDetail struct {
	columnIndex int
	// storedNumber is the unformatted value of a numeric cell.
	storedNumber string
	// isUncalculated is true for a formula that was saved without its result.
	isUncalculated bool
	// extraColumnCount is the number of columns to the right that are merged into the cell.
	extraColumnCount int
	// isContinuation is true if the cell is merged into the one above it, whose value it repeats.
	isContinuation bool
}

// getCell returns the empty string if columnIndex is out of range.
func (r *row) getCell(columnIndex int) string {
	if columnIndex < 0 || columnIndex >= len(r.cells) {
		return ""
	}
	return r.cells[columnIndex]
}

func (r *row) getDetail(columnIndex int) cellDetail {
	for _, detail := range r.details {
		if detail.columnIndex == columnIndex {
			return detail
		}
	}
	return cellDetail{columnIndex: columnIndex}
}

// getValue is getCell, but returns "0" for a formula whose result 0 is treated as an empty cell.
func (r *row) getValue(columnIndex int) string {
	if cell := r.getCell(columnIndex); cell != "" {
		return cell
	}
	return r.getDetail(columnIndex).storedNumber
}

func (r *row) countFilledCells() (cellCount int) {
	for _, cell := range r.cells {
		if cell != "" {
			cellCount++
		}
	}
	return cellCount
}

// findFirstFilledIndex returns noIndex if every cell is empty.
func (r *row) findFirstFilledIndex() int {
	for index, cell := range r.cells {
		if cell != "" {
			return index
		}
	}
	return noIndex
}

func (r *row) getFirstFilledCell() string { return r.getCell(r.findFirstFilledIndex()) }

// isMergedAcross reports whether the row's only filled cell covers several columns.
func (r *row) isMergedAcross() bool {
	return len(r.details) > 0 && r.countFilledCells() == 1 && r.getDetail(r.findFirstFilledIndex()).extraColumnCount > 0
}

func (r *row) cloneRow() *row {
	clone := *r
	clone.cells = slices.Clone(r.cells)
	return &clone
}
