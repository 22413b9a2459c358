package store

import (
	"database/sql"
	"fmt"

	codes "modernc.org/sqlite/lib"
)

// applicationID identifies the file as Spinoff's: "Spin" in ASCII.
const applicationID = 0x5370696e

// migrations[n] upgrades the schema from version n to n+1. A released migration is never edited.
var migrations = []string{`
	CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
	CREATE TABLE entries (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
	CREATE TABLE lists (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		name TEXT NOT NULL,
		size INTEGER NOT NULL,
		entries TEXT NOT NULL REFERENCES entries,
		marks BLOB
	);
	CREATE TABLE games (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		kind TEXT NOT NULL,
		topic TEXT NOT NULL,
		entries TEXT REFERENCES entries,
		started INTEGER NOT NULL,
		finished INTEGER NOT NULL,
		summary TEXT NOT NULL,
		report TEXT NOT NULL,
		setup TEXT NOT NULL
	);
	CREATE INDEX games_by_kind ON games (kind);
	CREATE INDEX games_by_topic ON games (kind, topic);
	CREATE INDEX games_by_entries ON games (entries) WHERE entries IS NOT NULL;
	CREATE TABLE events (
		id INTEGER PRIMARY KEY,
		game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
		data TEXT NOT NULL
	);
	CREATE INDEX events_by_game ON events (game);
	CREATE TABLE current (
		kind TEXT PRIMARY KEY,
		game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
	) WITHOUT ROWID;
`, `
	CREATE TABLE details (hash TEXT PRIMARY KEY, data BLOB NOT NULL);
	-- A NULL details_hash means that each entry's ID is its index plus 1.
	ALTER TABLE games ADD COLUMN details_hash TEXT REFERENCES details;
	ALTER TABLE games ADD COLUMN summary_message TEXT;
	CREATE INDEX games_by_details ON games (details_hash) WHERE details_hash IS NOT NULL;
	ALTER TABLE lists ADD COLUMN details_hash TEXT REFERENCES details;
	ALTER TABLE lists ADD COLUMN attributes_hash TEXT REFERENCES details;
	ALTER TABLE lists ADD COLUMN next_entry_id INTEGER NOT NULL DEFAULT 1;
	ALTER TABLE lists ADD COLUMN audience_title TEXT NOT NULL DEFAULT '';
	ALTER TABLE lists ADD COLUMN migrated_hash TEXT NOT NULL DEFAULT '';
	ALTER TABLE lists ADD COLUMN source_name TEXT NOT NULL DEFAULT '';
	ALTER TABLE lists ADD COLUMN source_hash TEXT NOT NULL DEFAULT '';
	ALTER TABLE lists ADD COLUMN source_details_hash TEXT NOT NULL DEFAULT '';
	ALTER TABLE lists ADD COLUMN source_absent_ids BLOB NOT NULL DEFAULT x'';
	-- Version 1 named a list after its file, or "My list" if it was pasted.
	UPDATE lists SET next_entry_id = size + 1, migrated_hash = entries, source_hash = entries,
		source_name = iif(name = 'My list' OR name GLOB 'My list ([0-9]*)', '', name);
`, `
	CREATE TABLE pictures (hash TEXT PRIMARY KEY, thumbnail BLOB NOT NULL, image BLOB NOT NULL);
	CREATE TABLE entry_pictures (
		list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
		entry INTEGER NOT NULL,
		picture TEXT NOT NULL REFERENCES pictures,
		PRIMARY KEY (list, entry)
	) WITHOUT ROWID;
	CREATE INDEX entry_pictures_by_picture ON entry_pictures (picture);
	CREATE TABLE prize_pictures (name TEXT PRIMARY KEY, picture TEXT NOT NULL REFERENCES pictures) WITHOUT ROWID;
	CREATE TABLE stage_pictures (role TEXT PRIMARY KEY, picture TEXT NOT NULL REFERENCES pictures) WITHOUT ROWID;
	CREATE TABLE sounds (
		role TEXT NOT NULL,
		chunk INTEGER NOT NULL,
		name TEXT NOT NULL,
		data BLOB NOT NULL,
		PRIMARY KEY (role, chunk)
	);
`, `
	ALTER TABLE lists ADD COLUMN short_names INTEGER NOT NULL DEFAULT 0;
	CREATE TABLE list_records (
		list INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
		key TEXT NOT NULL,
		value TEXT NOT NULL,
		PRIMARY KEY (list, key)
	);
`}

// tablesByVersion[n-1] names the tables of version n. SQLite's own checks do not detect a missing table.
var tablesByVersion = []string{
	"settings, entries, lists, games, events, current",
	"settings, entries, lists, games, events, current, details",
	"settings, entries, lists, games, events, current, details, " +
		"pictures, entry_pictures, prize_pictures, stage_pictures, sounds",
	"settings, entries, lists, games, events, current, details, " +
		"pictures, entry_pictures, prize_pictures, stage_pictures, sounds, list_records",
}

// readSchemaVersion returns the schema version, which is 0 for an empty file.
func readSchemaVersion(db *sql.DB) (version int, err error) {
	if err := db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version > len(migrations) {
		return 0, ErrNewerVersion
	}
	var actualID, objectCount int
	err = db.QueryRow("SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id").
		Scan(&actualID, &objectCount)
	switch {
	case err != nil, version == 0 && objectCount == 0:
		return 0, err
	case version <= 0 || actualID != applicationID:
		return 0, errCorrupt
	}
	_, err = db.Exec("SELECT 1 FROM " + tablesByVersion[version-1] + " LIMIT 0")
	if getErrorCode(err) == codes.SQLITE_ERROR {
		err = errCorrupt
	}
	return version, err
}

func (s *Store) migrateSchema() error {
	version, err := readSchemaVersion(s.db)
	if err != nil || version == len(migrations) {
		return err
	}
	return s.RunTransaction(func(tx *Tx) {
		for _, migration := range migrations[version:] {
			tx.executeSQL(migration)
		}
		tx.executeSQL(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
	})
}
