package store

import (
	"bufio"
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spinoff/game/list"
)

// dumpRows returns every row of every table, as text.
func dumpRows(tb testing.TB, s *Store) string {
	var dump strings.Builder
	for table := range strings.SplitSeq(tablesByVersion[len(migrations)-1]+", sqlite_sequence", ", ") {
		assertNoError(tb, s.queryRows(func(row *sql.Rows) error {
			values := make([]any, len(requireValue(row.Columns())))
			destinations := make([]any, len(values))
			for i := range values {
				destinations[i] = &values[i]
			}
			err := row.Scan(destinations...)
			fmt.Fprintf(&dump, "%s %q\n", table, values)
			return err
		}, "SELECT * FROM "+table))
	}
	return dump.String()
}

func writeBackupFile(tb testing.TB, data []byte) (path string) {
	path = filepath.Join(tb.TempDir(), "all"+BackupExtension)
	assertNoError(tb, os.WriteFile(path, data, 0o600))
	return path
}

func buildBackup(tb testing.TB, s *Store) []byte {
	var backup bytes.Buffer
	assertNoError(tb, s.WriteBackup(tb.Context(), &backup))
	return backup.Bytes()
}

// archiveDatabase returns a backup that holds database unchanged.
func archiveDatabase(t *testing.T, database []byte) []byte {
	_, path := writeDatabaseFile(t, database)
	var backup bytes.Buffer
	assertNoError(t, writeArchive(t.Context(), &backup, path))
	return backup.Bytes()
}

func restoreFile(s *Store, path string) (replacedPath string, err error) {
	backup, err := s.OpenBackup(context.Background(), path)
	if err != nil {
		return "", err
	}
	replacedPath, err = s.RestoreBackup(backup)
	return replacedPath, errors.Join(err, backup.Close())
}

func openFrozenStore(t *testing.T, version int) *Store {
	directory, _ := writeDatabaseFile(t, requireValue(os.ReadFile(fmt.Sprintf("testdata/version-%d.db", version))))
	return openStore(t, directory)
}

func TestRestoreReplacesEveryRowAndKeepsReplacedData(t *testing.T) {
	runInEveryJournalMode(t, func(t *testing.T, s *Store) {
		source := openFrozenStore(t, 3) // It has pictures and sounds.
		requireValue(playGame(s, Game{Kind: spinKind}, "Zebedee", 5))
		before := dumpRows(t, s)
		replacedPath := requireValue(restoreFile(s, writeBackupFile(t, buildBackup(t, source))))
		assertEqual(t, "the restored rows", dumpRows(t, s), dumpRows(t, source))
		assertJournalMode(t, s, s.journalMode)
		files := findFilesContaining(t, s.GetDirectory(), "Zebedee")
		assertEqual(t, "whether the database holds replaced data", strings.Contains(fmt.Sprint(files), databaseFile), false)

		requireValue(restoreFile(s, replacedPath))
		assertEqual(t, "the rows after a restore of replacedPath", dumpRows(t, s), before)
		assertNoError(t, s.DeleteEverything())
		assertEqual(t, "the remaining copies", requireValue(filepath.Glob(s.getFilePath("replaced-*"))), nil)
	})
}

func TestOlderBackupIsMigrated(t *testing.T) {
	for version := 1; version <= 4; version++ {
		s := openStore(t, t.TempDir())
		database := requireValue(os.ReadFile(fmt.Sprintf("testdata/version-%d.db", version)))
		requireValue(restoreFile(s, writeBackupFile(t, archiveDatabase(t, database))))
		assertEqual(
			t,
			fmt.Sprint("version ", version),
			dumpRows(t, reopenStore(t, s)),
			dumpRows(t, openFrozenStore(t, version)),
		)
	}
}

func TestInvalidBackupIsRefused(t *testing.T) {
	s := openFrozenStore(t, 3)
	before := dumpRows(t, s)
	database, valid := buildDatabaseFile(t, "Ann"), buildBackup(t, s)
	alter := func(statement string) []byte { return archiveDatabase(t, alterDatabase(t, database, statement)) }
	flipped := bytes.Clone(valid)
	flipped[len(flipped)/2] ^= 1
	for name, testCase := range map[string]struct {
		file     []byte
		expected error
	}{
		"empty":              {nil, ErrNotBackup},
		"text":               {[]byte("Ann\nBo\n"), ErrNotBackup},
		"truncated":          {valid[:len(valid)-30], ErrNotBackup},
		"another archive":    {bytes.ReplaceAll(valid, []byte(databaseFile), []byte("spinoff.js")), ErrNotBackup},
		"flipped bit":        {flipped, ErrBackupDamaged},
		"empty database":     {archiveDatabase(t, nil), ErrBackupDamaged},
		"overwritten pages":  {archiveDatabase(t, overwriteTail(database, 3*pageSize)), ErrBackupDamaged},
		"truncated database": {archiveDatabase(t, database[:len(database)-100]), ErrBackupDamaged},
		"missing column":     {alter("ALTER TABLE lists DROP COLUMN short_names"), ErrBackupDamaged},
		"trigger":            {alter("CREATE TRIGGER t AFTER INSERT ON games BEGIN DELETE FROM lists; END"), ErrBackupDamaged},
		"orphaned events":    {alter("DELETE FROM games"), ErrBackupDamaged},
		"invalid setting":    {alter("INSERT INTO settings VALUES ('window', '{')"), ErrBackupDamaged},
		"newer":              {alter(fmt.Sprint("PRAGMA user_version = ", len(migrations)+1)), ErrBackupNewer},
	} {
		if _, err := restoreFile(s, writeBackupFile(t, testCase.file)); !errors.Is(err, testCase.expected) {
			t.Errorf("%s: err = %v, expected %v", name, err, testCase.expected)
		}
	}
	_, err := restoreFile(s, filepath.Join(t.TempDir(), "missing"))
	assertErrorContains(t, err, "that backup cannot be read")
	assertEqual(t, "the rows", dumpRows(t, s), before)
	assertEqual(t, "the temporary files", requireValue(filepath.Glob(s.getFilePath(temporaryPrefix+"*"))), nil)
}

