package importer

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"spinoff/game/list"
	"spinoff/game/message"
)

var (
	// getAmbiguousNumberPattern matches a number whose separator may mark thousands or decimals.
	getAmbiguousNumberPattern = compileLazily(`^\+?[1-9]\d{0,2}[.,]\d{3} ?%?$`)
	// getFractionPattern matches a number that is not ambiguous, and captures its decimal mark.
	getFractionPattern = compileLazily(`^\+?(?:\d+([.,])(?:\d{1,2}|\d{4,})|0?([.,])\d+|[\d.,]{4,}([.,])\d{1,2}) ?%?$`)
	// getCountWithUnitPattern matches "x3" and "3 tickets - $6.00".
	getCountWithUnitPattern = compileLazily(`^(?:[x×] ?(\d+(?:\.\d+)?)|(\d+) ?([\pL×].*))$`)
	getYearOrCodePattern    = compileLazily(`^(\d{4,}|0\d+)$`)
)

func (r *reader) chooseWeightColumn(t *table) (err error) {
	var question message.Message
	switch {
	case r.explicit.WeightColumn != ColumnRef{}:
		t.indexes.weight, err = t.resolveOptionalColumn(r.explicit.WeightColumn)
	case t.export != nil:
		t.indexes.weight = t.export.weightIndex
	case t.isSingleColumn:
		t.indexes.weight = len(t.columns) - 1
	default:
		t.indexes.weight, question = t.guessWeightColumn()
		if t.indexes.weight == noIndex {
			t.indexes.weight = t.indexes.stock
		}
	}
	if err != nil {
		return err
	}
	if t.hasCountColumn() && !t.isListOutput && !r.explicit.IsLiteral {
		example := findPossibleCount(t.listUnmarkedNames())
		t.hasPossibleCounts = example != ""
		if t.hasPossibleCounts && r.explicit.WeightColumn == (ColumnRef{}) {
			question = message.New("importer.question_counts").
				With("Text", strconv.Quote(list.AbbreviateText(example))).With("Number", strconv.Itoa(len(t.columns)))
		}
	}
	if !question.IsZero() {
		r.addQuestion(QuestionWeights, question)
	}
	r.Options.WeightColumn = toColumnRef(t.indexes.weight)
	return nil
}

// hasCountColumn reports whether the weights are the counts that follow the names of a single column.
func (t *table) hasCountColumn() bool {
	return t.isCountColumn(t.indexes.weight)
}

// isCountColumn reports whether columnIndex stands for the counts that follow the names of a single column.
func (t *table) isCountColumn(columnIndex int) bool {
	return t.isSingleColumn && columnIndex == len(t.columns)-1
}

func (t *table) listUnmarkedNames() []string {
	names := t.body.listFirstCells()
	format := detectNameFormat(names)
	for index, name := range names {
		names[index] = format.removeMarkers(name)
	}
	return slices.DeleteFunc(names, func(name string) bool {
		certainty, _ := assessSummaryLabel(name)
		return certainty == summaryCertain
	})
}

// guessWeightColumn returns the likely column, or noIndex, and any evidence of another reading.
func (t *table) guessWeightColumn() (columnIndex int, question message.Message) {
	nameIndexes := t.listNameIndexes()
	findUnused := func(isMatch func(h heading, index int) bool) []int {
		return t.findColumns(func(index int) bool {
			cell := t.header.getCell(index)
			isOfLaterList := t.stackedNameIndexes != nil && cell != "" && slices.Index(t.header.cells, cell) < index
			isUsed := slices.Contains(nameIndexes, index) || index == t.indexes.stock
			return !isUsed && !isOfLaterList && isMatch(t.headings[index], index)
		})
	}
	labelled := findUnused(func(h heading, index int) bool {
		isFrenchCount := h.role == roleFullName && h.classes.hasAny(classNumber) && t.hasCounts(index)
		return h.role == roleWeight || isFrenchCount
	})
	possible := findUnused(func(h heading, index int) bool {
		return h.role == rolePossibleWeight && t.hasCounts(index) ||
			h.role == roleTicket && t.hasCounts(index) && !t.hasSerialNumbers(index) && !t.isRowIndex(index)
	})
	switch candidates := slices.Concat(labelled, possible); {
	case len(labelled) > 0 && t.hasSerialNumbers(labelled[0]):
		return noIndex, message.New("importer.question_serial_numbers").With("Column", t.describeColumns(labelled[0]))
	case len(candidates) > 1:
		return candidates[0], t.newWeightsQuestion(candidates)
	case len(labelled) == 1:
		return labelled[0], message.Message{}
	case len(possible) == 1:
		return possible[0], t.newWeightsQuestion(possible)
	}
	unlabelled := findUnused(func(h heading, index int) bool {
		isUnknown := h.role == roleUnknown || h.role.isName() && !h.classes.hasAny(classGroup) ||
			h.classes == classNumber && index > nameIndexes[0]
		return isUnknown && t.hasCounts(index) || h.role == roleDetail && t.hasCountsWithUnit(index)
	})
	if t.hasHeader {
		return t.guessAmongUnknownHeadings(unlabelled)
	}
	return t.guessWithoutHeader(unlabelled)
}

