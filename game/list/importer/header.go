package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"spinoff/game/list"
	"spinoff/game/message"
)

const (
	// maxHeaderDepth is the number of rows of a table in which its header is searched for.
	maxHeaderDepth = 40
	// maxHeadingDepth is the same for a single column.
	maxHeadingDepth = 6
)

// findLayoutWithHeader returns the candidate that has the most certain heading of names.
func findLayoutWithHeader(candidates []layout) (best layout, ok bool) {
	bestScore := 0
	for _, candidate := range candidates {
		if rowIndex, score := candidate.sample.findHeader(); score > bestScore {
			bestScore = score
			best = candidate
			best.startIndex = rowIndex
			best.hasHeader = true
		}
	}
	if bestScore > 0 && best.sample.mayBeFirstEntry(best.startIndex) {
		best.headerQuestion = newHeaderQuestion(best.sample[best.startIndex])
	}
	return best, bestScore > 0
}

func newHeaderQuestion(first *row) message.Message {
	if text := first.getFirstFilledCell(); isReportable(text) {
		return message.New("importer.question_header_named").With("Text", strconv.Quote(list.AbbreviateText(text)))
	}
	return message.New("importer.question_header").With("Row", strconv.Itoa(first.number))
}

// findHeader returns the row of several cells that most certainly heads a column of names. score is 0 if none does.
func (s sample) findHeader() (headerIndex, score int) {
	if len(s) > 0 && findExportFormat(s[0]) != nil {
		return 0, math.MaxInt
	}
	bestKnownCount := 0
	for rowIndex, current := range s[:min(len(s), maxHeaderDepth)] {
		if !hasSeveralCells(current) || len(current.cells) > maxColumnCount {
			continue
		}
		nameRole, knownCount := s.assessHeader(rowIndex)
		// A lone word such as "Guest" or "Team" is likelier a value than a heading.
		isCredible := nameRole == roleFullName || nameRole != roleUnknown && knownCount > 0 &&
			(knownCount > 1 || s.isHeaderLike(rowIndex) && s.hasOnlyTitlesAbove(rowIndex))
		if !isCredible {
			continue
		}
		rowScore := 10*int(nameRole) + min(knownCount, 2)
		// "Name: Spring raffle" in a block of metadata yields to the wider table under it.
		isUnderMetadata := bestKnownCount == 1 && knownCount > 1 && s.isAfterGap(rowIndex) &&
			current.countFilledCells() > s[headerIndex].countFilledCells()
		isSubheader := score > 0 && rowIndex == headerIndex+1 && (knownCount == current.countFilledCells() ||
			slices.ContainsFunc(current.details, func(detail cellDetail) bool { return detail.isContinuation }))
		if rowScore > score || isUnderMetadata || isSubheader && !slices.Equal(current.cells, s[headerIndex].cells) {
			headerIndex = rowIndex
			score = max(score, rowScore)
			bestKnownCount = knownCount
		}
	}
	return headerIndex, score
}

// assessHeader returns the highest name role in a row, up to roleFullName, and the number of its known headings.
func (s sample) assessHeader(rowIndex int) (nameRole columnRole, knownCount int) {
	cells := s[rowIndex].cells
	hasOtherRole := false
	var nameHeadings []int
	var roles []columnRole
	for columnIndex, cell := range cells {
		if classifyCell(cell) == kindContact {
			return roleUnknown, 0
		}
		h := parseHeading(cell)
		roles = append(roles, h.role)
		hasOtherRole = hasOtherRole || h.role > roleLastName
		if h.role != roleUnknown && (h.unknownCount == 0 || h.classes.hasAny(className)) {
			knownCount++
		}
		if h.role.isName() {
			nameHeadings = append(nameHeadings, columnIndex)
		}
	}
	for _, columnIndex := range nameHeadings {
		role := min(roles[columnIndex], roleFullName)
		isLastRow := rowIndex == len(s)-1
		if role > nameRole && (role == roleFullName || isLastRow && hasOtherRole ||
			!isLastRow && s.isHeadingOfText(rowIndex, columnIndex)) {
			nameRole = role
		}
	}
	return nameRole, knownCount
}

