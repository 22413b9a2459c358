package store

import (
	"archive/zip"
	"bufio"
	"cmp"
	"compress/flate"
	"context"
	"io"
	"os"
	"path/filepath"
	"time"

	"spinoff/game/contextio"
)

// BackupExtension is the extension of a backup: a zip archive whose one member is databaseFile.
const BackupExtension = ".spinoff-backup"

// WriteBackup writes a consistent copy of all data to output. It returns a ListLockedError if any list is locked.
func (s *Store) WriteBackup(ctx context.Context, output io.Writer) error {
	if id := s.FindLockedList(); id != 0 {
		return ListLockedError{id}
	}
	directory, err := s.createTemporaryDirectory()
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(directory) }() // The next Open removes what remains.
	snapshotPath := filepath.Join(directory, databaseFile)
	if _, err := s.db.ExecContext(ctx, "VACUUM INTO ?", snapshotPath); err != nil {
		return cmp.Or(ctx.Err(), s.translateError(err))
	}
	return writeArchive(ctx, output, snapshotPath)
}

func writeArchive(ctx context.Context, output io.Writer, snapshotPath string) error {
	snapshot, err := os.Open(snapshotPath)
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Close() }()
	archive := zip.NewWriter(output)
	// Most of a large database is pictures and sounds, which are already compressed.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(w, flate.BestSpeed)
	})
	member, err := archive.CreateHeader(&zip.FileHeader{Name: databaseFile, Method: zip.Deflate, Modified: time.Now()})
	if err != nil {
		return err
	}
	_, err = io.Copy(contextio.NewWriter(ctx, member), snapshot)
	return cmp.Or(err, archive.Close())
}

// writeSyncedFile creates the file at path with the output of write, and returns once that is durable.
func writeSyncedFile(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 1<<20)
	return cmp.Or(write(buffer), buffer.Flush(), file.Sync(), file.Close())
}
