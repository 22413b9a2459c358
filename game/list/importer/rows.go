package importer

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

const (
	// maxPendingRowCount is the number of consecutive ambiguous rows after which they are read as entries.
	maxPendingRowCount = 8
	// cancelCheckInterval is the number of rows between checks of the context.
	cancelCheckInterval = 4096
)

// listBuilder classifies the rows of a table, and collects the entries among them.
type listBuilder struct {
	*entryCollector
	table        *table
	options      Options
	format       nameFormat
	weights      weightParser
	summaryWords *wordFilter
	// hasTitleRows is true if titles are a minority of the rows, and hasGroupLabels if some are like "Class 7A".
	hasTitleRows, hasGroupLabels bool
	// hasTextNames is true if the names are text under a header, so that "0", "N/A" and "-" stand for no name.
	hasTextNames bool

	// header and indexes belong to the current section, which a repeated header starts.
	header  *row
	indexes columnIndexes
	// listIndex is the index in table.stackedNameIndexes of the list that is being read.
	listIndex int
	// pending holds rows that are entries if another entry follows, and may not be if a header or the end does.
	pending []pendingRow
	// hasBareEntry is true once a row with only a name was an entry, after which no such row is a footnote.
	hasBareEntry bool
	group        rowGroup
	hasSubtotals bool
	attendance   attendanceLog

	// statusValues holds the distinct values of each of indexes.statuses.
	statusValues                                [][]string
	hiddenRows, unweightedRows, suspectedTotals rowCounter
	hasAddresses, hasMarkers, hasCounts         bool
}

type pendingRow struct {
	*row
	isAfterGap, isPossibleSummary bool
}

// rowGroup describes the entries since the last subtotal or group heading.
type rowGroup struct {
	heading     string
	lastCells   []string
	entryCount  int
	totalWeight float64
}

func newListBuilder(t *table, options Options) *listBuilder {
	b := &listBuilder{
		entryCollector: newEntryCollector(t.maxRowCount),
		table:          t,
		options:        options,
		weights:        weightParser{table: t},
		summaryWords:   &getVocabulary().summaryWords,
		statusValues:   make([][]string, len(t.indexes.statuses)),
		hasTextNames:   t.hasHeader && isTrueForAll(t.body.listValues(t.indexes.names[0]), isTextOrZero),
	}
	for _, index := range t.indexes.kept {
		b.list.Attributes = append(b.list.Attributes, list.Attribute{Name: t.columns[index].Name})
	}
	if options.IsLiteral || t.isListOutput || t.export != nil {
		return b
	}
	b.format = detectNameFormat(t.body.listValues(t.indexes.names[0]))
	isTitleRow := func(current *row) bool { return !hasSeveralCells(current) && isTitle(current) }
	b.hasTitleRows = options.HasGroupHeadings != ToggleNo && !isTrueForMost(t.body, isTitleRow)
	// In a single column, a label such as "Table 3" is a heading only if the column starts with one.
	labelRows := t.body
	if t.isSingleColumn && len(t.body) > 0 {
		labelRows = sample{t.header, t.body[0]}
	}
	b.hasGroupLabels = slices.ContainsFunc(labelRows, func(current *row) bool {
		return !hasSeveralCells(current) && isGroupLabel(current.getFirstFilledCell())
	})
	return b
}

func isTextOrZero(cell string) bool { return cell == "0" || classifyCell(cell) == kindText }

// readRows reads the grid once for each list of names that it holds.
func (b *listBuilder) readRows(ctx context.Context) error {
	for listIndex := range max(len(b.table.stackedNameIndexes), 1) {
		b.listIndex = listIndex
		b.header = b.table.header
		b.indexes = b.table.getStackedIndexes(listIndex)
		if err := b.readList(ctx); err != nil {
			return err
		}
	}
	return nil
}

