package importer

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

var errNotWorkbook = message.New("importer.not_workbook").ToError()

// loadWorkbook returns the visible sheets of an .xlsx or .ods file that hold anything. There is at least one.
func loadWorkbook(ctx context.Context, content []byte) ([]sheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errNotWorkbook
	}
	remainingSize := uint64(MaxFileSize)
	for _, file := range archive.File {
		if file.UncompressedSize64 > remainingSize {
			return nil, errFileTooLarge
		}
		remainingSize -= file.UncompressedSize64
	}
	var sheets []sheet
	budget := &sizeBudget{remaining: MaxFileSize}
	if mediaType, _ := fs.ReadFile(archive, "mimetype"); strings.Contains(string(mediaType), "opendocument.spreadsheet") {
		sheets, err = loadODSSheets(ctx, archive, budget)
	} else {
		sheets, err = loadXLSXSheets(ctx, archive, budget)
	}
	sheets = slices.DeleteFunc(sheets, func(s sheet) bool { return len(s.rows) == 0 })
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, errFileTooLarge), errors.Is(err, errTooManyLines):
		return nil, err
	case err != nil:
		return nil, errNotWorkbook
	case len(sheets) == 0:
		return nil, errNoEntries
	}
	return sheets, nil
}

func (r *reader) readWorkbook(ctx context.Context, sheets []sheet) error {
	for _, s := range sheets {
		r.SheetNames = append(r.SheetNames, s.name)
	}
	var candidates []sheet
	if r.explicit.Sheet == "" {
		candidates = findListSheets(sheets)
	} else {
		isSelected := list.Condition{Value: list.NormalizeWhitespace(r.explicit.Sheet)}.Matches
		index := slices.IndexFunc(r.SheetNames, isSelected)
		if index < 0 {
			return message.New("importer.sheet_unknown").With("Sheet", strconv.Quote(r.explicit.Sheet)).
				With("Sheets", describeSheets(r.SheetNames)).ToError()
		}
		candidates = sheets[index : index+1]
	}
	chosen := candidates[0]
	r.Options.Sheet = chosen.name
	if len(sheets) > 1 {
		r.Title = list.NormalizeWhitespace(r.Title + " " + chosen.name)
		otherNames := slices.DeleteFunc(slices.Clone(r.SheetNames), func(name string) bool { return name == chosen.name })
		r.addRemark(message.New("importer.one_sheet_only").
			With("Sheet", strconv.Quote(chosen.name)).With("OtherSheets", describeSheets(otherNames)))
	}
	if isSecondReading(ctx, chosen, candidates[1:]) {
		var names []string
		for _, candidate := range candidates {
			names = append(names, candidate.name)
		}
		r.addQuestion(QuestionSheet, message.New("importer.question_sheet").With("Sheets", describeSheets(names)))
	}
	return r.readTable(ctx, r.findSheetLayout(chosen.getGrid()))
}

// findListSheets returns the sheets that could hold the list, with the likeliest first. It returns at least one.
func findListSheets(sheets []sheet) []sheet {
	var labelled, unlabelled []sheet
	for _, s := range sheets {
		l := new(reader).findSheetLayout(s.getGrid())
		isProseRow := func(cell string) bool {
			const minSentenceWordCount = 5
			return len(strings.Fields(cell)) >= minSentenceWordCount || strings.HasSuffix(cell, "。")
		}
		cells := l.sample.listFirstCells()
		switch {
		case len(l.sample) == 0:
		case l.hasHeader && slices.ContainsFunc(l.sample[l.startIndex].cells, func(cell string) bool {
			h := parseHeading(cell)
			return h.role.isName() && h.unknownCount == 0
		}):
			if l.startIndex+1 < len(l.sample) {
				labelled = append(labelled, s)
			}
		case !lookUpTerm(s.name).hasAny(classInstructions) && !isTrueForMost(cells, isProseRow):
			unlabelled = append(unlabelled, s)
		}
	}
	if len(labelled)+len(unlabelled) == 0 {
		return sheets
	}
	return slices.Concat(labelled, unlabelled)
}

