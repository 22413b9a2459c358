package session

import (
	"slices"

	"spinoff/game/list"
)

// RowStatus is what became of the entry in a ResultRow.
type RowStatus uint8

// The statuses.
const (
	RowKept    RowStatus = iota
	RowRemoved           // for an entry with stock, one was used up
	RowPutBack           // removed, and since returned to the wheel
	RowVoided
	RowOut
	RowSurvivor
	RowCalled
)

// getKeyword returns the cell for status in an export.
func (status RowStatus) getKeyword() string {
	return [...]string{
		RowKept: "kept", RowRemoved: "removed", RowPutBack: "removed", RowVoided: "voided", RowOut: "out",
		RowSurvivor: "survived", RowCalled: "called",
	}[status]
}

// ResultRow is one entry that a spin named. The last spin of a round has two: the entry put out, and the survivor.
type ResultRow struct {
	Name    string
	EntryID list.EntryID
	Status  RowStatus
	Stock   StockReport
}

// appendRows appends the rows of r to rows, newest first.
func (r Result) appendRows(rows []ResultRow) []ResultRow {
	row := ResultRow{Name: r.WinnerName, EntryID: r.EntryID}
	switch {
	case r.IsVoided:
		row.Status = RowVoided
	case r.SurvivorID != 0:
		rows = append(rows, ResultRow{Name: r.SurvivorName, EntryID: r.SurvivorID, Status: RowSurvivor, Stock: r.Stock})
		if !r.IsOut {
			return rows
		}
		row.Status = RowOut
	case r.RoundNumber != 0:
		row.Status = RowCalled
	case r.IsOut:
		row.Status = RowOut
	case r.IsRemoved:
		row.Status = RowRemoved
		row.Stock = r.Stock
	default:
		row.Stock = r.Stock
	}
	return append(rows, row)
}

func (r Result) countRows() int {
	var buffer [2]ResultRow
	return len(r.appendRows(buffer[:0]))
}

// buildResultRows returns the rows of results. Of an entry's removals, only as many of the newest are RowRemoved
// as the entry holds wins in current.
func buildResultRows(results []Result, current list.List) (rows []ResultRow) {
	var removedIDs []list.EntryID
	for _, result := range results {
		if _, id := result.getWinner(); result.IsRemoved && id != 0 {
			removedIDs = append(removedIDs, id)
		}
	}
	winCounts := map[list.EntryID]int{}
	for _, index := range current.FindEntryIndexes(removedIDs...) {
		winCounts[current.Entries[index].ID] = current.CountWins(index)
	}
	for _, result := range results {
		rowIndex := len(rows)
		rows = result.appendRows(rows)
		if !result.IsRemoved {
			continue
		}
		row := &rows[rowIndex]
		id := current.ResolveMerges(row.EntryID)
		winCount, isInList := winCounts[id]
		if winCount > 0 {
			winCounts[id]--
		} else if row.Status == RowRemoved && (isInList || id == 0 && !current.HasWins()) {
			row.Status = RowPutBack
		}
	}
	return rows
}

// addResult prepends result to s.results and s.resultRows. A spin changes no older row, so the list is not scanned.
func (s *Session) addResult(result Result) {
	keptCount := min(len(s.results), maxResultCount-1)
	keptRows := s.resultRows
	for _, dropped := range s.results[keptCount:] {
		keptRows = keptRows[:len(keptRows)-dropped.countRows()]
	}
	s.results = slices.Concat([]Result{result}, s.results[:keptCount])
	s.resultRows = append(result.appendRows(nil), keptRows...)
}

// ListResultRows returns the rows of ListResults, newest first.
func (s *Session) ListResultRows() []ResultRow {
	if s.IsResultPending() && len(s.results) > 0 {
		return s.resultRows[s.results[0].countRows():]
	}
	return s.resultRows
}
