package gametest

import (
	"fmt"
	"slices"

	"spinoff/game/list"
	"spinoff/game/store"
)

// ListGames returns the games that filter selects, oldest first.
func (f *Fixture) ListGames(filter store.Filter) (games []store.Game) {
	f.Helper()
	f.AssertNoError(f.Store.ForEachGame(filter, func(stored store.Game) error {
		games = append(games, stored)
		return nil
	}))
	return games
}

// GetLatestGame returns the newest game of kind.
func (f *Fixture) GetLatestGame(kind store.Kind) store.Game {
	return Must(f.Store.ListNewestGames(store.Filter{Kind: kind}, 0, 1))[0]
}

// SaveList stores entries as a new list called name.
func (f *Fixture) SaveList(name string, entries list.List) store.List {
	return Must(f.Store.SaveList(store.List{Name: name, List: entries}))
}

// AssertNothingStored fails the test if action commits a change to the database. subject names action.
func (f *Fixture) AssertNothingStored(subject string, action func()) {
	f.Helper()
	versionBefore := f.getDataVersion()
	action()
	if f.getDataVersion() != versionBefore {
		f.Fatalf("%s changed the database", subject)
	}
}

func (f *Fixture) getDataVersion() (version int) {
	f.AssertNoError(f.observer.QueryRow("PRAGMA data_version").Scan(&version))
	return version
}

// AssertAtomic makes the SQL operation, such as "DELETE ON games", fail while action runs. If condition is not
// empty, only rows that satisfy it fail. It fails the test unless action returns that error and stores nothing.
func (f *Fixture) AssertAtomic(operation, condition string, action func() error) {
	f.Helper()
	const errorText = "injected failure"
	if condition != "" {
		operation += " WHEN " + condition
	}
	Must(f.observer.Exec(
		fmt.Sprintf("CREATE TRIGGER fail BEFORE %s BEGIN SELECT RAISE(ABORT, '%s'); END", operation, errorText)))
	f.AssertNothingStored("an action whose "+operation+" failed", func() { f.AssertErrorContains(action(), errorText) })
	Must(f.observer.Exec("DROP TRIGGER fail"))
}

// EditList loads the saved list id, applies edit and saves the result, as the editor does.
func (f *Fixture) EditList(id store.ListID, edit func(list.List) list.List) store.List {
	edited := Must(f.Store.LoadList(id))
	edited.List = edit(edited.List)
	return Must(f.Store.SaveList(edited))
}

// RenameEntry returns an edit for EditList that renames the entry with id.
func RenameEntry(id list.EntryID, name string) func(list.List) list.List {
	return func(l list.List) list.List {
		index, _ := l.FindEntryIndex(id)
		l.Entries = slices.Clone(l.Entries)
		l.Entries[index].Name = name
		return l
	}
}

// LoadStatuses returns the status of each entry of the saved list id that is not StatusActive.
func (f *Fixture) LoadStatuses(id store.ListID) map[list.EntryID]list.EntryStatus {
	current := Must(f.Store.LoadList(id))
	statuses := map[list.EntryID]list.EntryStatus{}
	for index, status := range current.Statuses {
		if status != list.StatusActive {
			statuses[current.Entries[index].ID] = status
		}
	}
	return statuses
}
