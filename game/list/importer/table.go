package importer

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/message"
)

// table is a layout with the meaning of each column.
type table struct {
	layout
	// header has no cells if the table has no header.
	header *row
	// startNumber is the number of the header, or else of the first entry's row.
	startNumber int
	// body holds the sampled rows under the header, without repeated headers and totals.
	body sample
	// columns and headings have an element for each column.
	columns  []Column
	headings []heading
	// export is set if Spinoff wrote the table.
	export *exportFormat

	// indexes selects the columns of the first list of names.
	indexes columnIndexes
	// stackedNameIndexes holds the name column of each list, if there are several side by side.
	stackedNameIndexes []int
	conditions         []list.Condition
	// isHeaderGuessed is true if no heading is a known one for names, so the header is reported as left out.
	isHeaderGuessed bool
	// hasPossibleCounts is true if the names of a single column are split with cutPossibleCount.
	hasPossibleCounts bool
}

// columnIndexes locates the columns that are read. Each index may be noIndex.
type columnIndexes struct {
	names                                       []int
	weight, id, color, enabled, drawn, joinTime int
	// stockLeft is only in an export.
	stock, stockLeft int
	// kept, conditions and statuses are parallel to List.Attributes, table.conditions and the status candidates.
	kept, conditions, statuses []int
}

// mapIndexes returns c with mapIndex applied to each index.
func (c columnIndexes) mapIndexes(mapIndex func(int) int) columnIndexes {
	for _, indexes := range []*[]int{&c.names, &c.kept, &c.conditions, &c.statuses} {
		*indexes = slices.Clone(*indexes)
		for position, index := range *indexes {
			(*indexes)[position] = mapIndex(index)
		}
	}
	for _, index := range []*int{&c.weight, &c.id, &c.color, &c.enabled, &c.drawn, &c.joinTime, &c.stock, &c.stockLeft} {
		*index = mapIndex(*index)
	}
	return c
}

// exportFormat describes a CSV file that Spinoff writes. Each of its rows is an entry, whatever its name.
type exportFormat struct {
	// headings starts the header.
	headings               []string
	nameIndex, weightIndex int
}

var exportFormats = []exportFormat{
	{[]string{"Name", "Weight", "Colour", "On"}, 0, 1},
	{[]string{"Time", "List", "Result", "Then"}, 2, noIndex},
	{[]string{"Place", "Prize", "Winner", "Instead of"}, 2, noIndex},
	{[]string{"Place", "Name", "Reached", "Last score", "Bonuses"}, 1, noIndex},
}

// findExportFormat returns nil unless header starts with the headings of one of exportFormats.
func findExportFormat(header *row) *exportFormat {
	for index, format := range exportFormats {
		if slices.Equal(header.cells[:min(len(header.cells), len(format.headings))], format.headings) {
			return &exportFormats[index]
		}
	}
	return nil
}

// readTable chooses the columns of l and reads its entries.
func (r *reader) readTable(ctx context.Context, l layout) error {
	t := r.newTable(l)
	r.IsTable = !t.isSingleColumn
	r.Columns = t.columns
	if err := r.chooseColumns(t); err != nil {
		return err
	}
	r.askAboutGroupHeadings(t)
	builder := newListBuilder(t, r.Options)
	err := builder.readRows(ctx)
	if r.askAboutStatuses(t, builder.statusValues) {
		builder = newListBuilder(t, r.Options)
		err = builder.readRows(ctx)
	}
	r.askAboutHiddenRows(builder.hiddenRows)
	if err != nil {
		return err
	}
	if r.Title == "" {
		r.Title = t.findTitle()
	}
	if !t.isSingleColumn {
		r.addRemark(t.describeColumnChoice())
	}
	return r.setEntries(builder.entryCollector, builder.listRemarks()...)
}

func (r *reader) newTable(l layout) *table {
	if r.explicit.HasHeader != ToggleUnset {
		l.hasHeader = r.explicit.HasHeader == ToggleYes
		if l.isSingleColumn && !l.hasHeader {
			l.startIndex = 0
		}
	} else if !l.headerQuestion.IsZero() {
		r.addQuestion(QuestionHeader, l.headerQuestion)
	}
	t := &table{layout: l, header: &row{}}
	if len(l.sample) == 0 {
		t.hasHeader = false
	} else {
		t.startNumber = l.sample[l.startIndex].number
		t.body = l.sample[l.startIndex:]
	}
	r.Options.HasHeader = NewToggle(t.hasHeader)
	columnCount := max(t.body.getWidth(), 1)
	if t.hasHeader {
		t.header = t.body[0]
		t.export = findExportFormat(t.header)
		t.body = t.body[1:]
	}
	t.body = slices.DeleteFunc(slices.Clone(t.body), func(current *row) bool {
		certainty, _ := assessSummaryLabel(current.getFirstFilledCell())
		return slices.Equal(current.cells, t.header.cells) || certainty == summaryCertain && !t.isSingleColumn
	})
	t.addColumns(columnCount)
	return t
}

