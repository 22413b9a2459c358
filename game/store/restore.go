package store

import (
	"archive/zip"
	"cmp"
	"compress/flate"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"

	"spinoff/game/contextio"
	"spinoff/game/message"
)

// replacedPrefix begins the name of the backup, in the data directory, of data that RestoreBackup has replaced.
const replacedPrefix = "replaced-"

// The errors with which OpenBackup refuses a file.
var (
	ErrNotBackup     = message.New("data.not_backup").ToError()
	ErrBackupDamaged = message.New("data.backup_damaged").ToError()
	ErrBackupNewer   = message.New("data.backup_newer").ToError()
)

// Backup is a validated and migrated copy of a backup's database. Changes to it do not reach the backup's file.
type Backup struct {
	*Store
	CreationTime time.Time
}

// Close closes and deletes the copy.
func (b *Backup) Close() error { return errors.Join(b.Store.Close(), os.RemoveAll(b.directory)) }

// OpenBackup extracts, validates and migrates the backup at path, without changing s. The caller must close it.
func (s *Store) OpenBackup(ctx context.Context, path string) (*Backup, error) {
	directory, err := s.createTemporaryDirectory()
	if err != nil {
		return nil, err
	}
	// RestoreBackup copies the file's header too, which must therefore not select WAL mode.
	backup := &Backup{Store: &Store{directory: directory, journalMode: journalRollback}}
	err = backup.extractDatabase(ctx, path)
	if err == nil {
		err = backup.loadDatabase(ctx)
	}
	if err != nil {
		_ = backup.Close() // The next Open removes what remains.
		return nil, cmp.Or(ctx.Err(), s.translateBackupError(err))
	}
	return backup, nil
}

func (s *Store) translateBackupError(err error) error {
	_, isCorruptStream := errors.AsType[flate.CorruptInputError](err)
	switch {
	case errors.Is(err, ErrNewerVersion):
		return ErrBackupNewer
	case isCorruption(err), isCorruptStream, errors.Is(err, zip.ErrChecksum), errors.Is(err, zip.ErrFormat),
		errors.Is(err, io.ErrUnexpectedEOF):
		return ErrBackupDamaged
	}
	return s.translateError(err)
}

func (b *Backup) extractDatabase(ctx context.Context, path string) error {
	archive, err := zip.OpenReader(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		// The cause is text, so that it is not taken for an error of the data directory.
		return message.New("data.backup_unreadable").With("Cause", pathError.Err.Error()).ToError()
	} else if err != nil {
		return ErrNotBackup
	}
	defer func() { _ = archive.Close() }()
	if len(archive.File) != 1 || archive.File[0].Name != databaseFile {
		return ErrNotBackup
	}
	b.CreationTime = archive.File[0].Modified.Local()
	member, err := archive.File[0].Open()
	if err != nil {
		return errCorrupt
	}
	defer func() { _ = member.Close() }()
	return writeSyncedFile(b.getFilePath(databaseFile), func(output io.Writer) error {
		_, err := io.Copy(contextio.NewWriter(ctx, output), member)
		return err
	})
}

func (b *Backup) loadDatabase(ctx context.Context) (err error) {
	if err := b.convertFromWAL(); err != nil {
		return err
	}
	if b.db, err = b.openWritableConnection(); err != nil {
		return err
	}
	version, err := b.validateDatabase(b.db)
	if err != nil {
		return err
	}
	if err := checkSchema(b.db, version); err != nil {
		return err
	}
	var isIntact bool
	err = b.db.QueryRowContext(ctx, `SELECT (SELECT * FROM pragma_integrity_check) = 'ok'
		AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_check)
		AND NOT EXISTS (SELECT 1 FROM settings WHERE NOT json_valid(value))`).Scan(&isIntact)
	if err != nil || !isIntact {
		return cmp.Or(err, errCorrupt)
	}
	if err := b.migrateSchema(); err != nil {
		return err
	}
	// RestoreBackup reads the PINs after its commit, when an error would be too late.
	_, err = loadListRecords[pinRecord](b.Store, pinKey)
	return err
}

// checkSchema returns errCorrupt unless db has the page size, objects and columns that version migrations create.
func checkSchema(db *sql.DB, version int) error {
	const query = `SELECT (SELECT page_size FROM pragma_page_size) || coalesce(group_concat(
		concat_ws(' ', object.type, object.name, field.name), ',' ORDER BY object.name, field.cid), '')
		FROM sqlite_schema AS object
		LEFT JOIN pragma_table_info(iif(object.type = 'table', object.name, NULL)) AS field`
	reference, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return err
	}
	defer func() { _ = reference.Close() }()
	reference.SetMaxOpenConns(1)
	for _, migration := range migrations[:version] {
		if _, err := reference.Exec(migration); err != nil {
			return err
		}
	}
	var actual, expected string
	err = cmp.Or(db.QueryRow(query).Scan(&actual), reference.QueryRow(query).Scan(&expected))
	if err == nil && (version == 0 || actual != expected) {
		return errCorrupt
	}
	return err
}

// RestoreBackup saves the current data as a backup at replacedPath, and then replaces it with that of backup in one
// transaction. It returns a ListLockedError if any list is locked. Afterwards, every list with a PIN is locked.
// If replacedPath is not empty the data has been replaced, even if err is not nil.
func (s *Store) RestoreBackup(backup *Backup) (replacedPath string, err error) {
	replacedPath, err = s.saveReplacedData()
	if err != nil {
		return "", s.translateError(err)
	}
	if err := s.copyPagesFrom(backup.Store); err != nil {
		return "", s.translateError(err)
	}
	_ = s.truncateLog() // The next deletion, or Close, checkpoints again.
	err = s.loadPINs()
	s.LockLists()
	return replacedPath, err
}

// saveReplacedData writes a backup to a new file in the data directory, which has its name only once it is complete.
func (s *Store) saveReplacedData() (path string, err error) {
	directory, err := s.createTemporaryDirectory()
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(directory) }() // The next Open removes what remains.
	temporaryPath := filepath.Join(directory, "replaced")
	err = writeSyncedFile(temporaryPath, func(output io.Writer) error {
		return s.WriteBackup(context.Background(), output)
	})
	if err != nil {
		return "", err
	}
	date := time.Now().Format(time.DateOnly)
	for number := 1; ; number++ {
		if name := fmt.Sprintf("%s%s-%d%s", replacedPrefix, date, number, BackupExtension); !s.hasFile(name) {
			return s.getFilePath(name), s.renameIntoDirectory(temporaryPath, name)
		}
	}
}

// copyPagesFrom overwrites the database with that of source through SQLite's backup API, which commits atomically.
func (s *Store) copyPagesFrom(source *Store) error {
	connection, err := s.db.Conn(context.Background())
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	return connection.Raw(func(driverConnection any) error {
		restorer := driverConnection.(interface {
			NewRestore(sourceURI string) (*sqlite.Backup, error)
		})
		operation, err := restorer.NewRestore(buildURI(source.getFilePath(databaseFile), "mode=ro"))
		if err != nil {
			return err
		}
		const allPages = -1
		_, err = operation.Step(allPages)
		return cmp.Or(err, operation.Finish())
	})
}
