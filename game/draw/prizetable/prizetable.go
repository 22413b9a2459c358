// Package prizetable reads the prizes of a raffle from text or a file.
//
// The input is either a table with a name, a quantity and a condition in each row (columns.go, table.go), or one
// prize a line, such as "3 x Mug, Department=Sales" (line.go). Input with two readings is rejected.
package prizetable

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
)

// maxRowCount allows for titles and subtotals.
const maxRowCount = 2 * draw.MaxPrizeCount

var errNoPrizes = message.New("prize_table.no_prizes").ToError()

// origin is where the input comes from, which determines how a line with no separator or a comma is read.
type origin uint8

const (
	originTyped     origin = iota // typed or pasted text, in which lines may follow a table
	originTextFile                // a file with any other extension than .csv
	originCommaFile               // a .csv file
)

// ParseText returns the prizes in typed or pasted text, in the order in which they are drawn.
func ParseText(text string) ([]draw.Prize, error) {
	source, err := importer.ParseText(context.Background(), strings.ToValidUTF8(text, "\uFFFD"))
	if err != nil {
		return nil, err
	}
	return readSource(source, originTyped)
}

// ReadFile returns the prizes in a text, CSV, TSV, xlsx or ods file. Its errors do not repeat path.
func ReadFile(ctx context.Context, path string) ([]draw.Prize, error) {
	source, err := importer.OpenFile(ctx, path)
	if err != nil {
		return nil, err
	}
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		return readSource(source, originCommaFile)
	}
	return readSource(source, originTextFile)
}

// FormatText returns text from which ParseText reads exactly prizes, provided that their whitespace is normalized
// and list.ParseCondition reads each condition back.
func FormatText(prizes []draw.Prize) string {
	if len(prizes) == 1 && prizes[0].Name == "" && prizes[0].Condition.IsZero() {
		return strconv.Itoa(prizes[0].Quantity)
	}
	joinLines := func(formatPrize func(draw.Prize) string) string {
		lines := make([]string, len(prizes))
		for index, prize := range prizes {
			lines[index] = formatPrize(prize)
		}
		return strings.Join(lines, "\n")
	}
	// Lines that each read back can still resemble a table together.
	text := joinLines(formatLine)
	if parsed, err := ParseText(text); err == nil && slices.Equal(parsed, prizes) {
		return text
	}
	return joinLines(formatQuotedLine)
}

func readSource(source *importer.Source, inputOrigin origin) (prizes []draw.Prize, err error) {
	rawTables, err := source.ListRawTables()
	if err != nil {
		return nil, err
	}
	var tables []table
	for _, raw := range rawTables {
		tables = append(tables, newTable(raw, inputOrigin))
	}
	var selected table
	if tables[0].sheetName == "" {
		selected = selectSeparator(tables)
	} else {
		selected, err = selectSheet(tables)
	}
	if err != nil {
		return nil, err
	}
	prizes, err = selected.readPrizes()
	if err != nil {
		return nil, err
	}
	if len(prizes) == 0 {
		return nil, errNoPrizes
	}
	if err := draw.ValidatePrizes(prizes); err != nil {
		return nil, err
	}
	return prizes, nil
}

// selectSeparator returns the one of tables that has a header or regular rows, or else the last: the undivided lines.
func selectSeparator(tables []table) table {
	lines := tables[len(tables)-1]
	var texts []string
	for _, row := range lines.rows {
		texts = append(texts, getCell(row, 0))
	}
	if len(texts) > 0 && quotedLinePattern.MatchString(texts[0]) {
		return lines
	}
	hasRegularRows := func(t table) bool { return t.hasRegularRows(texts) }
	for _, isMatch := range []func(table) bool{table.hasHeader, hasRegularRows} {
		if index := slices.IndexFunc(tables[:len(tables)-1], isMatch); index >= 0 {
			return tables[index]
		}
	}
	return lines
}

// selectSheet returns the only sheet that has a header or, failing that, a name such as "Prizes".
func selectSheet(sheets []table) (table, error) {
	hasPrizeName := func(sheet table) bool { return parseHeading(sheet.sheetName) == headingPrize }
	for _, isMatch := range []func(table) bool{table.hasHeader, hasPrizeName} {
		if slices.ContainsFunc(sheets, isMatch) {
			sheets = slices.DeleteFunc(sheets, func(sheet table) bool { return !isMatch(sheet) })
		}
	}
	if len(sheets) > 1 {
		return table{}, message.New("prize_table.sheet_ambiguous").
			With("First", quoteText(sheets[0].sheetName)).With("Second", quoteText(sheets[1].sheetName)).ToError()
	}
	return sheets[0], nil
}

func quoteText(text string) string { return strconv.Quote(list.AbbreviateText(text)) }
