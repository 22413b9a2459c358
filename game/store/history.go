package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"
)

// Filter selects games. Its zero value selects all of them.
type Filter struct {
	Kind Kind
	// GroupKey restricts the games of Kind.
	GroupKey GroupKey
}

func (f Filter) buildWhereClause() (clause string, args []any) {
	switch {
	case f.GroupKey != "":
		return "WHERE kind = ? AND topic = ?", []any{f.Kind, f.GroupKey}
	case f.Kind != "":
		return "WHERE kind = ?", []any{f.Kind}
	}
	return "", nil
}

// CountGames returns the number of games that filter selects.
func (s *Store) CountGames(filter Filter) (gameCount int, err error) {
	whereClause, args := filter.buildWhereClause()
	err = s.queryRows(func(row *sql.Rows) error { return row.Scan(&gameCount) },
		"SELECT count(*) FROM games "+whereClause, args...)
	return gameCount, err
}

// ListNewestGames returns at most limit of the games that filter selects, newest first, starting at offset.
func (s *Store) ListNewestGames(filter Filter, offset, limit int) (games []Game, err error) {
	whereClause, args := filter.buildWhereClause()
	err = s.queryGames(func(game Game) error {
		games = append(games, game)
		return nil
	}, whereClause+" ORDER BY id DESC LIMIT ? OFFSET ?", append(args, limit, offset)...)
	return games, err
}

// maxBatchSize is the approximate number of bytes that ForEachGame reads with one query.
const maxBatchSize = 256 << 10

var errBatchFull = errors.New("batch exceeds maxBatchSize")

// ForEachGame calls visit for each game that filter selects, oldest first. It reads them in batches, and holds no lock
// during visit, so that a slow visit cannot block a commit.
// On a Store from OpenReadOnly, the games have no IDsHash and no summary message.
func (s *Store) ForEachGame(filter Filter, visit func(Game) error) error {
	const fixedRowSize = 200
	whereClause, args := filter.buildWhereClause()
	clauses := cmp.Or(whereClause, "WHERE true") + " AND id > ? ORDER BY id"
	var batch []Game
	for lastID := GameID(0); ; lastID = batch[len(batch)-1].ID {
		batch = batch[:0]
		batchSize := 0
		queryErr := s.queryGames(func(game Game) error {
			batch = append(batch, game)
			batchSize += fixedRowSize + len(game.Summary) + len(game.Report)
			if batchSize > maxBatchSize {
				return errBatchFull
			}
			return nil
		}, clauses, append(args, lastID)...)
		for _, game := range batch {
			if err := visit(game); err != nil {
				return err
			}
		}
		if !errors.Is(queryErr, errBatchFull) {
			return queryErr
		}
	}
}

// ForEachGameAfter is ForEachGame for the games of kind and groupKey with an ID above after. It reads no older game.
func (s *Store) ForEachGameAfter(kind Kind, groupKey GroupKey, after GameID, visit func(Game) error) error {
	return s.queryGames(visit, gamesAfterClauses, kind, groupKey, after)
}

const gamesAfterClauses = "WHERE kind = ? AND topic = ? AND id > ? ORDER BY id"

// gameColumns are the columns of queryGames' destinations. The first version1GameColumnCount exist in version 1.
var gameColumns = []string{
	"id", "kind", "topic", "coalesce(entries, '')", "started", "finished", "summary", "report",
	"coalesce(details_hash, '')", "coalesce(summary_message, '')",
}

const version1GameColumnCount = 8

func (s *Store) queryGames(visit func(Game) error, clauses string, args ...any) error {
	return s.queryGamesWith("NULL", new([]byte), visit, clauses, args...)
}

// queryGamesWith also scans the expression extraColumn into extraValue, before each call of visit.
func (s *Store) queryGamesWith(
	extraColumn string, extraValue *[]byte, visit func(Game) error, clauses string, args ...any,
) error {
	// The destinations are shared by all rows, and have basic types, so that Scan needs no reflection for text.
	var game Game
	var startMilliseconds int64
	destinations := []any{
		(*int64)(&game.ID), (*string)(&game.Kind), (*string)(&game.GroupKey), (*string)(&game.EntriesHash),
		&startMilliseconds, &game.IsFinished, &game.Summary, (*[]byte)(&game.Report),
		(*string)(&game.IDsHash), &game.summaryJSON,
	}
	// A read-only connection cannot migrate, and exports only what version 1 has.
	if s.isReadOnly {
		destinations = destinations[:version1GameColumnCount]
	}
	columns := strings.Join(gameColumns[:len(destinations)], ", ") + ", " + extraColumn
	destinations = append(destinations, extraValue)
	return s.queryRows(func(row *sql.Rows) error {
		if err := row.Scan(destinations...); err != nil {
			// Only corruption gives a column the wrong type.
			return s.translateError(errCorrupt)
		}
		game.StartTime = time.UnixMilli(startMilliseconds)
		return visit(game)
	}, "SELECT "+columns+" FROM games "+clauses, args...)
}

// ForEachSetupAfter is ForEachGameAfter with the setup of each game.
func ForEachSetupAfter[Setup any](
	s *Store, kind Kind, groupKey GroupKey, after GameID, visit func(Game, Setup) error,
) error {
	var data []byte
	return s.queryGamesWith("setup", &data, func(game Game) error {
		var setup Setup
		if err := json.Unmarshal(data, &setup); err != nil {
			return newUnreadableGameError(game.ID, err)
		}
		return visit(game, setup)
	}, gamesAfterClauses, kind, groupKey, after)
}
