package store

import (
	"strconv"
	"testing"

	"spinoff/game/list"
)

func TestEachListKeepsItsOwnState(t *testing.T) {
	s := openStore(t, t.TempDir())
	first := requireValue(s.SaveList(newNamedList("Class", newPrizeList())))
	second := requireValue(s.SaveList(newNamedList("class", newPrizeList())))
	second.List = second.PutBackDrawn().AddStatus(list.StatusDrawn, 0, 1)
	saveStatuses(t, s, second)
	s = reopenStore(t, s)
	for _, expected := range []List{first, second} {
		assertEqual(t, "LoadList()", requireValue(s.LoadList(expected.ID)), expected)
	}
	assertEqual(t, "LoadListInfos()", requireValue(s.LoadListInfos()), []ListInfo{first.ListInfo, second.ListInfo})
	assertEqual(t, "the second name", second.Name, "class (2)")
}

func TestIDsAttributesAndTitleSurviveRestart(t *testing.T) {
	s := openStore(t, t.TempDir())
	saved := requireValue(s.SaveList(newNamedList("Staff", newStaffList().SortEntries())))
	assertEqual(t, "the default title", saved.GetAudienceTitle(), "Staff")
	saved.AudienceTitle = "Summer party"
	saved = requireValue(s.SaveList(saved))
	s = reopenStore(t, s)
	loaded := requireValue(s.LoadList(saved.ID))
	assertEqual(t, "LoadList()", loaded, saved)
	assertEqual(t, "ReloadList()", requireValue(s.ReloadList(loaded)), saved)
	assertEqual(t, "the title", loaded.GetAudienceTitle(), "Summer party")
}

func TestEntryIDIsNotReusedAfterRestart(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := requireValue(s.SaveList(newNamedList("Class", list.NewList("Ann", "Bo"))))
	l.List = l.RemoveEntry(1)
	requireValue(s.SaveList(l))
	l = requireValue(reopenStore(t, s).LoadList(l.ID))
	assertEqual(t, "the new ID", requireValue(l.AppendEntries(list.NewList("Cy"))).Entries[1].ID, 3)
}

func TestDuplicateEntryIDIsRejected(t *testing.T) {
	l := list.NewList("Ann", "Bo")
	l.Entries[1].ID = 1
	_, err := openStore(t, t.TempDir()).SaveList(newNamedList("Class", l))
	assertErrorContains(t, err, "entry 1 has ID 1")
}

func TestSavingListDoesNotCascadeToDependentRows(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := requireValue(s.SaveList(newNamedList("Class", list.NewList("Ann"))))
	requireValue(s.db.Exec("CREATE TABLE notes (list REFERENCES lists ON DELETE CASCADE); INSERT INTO notes VALUES (1)"))
	requireValue(s.SaveList(l))
	assertEqual(t, "the number of dependent rows", countRows(t, s, "notes"), 1)
}

func TestStatusesOfReorderedNamesakesAreNotOverwritten(t *testing.T) {
	s := openStore(t, t.TempDir())
	stale := requireValue(s.SaveList(newNamedList("Class", list.NewList("Sam", "Sam"))))
	swapped := stale
	swapped.Entries = []list.Entry{stale.Entries[1], stale.Entries[0]}
	swapped = requireValue(s.SaveList(swapped))
	stale.List = stale.AddStatus(list.StatusDrawn, 0)
	saveStatuses(t, s, stale)
	assertEqual(t, "ReloadList()", requireValue(s.ReloadList(stale)), swapped)
}

func TestSnapshotSurvivesEditAndDeletionOfList(t *testing.T) {
	s := openStore(t, t.TempDir())
	expected := newPrizeList().SortEntries()
	l := requireValue(s.SaveList(newNamedList("Prizes", expected)))
	log := requireValue(playGame(s, newListGame(l), "Mug", 0))
	l.List = l.RemoveEntry(0)
	l = requireValue(s.SaveList(l))
	assertNoError(t, s.DeleteList(l.ID))
	game := requireValue(LoadGame[testSetup, testEvent](s, log.ID)).Game
	assertEqual(t, "the snapshot", requireValue(s.LoadSnapshot(l, game, list.PackStatuses(expected.Statuses))), expected)
	assertEqual(t, "the deleted list", requireValue(s.LoadList(l.ID)), List{})
	assertEqual(t, "the next list's ID", requireValue(s.SaveList(newNamedList("Prizes", expected))).ID, l.ID+1)
}

func TestDeletedListLeavesNoAttributeDespiteItsGames(t *testing.T) {
	s := openStore(t, t.TempDir())
	l := requireValue(s.ImportList("Staff", newStaffList().SortEntries()))
	requireValue(playGame(s, newListGame(l), "Ann", 0))
	if findFilesContaining(t, s.GetDirectory(), "Payroll") == nil {
		t.Fatal("findFilesContaining found no file before the deletion")
	}
	assertNoError(t, s.DeleteList(l.ID))
	for _, text := range []string{"Department", "Payroll"} {
		assertEqual(t, "the files with "+text, findFilesContaining(t, s.GetDirectory(), text), nil)
	}
}

func BenchmarkLoadLargeList(b *testing.B) {
	names := make([]string, list.MaxEntryCount)
	for index := range names {
		names[index] = "Guest " + strconv.Itoa(index)
	}
	s := openStore(b, b.TempDir())
	id := requireValue(s.SaveList(newNamedList("Guests", list.NewList(names...)))).ID
	b.ReportAllocs()
	for b.Loop() {
		requireValue(s.LoadList(id))
	}
}
