//go:build unix

package store

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// makeReadOnly removes write permission from directory and its files until the test ends.
func makeReadOnly(t *testing.T, directory string) {
	for _, file := range requireValue(os.ReadDir(directory)) {
		assertNoError(t, os.Chmod(filepath.Join(directory, file.Name()), 0o444))
	}
	assertNoError(t, os.Chmod(filepath.Dir(directory), 0o755))
	assertNoError(t, os.Chmod(directory, 0o555))
	t.Cleanup(func() { assertNoError(t, os.Chmod(directory, 0o755)) })
	// Permissions do not apply to root, so the test changes its effective user ID.
	if os.Geteuid() == 0 {
		const nobodyUserID = 65534
		if err := syscall.Seteuid(nobodyUserID); err != nil {
			t.Skip("cannot change the effective user ID:", err)
		}
		t.Cleanup(func() { assertNoError(t, syscall.Seteuid(0)) })
	}
}

func TestReadOnlyDirectoryIsReported(t *testing.T) {
	directory := t.TempDir()
	makeReadOnly(t, directory)
	for _, path := range []string{directory, filepath.Join(directory, "new")} {
		_, err := Open(path)
		assertErrorContains(t, err, "is read-only, so nothing can be saved")
	}
}

func TestHistoryIsReadableInReadOnlyDirectory(t *testing.T) {
	runInEveryJournalMode(t, func(t *testing.T, s *Store) {
		requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
		assertNoError(t, s.Close())
		makeReadOnly(t, s.GetDirectory())
		_, err := openInJournalMode(s.GetDirectory(), s.journalMode)
		assertErrorContains(t, err, "is read-only, so nothing can be saved")
		reader, err := OpenReadOnly(s.GetDirectory())
		assertNoError(t, err)
		assertEqual(t, "the game count", requireValue(reader.CountGames(Filter{})), 1)
		assertNoError(t, reader.Close())
	})
}

func TestFailedWriteLosesNoData(t *testing.T) {
	s := openStore(t, t.TempDir())
	requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
	var before syscall.Rlimit
	assertNoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	assertNoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: before.Max}))
	_, err := playGame(s, Game{Kind: spinKind}, strings.Repeat("Bo ", 1<<19), 10)
	assertNoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before))
	assertErrorContains(t, err, "so nothing can be saved")
	s = reopenStore(t, s)
	if s.QuarantineDirectory != "" || requireValue(s.CountGames(Filter{})) != 1 {
		t.Errorf("afterwards there are %d games", requireValue(s.CountGames(Filter{})))
	}
}
