// Package csvexport writes CSV that a spreadsheet opens with user text as text, never as a formula.
package csvexport

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"strings"
)

// formulaPrefixes are the first characters with which a spreadsheet evaluates a cell as a formula.
const formulaPrefixes = "=+-@\t\r"

// A spreadsheet whose separator is a semicolon or a tab splits an unquoted cell there, and evaluates the remainder.
var (
	embeddedFormulaPattern        = regexp.MustCompile(`([;\t] *)('*[=+@-])`)
	escapedEmbeddedFormulaPattern = regexp.MustCompile(`([;\t] *)'('*[=+@-])`)
)

// EscapeFormula returns text with an apostrophe before each part that a spreadsheet would evaluate.
// A part that already has apostrophes gets another, so that UnescapeFormula is an exact inverse.
func EscapeFormula(text string) string {
	if hasFormulaPrefix(text) {
		text = "'" + text
	}
	if strings.ContainsAny(text, ";\t") {
		text = embeddedFormulaPattern.ReplaceAllString(text, "$1'$2")
	}
	return text
}

// UnescapeFormula is the inverse of EscapeFormula.
func UnescapeFormula(text string) string {
	if !strings.Contains(text, "'") {
		return text
	}
	if hasFormulaPrefix(text) {
		text = strings.TrimPrefix(text, "'")
	}
	return escapedEmbeddedFormulaPattern.ReplaceAllString(text, "$1$2")
}

// hasFormulaPrefix reports whether text, after any leading apostrophes, starts with one of formulaPrefixes.
func hasFormulaPrefix(text string) bool {
	trimmed := strings.TrimLeft(text, "'")
	return trimmed != "" && strings.IndexByte(formulaPrefixes, trimmed[0]) >= 0
}

// WriteTable writes header and rows to w, escaped, as UTF-8 with the byte-order mark that Excel requires.
func WriteTable(w io.Writer, header []string, rows iter.Seq[[]string]) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	csvWriter := csv.NewWriter(w)
	csvWriter.UseCRLF = true
	var escapedCells []string
	writeRow := func(row []string) error {
		escapedCells = escapedCells[:0]
		for _, cell := range row {
			escapedCells = append(escapedCells, EscapeFormula(cell))
		}
		return csvWriter.Write(escapedCells)
	}
	if err := writeRow(header); err != nil {
		return err
	}
	for row := range rows {
		if err := writeRow(row); err != nil {
			return err
		}
	}
	csvWriter.Flush()
	return csvWriter.Error()
}

// GenerateRows yields buildRow for each index in [0, rowCount), so that an export holds one row in memory at a time.
func GenerateRows(rowCount int, buildRow func(index int) []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for index := range rowCount {
			if !yield(buildRow(index)) {
				return
			}
		}
	}
}
