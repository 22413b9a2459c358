package importer

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// listOutputStockSuffix follows the stock in a line of "spinoff list".
const listOutputStockSuffix = " in stock"

// exportStockHeadings follow Drawn in the export of a list that has stock.
var exportStockHeadings = []string{"Stock", "Stock left"}

func (r *reader) chooseStockColumn(t *table) (err error) {
	exportIndex := t.findExportStockColumn()
	switch {
	case r.explicit.StockColumn != ColumnRef{}:
		t.indexes.stock, err = t.resolveOptionalColumn(r.explicit.StockColumn)
	case t.export != nil:
		t.indexes.stock = exportIndex
	case !t.isSingleColumn:
		t.indexes.stock = t.guessStockColumn()
	}
	if err != nil {
		return err
	}
	if exportIndex != noIndex && t.indexes.stock == exportIndex {
		t.indexes.stockLeft = exportIndex + 1
	}
	r.Options.StockColumn = toColumnRef(t.indexes.stock)
	return nil
}

// findExportStockColumn returns the index of the first of exportStockHeadings, or noIndex.
func (t *table) findExportStockColumn() int {
	index := t.indexes.drawn + 1
	if t.indexes.drawn == noIndex ||
		!slices.Equal([]string{t.header.getCell(index), t.header.getCell(index + 1)}, exportStockHeadings) {
		return noIndex
	}
	return index
}

// guessStockColumn returns the first column of counts with a heading such as Stock, or noIndex.
// A table of people has none: there, the German Stock is a floor.
func (t *table) guessStockColumn() int {
	nameIndexes := t.listNameIndexes()
	if role := t.headings[nameIndexes[0]].role; role == rolePerson || role == roleFirstName || role == roleLastName {
		return noIndex
	}
	return getFirstIndex(t.findColumns(func(index int) bool {
		return lookUpTerm(t.header.getCell(index)).hasAny(classStock) && !slices.Contains(nameIndexes, index) &&
			t.hasCounts(index)
	}))
}

func (t *table) describeStockChoice(nameColumns message.Message) message.Message {
	stockColumn := t.describeColumns(t.indexes.stock)
	switch t.indexes.weight {
	case t.indexes.stock:
		return message.New("importer.columns_stock").With("Columns", nameColumns).With("StockColumn", stockColumn)
	case noIndex:
		return message.New("importer.columns_stock_unweighted").
			With("Columns", nameColumns).With("StockColumn", stockColumn)
	}
	return message.New("importer.columns_stock_weighted").With("Columns", nameColumns).
		With("WeightColumn", t.describeColumns(t.indexes.weight)).With("StockColumn", stockColumn)
}

// cutListOutputStock splits a line of "spinoff list" into its name and weight, and its stock, which may be empty.
func cutListOutputStock(line string) (rest, stock string) {
	if stem, ok := strings.CutSuffix(line, listOutputStockSuffix); ok {
		if rest, stock, ok := strings.CutLast(stem, " "); ok && isDigits(stock) {
			return rest, stock
		}
	}
	return line, ""
}

// rowStock is the stock in one row.
type rowStock struct {
	list.Stock
	// isGiven distinguishes the stock 0 from none.
	isGiven  bool
	winCount int
}

// readStock returns the stock of current. count is the number that is typed after its name, if any.
func (b *listBuilder) readStock(current *row, count string) (stock rowStock, err error) {
	t := b.table
	text, isCanonical := "", true
	switch {
	case t.isListOutput && b.indexes.stock == noIndex:
		_, text = cutListOutputStock(current.getFirstFilledCell())
		stock.IsWeight = count == "" && b.indexes.weight != noIndex
	case b.indexes.stock == noIndex:
	case t.isCountColumn(b.indexes.stock):
		text = cmp.Or(count, "1")
		stock.IsWeight = t.hasCountColumn()
	default:
		text, isCanonical = getWeightText(current, b.indexes.stock)
		err = b.validateFormulas(current, b.indexes.stock)
		stock.IsWeight = b.indexes.weight == b.indexes.stock ||
			b.indexes.weight != noIndex && current.getCell(b.indexes.weight) == ""
	}
	if text == "" {
		return rowStock{}, err
	}
	total, err := b.weights.parseWeight(text, isCanonical)
	if err != nil || total != math.Trunc(total) {
		return rowStock{}, wrapRowError(current.number, list.NewStockError(text))
	}
	stock.Total = uint32(total)
	stock.isGiven = true
	if leftText := current.getCell(b.indexes.stockLeft); leftText != "" {
		leftCount, err := list.ParseStock(leftText)
		if err != nil {
			return rowStock{}, wrapRowError(current.number, err)
		}
		stock.winCount = max(int(total)-leftCount, 0)
	}
	return stock, nil
}

// addEntryWithStock is addEntry for an entry that may have a stock. With the stock 0, the entry gets the weight 0.
func (c *entryCollector) addEntryWithStock(
	rowNumber int, entry list.Entry, status list.EntryStatus, stock rowStock,
) error {
	if !stock.isGiven {
		return c.addEntry(rowNumber, entry, status)
	}
	if stock.Total == 0 {
		entry.Weight = 0
		err := c.addEntry(rowNumber, entry, status)
		if last := len(c.exclusions) - 1; err == nil && c.exclusions[last].Reason == ReasonZeroWeight {
			c.exclusions[last].Reason = ReasonZeroStock
		}
		return err
	}
	if stock.winCount >= int(stock.Total) {
		status |= list.StatusDrawn
	}
	if err := c.addEntry(rowNumber, entry, status); err != nil {
		return err
	}
	index := len(c.list.Entries) - 1
	c.list.Stocks = append(append(c.list.Stocks, make([]list.Stock, index-len(c.list.Stocks))...), stock.Stock)
	if stock.winCount > 0 {
		c.list.SetWinCount(index, stock.winCount)
		c.list.Statuses[index] |= status
	}
	return nil
}
