package importer

import (
	"slices"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// chooseColumns sets t.indexes from the explicit options, and guesses the other columns.
func (r *reader) chooseColumns(t *table) error {
	t.indexes = columnIndexes{
		weight:    noIndex,
		id:        noIndex,
		color:     getFirstIndex(t.findColumnsWithRole(roleColor)),
		enabled:   getFirstIndex(t.findColumnsWithRole(roleSwitch)),
		drawn:     noIndex,
		stock:     noIndex,
		stockLeft: noIndex,
		joinTime:  getFirstIndex(t.findColumnsWithRole(roleJoinTime)),
	}
	if t.export != nil {
		t.indexes.joinTime = noIndex
		if drawnIndex := len(t.export.headings); t.header.getCell(drawnIndex) == "Drawn" {
			t.indexes.drawn = drawnIndex
		}
	}
	for _, choose := range []func(*table) error{
		r.chooseNameColumns, r.chooseStockColumn, r.chooseWeightColumn, r.chooseIDColumn, r.chooseKeptColumns,
		r.chooseFilterColumns,
	} {
		if err := choose(t); err != nil {
			return err
		}
	}
	return nil
}

// nameGuess is the likely source of a table's names.
type nameGuess struct {
	// indexes are joined into one name.
	indexes []int
	// candidates holds every column that could hold the names, if there are several.
	candidates []int
	// areParallel is true if each of candidates is likely to be a list of its own.
	areParallel bool
	question    message.Message
}

func (r *reader) chooseNameColumns(t *table) error {
	indexes, err := t.resolveColumns(r.explicit.NameColumns)
	if err != nil {
		return err
	}
	guess := t.guessNames()
	isStacked := r.explicit.StacksNameColumns == ToggleYes
	switch {
	case len(indexes) > 0:
	case isStacked && guess.candidates != nil:
		indexes = guess.candidates
	default:
		indexes = guess.indexes
		isStacked = guess.areParallel && r.explicit.StacksNameColumns == ToggleUnset
		if isStacked {
			indexes = guess.candidates
		}
		if !guess.question.IsZero() {
			r.addQuestion(QuestionNames, guess.question)
		}
	}
	r.Options.NameColumns = toColumnRefs(indexes)
	r.Options.StacksNameColumns = NewToggle(isStacked)
	t.indexes.names = indexes
	if isStacked && len(indexes) > 1 {
		t.indexes.names = indexes[:1]
		t.stackedNameIndexes = indexes
	}
	return nil
}

func (t *table) guessNames() nameGuess {
	switch {
	case t.export != nil:
		return nameGuess{indexes: []int{t.export.nameIndex}}
	case t.isSingleColumn && len(t.body) > 0:
		return nameGuess{indexes: []int{t.body[len(t.body)-1].findFirstFilledIndex()}}
	}
	if guess, ok := t.guessNamesFromParts(); ok {
		return guess
	}
	for _, role := range []columnRole{roleFullName, rolePerson, roleFirstName, roleLastName, roleItem, roleOtherName} {
		if guess, ok := t.guessNamesFromRole(role); ok {
			return guess
		}
	}
	t.isHeaderGuessed = true
	return t.guessNamesFromValues()
}

// findNameColumns is findColumnsWithRole without the columns that contradict their heading, such as the French
// "Nombre" above counts, or "Guest" above yes and no.
func (t *table) findNameColumns(role columnRole) []int {
	return slices.DeleteFunc(t.findColumnsWithRole(role), func(index int) bool {
		if role == roleFullName && !t.headings[index].classes.hasAny(classNumber) {
			return false
		}
		return t.body.classifyColumn(index).isTyped() || isBooleanColumn(t.body.listValues(index))
	})
}

func isBooleanColumn(values []string) bool {
	return isTrueForMost(values, func(value string) bool { return lookUpTerm(value).hasAny(classYes | classNo) })
}

// guessNamesFromParts joins a column of first names with the columns of last names.
func (t *table) guessNamesFromParts() (guess nameGuess, ok bool) {
	full := t.findNameColumns(roleFullName)
	first := t.findNameColumns(roleFirstName)
	last := t.findNameColumns(roleLastName)
	// Next to a part of a name, a bare "Name" is the other part.
	bareIndex := slices.IndexFunc(full, func(index int) bool {
		cell := t.header.getCell(index)
		return t.headings[index].termCount == 1 && (!strings.Contains(simplifyText(cell), " ") || isCJKText(cell))
	})
	if len(full)+len(first)+len(last)+len(t.findNameColumns(rolePerson)) == 0 {
		first, last = t.findQualifiedNameParts()
	}
	switch {
	case len(first) > 0 && len(last) > 0:
		if len(full) > 0 && slices.ContainsFunc(t.body, func(current *row) bool {
			return current.getCell(first[0])+current.getCell(last[0]) == "" && current.getCell(full[0]) != ""
		}) {
			return nameGuess{indexes: full[:1]}, true
		}
	case len(last) > 0 && bareIndex >= 0:
		first = full[bareIndex : bareIndex+1]
	case len(first) > 0 && bareIndex >= 0:
		last = full[bareIndex : bareIndex+1]
	default:
		return guess, false
	}
	if len(first) > 1 {
		guess.question = t.newSeveralNamesQuestion(first)
		last = last[:1]
	}
	guess.indexes = slices.Concat(first[:1], last)
	if isCJKText(t.header.getCell(last[0])) || isTrueForMost(t.body.listValues(last[0]), isCJKText) {
		guess.indexes = slices.Concat(last, first[:1])
	}
	return guess, true
}

// findQualifiedNameParts returns the only pair of columns like "Camper first name" and "Camper last name", if any.
func (t *table) findQualifiedNameParts() (first, last []int) {
	findParts := func(classes termClass) []int {
		return slices.DeleteFunc(t.findTextColumns(), func(index int) bool {
			h := t.headings[index]
			return h.role > roleOtherName || !h.classes.hasAny(classes)
		})
	}
	first = findParts(classFirst | classFirstName)
	last = findParts(classLast | classLastName)
	if len(first) != 1 || len(last) != 1 || first[0] == last[0] {
		return nil, nil
	}
	return first, last
}

func isCJKText(text string) bool { return strings.ContainsFunc(text, isCJK) }

func (t *table) guessNamesFromRole(role columnRole) (guess nameGuess, ok bool) {
	candidates := t.findNameColumns(role)
	// A column that is empty, or the same in every row, names nobody.
	varying := slices.DeleteFunc(slices.Clone(candidates), func(index int) bool {
		values := t.body.listValues(index)
		return len(values) == 0 || len(values) > 1 && countDistinct(values) == 1
	})
	switch {
	case len(varying) > 0:
		candidates = varying
	case len(candidates) == 0:
		return guess, false
	default:
		candidates = candidates[:1]
	}
	best := candidates[0]
	guess.indexes = []int{best}
	for offset := range t.header.getDetail(best).extraColumnCount {
		if index := best + 1 + offset; index < len(t.columns) && t.body.classifyColumn(index) == kindText {
			guess.indexes = append(guess.indexes, index)
		}
	}
	candidates = append(candidates, slices.DeleteFunc(t.findTextColumns(), func(index int) bool {
		h := t.headings[index]
		isNumberedName := h.role == roleOtherName && isNumberedHeading(t.header.getCell(index))
		return role <= roleItem || !isNumberedName && (!h.classes.hasAny(classCompanion) || h.role > roleOtherName)
	})...)
	guess.areParallel = t.areParallelColumns(candidates)
	if role <= roleItem {
		// "Item" and "Team" may describe the people of a column whose heading is unknown.
		distinctCount := countDistinct(t.body.listValues(best))
		candidates = append(candidates, slices.DeleteFunc(t.findTextColumns(), func(index int) bool {
			return t.headings[index].role != roleUnknown || countDistinct(t.body.listValues(index)) < distinctCount
		})...)
	}
	if len(candidates) > 1 {
		guess.candidates = slices.Sorted(slices.Values(candidates))
		guess.question = t.newSeveralNamesQuestion(guess.candidates)
	}
	return guess, true
}

// areParallelColumns reports whether the columns at indexes have one heading, or numbered ones.
func (t *table) areParallelColumns(indexes []int) bool {
	return len(indexes) > 1 && t.hasHeader && isTrueForAll(indexes, func(index int) bool {
		cell := t.header.getCell(index)
		return strings.EqualFold(cell, t.header.getCell(indexes[0])) || isNumberedHeading(cell) ||
			getCodePattern().MatchString(cell)
	})
}

func (t *table) newSeveralNamesQuestion(indexes []int) message.Message {
	return message.New("importer.question_several_names").With("Columns", t.describeColumns(indexes...))
}

// findTextColumns returns the columns whose values could be names: text other than codes, counts, yes and no.
func (t *table) findTextColumns() []int {
	return t.findColumns(func(index int) bool {
		values := t.body.listValues(index)
		return t.body.classifyColumn(index) == kindText && !isTrueForMost(values, getCodePattern().MatchString) &&
			!isBooleanColumn(values) && !isTrueForMost(values, isCount)
	})
}

// guessNamesFromValues prefers the column of text that repeats least.
func (t *table) guessNamesFromValues() nameGuess {
	candidates := t.findTextColumns()
	if undescribed := slices.DeleteFunc(slices.Clone(candidates), func(index int) bool {
		return t.headings[index].role != roleUnknown && !isGroupLabel(t.header.getCell(index))
	}); len(undescribed) > 0 {
		candidates = undescribed
	}
	if len(candidates) == 0 {
		candidates = t.findColumns(func(index int) bool { return t.body.classifyColumn(index) == kindText })
	}
	if len(candidates) == 0 {
		filled := t.findColumns(func(index int) bool { return t.body.classifyColumn(index) != kindEmpty })
		guess := nameGuess{indexes: []int{max(getFirstIndex(filled), 0)}}
		if len(filled) > 1 {
			guess.candidates = filled
			guess.question = message.New("importer.question_no_names")
		}
		return guess
	}
	distinctCounts := map[int]int{}
	for _, index := range candidates {
		distinctCounts[index] = countDistinct(t.body.listValues(index))
	}
	best := slices.MaxFunc(candidates, func(a, b int) int { return distinctCounts[a] - distinctCounts[b] })
	guess := nameGuess{indexes: []int{best}}
	// Beside a column with hardly a repeat, one that mostly repeats is a category.
	if 10*distinctCounts[best] >= 9*len(t.body.listValues(best)) {
		candidates = slices.DeleteFunc(candidates, func(index int) bool {
			return index != best && 3*distinctCounts[index] <= 2*len(t.body.listValues(index))
		})
	}
	if len(candidates) > 1 {
		guess.candidates = candidates
		guess.areParallel = t.areParallelColumns(candidates)
		guess.question = t.newSeveralNamesQuestion(candidates)
	} else if t.headings[best].role != roleUnknown || t.findColumnsWithRole(roleEmail) != nil {
		// The table may name its people only by address, or not at all.
		guess.question = message.New("importer.question_possible_names").With("Column", t.describeColumns(best))
	}
	return guess
}

func (r *reader) chooseIDColumn(t *table) (err error) {
	if r.explicit.IDColumn != (ColumnRef{}) {
		t.indexes.id, err = t.resolveOptionalColumn(r.explicit.IDColumn)
	} else {
		t.indexes.id = t.guessIDColumn()
	}
	if err == nil {
		r.Options.IDColumn = toColumnRef(t.indexes.id)
	}
	return err
}

// guessIDColumn returns the first column of IDs or e-mail addresses that tells the table's people apart.
func (t *table) guessIDColumn() int {
	if t.export != nil || t.isSingleColumn || t.stackedNameIndexes != nil {
		return noIndex
	}
	unlabelledEmails := t.findColumns(func(index int) bool {
		return t.headings[index].role == roleUnknown && isTrueForMost(t.body.listValues(index), isEmailAddress)
	})
	candidates := slices.Concat(t.findColumnsWithRole(rolePersonID), t.findColumnsWithRole(roleEmail),
		unlabelledEmails, t.findColumnsWithRole(roleOtherID))
	for _, index := range candidates {
		if !slices.Contains(t.indexes.names, index) && (t.indexes.joinTime != noIndex || t.hasDistinctIDs(index)) {
			return index
		}
	}
	return noIndex
}

// hasDistinctIDs reports whether most names have a value in the column, and few different names share one.
func (t *table) hasDistinctIDs(columnIndex int) bool {
	var names, ids []string
	namedRowCount := 0
	for _, current := range t.body {
		name := joinCells(current, t.indexes.names)
		if name == "" {
			continue
		}
		namedRowCount++
		if id := current.getCell(columnIndex); id != "" {
			names = append(names, name)
			ids = append(ids, id)
		}
	}
	return len(ids) > 0 && 2*len(ids) >= namedRowCount && 5*countDistinct(ids) >= 4*countDistinct(names) &&
		!isBooleanColumn(slices.DeleteFunc(ids, isDigits))
}

// joinCells joins the filled cells of r at indexes with spaces.
func joinCells(r *row, indexes []int) string {
	text := r.getCell(indexes[0])
	for _, index := range indexes[1:] {
		text = strings.TrimSpace(text + " " + r.getCell(index))
	}
	return text
}

func (r *reader) chooseKeptColumns(t *table) (err error) {
	t.indexes.kept, err = t.resolveColumns(r.explicit.KeptColumns)
	if err != nil {
		return err
	}
	r.Options.KeptColumns = toColumnRefs(t.indexes.kept)
	if len(t.indexes.kept) > list.MaxAttributeCount {
		return list.ErrTooManyAttributes
	}
	return nil
}
