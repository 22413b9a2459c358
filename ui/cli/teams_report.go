package cli

import (
	"math"
	"slices"
	"strings"

	"spinoff/game/message"
	"spinoff/game/teams"
)

type teamsJSON struct {
	Rounds               [][][]string        `json:"rounds"`
	RepeatedPairCount    int                 `json:"repeated_pairs"`
	MinRepeatedPairCount int                 `json:"repeated_pairs_lower_bound,omitzero"`
	Columns              []columnBalanceJSON `json:"balance,omitempty"`
}

type columnBalanceJSON struct {
	Name      string  `json:"column"`
	IsNumeric bool    `json:"numeric"`
	Spread    float64 `json:"spread"`
}

func newTeamsJSON(roster teams.Roster, result teams.Result) teamsJSON {
	report := teamsJSON{RepeatedPairCount: result.RepeatedPairCount, MinRepeatedPairCount: result.MinRepeatedPairCount}
	for _, round := range roster.Rounds {
		report.Rounds = append(report.Rounds, roster.ListTeamMembers(round))
	}
	for _, column := range result.Columns {
		const scale = 1e6
		column.Spread = math.Round(column.Spread*scale) / scale
		report.Columns = append(report.Columns, columnBalanceJSON(column))
	}
	return report
}

// printBalanceNotes warns of uneven counts and, unless isJSON, gives the spread of the means.
func printBalanceNotes(console *Console, columns []teams.ColumnBalance, isJSON bool) {
	for _, column := range columns {
		switch {
		case column.IsUneven():
			console.printNote(message.New("cli.column_uneven").With("Column", column.Name).With("Number", int(column.Spread)))
		case column.IsNumeric && !isJSON:
			console.printNote(message.New("cli.column_means").
				With("Column", column.Name).With("Number", message.Decimal(column.Spread, 2)))
		}
	}
}

// writeTeamsReport writes a line for each team. Semicolons separate its names if one has a comma.
func writeTeamsReport(console *Console, roster teams.Roster, result teams.Result) error {
	report := newReportWriter(console)
	writeTeam := report.writeLine
	for roundIndex, round := range roster.Rounds {
		if len(roster.Rounds) > 1 {
			report.writeLine(teams.DescribeRound(roundIndex, len(roster.Rounds)))
			writeTeam = report.writeIndentedLine
		}
		for teamIndex, team := range round {
			names := roster.ListFullNames(team)
			separator := ", "
			if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ",") }) {
				separator = "; "
			}
			members := message.Verbatim(strings.Join(names, separator))
			writeTeam(message.Labelled(message.Verbatim(roster.TeamNames[teamIndex]), members))
		}
	}
	switch repeatCount := result.RepeatedPairCount; {
	case len(roster.Rounds) == 1:
	case repeatCount > 0 && repeatCount == result.MinRepeatedPairCount:
		report.writeLine(message.New("cli.repeated_pairs_minimal").With("Count", repeatCount))
	default:
		report.writeLine(message.New("cli.repeated_pairs").With("Count", repeatCount))
	}
	return report.flushOutput()
}
