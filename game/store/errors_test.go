package store

import (
	"bufio"
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// buildDatabaseFile returns the bytes of a database with one game of players.
func buildDatabaseFile(t *testing.T, players string) []byte {
	s := openStore(t, t.TempDir())
	requireValue(playGame(s, Game{Kind: showdownKind}, players, 30, 15))
	assertNoError(t, s.Close())
	return requireValue(os.ReadFile(s.getFilePath(databaseFile)))
}

func writeDatabaseFile(t *testing.T, database []byte) (directory, path string) {
	directory = t.TempDir()
	path = filepath.Join(directory, databaseFile)
	assertNoError(t, os.WriteFile(path, database, 0o600))
	return directory, path
}

// alterDatabase returns database after a plain SQLite connection has executed statement.
func alterDatabase(t *testing.T, database []byte, statement string) []byte {
	_, path := writeDatabaseFile(t, database)
	db := requireValue(sql.Open("sqlite", path))
	requireValue(db.Exec(statement))
	assertNoError(t, db.Close())
	return requireValue(os.ReadFile(path))
}

const pageSize = 4096

// overwriteTail returns database with every byte from offset on overwritten.
func overwriteTail(database []byte, offset int) []byte {
	return append(bytes.Clone(database[:offset]), bytes.Repeat([]byte{0xff}, len(database)-offset)...)
}

func TestCorruptDatabaseIsQuarantined(t *testing.T) {
	validFile := buildDatabaseFile(t, "Ann Bo")
	directory, path := writeDatabaseFile(t, nil)
	quarantinedFiles := map[string][]byte{}
	for name, corruptFile := range map[string][]byte{
		"not a database":            []byte("Dear diary, today I spun a wheel."),
		"one byte":                  []byte("x"),
		"truncated":                 validFile[:len(validFile)/2],
		"overwritten":               overwriteTail(validFile, 3*pageSize),
		"another program's":         alterDatabase(t, nil, "CREATE TABLE recipes (name TEXT)"),
		"without a table":           alterDatabase(t, validFile, "DROP TABLE events"),
		"version 1 without a table": alterDatabase(t, requireValue(os.ReadFile("testdata/version-1.db")), "DROP TABLE lists"),
	} {
		assertNoError(t, os.WriteFile(path, corruptFile, 0o600))
		s := openStore(t, directory)
		if s.QuarantineDirectory == "" || requireValue(playGame(s, Game{Kind: spinKind}, "Cy", 5)).ID != 1 {
			t.Errorf("%s: QuarantineDirectory is empty", name)
		} else {
			quarantinedFiles[s.QuarantineDirectory] = corruptFile
		}
		assertNoError(t, s.Close())
	}
	for path, expected := range quarantinedFiles {
		if !bytes.Equal(requireValue(os.ReadFile(filepath.Join(path, databaseFile))), expected) {
			t.Errorf("the file in %s has changed", path)
		}
	}
}

func TestLargeCorruptDatabaseIsQuarantinedAtNextOpen(t *testing.T) {
	large := buildDatabaseFile(t, strings.Repeat("Ann ", maxCheckedFileSize/4))
	directory, _ := writeDatabaseFile(t, overwriteTail(large, len(large)/4))
	s := openStore(t, directory)
	_, err := LoadGame[testSetup, testEvent](s, 1)
	assertErrorContains(t, err, "is damaged; when Spinoff next starts")
	s = reopenStore(t, s)
	if s.QuarantineDirectory == "" {
		t.Error("QuarantineDirectory is empty")
	}
	s = reopenStore(t, s)
	if s.QuarantineDirectory != "" {
		t.Error("the new database was quarantined too")
	}
}

func TestNewerDatabaseIsRejectedUnchanged(t *testing.T) {
	statement := fmt.Sprintf("DROP TABLE events; PRAGMA user_version = %d", len(migrations)+1)
	newer := alterDatabase(t, buildDatabaseFile(t, "Ann"), statement)
	directory, path := writeDatabaseFile(t, newer)
	for _, opener := range []func(string) (*Store, error){Open, OpenReadOnly, Open} {
		_, err := opener(directory)
		if !errors.Is(err, ErrNewerVersion) || !bytes.Equal(requireValue(os.ReadFile(path)), newer) {
			t.Errorf("err = %v, or the file changed", err)
		}
	}
}

func TestInterruptedCreationIsRolledBack(t *testing.T) {
	// A copy of both files during the first transaction is the state that a killed process leaves.
	_, path := writeDatabaseFile(t, nil)
	db := requireValue(sql.Open("sqlite", path))
	tx := requireValue(db.Begin())
	requireValue(tx.Exec("PRAGMA cache_size = 1; CREATE TABLE half (made); INSERT INTO half VALUES (zeroblob(200000))"))
	directory, copyPath := writeDatabaseFile(t, requireValue(os.ReadFile(path)))
	assertNoError(t, os.WriteFile(copyPath+"-journal", requireValue(os.ReadFile(path+"-journal")), 0o600))
	assertNoError(t, errors.Join(tx.Rollback(), db.Close()))
	if s := openStore(t, directory); requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5)).ID != 1 {
		t.Error("the first game was not saved")
	}
}

