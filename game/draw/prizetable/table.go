package prizetable

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/csvexport"
	"spinoff/game/draw"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// maxTitleRowCount is the number of rows that may precede the header.
const maxTitleRowCount = 20

var (
	// amountPattern matches a number with a thousands separator.
	amountPattern = regexp.MustCompile(`(?:^|[^\pL\d,])\d{1,3},\d{3}\b`)
	// decimalPattern matches a line whose only comma may be a decimal one.
	decimalPattern = regexp.MustCompile(`^[^,]*\d,\d+$`)
)

// table is one division of the input into cells.
type table struct {
	sheetName string
	separator rune
	origin    origin
	rows      []importer.RawRow
	// isTruncated is true if the input has more than maxRowCount rows.
	isTruncated bool
	// headerIndex is an index in rows, or noIndex.
	headerIndex int
}

func newTable(raw importer.RawTable, inputOrigin origin) table {
	t := table{sheetName: raw.SheetName, separator: raw.Separator, origin: inputOrigin}
	for row := range raw.Rows {
		if len(t.rows) == maxRowCount {
			t.isTruncated = true
			break
		}
		t.rows = append(t.rows, row)
	}
	// A title such as "Prizes, final" is no header if a complete one follows it.
	for _, acceptsNameAlone := range []bool{false, t.separator == '\t' || t.origin != originTyped} {
		t.headerIndex = slices.IndexFunc(t.rows[:min(len(t.rows), maxTitleRowCount+1)], func(row importer.RawRow) bool {
			return isHeader(row, acceptsNameAlone)
		})
		if t.hasHeader() {
			break
		}
	}
	return t
}

func (t table) hasHeader() bool { return t.headerIndex != noIndex }

func (t table) isRepeatedHeader(row importer.RawRow) bool {
	return t.hasHeader() && slices.Equal(row.Cells, t.rows[t.headerIndex].Cells)
}

// hasRegularRows reports whether t, which has no header, is a table rather than lines that contain its separator.
// lines is the undivided text.
func (t table) hasRegularRows(lines []string) bool {
	if t.separator == '\t' {
		return slices.ContainsFunc(t.rows, hasSeveralCells)
	}
	// A spreadsheet saves a single column with the empty cells beside it.
	hasOneCell := func(row importer.RawRow) bool { return len(row.Cells) < 2 }
	if t.separator == ' ' || len(t.rows) == 0 || t.origin == originTyped && slices.ContainsFunc(t.rows, hasOneCell) {
		return false
	}
	if !slices.ContainsFunc(t.rows, hasSeveralCells) {
		return t.origin != originTyped && !slices.ContainsFunc(t.rows, hasOneCell)
	}
	countLines := func(isMatch func(line string) bool) int {
		return column{cells: lines}.countMatches(isMatch)
	}
	if t.separator == ',' && countLines(amountPattern.MatchString) > 0 {
		return false
	}
	quantities := filterColumns(t.listColumns(), func(c column) bool {
		// In "Mug, x3", the x marks the quantity of a typed line.
		return c.isNumeric() && c.countMatches(func(cell string) bool { return strings.ContainsAny(cell, "xX×") }) == 0
	})
	switch {
	case len(quantities) == 0:
		// A program writes no space after the separator.
		isProse := func(line string) bool { return strings.Contains(line, string(t.separator)+" ") }
		return t.origin != originTyped && !slices.ContainsFunc(t.rows, hasOneCell) && countLines(isProse) == 0
	case t.separator != ',', t.origin == originCommaFile:
		return true
	}
	return countLines(decimalPattern.MatchString) < len(lines) && quantities[0].hasQuantityOne()
}

func (t table) readPrizes() ([]draw.Prize, error) {
	if t.isTruncated {
		return nil, message.New("prize_table.too_many_rows").With("Maximum", draw.MaxPrizeCount).ToError()
	}
	for _, row := range t.rows {
		switch {
		case row.Err != nil:
			return nil, row.Err
		case row.IsHidden:
			return nil, t.wrapRowError(row, message.New("prize_table.row_hidden").ToError())
		}
	}
	if !slices.ContainsFunc(t.rows, hasSeveralCells) {
		return t.readLines()
	}
	indexes, err := t.locateColumns()
	if err != nil {
		return nil, err
	}
	return t.readRows(indexes)
}

