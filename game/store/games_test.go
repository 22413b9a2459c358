package store

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"spinoff/game/list"
	"spinoff/game/message"
)

func TestGameSurvivesRestart(t *testing.T) {
	// The name has the URL metacharacters that the operating system allows.
	name := "on demand 100% #1 é"
	if runtime.GOOS != "windows" {
		name += "?"
	}
	s := openStore(t, filepath.Join(t.TempDir(), "parent", name))
	first := requireValue(playGame(s, Game{Kind: showdownKind}, "Ann Bo", 30, 15))
	second := requireValue(playGame(s, Game{Kind: showdownKind}, "<Cy> 李明", 65))
	s = reopenStore(t, s)
	if actual := requireValue(LoadGame[testSetup, testEvent](s, first.ID)); !reflect.DeepEqual(actual, first) {
		t.Errorf("LoadGame() = %+v, expected %+v", actual, first)
	}
	if actual := requireValue(LoadCurrentGame[testSetup, testEvent](s, showdownKind)); !reflect.DeepEqual(actual, second) {
		t.Errorf("the current game is %+v, expected %+v", actual, second)
	}
	assertNoError(t, s.RunTransaction(func(tx *Tx) { tx.ClearCurrentGame(showdownKind) }))
	actual := requireValue(LoadCurrentGame[testSetup, testEvent](s, showdownKind))
	if actual.ID != 0 || requireValue(s.CountGames(Filter{})) != 2 {
		t.Errorf("after ClearCurrentGame, the current game is %+v", actual)
	}
}

func TestFailedTransactionSavesNothing(t *testing.T) {
	s := openStore(t, t.TempDir())
	err := s.RunTransaction(func(tx *Tx) {
		testLog{Kind: spinKind}.BeginGame(tx)
		testLog{Kind: wheelKind, EntriesHash: "never saved"}.BeginGame(tx)
		testLog{Kind: guessKind}.BeginGame(tx)
	})
	if gameCount := requireValue(s.CountGames(Filter{})); err == nil || gameCount != 0 {
		t.Errorf("err = %v, with %d games saved", err, gameCount)
	}
}

func TestSettingsKeepDefaultsUntilChanged(t *testing.T) {
	s := openStore(t, t.TempDir())
	type olderSettings struct{ Pace string }
	settings := requireValue(LoadSettings(s, "window", olderSettings{}))
	assertNoError(t, settings.ChangeValue(func(value *olderSettings) { value.Pace = "instant" }))
	s = reopenStore(t, s)
	actual := requireValue(LoadSettings(s, "window", testSettings{"brisk", 7})).GetValue()
	if actual != (testSettings{"instant", 7}) {
		t.Errorf("GetValue() = %+v", actual)
	}
}

func TestDeletionLeavesNoTrace(t *testing.T) {
	const secret = "Zebedee"
	// The text spans many pages.
	longText := strings.Repeat(secret+" ", 3000)
	for name, deleteData := range map[string]func(s *Store) error{
		"a game and its list": func(s *Store) error {
			assertNoError(t, s.DeleteList(1))
			return s.DeleteGame(1)
		},
		"everything": func(s *Store) error {
			settings := requireValue(LoadSettings(s, "names", testSettings{}))
			assertNoError(t, settings.ChangeValue(func(value *testSettings) { value.Pace = secret }))
			quarantineDirectory := filepath.Join(s.GetDirectory(), "damaged-2027-01-01-1")
			assertNoError(t, os.Mkdir(quarantineDirectory, 0o700))
			assertNoError(t, os.WriteFile(filepath.Join(quarantineDirectory, databaseFile), []byte(secret), 0o600))
			return s.DeleteEverything()
		},
	} {
		s := openStore(t, t.TempDir())
		entries := list.NewList(strings.Fields(longText)...)
		entries.Attributes = []list.Attribute{{Name: secret, Values: strings.Fields(longText)}}
		l := requireValue(s.ImportList(secret, entries.RemoveEntry(0)))
		requireValue(playGame(s, newListGame(l), longText, 1, 2, 3))
		requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5))
		if len(findFilesContaining(t, s.GetDirectory(), secret)) == 0 {
			t.Fatal("findFilesContaining found no file before the deletion")
		}
		assertNoError(t, deleteData(s))
		if files := findFilesContaining(t, s.GetDirectory(), secret); files != nil {
			t.Errorf("deleting %s leaves traces in %v", name, files)
		}
		assertEqual(t, "the number of details blobs", countRows(t, s, "details"), 0)
	}
}

