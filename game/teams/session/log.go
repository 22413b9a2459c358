package session

import (
	"context"
	"fmt"

	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/game/teams"
)

// Kind is the stored kind of a grouping that has no receipt.
const Kind store.Kind = "teams"

// maxReportNameCount limits a report to the whole rounds that it covers.
const maxReportNameCount = teams.MaxPersonCount

type groupingSetup struct {
	Class          Class         `json:"class"`
	Origin         Origin        `json:"origin"`
	Split          teams.Split   `json:"split"`
	PackedStatuses []byte        `json:"marks,omitempty"`
	TeamNames      []string      `json:"team_names"`
	Rounds         []teams.Round `json:"rounds"`
	Quality        quality       `json:"quality"`
}

// Swap is the only event: two people of one round change places.
type Swap struct {
	RoundIndex int          `json:"round"`
	FirstID    list.EntryID `json:"first"`
	SecondID   list.EntryID `json:"second"`
}

type groupingLog = store.Log[groupingSetup, Swap]

type groupingReport struct {
	IsFinished bool         `json:"finished"`
	ListName   string       `json:"list"`
	RoundCount int          `json:"round_count"`
	Rounds     [][][]string `json:"rounds"`
	SwapCount  int          `json:"swaps"`
}

func (g Grouping) buildOutcome() store.Outcome {
	report := groupingReport{IsFinished: true, ListName: g.Name, RoundCount: len(g.Rounds), SwapCount: len(g.log.Events)}
	for _, round := range g.Rounds[:min(len(g.Rounds), maxReportNameCount/g.CountPeople())] {
		report.Rounds = append(report.Rounds, g.ListTeamMembers(round))
	}
	return store.NewOutcome(true, g.DescribeSummary(), report)
}

// newLog returns the log, not yet stored, that starts with the current state of g.
func (g Grouping) newLog() groupingLog {
	return groupingLog{
		Kind: Kind, GroupKey: g.ListID.GetGroupKey(), StartTime: g.StartTime, EntriesHash: g.EntriesHash, IDsHash: g.IDsHash,
		Setup: groupingSetup{
			Class: g.Class, Origin: g.Origin, Split: g.Split, PackedStatuses: list.PackStatuses(g.Snapshot.Statuses),
			TeamNames: g.TeamNames, Rounds: g.Rounds, Quality: g.quality,
		},
	}
}

// LoadCurrentGrouping returns the current game of Kind, or the zero Grouping.
func LoadCurrentGrouping(database *store.Store) (Grouping, error) {
	log, err := store.LoadCurrentGame[groupingSetup, Swap](database, Kind)
	if err != nil || !log.IsStored() {
		return Grouping{}, err
	}
	return restoreGrouping(database, log)
}

// LoadGrouping returns the stored game id of Kind, after all of its swaps.
func LoadGrouping(_ context.Context, database *store.Store, id store.GameID) (Grouping, error) {
	log, err := store.LoadExistingGame[groupingSetup, Swap](database, id)
	if err != nil {
		return Grouping{}, err
	}
	return restoreGrouping(database, log)
}

func restoreGrouping(database *store.Store, log groupingLog) (Grouping, error) {
	setup := log.Setup
	snapshot, err := database.LoadSnapshot(store.List{}, log.Game, setup.PackedStatuses)
	if err != nil {
		return Grouping{}, err
	}
	g := Grouping{
		Game: log.Game, Class: setup.Class, Origin: setup.Origin, Split: setup.Split, Snapshot: snapshot,
		quality: setup.Quality, log: log,
	}.WithRounds(setup.TeamNames, setup.Rounds)
	for eventIndex, swap := range log.Events {
		if g, err = g.applySwap(swap); err != nil {
			return Grouping{}, fmt.Errorf("restore grouping %d: event %d: %w", log.ID, eventIndex, err)
		}
	}
	return g.ReloadClass(database)
}
