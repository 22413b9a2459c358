package itemtable

import (
	"slices"
	"strconv"

	"spinoff/game/message"
	"spinoff/game/money"
)

// column is the filled cells of a column, in the rows under the header that have several cells.
type column struct {
	index   int
	title   string
	heading heading
	cells   []string
}

// layout locates the fields of an item. Only pictureIndex may be noIndex.
type layout struct {
	nameIndex, pictureIndex int
	price                   column
	// nextToPrice is the column to the right of price.
	nextToPrice column
}

// isMostly allows a minority of other cells, so that each of those is reported with its row.
func (c column) isMostly(isMatch func(cell string) bool) bool {
	return len(c.cells) > 0 && 2*countMatches(c.cells, isMatch) >= len(c.cells)
}

func (c column) hasPrices() bool { return c.isMostly(isPrice) }

func (c column) hasNames() bool { return c.isMostly(isText) && !c.isMostly(isPicturePath) }

func (c column) hasCurrency() bool {
	return slices.ContainsFunc(c.cells, func(cell string) bool {
		literal, ok := money.ParseLiteral(cell)
		return ok && literal.Currency.GetSymbol() != ""
	})
}

// isSequence reports whether c counts 1, 2, 3 as row numbers do.
func (c column) isSequence() bool {
	numbers := filterSlice(c.cells, isPrice)
	for index, cell := range numbers {
		if cell != strconv.Itoa(index+1) {
			return false
		}
	}
	return len(numbers) > 1
}

func filterSlice[T any](elements []T, isMatch func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(elements), func(element T) bool { return !isMatch(element) })
}

// narrowColumns applies each of preferences in turn, except one that would leave no column.
func narrowColumns(columns []column, preferences ...func(column) bool) []column {
	for _, isPreferred := range preferences {
		if preferred := filterSlice(columns, isPreferred); len(preferred) > 0 {
			columns = preferred
		}
	}
	return columns
}

func matchHeadings(headings ...heading) func(column) bool {
	return func(c column) bool { return slices.Contains(headings, c.heading) }
}

func (t table) listColumns() []column {
	columns := make([]column, maxColumnCount+1)
	for index := range columns {
		title := getCell(t.getHeader(), index)
		columns[index] = column{index: index, title: title, heading: parseHeading(title)}
	}
	for _, row := range t.rows[t.headerIndex+1:] {
		if row.IsTotal || countFilledCells(row) < 2 {
			continue
		}
		for index, cell := range row.Cells {
			if cell != "" {
				columns[index].cells = append(columns[index].cells, cell)
			}
		}
	}
	return columns
}

// findLayout locates the columns by their headings and, where one is unknown, by their cells.
func (t table) findLayout() (found layout, err error) {
	columns := t.listColumns()
	found.price, err = findPriceColumn(columns)
	if err != nil {
		return layout{}, err
	}
	found.nextToPrice = columns[found.price.index+1]
	columns = slices.Delete(columns, found.price.index, found.price.index+1)

	found.pictureIndex = noIndex
	hasPaths := func(c column) bool { return c.isMostly(isPicturePath) }
	pictures := filterSlice(columns, func(c column) bool { return c.heading == headingPicture || hasPaths(c) })
	if len(pictures) > 0 {
		found.pictureIndex = narrowColumns(pictures, matchHeadings(headingPicture), hasPaths)[0].index
	}

	hasNameHeading := matchHeadings(headingItem, headingName, headingDescription)
	names := filterSlice(columns, func(c column) bool {
		return c.index != found.pictureIndex && (hasNameHeading(c) || c.hasNames())
	})
	if len(names) == 0 {
		return layout{}, message.New("items.name_column_missing").ToError()
	}
	found.nameIndex = narrowColumns(names, column.hasNames, hasNameHeading, matchHeadings(headingItem),
		matchHeadings(headingName), matchHeadings(headingUnknown))[0].index
	return found, nil
}

func findPriceColumn(columns []column) (column, error) {
	candidates := filterSlice(columns, matchHeadings(headingPrice, headingValue))
	if len(candidates) == 0 {
		candidates = filterSlice(columns, func(c column) bool { return c.heading == headingUnknown && c.hasPrices() })
	}
	if len(candidates) == 0 {
		candidates = filterSlice(columns, func(c column) bool {
			return c.heading == headingUnknown && slices.ContainsFunc(c.cells, isPrice)
		})
	}
	candidates = narrowColumns(candidates, column.hasPrices, matchHeadings(headingPrice),
		func(c column) bool { return len(splitWords(c.title)) == 1 && c.heading == headingPrice },
		func(c column) bool { return !c.isSequence() },
		func(c column) bool { return c.heading == headingUnknown && c.hasCurrency() })
	switch {
	case len(candidates) == 0, candidates[0].heading == headingUnknown && candidates[0].isSequence():
		return column{}, errNoItems
	case len(candidates) > 1:
		return column{}, message.New("items.price_column_ambiguous").
			With("First", candidates[0].index+1).With("Second", candidates[1].index+1).ToError()
	}
	return candidates[0], nil
}
