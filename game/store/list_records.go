package store

import "database/sql"

// RecordKey names one kind of record that a package keeps with a list. It is stored.
type RecordKey string

// LoadListRecord returns the record key of the list listID, or the zero value if it has none.
func LoadListRecord[T any](s *Store, listID ListID, key RecordKey) (value T, err error) {
	err = s.queryRows(func(row *sql.Rows) error { return scanJSON(row, &value) },
		"SELECT value FROM list_records WHERE list = ? AND key = ?", listID, key)
	return value, err
}

// loadListRecords returns the record key of every list that has one.
func loadListRecords[T any](s *Store, key RecordKey) (map[ListID]T, error) {
	var listIDs []ListID
	err := s.queryRows(func(row *sql.Rows) error {
		listIDs = append(listIDs, 0)
		return row.Scan(&listIDs[len(listIDs)-1])
	}, "SELECT list FROM list_records WHERE key = ?", key)
	records := map[ListID]T{}
	for _, id := range listIDs {
		if err == nil {
			records[id], err = LoadListRecord[T](s, id, key)
		}
	}
	return records, err
}

// WriteListRecord saves value as JSON. It is deleted with the list, and ignored if that is already deleted.
func (t *Tx) WriteListRecord[T any](listID ListID, key RecordKey, value T) {
	t.requireUnlocked(listID)
	t.executeSQL(`INSERT INTO list_records (list, key, value) SELECT id, ?2, ?3 FROM lists WHERE id = ?1
		ON CONFLICT DO UPDATE SET value = ?3`, listID, key, string(EncodeJSON(value)))
}

func (t *Tx) deleteListRecord(listID ListID, key RecordKey) {
	t.executeSQL("DELETE FROM list_records WHERE list = ? AND key = ?", listID, key)
}
