//go:build unix

package store

import (
	"strings"
	"syscall"
	"testing"
)

func TestCommittedDeletionSucceedsDespiteFailedCheckpoint(t *testing.T) {
	const playerName = "Zebedee"
	s := openStoreInMode(t, t.TempDir(), journalWAL)
	requireValue(playGame(s, Game{Kind: spinKind}, strings.Repeat("Bo ", 1<<18), 5))
	deleted := requireValue(playGame(s, Game{Kind: spinKind}, strings.Repeat(playerName+" ", pageSize), 5))
	assertNoError(t, s.truncateLog())

	// The limit allows writes to the write-ahead log, but not to the end of the database, where the game is.
	var originalLimit syscall.Rlimit
	assertNoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &originalLimit))
	assertNoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: originalLimit.Max}))
	deleteErr := s.DeleteGame(deleted.ID)
	checkpointErr := s.truncateLog()
	assertNoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &originalLimit))
	if deleteErr != nil || checkpointErr == nil {
		t.Fatalf("DeleteGame() = %v, truncateLog() = %v, expected only the latter to fail", deleteErr, checkpointErr)
	}
	if gameCount := requireValue(s.CountGames(Filter{})); gameCount != 1 {
		t.Errorf("the game count is %d, expected 1", gameCount)
	}
	assertNoError(t, s.Close())
	if files := findFilesContaining(t, s.GetDirectory(), playerName); files != nil {
		t.Errorf("after Close, the deleted game is still in %v", files)
	}
}
