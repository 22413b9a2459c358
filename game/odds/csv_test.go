package odds

import (
	"io"
	"strings"
	"testing"

	"spinoff/game/showdown"
)

func TestCSV(t *testing.T) {
	s := mustSolve(t, showdown.Round{Rules: showdown.TV, Players: 2})
	half := Tally{GameCount: 100, WinCounts: []int64{50, 50}}
	for _, c := range []struct {
		write func(io.Writer) error
		rows  int
		row   string
	}{
		{s.WriteCSV, 3, "2,Perfect,0.542359375,tied with 1,45,45"},
		{s.BuildHeatMap(1).WriteCSV, 400, "2,70,30,0.000000000,0.325000000,must spin"},
		{NewComparison(0).WriteCSV, 20, "5,0,0,0.000000000,0.073170732,0,0.000000000,0.050000000"},
		{Simulation{Tally: half, Exact: []float64{0.4, 0.6}, Checkpoints: []Tally{half}}.WriteCSV, 2,
			"100,2,50,0.500000000,0.403831530,0.596168470,0.600000000"},
	} {
		var out strings.Builder
		if err := c.write(&out); err != nil {
			t.Fatal(err)
		}
		if actual := out.String(); strings.Count(actual, "\r\n") != c.rows+1 || !strings.Contains(actual, "\n"+c.row+"\r") {
			t.Errorf("expected %d rows with %s, actual:\n%s", c.rows, c.row, actual)
		}
	}
}
