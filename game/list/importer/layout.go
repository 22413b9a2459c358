package importer

import (
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// tableSeparators is in order of precedence.
var tableSeparators = []rune{'\t', ';', ',', '|', '，', alignmentSeparator}

// maxTitleRowCount is the number of rows that may precede a table that has no known heading.
const maxTitleRowCount = 3

// layout is where the table of a grid starts.
type layout struct {
	grid
	sample sample
	// startIndex is the index in sample of the header, or else of the first entry.
	startIndex int
	hasHeader  bool
	// headerQuestion is the evidence, if any, that hasHeader may be wrong.
	headerQuestion message.Message
	// isSingleColumn is true if each row is one name.
	isSingleColumn bool
	// isListOutput is true for the output of "spinoff list", whose names are verbatim.
	isListOutput bool
}

var (
	getSeparatorLinePattern = compileLazily(`^"?sep=([,;|\t])"?[,;]*\r?\n`)
	getListOutputPattern    = compileLazily(`^[^\t]+(\t×[\d.]+|(\t×[\d.]+)?\t\d+ in stock)$`)
)

// findTextLayout decides whether text is a table or a list of names. The commas of a list belong to its names,
// so a table must have a header or regular rows. isSavedAsTable is true for a .csv or .tsv file.
func (r *reader) findTextLayout(text string, isSavedAsTable bool) layout {
	if r.explicit.IsLiteral {
		return r.newLinesLayout(text)
	}
	separators := tableSeparators
	if match := getSeparatorLinePattern().FindStringSubmatch(truncateBytes(text, signatureLength)); match != nil {
		text = text[len(match[0])-1:] // The line break stays, so that rows keep their numbers.
		separators = []rune{rune(match[1][0])}
		isSavedAsTable = true
	}
	text = unwrapRecipients(text)
	lines := listSampleLines(text)
	if isListOutput(text, lines) {
		g := newTextGrid(text, noSeparator)
		return layout{grid: g, sample: takeSample(g), isSingleColumn: true, isListOutput: true}
	}
	candidates := listCandidateLayouts(text, lines, separators)
	if best, ok := findLayoutWithHeader(candidates); ok && r.explicit.SplitsLines != ToggleYes {
		best.grid = newTextGrid(text, best.separator)
		return r.reduceToSingleColumn(best)
	}
	if verdict := assessSplit(lines); verdict != splitNever || r.explicit.SplitsLines == ToggleYes {
		return r.newSplitLayout(text, lines, verdict)
	}
	// A stray tab or semicolon must not take precedence over the separator that every row has.
	slices.SortStableFunc(candidates, func(a, b layout) int {
		return countMatches(b.sample, hasSeveralCells) - countMatches(a.sample, hasSeveralCells)
	})
	for _, candidate := range candidates {
		if candidate.findRegularRows(lines, isSavedAsTable) {
			candidate.grid = newTextGrid(text, candidate.separator)
			return r.reduceToSingleColumn(candidate)
		}
	}
	return r.newLinesLayout(text)
}

// findSheetLayout is findTextLayout for a grid whose cells are given.
func (r *reader) findSheetLayout(g grid) layout {
	candidate := layout{grid: g, sample: takeSample(g)}
	if best, ok := findLayoutWithHeader([]layout{candidate}); ok {
		return best
	}
	candidate.findRegularRows(nil, true)
	return r.reduceToSingleColumn(candidate)
}

func listSampleLines(text string) []string {
	text = normalizeLineBreaks(truncateBytes(text, maxSampleSize))
	length := 0
	lineCount := 0
	for line := range strings.Lines(text) {
		length += len(line)
		if strings.TrimSpace(line) != "" {
			lineCount++
		}
		if lineCount == maxSampleRowCount {
			break
		}
	}
	return listLines(text[:length])
}

func isListOutput(text string, lines []string) bool {
	hasStock := slices.ContainsFunc(lines, func(line string) bool {
		return strings.HasSuffix(line, listOutputStockSuffix) && strings.Contains(line, "\t")
	})
	return (hasStock || strings.Contains(text, "\t×")) && isTrueForAll(lines, func(line string) bool {
		return !strings.Contains(line, "\t") || getListOutputPattern().MatchString(line)
	})
}

// listCandidateLayouts returns a sample of text for each of separators that could apply. Their grids have no rows.
func listCandidateLayouts(text string, lines []string, separators []rune) (candidates []layout) {
	for _, separator := range separators {
		isAligned := func(line string) bool { return strings.Contains(line, "  ") }
		if separator == alignmentSeparator && (len(lines) < 2 || !isTrueForMost(lines, isAligned)) {
			continue
		}
		rows := takeTextSample(text, separator)
		candidates = append(candidates, layout{separator: separator, sample: rows})
		if separator == '\t' && len(rows) > 1 && isTrueForAll(rows, hasSeveralCells) {
			break // Only a table has a tab on every line.
		}
	}
	return candidates
}

func (r *reader) newLinesLayout(text string) layout {
	g := newTextGrid(normalizeLineBreaks(text), noSeparator)
	return r.reduceToSingleColumn(layout{grid: g, sample: takeSample(g)})
}

func (r *reader) newSplitLayout(text string, lines []string, verdict splitVerdict) layout {
	if r.explicit.SplitsLines == ToggleNo {
		return r.newLinesLayout(text)
	}
	for line := range strings.Lines(text) {
		if len(line) > maxLineLength {
			return r.newLinesLayout(text) // Its grid reports the line.
		}
	}
	if r.explicit.SplitsLines == ToggleUnset && verdict == splitLikely {
		example := list.AbbreviateText(lines[slices.IndexFunc(lines, hasSeveralItems)])
		r.addQuestion(QuestionSplit, message.New("importer.question_split").With("Text", strconv.Quote(example)))
	}
	r.Options.SplitsLines = ToggleYes
	r.addRemark(message.New("importer.line_split"))
	return r.newLinesLayout(splitLines(normalizeLineBreaks(text)))
}

// reduceToSingleColumn returns l as a single column, with its heading, if no row has several cells.
func (r *reader) reduceToSingleColumn(l layout) layout {
	if !slices.ContainsFunc(l.sample, hasSeveralCells) {
		l.isSingleColumn = true
		l.findSingleColumnHeading(r.explicit.IsLiteral)
	}
	return l
}

// findRegularRows reports whether the rows are split alike, titles and totals aside, and if so locates the table.
func (l *layout) findRegularRows(lines []string, isSavedAsTable bool) bool {
	rows := l.sample
	isComma := l.separator == ',' || l.separator == '，'
	spansLines := slices.ContainsFunc(rows, func(current *row) bool { return current.spansLines })
	startIndex := slices.IndexFunc(rows, hasSeveralCells)
	if startIndex < 0 {
		// A spreadsheet saves a single column with the empty cells beside it.
		hasPadding := len(rows) > 0 && isTrueForAll(rows, func(current *row) bool { return len(current.cells) > 1 })
		return hasPadding || isSavedAsTable && spansLines && isComma
	}
	body := rows[startIndex:]
	isAmount := func(current *row) bool {
		return isComma && getAmountPattern().MatchString(strings.Join(current.cells, ","))
	}
	splitCount := countMatches(body, func(current *row) bool { return len(current.cells) > 1 && !isAmount(current) })
	isOptionallyWeighted := isTrueForAll(rows, func(current *row) bool {
		return len(current.cells) == 1 || len(current.cells) == 2 && !isAmount(current) &&
			classifyCell(current.cells[0]) == kindText && classifyCell(current.cells[1]) == kindNumber
	})
	hasTypedColumn := body.hasTypedColumn()
	// "Okoye, Ada" on every line is a list of names, whatever the file is called.
	isRecords := slices.ContainsFunc(lines, func(line string) bool {
		return strings.Contains(strings.ReplaceAll(strings.TrimRight(line, ","), ", ", ""), ",")
	})
	switch {
	case l.separator == '\t' && (startIndex > maxTitleRowCount || 2*splitCount <= len(body)):
		startIndex = 0
	case isOptionallyWeighted && (splitCount < len(body) || startIndex == 1 && !isTitle(rows[0])) &&
		(isSavedAsTable || splitCount > 1):
		startIndex = 0 // "Mug,5", with bare names among such rows.
	case startIndex > maxTitleRowCount, 4*splitCount < 3*len(body), startIndex >= splitCount:
		return false
	case l.separator == alignmentSeparator && !hasTypedColumn:
		return false
	case isComma && !hasTypedColumn && !spansLines && (!isRecords || !isSavedAsTable && splitCount < 2) &&
		(!isSavedAsTable || !rows.isHeaderLike(startIndex)):
		return false
	}
	l.startIndex = startIndex
	l.hasHeader = rows.isHeaderLike(startIndex)
	if !l.hasHeader && rows.hasOutlyingFirstRow(startIndex) {
		l.hasHeader = true
		l.headerQuestion = newHeaderQuestion(rows[startIndex])
	}
	return true
}