func TestLockedListBlocksBackupAndRestore(t *testing.T) {
	s := openStore(t, t.TempDir())
	class := requireValue(s.SaveList(newNamedList("7B", list.NewList("Ann", "Bo"))))
	pathWithoutPIN := writeBackupFile(t, buildBackup(t, s))
	assertNoError(t, s.SavePIN(class.ID, "1234"))
	_, restoreErr := restoreFile(s, pathWithoutPIN)
	for _, err := range []error{restoreErr, s.WriteBackup(t.Context(), new(bytes.Buffer))} {
		assertEqual(t, "errors.Is(err, ListLockedError)", errors.Is(err, ListLockedError{class.ID}), true)
	}
	assertNoError(t, s.UnlockLists(class.ID, "1234"))
	path := writeBackupFile(t, buildBackup(t, s))
	for _, target := range []*Store{s, openStore(t, t.TempDir())} {
		requireValue(restoreFile(target, path))
		assertEqual(t, "the state after a restore", target.GetLockState(class.ID), LockClosed)
	}
}

func TestCancelledBackupLeavesNoFiles(t *testing.T) {
	s := openFrozenStore(t, 3)
	path := writeBackupFile(t, buildBackup(t, s))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := s.OpenBackup(ctx, path)
	assertEqual(t, "the errors", []error{err, s.WriteBackup(ctx, new(bytes.Buffer))}, []error{ctx.Err(), ctx.Err()})
	assertEqual(t, "the temporary files", requireValue(filepath.Glob(s.getFilePath(temporaryPrefix+"*"))), nil)
}

// childRestoreVariable makes the test binary a child process that calls restoreForever with its arguments.
const childRestoreVariable = "SPINOFF_STORE_TEST_RESTORE"

func restoreForever(directory string, mode journalMode, paths []string) {
	s := requireValue(openInJournalMode(directory, mode))
	for i := 0; ; i++ {
		requireValue(restoreFile(s, paths[i%len(paths)]))
		fmt.Println("restored")
	}
}

func TestKillDuringRestoreLeavesOldOrNewData(t *testing.T) {
	large := openStore(t, t.TempDir())
	saveGames(t, large, 500)
	var paths []string
	isExpected := map[string]bool{}
	for _, source := range []*Store{large, openFrozenStore(t, 3)} {
		paths = append(paths, writeBackupFile(t, buildBackup(t, source)))
		isExpected[dumpRows(t, source)] = true
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, mode := range journalModes {
		directory := t.TempDir()
		for range 8 {
			arguments := append([]string{directory, string(mode)}, paths...)
			child := exec.CommandContext(t.Context(), requireValue(os.Executable()), arguments...)
			child.Env = append(os.Environ(), childRestoreVariable+"=1")
			child.Stderr = os.Stderr
			scanner := bufio.NewScanner(requireValue(child.StdoutPipe()))
			startTime := time.Now()
			assertNoError(t, child.Start())
			assertEqual(t, "whether the child has restored a backup", scanner.Scan(), true)
			time.Sleep(time.Duration(random.Float64() * float64(time.Since(startTime))))
			assertNoError(t, child.Process.Kill())
			_ = child.Wait() // The error is the kill signal.
			s := requireValue(openInJournalMode(directory, mode))
			assertEqual(t, "whether the rows are those of one backup", isExpected[dumpRows(t, s)], true)
			assertEqual(t, "the temporary files", requireValue(filepath.Glob(s.getFilePath(temporaryPrefix+"*"))), nil)
			assertNoError(t, s.Close())
		}
	}
}

func BenchmarkBackup(b *testing.B) {
	s := openStore(b, b.TempDir())
	saveGames(b, s, 100_000)
	sound := make([]byte, 50<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sound)
	assertNoError(b, s.SaveSounds(map[SoundRole]SoundFile{SoundSpin: {"spin.mp3", sound}}, func(*Tx) {}))
	path := writeBackupFile(b, buildBackup(b, s))
	b.Run("back up", func(b *testing.B) {
		for b.Loop() {
			buildBackup(b, s)
		}
	})
	b.Run("restore", func(b *testing.B) {
		for b.Loop() {
			requireValue(restoreFile(s, path))
		}
	})
}
