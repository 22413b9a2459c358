package dialogs

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
)

func TestFailedOrCancelledReplacementKeepsOldFile(t *testing.T) {
	for name, c := range map[string]struct {
		writeErr    error
		isCancelled bool
		expected    string
	}{
		"saved":     {expected: "new"},
		"failed":    {writeErr: errors.New("disk full"), expected: "old"},
		"cancelled": {isCancelled: true, expected: "old"},
	} {
		synctest.Test(t, func(t *testing.T) {
			directory := t.TempDir()
			r := &fileReplacement{path: filepath.Join(directory, "results.csv")}
			r.write = func(_ context.Context, w io.Writer) error {
				_, err := io.WriteString(w, "new")
				return errors.Join(err, c.writeErr)
			}
			if err := os.WriteFile(r.path, []byte("old"), 0o600); err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			err := r.writeTemporaryFile(ctx)
			if err == nil && !c.isCancelled {
				err = r.renameTemporaryFile()
			}
			cancel()
			synctest.Wait()
			content, _ := os.ReadFile(r.path)
			files, _ := os.ReadDir(directory)
			if string(content) != c.expected || !errors.Is(err, c.writeErr) || len(files) != 1 {
				t.Errorf("%s: content = %q, file count = %d, err = %v", name, content, len(files), err)
			}
		})
	}
}
