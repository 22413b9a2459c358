package store

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

const (
	// corruptionMarkerFile is created when a query detects corruption, so that the next Open checks every page.
	corruptionMarkerFile = "spinoff.check"
	// maxCheckedFileSize is the size up to which Open always checks every page. More would delay the first frame.
	maxCheckedFileSize = 2 << 20
	minDatabaseSize    = 512
	quarantinePrefix   = "damaged-"
)

func (s *Store) quarantineIfCorrupt() error {
	err := s.checkIntegrity()
	if isCorruption(err) {
		err = s.quarantineDatabase()
	}
	if err == nil && s.hasFile(corruptionMarkerFile) {
		err = os.Remove(s.getFilePath(corruptionMarkerFile))
	}
	return err
}

// checkIntegrity checks an existing database file. It writes to it only to apply a journal.
func (s *Store) checkIntegrity() error {
	info, err := os.Stat(s.getFilePath(databaseFile))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	// SQLite would delete the journals of an empty file, and initialize it.
	if info.Size() == 0 {
		s.WasEmpty = true
		return errCorrupt
	}
	options := []string{s.getReaderMode(), busyTimeoutOption}
	if needsConversion, err := s.needsWALConversion(); err != nil {
		return err
	} else if needsConversion {
		options = []string{"mode=rw", busyTimeoutOption, exclusiveLockingOption}
	}
	db, err := s.openConnection(databaseFile, options...)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if _, err := s.validateDatabase(db); err != nil {
		return err
	}
	if !s.hasFile(corruptionMarkerFile) && info.Size() > maxCheckedFileSize {
		return nil
	}
	return checkPages(db)
}

// validateDatabase runs the checks that read no rows, and returns the schema version of db.
func (s *Store) validateDatabase(db *sql.DB) (version int, err error) {
	// SQLite would treat a very short file as an empty database, and overwrite it.
	info, err := os.Stat(s.getFilePath(databaseFile))
	if err == nil && info.Size() > 0 && info.Size() < minDatabaseSize {
		return 0, errCorrupt
	}
	version, err = readSchemaVersion(db)
	if err != nil {
		return 0, err
	}
	return version, s.checkTruncation(db)
}

func checkPages(db *sql.DB) error {
	var result string
	err := db.QueryRow("PRAGMA quick_check(1)").Scan(&result)
	if err == nil && result != "ok" {
		return errCorrupt
	}
	return err
}

// checkTruncation returns errCorrupt if a page of db is in neither the main file nor the WAL.
// SQLite pads an incomplete page with zeros, and so would return wrong rows before any error.
func (s *Store) checkTruncation(db *sql.DB) error {
	var pageSize, pageCount int64
	err := db.QueryRow("SELECT page_size, page_count FROM pragma_page_size, pragma_page_count").Scan(&pageSize, &pageCount)
	if err != nil {
		return err
	}
	// The WAL is read before the file's size, because a concurrent checkpoint moves pages in that direction.
	walPages, err := s.listWALPages(pageSize)
	if err != nil {
		return err
	}
	info, err := os.Stat(s.getFilePath(databaseFile))
	if err != nil {
		return err
	}
	for page := info.Size()/pageSize + 1; page <= pageCount; page++ {
		switch {
		case walPages[page]:
		case (page-1)*pageSize < info.Size():
			return errCorrupt
		default:
			return checkPages(db) // An unused page need never have been written.
		}
	}
	return nil
}

// listWALPages returns the set of page numbers, counted from 1, that have a frame in the WAL.
// SQLite locks other files, so closing this one releases none of its POSIX locks.
func (s *Store) listWALPages(pageSize int64) (map[int64]bool, error) {
	const walHeaderSize, frameHeaderSize = 32, 24
	file, err := os.Open(s.getFilePath(walFile))
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	pages := map[int64]bool{}
	var pageNumber [4]byte
	for offset := int64(walHeaderSize); ; offset += frameHeaderSize + pageSize {
		if _, err := file.ReadAt(pageNumber[:], offset); errors.Is(err, io.EOF) {
			return pages, nil
		} else if err != nil {
			return nil, err
		}
		pages[int64(binary.BigEndian.Uint32(pageNumber[:]))] = true
	}
}

// quarantineDatabase moves the database's files to a new directory, and sets QuarantineDirectory.
func (s *Store) quarantineDatabase() error {
	directory, err := os.MkdirTemp(s.directory, quarantinePrefix+time.Now().Format(time.DateOnly)+"-")
	if err != nil {
		return err
	}
	// The main file moves last, so that its WAL is never applied to a new database.
	for _, name := range []string{walFile, sharedMemoryFile, rollbackJournalFile, databaseFile} {
		err := os.Rename(s.getFilePath(name), filepath.Join(directory, name))
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	s.QuarantineDirectory = directory
	return nil
}
