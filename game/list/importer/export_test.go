package importer

import (
	"image/color"
	"strings"
	"testing"

	"spinoff/game/draw"
	"spinoff/game/list"
	"spinoff/game/tournament"
)

// ambiguousNames would each be changed or left out in a file that Spinoff did not write.
var ambiguousNames = []string{"Name", "Total", "1. Ann", "• Bo,", "Cy x3", "#N/A", "0", "=1+1", "Class 7A:", "-----"}

func TestListExportReadsBack(t *testing.T) {
	original := list.NewList(ambiguousNames...).AddStatus(list.StatusAbsent, 1, 2).AddStatus(list.StatusDrawn, 2, 3)
	original.Entries[0].Weight = 1.125
	original.Entries[4].Weight = 0
	original.Entries[5].Color = color.RGBA{R: 0xc0, A: 0xff}
	// The headings and values of kept columns must not be interpreted.
	headings := []string{"Status", "Tickets", "Join time", "=Email"}
	for _, heading := range headings {
		values := make([]string, len(ambiguousNames))
		copy(values, []string{"declined", "approved", "+5"})
		original.Attributes = append(original.Attributes, list.Attribute{Name: heading, Values: values})
	}
	var export strings.Builder
	requireSuccess(original.WriteCSV(&export))
	result := requireValue(readContent(t, "a.csv", export.String(), Options{KeptColumns: parseRefs(headings...)}))
	assertEqual(t, "questions", result.Questions, nil)
	assertEqual(t, "list", result.List, original)
}

func TestWinnersExportReadsBack(t *testing.T) {
	var receipt draw.Receipt
	for index, name := range ambiguousNames {
		receipt.Winners = append(receipt.Winners, draw.Winner{Place: index + 1, Prize: "Mug", Name: name, ReplacedName: "Di"})
	}
	var export strings.Builder
	requireSuccess(receipt.WriteCSV(t.Context(), &export))
	assertOutcome(t, "a.csv", export.String(), Options{}, strings.Join(ambiguousNames, " | "))
}

func TestStandingsExportReadsBack(t *testing.T) {
	bracket := tournament.Bracket{
		Names:  []string{"Name", "Total", "Cy x3"},
		Gone:   []tournament.Person{2},
		Rounds: [][]tournament.Heat{{{Seats: []tournament.Person{0, 1}}}},
	}
	var export strings.Builder
	requireSuccess(bracket.WriteCSV(&export))
	assertOutcome(t, "a.csv", export.String(), Options{}, "Name | Total | Cy x3")
}
