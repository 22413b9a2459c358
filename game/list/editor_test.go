package list

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

// applyRandomEdit makes exactly one undoable edit.
func applyRandomEdit(t *rapid.T, editor *Editor, step int) {
	l := editor.GetList()
	index := rapid.IntRange(0, len(l.Entries)-1).Draw(t, "index")
	switch operation := rapid.IntRange(0, 11).Draw(t, "operation"); {
	case operation == 0 && len(l.Entries) > 1:
		editor.ReplaceList(l.RemoveEntry(index))
	case operation == 1:
		editor.ReplaceList(l.SortEntries())
	case operation == 2:
		editor.ReplaceList(l.ShuffleEntries(rand.New(rand.NewPCG(1, 2))))
	case operation == 3:
		editor.ReplaceList(l.MergeRepeats())
	case operation == 4:
		editor.ReplaceList(l.PutBackDrawn())
	case operation == 5:
		editor.ReplaceList(requireValue(l.AppendEntries(addColumn(NewList("Gus"), "level", "3"))))
	case operation == 6:
		editor.SetAbsent(index, l.IsPresent(index))
	case operation == 7:
		editor.SetDrawn(index, !l.IsDrawn(index))
	case operation == 8 && len(l.Attributes) < 5:
		editor.ReplaceList(requireValue(l.AddAttribute("Column " + strconv.Itoa(step))))
	case operation == 9 && len(l.Attributes) > 0:
		editor.ReplaceList(l.RemoveAttribute(0))
	case operation == 10 && len(l.Attributes) > 0:
		editor.SetAttributeValue(index, len(l.Attributes)-1, strconv.Itoa(step))
	default:
		values := slices.Repeat([]string{"Edited"}, len(l.Attributes))
		if err := editor.SetEntry(index, Entry{Name: "Flo", Weight: float64(step)}, values...); err != nil {
			t.Fatal(err)
		}
	}
}

func TestUndoRevertsEveryEdit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := newAttributedListGenerator().Draw(t, "list")
		editor := NewEditor(original)
		versions := []List{original.cloneList()}
		for step := range rapid.IntRange(0, 30).Draw(t, "editCount") {
			applyRandomEdit(t, editor, step)
			versions = append(versions, editor.GetList().cloneList())
		}
		assertEqual(t, "the original list", original, versions[0])
		for index, expected := range slices.Backward(versions) {
			assertEqual(t, "the list", editor.GetList(), expected)
			assertEqual(t, "CanUndo()", editor.CanUndo(), index > 0)
			editor.UndoEdit()
		}
	})
}

func TestEditsNeverReuseID(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		editor := NewEditor(newAttributedListGenerator().Draw(t, "list"))
		usedIDs := listIDs(editor.GetList())
		for step := range 30 {
			previousIDs := listIDs(editor.GetList())
			applyRandomEdit(t, editor, step)
			ids := slices.Sorted(slices.Values(listIDs(editor.GetList())))
			assertEqual(t, "the number of distinct IDs", len(slices.Compact(slices.Clone(ids))), len(ids))
			for _, id := range ids {
				if !slices.Contains(previousIDs, id) && slices.Contains(usedIDs, id) {
					t.Fatalf("ID %d was reused", id)
				}
			}
			usedIDs = append(usedIDs, ids...)
		}
	})
}

func TestInvalidEditChangesNothing(t *testing.T) {
	editor := NewEditor(NewList("Ann"))
	for _, entry := range []Entry{
		{Name: " \u200b"},
		{Name: strings.Repeat("a", MaxNameLength+1)},
		{Name: "Bo", Weight: -1},
		{Name: "Bo", Weight: math.NaN()},
		{Name: "Bo", Weight: math.Inf(1)},
	} {
		err := editor.SetEntry(0, entry)
		messagetest.AssertLocalized(t, message.FromError(err), AbbreviateText(entry.Name))
		if err == nil || formatCandidates(editor.GetList()) != "Ann" || editor.CanUndo() {
			t.Errorf("SetEntry(%v) = %v, and the list is %v", entry, err, editor.GetList())
		}
	}
}

func TestAbsentAndDrawnAreEditedSeparately(t *testing.T) {
	editor := NewEditor(NewList("Ann").AddStatus(StatusDrawn, 0))
	editor.SetDrawn(0, true)
	assertEqual(t, "CanUndo() after no change", editor.CanUndo(), false)
	editor.SetAbsent(0, true)
	assertEqual(t, "the status", editor.GetList().Statuses[0], StatusAbsent|StatusDrawn)
	editor.SetDrawn(0, false)
	assertEqual(t, "the status", editor.GetList().Statuses[0], StatusAbsent)
}

func TestAttributesFollowEntryThroughEdits(t *testing.T) {
	editor := NewEditor(addColumn(NewList("Zoe", "Ann", "Bo"), "Department", "Sales"))
	editor.ReplaceList(editor.GetList().SortEntries())
	editor.SetAttributeValue(1, 0, " Legal  aid ")
	imported := addColumn(addColumn(NewList("Cy"), "Level", "2"), "DEPARTMENT", "IT")
	l := requireValue(editor.GetList().AppendEntries(imported))
	var rows []string
	for _, entry := range l.Entries {
		rows = append(rows, entry.Name+":"+strings.Join(l.ListAttributeValues(entry.ID), ","))
	}
	assertEqual(t, "the columns", l.ListAttributeNames(), []string{"Department", "Level"})
	assertEqual(t, "the rows", rows, []string{"Ann:,", "Bo:Legal aid,", "Zoe:Sales,", "Cy:IT,2"})
}

func TestInvalidAttributeIsRejected(t *testing.T) {
	full := NewList("Ann")
	for index := range MaxAttributeCount {
		full = requireValue(full.AddAttribute("C" + strconv.Itoa(index)))
	}
	for name, expected := range map[string]string{" ": "needs a name", "c0": `"c0"`, "Level": "at most 32"} {
		if _, err := full.AddAttribute(name); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("AddAttribute(%q) = %v, expected an error with %q", name, err, expected)
		}
	}
	_, err := full.AppendEntries(addColumn(NewList("Bo"), "Level", "1"))
	assertEqual(t, "the error of AppendEntries", err, ErrTooManyAttributes)
}
