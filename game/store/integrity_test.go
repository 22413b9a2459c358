package store

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// saveGames saves gameCount games, which fill several pages, in one transaction.
func saveGames(t testing.TB, s *Store, gameCount int) {
	assertNoError(t, s.RunTransaction(func(tx *Tx) {
		for range gameCount {
			outcome := Outcome{Summary: strings.Repeat("Ann ", 100), Report: []byte("{}")}
			testLog{Kind: spinKind}.AppendEvent(tx, testEvent{}, outcome)
		}
	}))
}

// assertTruncationDetected checks that OpenReadOnly rejects the database in directory, and that Open quarantines it.
func assertTruncationDetected(t *testing.T, directory string) {
	t.Helper()
	_, err := OpenReadOnly(directory)
	assertErrorContains(t, err, "is damaged; when Spinoff next starts")
	assertEqual(t, "whether it is quarantined", openStore(t, directory).QuarantineDirectory != "", true)
}

func TestTruncatedDatabaseYieldsNoRows(t *testing.T) {
	s := openStore(t, t.TempDir())
	saveGames(t, s, 200)
	assertNoError(t, s.Close())
	for name, database := range map[string][]byte{
		"current":   requireValue(os.ReadFile(s.getFilePath(databaseFile))),
		"version 1": requireValue(os.ReadFile("testdata/version-1.db")),
	} {
		size := len(database)
		for _, removedSize := range []int{1, 1000, pageSize - 1, pageSize, pageSize + 1, size / 2, size - 600, size - 1} {
			t.Run(name+"/"+strconv.Itoa(removedSize), func(t *testing.T) {
				directory, _ := writeDatabaseFile(t, database[:size-removedSize])
				assertTruncationDetected(t, directory)
			})
		}
	}
}

func TestTruncationIsDetectedBesideWAL(t *testing.T) {
	s := openStoreInMode(t, t.TempDir(), journalWAL)
	saveGames(t, s, 200)
	assertNoError(t, s.truncateLog())
	saveGames(t, s, 50)
	// These two files are what a killed process leaves: the newest pages are only in the WAL.
	database := requireValue(os.ReadFile(s.getFilePath(databaseFile)))
	wal := requireValue(os.ReadFile(s.getFilePath(walFile)))
	writeFiles := func(removedSize int) string {
		directory, path := writeDatabaseFile(t, database[:len(database)-removedSize])
		assertNoError(t, os.WriteFile(path+"-wal", wal, 0o600))
		return directory
	}
	reader := requireValue(OpenReadOnly(writeFiles(0)))
	assertEqual(t, "the game count", requireValue(reader.CountGames(Filter{})), 250)
	assertNoError(t, reader.Close())
	for _, removedSize := range []int{8 * pageSize, 8*pageSize + 1000} {
		assertTruncationDetected(t, writeFiles(removedSize))
	}
}
