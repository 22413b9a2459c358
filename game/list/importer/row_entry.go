package importer

import (
	"slices"
	"strconv"
	"strings"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/message"
)

// readEntry adds the entry of a row that is not a title, a header or a summary, unless the row is excluded.
func (b *listBuilder) readEntry(current *row) error {
	name, count := b.parseName(current)
	if name == "" && b.table.stackedNameIndexes != nil &&
		(b.listIndex > 0 || joinCells(current, b.table.stackedNameIndexes) != "") {
		return nil // Lists that are side by side differ in length.
	}
	identity := current.getValue(b.indexes.id)
	if name == "" {
		if err := b.validateFormulas(current, b.indexes.names...); err != nil {
			return err
		}
	}
	if reason, isExcluded := b.findExclusionReason(current, name, identity); isExcluded {
		if reason == ReasonNameMissing {
			name = ""
		}
		b.addExclusion(current.number, name, reason)
		return nil
	}
	if b.hasExtraCells(current) {
		return message.New("importer.too_many_cells").With("Row", strconv.Itoa(current.number)).ToError()
	}
	b.recordStatuses(current)
	stock, err := b.readStock(current, count)
	if err != nil {
		return err
	}
	weight := float64(stock.Total)
	if !stock.IsWeight {
		weight, err = b.readWeight(current, count)
	}
	if err != nil {
		return err
	}
	entry := list.Entry{Name: name, Weight: weight}
	if b.indexes.color != noIndex {
		entry.Color = list.ParseColor(current.getCell(b.indexes.color))
	}
	if err := b.addEntryWithStock(current.number, entry, b.readStatus(current), stock); err != nil {
		return err
	}
	if b.table.indexes.id != noIndex {
		b.addIdentity(identity)
	}
	for position, index := range b.indexes.kept {
		attribute := &b.list.Attributes[position]
		attribute.Values = append(attribute.Values, csvexport.UnescapeFormula(current.getValue(index)))
	}
	if !b.table.isSingleColumn {
		b.hasBareEntry = b.hasBareEntry || current.countFilledCells() == 1
		b.addToGroup(current, weight)
	}
	return nil
}

func (b *listBuilder) addToGroup(current *row, weight float64) {
	b.group.lastCells = append(b.group.lastCells[:0], current.cells...)
	b.group.entryCount++
	b.group.totalWeight += weight
}

// parseName returns the name in current without its markers and address, and any count that is typed after it.
func (b *listBuilder) parseName(current *row) (name, count string) {
	t := b.table
	if t.isSingleColumn {
		name = current.getFirstFilledCell()
	} else {
		name = joinCells(current, b.indexes.names)
	}
	if t.isListOutput {
		name, _ = cutListOutputStock(name)
		if stem, suffix, ok := strings.CutLast(name, " ×"); ok && strings.Trim(suffix, "0123456789.") == "" {
			return stem, suffix
		}
		return name, ""
	}
	name = csvexport.UnescapeFormula(name)
	if b.options.IsLiteral || b.isVerbatimRow(current) {
		return name, ""
	}
	unmarked := b.format.removeMarkers(name)
	b.hasMarkers = b.hasMarkers || !strings.HasPrefix(name, unmarked)
	name = unmarked
	if t.hasPossibleCounts {
		name, count = cutPossibleCount(name)
	} else if t.isSingleColumn {
		name, count = cutCount(name)
	}
	name, address := cutAddress(name)
	b.hasAddresses = b.hasAddresses || address != ""
	return name, count
}

// isVerbatimRow reports whether current is an entry whatever its name, so that an export reads back unchanged.
func (b *listBuilder) isVerbatimRow(current *row) bool {
	if b.table.export != nil || b.table.isListOutput {
		return true
	}
	_, hasSwitch := parseBoolean(current.getCell(b.indexes.enabled))
	return hasSwitch
}

func parseBoolean(text string) (value, ok bool) {
	if text == "" {
		return false, false
	}
	switch strings.ToLower(text) {
	case "no", "false", "off", "0", "n":
		return false, true
	case "yes", "true", "1", "y":
		return true, true
	}
	return false, false
}

func (b *listBuilder) readStatus(current *row) (status list.EntryStatus) {
	if isEnabled, ok := parseBoolean(current.getValue(b.indexes.enabled)); ok && !isEnabled {
		status |= list.StatusAbsent
	}
	if isDrawn, _ := parseBoolean(current.getCell(b.indexes.drawn)); isDrawn {
		status |= list.StatusDrawn
	}
	return status
}

