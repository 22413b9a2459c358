package importer

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"spinoff/game/list"
)

// xlsxScanner builds a sheet from the elements of a worksheet.
type xlsxScanner struct {
	budget        *sizeBudget
	formatter     *cellFormatter
	sharedStrings []string

	sheet  sheet
	merges []mergedRange

	currentRow         row
	rowTextLength      int
	zeroFormulaIndexes []int
	currentCell        xlsxCell
	// value is the content of the v element of currentCell, and inlineText that of its is element.
	value      []byte
	inlineText richText
}

type xlsxCell struct {
	columnIndex, styleIndex int
	// valueType is the t attribute.
	valueType             string
	hasFormula, isInValue bool
}

func (s *xlsxScanner) startElement(element xmlElement) error {
	switch string(element.localName) {
	case "row":
		number, _ := strconv.Atoi(element.getAttribute("r"))
		isHidden, _ := strconv.ParseBool(cmp.Or(element.getAttribute("hidden"), "false"))
		s.currentRow = row{
			number: cmp.Or(number, s.currentRow.number+1), isHidden: isHidden,
			cells: make([]string, 0, len(s.currentRow.cells)),
		}
		s.rowTextLength = 0
		s.zeroFormulaIndexes = nil
		s.currentCell = xlsxCell{columnIndex: noIndex}
	case "c":
		return s.startCell(element)
	case "f":
		s.currentCell.hasFormula = true
	case "v":
		s.currentCell.isInValue = true
	case "mergeCell":
		first, last, _ := strings.Cut(element.getAttribute("ref"), ":")
		firstColumn, firstRow, firstErr := excelize.CellNameToCoordinates(first)
		lastColumn, lastRow, lastErr := excelize.CellNameToCoordinates(last)
		if firstErr == nil && lastErr == nil {
			s.merges = append(s.merges, mergedRange{firstRow, lastRow, firstColumn - 1, lastColumn - 1})
		}
	default:
		s.inlineText.trackElement(element.localName, true)
	}
	return nil
}

func (s *xlsxScanner) startCell(element xmlElement) error {
	columnIndex := s.currentCell.columnIndex + 1
	if columnName := strings.TrimRight(element.getAttribute("r"), "0123456789"); columnName != "" {
		columnNumber, err := excelize.ColumnNameToNumber(columnName)
		if err != nil {
			return err
		}
		columnIndex = columnNumber - 1
	}
	styleIndex, _ := strconv.Atoi(cmp.Or(element.getAttribute("s"), "0"))
	s.currentCell = xlsxCell{
		columnIndex: columnIndex, styleIndex: styleIndex, valueType: cmp.Or(element.getAttribute("t"), "n"),
	}
	s.value = s.value[:0]
	s.inlineText = richText{text: s.inlineText.text[:0]}
	return nil
}

func (s *xlsxScanner) addText(text []byte) {
	if s.currentCell.isInValue {
		s.value = append(s.value, text...)
	}
	s.inlineText.addText(text)
}

func (s *xlsxScanner) endElement(localName []byte) error {
	switch string(localName) {
	case "v":
		s.currentCell.isInValue = false
	case "c":
		return s.endCell()
	case "row":
		// Some writers hide a row with a second, empty element of the same number.
		if rows := s.sheet.rows; s.currentRow.isHidden && len(rows) > 0 && rows[len(rows)-1].number == s.currentRow.number {
			rows[len(rows)-1].isHidden = true
		}
		return s.sheet.addRow(s.currentRow, s.zeroFormulaIndexes, s.budget)
	default:
		s.inlineText.trackElement(localName, false)
	}
	return nil
}

// formatCell returns the displayed text of currentCell, whose v element holds value.
func (s *xlsxScanner) formatCell(value string) (string, error) {
	cell := s.currentCell
	switch {
	case cell.valueType == "n":
		return s.formatter.formatNumber(styledValue{cell.styleIndex, value})
	case cell.valueType == "inlineStr":
		return s.formatter.formatText(styledValue{cell.styleIndex, cmp.Or(s.inlineText.takeText(), value)})
	case cell.valueType == "s" && value != "":
		index, err := strconv.Atoi(strings.TrimSpace(value))
		if err != nil || index < 0 || index >= len(s.sharedStrings) {
			return "", fmt.Errorf("shared string index %q is out of range [0, %d)", value, len(s.sharedStrings))
		}
		return s.formatter.formatText(styledValue{cell.styleIndex, s.sharedStrings[index]})
	case cell.valueType == "d":
		return s.formatter.formatDate(styledValue{cell.styleIndex, value})
	case cell.valueType == "b" && value != "":
		return strings.ToUpper(strconv.FormatBool(value == "1" || value == "true")), nil
	}
	return value, nil
}

func (s *xlsxScanner) endCell() error {
	cell, current, value := s.currentCell, &s.currentRow, string(s.value)
	text, err := s.formatCell(value)
	isEmpty := text == "" && value == "" && !cell.hasFormula
	if err != nil || isEmpty || cell.columnIndex < 0 || cell.columnIndex >= maxColumnCount {
		return err
	}
	// Many cells may share one long string, so the limit is checked before the row is complete.
	if s.rowTextLength += len(text); s.rowTextLength > s.budget.remaining {
		return errFileTooLarge
	}
	current.cells = append(current.cells, make([]string, max(cell.columnIndex+1-len(current.cells), 0))...)
	current.cells[cell.columnIndex] = list.NormalizeWhitespace(text)
	if cell.valueType == "n" && (cell.hasFormula || cell.styleIndex != 0) {
		detail := cellDetail{columnIndex: cell.columnIndex, storedNumber: value, isUncalculated: value == ""}
		current.details = append(current.details, detail)
		if cell.hasFormula && value == "0" {
			s.zeroFormulaIndexes = append(s.zeroFormulaIndexes, cell.columnIndex)
		}
	}
	return nil
}
