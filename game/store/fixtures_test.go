package store

import (
	"bytes"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"spinoff/game/list"
)

type (
	testSetup struct{ Players []string }
	testEvent struct{ Landing int }
	testLog   = Log[testSetup, testEvent]

	testSettings struct {
		Pace   string
		Volume int
	}
)

const (
	showdownKind Kind = "showdown"
	spinKind     Kind = "spin"
	wheelKind    Kind = "wheel"
	drawKind     Kind = "draw"
	guessKind    Kind = "guess"
)

var testStartTime = time.UnixMilli(1_800_000_000_123)

func requireValue[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func assertNoError(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func assertErrorContains(t *testing.T, err error, substring string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), substring) {
		t.Errorf("err = %v, expected an error with %q", err, substring)
	}
}

func openStore(tb testing.TB, directory string) *Store {
	tb.Helper()
	s, err := Open(directory)
	assertNoError(tb, err)
	tb.Cleanup(func() { assertNoError(tb, s.Close()) })
	return s
}

func reopenStore(t *testing.T, s *Store) *Store {
	t.Helper()
	assertNoError(t, s.Close())
	return openStore(t, s.GetDirectory())
}

// playGame saves game with one transaction for each of landings.
func playGame(s *Store, game Game, players string, landings ...int) (testLog, error) {
	game.StartTime = testStartTime
	log := testLog{Game: game, Setup: testSetup{strings.Fields(players)}}
	for i, landing := range landings {
		outcome := Outcome{IsFinished: i == len(landings)-1, Summary: players, Report: EncodeJSON(testEvent{landing})}
		err := s.RunTransaction(func(tx *Tx) { log = log.AppendEvent(tx, testEvent{landing}, outcome) })
		if err != nil {
			return testLog{}, err
		}
	}
	return log, nil
}

func newNamedList(name string, l list.List) List { return List{Name: name, List: l} }

// newPrizeList returns a list with every field and status of version 1.
func newPrizeList() list.List {
	l := list.NewList("Mug", "李明", "=1+1").AddStatus(list.StatusAbsent, 1).AddStatus(list.StatusDrawn, 2)
	l.Entries[0].Weight = 2.5
	l.Entries[0].Color = color.RGBA{R: 0xd5, G: 0x0f, B: 0x25, A: 0xff}
	return l
}

// findFilesContaining returns the names of the files under directory that contain text.
func findFilesContaining(t *testing.T, directory, text string) (files []string) {
	assertNoError(t, filepath.WalkDir(directory, func(path string, entry fs.DirEntry, err error) error {
		isDataFile := err == nil && !entry.IsDir() && entry.Name() != lockFile
		if isDataFile && bytes.Contains(requireValue(os.ReadFile(path)), []byte(text)) {
			files = append(files, entry.Name())
		}
		return err
	}))
	return files
}

func assertEqual[T any](t *testing.T, subject string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("%s = %+v, expected %+v", subject, actual, expected)
	}
}

// newStaffList returns a list with sequential IDs, an attribute and identity keys.
func newStaffList() list.List {
	l := list.NewList("Wei Zhang", "Ann", "Wei Zhang", "Bo")
	l.Attributes = []list.Attribute{{Name: "Department", Values: []string{"Sales", "Légal", "IT", "Payroll"}}}
	for _, staffNumber := range []string{"17", "4", "23", "9"} {
		l.IdentityKeys = append(l.IdentityKeys, list.HashIdentity(staffNumber))
	}
	return l
}

// newListGame returns a game that is played with l.
func newListGame(l List) Game {
	return Game{Kind: wheelKind, GroupKey: l.ID.GetGroupKey(), EntriesHash: l.EntriesHash, IDsHash: l.IDsHash}
}

func saveStatuses(t *testing.T, s *Store, l List) {
	assertNoError(t, s.RunTransaction(func(tx *Tx) { tx.WriteStatuses(l) }))
}

func countRows(t *testing.T, s *Store, table string) (rowCount int) {
	assertNoError(t, s.db.QueryRow("SELECT count(*) FROM "+table).Scan(&rowCount))
	return rowCount
}
