package store

import (
	"errors"
	"path/filepath"
	"strings"

	"spinoff/game/message"
)

// commitDeletion runs deleteRows in a transaction, and also deletes the blobs that it leaves unreferenced.
func (s *Store) commitDeletion(deleteRows func(*Tx)) error {
	return s.RunTransaction(func(tx *Tx) {
		deleteRows(tx)
		tx.deleteUnusedBlobs()
	})
}

// truncateLog checkpoints the write-ahead log, which overwrites deleted data in the file and empties the log.
func (s *Store) truncateLog() error {
	_, err := s.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)")
	return s.translateError(err)
}

// deleteRows commits a deletion and removes its traces from the disk. If it returns an error, nothing was deleted.
func (s *Store) deleteRows(change func(*Tx)) error {
	if err := s.commitDeletion(change); err != nil {
		return err
	}
	// Ignore the error: the rows are deleted, so the caller must proceed.
	// The next deletion, or Close, checkpoints again.
	_ = s.truncateLog()
	return nil
}

// DeleteEverything deletes all games, lists, pictures, sounds and settings, and the copies that
// isCopyOfData accepts.
// Its error may follow a committed deletion, so the caller must reload its state in either case.
func (s *Store) DeleteEverything() error {
	err := s.commitDeletion(func(tx *Tx) {
		tx.requireUnlocked(s.FindLockedList())
		tx.executeSQL("DELETE FROM current; DELETE FROM events; DELETE FROM games; DELETE FROM lists; DELETE FROM settings")
		tx.executeSQL("DELETE FROM prize_pictures; DELETE FROM stage_pictures; DELETE FROM sounds")
	})
	if err != nil {
		return err
	}
	return errors.Join(
		s.loadPINs(),
		message.New("store.checkpoint_failed").WrapError(s.truncateLog()),
		message.New("store.quarantine_not_deleted").WrapError(s.removeMatchingFiles(s.isCopyOfData)),
	)
}

// isCopyOfData reports whether name is a quarantined database, or the backup of data that a restore replaced.
func (s *Store) isCopyOfData(name string) bool {
	return strings.HasPrefix(name, quarantinePrefix) && s.hasFile(filepath.Join(name, databaseFile)) ||
		strings.HasPrefix(name, replacedPrefix) && strings.HasSuffix(name, BackupExtension) || isTemporaryName(name)
}