func (t *table) addColumns(columnCount int) {
	seenNames := map[string]bool{}
	for index := range columnCount {
		name := csvexport.UnescapeFormula(t.header.getCell(index))
		label := message.Verbatim(list.AbbreviateText(name))
		t.headings = append(t.headings, parseHeading(name))
		if name == "" || seenNames[strings.ToLower(name)] || list.ValidateName(name) != nil {
			name = "Column " + strconv.Itoa(index+1)
			label = message.New("importer.column").With("Number", strconv.Itoa(index+1))
		}
		seenNames[strings.ToLower(name)] = true
		t.columns = append(t.columns, Column{
			Ref: NewColumnRef(index), Name: name, Label: label,
			ListValues: func() []string { return t.listDistinctValues(index) },
		})
	}
	if t.isSingleColumn {
		t.headings = append(t.headings, heading{})
		t.columns = append(t.columns, Column{
			Ref: NewColumnRef(columnCount), Name: "Counts", Label: message.New("importer.count_column"),
			ListValues: func() []string { return nil },
		})
	}
}

func (t *table) listDistinctValues(columnIndex int) (values []string) {
	const maxValueCount = 100
	isSeen := map[string]bool{}
	for current := range t.rows {
		value := csvexport.UnescapeFormula(current.getValue(columnIndex))
		isHeader := t.hasHeader && slices.Equal(current.cells, t.header.cells)
		key := list.FoldName(value)
		if current.number >= t.startNumber && !isHeader && !isSeen[key] && !isRuledLine(current) {
			isSeen[key] = true
			values = append(values, value)
		}
		if len(values) == maxValueCount {
			break
		}
	}
	return values
}

// findTitle returns the text of a first row that is a title, or the empty string.
func (t *table) findTitle() string {
	if len(t.sample) == 0 {
		return ""
	}
	first := t.sample[0]
	isAboveTable := t.startIndex > 0 || t.isSingleColumn && t.hasHeader
	title := strings.Trim(first.getFirstFilledCell(), "#:： ")
	if !isAboveTable || hasSeveralCells(first) || !isReportable(title) || parseHeading(title).role == roleFullName ||
		len([]rune(title)) <= len("To") {
		return ""
	}
	return list.AbbreviateText(title)
}

// resolveColumn returns the index of the column that ref selects, by heading or else by number.
func (t *table) resolveColumn(ref ColumnRef) (int, error) {
	selector := list.NormalizeWhitespace(ref.selector)
	number := ref.number
	if ref.selector != "" {
		equalsSelector := list.Condition{Value: selector}.Matches
		if index := slices.IndexFunc(t.columns, func(c Column) bool { return equalsSelector(c.Name) }); index >= 0 {
			return index, nil
		}
		number, _ = strconv.Atoi(strings.TrimPrefix(strings.ToLower(selector), "column "))
	} else {
		selector = strconv.Itoa(number)
	}
	if number >= 1 && number <= len(t.columns) {
		return number - 1, nil
	}
	const maxLabelCount = 20
	return noIndex, message.New("importer.column_unknown").With("Heading", strconv.Quote(list.AbbreviateText(selector))).
		With("Columns", t.describeColumnsUpTo(t.findColumns(func(int) bool { return true }), maxLabelCount)).ToError()
}

// resolveColumns is resolveColumn for each of refs. It drops duplicates.
func (t *table) resolveColumns(refs []ColumnRef) (indexes []int, err error) {
	for _, ref := range refs {
		index, err := t.resolveColumn(ref)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(indexes, index) {
			indexes = append(indexes, index)
		}
	}
	return indexes, nil
}

// resolveOptionalColumn is resolveColumn, but returns noIndex for NoColumn.
func (t *table) resolveOptionalColumn(ref ColumnRef) (int, error) {
	if ref == NoColumn {
		return noIndex, nil
	}
	return t.resolveColumn(ref)
}

func toColumnRef(index int) ColumnRef {
	if index == noIndex {
		return NoColumn
	}
	return NewColumnRef(index)
}

func toColumnRefs(indexes []int) (refs []ColumnRef) {
	for _, index := range indexes {
		refs = append(refs, NewColumnRef(index))
	}
	return refs
}

func (t *table) findColumns(isMatch func(columnIndex int) bool) (indexes []int) {
	for index := range t.columns {
		if isMatch(index) {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

func (t *table) findColumnsWithRole(role columnRole) []int {
	return t.findColumns(func(index int) bool { return t.headings[index].role == role })
}

func getFirstIndex(indexes []int) int {
	if len(indexes) == 0 {
		return noIndex
	}
	return indexes[0]
}

// describeColumns enumerates the quoted labels of the columns at indexes.
func (t *table) describeColumns(indexes ...int) message.Message {
	const maxLabelCount = 5
	return t.describeColumnsUpTo(indexes, maxLabelCount)
}

func (t *table) describeColumnsUpTo(indexes []int, maxLabelCount int) message.Message {
	var labels []message.Message
	for _, index := range indexes[:min(len(indexes), maxLabelCount)] {
		label := message.New("importer.column_quoted").With("Label", t.columns[index].Label)
		labels = append(labels, label)
	}
	return message.ShortList(labels, maxLabelCount, len(indexes))
}

func (t *table) describeColumnChoice() message.Message {
	nameColumns := t.describeColumns(t.listNameIndexes()...)
	switch {
	case t.indexes.stock != noIndex:
		return t.describeStockChoice(nameColumns)
	case t.indexes.weight == noIndex:
		return message.New("importer.columns_unweighted").With("Columns", nameColumns)
	}
	return message.New("importer.columns_weighted").
		With("Columns", nameColumns).With("WeightColumn", t.describeColumns(t.indexes.weight))
}

// listNameIndexes returns every column from which names are read.
func (t *table) listNameIndexes() []int {
	if t.stackedNameIndexes != nil {
		return t.stackedNameIndexes
	}
	return t.indexes.names
}
