package store

import (
	"testing"

	"spinoff/game/list"
)

// assertMatch returns the result of MatchImport, which must be expectedKind with the list expectedID.
func assertMatch(
	t *testing.T, s *Store, sourceName string, imported list.List, expectedKind ImportKind, expectedID ListID,
) ImportMatch {
	t.Helper()
	match := requireValue(s.MatchImport(sourceName, imported))
	if match.Kind != expectedKind || match.Saved.ID != expectedID {
		t.Fatalf("MatchImport(%q, %v) has kind %d and list %d, expected %d and %d",
			sourceName, imported.Entries, match.Kind, match.Saved.ID, expectedKind, expectedID)
	}
	return match
}

func TestImportListReturnsIdenticalListAndNeverUpdates(t *testing.T) {
	s := openStore(t, t.TempDir())
	file := list.NewList("Ann", "Bo")
	first := requireValue(s.ImportList("raffle", file))
	first.List = first.AddStatus(list.StatusDrawn, 0)
	saveStatuses(t, s, first)
	assertEqual(t, "the second import", requireValue(s.ImportList("raffle", file)), first)
	for _, changed := range []list.List{list.NewList("Ann", "Cy"), file.AddStatus(list.StatusAbsent, 1)} {
		other := requireValue(s.ImportList("raffle", changed))
		assertEqual(t, "whether a changed file is a new list", other.ID != first.ID, true)
		assertEqual(t, "the new list", other.List, changed)
		assertMatch(t, s, "raffle", changed, ImportIdentical, other.ID)
	}
	assertMatch(t, s, "raffle", file, ImportIdentical, first.ID)
}

func TestUnchangedFileReturnsToEditedAndRenamedList(t *testing.T) {
	s := openStore(t, t.TempDir())
	edited := requireValue(s.ImportList("staff", newStaffList()))
	edited.Name = "Party"
	edited.List = edited.SortEntries().AddStatus(list.StatusDrawn, 0)
	edited = requireValue(s.SaveList(edited))
	s = reopenStore(t, s)
	withoutColumns := list.NewList(newStaffList().ListPresentNames()...)
	for _, imported := range []list.List{newStaffList(), withoutColumns} {
		match := assertMatch(t, s, "staff", imported, ImportIdentical, edited.ID)
		assertEqual(t, "SaveImport()", requireValue(s.SaveImport(match, "staff")), edited)
	}
	assertMatch(t, s, "other", newStaffList(), ImportNew, 0)
}

func TestChangedFileUpdatesItsList(t *testing.T) {
	s := openStore(t, t.TempDir())
	original := requireValue(s.ImportList("9B Maths", list.NewList("Ann", "Bob", "Cat", "Dan")))
	original.Name = "Period 3"
	original.AudienceTitle = "Quiz"
	original.List = original.AddStatus(list.StatusDrawn, 1)
	original = requireValue(s.SaveList(original))

	changed := list.NewList("Ann", "Bobby", "Dan", "Eve")
	assertMatch(t, s, "9B Maths (1)", changed, ImportChanged, original.ID)
	assertMatch(t, s, "9B Maths (1)", list.NewList("Ann", "Uma", "Vic"), ImportNew, 0)
	assertMatch(t, s, "9B Maths", list.NewList("Uma", "Vic"), ImportNew, 0)
	match := assertMatch(t, s, "9B Maths", changed, ImportChanged, original.ID)
	assertEqual(t, "the summary", match.Update.DescribeChanges().String(), "1 joins, 1 leaves, 1 renamed")
	assertEqual(t, "the list before SaveImport", requireValue(s.LoadList(original.ID)), original)

	updated := requireValue(s.SaveImport(match, "9B Maths"))
	assertEqual(t, "the stored list", requireValue(s.LoadList(original.ID)), updated)
	assertEqual(t, "the titles", updated.Name+", "+updated.AudienceTitle, "Period 3, Quiz")
	assertEqual(t, "Bobby", updated.Entries[1], list.Entry{ID: 2, Name: "Bobby", Weight: 1})
	assertEqual(t, "whether Bobby is drawn", updated.IsDrawn(1), true)
	assertEqual(t, "Eve's ID", updated.Entries[3].ID, 5)
	assertMatch(t, s, "9B Maths", changed, ImportIdentical, original.ID)
}