// isSecondReading reports whether any of others gives other entries than chosen does. A sheet from which chosen takes
// its names by formula does not.
func isSecondReading(ctx context.Context, chosen sheet, others []sheet) bool {
	if len(others) == 0 {
		return false
	}
	readEntries := func(s sheet) []list.Entry {
		r := newReader("", Options{IncludesHiddenRows: ToggleYes, IgnoresStatus: true})
		_ = r.readTable(ctx, r.findSheetLayout(s.getGrid())) // An error leaves no entries.
		return r.List.Entries
	}
	entries := readEntries(chosen)
	return len(entries) == 0 || slices.ContainsFunc(others, func(other sheet) bool {
		return !slices.Equal(entries, readEntries(other))
	})
}

func describeSheets(sheetNames []string) message.Message {
	const maxNameCount = 10
	var names []message.Message
	for _, name := range sheetNames[:min(len(sheetNames), maxNameCount)] {
		names = append(names, message.Verbatim(strconv.Quote(name)))
	}
	return message.ShortList(names, maxNameCount, len(sheetNames))
}

// sheet is a visible sheet of a workbook.
type sheet struct {
	name string
	// rows holds the rows that have a value or a formula, in order.
	rows []row
}

func (s sheet) getGrid() grid {
	return grid{maxRowCount: len(s.rows), separator: '\t', isSheet: true, rows: func(yield func(*row) bool) {
		for index := range s.rows {
			if !yield(&s.rows[index]) {
				return
			}
		}
	}}
}

// sizeBudget bounds the memory of a workbook, whose shared strings, repeats and merges expand beyond its XML.
type sizeBudget struct{ remaining int }

// consumeCells accounts for cellCount cells with textLength bytes each.
func (b *sizeBudget) consumeCells(cellCount, textLength int) error {
	const cellOverhead = 8
	if cellCount > b.remaining/(cellOverhead+textLength) {
		return errFileTooLarge
	}
	b.remaining -= cellCount * (cellOverhead + textLength)
	return nil
}

// addRow appends r unless it is empty. It clears each cell whose formula gives 0, which is what a reference to an
// empty cell gives. The cell's storedNumber remains.
func (s *sheet) addRow(r row, zeroFormulaIndexes []int, budget *sizeBudget) error {
	for _, index := range zeroFormulaIndexes {
		if index < len(r.cells) {
			r.cells[index] = ""
		}
	}
	if r.countFilledCells() == 0 && len(r.details) == 0 {
		return nil
	}
	if len(s.rows) == maxLineCount {
		return errTooManyLines
	}
	const rowOverhead, detailOverhead = 4, 4 // in cells
	if err := budget.consumeCells(rowOverhead+detailOverhead*len(r.details), 0); err != nil {
		return err
	}
	for _, cell := range r.cells {
		if err := budget.consumeCells(1, len(cell)); err != nil {
			return err
		}
	}
	s.rows = append(s.rows, r)
	return nil
}

// mergedRange is a rectangle of merged cells. Its bounds are inclusive.
type mergedRange struct {
	firstRowNumber, lastRowNumber     int
	firstColumnIndex, lastColumnIndex int
}

func (s *sheet) applyMerges(merges []mergedRange, budget *sizeBudget) error {
	for _, merged := range merges {
		if err := s.applyMerge(merged, budget); err != nil {
			return err
		}
	}
	return nil
}

// applyMerge records the width of merged, and repeats its value in the other rows that it covers.
func (s *sheet) applyMerge(merged mergedRange, budget *sizeBudget) error {
	firstIndex, ok := slices.BinarySearchFunc(s.rows, merged.firstRowNumber, func(r row, number int) int {
		return cmp.Compare(r.number, number)
	})
	if !ok || s.rows[firstIndex].getValue(merged.firstColumnIndex) == "" {
		return nil
	}
	text := s.rows[firstIndex].getCell(merged.firstColumnIndex)
	detail := s.rows[firstIndex].getDetail(merged.firstColumnIndex)
	detail.extraColumnCount = max(merged.lastColumnIndex-merged.firstColumnIndex, 0)
	for index := firstIndex; index < len(s.rows) && s.rows[index].number <= merged.lastRowNumber; index++ {
		current := &s.rows[index]
		cells := make([]string, max(len(current.cells), merged.firstColumnIndex+1))
		if err := budget.consumeCells(len(cells), 0); err != nil {
			return err
		}
		copy(cells, current.cells) // Repeated rows share their slices.
		cells[merged.firstColumnIndex] = text
		current.cells = cells
		current.details = slices.Concat([]cellDetail{detail}, current.details)
		detail.isContinuation = true
	}
	return nil
}
