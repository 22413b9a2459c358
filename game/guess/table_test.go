package guess

import (
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func newClassFixture() Class {
	class := NewClass(Plan{Teams: []string{"Owls", "=1+1", "Bats"}, GamesPerTeam: 10, Limit: 100})
	class.PlayedScores[0] = Scores{7, 5}
	class.PaperScores[0] = Scores{8}
	class.PlayedScores[1] = Scores{4}
	return class
}

func assertCSV(t *testing.T, class Class, expectedRows string) {
	t.Helper()
	expected := "\uFEFFTeam,Games,Average,Worst,Tries in each game" + expectedRows
	var output strings.Builder
	if err := class.WriteCSV(&output); err != nil || strings.ReplaceAll(output.String(), "\r", "") != expected {
		t.Errorf("WriteCSV returned %v and wrote:\n%s\nexpected:\n%s", err, output.String(), expected)
	}
}

func TestWriteCSV(t *testing.T) {
	assertCSV(t, newClassFixture(), `
Owls,3,6.67,8,7 5 8
'=1+1,1,4.00,4,4
Bats,0,,,
Whole class,4,6.00,8,
"Halving, 1 to 100",,5.80,7,Best long-run average; a few games can beat it by luck
`)
}

func TestWriteCSVDoesNotGroupDigitsOfScores(t *testing.T) {
	class := NewClass(Plan{Teams: []string{"Owls"}, GamesPerTeam: 1, Limit: 1000})
	class.PaperScores[0] = Scores{1000}
	assertCSV(t, class, `
Owls,1,1000.00,1000,1000
Whole class,1,1000.00,1000,
"Halving, 1 to 1,000",,8.99,10,Best long-run average; a few games can beat it by luck
`)
}

func TestTableRows(t *testing.T) {
	class := newClassFixture()
	header, rows := class.BuildTable()
	commonRows := []string{"Owls|3|6.67|8|7 5 8", "=1+1|1|4.00|4|4", "Bats|0", "Whole class|4|6.00|8"}
	expected := slices.Concat(
		[]string{"Team|Games|Average|Worst|Tries in each game"},
		commonRows, []string{"Long-run best|5.80|7|by halving, 1 to 100"},
	)
	var actual []string
	for _, row := range slices.Concat([][]message.Message{header}, rows) {
		line := message.Join("|", row...)
		if len(row) != len(header) {
			t.Errorf("row %q has %d cells, expected %d", line, len(row), len(header))
		}
		messagetest.AssertLocalized(t, line, class.Teams...)
		actual = append(actual, line.String())
	}
	if !slices.Equal(actual, expected) {
		t.Errorf("rows = %q, expected %q", actual, expected)
	}
}
