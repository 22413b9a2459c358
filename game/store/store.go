// Package store keeps settings, lists, games in progress and history in one SQLite file.
// A change is durable before the call that made it returns.
package store

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	codes "modernc.org/sqlite/lib"

	"spinoff/game/message"
)

const busyTimeoutOption = "_pragma=busy_timeout(5000)"

// Store is an open database.
type Store struct {
	db, lock    *sql.DB
	directory   string
	journalMode journalMode
	isReadOnly  bool
	locks       listLocks
	// QuarantineDirectory is where Open moved a corrupt database, or "".
	QuarantineDirectory string
	// WasEmpty is true if the file that Open moved to QuarantineDirectory had 0 bytes.
	WasEmpty bool
}

// GetDefaultDirectory returns Spinoff's subdirectory of the user's configuration directory.
func GetDefaultDirectory() (string, error) {
	configDirectory, err := os.UserConfigDir()
	return filepath.Join(configDirectory, "Spinoff"), err
}

// GetDirectory returns the absolute path of the data directory.
func (s *Store) GetDirectory() string { return s.directory }

// Open locks the database in directory for this process, and creates or migrates it as needed.
func Open(directory string) (*Store, error) { return openWithJournal(directory, chooseJournalMode) }

func openWithJournal(directory string, chooseMode func(directory string) journalMode) (*Store, error) {
	directory, err := filepath.Abs(directory)
	if err != nil {
		return nil, err
	}
	s := &Store{directory: directory}
	if err = os.MkdirAll(directory, 0o700); err == nil {
		s.journalMode = chooseMode(directory)
		err = s.openDatabase()
	}
	if err != nil {
		return nil, errors.Join(s.translateError(err), s.Close())
	}
	return s, nil
}

func (s *Store) openDatabase() (err error) {
	for _, runStep := range []func() error{s.acquireLock, s.quarantineIfCorrupt, s.createIfMissing, s.convertFromWAL} {
		if err := runStep(); err != nil {
			return err
		}
	}
	// Only WAL mode writes to the directory when it connects, and so detects by itself that it is read-only.
	if s.journalMode != journalWAL {
		if _, err := s.createTemporaryDirectory(); err != nil {
			return err
		}
	}
	_ = s.removeMatchingFiles(isTemporaryName) // The next Open tries again.
	if s.db, err = s.openWritableConnection(); err != nil {
		return err
	}
	if err := s.migrateSchema(); err != nil {
		return err
	}
	return s.loadPINs()
}

func (s *Store) openWritableConnection() (*sql.DB, error) {
	return s.openConnection(databaseFile, "_txlock=immediate", busyTimeoutOption,
		"_pragma=journal_mode("+string(s.journalMode)+")", "_pragma=synchronous(FULL)", "_pragma=fullfsync(ON)",
		"_pragma=foreign_keys(ON)", "_pragma=secure_delete(ON)")
}

// createIfMissing renames a complete new database into place, so that a file of 0 bytes always means lost data.
func (s *Store) createIfMissing() error {
	if _, err := os.Stat(s.getFilePath(databaseFile)); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	// SQLite would apply the journals of a deleted database to the new one.
	if err := s.removeFiles(walFile, sharedMemoryFile, rollbackJournalFile); err != nil {
		return err
	}
	directory, err := s.createTemporaryDirectory()
	if err != nil {
		return err
	}
	created := &Store{directory: directory}
	if created.db, err = created.openConnection(databaseFile, "_pragma=journal_mode(OFF)"); err != nil {
		return err
	}
	if err := errors.Join(created.migrateSchema(), created.Close()); err != nil {
		return err
	}
	return s.renameIntoDirectory(created.getFilePath(databaseFile), databaseFile)
}

// acquireLock takes an exclusive lock on lockFile, which the operating system releases when the process ends.
func (s *Store) acquireLock() (err error) {
	// The timeout covers a process that was just killed and has not yet released the lock.
	s.lock, err = s.openConnection(lockFile, "_pragma=busy_timeout(700)", "_pragma=journal_mode(OFF)")
	if err != nil {
		return err
	}
	s.lock.SetMaxOpenConns(1)
	_, err = s.lock.Exec("BEGIN EXCLUSIVE")
	switch {
	case !isBusy(err):
		return err
	case s.journalMode == journalWAL:
		return ErrInUse
	}
	return message.New("data.in_use_on_share").WrapError(ErrInUse)
}

// OpenReadOnly opens the games in directory without locking or migrating the database, so it works while the
// application runs. It returns nil if nothing has been saved.
func OpenReadOnly(directory string) (*Store, error) {
	directory, err := filepath.Abs(directory)
	if err != nil {
		return nil, err
	}
	s := &Store{directory: directory, isReadOnly: true}
	if info, err := os.Stat(s.getFilePath(databaseFile)); errors.Is(err, os.ErrNotExist) {
		return nil, nil
	} else if err == nil && info.Size() == 0 {
		return nil, message.New("data.database_empty").With("Directory", directory).ToError()
	}
	version, err := s.connectReadOnly(s.getReaderMode(), busyTimeoutOption, "_pragma=query_only(ON)")
	// WAL mode needs shared memory, which a read-only directory or a network share may refuse.
	// While both journals are empty, the main file is complete.
	isRefused := isReadOnly(err) || getErrorCode(err) == codes.SQLITE_IOERR
	if isRefused && s.getFileSize(walFile) <= 0 && s.getFileSize(rollbackJournalFile) <= 0 {
		_ = s.db.Close()
		version, err = s.connectReadOnly("mode=ro", "immutable=1")
	}
	if err != nil || version == 0 {
		return nil, errors.Join(s.translateError(err), s.Close())
	}
	return s, nil
}

func (s *Store) connectReadOnly(options ...string) (version int, err error) {
	s.db, err = s.openConnection(databaseFile, options...)
	if err != nil {
		return 0, err
	}
	return s.validateDatabase(s.db)
}

// getReaderMode returns the URI option for a connection that only reads. The rollback journal of a killed process
// can be applied only by a writable one.
func (s *Store) getReaderMode() string {
	if s.hasFile(rollbackJournalFile) {
		return "mode=rw"
	}
	return "mode=ro"
}

func (s *Store) openConnection(fileName string, options ...string) (*sql.DB, error) {
	return sql.Open("sqlite", buildURI(s.getFilePath(fileName), options...))
}

// buildURI returns the SQLite URI of the absolute path. Its authority is empty, also for a UNC path.
func buildURI(path string, options ...string) string {
	uri := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: strings.Join(options, "&"),
	}
	return uri.String()
}

// Close closes the database and releases the lock.
func (s *Store) Close() error {
	var err error
	for _, db := range []*sql.DB{s.db, s.lock} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	return err
}
