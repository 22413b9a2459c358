package store

import "database/sql"

// SetupValue is a game's keys, and one text from its setup.
type SetupValue struct {
	ID          GameID
	GroupKey    GroupKey
	EntriesHash Hash
	Text        string
}

// ListSetupValues returns the games of kind with an ID above afterID, oldest first. Each has the string at jsonPath,
// such as "$.plan.title", in its setup, or "" if there is none.
func (s *Store) ListSetupValues(kind Kind, afterID GameID, jsonPath string) (values []SetupValue, err error) {
	err = s.queryRows(func(row *sql.Rows) error {
		values = append(values, SetupValue{})
		value := &values[len(values)-1]
		return row.Scan((*int64)(&value.ID), (*string)(&value.GroupKey), (*string)(&value.EntriesHash), &value.Text)
	}, `SELECT id, topic, coalesce(entries, ''), coalesce(setup ->> ?, '') FROM games
		WHERE kind = ? AND id > ? ORDER BY id`, jsonPath, kind, afterID)
	return values, err
}
