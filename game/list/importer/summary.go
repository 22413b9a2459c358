package importer

import (
	"slices"
	"strings"
	"unicode"
)

// summaryCertainty is how certainly a cell labels a row of totals or maximums.
type summaryCertainty uint8

const (
	summaryNever summaryCertainty = iota
	// summaryPartial is for a summary word beside other words: "7A Total", but also "Total Recall".
	summaryPartial
	// summaryPossible is for words that are also names, or belong on a maths teacher's wheel: Suma, Mean, Count.
	summaryPossible
	summaryCertain
)

// summaryLabel is the content of a cell that has a summary word.
type summaryLabel struct {
	classes termClass
	// subject holds the other words, simplified.
	subject string
}

func assessSummaryLabel(cell string) (summaryCertainty, summaryLabel) {
	var label summaryLabel
	if len(cell) > maxTermTextLength || !getVocabulary().summaryWords.mayContainOuterWord(cell) {
		return summaryNever, label
	}
	if strings.ContainsAny(cell, "([（") {
		cell = getBracketsPattern().ReplaceAllString(cell, "")
	}
	var subjectWords []string
	wordCount := 0
	hasOtherWord := false
	for _, t := range splitTerms(cell, summaryClasses|classTotalQualifier) {
		label.classes |= t.classes
		if !t.classes.hasAny(summaryClasses) {
			subjectWords = append(subjectWords, t.text)
		}
		if !isDigits(t.text) {
			wordCount++
			hasOtherWord = hasOtherWord || t.classes == 0
		}
	}
	label.subject = strings.Join(subjectWords, " ")
	switch {
	case !label.classes.hasAny(summaryClasses):
		return summaryNever, label
	case hasOtherWord:
		return summaryPartial, label
	case label.classes.hasAny(classTotal | classAverage | classMaximum), wordCount > 1:
		return summaryCertain, label
	}
	return summaryPossible, label
}

// assessSummaryRow returns summaryPartial for a row that is kept as an entry although it looks like a subtotal.
func (b *listBuilder) assessSummaryRow(current *row) summaryCertainty {
	cell := current.getCell(b.indexes.names[0])
	if cell == "" || isDigits(cell) || b.table.isSingleColumn {
		cell = current.getFirstFilledCell()
	}
	certainty, label := assessSummaryLabel(cell)
	if certainty == summaryNever || b.isVerbatimRow(current) {
		return summaryNever
	}
	isTotal := label.classes.hasAny(classTotal)
	if b.table.isSingleColumn {
		if isTotal && (certainty == summaryCertain || hasDigit(label.subject) && strings.ContainsAny(cell, ":：")) {
			return summaryCertain
		}
		return summaryNever
	}
	// A summary has only figures beside its label, whereas Suma has a family name, a class or an address.
	isDescribed := slices.ContainsFunc(current.cells, func(other string) bool {
		kind := classifyCell(other)
		return other != cell && (kind == kindContact || kind == kindText && strings.ContainsFunc(other, unicode.IsLetter))
	})
	switch {
	case certainty == summaryCertain:
		return summaryCertain
	case certainty == summaryPossible && !isDescribed && hasSeveralCells(current):
		return summaryPossible
	case certainty == summaryPossible:
		return summaryNever
	case b.isSubtotalSubject(label.subject), isTotal && !isDescribed && (hasDigit(label.subject) || b.isGroupSum(current)):
		return summaryCertain
	case isTotal && !isDescribed:
		return summaryPartial
	}
	return summaryNever
}

// isSubtotalSubject reports whether subject is a value of the previous entry's row, or the heading of its group.
func (b *listBuilder) isSubtotalSubject(subject string) bool {
	isSubject := func(cell string) bool { return cell != "" && strings.HasSuffix(" "+subject, " "+simplifyText(cell)) }
	return isSubject(b.group.heading) || slices.ContainsFunc(b.group.lastCells, func(cell string) bool {
		return classifyCell(cell) == kindText && isSubject(cell)
	})
}

// isGroupSum reports whether the weight of current is the sum over the entries since the last subtotal.
func (b *listBuilder) isGroupSum(current *row) bool {
	text, isStored := getWeightText(current, b.indexes.weight)
	if text == "" || b.group.entryCount < 2 && !b.hasSubtotals {
		return false
	}
	weight, err := b.weights.parseWeight(text, isStored)
	return err == nil && weight == b.group.totalWeight
}

// isFootnote reports whether a lone cell under a table is like "Exported 1 May 2026" and unlike a name.
func isFootnote(cell string, isAfterGap bool) bool {
	spaceCount := strings.Count(cell, " ")
	hasFigures := strings.ContainsAny(cell, "0123456789:")
	return hasFigures && spaceCount >= 2 || isAfterGap && (hasFigures && spaceCount >= 1 || spaceCount >= 4)
}
