package tournament

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/showdown"
	"spinoff/game/wheel"
)

// newBracketFixture returns a bracket whose final has finalResult, which is nil for an unplayed final.
func newBracketFixture(finalResult *showdown.Result) Bracket {
	firstRound := []Heat{
		{[]Person{0, 1, 2}, &showdown.Result{
			Winner: 1, Scores: []wheel.Cents{100, 60, 0}, Bonuses: []showdown.Dollars{11_000, 0, 0},
		}},
		{[]Person{3, 4, 5}, &showdown.Result{
			Winner: 3, Scores: []wheel.Cents{60, 75, 80}, Bonuses: []showdown.Dollars{0, 0, 0},
		}},
	}
	return Bracket{
		Names:  []string{"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"},
		Gone:   []Person{6},
		Rounds: [][]Heat{firstRound, {{[]Person{5, 0}, finalResult}}},
	}
}

func TestTableAndCSVListStandings(t *testing.T) {
	const expectedHeader = "Place|Name|Reached|Last score|Bonuses\n"
	const expectedTail = `
3|Ed|Round 1|0.75|
4|Bo|Round 1|0.60|
4|Di|Round 1|0.60|
6|Cy|Round 1|0.00|
7|Gus|No-show||`
	for expectedFinalists, finalResult := range map[string]*showdown.Result{
		"1|Ann|Still in|1.00|$11,000\n1|Flo|Still in|0.80|": nil,
		"1|Flo|Champion|0.55|\n2|Ann|Final|0.55|$11,000": {
			Winner: 1, Scores: []wheel.Cents{55, 55}, Bonuses: []showdown.Dollars{0, 0},
		},
	} {
		bracket := newBracketFixture(finalResult)
		expected := expectedHeader + expectedFinalists + expectedTail

		header, rows := bracket.BuildTable()
		var lines []string
		for _, row := range slices.Insert(rows, 0, header) {
			var cells []string
			for _, cell := range row {
				cells = append(cells, cell.String())
			}
			lines = append(lines, strings.Join(cells, "|"))
			messagetest.AssertLocalized(t, message.Join("|", row...), bracket.Names...)
		}
		if actual := strings.Join(lines, "\n"); actual != expected {
			t.Errorf("table:\n%s\nexpected:\n%s", actual, expected)
		}

		var output strings.Builder
		if err := bracket.WriteCSV(&output); err != nil {
			t.Fatal(err)
		}
		lines = nil
		for _, record := range must(csv.NewReader(strings.NewReader(output.String())).ReadAll()) {
			lines = append(lines, strings.Join(record, "|"))
		}
		if actual := strings.Join(lines, "\n"); actual != "\uFEFF"+expected {
			t.Errorf("CSV:\n%s\nexpected:\n%s", actual, expected)
		}
	}
}
