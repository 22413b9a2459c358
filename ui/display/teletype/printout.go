package teletype

import (
	"slices"
	"strings"
	"unicode/utf8"

	"spinoff/game/scene"
	"spinoff/ui/display/paint"
)

// columnCount is less than the 72 of a Model 33, but fits every line of the original program.
const columnCount = 47

// glyphAdvanceEms is the width of a character of Courier, in ems.
const glyphAdvanceEms = 0.6

// printout is the part of the paper that has been printed. Its methods read only the lines that are
// visible or unprinted.
type printout struct {
	lines []scene.PaperLine
	// typedText follows the last line, whose last unprintedCount characters are not yet displayed.
	typedText      string
	unprintedCount int
}

// textRow is the part of a line that fits the width of the paper.
type textRow struct {
	text string
	// lineIndex and byteOffset are the position of text in the printout, and seed its opacity.
	lineIndex, byteOffset int
	// answerOffset is the byte offset in text at which the typed part starts.
	answerOffset int
}

func newPrintout(content scene.Guess, typedText string) printout {
	if content.UnprintedCount <= 0 {
		return printout{lines: content.Paper, typedText: typedText}
	}
	remainingCount := content.UnprintedCount
	for i, line := range slices.Backward(content.Paper) {
		length := utf8.RuneCountInString(line.Text) + utf8.RuneCountInString(line.Answer) + 1
		if remainingCount <= length {
			return printout{lines: content.Paper[:i+1], unprintedCount: remainingCount - 1}
		}
		remainingCount -= length
	}
	return printout{}
}

// appendVisibleRows appends at most maxRowCount rows from the bottom up, skipping the last scrollOffset lines.
func (p printout) appendVisibleRows(rows []textRow, scrollOffset, maxRowCount int) []textRow {
	for i := len(p.lines) - 1 - scrollOffset; i >= 0 && len(rows) < maxRowCount; i-- {
		firstIndex := len(rows)
		rows = p.appendLineRows(rows, i)
		slices.Reverse(rows[firstIndex:])
	}
	return rows[:min(len(rows), maxRowCount)]
}

// computeMaxScrollOffset returns the scroll offset at which the first line is complete within maxRowCount rows.
func (p printout) computeMaxScrollOffset(maxRowCount int) int {
	var buffer [4]textRow
	for i, rowCount := 0, 0; i < len(p.lines); i++ {
		if rowCount += len(p.appendLineRows(buffer[:0], i)); rowCount > maxRowCount {
			return len(p.lines) - max(i, 1)
		}
	}
	return 0
}

// appendLineRows appends the rows of a line. It wraps the complete line, so that a partial word keeps its row.
func (p printout) appendLineRows(rows []textRow, lineIndex int) []textRow {
	prompt := strings.ToUpper(p.lines[lineIndex].Text)
	text, unprintedCount := prompt+strings.ToUpper(p.lines[lineIndex].Answer), 0
	if lineIndex == len(p.lines)-1 {
		text, unprintedCount = text+strings.ToUpper(p.typedText), p.unprintedCount
	}
	printedLength := len(text)
	for range unprintedCount {
		_, size := utf8.DecodeLastRuneInString(text[:printedLength])
		printedLength -= size
	}
	start := 0
	for _, next := range findRowStarts(text) {
		if next > printedLength {
			break
		}
		rows, start = append(rows, textRow{text[start:next], lineIndex, start, len(prompt) - start}), next
	}
	return append(rows, textRow{text[start:printedLength], lineIndex, start, len(prompt) - start})
}

// findRowStarts returns the offsets at which the second and later rows start.
func findRowStarts(text string) []int {
	if len(text) <= columnCount {
		return nil
	}
	var starts []int
	offset := 0
	for i, part := range (paint.Style{Font: paint.Typewriter, Size: 1}).WrapText(text, (columnCount+0.5)*glyphAdvanceEms) {
		if offset += strings.Index(text[offset:], part); i > 0 {
			starts = append(starts, offset)
		}
		offset += len(part)
	}
	return starts
}
