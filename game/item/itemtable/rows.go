package itemtable

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// getPriceTailPattern matches what follows a comma in a price: 99, 299.00 or 00 €.
var getPriceTailPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\d{1,3}|\d{3}\.\d+)(?: ?\D{1,4})?$`)
})

func (t table) readItems() (result Result, err error) {
	if t.isTruncated {
		return Result{}, errTooManyItems
	}
	for _, row := range t.rows {
		if row.Err != nil {
			return Result{}, row.Err
		}
	}
	columns, err := t.findLayout()
	if err != nil {
		return Result{}, err
	}
	var rows []importer.RawRow
	rows, result.Notes = t.listItemRows(columns)
	prices := t.newPriceParser(columns.price, rows)
	for _, row := range rows {
		parsed, err := t.parseRow(row, columns, prices)
		if err != nil {
			return Result{}, newRowError(row.Number, message.FromError(err))
		}
		result.Rows = append(result.Rows, parsed)
	}
	result.Currency = prices.getCurrency()
	result.resolveRepeatedNames()
	switch {
	case len(result.Rows) == 0:
		return Result{}, errNoItems
	case len(result.Rows) > MaxItemCount:
		return Result{}, errTooManyItems
	}
	return result, nil
}

// listItemRows returns the rows that must be items, and notes on those that were skipped and might have been.
func (t table) listItemRows(columns layout) (rows []importer.RawRow, notes []message.Message) {
	header := t.getHeader()
	if columns.price.title != "" && columns.price.heading == headingUnknown {
		notes = append(notes, message.New("items.price_column_assumed").With("Number", columns.price.index+1))
	}
	for rowIndex, row := range t.rows {
		hasPrice := hasDigit(getCell(row, columns.price.index))
		var note message.Message
		switch {
		case slices.Equal(row.Cells, header.Cells), rowIndex < t.headerIndex && !hasPrice:
			continue
		case rowIndex < t.headerIndex, t.headerIndex == noIndex && len(rows) == 0 && !hasPrice:
			note = message.New("items.title_skipped")
		case row.IsTotal:
			note = message.New("items.total_skipped")
		case row.IsHidden:
			note = message.New("items.hidden_skipped")
		default:
			rows = append(rows, row)
			continue
		}
		notes = append(notes, DescribeRow(row.Number, note))
	}
	return rows, notes
}

func (t table) parseRow(row importer.RawRow, columns layout, prices *priceParser) (parsed Row, err error) {
	parsed = Row{
		Number:      row.Number,
		Name:        csvexport.UnescapeFormula(getCell(row, columns.nameIndex)),
		PicturePath: getCell(row, columns.pictureIndex),
	}
	switch {
	case t.hasSplitCell(row, columns):
		return Row{}, message.New("items.cell_split").ToError()
	case parsed.Name == "":
		return Row{}, message.New("items.name_missing").ToError()
	}
	parsed.Price, err = prices.parsePrice(row)
	if err != nil {
		return Row{}, err
	}
	return parsed, list.ValidateName(parsed.Name)
}

// hasSplitCell reports whether a comma without quotation marks has divided the price of row, or an earlier cell.
func (t table) hasSplitCell(row importer.RawRow, columns layout) bool {
	if t.separator != ',' {
		return false
	}
	headerLength := len(t.getHeader().Cells)
	if headerLength > 0 && len(row.Cells) > headerLength && slices.ContainsFunc(row.Cells[headerLength:], hasDigit) {
		return true
	}
	next := columns.nextToPrice
	isNumberExpected := next.title != "" && next.heading != headingPicture && next.hasPrices()
	return !isNumberExpected && next.index != columns.nameIndex &&
		getPriceTailPattern().MatchString(getCell(row, next.index)) && isPrice(getCell(row, next.index))
}

// resolveRepeatedNames drops each row that repeats an earlier one, and numbers any other repeated name.
func (r *Result) resolveRepeatedNames() {
	seenRows, usedNames, lastNumbers := map[Row]bool{}, map[string]bool{}, map[string]int{}
	for _, row := range r.Rows {
		usedNames[list.FoldName(row.Name)] = true
	}
	rows := r.Rows
	r.Rows = nil
	for _, row := range rows {
		key := Row{Name: list.FoldName(row.Name), Price: row.Price, PicturePath: row.PicturePath}
		if seenRows[key] {
			r.Notes = append(r.Notes, DescribeRow(row.Number, message.New("items.repeat_skipped")))
			continue
		}
		seenRows[key] = true
		lastNumbers[key.Name]++
		if lastNumbers[key.Name] > 1 {
			for usedNames[fmt.Sprintf("%s (%d)", key.Name, lastNumbers[key.Name])] {
				lastNumbers[key.Name]++
			}
			row.Name = fmt.Sprintf("%s (%d)", row.Name, lastNumbers[key.Name])
			r.Notes = append(r.Notes, DescribeRow(row.Number, message.New("items.renamed").With("Name", quoteText(row.Name))))
		}
		r.Rows = append(r.Rows, row)
	}
}