// isHeadingOfText reports whether a cell is above text that does not resemble it. rowIndex is not the last.
func (s sample) isHeadingOfText(rowIndex, columnIndex int) bool {
	header := s[rowIndex]
	below := s[rowIndex+1].getCell(columnIndex)
	return !classifyCell(below).isTyped() && !slices.ContainsFunc(s[rowIndex+1:], func(current *row) bool {
		return strings.EqualFold(current.getCell(columnIndex), header.getCell(columnIndex)) &&
			!slices.Equal(current.cells, header.cells)
	})
}

func (s sample) hasOnlyTitlesAbove(rowIndex int) bool {
	cellCount := s[rowIndex].countFilledCells()
	return isTrueForAll(s[:rowIndex], func(current *row) bool { return current.countFilledCells() < cellCount })
}

// isHeaderLike reports whether a row is all text, and has a known heading or is above a typed column.
func (s sample) isHeaderLike(rowIndex int) bool {
	header := s[rowIndex]
	body := s[rowIndex+1:]
	if len(body) == 0 || hasTypedCell(header) || slices.ContainsFunc(header.cells, getPlaceholderPattern().MatchString) {
		return false
	}
	for columnIndex, cell := range header.cells[:min(len(header.cells), maxColumnCount)] {
		if cell == "" {
			continue
		}
		if body.classifyColumn(columnIndex).isTyped() {
			return true
		}
		h := parseHeading(cell)
		isKnown := h.role != roleUnknown && !hasDigit(cell) || isNumberedHeading(cell)
		if isKnown && s.isHeadingOfText(rowIndex, columnIndex) && !resemblesValues(cell, body.listValues(columnIndex)) {
			return true
		}
	}
	return false
}

// isNumberedHeading reports whether cell is like "Period 1", "Player 2" or "Name 3".
func isNumberedHeading(cell string) bool {
	h := parseHeading(cell)
	return isGroupLabel(cell) || h.classes.hasAny(classPerson|className) && h.unknownCount == 1 && hasDigit(cell)
}

// resemblesValues reports whether cell shares its kind of term with values, as "Paid" does with "Unpaid".
func resemblesValues(cell string, values []string) bool {
	const statusClasses = classIncluded | classExcluded
	const booleanClasses = classYes | classNo
	cellClasses := lookUpTerm(cell)
	classes := parseHeading(cell).classes
	return isTrueForMost(values, func(value string) bool {
		valueClasses := lookUpTerm(value)
		return parseHeading(value).classes.hasAny(classes) ||
			cellClasses.hasAny(statusClasses) && valueClasses.hasAny(statusClasses) ||
			cellClasses.hasAny(booleanClasses) && valueClasses.hasAny(booleanClasses)
	})
}

// mayBeFirstEntry reports whether a header could be a row such as "Ann,Student".
func (s sample) mayBeFirstEntry(rowIndex int) bool {
	nameRole, knownCount := s.assessHeader(rowIndex)
	return nameRole < roleFullName && knownCount == 1 && !s[rowIndex+1:].hasTypedColumn() &&
		parseHeading(s[rowIndex].getFirstFilledCell()).role == roleUnknown
}

// hasOutlyingFirstRow reports whether the row at rowIndex is all text and differs in shape from the rows under it.
func (s sample) hasOutlyingFirstRow(rowIndex int) bool {
	first := s[rowIndex]
	body := s[rowIndex+1:]
	if len(body) == 0 || hasTypedCell(first) || slices.ContainsFunc(first.cells, getPlaceholderPattern().MatchString) {
		return false
	}
	for columnIndex, cell := range first.cells[:min(len(first.cells), maxColumnCount)] {
		values := body.listValues(columnIndex)
		isAboveCategories := len(values) > 3 && 2*countDistinct(values) <= len(values) && !slices.Contains(values, cell)
		if cell != "" && (isAboveCategories || isOutlier(cell, values)) {
			return true
		}
	}
	// The codes of "7A,7B" head columns of names.
	return isTrueForAll(first.cells, getCodePattern().MatchString) &&
		!slices.ContainsFunc(body[0].cells, getCodePattern().MatchString)
}