func TestChangedFileMatchesListWithMostSharedEntries(t *testing.T) {
	s := openStore(t, t.TempDir())
	first := requireValue(s.ImportList("export", list.NewList("Ann", "Bo", "Cy")))
	second := requireValue(s.ImportList("export", list.NewList("Ann", "Uma", "Vic")))
	assertMatch(t, s, "export", list.NewList("Ann", "Bo", "Di"), ImportChanged, first.ID)
	assertMatch(t, s, "export", list.NewList("Ann", "Vic", "Wes"), ImportChanged, second.ID)
}

func TestFileRevokesOnlyItsOwnAbsences(t *testing.T) {
	s := openStore(t, t.TempDir())
	file := list.NewList("Ann", "Bo", "Cy")
	saved := requireValue(s.ImportList("class", file.AddStatus(list.StatusAbsent, 0)))
	saved.List = saved.AddStatus(list.StatusAbsent, 1)
	saveStatuses(t, s, saved)
	match := assertMatch(t, s, "class", file, ImportChanged, saved.ID)
	assertEqual(t, "ChangedNames", match.Update.ChangedNames, []string{"Ann"})
	updated := requireValue(s.SaveImport(match, "class"))
	assertEqual(t, "the present names", updated.ListPresentNames(), []string{"Ann", "Cy"})
	assertMatch(t, s, "class", file, ImportIdentical, saved.ID)
}

func TestIdenticalImportAddsIdentityKeys(t *testing.T) {
	s := openStore(t, t.TempDir())
	imported := newStaffList()
	imported.Attributes = nil
	saved := requireValue(s.ImportList("staff", list.NewList(imported.ListPresentNames()...)))
	requireValue(s.SaveImport(assertMatch(t, s, "staff", imported, ImportIdentical, saved.ID), "staff"))
	assertEqual(t, "IdentityKeys", requireValue(s.LoadList(saved.ID)).IdentityKeys, imported.IdentityKeys)
}

func TestPastedTextMatchesOnlySamePastedEntries(t *testing.T) {
	s := openStore(t, t.TempDir())
	pasted := list.NewList("Ann", "Bo", "Cy", "Di")
	requireValue(s.ImportList("class", pasted))
	saved := requireValue(s.SaveImport(assertMatch(t, s, "", pasted, ImportNew, 0), "Ann, Bo and 2 more"))
	assertEqual(t, "the name", saved.Name, "Ann, Bo and 2 more")
	assertMatch(t, s, "", pasted, ImportIdentical, saved.ID)
	assertMatch(t, s, "", list.NewList("Ann", "Bo", "Cy", "Ed"), ImportNew, 0)
}

func TestStockDistinguishesSourcesAndSurvivesReopening(t *testing.T) {
	s := openStore(t, t.TempDir())
	tickets := list.NewList("Sticker", "Mug")
	tickets.Entries[0].Weight = 10
	stocked := requireValue(tickets.UseWeightsAsStock())
	pastedTickets := requireValue(s.ImportList("", tickets))
	assertMatch(t, s, "", stocked, ImportNew, 0)
	pastedStock := requireValue(s.ImportList("", stocked))
	pastedStock.List = pastedStock.AddWins(3, 0)
	saveStatuses(t, s, pastedStock)
	s = reopenStore(t, s)
	assertMatch(t, s, "", tickets, ImportIdentical, pastedTickets.ID)
	assertEqual(t, "the list", assertMatch(t, s, "", stocked, ImportIdentical, pastedStock.ID).Saved, pastedStock)

	file := requireValue(s.ImportList("prizes", tickets))
	requireValue(s.SaveImport(assertMatch(t, s, "prizes", stocked, ImportChanged, file.ID), "prizes"))
	assertEqual(t, "the choices", requireValue(s.LoadImportChoices("prizes")), ImportChoices{IsWeightStock: true})
}
