package list

import (
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/message/messagetest"
)

func parseNames(text string) List { return NewList(strings.Split(text, "|")...) }

func TestUpdateKeepsEveryRecord(t *testing.T) {
	red := color.RGBA{R: 0xff, A: 0xff}
	current := addColumn(parseNames("Ann|Bob|Cat|Dan|Flo"), "Seat", "1", "2", "3", "4", "5")
	current.Entries[1].Color = red
	current = current.AddStatus(StatusDrawn, 1).AddStatus(StatusAbsent, 0).RemoveEntry(4)
	before := current.cloneList()
	update := PlanUpdate(current, parseNames("Ann|Bobby|Dan|Eve"))

	assertEqual(t, "the summary", update.DescribeChanges().String(), "1 joins, 1 leaves, 1 renamed")
	messagetest.AssertLocalized(t, update.DescribeChanges())
	assertEqual(t, "JoinedNames", update.JoinedNames, []string{"Eve"})
	assertEqual(t, "LeftNames", update.LeftNames, []string{"Cat"})
	assertEqual(t, "Renames", update.Renames, []Rename{{OldName: "Bob", NewName: "Bobby"}})
	assertEqual(t, "the IDs", listIDs(update.List), []EntryID{1, 2, 4, 6})
	assertEqual(t, "the statuses", update.List.Statuses, []EntryStatus{StatusAbsent, StatusDrawn, 0, 0})
	assertEqual(t, "Bobby's color", update.List.Entries[1].Color, red)
	assertEqual(t, "Bobby's attributes", update.List.ListAttributeValues(2), []string{"2"})
	assertEqual(t, "the current list", current, before)
}

func TestUpdateReportsOtherChanges(t *testing.T) {
	current := addColumn(parseNames("Ann|Bo"), "Level", "1", "2")
	reweighted := parseNames("Ann|Bo")
	reweighted.Entries[0].Weight = 3
	for expected, imported := range map[string]List{
		"":                        parseNames("Ann|Bo"),
		"only the order changes":  parseNames("Bo|Ann"),
		"1 changed":               reweighted,
		"2 changed":               addColumn(parseNames("Ann|Bo"), "LEVEL", "1", "3").AddStatus(StatusAbsent, 0),
		"1 renamed, 1 new column": addColumn(parseNames("Ann|BO"), "Seat", "1", "2"),
	} {
		update := PlanUpdate(current, imported)
		assertEqual(t, "the summary", update.DescribeChanges().String(), expected)
		assertEqual(t, "HasChanges()", update.HasChanges(), expected != "")
	}
	for index := range MaxAttributeCount - 1 {
		current = addColumn(current, strconv.Itoa(index))
	}
	update := PlanUpdate(current, addColumn(parseNames("Ann|Bo"), "Seat", "1", "2"))
	assertEqual(t, "the summary", update.DescribeChanges().String(), `no room for the column "Seat"`)
	assertEqual(t, "the attribute count", len(update.List.Attributes), MaxAttributeCount)
}

func TestRenameRequiresStrongEvidence(t *testing.T) {
	assertRenameCount := func(current, imported string, expected int) {
		t.Helper()
		update := PlanUpdate(parseNames(current), parseNames(imported))
		assertEqual(t, "the rename count from "+current+" to "+imported, len(update.Renames), expected)
	}
	for expected, pairs := range map[int][]string{
		1: {
			"Bob>Bobby", "Bobby Lee>Bob Lee", "Zoe>Zoë", "Lee, Ann>Ann Lee", "Ann>Ann Lee", "Ann Lee>Ann Lee-Smith",
			"Jon Smith>John Smith", "Micheal Ray>Michael Ray", "Ann Lee>Ann Smith", "Ann Lee>Ann Marie Lee",
			"Wang Evans>Wang Evens",
		},
		0: {
			"Cat>Eve", "Dan>Jan", "Paul>Paula", "Chris>Christine", "Tim Smith>Tom Smith", "Mario Rossi>Maria Rossi",
			"Pupil 12>Pupil 13", "Table 1>Table 100", "Mr Smith>Mr Jones", "Smith, John>Smith, Mary", "Yang Li>Li Yang",
			"Ann Lee>Bo Lee", "Lee>Ann Lee", "Wang Wei>Wang Fang", "王伟>王芳", "->.",
		},
	} {
		for _, pair := range pairs {
			oldName, newName, _ := strings.Cut(pair, ">")
			assertRenameCount("Wang Jun|"+oldName+"|Uma", "Wang Jun|"+newName+"|Uma", expected)
		}
	}
	assertRenameCount("Uma|Bob|Vic", "Bobby|Uma|Vic", 1)
	assertRenameCount("Uma|Ann Lee|Vic", "Ann Smith|Uma|Vic", 0)
	assertRenameCount("Uma|Ann Lee|Vic", "Uma|Vic|Ann Smith", 0)
	assertRenameCount("Uma|Sam|Vic", "Uma|Sammy|Samuel|Vic", 0)
	assertRenameCount("Uma|Bob|Vic", "Wes|Bobby|Xia", 0)
}