// getStackedIndexes returns the columns of one of several lists that are side by side. A column is shared by the
// lists, unless its heading recurs at the same offset from each column of names.
func (t *table) getStackedIndexes(listIndex int) columnIndexes {
	if listIndex == 0 {
		return t.indexes
	}
	offset := t.stackedNameIndexes[listIndex] - t.stackedNameIndexes[0]
	indexes := t.indexes.mapIndexes(func(index int) int {
		if cell := t.header.getCell(index); cell != "" && strings.EqualFold(cell, t.header.getCell(index+offset)) {
			return index + offset
		}
		return index
	})
	indexes.names[0] = t.stackedNameIndexes[listIndex]
	return indexes
}

func (b *listBuilder) readList(ctx context.Context) error {
	previousNumber := 0
	rowCount := 0
	hasPlainRows := b.canReadPlainRows()
	for current := range b.table.rows {
		rowCount++
		if current.err != nil || rowCount%cancelCheckInterval == 0 && ctx.Err() != nil {
			return cmp.Or(current.err, ctx.Err())
		}
		if len(b.exclusions) > list.MaxEntryCount {
			return list.ErrTooManyEntries
		}
		var isRead bool
		var err error
		if hasPlainRows {
			isRead, err = b.readPlainRow(current)
		}
		if !isRead {
			err = b.readRow(current, current.number > previousNumber+1)
		}
		if err != nil {
			return err
		}
		previousNumber = current.number
	}
	return b.endSection(false)
}

func (b *listBuilder) readRow(current *row, isAfterGap bool) error {
	t := b.table
	switch {
	case isRuledLine(current) && !t.isListOutput:
		b.excludeRow(current, ReasonRuledLine)
	case current.number < t.startNumber:
		b.excludeRow(current, ReasonAboveTable)
	case current.number == t.startNumber && t.hasHeader:
		if t.isSingleColumn || t.isHeaderGuessed {
			b.excludeRow(current, ReasonHeading)
		}
	case b.isRepeatedHeader(current):
		err := b.endSection(true)
		b.startSection(current)
		return err
	case b.isGroupHeading(current):
		b.excludeRow(current, ReasonGroupHeading)
		b.group = rowGroup{heading: current.getFirstFilledCell()}
	default:
		return b.readBodyRow(current, isAfterGap)
	}
	return nil
}

// excludeRow reports a row that is no entry in any list, so only while the first list is read.
func (b *listBuilder) excludeRow(current *row, reason ExclusionReason) {
	switch {
	case b.listIndex > 0:
	case reason == ReasonRuledLine:
		b.addExclusion(current.number, "", reason)
	default:
		b.addExclusion(current.number, current.getFirstFilledCell(), reason)
	}
}

// findHeading returns the index in current of the heading of the column at columnIndex, or noIndex.
func (b *listBuilder) findHeading(current *row, columnIndex int) int {
	text := b.header.getCell(columnIndex)
	if text == "" {
		return noIndex
	}
	if strings.EqualFold(current.getCell(columnIndex), text) {
		return columnIndex
	}
	return slices.IndexFunc(current.cells, func(cell string) bool { return strings.EqualFold(cell, text) })
}

func (b *listBuilder) isRepeatedHeader(current *row) bool {
	if !b.table.hasHeader || b.findHeading(current, b.indexes.names[0]) == noIndex || b.isVerbatimRow(current) ||
		current.countFilledCells() < min(2, b.header.countFilledCells()) {
		return false
	}
	// A guest called "Guest" has numbers or an address beside the name, and a header has only text.
	return slices.Equal(current.cells, b.header.cells) || !hasTypedCell(current)
}

// startSection follows the columns to their indexes under header, by heading or else by role.
func (b *listBuilder) startSection(header *row) {
	b.excludeRow(header, ReasonRepeatedHeader)
	if slices.Equal(header.cells, b.header.cells) || b.table.isSingleColumn {
		return
	}
	b.indexes = b.indexes.mapIndexes(func(index int) int {
		role := parseHeading(b.header.getCell(index)).role
		if found := b.findHeading(header, index); found != noIndex || role == roleUnknown || role == roleDetail {
			return found
		}
		return slices.IndexFunc(header.cells, func(cell string) bool { return parseHeading(cell).role == role })
	})
	b.header = header.cloneRow()
}

