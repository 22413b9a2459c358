package importer

import (
	"encoding/csv"
	"errors"
	"iter"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

const (
	// noSeparator makes each line one cell.
	noSeparator rune = 0
	// alignmentSeparator stands for a run of two or more spaces.
	alignmentSeparator = ' '
	// maxLineLength is in bytes. The cells of a longer line could take far more memory than its text.
	maxLineLength = 1 << 20
)

var errLineTooLong = message.New("importer.row_too_long").With("Maximum", list.MaxNameLength).ToError()

func newTextGrid(text string, separator rune) grid {
	g := grid{rows: iterateLines(text, separator), maxRowCount: strings.Count(text, "\n") + 1, separator: separator}
	if separator != noSeparator && separator != alignmentSeparator && strings.Contains(text, `"`) {
		g.rows = iterateRecords(text, separator)
	}
	return g
}

// iterateLines yields a row for each line. Its cells share the memory of text, which encoding/csv would copy.
func iterateLines(text string, separator rune) iter.Seq[*row] {
	delimiter := string(separator)
	return func(yield func(*row) bool) {
		var current row
		for line := range strings.Lines(text) {
			current.number++
			if len(line) > maxLineLength {
				yield(&row{number: current.number, err: errLineTooLong})
				return
			}
			line = strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
			current.cells = current.cells[:0]
			switch separator {
			case noSeparator:
				current.cells = append(current.cells, unquoteCell(list.NormalizeWhitespace(line)))
			case alignmentSeparator:
				current.cells = appendAlignedCells(current.cells, line)
			default:
				current.cells = appendDelimitedCells(current.cells, line, delimiter)
			}
			if current.findFirstFilledIndex() != noIndex && !yield(&current) {
				return
			}
		}
	}
}

func appendDelimitedCells(cells []string, line, delimiter string) []string {
	for {
		end := strings.IndexByte(line, delimiter[0])
		if len(delimiter) > 1 {
			end = strings.Index(line, delimiter)
		}
		if end < 0 {
			return append(cells, list.NormalizeWhitespace(line))
		}
		cells = append(cells, list.NormalizeWhitespace(line[:end]))
		line = line[end+len(delimiter):]
	}
}

// appendAlignedCells splits line at runs of spaces, and at the single space that a long name leaves before a number.
func appendAlignedCells(cells []string, line string) []string {
	for field := range strings.SplitSeq(line, "  ") {
		if cell := list.NormalizeWhitespace(field); cell != "" {
			cells = append(cells, cell)
		}
	}
	if len(cells) == 1 {
		if name, number, ok := strings.CutLast(cells[0], " "); ok && isDigits(number) && !isGroupLabel(cells[0]) {
			return append(cells[:0], name, number)
		}
	}
	return cells
}

// iterateRecords yields a row for each CSV record.
func iterateRecords(text string, separator rune) iter.Seq[*row] {
	return func(yield func(*row) bool) {
		csvReader := newCSVReader(text, separator)
		var current row
		for int(csvReader.InputOffset()) < len(text) {
			offset := csvReader.InputOffset()
			rest := strings.TrimLeft(text[offset:], "\r\n")
			if len(rest) > maxLineLength && !strings.Contains(rest[:maxLineLength], "\n") {
				yield(&row{err: errLineTooLong})
				return
			}
			cells, err := csvReader.Read()
			current = row{cells: cells}
			if parseErr, ok := errors.AsType[*csv.ParseError](err); ok {
				current = parseMalformedRecord(text[offset:csvReader.InputOffset()], separator, parseErr)
			} else if err != nil {
				return
			} else {
				current.number, _ = csvReader.FieldPos(0)
			}
			for index, cell := range current.cells {
				current.spansLines = current.spansLines || strings.Contains(cell, "\n")
				// Exports write ="007" to stop a spreadsheet from dropping the zeros.
				if strings.HasPrefix(cell, `="`) && unquoteCell(cell[1:]) != cell[1:] {
					cell = unquoteCell(cell[1:])
				}
				current.cells[index] = list.NormalizeWhitespace(cell)
			}
			if (current.err != nil || current.findFirstFilledIndex() != noIndex) && !yield(&current) {
				return
			}
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	csvReader := csv.NewReader(strings.NewReader(text))
	csvReader.Comma = separator
	csvReader.FieldsPerRecord = -1
	csvReader.ReuseRecord = true
	csvReader.TrimLeadingSpace = separator != '\t'
	return csvReader
}

// parseMalformedRecord accepts quotation marks that are part of a name, as in Jo "JJ" Lee.
// It rejects an unclosed quotation, which would consume the rows after it.
func parseMalformedRecord(record string, separator rune, parseErr *csv.ParseError) row {
	parsed := row{number: parseErr.StartLine}
	record = strings.Trim(record, "\r\n")
	isOneLine := parseErr.Line == parseErr.StartLine
	switch {
	case isOneLine && errors.Is(parseErr, csv.ErrBareQuote):
		csvReader := newCSVReader(record, separator)
		csvReader.LazyQuotes = true
		parsed.cells, parsed.err = csvReader.Read()
	case isOneLine && strings.Count(record, `"`)%2 == 0:
		for _, field := range splitOutsideQuotes(record, string(separator)) {
			parsed.cells = append(parsed.cells, unquoteCell(list.NormalizeWhitespace(field)))
		}
	default:
		parsed.err = message.New("importer.quote_unclosed").With("Row", strconv.Itoa(parsed.number)).ToError()
	}
	return parsed
}

// splitOutsideQuotes splits line at each rune of separators that is outside balanced quotation marks and brackets.
func splitOutsideQuotes(line, separators string) (fields []string) {
	hasBalancedQuotes := strings.Count(line, `"`)%2 == 0
	hasBalancedBrackets := strings.Count(line, "(") == strings.Count(line, ")")
	isQuoted := false
	depth := 0
	start := 0
	for offset, r := range line {
		switch {
		case r == '"' && hasBalancedQuotes:
			isQuoted = !isQuoted
		case isQuoted:
		case r == '(' && hasBalancedBrackets:
			depth++
		case r == ')' && depth > 0:
			depth--
		case depth == 0 && strings.ContainsRune(separators, r):
			fields = append(fields, line[start:offset])
			start = offset + len(string(r))
		}
	}
	return append(fields, line[start:])
}

// unquoteCell removes the quotation marks that a spreadsheet puts around a cell.
func unquoteCell(cell string) string {
	if len(cell) < 2 || cell[0] != '"' || cell[len(cell)-1] != '"' {
		return cell
	}
	inner := cell[1 : len(cell)-1]
	if strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return cell
	}
	return list.NormalizeWhitespace(strings.ReplaceAll(inner, `""`, `"`))
}
