package itemtable

import (
	"slices"
	"strings"
	"unicode"

	"spinoff/game/list/importer"
	"spinoff/game/money"
	"spinoff/game/picture"
)

const (
	// maxTitleRowCount is the number of rows that may precede the header.
	maxTitleRowCount = 20
	// maxRowCount allows for titles, totals and repeated rows.
	maxRowCount = 2 * MaxItemCount
	// maxColumnCount is the number of columns that are read.
	maxColumnCount = 100
	// maxPriceLength is in bytes.
	maxPriceLength = 64
	// noIndex is the index of a row or a column that does not exist.
	noIndex = -1
)

// table is one division of the input into cells.
type table struct {
	sheetName string
	separator rune
	// isSplitAtPrice is true if each row is a line of text, split before the price that ends it.
	isSplitAtPrice bool
	rows           []importer.RawRow
	// isTruncated is true if the input has more than maxRowCount rows.
	isTruncated bool
	// itemRowCount counts the rows that hold a text and a price.
	itemRowCount int
	// headerIndex is an index in rows, or noIndex. headingCount counts the distinct known headings of that row.
	headerIndex, headingCount int
}

func newTable(raw importer.RawTable) table {
	t := table{sheetName: raw.SheetName, separator: raw.Separator, isSplitAtPrice: raw.Separator == 0}
	for row := range raw.Rows {
		if len(t.rows) == maxRowCount {
			t.isTruncated = true
			break
		}
		row.Cells = row.Cells[:min(len(row.Cells), maxColumnCount)]
		if t.isSplitAtPrice && row.Err == nil {
			row.Cells, row.Err = splitLine(row.Number, getCell(row, 0))
		}
		if isItemRow(row) {
			t.itemRowCount++
		}
		t.rows = append(t.rows, row)
	}
	t.headerIndex, t.headingCount = t.findHeader()
	return t
}

// findHeader returns the row with the most known headings, of those that precede the items and name a price column
// or two other columns. A later row wins a tie, as a title may also have such words.
func (t table) findHeader() (headerIndex, headingCount int) {
	headerIndex = noIndex
	for rowIndex, row := range t.rows[:min(len(t.rows), maxTitleRowCount+1)] {
		if slices.ContainsFunc(row.Cells, isPrice) || countFilledCells(row) < 2 {
			if headingCount >= 2 && isItemRow(row) {
				break
			}
			continue
		}
		headings := map[heading]bool{}
		for _, cell := range row.Cells {
			if !isPicturePath(cell) {
				headings[parseHeading(cell)] = true
			}
		}
		delete(headings, headingUnknown)
		// Under an item, one known word is more likely part of another item's name.
		isPlausible := len(headings) >= 2 ||
			(headings[headingPrice] || headings[headingValue]) && !slices.ContainsFunc(t.rows[:rowIndex], isItemRow)
		if isPlausible && len(headings) >= headingCount {
			headerIndex, headingCount = rowIndex, len(headings)
		}
	}
	return headerIndex, headingCount
}

// getHeader returns the zero value if t has no header.
func (t table) getHeader() importer.RawRow {
	if t.headerIndex == noIndex {
		return importer.RawRow{}
	}
	return t.rows[t.headerIndex]
}

// getCell returns the empty string if columnIndex is out of range.
func getCell(row importer.RawRow, columnIndex int) string {
	if columnIndex < 0 || columnIndex >= len(row.Cells) {
		return ""
	}
	return row.Cells[columnIndex]
}

func countFilledCells(row importer.RawRow) int {
	return countMatches(row.Cells, func(cell string) bool { return cell != "" })
}

func countMatches(cells []string, isMatch func(string) bool) (matchCount int) {
	for _, cell := range cells {
		if isMatch(cell) {
			matchCount++
		}
	}
	return matchCount
}

func isItemRow(row importer.RawRow) bool {
	return slices.ContainsFunc(row.Cells, isPrice) && slices.ContainsFunc(row.Cells, isText)
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

func isPrice(cell string) bool {
	if len(cell) > maxPriceLength || !hasDigit(cell) {
		return false
	}
	_, ok := money.ParseLiteral(cell)
	return ok
}

func isText(cell string) bool { return cell != "" && !isPrice(cell) }

func isPicturePath(cell string) bool { return picture.HasPictureExtension(cell) }
