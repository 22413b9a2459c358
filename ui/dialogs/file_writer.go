package dialogs

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"spinoff/game/message"
)

// fileReplacement writes a file in the two stages of a job, so that a failure or Cancel leaves any old file intact.
type fileReplacement struct {
	path          string
	write         func(context.Context, io.Writer) error
	temporaryPath string
}

// writeTemporaryFile writes a file beside path. If it has not been renamed when ctx ends, it is removed.
func (r *fileReplacement) writeTemporaryFile(ctx context.Context) error {
	file, err := os.CreateTemp(filepath.Dir(r.path), ".spinoff-*")
	if err != nil {
		return r.describeError(err)
	}
	r.temporaryPath = file.Name()
	mode := fs.FileMode(0o644)
	if oldFile, err := os.Stat(r.path); err == nil {
		mode = oldFile.Mode().Perm()
	}
	_ = file.Chmod(mode) // FAT file systems have no modes.
	buffer := bufio.NewWriter(file)
	err = cmp.Or(r.write(ctx, buffer), buffer.Flush(), file.Sync(), file.Close())
	context.AfterFunc(ctx, func() { _ = os.Remove(r.temporaryPath) })
	return r.describeError(err)
}

func (r *fileReplacement) renameTemporaryFile() error { return os.Rename(r.temporaryPath, r.path) }

// describeError replaces the temporary path in err with the user's path.
func (r *fileReplacement) describeError(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return message.New("dialogs.save_failed").With("Path", r.path).WrapError(pathError.Err)
	}
	return err
}
