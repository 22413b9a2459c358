package list

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// newStockList returns entries called A, B and so on, whose weights are their stocks.
func newStockList(totals ...int) List {
	l := NewList(strings.Split("ABCDEFGH"[:len(totals)], "")...)
	for index, total := range totals {
		l.Entries[index].Weight = float64(total)
	}
	return requireValue(l.UseWeightsAsStock())
}

// formatStock returns the stock left and the total stock of each entry, as in "A 9/10, B 1/0".
func formatStock(l List) string {
	var labels []string
	for index, entry := range l.Entries {
		labels = append(labels, fmt.Sprintf("%s %d/%d", entry.Name, l.CountLeft(index), l.GetStock(index).Total))
	}
	return strings.Join(labels, ", ")
}

// newStockListGenerator generates lists in which the first entry, and possibly others, have stock.
func newStockListGenerator() *rapid.Generator[List] {
	return rapid.Custom(func(t *rapid.T) List {
		editor := NewEditor(newListGenerator().Draw(t, "list"))
		for index, entry := range editor.GetList().Entries {
			if index == 0 || rapid.Bool().Draw(t, "hasStock") {
				total := rapid.SampledFrom([]int{1, 2, 10, 1000, MaxStock}).Draw(t, "total")
				stock := Stock{Total: uint32(total), IsWeight: rapid.Bool().Draw(t, "isWeight")}
				winCount := rapid.IntRange(0, total).Draw(t, "winCount")
				if err := editor.SetEntryWithStock(index, entry, stock, winCount); err != nil {
					t.Fatal(err)
				}
			}
		}
		return editor.GetList()
	})
}

func TestWinsUseUpStockAndAreReversible(t *testing.T) {
	original := newStockList(3, 1)
	l := original.AddWins(1, 0)
	assertEqual(t, "the stock after a win", formatStock(l), "A 2/3, B 1/1")
	assertEqual(t, "the wheel weight", l.GetWheelWeight(0), 2)
	assertEqual(t, "the raffle weight", l.SelectCandidates().Weight(0), 3)
	assertEqual(t, "SumWeights", l.SumWeights(), 3)
	l = l.AddWins(5, 0)
	assertEqual(t, "the candidates without stock left", formatCandidates(l), "B")
	assertEqual(t, "the stock after a win is removed", formatStock(l.RemoveWin(0)), "A 1/3, B 1/1")
	assertEqual(t, "the list without wins", l.RemoveWin(0).RemoveWin(0).RemoveWin(0).RemoveWin(0), original)
	assertEqual(t, "PutBackDrawn", l.PutBackDrawn(), original)
}

func TestEntryDrawnWithStockLeftKeepsThatStock(t *testing.T) {
	drawn := newStockList(10).AddWins(3, 0).AddStatus(StatusDrawn, 0).RemoveWin(0)
	assertEqual(t, "the stock while drawn", formatStock(drawn), "A 0/10")
	assertEqual(t, "the stock when no longer drawn", formatStock(drawn.ClearStatus(StatusDrawn, 0)), "A 8/10")
}

func TestEditorCountsWinsAgainstNewStock(t *testing.T) {
	original := newStockList(2, 5).AddWins(2, 0, 1)
	editor := NewEditor(original)
	for _, testCase := range []struct {
		index, total, winCount int
		expected               string
	}{
		{0, 5, 2, "A 3/5, B 3/5"},
		{1, 1, 2, "A 3/5, B 0/1"},
		{1, 9, 2, "A 3/5, B 7/9"},
		{1, 9, 4, "A 3/5, B 5/9"},
		{0, 0, 2, "A 1/0, B 5/9"},
	} {
		entry := original.Entries[testCase.index]
		err := editor.SetEntryWithStock(testCase.index, entry, Stock{Total: uint32(testCase.total)}, testCase.winCount)
		assertEqual(t, "the error", err, nil)
		assertEqual(t, "the stock", formatStock(editor.GetList()), testCase.expected)
	}
	for editor.CanUndo() {
		editor.UndoEdit()
	}
	assertEqual(t, "the list after every undo", editor.GetList(), original)
}