func TestReadOnlyStoreSeesConcurrentWrites(t *testing.T) {
	directory := filepath.Join(t.TempDir(), "data")
	if reader, err := OpenReadOnly(directory); reader != nil || err != nil {
		t.Fatalf("with nothing saved, OpenReadOnly() = %v, %v", reader, err)
	}
	if _, err := os.Stat(directory); err == nil {
		t.Error("OpenReadOnly created the directory")
	}
	s := openStore(t, directory)
	reader := requireValue(OpenReadOnly(directory))
	for expected := 1; expected <= 2; expected++ {
		requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
		if actual := requireValue(reader.CountGames(Filter{})); actual != expected {
			t.Errorf("the reader sees %d games, expected %d", actual, expected)
		}
	}
	if err := reader.DeleteGame(1); err == nil {
		t.Error("the reader deleted a game")
	}
	assertNoError(t, reader.Close())
}

// childDirectoryVariable makes the test binary a child process that saves games in that directory until it is killed.
const childDirectoryVariable = "SPINOFF_STORE_TEST_DIR"

func TestMain(m *testing.M) {
	if os.Getenv(childRestoreVariable) != "" {
		restoreForever(os.Args[1], journalMode(os.Args[2]), os.Args[3:])
	}
	if directory := os.Getenv(childDirectoryVariable); directory != "" {
		s := requireValue(Open(directory))
		for {
			runtime.GC() // The lock must not depend on an object that can be garbage collected.
			fmt.Println(requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5)).ID)
		}
	}
	os.Exit(m.Run())
}

func TestLockIsHeldUntilProcessIsKilled(t *testing.T) {
	directory := t.TempDir()
	child := exec.CommandContext(t.Context(), requireValue(os.Executable()))
	child.Env = append(os.Environ(), childDirectoryVariable+"="+directory)
	child.Stderr = os.Stderr
	scanner := bufio.NewScanner(requireValue(child.StdoutPipe()))
	assertNoError(t, child.Start())
	committedCount := 0
	for committedCount < 5 && scanner.Scan() {
		committedCount++
	}
	if _, err := Open(directory); !errors.Is(err, ErrInUse) {
		t.Errorf("Open() in a second process = %v, expected ErrInUse", err)
	}
	reader := requireValue(OpenReadOnly(directory))
	if gameCount := requireValue(reader.CountGames(Filter{})); gameCount < committedCount {
		t.Errorf("a reader sees %d of %d games", gameCount, committedCount)
	}
	assertNoError(t, errors.Join(reader.Close(), child.Process.Kill()))
	for scanner.Scan() {
		committedCount++
	}
	_ = child.Wait() // The error is the kill signal.
	s := openStore(t, directory)
	gameCount := requireValue(s.CountGames(Filter{}))
	last := requireValue(LoadCurrentGame[testSetup, testEvent](s, spinKind))
	if s.QuarantineDirectory != "" || gameCount < committedCount || int(last.ID) != gameCount || len(last.Events) != 1 {
		t.Errorf("of %d committed games, %d survive, and the last is %+v", committedCount, gameCount, last)
	}
	if _, err := Open(directory); !errors.Is(err, ErrInUse) {
		t.Errorf("a second Open() in this process = %v, expected ErrInUse", err)
	}
}

func TestFullDiskIsReported(t *testing.T) {
	s := openStore(t, t.TempDir())
	requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
	// SQLite reports max_page_count with the error code of a full disk.
	s.db.SetMaxOpenConns(1)
	requireValue(s.db.Exec("PRAGMA max_page_count = 1"))
	longText := strings.Repeat("Bo ", pageSize)
	_, err := playGame(s, Game{Kind: spinKind}, longText, 10)
	assertErrorContains(t, err, "is full, so nothing can be saved")
	settings := requireValue(LoadSettings(s, "window", testSettings{}))
	assertErrorContains(t, settings.ChangeValue(func(c *testSettings) { c.Pace = longText }), "is full")
	if settings.GetValue().Pace != longText {
		t.Error("the unsaved value was not kept in memory")
	}
	requireValue(s.db.Exec("PRAGMA max_page_count = 1000"))
	if log := requireValue(playGame(s, Game{Kind: spinKind}, longText, 10)); log.ID != 2 {
		t.Errorf("with free space, the next game has ID %d, expected 2", log.ID)
	}
}

func TestFileAsDirectoryIsReported(t *testing.T) {
	_, path := writeDatabaseFile(t, nil)
	_, err := Open(path)
	assertErrorContains(t, err, "is not a folder")
}
