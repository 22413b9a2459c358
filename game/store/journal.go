package store

import (
	"errors"
	"io"
	"os"
)

// journalMode is a value of SQLite's journal_mode.
type journalMode string

const (
	// journalWAL commits with one sync, but needs shared memory, which a network file system does not provide.
	journalWAL journalMode = "WAL"
	// journalRollback needs only file locks. A reader delays a commit, so no query may stay open for long.
	journalRollback journalMode = "TRUNCATE"
)

func chooseJournalMode(directory string) journalMode {
	if isLocalDirectory(directory) {
		return journalWAL
	}
	return journalRollback
}

// exclusiveLockingOption makes SQLite keep the index of a WAL on the heap, instead of in shared memory.
const exclusiveLockingOption = "_pragma=locking_mode(EXCLUSIVE)"

// needsWALConversion reports whether the database file is in WAL mode although s.journalMode is not.
// It must not be called while a connection is open, since closing the file releases the process's POSIX locks on it.
func (s *Store) needsWALConversion() (bool, error) {
	const readVersionOffset, walReadVersion = 19, 2
	if s.journalMode == journalWAL {
		return false, nil
	}
	file, err := os.Open(s.getFilePath(databaseFile))
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	var readVersion [1]byte
	if _, err := file.ReadAt(readVersion[:], readVersionOffset); err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	return readVersion[0] == walReadVersion || s.getFileSize(walFile) > 0, nil
}

// convertFromWAL checkpoints and deletes the WAL, if needsWALConversion. An interrupted conversion is repeated.
func (s *Store) convertFromWAL() error {
	if isNeeded, err := s.needsWALConversion(); !isNeeded {
		return err
	}
	db, err := s.openConnection(databaseFile, busyTimeoutOption, exclusiveLockingOption)
	if err != nil {
		return err
	}
	_, err = db.Exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE")
	if err = errors.Join(err, db.Close()); err != nil {
		return err
	}
	return s.removeFiles(sharedMemoryFile)
}
