package list

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// The expected values are Python's, on which the receipt checker relies.
func TestFoldNameIsCanonicalCaselessMatch(t *testing.T) {
	for name, expected := range map[string]string{
		"Ann LEE": "ann lee", "ZOË": "zoe\u0308", "Zoe\u0308": "zoe\u0308", "Straße": "strasse", "ΟΔΟΣ": "οδοσ",
		"οδος": "οδοσ", "İ": "i\u0307", "ı": "ı", "李明": "李明", "\u13a0\uab70\u13f8": "\u13a0\u13a0\u13f0",
	} {
		if actual := FoldName(name); actual != expected {
			t.Errorf("FoldName(%q) = %+q, expected %+q", name, actual, expected)
		}
	}
}

func TestNameIndexFindsEveryNamesake(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[aAéÉb]{1,4}`), 1, 600).Draw(t, "names")
		index := NewNameIndex(len(names), func(row int) string { return names[row] })
		rowsByName := map[string][]int{}
		for row, name := range names {
			rowsByName[FoldName(name)] = append(rowsByName[FoldName(name)], row)
		}
		for row, name := range names {
			expectedRows := rowsByName[FoldName(name)]
			firstRow, _ := index.FindRow(name)
			assertEqual(t, "the first row of "+name, firstRow, expectedRows[0])
			assertEqual(t, "the rows of "+name, slices.Collect(index.IterateRows(row)), expectedRows)
		}
		_, isFound := index.FindRow("c")
		assertEqual(t, "whether c is found", isFound, false)
		assertEqual(t, "CountRepeats()", index.CountRepeats(), len(names)-len(rowsByName))
	})
}