func TestFilterSelectsGames(t *testing.T) {
	s := openStore(t, t.TempDir())
	hash := requireValue(s.SaveList(newNamedList("Prizes", newPrizeList()))).EntriesHash
	for _, game := range []Game{
		{Kind: drawKind, GroupKey: "a"},
		{Kind: wheelKind, GroupKey: "a", EntriesHash: hash},
		{Kind: drawKind, GroupKey: "b", EntriesHash: hash},
		{Kind: drawKind, GroupKey: "b"},
	} {
		requireValue(playGame(s, game, "Ann", 5))
	}
	assertEqual(t, "ListSetupValues()", requireValue(s.ListSetupValues(drawKind, 1, "$.missing")),
		[]SetupValue{{ID: 3, GroupKey: "b", EntriesHash: hash}, {ID: 4, GroupKey: "b"}})
	for filter, expectedIDs := range map[Filter][]GameID{
		{}:                              {1, 2, 3, 4},
		{Kind: drawKind}:                {1, 3, 4},
		{Kind: drawKind, GroupKey: "b"}: {3, 4},
	} {
		var actualIDs []GameID
		assertNoError(t, s.ForEachGame(filter, func(game Game) error {
			actualIDs = append(actualIDs, game.ID)
			return nil
		}))
		page := requireValue(s.ListNewestGames(filter, 1, 1))
		assertEqual(t, "the IDs", actualIDs, expectedIDs)
		assertEqual(t, "CountGames()", requireValue(s.CountGames(filter)), len(expectedIDs))
		assertEqual(t, "the page size", len(page), 1)
		assertEqual(t, "the second newest ID", page[0].ID, expectedIDs[len(expectedIDs)-2])
	}
}

func BenchmarkLongHistory(b *testing.B) {
	const gameCount = 100_000
	summary := message.Labelled(message.Name("Ann"), message.List(message.Names([]string{"Bo", "Cy"})))
	s := openStore(b, b.TempDir())
	prizes := requireValue(s.SaveList(newNamedList("Prizes", newPrizeList())))
	assertNoError(b, s.RunTransaction(func(tx *Tx) {
		for i := range gameCount {
			log := testLog{Kind: []Kind{wheelKind, drawKind}[i%2], GroupKey: ListID(i % 9).GetGroupKey(),
				EntriesHash: prizes.EntriesHash}
			log.AppendEvent(tx, testEvent{i}, NewOutcome(true, summary, testEvent{i}))
		}
	}))
	for name, operation := range map[string]func(){
		"count":        func() { requireValue(s.CountGames(Filter{Kind: wheelKind})) },
		"first page":   func() { requireValue(s.ListNewestGames(Filter{Kind: wheelKind}, 0, 100)) },
		"last page":    func() { requireValue(s.ListNewestGames(Filter{}, gameCount-100, 100)) },
		"setup values": func() { requireValue(s.ListSetupValues(drawKind, 0, "$.title")) },
		"every game":   func() { assertNoError(b, s.ForEachGame(Filter{}, func(Game) error { return nil })) },
		"one event":    func() { requireValue(playGame(s, Game{Kind: spinKind}, "Ann", 5)) },
		"save a list":  func() { requireValue(s.SaveList(prizes)) },
		"open": func() {
			assertNoError(b, s.Close())
			s = requireValue(Open(s.GetDirectory()))
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				operation()
			}
		})
	}
	assertNoError(b, s.Close())
}
