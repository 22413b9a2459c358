package store

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
)

// Settings is a group of preferences, stored as JSON under one key.
type Settings[T any] struct {
	store *Store
	key   string
	value T
	// isDirty is true if the last attempt to save value failed.
	isDirty bool
}

// LoadSettings reads the group key. A field that was never saved keeps its value in defaults.
func LoadSettings[T any](s *Store, key string, defaults T) (*Settings[T], error) {
	settings := &Settings[T]{store: s, key: key, value: defaults}
	err := s.queryRows(func(row *sql.Rows) error { return scanJSON(row, &settings.value) },
		"SELECT value FROM settings WHERE key = ?", key)
	return settings, err
}

// GetValue returns the current value.
func (s *Settings[T]) GetValue() T { return s.value }

// ChangeValue applies change to the value and saves it. If saving fails, the new value still holds in memory,
// so that a full disk does not block the application, and the next call saves it again.
func (s *Settings[T]) ChangeValue(change func(*T)) error {
	before, _ := json.Marshal(s.value) // An unencodable value differs from any encodable one.
	change(&s.value)
	after, err := json.Marshal(s.value)
	if err != nil || !s.isDirty && bytes.Equal(after, before) {
		return err
	}
	err = s.store.RunTransaction(func(tx *Tx) { s.WriteValue(tx, s.value) })
	s.isDirty = err != nil
	return err
}

// WriteValue saves value as part of tx, and leaves s unchanged. Call SetSavedValue after tx has committed.
func (s *Settings[T]) WriteValue(tx *Tx, value T) {
	data, err := json.Marshal(value)
	tx.err = cmp.Or(tx.err, err)
	tx.executeSQL("INSERT INTO settings (key, value) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2",
		s.key, string(data))
}

// SetSavedValue makes value, which WriteValue has saved, the current value.
func (s *Settings[T]) SetSavedValue(value T) {
	s.value = value
	s.isDirty = false
}

// SaveValueWith saves value and calls change in one transaction. If it returns an error, s is unchanged.
func (s *Settings[T]) SaveValueWith(value T, change func(*Tx)) error {
	err := s.store.RunTransaction(func(tx *Tx) {
		s.WriteValue(tx, value)
		change(tx)
	})
	if err == nil {
		s.SetSavedValue(value)
	}
	return err
}

func scanJSON[T any](row *sql.Rows, target *T) error {
	var data []byte
	if err := row.Scan(&data); err != nil {
		return err
	}
	return json.Unmarshal(data, target)
}
