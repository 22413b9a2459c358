package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"spinoff/game/message"
)

// outputFile is a file that a flag asks for. It is skipped if path is empty.
type outputFile struct {
	path         string
	writeContent func(context.Context, io.Writer) error
	// isPrivate lets only the owner read the file.
	isPrivate bool
}

// saveNewFiles writes and syncs all of files, or none. It fails if one is a non-empty regular file, which could be
// the only receipt of a previous draw. An empty file, such as mktemp creates, is accepted.
func saveNewFiles(ctx context.Context, files ...outputFile) error {
	if len(files) == 0 {
		return nil
	}
	if files[0].path == "" {
		return saveNewFiles(ctx, files[1:]...)
	}
	discardFile, err := files[0].writeNewFile(ctx)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	err = message.New("cli.save_failed").With("Path", files[0].path).WrapError(err)
	if err == nil {
		err = saveNewFiles(ctx, files[1:]...)
	}
	if err != nil {
		discardFile() // Its content would make a retry fail.
	}
	return err
}

// writeNewFile returns a function that undoes it, even with an error.
func (f outputFile) writeNewFile(ctx context.Context) (discardFile func(), err error) {
	permissions := fs.FileMode(0o666)
	if f.isPrivate {
		permissions = 0o600
	}
	discardFile = func() { _ = os.Remove(f.path) }
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if errors.Is(err, fs.ErrExist) {
		discardFile = func() { _ = os.Truncate(f.path, 0) }
		file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	}
	if err != nil {
		return func() {}, err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return func() {}, err
	case !info.Mode().IsRegular(): // A pipe or a device has no permissions to set, and cannot be synced.
		return func() {}, f.writeContent(ctx, file)
	case info.Size() > 0:
		return func() {}, message.New("cli.file_exists").ToError()
	case f.isPrivate:
		err = restrictToOwner(file)
	}
	if err == nil {
		err = f.writeContent(ctx, file)
	}
	if err == nil {
		err = file.Sync()
		syncDirectory(filepath.Dir(f.path))
	}
	return discardFile, err
}

// syncDirectory makes the entries of path durable. Errors are ignored, since not every system supports this.
func syncDirectory(path string) {
	if directory, err := os.Open(path); err == nil {
		_ = directory.Sync()
		_ = directory.Close()
	}
}
