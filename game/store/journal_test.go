package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var journalModes = []journalMode{journalWAL, journalRollback}

func openInJournalMode(directory string, mode journalMode) (*Store, error) {
	return openWithJournal(directory, func(string) journalMode { return mode })
}

func openStoreInMode(tb testing.TB, directory string, mode journalMode) *Store {
	s := requireValue(openInJournalMode(directory, mode))
	tb.Cleanup(func() { assertNoError(tb, s.Close()) })
	return s
}

func runInEveryJournalMode(t *testing.T, test func(t *testing.T, s *Store)) {
	for _, mode := range journalModes {
		t.Run(string(mode), func(t *testing.T) { test(t, openStoreInMode(t, t.TempDir(), mode)) })
	}
}

func assertJournalMode(t *testing.T, s *Store, expected journalMode) {
	t.Helper()
	var actual string
	assertNoError(
		t,
		s.db.QueryRow("SELECT journal_mode FROM pragma_journal_mode, (SELECT count(*) FROM games)").Scan(&actual),
	)
	assertEqual(t, "the journal mode", journalMode(strings.ToUpper(actual)), expected)
	assertEqual(t, "whether there is shared memory", s.hasFile(sharedMemoryFile), expected == journalWAL)
}

// copyFiles returns a new directory with the files names of s, as a killed process leaves them.
func copyFiles(t *testing.T, s *Store, names ...string) (directory string) {
	directory = t.TempDir()
	for _, name := range names {
		assertNoError(t, os.WriteFile(filepath.Join(directory, name), requireValue(os.ReadFile(s.getFilePath(name))), 0o600))
	}
	return directory
}

func TestJournalModeIsConvertedWithoutLoss(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalWAL)
	saveGames(t, s, 50) // They are only in the WAL.
	expected := dumpRows(t, s)
	directory := copyFiles(t, s, databaseFile, walFile, sharedMemoryFile)
	for _, mode := range []journalMode{journalRollback, journalWAL, journalRollback} {
		s = openStoreInMode(t, directory, mode)
		assertEqual(t, "the rows", dumpRows(t, s), expected)
		assertJournalMode(t, s, mode)
		assertNoError(t, s.Close())
	}
}

func TestSlowReaderDoesNotBlockCommits(t *testing.T) {
	runInEveryJournalMode(t, func(t *testing.T, s *Store) {
		const gameCount = 1500 // several batches
		saveGames(t, s, gameCount)
		reader := requireValue(OpenReadOnly(s.GetDirectory()))
		var lastID GameID
		assertNoError(t, reader.ForEachGame(Filter{Kind: spinKind}, func(game Game) (err error) {
			lastID++
			assertEqual(t, "the ID", game.ID, lastID)
			if game.ID%500 == 1 {
				_, err = playGame(s, Game{Kind: wheelKind}, "Ann", 5)
			}
			return err
		}))
		assertEqual(t, "the last ID", lastID, gameCount)
		assertEqual(t, "whether the reader can delete", reader.DeleteGame(1) == nil, false)
		assertNoError(t, reader.Close())
	})
}

func TestReaderRollsBackInterruptedCommit(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalRollback)
	saveGames(t, s, 200)
	tx := requireValue(s.db.Begin())
	requireValue(tx.Exec("PRAGMA cache_size = 1; DELETE FROM games"))
	directory := copyFiles(t, s, databaseFile, rollbackJournalFile)
	assertNoError(t, tx.Rollback())
	reader := requireValue(OpenReadOnly(directory))
	assertEqual(t, "the game count", requireValue(reader.CountGames(Filter{})), 200)
	assertNoError(t, reader.Close())
}

func TestSecondOpenOnShareIsRefused(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalRollback)
	_, err := openInJournalMode(s.GetDirectory(), journalRollback)
	assertErrorContains(t, err, "may be on another computer")
	assertEqual(t, "errors.Is(err, ErrInUse)", errors.Is(err, ErrInUse), true)
}

func TestEmptyDatabaseIsReportedAndItsWALKept(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalWAL)
	assertEqual(t, "WasEmpty of a new database", s.WasEmpty, false)
	saveGames(t, s, 5)
	directory := copyFiles(t, s, walFile)
	assertNoError(t, os.WriteFile(filepath.Join(directory, databaseFile), nil, 0o600))
	_, err := OpenReadOnly(directory)
	assertErrorContains(t, err, "is empty, so the saved data is lost")
	reopened := openStore(t, directory)
	assertEqual(t, "WasEmpty", reopened.WasEmpty, true)
	walInfo := requireValue(os.Stat(filepath.Join(reopened.QuarantineDirectory, walFile)))
	assertEqual(t, "the size of the quarantined WAL", walInfo.Size(), s.getFileSize(walFile))
	assertEqual(t, "WasEmpty at the next start", reopenStore(t, reopened).WasEmpty, false)
}

func TestWALOfDeletedDatabaseIsDiscarded(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalWAL)
	saveGames(t, s, 5)
	s = openStore(t, copyFiles(t, s, walFile))
	assertEqual(t, "the game count", requireValue(s.CountGames(Filter{})), 0)
}

func TestURIOfUNCPathHasNoAuthority(t *testing.T) {
	assertEqual(t, "the URI", buildURI("//server/home$/A #1/spinoff.db", "mode=ro"),
		"file:////server/home$/A%20%231/spinoff.db?mode=ro")
}

func BenchmarkCommit(b *testing.B) {
	for _, mode := range journalModes {
		b.Run(string(mode), func(b *testing.B) {
			s := openStoreInMode(b, b.TempDir(), mode)
			for b.Loop() {
				requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
			}
		})
	}
}
