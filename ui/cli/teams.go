package cli

import (
	"cmp"
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/teams"
)

type teamsCommand struct {
	ListPath        string      `arg:"" name:"file" help:"A text, CSV, TSV, xlsx, ods or .wheel file."`
	MaxTeamSize     *int        `name:"size" placeholder:"N" help:"Make the fewest teams of at most N."`
	TeamCount       *int        `name:"count" placeholder:"N" help:"Make N teams."`
	RoundCount      int         `name:"rounds" default:"1" placeholder:"N" help:"Plan N rounds, in which as few pairs as possible meet twice."`
	ApartRules      []string    `name:"apart" sep:"none" placeholder:"NAMES" help:"People of whom no two share a team: \"Ann,Bo\". May be repeated."`
	TogetherRules   []string    `name:"together" sep:"none" placeholder:"NAMES" help:"People who share a team. May be repeated."`
	BalancedColumns []string    `name:"balance" sep:"none" placeholder:"COLUMN" help:"Spread a column's values over the teams or, for numbers, even out the means. May be repeated."`
	CSVPath         string      `name:"csv" placeholder:"OUT.csv" help:"Also save the columns Team and Name, after Round if there are several."`
	Seed            *uint64     `placeholder:"N" help:"Give the same teams on every run of this version."`
	IsJSON          bool        `name:"json" help:"Answer in JSON."`
	ImportFlags     importFlags `embed:""`
}

func (c *teamsCommand) Run(console *Console) error {
	if (c.MaxTeamSize == nil) == (c.TeamCount == nil) {
		return usageError{message.New("cli.size_or_count_required").ToError()}
	}
	ctx := context.Background()
	imported, err := c.importPeople(ctx)
	if err != nil {
		return err
	}
	printFirstImportNotes(console, imported.Notes)
	request, err := c.buildRequest(imported)
	if err != nil {
		return err
	}
	result, err := teams.PlanRounds(ctx, request, c.newRandom(), nil)
	if err != nil {
		return err
	}
	teamNames := teams.NewTeamNames(len(result.Rounds[0]), console.Localizer)
	roster := teams.NewRoster(imported.List.Entries, false, teamNames, result.Rounds)
	writeCSV := func(_ context.Context, w io.Writer) error { return roster.WriteCSV(w) }
	if err := saveNewFiles(ctx, outputFile{path: c.CSVPath, writeContent: writeCSV}); err != nil {
		return err
	}
	printBalanceNotes(console, result.Columns, c.IsJSON)
	if c.IsJSON {
		return writeJSONLine(console.Stdout, newTeamsJSON(roster, result))
	}
	return writeTeamsReport(console, roster, result)
}

// importPeople reads the list and keeps BalancedColumns. Weights play no part in teams, so no column of a table
// holds them unless a flag says so. The rows that the notes call left out are absent.
func (c *teamsCommand) importPeople(ctx context.Context) (importer.Result, error) {
	flags := c.ImportFlags
	flags.keepColumns(c.BalancedColumns...)
	imported, err := flags.importList(ctx, c.ListPath)
	if imported.IsTable {
		flags.WeightColumn = cmp.Or(flags.WeightColumn, "none")
		flags.StockColumn = cmp.Or(flags.StockColumn, "none")
		imported, err = flags.importList(ctx, c.ListPath)
	}
	var excludedIndexes []int
	for index := range imported.List.Entries {
		if !imported.List.CanWin(index) {
			excludedIndexes = append(excludedIndexes, index)
		}
	}
	imported.List = imported.List.AddStatus(list.StatusAbsent, excludedIndexes...)
	return imported, err
}

func (c *teamsCommand) buildRequest(imported importer.Result) (teams.Request, error) {
	request := teams.Request{List: imported.List, RoundCount: c.RoundCount}
	if c.MaxTeamSize != nil {
		request.Split = teams.Split{Number: *c.MaxTeamSize, IsBySize: true}
	} else {
		request.Split = teams.Split{Number: *c.TeamCount}
	}
	for _, column := range c.BalancedColumns {
		_, isHeading := imported.List.FindAttribute(list.NormalizeWhitespace(column))
		number, err := strconv.Atoi(strings.TrimSpace(column))
		if !isHeading && err == nil && number >= 1 && number <= len(imported.Columns) {
			column = imported.Columns[number-1].Name
		}
		request.BalancedColumns = append(request.BalancedColumns, list.NormalizeWhitespace(column))
	}
	if len(c.ApartRules)+len(c.TogetherRules) == 0 {
		return request, nil
	}
	parser := teams.NewRuleParser(imported.List)
	for index, text := range slices.Concat(c.ApartRules, c.TogetherRules) {
		kind := teams.KeepApart
		if index >= len(c.ApartRules) {
			kind = teams.KeepTogether
		}
		rule, err := parser.ParseRule(kind, text)
		if err != nil {
			return teams.Request{}, message.New("cli.flag_value_invalid").
				With("Flag", "--"+string(kind)).With("Value", strconv.Quote(list.AbbreviateText(text))).WrapError(err)
		}
		request.Rules = append(request.Rules, rule)
	}
	return request, nil
}

func (c *teamsCommand) newRandom() *rand.Rand {
	var seed [32]byte
	if c.Seed == nil {
		_, _ = cryptorand.Read(seed[:]) // It never returns an error.
	} else {
		binary.LittleEndian.PutUint64(seed[:], *c.Seed)
	}
	return rand.New(rand.NewChaCha8(seed))
}
