package prizetable

import (
	"slices"
	"strconv"

	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// noIndex is the index of a row or a column that does not exist.
const noIndex = -1

// columnIndexes locates the fields of a prize. Only name is never noIndex.
type columnIndexes struct{ name, quantity, eligible int }

// column is the filled cells of a column, without the header and the totals.
type column struct {
	index   int
	title   string
	heading heading
	cells   []string
}

func (c column) countMatches(isMatch func(cell string) bool) (matchCount int) {
	for _, cell := range c.cells {
		if isMatch(cell) {
			matchCount++
		}
	}
	return matchCount
}

// isNumeric allows a minority of other cells, so that each of those is reported with its row.
func (c column) isNumeric() bool {
	return len(c.cells) > 0 && 2*c.countMatches(isQuantity) >= len(c.cells)
}

func (c column) hasConditions() bool { return c.countMatches(isCondition) > 0 }

func (c column) isText() bool {
	return c.countMatches(everyonePattern.MatchString) < len(c.cells) && !c.isNumeric() && !c.hasConditions()
}

// isSequence reports whether c counts 1, 2, 3 as row numbers do.
func (c column) isSequence() bool {
	for index, cell := range c.cells {
		if quantity, _ := parseQuantity(cell); quantity != index+1 {
			return false
		}
	}
	return len(c.cells) > 1
}

// hasQuantityOne is evidence that c counts prizes, as no prize is worth 1.
func (c column) hasQuantityOne() bool {
	return c.countMatches(func(cell string) bool {
		quantity, _ := parseQuantity(cell)
		return quantity == 1
	}) > 0
}

// isHeader reports whether row names the columns. Unless acceptsNameAlone, it needs a second known heading.
func isHeader(row importer.RawRow, acceptsNameAlone bool) bool {
	hasHeading := func(headings ...heading) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool {
			return slices.Contains(headings, parseHeading(cell))
		})
	}
	switch {
	case !hasSeveralCells(row), slices.ContainsFunc(row.Cells, isQuantity):
		return false
	case hasHeading(headingPrize, headingItem, headingDescription) && hasHeading(headingQuantity, headingEligible),
		hasHeading(headingPrize, headingItem) && hasHeading(headingNumber):
		return true
	}
	return acceptsNameAlone && hasHeading(headingPrize, headingQuantity) && !slices.ContainsFunc(row.Cells, hasOperator)
}

// listColumns returns the columns of the rows under the header that have a title or a cell.
func (t table) listColumns() (columns []column) {
	growColumns := func(row importer.RawRow) {
		for len(columns) < len(row.Cells) {
			columns = append(columns, column{index: len(columns)})
		}
	}
	if t.hasHeader() {
		growColumns(t.rows[t.headerIndex])
		for index, title := range t.rows[t.headerIndex].Cells {
			columns[index].title = title
			columns[index].heading = parseHeading(title)
		}
	}
	for _, row := range t.rows[t.headerIndex+1:] {
		if row.IsTotal || !hasSeveralCells(row) || t.isRepeatedHeader(row) {
			continue
		}
		growColumns(row)
		for index, cell := range row.Cells {
			if cell != "" {
				columns[index].cells = append(columns[index].cells, cell)
			}
		}
	}
	return slices.DeleteFunc(columns, func(c column) bool { return c.title == "" && len(c.cells) == 0 })
}

func filterColumns(columns []column, isMatch func(column) bool) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !isMatch(c) })
}

func getFirstIndex(columns []column) int {
	if len(columns) == 0 {
		return noIndex
	}
	return columns[0].index
}

// inferColumns locates the fields of a table with no header, which may have no other column.
func inferColumns(columns []column) (indexes columnIndexes, ok bool) {
	names := filterColumns(columns, column.isText)
	quantities := filterColumns(columns, column.isNumeric)
	conditions := filterColumns(columns, func(c column) bool { return !c.isText() && !c.isNumeric() })
	indexes = columnIndexes{getFirstIndex(names), getFirstIndex(quantities), getFirstIndex(conditions)}
	if len(names) != 1 || len(quantities) > 1 || len(conditions) > 1 {
		return indexes, false
	}
	mayBeRowNumbers := len(quantities) == 1 && indexes.quantity < indexes.name && quantities[0].isSequence()
	return indexes, !mayBeRowNumbers
}

// resolveColumns locates the fields of a table by its headings and, where one is unknown, by its cells.
func resolveColumns(columns []column) (indexes columnIndexes, err error) {
	// findColumns returns the columns with the first of headings that any column has.
	findColumns := func(headings ...heading) (matches []column) {
		for _, current := range headings {
			if len(matches) == 0 {
				matches = filterColumns(columns, func(c column) bool { return c.heading == current })
			}
		}
		return matches
	}
	unknownColumns := findColumns(headingUnknown)
	names := findColumns(headingPrize, headingItem, headingDescription)
	if len(names) == 0 {
		names = filterColumns(unknownColumns, column.isText)
	}
	if len(names) == 0 {
		return indexes, message.New("prize_table.name_column_missing").ToError()
	}
	conditions := findColumns(headingEligible)
	if len(conditions) == 0 {
		conditions = filterColumns(unknownColumns, column.hasConditions)
	}
	quantities := findColumns(headingQuantity)
	if len(quantities) == 0 {
		quantities = filterColumns(slices.Concat(findColumns(headingNumber), unknownColumns), column.isNumeric)
		for _, c := range quantities {
			if c.heading != headingNumber || !c.hasQuantityOne() || c.index < names[0].index && c.isSequence() {
				return indexes, message.New("prize_table.quantity_column_ambiguous").
					With("Number", strconv.Itoa(c.index+1)).With("Heading", quoteText(c.title)).ToError()
			}
		}
	}
	for _, matches := range [][]column{names, quantities, conditions} {
		if len(matches) > 1 {
			return indexes, message.New("prize_table.columns_ambiguous").
				With("First", quoteText(matches[0].title)).With("Second", quoteText(matches[1].title)).ToError()
		}
	}
	return columnIndexes{names[0].index, getFirstIndex(quantities), getFirstIndex(conditions)}, nil
}
