package store

import (
	"errors"
	"os"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"spinoff/game/message"
)

// The errors with which Open refuses a database without changing it.
var (
	ErrInUse        = message.New("store.in_use").ToError()
	ErrNewerVersion = message.New("store.newer_version").ToError()

	errCorrupt = errors.New("corrupt database")
)

func getErrorCode(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & 0xff
	}
	return codes.SQLITE_OK
}

func isBusy(err error) bool { return getErrorCode(err) == codes.SQLITE_BUSY }

func isReadOnly(err error) bool {
	code := getErrorCode(err)
	return code == codes.SQLITE_READONLY || code == codes.SQLITE_CANTOPEN || code == codes.SQLITE_PERM
}

func isCorruption(err error) bool {
	code := getErrorCode(err)
	return errors.Is(err, errCorrupt) || code == codes.SQLITE_CORRUPT || code == codes.SQLITE_NOTADB
}

// translateError returns a localized error if the user can correct err, and otherwise err.
func (s *Store) translateError(err error) error {
	switch code := getErrorCode(err); {
	case err == nil:
		return nil
	case isCorruption(err):
		if s.lock != nil {
			// Ignore the error: without the marker, the corruption is reported again.
			_ = os.WriteFile(s.getFilePath(corruptionMarkerFile), nil, 0o600)
		}
		return message.New("store.damaged").With("Directory", s.directory).ToError()
	case code == codes.SQLITE_FULL, errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return message.New("store.disk_full").With("Directory", s.directory).ToError()
	case errors.Is(err, syscall.ENOTDIR):
		return message.New("store.not_directory").With("Directory", s.directory).ToError()
	case isReadOnly(err), errors.Is(err, os.ErrPermission), errors.Is(err, syscall.EROFS):
		return message.New("store.read_only").With("Directory", s.directory).ToError()
	case code == codes.SQLITE_IOERR:
		return message.New("store.io_error").With("Directory", s.directory).ToError()
	}
	return err
}
