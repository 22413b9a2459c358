package importer

import (
	"slices"
	"strings"
)

const (
	maxSampleRowCount = 120
	// maxSampleSize is in bytes.
	maxSampleSize = 1 << 20
)

// sample is consecutive rows from the top of a grid, from which its layout is inferred.
type sample []*row

func takeSample(g grid) (rows sample) {
	for current := range g.rows {
		if current.err == nil && current.countFilledCells() > 0 && !isRuledLine(current) {
			rows = append(rows, current.cloneRow())
		}
		if len(rows) == maxSampleRowCount {
			break
		}
	}
	return rows
}

func takeTextSample(text string, separator rune) sample {
	return takeSample(newTextGrid(truncateBytes(text, maxSampleSize), separator))
}

func countMatches[T any](items []T, isMatch func(T) bool) (matchCount int) {
	for _, item := range items {
		if isMatch(item) {
			matchCount++
		}
	}
	return matchCount
}

// isTrueForAll is true if items is empty.
func isTrueForAll[T any](items []T, isMatch func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !isMatch(item) })
}

// isTrueForMost reports whether more than half of items match.
func isTrueForMost[T any](items []T, isMatch func(T) bool) bool {
	return 2*countMatches(items, isMatch) > len(items)
}

func countDistinct(values []string) int {
	return len(slices.Compact(slices.Sorted(slices.Values(values))))
}

func hasSeveralCells(r *row) bool { return r.countFilledCells() > 1 }

// isAfterGap reports whether a blank line precedes the row at rowIndex.
func (s sample) isAfterGap(rowIndex int) bool {
	return rowIndex > 0 && rowIndex < len(s) && s[rowIndex].number > s[rowIndex-1].number+1
}

func (s sample) getWidth() (columnCount int) {
	for _, current := range s {
		columnCount = max(columnCount, len(current.cells))
	}
	return min(columnCount, maxColumnCount)
}

// listValues returns the filled cells of a column.
func (s sample) listValues(columnIndex int) (values []string) {
	for _, current := range s {
		if cell := current.getCell(columnIndex); cell != "" {
			values = append(values, cell)
		}
	}
	return values
}

func (s sample) listFirstCells() (cells []string) {
	for _, current := range s {
		cells = append(cells, current.getFirstFilledCell())
	}
	return cells
}

// classifyColumn returns the most frequent kind among the filled cells of a column.
func (s sample) classifyColumn(columnIndex int) cellKind {
	var counts [kindCount]int
	for _, current := range s {
		if cell := current.getCell(columnIndex); cell != "" && !isFormulaError(cell) {
			counts[classifyCell(cell)]++
		}
	}
	return cellKind(slices.Index(counts[:], slices.Max(counts[:])))
}

func (s sample) hasTypedColumn() bool {
	for columnIndex := range s.getWidth() {
		if s.classifyColumn(columnIndex).isTyped() {
			return true
		}
	}
	return false
}

func hasTypedCell(r *row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return classifyCell(cell).isTyped() })
}

// isRuledLine reports whether r only draws a line, as in a table that is pasted from a chat or a terminal.
func isRuledLine(r *row) bool {
	first := r.getFirstFilledCell()
	if first == "" || strings.IndexByte("`-=_+:|", first[0]) < 0 {
		return false
	}
	if strings.HasPrefix(first, "```") && r.countFilledCells() == 1 {
		return true
	}
	return isTrueForAll(r.cells, func(cell string) bool {
		return cell == "" || len(cell) >= 3 && strings.Trim(cell, "-=_+:| ") == ""
	})
}
