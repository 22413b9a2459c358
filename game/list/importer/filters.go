package importer

import (
	"slices"
	"strconv"

	"spinoff/game/list"
	"spinoff/game/message"
)

// maxStatusValueCount is the number of distinct values that are recorded for a status column.
const maxStatusValueCount = 32

// chooseFilterColumns resolves the explicit conditions, and finds the status columns that none of them tests.
func (r *reader) chooseFilterColumns(t *table) error {
	for _, condition := range r.explicit.Conditions {
		index, err := t.resolveColumn(ParseColumnRef(condition.Column))
		if err != nil {
			return err
		}
		t.addCondition(index, condition)
	}
	r.Options.Conditions = t.conditions
	if r.explicit.IgnoresStatus || t.export != nil || t.isSingleColumn {
		return nil
	}
	t.indexes.statuses = t.findColumns(func(index int) bool {
		isUsed := slices.Contains(t.indexes.conditions, index) || slices.Contains(t.listNameIndexes(), index)
		return !isUsed && index != t.indexes.weight && t.isStatusColumn(index)
	})
	return nil
}

func (t *table) addCondition(columnIndex int, condition list.Condition) {
	condition.Column = t.columns[columnIndex].Name
	t.conditions = append(t.conditions, condition)
	t.indexes.conditions = append(t.indexes.conditions, columnIndex)
}

func (t *table) isStatusColumn(columnIndex int) bool {
	const maxDistinctCount = 8
	switch t.headings[columnIndex].role {
	case roleStatus:
		return true
	case roleUnknown, roleDetail:
		values := t.body.listValues(columnIndex)
		return countDistinct(values) <= maxDistinctCount &&
			slices.ContainsFunc(values, func(value string) bool { return lookUpTerm(value).hasAny(classExcluded) })
	default:
		return false
	}
}

// askAboutStatuses adds a question and its likely conditions for each status column that excludes some entries.
// statusValues holds the distinct values of each of t.indexes.statuses. It reports whether it added any.
func (r *reader) askAboutStatuses(t *table, statusValues [][]string) (hasAdded bool) {
	for position, columnIndex := range t.indexes.statuses {
		excluded, included := partitionStatuses(t.headings[columnIndex], statusValues[position])
		if len(excluded) == 0 || len(included) == 0 {
			continue
		}
		conditionCount := len(t.conditions)
		if len(included) == 1 {
			t.addCondition(columnIndex, list.Condition{Value: included[0]})
		} else {
			for _, value := range excluded {
				t.addCondition(columnIndex, list.Condition{Value: value, IsNegated: true})
			}
		}
		r.addQuestion(QuestionStatus, message.New("importer.question_status").
			With("Column", t.describeColumns(columnIndex)).
			With("Condition", strconv.Quote(t.conditions[conditionCount].String())))
		hasAdded = true
	}
	r.Options.Conditions = t.conditions
	return hasAdded
}

// partitionStatuses splits the values under h into those that say that a person does not take part, and the others.
func partitionStatuses(h heading, values []string) (excluded, included []string) {
	isNegated := h.role == roleStatus && h.classes.hasAny(classNegatedStatus)
	hasYes := slices.ContainsFunc(values, func(value string) bool { return classifyStatus(value).hasAny(classYes) })
	for _, value := range values {
		classes := classifyStatus(value)
		isExcluded := classes.hasAny(classExcluded)
		if isNegated {
			isExcluded = isExcluded || classes.hasAny(classYes)
		} else if h.role == roleStatus {
			isExcluded = isExcluded || classes.hasAny(classNo) || value == "" && hasYes
		}
		if isExcluded {
			excluded = append(excluded, value)
		} else {
			included = append(included, value)
		}
	}
	return excluded, included
}

// classifyStatus returns the classes of the first term of value, as in "No, sorry" or "Cancelled by guest".
func classifyStatus(value string) termClass {
	terms := splitTerms(truncateBytes(value, maxTermTextLength), classYes|classNo|classIncluded|classExcluded)
	if len(terms) == 0 || len(terms) > 1 && hasDigit(terms[0].text) {
		return 0
	}
	return terms[0].classes
}

func (r *reader) askAboutHiddenRows(hiddenRows rowCounter) {
	r.HasHiddenRows = hiddenRows.count > 0
	if r.HasHiddenRows && r.explicit.IncludesHiddenRows == ToggleUnset {
		r.Options.IncludesHiddenRows = ToggleNo
		r.addQuestion(QuestionHiddenRows, message.New("importer.question_hidden_rows").
			With("Count", hiddenRows.count).With("Rows", hiddenRows.describeRows()))
	}
}

// askAboutGroupHeadings adds a question if rows that hold only a name divide the table into groups of fuller rows.
func (r *reader) askAboutGroupHeadings(t *table) {
	if r.explicit.HasGroupHeadings != ToggleUnset || t.isSingleColumn || t.stackedNameIndexes != nil ||
		!t.hasHeader || len(t.body) == 0 || hasSeveralCells(t.body[0]) {
		return
	}
	var headingRows rowCounter
	for index, current := range t.body {
		if hasSeveralCells(current) || isTitle(current) || joinCells(current, t.indexes.names) == "" {
			continue
		}
		if index+1 == len(t.body) || !hasSeveralCells(t.body[index+1]) {
			return
		}
		headingRows.addRow(current.number)
	}
	if headingRows.count > 1 && 2*headingRows.count < len(t.body) {
		r.Options.HasGroupHeadings = ToggleYes
		r.addQuestion(QuestionGroupHeadings,
			message.New("importer.question_group_headings").With("Rows", headingRows.describeRows()))
	}
}
