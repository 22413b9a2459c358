package cli

import (
	"bufio"
	"strings"

	"golang.org/x/text/width"

	"spinoff/game/message"
)

// reportWriter writes localized lines and tables to Stdout. flushOutput returns the first write error.
type reportWriter struct {
	output    *bufio.Writer
	localizer message.Localizer
}

// tableColumn is a right-aligned column, as wide as its heading or minWidth. A longer cell shifts the rest of its row.
type tableColumn struct {
	heading message.Message
	// minWidth is in terminal cells. If it is 0, the cells are not padded.
	minWidth int
}

func newReportWriter(console *Console) reportWriter {
	return reportWriter{bufio.NewWriter(console.Stdout), console.Localizer}
}

func (w reportWriter) writeLine(line message.Message) {
	_, _ = w.output.WriteString(w.localizer.FormatMessage(line) + "\n")
}

func (w reportWriter) writeIndentedLine(line message.Message) {
	_, _ = w.output.WriteString("  ")
	w.writeLine(line)
}

func (w reportWriter) writeBlankLine() { _ = w.output.WriteByte('\n') }

// writeTable writes the headings of columns, then rows. A row has at most len(columns) cells.
// Empty cells are omitted.
func (w reportWriter) writeTable(columns []tableColumn, rows [][]message.Message) {
	headings := make([]message.Message, len(columns))
	widths := make([]int, len(columns))
	for i, column := range columns {
		headings[i] = column.heading
		if column.minWidth > 0 {
			widths[i] = max(column.minWidth, w.measureWidth(column.heading))
		}
	}
	w.writeTableRow(headings, widths)
	for _, row := range rows {
		w.writeTableRow(row, widths)
	}
}

func (w reportWriter) writeTableRow(cells []message.Message, widths []int) {
	separator := ""
	for i, cell := range cells {
		if !cell.IsZero() {
			_, _ = w.output.WriteString(separator + w.alignRight(cell, widths[i]).Text)
			separator = "  "
		}
	}
	_ = w.output.WriteByte('\n')
}

// measureWidth returns the width of text in terminal cells, of which a Chinese character takes two.
func (w reportWriter) measureWidth(text message.Message) (cellCount int) {
	for _, r := range w.localizer.FormatMessage(text) {
		cellCount++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			cellCount++
		}
	}
	return cellCount
}

func (w reportWriter) getPadding(text message.Message, cellCount int) string {
	return strings.Repeat(" ", max(0, cellCount-w.measureWidth(text)))
}

// alignLeft returns text with trailing spaces up to cellCount.
func (w reportWriter) alignLeft(text message.Message, cellCount int) message.Message {
	return message.Verbatim(w.localizer.FormatMessage(text) + w.getPadding(text, cellCount))
}

// alignRight returns text with leading spaces up to cellCount.
func (w reportWriter) alignRight(text message.Message, cellCount int) message.Message {
	return message.Verbatim(w.getPadding(text, cellCount) + w.localizer.FormatMessage(text))
}

func (w reportWriter) flushOutput() error { return w.output.Flush() }
