package list

import (
	"strings"
	"testing"
	"unsafe"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestEntryOccupies32Bytes(t *testing.T) {
	if size := unsafe.Sizeof(Entry{}); size > 32 {
		t.Errorf("Sizeof(Entry{}) = %d, expected at most 32", size)
	}
}

func TestStatusesSelectParticipants(t *testing.T) {
	original := NewList("Ann", "Bo", "Cy", "Di")
	l := original.AddStatus(StatusAbsent, 0, 3).AddStatus(StatusDrawn, 1, 3)
	if candidates := l.SelectCandidates(); candidates.Len() != 1 || candidates.Label(0) != "Cy" ||
		candidates.GetEntryIndex(0) != 2 || candidates.GetEntryID(0) != 3 {
		t.Errorf("SelectCandidates() = %v, expected only Cy", candidates)
	}
	assertEqual(t, "SelectPresent()", l.SelectPresent().indexes, []int32{1, 2})
	assertEqual(t, "ListPresentNames()", l.ListPresentNames(), []string{"Bo", "Cy"})
	assertEqual(t, "the counts", []int{l.CountStatus(StatusAbsent), l.CountStatus(StatusDrawn)}, []int{2, 2})
	assertEqual(t, "PutBackDrawn()", l.PutBackDrawn().Statuses, []EntryStatus{StatusAbsent, 0, 0, StatusAbsent})
	assertEqual(t, "ClearStatus()", l.ClearStatus(StatusAbsent, 3).Statuses[3], StatusDrawn)
	assertEqual(t, "the original list", formatCandidates(original), "Ann | Bo | Cy | Di")
}

func TestEntriesAreFoundByIDAfterEdits(t *testing.T) {
	l := NewList("Sam", "Bo", "Ann", "Sam", "Cy").RemoveEntry(1).SortEntries().MergeRepeats()
	for id, expected := range map[EntryID]int{0: -1, 1: 2, 2: -1, 3: 0, 4: 2, 5: 1, 6: -1} {
		if index, ok := l.FindEntryIndex(id); index != expected || ok != (expected >= 0) {
			t.Errorf("FindEntryIndex(%d) = %d, %t, expected %d", id, index, ok, expected)
		}
	}
	assertEqual(t, "FindEntryIndexes()", l.FindEntryIndexes(4, 1, 2, 3, 0, 99), []int{0, 2})
}

func TestSortAndMerge(t *testing.T) {
	l := NewList("Table 10", "zoe", "Émile", "Table 2", "Zoe", "ZOE").AddStatus(StatusAbsent, 5)
	assertEqual(t, "the sorted list", formatCandidates(l.SortEntries()), "Émile | Table 2 | Table 10 | zoe | Zoe")
	merged := l.MergeRepeats()
	assertEqual(t, "the merged list", formatCandidates(merged), "Table 10 | zoe×2 | Émile | Table 2")
	assertEqual(t, "the absent count", merged.CountStatus(StatusAbsent), 1)
	assertEqual(t, "SumWeights()", merged.SumWeights(), l.SumWeights())
}

func TestMergeLeavesDifferentPeopleApart(t *testing.T) {
	newNamesakes := func() List { return NewList("Wei Zhang", "Wei Zhang", "Wei Zhang") }
	for name, testCase := range map[string]struct {
		list        List
		expectedIDs []EntryID
	}{
		"no evidence":      {newNamesakes(), []EntryID{1}},
		"distinct keys":    {addIdentities(newNamesakes(), "1", "2", "3"), []EntryID{1, 2, 3}},
		"a repeated key":   {addIdentities(newNamesakes(), "1", "2", "2"), []EntryID{1, 2}},
		"other attributes": {addColumn(newNamesakes(), "Department", "IT", "Sales", "IT"), []EntryID{1, 2}},
		"the first absent": {newNamesakes().AddStatus(StatusAbsent, 0), []EntryID{1, 2}},
		"two drawn":        {newNamesakes().AddStatus(StatusDrawn, 0, 1), []EntryID{1, 2, 3}},
	} {
		assertEqual(t, name, listIDs(testCase.list.MergeRepeats()), testCase.expectedIDs)
	}
}

func TestHashIdentityIsStable(t *testing.T) {
	assertEqual(t, "the key of abc", HashIdentity(" ABC "), 0xba7816bf8f01cfea)
	assertEqual(t, "the key of 007", HashIdentity("007"), HashIdentity("7"))
	assertEqual(t, "the key of blank text", HashIdentity(" "), 0)
}

func TestSuggestName(t *testing.T) {
	for expected, names := range map[string]string{
		"Ann":                 "Ann",
		"Ann, Bo and Cy":      "Ann Bo Cy",
		"Ann, Bo and 10 more": "Ann Bo c d e f g h i j k l",
		"éééééééééééééééééééé… and Bo": strings.Repeat("é", 99) + " Bo",
	} {
		assertEqual(t, "SuggestName()", SuggestName(NewList(strings.Fields(names)...)).String(), expected)
	}
}

func TestCondition(t *testing.T) {
	for text, expectedMatches := range map[string]map[string]bool{
		"Department = sales": {"Sales": true, "SALES": true, "Presales": false, "": false},
		"Department!=Sales":  {"sales": false, "IT": true, "": true},
		"Department=":        {"": true, "IT": false},
		"Department=a=É":     {"A=e\u0301": true, "a=e": false},
	} {
		condition := requireValue(ParseCondition(" " + text + " "))
		assertEqual(t, "Column", condition.Column, "Department")
		assertEqual(t, "the reparsed condition", requireValue(ParseCondition(condition.String())), condition)
		for value, expected := range expectedMatches {
			assertEqual(t, text+" for "+value, condition.Matches(" "+value+" "), expected)
		}
	}
	for _, text := range []string{"Sales", "=Sales", " !=Sales"} {
		_, err := ParseCondition(text)
		if err == nil {
			t.Fatalf("ParseCondition(%q) succeeded, expected an error", text)
		}
		messagetest.AssertLocalized(t, message.FromError(err), `"`+text+`"`)
	}
}

func TestWriteCSV(t *testing.T) {
	plain := NewList("=Zoe", "Ann").AddStatus(StatusAbsent, 0)
	for expected, l := range map[string]List{
		"Name,Weight,Colour,On|'=Zoe,1,,no|Ann,1,,yes|":              plain,
		"Name,Weight,Colour,On,Drawn|'=Zoe,1,,no,yes|Ann,1,,yes,no|": plain.AddStatus(StatusDrawn, 0),
		"Name,Weight,Colour,On,Drawn,Level|Ann,1,,yes,no,'-2|": addIdentities(
			addColumn(plain, "Level", "1", "-2"), "a@example.org", "b@example.org").RemoveEntry(0),
	} {
		var output strings.Builder
		assertEqual(t, "the error", l.WriteCSV(&output), nil)
		assertEqual(t, "the export", strings.ReplaceAll(output.String(), "\r\n", "|"), "\uFEFF"+expected)
	}
}
