package importer

import (
	"archive/zip"
	"context"
	"strconv"

	"spinoff/game/list"
)

// odsScanner builds sheets from the elements of an OpenDocument spreadsheet.
type odsScanner struct {
	budget *sizeBudget
	sheets []sheet
	// isHiddenStyle has a key for each style of a hidden sheet.
	isHiddenStyle    map[string]bool
	currentStyleName string
	// skipDepth is positive inside a hidden sheet, a comment or a drawing.
	skipDepth int

	currentSheet sheet
	merges       []mergedRange
	// currentRow.number is the number of the first repetition of the row.
	currentRow         row
	rowRepeatCount     int
	zeroFormulaIndexes []int
	// columnIndex is the index of the first repetition of currentCell.
	columnIndex int
	currentCell xmlElement
	cellText    []byte
}

func loadODSSheets(ctx context.Context, archive *zip.Reader, budget *sizeBudget) ([]sheet, error) {
	scanner := odsScanner{budget: budget, isHiddenStyle: map[string]bool{}}
	err := scanPart(ctx, archive, "content.xml", &scanner)
	return scanner.sheets, err
}

func (s *odsScanner) addText(text []byte) {
	if s.skipDepth == 0 {
		s.cellText = append(s.cellText, text...)
	}
}

func (s *odsScanner) isSkipped(element xmlElement) bool {
	name := string(element.localName)
	return name == "annotation" || name == "dde-links" || string(element.prefix) == "draw" ||
		name == "table" && s.isHiddenStyle[element.getAttribute("style-name")]
}

// getCountAttribute returns a repeat count or a span, limited to [1, maxCount].
func getCountAttribute(element xmlElement, localName string, maxCount int) int {
	text := element.getAttribute(localName)
	if text == "" {
		return 1
	}
	count, _ := strconv.Atoi(text) // A count that overflows is the largest int.
	return min(max(count, 1), maxCount)
}

func (s *odsScanner) startElement(element xmlElement) error {
	if s.skipDepth > 0 || s.isSkipped(element) {
		s.skipDepth++
		return nil
	}
	switch string(element.localName) {
	case "style":
		s.currentStyleName = element.getAttribute("name")
	case "table-properties":
		s.isHiddenStyle[s.currentStyleName] = element.getAttribute("display") == "false"
	case "table":
		s.currentSheet = sheet{name: element.getAttribute("name")}
		s.merges = nil
		s.currentRow = row{number: 1}
	case "table-row":
		visibility := element.getAttribute("visibility")
		s.currentRow = row{number: s.currentRow.number, isHidden: visibility == "collapse" || visibility == "filter"}
		s.rowRepeatCount = getCountAttribute(element, "number-rows-repeated", maxLineCount+1)
		s.zeroFormulaIndexes = nil
		s.columnIndex = 0
	case "table-cell", "covered-table-cell":
		s.currentCell.attributes = append(s.currentCell.attributes[:0], element.attributes...)
		s.cellText = s.cellText[:0]
	case "p", "s", "tab", "line-break":
		s.cellText = append(s.cellText, ' ')
	}
	return nil
}

func (s *odsScanner) endElement(localName []byte) error {
	if s.skipDepth > 0 {
		s.skipDepth--
		return nil
	}
	switch string(localName) {
	case "covered-table-cell":
		s.columnIndex += getCountAttribute(s.currentCell, "number-columns-repeated", maxColumnCount)
	case "table-cell":
		s.endCell()
	case "table-row":
		return s.endRow()
	case "table":
		if err := s.currentSheet.applyMerges(s.merges, s.budget); err != nil {
			return err
		}
		s.sheets = append(s.sheets, s.currentSheet)
		s.currentSheet = sheet{}
	}
	return nil
}

func (s *odsScanner) endCell() {
	element := s.currentCell
	firstIndex := s.columnIndex
	s.columnIndex += getCountAttribute(element, "number-columns-repeated", maxColumnCount)
	text := list.NormalizeWhitespace(string(s.cellText))
	hasFormula := element.getAttribute("formula") != ""
	detail := cellDetail{storedNumber: element.getAttribute("value")}
	detail.isUncalculated = hasFormula && len(s.cellText) == 0 && element.getAttribute("value-type") == ""
	if text == "" {
		text = detail.storedNumber
	}
	if isFormulaError(text) {
		detail.storedNumber = ""
	}
	if text == "" && !detail.isUncalculated || firstIndex >= maxColumnCount {
		return
	}
	current := &s.currentRow
	current.cells = append(current.cells, make([]string, max(firstIndex-len(current.cells), 0))...)
	for index := firstIndex; index < min(s.columnIndex, maxColumnCount); index++ {
		current.cells = append(current.cells, text)
		isZeroFormula := hasFormula && detail.storedNumber == "0"
		if isZeroFormula {
			s.zeroFormulaIndexes = append(s.zeroFormulaIndexes, index)
		}
		if isZeroFormula || detail.isUncalculated || detail.storedNumber != "" && detail.storedNumber != text {
			detail.columnIndex = index
			current.details = append(current.details, detail)
		}
	}
	rowSpan := getCountAttribute(element, "number-rows-spanned", maxLineCount)
	columnSpan := getCountAttribute(element, "number-columns-spanned", maxColumnCount)
	if rowSpan > 1 || columnSpan > 1 {
		s.merges = append(s.merges,
			mergedRange{current.number, current.number + rowSpan - 1, firstIndex, firstIndex + columnSpan - 1})
	}
}

func (s *odsScanner) endRow() error {
	repeated := s.currentRow
	s.currentRow = row{number: repeated.number + s.rowRepeatCount}
	if len(repeated.cells) == 0 {
		return nil
	}
	if s.rowRepeatCount > maxLineCount {
		return errTooManyLines
	}
	for ; repeated.number < s.currentRow.number; repeated.number++ {
		if err := s.currentSheet.addRow(repeated, s.zeroFormulaIndexes, s.budget); err != nil {
			return err
		}
	}
	return nil
}
