package store

import (
	"database/sql"
)

// Tx is a transaction. After a statement fails, later ones do nothing, and RunTransaction returns its error.
type Tx struct {
	tx    *sql.Tx
	locks *listLocks
	err   error
}

// RunTransaction calls change, and commits all of its statements or none.
func (s *Store) RunTransaction(change func(*Tx)) error {
	sqlTx, err := s.db.Begin()
	if err != nil {
		return s.translateError(err)
	}
	tx := &Tx{tx: sqlTx, locks: &s.locks}
	change(tx)
	if tx.err != nil {
		_ = sqlTx.Rollback() // SQLite has already rolled back after some failures.
		return s.translateError(tx.err)
	}
	return s.translateError(sqlTx.Commit())
}

// executeSQL returns the ID of the row that query inserted, if any.
func (t *Tx) executeSQL(query string, args ...any) (rowID int64) {
	if t.err != nil {
		return 0
	}
	result, err := t.tx.Exec(query, args...)
	if err == nil {
		rowID, err = result.LastInsertId()
	}
	t.err = err
	return rowID
}

// queryRows runs query, and calls scanRow for each row of its result.
func (s *Store) queryRows(scanRow func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return s.translateError(err)
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scanRow(rows); err != nil {
			return err
		}
	}
	return s.translateError(rows.Err())
}