// isOutlier reports whether values share a shape that first lacks: capitals, codes, or several words.
func isOutlier(first string, values []string) bool {
	const minValueCount = 3
	isUpperCase := func(text string) bool { return text == strings.ToUpper(text) && text != strings.ToLower(text) }
	isPersonalName := func(text string) bool {
		words := strings.Fields(text)
		return len(words) > 1 && !hasDigit(text) && unicode.IsUpper([]rune(words[len(words)-1])[0])
	}
	if len(values) < minValueCount {
		// With little to compare, only a word that is long for a given name stands out.
		const minHeadingLength = 9
		return len(values) > 1 && len([]rune(first)) >= minHeadingLength && !strings.Contains(first, " ") &&
			isTrueForAll(values, isPersonalName)
	}
	return !isUpperCase(first) && isTrueForAll(values, isUpperCase) ||
		!isCodeOrTyped(first) && isTrueForAll(values, isCodeOrTyped) ||
		!strings.Contains(first, " ") && isTrueForAll(values, isPersonalName)
}

// isTitle reports whether the form of a row with one cell marks it as a title or a group heading.
func isTitle(r *row) bool {
	cell := r.getFirstFilledCell()
	return r.isMergedAcross() || hasLabelSuffix(cell) || isMarkdownHeading(cell) || isGroupLabel(cell)
}

func isMarkdownHeading(cell string) bool {
	return strings.HasPrefix(cell, "#") && strings.HasPrefix(strings.TrimLeft(cell, "#"), " ")
}

// findSingleColumnHeading sets the header of a single column: a known heading, or else a title.
func (l *layout) findSingleColumnHeading(isLiteral bool) {
	l.startIndex = 0
	l.hasHeader = false
	rows := l.sample
	for rowIndex := range min(len(rows), maxHeadingDepth) {
		if rows.isSingleColumnHeading(rowIndex) {
			l.startIndex = rowIndex
			l.hasHeader = true
		}
	}
	if l.hasHeader || isLiteral || len(rows) < 2 {
		return
	}
	cells := rows.listFirstCells()
	first := cells[0]
	format := detectNameFormat(cells[1:])
	hasMarker := func(cell string) bool { return !strings.HasPrefix(cell, format.removeMarkers(cell)) }
	isAboveMarkers := len(cells) > 2 && isTrueForAll(cells[1:], hasMarker) &&
		detectNameFormat(cells).removeMarkers(first) == first
	if isTitle(rows[0]) && !isTrueForMost(rows[1:], isTitle) || isAboveMarkers {
		l.hasHeader = true
		return
	}
	if rows.mayStartWithHeading() {
		l.hasHeader = true
		l.headerQuestion = newHeaderQuestion(rows[0])
	}
}

func (s sample) isSingleColumnHeading(rowIndex int) bool {
	cell := s[rowIndex].getFirstFilledCell()
	h := parseHeading(cell)
	isAboveNames := rowIndex+1 < len(s) && s[rowIndex+1].number == s[rowIndex].number+1
	switch {
	case h.role == roleFullName:
		return true
	case len(s) < 2, h.unknownCount > 0, h.termCount == 1 && h.classes.hasAny(classFirst|classLast): // Race results
		return false
	case rowIndex > 0 && (!s.isAfterGap(rowIndex) || !isAboveNames) && !isTrueForAll(s[:rowIndex], isTitle):
		return false
	case h.role.isName() && h.role != roleOtherName:
		return true
	}
	// "Ticket" above numbers, or "E-mail" above addresses.
	return h.role != roleUnknown && isTrueForMost(s[rowIndex+1:].listFirstCells(), isCodeOrTyped)
}

func isCodeOrTyped(cell string) bool {
	return classifyCell(cell).isTyped() || getCodePattern().MatchString(cell)
}

// mayStartWithHeading reports whether there is evidence that the first row of a single column is not an entry.
func (s sample) mayStartWithHeading() bool {
	const titleClasses = className | classFirstName | classLastName | classAlias | classPerson | classTitle |
		classCategory | classTickets
	cells := s.listFirstCells()
	first := cells[0]
	h := parseHeading(first)
	hasTitleTerm := h.classes.hasAny(titleClasses) || h.role == roleOtherName && h.unknownCount == 0
	// A single CJK character that is a term, such as 名, also occurs in names.
	isShortCJK := strings.ContainsFunc(first, isCJK) && h.termCount <= 3 && h.unknownCount >= h.termCount-1 &&
		len([]rune(strings.ReplaceAll(first, " ", ""))) == h.termCount
	_, count := cutPossibleCount(first)
	if hasTitleTerm && !isShortCJK && count == "" && !resemblesValues(first, cells[1:]) {
		return true
	}
	isSetApart := len(s) > 2 && s.isAfterGap(1) && !s.isAfterGap(2)
	return isSetApart || isOutlier(first, cells[1:])
}
