package session

import (
	"io"
	"slices"
	"strconv"
	"time"

	"spinoff/game/csvexport"
	"spinoff/game/list"
	"spinoff/game/store"
)

const (
	// maxResultCount is the number of recent results that a Session holds.
	maxResultCount = 100
	// maxPreviousWinnerCount is the number of previous results in a scene.
	maxPreviousWinnerCount = 8
)

// Result is the report of one spin. WinnerName and EntryID are those of the landing, which is no win if IsOut is true.
type Result struct {
	WinnerName     string `json:"result"`
	ListName       string `json:"list"`
	CandidateCount int    `json:"among"`
	IsRemoved      bool   `json:"removed"`
	IsVoided       bool   `json:"void"`
	// EntryID is 0 in a spin that database version 1 stored.
	EntryID list.EntryID `json:"entry_id,omitzero"`
	IsOut   bool         `json:"out,omitzero"`
	// SurvivorName and SurvivorID are set for the last spin of a round. IsRemoved and Stock then refer to the survivor.
	SurvivorName string       `json:"survivor,omitzero"`
	SurvivorID   list.EntryID `json:"survivor_id,omitzero"`
	// Stock is the winner's, after the spin.
	Stock StockReport `json:"stock,omitzero"`
	// RoundNumber counts from 1, and is 0 unless the spin is a fair turn.
	RoundNumber int `json:"turn_round,omitzero"`
}

// StockReport is the stock of a winner. It is zero if the winner has none.
type StockReport struct {
	Total int `json:"total"`
	Left  int `json:"left"`
}

// getWinner returns the entry that won. Both results are zero if the spin is voided, or only put an entry out.
func (r Result) getWinner() (name string, id list.EntryID) {
	switch {
	case r.IsVoided:
		return "", 0
	case r.IsOut || r.SurvivorID != 0:
		return r.SurvivorName, r.SurvivorID
	}
	return r.WinnerName, r.EntryID
}

func newSpinFilter(listID store.ListID) store.Filter {
	return store.Filter{Kind: Kind, GroupKey: listID.GetGroupKey()}
}

// loadRecentSpins returns the most recent results of the list listID, newest first, and the log of the newest.
func loadRecentSpins(database *store.Store, listID store.ListID) ([]Result, spinLog, error) {
	games, err := database.ListNewestGames(newSpinFilter(listID), 0, maxResultCount)
	if err != nil || len(games) == 0 {
		return nil, spinLog{}, err
	}
	results := make([]Result, len(games))
	for i, stored := range games {
		results[i], err = stored.DecodeReport[Result]()
		if err != nil {
			return nil, spinLog{}, err
		}
	}
	log, err := store.LoadGame[spinSetup, winnerStatus](database, games[0].ID)
	return results, spinLog{log}, err
}

// GetDisplayName returns what the audience sees for the entry id, which a spin named name.
func (s *Session) GetDisplayName(name string, id list.EntryID) string {
	if !s.pool.HasShortNames && s.pool.turn == nil {
		return name
	}
	if index, ok := s.pool.FindEntryIndex(id); ok {
		return s.pool.wheelList.Entries[index].Name
	}
	if s.pool.HasShortNames {
		return list.ShortenName(name)
	}
	return name
}

// listPreviousWinners returns the newest winners of results or, if roundNumber is not 0, that round's pupils.
func (s *Session) listPreviousWinners(results []Result, roundNumber int) (names []string) {
	for _, result := range results {
		if roundNumber != 0 && result.RoundNumber != roundNumber || len(names) == maxPreviousWinnerCount {
			break
		}
		if name, id := result.getWinner(); name != "" {
			names = append(names, s.GetDisplayName(name, id))
		}
	}
	return names
}

// listOutNames returns the newest of the entries that the round has put out.
func (s *Session) listOutNames() (names []string) {
	for _, result := range s.results {
		if result.IsOut && !result.IsVoided && len(names) < min(len(s.getRound().OutIDs), maxPreviousWinnerCount) {
			names = append(names, s.GetDisplayName(result.WinnerName, result.EntryID))
		}
	}
	return names
}

// listPreviousNames returns scene.PrizeWheel.PreviousResults for the next spin.
func (s *Session) listPreviousNames() []string {
	switch round := s.getRound(); {
	case s.pool.turn != nil:
		names := s.listPreviousWinners(s.results, s.pool.turn.RoundIndex+1)
		return names[:min(len(names), len(s.class.Rotation.CalledIDs))]
	case !round.IsEnabled:
		return s.listPreviousWinners(s.results, 0)
	case round.IsFinished:
		return nil
	}
	return s.listOutNames()
}

// ListResults returns the list's most recent results, newest first, excluding a pending one.
func (s *Session) ListResults() []Result {
	if s.IsResultPending() && len(s.results) > 0 {
		return s.results[1:]
	}
	return s.results
}

// WriteResults writes all of the list's results to w as CSV, oldest first, excluding a pending one.
// The column Left is the winner's stock after the spin, if any winner had stock. The entry's current attributes follow.
func (s *Session) WriteResults(w io.Writer) error {
	type exportedRow struct {
		ResultRow
		startTime time.Time
		listName  string
	}
	current := s.pool.List
	isResultPending := s.IsResultPending()
	var rows []exportedRow
	err := s.env.Store.ForEachGame(newSpinFilter(current.ID), func(stored store.Game) error {
		if isResultPending && stored.ID == s.lastSpin.ID {
			return nil
		}
		result, err := stored.DecodeReport[Result]()
		for _, row := range slices.Backward(result.appendRows(nil)) {
			rows = append(rows, exportedRow{ResultRow: row, startTime: stored.StartTime, listName: result.ListName})
		}
		return err
	})
	if err != nil {
		return err
	}
	header := []string{"Time", "List", "Result", "Then"}
	hasStock := slices.ContainsFunc(rows, func(row exportedRow) bool { return row.Stock.Total > 0 })
	if hasStock {
		header = append(header, "Left")
	}
	header = append(header, current.ListAttributeNames()...)
	findIDByName := current.NewIDFinder()
	return csvexport.WriteTable(w, header, csvexport.GenerateRows(len(rows), func(index int) []string {
		row := rows[index]
		cells := []string{row.startTime.Format(time.DateTime), row.listName, row.Name, row.Status.getKeyword()}
		if row.Stock.Total > 0 {
			cells = append(cells, strconv.Itoa(row.Stock.Left))
		} else if hasStock {
			cells = append(cells, "")
		}
		if row.EntryID == 0 && len(current.Attributes) > 0 {
			row.EntryID = findIDByName(row.Name)
		}
		return append(cells, current.ListAttributeValues(row.EntryID)...)
	}))
}
