package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// The files of the data directory.
const (
	databaseFile        = "spinoff.db"
	walFile             = databaseFile + "-wal"
	sharedMemoryFile    = databaseFile + "-shm"
	rollbackJournalFile = databaseFile + "-journal"
	lockFile            = "spinoff.lock"
	// temporaryPrefix begins the name of a directory that Open removes.
	temporaryPrefix = "spinoff.tmp-"
)

func (s *Store) getFilePath(name string) string { return filepath.Join(s.directory, name) }

func (s *Store) hasFile(name string) bool { return s.getFileSize(name) >= 0 }

// getFileSize returns -1 if the file name cannot be found.
func (s *Store) getFileSize(name string) int64 {
	info, err := os.Stat(s.getFilePath(name))
	if err != nil {
		return -1
	}
	return info.Size()
}

// removeFiles removes those of names that exist.
func (s *Store) removeFiles(names ...string) error {
	for _, name := range names {
		if err := os.Remove(s.getFilePath(name)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}

// removeMatchingFiles removes each file and directory whose name isMatch accepts.
func (s *Store) removeMatchingFiles(isMatch func(name string) bool) error {
	entries, err := os.ReadDir(s.directory)
	for _, entry := range entries {
		if isMatch(entry.Name()) {
			err = errors.Join(err, os.RemoveAll(s.getFilePath(entry.Name())))
		}
	}
	return err
}

// createTemporaryDirectory uses the data directory, so that a crash leaves personal data nowhere else.
func (s *Store) createTemporaryDirectory() (string, error) {
	directory, err := os.MkdirTemp(s.directory, temporaryPrefix)
	return directory, s.translateError(err)
}

func isTemporaryName(name string) bool { return strings.HasPrefix(name, temporaryPrefix) }

// renameIntoDirectory moves the file at path to name in the data directory, and syncs that directory.
func (s *Store) renameIntoDirectory(path, name string) error {
	if err := os.Rename(path, s.getFilePath(name)); err != nil {
		return err
	}
	if directory, err := os.Open(s.directory); err == nil {
		_ = directory.Sync() // Windows and some network file systems cannot sync a directory.
		_ = directory.Close()
	}
	return nil
}
