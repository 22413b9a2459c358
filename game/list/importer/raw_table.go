package importer

import (
	"iter"
	"slices"
)

// RawTable is one division of a Source into cells, for a caller whose table is not a list of entries.
type RawTable struct {
	// SheetName is empty unless the source is a workbook.
	SheetName string
	// Separator is a tab for a sheet, a space for columns aligned with spaces, and 0 if each line is one cell.
	Separator rune
	// Rows yields the rows that hold anything but a ruled line.
	Rows iter.Seq[RawRow]
}

// RawRow is a row of a RawTable.
type RawRow struct {
	// Number is the line or the sheet's row, from 1.
	Number int
	// Cells have normalized whitespace.
	Cells []string
	// StoredNumbers holds, by column index, the unformatted value of each formatted number of a sheet.
	StoredNumbers map[int]string
	IsHidden      bool
	// IsTotal is whether the first filled cell is a label such as "Total".
	IsTotal bool
	// Err is why the row could not be split into cells.
	Err error
}

// GetTitle returns the file's name without its extension, or "" for pasted text.
func (s *Source) GetTitle() string { return s.title }

// ListRawTables returns each visible sheet of a workbook. For text, it returns a table for each possible separator,
// in order of precedence, and then the undivided lines.
func (s *Source) ListRawTables() (tables []RawTable, err error) {
	for _, current := range s.sheets {
		tables = append(tables, newRawTable(current.name, current.getGrid()))
	}
	if len(tables) > 0 {
		return tables, nil
	}
	text, err := new(reader).decodeText(s.content)
	if err != nil {
		return nil, err
	}
	if line := getSeparatorLinePattern().FindString(truncateBytes(text, signatureLength)); line != "" {
		text = text[len(line)-1:] // The line break stays, so that rows keep their numbers.
	}
	text = normalizeLineBreaks(text)
	for _, separator := range slices.Concat(tableSeparators, []rune{noSeparator}) {
		tables = append(tables, newRawTable("", newTextGrid(text, separator)))
	}
	return tables, nil
}

func newRawTable(sheetName string, g grid) RawTable {
	return RawTable{SheetName: sheetName, Separator: g.separator, Rows: func(yield func(RawRow) bool) {
		for current := range g.rows {
			if current.err == nil && (current.countFilledCells() == 0 || isRuledLine(current)) {
				continue
			}
			certainty, label := assessSummaryLabel(current.getFirstFilledCell())
			raw := RawRow{
				Number: current.number, IsHidden: current.isHidden, Err: current.err,
				IsTotal: certainty == summaryCertain && label.classes.hasAny(classTotal),
			}
			for columnIndex := range current.cells {
				raw.Cells = append(raw.Cells, current.getValue(columnIndex))
			}
			if len(current.details) > 0 {
				raw.StoredNumbers = map[int]string{}
			}
			for _, detail := range current.details {
				raw.StoredNumbers[detail.columnIndex] = detail.storedNumber
			}
			if !yield(raw) {
				return
			}
		}
	}}
}
