package store

import (
	"database/sql"
	"strconv"
	"time"

	"spinoff/game/message"
)

// GameID identifies a game. It is never 0 and never reused.
type GameID int64

// Kind identifies the session package that stored a game and can read it. Each package declares its own.
type Kind string

// GroupKey groups related games of one kind, such as the spins of one list. Its column is topic.
type GroupKey string

// Game is one row of the history.
type Game struct {
	ID       GameID
	Kind     Kind
	GroupKey GroupKey
	// EntriesHash and IDsHash are those of the list it was played with, if any. Their blobs are kept as long as it is.
	EntriesHash, IDsHash Hash
	StartTime            time.Time
	Outcome
}

// IsStored reports whether g has a row in the database. It is false before BeginGame, and if g was not found.
func (g Game) IsStored() bool { return g.ID != 0 }

// Log is a game with its setup and all of its events.
// Its methods return a new Log, which is valid only after the transaction has committed.
type Log[Setup, Event any] struct {
	Game
	Setup  Setup
	Events []Event
}

// BeginGame inserts the game with any events that it has, and makes it the current one of its kind.
func (l Log[Setup, Event]) BeginGame(tx *Tx) Log[Setup, Event] {
	tx.requireUnlocked(l.GroupKey.GetListID())
	l.ID = GameID(tx.executeSQL(`
		INSERT INTO games (kind, topic, entries, details_hash, started, finished, summary, summary_message, report, setup)
		VALUES (?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?, nullif(?, ''), ?, ?)`,
		l.Kind, l.GroupKey, l.EntriesHash, l.IDsHash, l.StartTime.UnixMilli(),
		l.IsFinished, l.Summary, l.summaryJSON, string(l.Report), string(EncodeJSON(l.Setup))))
	tx.SetCurrentGame(l.Kind, l.ID)
	for _, event := range l.Events {
		l.insertEvent(tx, event)
	}
	return l
}

// AppendEvent stores event and outcome, the state after it. It calls BeginGame if the game is not yet stored.
func (l Log[Setup, Event]) AppendEvent(tx *Tx, event Event, outcome Outcome) Log[Setup, Event] {
	l.Events = append(l.Events, event)
	l.Outcome = outcome
	if !l.IsStored() {
		return l.BeginGame(tx)
	}
	tx.requireUnlocked(l.GroupKey.GetListID())
	l.insertEvent(tx, event)
	tx.executeSQL("UPDATE games SET finished = ?, summary = ?, summary_message = nullif(?, ''), report = ? WHERE id = ?",
		l.IsFinished, l.Summary, l.summaryJSON, string(l.Report), l.ID)
	return l
}

func (l Log[Setup, Event]) insertEvent(tx *Tx, event Event) {
	tx.executeSQL("INSERT INTO events (game, data) VALUES (?, ?)", l.ID, string(EncodeJSON(event)))
}

// LoadGameRow returns the game id without its setup and events, or one with the ID 0 if it has been deleted.
func (s *Store) LoadGameRow(id GameID) (game Game, err error) {
	err = s.queryGames(func(row Game) error {
		game = row
		return nil
	}, "WHERE id = ?", id)
	return game, err
}

// LoadGame returns the log of the game id, or one with the ID 0 if that game has been deleted.
func LoadGame[Setup, Event any](s *Store, id GameID) (Log[Setup, Event], error) {
	var log Log[Setup, Event]
	var err error
	log.Game, err = s.LoadGameRow(id)
	if err == nil {
		err = s.queryRows(func(row *sql.Rows) error { return scanJSON(row, &log.Setup) },
			"SELECT setup FROM games WHERE id = ?", id)
	}
	if err == nil {
		err = s.queryRows(func(row *sql.Rows) error {
			log.Events = append(log.Events, *new(Event))
			return scanJSON(row, &log.Events[len(log.Events)-1])
		}, "SELECT data FROM events WHERE game = ? ORDER BY id", id)
	}
	if err != nil {
		return Log[Setup, Event]{}, newUnreadableGameError(id, err)
	}
	return log, nil
}

func newUnreadableGameError(id GameID, cause error) error {
	return message.New("store.game_unreadable").With("ID", strconv.FormatInt(int64(id), 10)).WrapError(cause)
}

// LoadExistingGame is LoadGame, but returns an error if the game has been deleted.
func LoadExistingGame[Setup, Event any](s *Store, id GameID) (Log[Setup, Event], error) {
	log, err := LoadGame[Setup, Event](s, id)
	if err == nil && !log.IsStored() {
		err = message.New("store.game_deleted").ToError()
	}
	return log, err
}

// LoadCurrentGame returns the log of the current game of kind, or one with the ID 0 if there is none.
func LoadCurrentGame[Setup, Event any](s *Store, kind Kind) (Log[Setup, Event], error) {
	var id GameID
	err := s.queryRows(func(row *sql.Rows) error { return row.Scan(&id) }, "SELECT game FROM current WHERE kind = ?", kind)
	if err != nil {
		return Log[Setup, Event]{}, err
	}
	return LoadGame[Setup, Event](s, id)
}

// SetCurrentGame makes the stored game id the current one of kind.
func (t *Tx) SetCurrentGame(kind Kind, id GameID) {
	t.executeSQL("INSERT INTO current (kind, game) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET game = ?2", kind, id)
}

// ClearCurrentGame leaves kind without a current game. The game stays in the history.
func (t *Tx) ClearCurrentGame(kind Kind) { t.executeSQL("DELETE FROM current WHERE kind = ?", kind) }

// DeleteGame removes a game from the history. If it returns an error, nothing was deleted.
func (s *Store) DeleteGame(id GameID) error { return s.DeleteGameWith(id, func(*Tx) {}) }

// DeleteGameWith is DeleteGame, and calls change in the same transaction.
func (s *Store) DeleteGameWith(id GameID, change func(*Tx)) error {
	game, err := s.LoadGameRow(id)
	if err != nil {
		return err
	}
	return s.deleteRows(func(tx *Tx) {
		tx.requireUnlocked(game.GroupKey.GetListID())
		change(tx)
		tx.executeSQL("DELETE FROM games WHERE id = ?", id)
	})
}