// readLines reads a single column, which may have the heading "Prize".
func (t table) readLines() (prizes []draw.Prize, err error) {
	rows := t.rows
	headingIndex := slices.IndexFunc(rows[:min(len(rows), maxTitleRowCount+1)], func(row importer.RawRow) bool {
		return parseHeading(listFilledCells(row)[0]) == headingPrize
	})
	if t.origin != originTyped || headingIndex == 0 && len(rows) > 1 {
		rows = rows[headingIndex+1:]
	}
	for _, row := range rows {
		if row.IsTotal && t.origin != originTyped {
			continue
		}
		prize, err := parseLine(listFilledCells(row)[0], len(t.rows) == 1)
		if err != nil {
			return nil, t.wrapRowError(row, err)
		}
		prizes = append(prizes, prize)
	}
	return prizes, nil
}

func (t table) locateColumns() (columnIndexes, error) {
	if !t.hasHeader() {
		indexes, ok := inferColumns(t.listColumns())
		if !ok {
			firstRow := t.rows[slices.IndexFunc(t.rows, hasSeveralCells)]
			return indexes, t.wrapRowError(firstRow, message.New("prize_table.header_missing").ToError())
		}
		return indexes, nil
	}
	indexes, err := resolveColumns(t.listColumns())
	if err != nil {
		return indexes, t.wrapRowError(t.rows[t.headerIndex], err)
	}
	for _, row := range t.rows[:t.headerIndex] {
		name := getCell(row, indexes.name)
		if name != "" && !row.IsTotal && !strings.HasSuffix(name, ":") && isQuantity(getCell(row, indexes.quantity)) {
			return indexes, t.wrapRowError(row, message.New("prize_table.row_above_header").ToError())
		}
	}
	return indexes, nil
}

func (t table) readRows(indexes columnIndexes) (prizes []draw.Prize, err error) {
	var total, subtotal int
	for _, row := range t.rows[t.headerIndex+1:] {
		name := getCell(row, indexes.name)
		quantityCell := getCell(row, indexes.quantity)
		quantity, _ := parseQuantity(quantityCell)
		isSum := quantity > 0 && (quantity == total || quantity == subtotal)
		switch {
		case t.isRepeatedHeader(row):
			continue
		case row.IsTotal && (isSum || quantityCell == ""), name == "" && isSum && len(prizes) > 1:
			subtotal = 0
			continue
		case row.IsTotal:
			return nil, t.wrapRowError(row, message.New("prize_table.total_differs").
				With("Text", quoteText(quantityCell)).With("Sum", total).ToError())
		}
		prize, err := t.parseRow(row, indexes)
		if err != nil {
			return nil, t.wrapRowError(row, err)
		}
		prizes = append(prizes, prize)
		total += prize.Quantity
		subtotal += prize.Quantity
	}
	return prizes, nil
}

func (t table) parseRow(row importer.RawRow, indexes columnIndexes) (prize draw.Prize, err error) {
	if t.origin == originTyped && t.separator == '\t' && len(row.Cells) == 1 {
		return parseLine(row.Cells[0], false)
	}
	name := csvexport.UnescapeFormula(getCell(row, indexes.name))
	quantity := getCell(row, indexes.quantity)
	if indexes.quantity == noIndex {
		name, quantity = cutQuantity(name)
		quantity = cmp.Or(quantity, "1")
	}
	switch {
	case t.hasExtraCells(row):
		return prize, message.New("prize_table.extra_cells").With("Separator", quoteText(string(t.separator))).ToError()
	case name == "":
		return prize, message.New("prize_table.name_missing").ToError()
	case quantity == "":
		return prize, message.New("prize_table.quantity_missing").With("Name", quoteText(name)).ToError()
	}
	prize.Name = name
	prize.Quantity, err = parseQuantity(quantity)
	if err != nil {
		return prize, message.New("prize_table.quantity_invalid").With("Text", quoteText(quantity)).WrapError(err)
	}
	prize.Condition, err = parseEligibility(getCell(row, indexes.eligible))
	return prize, err
}

// hasExtraCells reports whether row is wider than the header, as it is if a cell contains an unquoted separator.
func (t table) hasExtraCells(row importer.RawRow) bool {
	if !t.hasHeader() || t.separator == '\t' {
		return false
	}
	columnCount := min(len(t.rows[t.headerIndex].Cells), len(row.Cells))
	return strings.Join(row.Cells[columnCount:], "") != ""
}

func (t table) wrapRowError(row importer.RawRow, cause error) error {
	number := strconv.Itoa(row.Number)
	if t.origin == originTyped {
		return message.New("prize_table.line_invalid").With("Number", number).WrapError(cause)
	}
	return message.New("prize_table.row_invalid").With("Number", number).WrapError(cause)
}