func (t *table) newWeightsQuestion(indexes []int) message.Message {
	if len(indexes) > 1 {
		return message.New("importer.question_several_weights").With("Columns", t.describeColumns(indexes...))
	}
	return message.New("importer.question_possible_weights").With("Column", t.describeColumns(indexes...))
}

func (t *table) guessAmongUnknownHeadings(indexes []int) (columnIndex int, question message.Message) {
	// More numeric columns than this are marks or measurements.
	const maxCandidateCount = 3
	indexes = slices.DeleteFunc(indexes, func(index int) bool {
		values := t.body.listValues(index)
		isConstant := countDistinct(values) == 1 && (len(values) == len(t.body) || values[0] == "1")
		isLeadingIndex := index < t.indexes.names[0] && t.isAscending(index)
		return isConstant || isLeadingIndex || isTrueForAll(values, getYearOrCodePattern().MatchString)
	})
	if withUnit := slices.IndexFunc(indexes, t.hasCountsWithUnit); withUnit >= 0 {
		indexes = indexes[withUnit : withUnit+1]
	}
	switch {
	case len(indexes) == 0, len(indexes) > maxCandidateCount, t.indexes.joinTime != noIndex:
		return noIndex, message.Message{}
	case len(indexes) > 1, t.isRowIndex(indexes[0]):
		return noIndex, t.newWeightsQuestion(indexes)
	}
	return indexes[0], t.newWeightsQuestion(indexes)
}

// guessWithoutHeader reads "Mug,5" as a weight, but not a number that only counts the rows.
func (t *table) guessWithoutHeader(indexes []int) (columnIndex int, question message.Message) {
	nameIndex := slices.Max(t.listNameIndexes())
	indexes = slices.DeleteFunc(indexes, func(index int) bool { return index < nameIndex && t.isAscending(index) })
	if len(indexes) == 0 {
		return noIndex, message.Message{}
	}
	index := indexes[0]
	question = message.New("importer.question_unlabelled_numbers").With("Column", t.columns[index].Label)
	isPair := isTrueForAll(t.body, func(current *row) bool { return current.countFilledCells() <= 2 })
	switch {
	case t.isRowIndex(index):
		return noIndex, message.New("importer.question_row_numbers").With("Column", t.columns[index].Label)
	case slices.ContainsFunc(t.body.listValues(index), getYearOrCodePattern().MatchString), !isPair:
		return noIndex, question
	case index < nameIndex:
		return index, question
	}
	return index, message.Message{}
}

// hasCounts reports whether most values of a column could be weights.
func (t *table) hasCounts(columnIndex int) bool {
	return isTrueForMost(slices.DeleteFunc(t.body.listValues(columnIndex), getPlaceholderPattern().MatchString), isCount)
}

func (t *table) hasCountsWithUnit(columnIndex int) bool {
	return slices.ContainsFunc(t.body.listValues(columnIndex), func(value string) bool {
		return removeUnit(value) != value
	}) && t.hasCounts(columnIndex)
}

func isCount(text string) bool { return classifyCell(removeUnit(text)) == kindNumber }

// removeUnit returns the number in "x3", "3x" or "3 tickets - $6.00", and other text unchanged.
func removeUnit(text string) string {
	match := getCountWithUnitPattern().FindStringSubmatch(text)
	switch {
	case match == nil:
		return text
	case match[1] != "":
		return match[1]
	case match[3] == "x", match[3] == "×":
		return match[2]
	}
	const unitClasses = classTickets | classTicket | classWeight
	for _, unit := range splitTerms(truncateBytes(match[3], maxTermTextLength), headingClasses) {
		if unit.classes.hasAny(unitClasses) || unit.text == "entry" {
			return match[2]
		}
		if !unit.classes.hasAny(classFiller) {
			break
		}
	}
	return text
}