func (b *listBuilder) isGroupHeading(current *row) bool {
	if !b.hasTitleRows || current.countFilledCells() != 1 || current.number == b.table.startNumber {
		return false
	}
	cell := current.getFirstFilledCell()
	if b.options.HasGroupHeadings == ToggleYes && !b.table.isSingleColumn {
		return true
	}
	return hasLabelSuffix(cell) || isMarkdownHeading(cell) || current.isMergedAcross() && !b.table.hasMergedNames() ||
		b.hasGroupLabels && isGroupLabel(cell)
}

// hasMergedNames reports whether the cells of the names themselves cover several columns.
func (t *table) hasMergedNames() bool {
	return isTrueForMost(t.body, func(current *row) bool {
		return current.getDetail(t.indexes.names[0]).extraColumnCount > 0
	})
}

// readBodyRow reads current now, or defers it until the following rows show what it is.
func (b *listBuilder) readBodyRow(current *row, isAfterGap bool) error {
	certainty := b.assessSummaryRow(current)
	if certainty == summaryCertain {
		b.excludeRow(current, ReasonSummary)
		b.group = rowGroup{}
		b.hasSubtotals = true
		return nil
	}
	isPossibleNote := !b.table.isSingleColumn && b.table.hasHeader && current.countFilledCells() == 1 &&
		(isAfterGap || !b.hasBareEntry && isFootnote(current.getFirstFilledCell(), false))
	if (isPossibleNote || certainty == summaryPossible) && len(b.pending) < maxPendingRowCount {
		b.pending = append(b.pending, pendingRow{current.cloneRow(), isAfterGap, certainty == summaryPossible})
		return nil
	}
	for _, pending := range b.pending {
		if pending.isPossibleSummary {
			b.suspectedTotals.addRow(pending.number)
		}
		if err := b.readEntry(pending.row); err != nil {
			return err
		}
	}
	b.pending = b.pending[:0]
	if certainty != summaryNever {
		b.suspectedTotals.addRow(current.number)
	}
	return b.readEntry(current)
}

// endSection resolves the pending rows at the end of the table, or before a header.
func (b *listBuilder) endSection(isBeforeHeader bool) error {
	pendingRows := b.pending
	b.pending = nil
	for _, pending := range pendingRows {
		hasEntries := len(b.list.Entries) > 0
		switch {
		case pending.isPossibleSummary && hasEntries:
			b.excludeRow(pending.row, ReasonSummary)
		case isBeforeHeader:
			b.excludeRow(pending.row, ReasonTitle)
		case hasEntries && !b.hasBareEntry && !hasSeveralCells(pending.row) &&
			isFootnote(pending.getFirstFilledCell(), pending.isAfterGap):
			b.excludeRow(pending.row, ReasonFootnote)
		default:
			if err := b.readEntry(pending.row); err != nil {
				return err
			}
		}
	}
	return nil
}

// listRemarks returns the remarks that summarize all rows.
func (b *listBuilder) listRemarks() (remarks []message.Message) {
	if b.unweightedRows.count > 0 {
		remarks = append(remarks, message.New("importer.rows_unweighted").With("Rows", b.unweightedRows.describeRows()))
	}
	if b.suspectedTotals.count > 0 {
		remarks = append(remarks, message.New("importer.rows_like_totals").With("Rows", b.suspectedTotals.describeRows()))
	}
	if b.hasMarkers {
		remarks = append(remarks, message.New("importer.markers_removed"))
	}
	if b.hasCounts {
		remarks = append(remarks, message.New("importer.counts_read"))
	}
	if b.hasAddresses {
		remarks = append(remarks, message.New("importer.addresses_removed"))
	}
	return remarks
}
