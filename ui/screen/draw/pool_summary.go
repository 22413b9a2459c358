package draw

import (
	"context"
	"slices"
	"strconv"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/wheel"
)

// maxCountedValueCount limits the distinct values of a column for which eligible entries are counted while typing.
const maxCountedValueCount = 2000

// listSummary is what the raffle dialog needs of a list. Its size does not depend on the number of entries.
type listSummary struct {
	candidateCount int
	columns        []columnSummary
}

// columnSummary describes a kept column. It has only a name if it exceeds maxCountedValueCount.
type columnSummary struct {
	name string
	// values is the result of list.List.ListDistinctValues.
	values []string
	// candidateCounts holds the number of entries that can win for each spelling of a value.
	candidateCounts map[string]int64
}

// summarizeList takes linear time, and must not run on the UI goroutine.
func summarizeList(ctx context.Context, l list.List) (*listSummary, error) {
	candidates := l.SelectCandidates()
	summary := &listSummary{candidateCount: candidates.Len()}
	for attributeIndex, attribute := range l.Attributes {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		counts := map[string]int64{}
		for slot := wheel.Slot(0); int(slot) < candidates.Len() && len(counts) <= maxCountedValueCount; slot++ {
			counts[attribute.GetValue(candidates.GetEntryID(slot))]++
		}
		column := columnSummary{name: attribute.Name}
		if len(counts) <= maxCountedValueCount {
			column.candidateCounts = counts
			column.values = l.ListDistinctValues(attributeIndex)
		}
		summary.columns = append(summary.columns, column)
	}
	return summary, nil
}

// poolSummary is the pool as it is set in the dialog.
type poolSummary struct {
	usesList bool
	// list is nil unless usesList and a list is loaded.
	list        *listSummary
	ticketCount int64
	// isComplete is false while the ranges are invalid or the list is missing.
	isComplete bool
}

func (p poolSummary) findColumn(name string) (column columnSummary, isFound bool) {
	if p.list != nil {
		for _, column := range p.list.columns {
			if (list.Condition{Value: name}).Matches(column.name) {
				return column, true
			}
		}
	}
	return columnSummary{}, false
}

// countEligible returns the number of entries and tickets that satisfy condition. A ticket's columns are all empty.
func (p poolSummary) countEligible(condition list.Condition) (eligibleCount int64, isKnown bool) {
	if condition.IsZero() {
		if p.list != nil {
			eligibleCount = int64(p.list.candidateCount)
		}
		return eligibleCount + p.ticketCount, p.isComplete
	}
	column, _ := p.findColumn(condition.Column)
	for value, candidateCount := range column.candidateCounts {
		if condition.Matches(value) {
			eligibleCount += candidateCount
		}
	}
	if condition.Matches("") {
		eligibleCount += p.ticketCount
	}
	return eligibleCount, p.isComplete && column.candidateCounts != nil
}

// describeProblem returns why prize's condition looks wrong, or the empty text. The session has the final check.
func (p poolSummary) describeProblem(prize draw.Prize) message.Message {
	condition := prize.Condition
	column, isKept := p.findColumn(condition.Column)
	quotedColumn := strconv.Quote(list.AbbreviateText(condition.Column))
	hasValue := list.Condition{Value: condition.Value}.Matches
	switch {
	case condition.IsZero():
	case !p.usesList:
		return message.New("raffle_dialog.condition_without_list")
	case p.list == nil:
	case len(p.list.columns) == 0:
		return message.New("raffle_dialog.no_columns")
	case !isKept:
		var names []string
		for _, column := range p.list.columns {
			names = append(names, column.name)
		}
		const maxNameCount = 6
		return message.New("raffle_dialog.column_unknown").With("Column", quotedColumn).
			With("Columns", message.ShortList(message.Names(names), maxNameCount, len(names)))
	case column.values != nil && condition.Value != "" && !slices.ContainsFunc(column.values, hasValue):
		return message.New("raffle_dialog.value_unknown").With("Column", quotedColumn).
			With("Value", strconv.Quote(list.AbbreviateText(condition.Value)))
	}
	return message.Message{}
}

func describePrizeName(prize draw.Prize) message.Message {
	return message.Verbatim(prize.Name).Or(message.New("raffle_dialog.unnamed_prize"))
}