// listIntegers returns the values of a column, or nil unless all are integers, optionally followed by "." or ")".
func (t *table) listIntegers(columnIndex int) (numbers []int) {
	for _, value := range t.body.listValues(columnIndex) {
		number, err := strconv.Atoi(strings.TrimRight(value, ".)"))
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// isAscending reports whether a column holds increasing integers, as a row number or an ID does.
func (t *table) isAscending(columnIndex int) bool {
	numbers := t.listIntegers(columnIndex)
	for index := 1; index < len(numbers); index++ {
		if numbers[index] <= numbers[index-1] && (numbers[index] != 1 || numbers[0] != 1 || numbers[index-1] == 1) {
			return false // Numbering may restart at 1 in each group.
		}
	}
	return numbers != nil
}

// isRowIndex reports whether a column counts three or more rows.
func (t *table) isRowIndex(columnIndex int) bool {
	numbers := t.listIntegers(columnIndex)
	return len(numbers) > 2 && isConsecutive(numbers)
}

// hasSerialNumbers reports whether a column appears to identify tickets instead of counting them.
func (t *table) hasSerialNumbers(columnIndex int) bool {
	const minIndexLength, minSerialNumber = 5, 100
	values := t.body.listValues(columnIndex)
	isPadded := func(value string) bool { return len(value) > 1 && value[0] == '0' && isDigits(value) }
	isSerialCode := func(value string) bool {
		first, last, isRange := strings.Cut(strings.ReplaceAll(value, "–", "-"), "-")
		return isRange && isDigits(strings.TrimSpace(first)) && isDigits(strings.TrimSpace(last)) ||
			getCodePattern().MatchString(strings.TrimPrefix(value, "#")) && !isCount(value) && !isDigits(value)
	}
	if slices.ContainsFunc(values, isPadded) || isTrueForMost(values, isSerialCode) {
		return true
	}
	numbers := slices.Sorted(slices.Values(t.listIntegers(columnIndex)))
	if len(numbers) < 2 || countDistinct(values) < len(values) ||
		!t.headings[columnIndex].classes.hasAny(classTickets|classTicket) {
		return false
	}
	isRound := func(number int) bool { return number%5 == 0 }
	isOwnRow := len(numbers) >= minIndexLength && t.isRowIndex(columnIndex)
	return isOwnRow || len(numbers) > 2 && numbers[0] > 10 && isConsecutive(numbers) ||
		numbers[0] >= minSerialNumber && !isTrueForMost(numbers, isRound)
}

// weightParser parses the cells of a table's weight column.
type weightParser struct {
	table *table
	// decimalMark is ',' or '.' if the column's unambiguous fractions all use it, and otherwise 0.
	decimalMark   byte
	isMarkScanned bool
}

// getWeightText returns the stored value of a numeric cell, and otherwise its text.
func getWeightText(r *row, columnIndex int) (text string, isStored bool) {
	text = r.getCell(columnIndex)
	// A date is stored as a number, but is no weight.
	if stored := r.getDetail(columnIndex).storedNumber; stored != "" && stored != text && !isDateText(text) {
		return stored, true
	}
	return text, false
}

var getDatePattern = compileLazily(`^\d{1,2}[-/ ]\pL{3}$|^\pL{3}[-/ ]\d{1,4}$|^\d{1,2}/\d{1,2}/`)

func isDateText(text string) bool {
	return classifyCell(text) == kindTime || getDatePattern().MatchString(text)
}

// parseInteger parses up to nine digits, which are always a valid weight.
func parseInteger(text string) (weight float64, ok bool) {
	if len(text) > len("999999999") || !isDigits(text) {
		return 0, false
	}
	number, _ := strconv.Atoi(text)
	return float64(number), true
}

// parseWeight parses text, which is not empty. isCanonical is true if its decimal mark is known to be a point.
func (p *weightParser) parseWeight(text string, isCanonical bool) (float64, error) {
	if weight, ok := parseInteger(text); ok {
		return weight, nil
	}
	if isCanonical {
		return list.ParseWeight(text)
	}
	if text[0] > '9' || !isDigit(text[len(text)-1]) || strings.Contains(text, " ") {
		text = removeUnit(width.Fold.String(text))
	}
	if len(text) < len("1,000") || !getAmbiguousNumberPattern().MatchString(text) {
		return list.ParseWeight(text)
	}
	markIndex := strings.IndexAny(text, ".,")
	switch mark := p.findDecimalMark(); {
	case mark == text[markIndex]:
		text = text[:markIndex] + "." + text[markIndex+1:]
	case mark != 0:
		text = text[:markIndex] + text[markIndex+1:]
	default:
		return list.ParseWeightCell(text, p.table.separator == ';')
	}
	return list.ParseWeight(text)
}

// findDecimalMark scans the whole column on first use.
func (p *weightParser) findDecimalMark() byte {
	if p.isMarkScanned {
		return p.decimalMark
	}
	p.isMarkScanned = true
	for current := range p.table.rows {
		cell := current.getCell(p.table.indexes.weight)
		if current.number < p.table.startNumber || !strings.ContainsAny(cell, ".,") {
			continue
		}
		if match := getFractionPattern().FindStringSubmatch(cell); match != nil {
			mark := (match[1] + match[2] + match[3])[0]
			if p.decimalMark != 0 && p.decimalMark != mark {
				p.decimalMark = 0
				break
			}
			p.decimalMark = mark
		}
	}
	return p.decimalMark
}
