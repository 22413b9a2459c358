// Package itemtable reads items and their prices from the cells that game/list/importer finds in a file or in text.
//
// The host may be a player, so no note contains a price, and an error quotes at most the one cell that is invalid.
package itemtable

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/money"
)

// MaxItemCount is the limit on the items of a set.
const MaxItemCount = 2000

var (
	errTooManyItems = message.New("items.too_many_items").With("Maximum", MaxItemCount).ToError()
	errNoItems      = message.New("items.no_items").ToError()
)

// Row is one item.
type Row struct {
	// Number is the line or the sheet's row, from 1.
	Number int
	// Name differs from that of every other Row in more than letter case.
	Name  string
	Price money.Amount
	// PicturePath is the picture cell as it was written, or empty.
	PicturePath string
}

// Result is a table of items.
type Result struct {
	Currency money.Currency
	// Rows is not empty.
	Rows []Row
	// Notes name each assumption, and each row that was skipped or renamed.
	Notes []message.Message
}

// ReadItems reads source. Any invalid row fails the whole table, with an error that names it.
func ReadItems(ctx context.Context, source *importer.Source) (Result, error) {
	rawTables, err := source.ListRawTables()
	if err != nil {
		return Result{}, err
	}
	var candidates []table
	for _, raw := range rawTables {
		if ctx.Err() != nil {
			return Result{}, ctx.Err()
		}
		candidates = append(candidates, newTable(raw))
	}
	chosen := slices.MaxFunc(candidates, compareTables)
	result, err := chosen.readItems()
	if chosen.sheetName == "" || len(candidates) == 1 {
		return result, err
	}
	sheetLabel := message.New("items.sheet").With("Name", quoteText(chosen.sheetName))
	result.Notes = slices.Insert(result.Notes, 0, message.Labelled(sheetLabel, message.New("items.one_sheet_only")))
	return result, message.LabelError(sheetLabel, err)
}

// compareTables orders tables by how likely each is the intended one. Of equal ones, the first is used.
func compareTables(a, b table) int {
	getRank := func(t table) int {
		switch {
		case t.headingCount >= 2 && t.itemRowCount > 0:
			return 2
		case t.headingCount >= 2, t.itemRowCount > 0:
			return 1
		}
		return 0
	}
	if order := cmp.Compare(getRank(a), getRank(b)); order != 0 || a.sheetName != "" && getRank(a) == 2 {
		return order
	}
	// Commas and spaces may be part of the prices, so whole lines take precedence over them.
	if a.itemRowCount == b.itemRowCount && a.isSplitAtPrice && (b.separator == ',' || b.separator == ' ') {
		return 1
	}
	return cmp.Compare(a.itemRowCount, b.itemRowCount)
}

func quoteText(text string) message.Message {
	return message.Verbatim(strconv.Quote(list.AbbreviateText(text)))
}

// DescribeRow returns text after the label of the row rowNumber.
func DescribeRow(rowNumber int, text message.Message) message.Message {
	return message.Labelled(message.New("items.row").With("Number", strconv.Itoa(rowNumber)), text)
}

func newRowError(rowNumber int, cause message.Message) error {
	return DescribeRow(rowNumber, cause).ToError()
}