func TestStockFollowsEntriesThroughTransforms(t *testing.T) {
	l := requireValue(NewList("Z").AppendEntries(newStockList(10, 2).AddWins(1, 0, 1)))
	l = requireValue(l.AppendEntries(newStockList(5).AddWins(2, 0))).SortEntries()
	assertEqual(t, "the sorted list", formatStock(l), "A 9/10, A 3/5, B 1/2, Z 1/0")
	merged := l.MergeRepeats()
	assertEqual(t, "the merged list", formatStock(merged), "A 12/15, B 1/2, Z 1/0")
	assertEqual(t, "the list that was merged", formatStock(l), "A 9/10, A 3/5, B 1/2, Z 1/0")
	assertEqual(t, "HasWins without A and B", merged.RemoveEntry(0).RemoveEntry(0).HasWins(), false)
	assertEqual(t, "the list without stock", formatCandidates(merged.RemoveStock()), "A×15 | B×2 | Z")
}

func TestFractionalWeightIsNoStock(t *testing.T) {
	l := NewList("A")
	l.Entries[0].Weight = 1.5
	_, err := l.UseWeightsAsStock()
	assertEqual(t, "the error", fmt.Sprint(err), `the stock "1.5" is not a whole number from 0 to 1,000,000,000`)
}

func TestUpdateKeepsWinsAndTakesImportedStock(t *testing.T) {
	current := newStockList(10, 2, 1).AddWins(2, 0, 1)
	assertEqual(t, "HasChanges for the same stock", PlanUpdate(current, newStockList(10, 2, 1)).HasChanges(), false)
	update := PlanUpdate(current, newStockList(10, 5, 1, 4))
	assertEqual(t, "the restocked list", formatStock(update.List), "A 8/10, B 3/5, C 1/1, D 4/4")
	assertEqual(t, "ChangedNames", update.ChangedNames, []string{"B"})
	update = PlanUpdate(current, newStockList(10, 2, 1).AddWins(3, 0))
	assertEqual(t, "the list with imported wins", formatStock(update.List), "A 7/10, B 0/2, C 1/1")

	editor := NewEditor(current)
	assertEqual(t, "the error", editor.SetEntryWithStock(0, current.Entries[0], Stock{Total: 10}, 2), nil)
	update = PlanUpdate(editor.GetList(), NewList("A", "B", "C"))
	assertEqual(t, "the list after a file without stock", formatStock(update.List), "A 8/10, B 0/0, C 1/0")
}

func TestStockAndStateUnpack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		expected := newStockListGenerator().Draw(t, "list").SortEntries()
		actual := List{Entries: requireValue(UnpackEntries(string(PackEntries(expected.Entries))))}
		packed := string(expected.PackIDsAndStock())
		actual.Stocks = requireValue(UnpackIDsAndStock(packed, actual.Entries))
		assertEqual(t, "the list", requireValue(actual.UnpackState(expected.PackState())), expected)
		_, err := UnpackIDsAndStock(packed[:len(packed)-1], actual.Entries)
		assertEqual(t, "the error for truncated data", err, errCorruptBlob)
	})
}

func TestStoredStockFormats(t *testing.T) {
	l := newStockList(10, 1).AddWins(3, 0, 1)
	assertEqual(t, "PackIDsAndStock", l.PackIDsAndStock(), []byte{3, 0, 21, 3})
	assertEqual(t, "PackState", l.PackState(), []byte{4, 6, 0, 1, 3})
	plain := l.RemoveStock()
	assertEqual(t, "PackIDsAndStock without stock", plain.PackIDsAndStock(), nil)
	assertEqual(t, "PackState without stock", plain.PackState(), PackStatuses(plain.Statuses))
}