func (b *listBuilder) findExclusionReason(current *row, name, identity string) (ExclusionReason, bool) {
	isPlaceholder := isFormulaError(name) || b.hasTextNames && (name == "0" || name == "N/A" || name == "-")
	if name == "" || isPlaceholder && !b.isVerbatimRow(current) {
		return ReasonNameMissing, true
	}
	if current.isHidden {
		b.hiddenRows.addRow(current.number)
		if b.options.IncludesHiddenRows != ToggleYes {
			return ReasonHidden, true
		}
	}
	for position, condition := range b.table.conditions {
		if !condition.Matches(csvexport.UnescapeFormula(current.getValue(b.indexes.conditions[position]))) {
			return ReasonFiltered, true
		}
	}
	isAttendanceLog := b.indexes.joinTime != noIndex
	switch {
	case b.isMergedIntoPreviousEntry(current):
		return ReasonRejoined, true
	case isAttendanceLog && current.getCell(b.indexes.joinTime) == "":
		return ReasonJoinTimeMissing, true
	case isAttendanceLog && !b.attendance.addPerson(name, identity):
		return ReasonRejoined, true
	}
	return 0, false
}

// isMergedIntoPreviousEntry reports whether current shares its name cell with the row above, and has no own weight.
func (b *listBuilder) isMergedIntoPreviousEntry(current *row) bool {
	if len(current.details) == 0 || b.group.entryCount == 0 {
		return false
	}
	isContinuation := func(index int) bool { return current.getDetail(index).isContinuation }
	return isTrueForAll(b.indexes.names, isContinuation) &&
		joinCells(current, b.indexes.names) == b.list.Entries[len(b.list.Entries)-1].Name &&
		(current.getValue(b.indexes.weight) == "" || isContinuation(b.indexes.weight))
}

// hasExtraCells reports whether an unquoted separator may have shifted the cells of current.
func (b *listBuilder) hasExtraCells(current *row) bool {
	if b.table.isSingleColumn {
		return hasSeveralCells(current)
	}
	columnCount := len(b.table.columns)
	if b.table.hasHeader {
		columnCount = len(b.header.cells)
	}
	return !b.table.isSheet && len(current.cells) > columnCount &&
		slices.ContainsFunc(current.cells[columnCount:], func(cell string) bool { return cell != "" })
}

// validateFormulas returns an error if a cell at columnIndexes is a formula without a stored result.
func (b *listBuilder) validateFormulas(current *row, columnIndexes ...int) error {
	for _, index := range columnIndexes {
		if current.getDetail(index).isUncalculated {
			return wrapRowError(current.number, message.New("importer.formula_uncalculated").ToError())
		}
	}
	return nil
}

func (b *listBuilder) readWeight(current *row, count string) (float64, error) {
	if b.indexes.weight == noIndex {
		return 1, nil
	}
	text, isCanonical := getWeightText(current, b.indexes.weight)
	if b.table.hasCountColumn() {
		if count == "" {
			return 1, nil
		}
		text = count
		isCanonical = !b.table.hasPossibleCounts
		b.hasCounts = true
	}
	if text == "" {
		b.unweightedRows.addRow(current.number)
		return 1, b.validateFormulas(current, b.indexes.weight)
	}
	weight, err := b.weights.parseWeight(text, isCanonical || b.table.export != nil && b.table.separator == ',')
	if err != nil {
		return 0, wrapRowError(current.number, err)
	}
	return weight, nil
}

func (b *listBuilder) recordStatuses(current *row) {
	for position, index := range b.indexes.statuses {
		values := b.statusValues[position]
		value := current.getValue(index)
		isRecorded := func(other string) bool { return strings.EqualFold(other, value) }
		if index != noIndex && len(values) < maxStatusValueCount && !slices.ContainsFunc(values, isRecorded) {
			b.statusValues[position] = append(values, value)
		}
	}
}

// attendanceLog holds the people seen in a log in which each rejoin adds a row.
type attendanceLog struct {
	// isAnonymous has a key for each name. Its value is true while a person with that name has no identity.
	isAnonymous map[string]bool
	people      map[attendee]bool
}

type attendee struct{ name, identity string }

// addPerson reports whether the person is new. Two people with one name differ in identity.
func (l *attendanceLog) addPerson(name, identity string) (isNew bool) {
	if l.people == nil {
		l.isAnonymous = map[string]bool{}
		l.people = map[attendee]bool{}
	}
	person := attendee{strings.ToLower(name), strings.ToLower(identity)}
	isAnonymous, isNameSeen := l.isAnonymous[person.name]
	if isNameSeen && identity == "" || l.people[person] {
		return false
	}
	l.people[person] = true
	l.isAnonymous[person.name] = identity == ""
	return !isAnonymous
}