func TestUpdateMatchesNamesakes(t *testing.T) {
	newSams := func() List { return parseNames("Sam|Sam") }
	shuffled := newSams().reorderEntries([]int32{1, 0})
	assertEqual(t, "the IDs in order", listIDs(PlanUpdate(shuffled, newSams()).List), []EntryID{1, 2})
	update := PlanUpdate(addColumn(newSams(), "Team", "IT", "Sales"), addColumn(NewList("Sam"), "Team", "Sales"))
	assertEqual(t, "the IDs by attribute", listIDs(update.List), []EntryID{2})
}

func TestUpdateMatchesIdentityKeys(t *testing.T) {
	current := addIdentities(parseNames("Wei|Wei|Ann|Bo"), "1", "2", "3", "4")
	for name, testCase := range map[string]struct {
		names, identities string
		expectedIDs       []EntryID
	}{
		"swapped namesakes":      {"Wei|Wei|Ann|Bo", "2|1|3|4", []EntryID{2, 1, 3, 4}},
		"an unrelated new name":  {"Wei|Wei|Kim|Bo", "1|2|3|4", []EntryID{1, 2, 3, 4}},
		"a namesake joins":       {"Wei|Wei|Ann|Bobby", "9|2|3|8", []EntryID{5, 2, 3, 6}},
		"a missing key":          {"Wei|Wei|Ann|Bo", "1|2||4", []EntryID{1, 2, 3, 4}},
		"another ID column":      {"Wei|Wei|Bo|Ann", "a|b|c|d", []EntryID{1, 2, 4, 3}},
		"shifted row numbers":    {"Wei|Wei|Bo", "1|2|3", []EntryID{1, 2, 4}},
		"another group's number": {"Uma|Vic|Wes|Xia", "1|2|3|4", []EntryID{5, 6, 7, 8}},
	} {
		imported := addIdentities(parseNames(testCase.names), strings.Split(testCase.identities, "|")...)
		assertEqual(t, name, listIDs(PlanUpdate(current, imported).List), testCase.expectedIDs)
	}
	update := PlanUpdate(parseNames("Wei|Wei|Ann|Bo"), current)
	assertEqual(t, "HasChanges() with new keys", update.HasChanges(), false)
	assertEqual(t, "the new keys", update.List.IdentityKeys, current.IdentityKeys)
}

func TestUpdateYieldsImportedEntriesAndIsIdempotent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		current := newAttributedListGenerator().Draw(t, "current").SortEntries()
		imported := newAttributedListGenerator().Draw(t, "imported")
		update := PlanUpdate(current, imported)
		assertEqual(t, "ValidateIDs()", update.List.ValidateIDs(), nil)
		assertEqual(t, "the imported count", update.MatchedCount+len(update.JoinedNames), len(imported.Entries))
		assertEqual(t, "the current count", update.MatchedCount+len(update.LeftNames), len(current.Entries))
		for index, entry := range update.List.Entries {
			assertEqual(t, "the name", entry.Name, imported.Entries[index].Name)
			isNewOrKept := entry.ID > current.GetMaxID() || slices.Contains(listIDs(current), entry.ID)
			assertEqual(t, "whether the ID is new or kept", isNewOrKept, true)
		}
		again := PlanUpdate(update.List, imported)
		assertEqual(t, "the second MatchedCount", again.MatchedCount, len(imported.Entries))
	})
}

func BenchmarkPlanUpdate(b *testing.B) {
	current := newLargeList()
	oneRenamed := current.ShuffleEntries(rand.New(rand.NewPCG(1, 2)))
	oneRenamed.Entries[0].Name += " Smith"
	namesakes := NewList(slices.Repeat([]string{"Sam"}, MaxEntryCount)...)
	for name, lists := range map[string][2]List{
		"one renamed":   {current, oneRenamed},
		"all replaced":  {current, namesakes},
		"all namesakes": {namesakes, namesakes},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				PlanUpdate(lists[0], lists[1])
			}
		})
	}
}
