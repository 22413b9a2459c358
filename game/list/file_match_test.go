package list

import (
	"context"
	"strconv"
	"testing"
)

func newMatch(entryIndex int) FileMatch { return FileMatch{Kind: FileMatched, EntryIndex: entryIndex} }

func TestFileNameMatchesEntry(t *testing.T) {
	l := NewList("Ann Lee", "José Müller", "Wei Zhang", "Wei Zhang", "O’Brien, Mary-Jo", "Rene", "René", "李明",
		"Søren", "Row 1 seat 2", "$1.50", "🎁", "राम")
	l = addColumn(addIdentities(l, "ann@example.org", "", "17", "23"), "Team", "Sales", "Sales", "IT", "", "IMG_7.jpg")
	ambiguous := FileMatch{Kind: FileAmbiguous}
	for fileName, expected := range map[string]FileMatch{
		"ann_lee.JPG": newMatch(0), "Lee, Ann.jpg": newMatch(0), "AnnLee.png": newMatch(0), " ann.lee .png": newMatch(0),
		"Ann@example.org.jpg": newMatch(0), "Ann.jpg": {}, "Ann Lee 2.jpg": {},
		"Jose\u0301 Mu\u0308ller.jpg": newMatch(1), "jose-muller.jpg": newMatch(1), "mueller_jose.jpg": newMatch(1),
		"Wei Zhang.jpg": ambiguous, "0023.jpg": newMatch(3), "it.jpg": newMatch(2), "Sales.jpg": ambiguous,
		"mary jo obrien.jpg": newMatch(4), "IMG_7.jpg": newMatch(4),
		"rene.jpg": newMatch(5), "RENÉ.jpg": newMatch(6), "rène.jpg": ambiguous,
		"李明.jpg": newMatch(7), "soren.jpg": newMatch(8), "row1-seat2.jpg": newMatch(9), "seat 2 row 1.jpg": {},
		"1_50.jpg": newMatch(10), "150.jpg": {}, "🎁.png": newMatch(11), "🎈.png": {}, "रमा.jpg": {}, "_.jpg": {},
	} {
		assertEqual(t, fileName, requireValue(l.MatchFileNames(t.Context(), []string{fileName}))[0], expected)
	}
}

func TestTwoFilesForOneEntryAreBothDuplicates(t *testing.T) {
	l := addIdentities(NewList("Ann", "Bo"), "1", "2")
	duplicate := FileMatch{Kind: FileDuplicate, EntryIndex: 1}
	assertEqual(t, "the matches", requireValue(l.MatchFileNames(t.Context(), []string{"Bo.jpg", "Ann.jpg", "2.png"})),
		[]FileMatch{duplicate, newMatch(0), duplicate})
}

func TestCancelledMatchReturnsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := NewList("Ann").MatchFileNames(ctx, []string{"Ann.jpg"})
	assertEqual(t, "err", err, context.Canceled)
}

func BenchmarkMatchFileNames(b *testing.B) {
	names := make([]string, MaxEntryCount)
	var fileNames []string
	for index := range names {
		names[index] = "Guest Number " + strconv.Itoa(index)
		if index < 300 {
			fileNames = append(fileNames, names[index]+".jpg")
		}
	}
	l := NewList(names...)
	for b.Loop() {
		requireValue(l.MatchFileNames(b.Context(), fileNames))
	}
}
