//go:build linux

package e2e

import (
	"encoding/json/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spinoff/game/wheel"
)

// gameRecord is a line of spinoff history --json. Each kind of game has only some of the fields.
type gameRecord struct {
	ID         int    `json:"id"`
	Kind       string `json:"screen"`
	IsFinished bool   `json:"finished"`

	Rules   string   `json:"rules"`
	Players []string `json:"players"`
	Turns   []string `json:"turns"`
	// Position is not nil if Turns begin at a set-up position.
	Position map[string]any `json:"position"`
	showdownResult
	Champion string `json:"champion"`

	Result         string      `json:"result"`
	Amount         wheel.Cents `json:"cents"`
	CandidateCount int         `json:"among"`
	IsRemoved      bool        `json:"removed"`

	IsWitnessed  bool     `json:"witnessed"`
	Fingerprint  string   `json:"fingerprint"`
	Winners      []string `json:"winners"`
	AbsenceCount int      `json:"absences"`

	Rounds [][][]string `json:"rounds"`

	Limit  int64        `json:"limit"`
	Number int64        `json:"number"`
	Tries  []tryRecord  `json:"tries"`
	Teams  []teamRecord `json:"teams"`

	Winnings []winningsRecord `json:"winnings"`
}

type winningsRecord struct {
	Name  string   `json:"name"`
	Total int      `json:"total"`
	Items []string `json:"items"`
}

// showdownResult is the output of spinoff score --json.
type showdownResult struct {
	// WinnerSeat starts at 1.
	WinnerSeat int   `json:"winner"`
	Scores     []int `json:"scores"`
	Bonuses    []int `json:"bonuses"`
}

type tryRecord struct {
	Guess int64  `json:"guess"`
	Reply string `json:"reply"`
}

type teamRecord struct {
	Name      string `json:"name"`
	TryCounts []int  `json:"tries"`
}

// listLandings returns a Showdown's landings in order. The second landing of a turn starts with a plus sign.
func (g gameRecord) listLandings() []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(g.Turns, " "), "+", " +"))
}

// readHistory returns every game, oldest first.
func (f *cliFixture) readHistory() (games []gameRecord) {
	f.t.Helper()
	for line := range strings.Lines(f.getCommandOutput("history", "--json", "--data", f.dataDirectory)) {
		var game gameRecord
		assertNoError(f.t, json.Unmarshal([]byte(line), &game))
		games = append(games, game)
	}
	return games
}

// readGames returns the games of kind, oldest first.
func (f *cliFixture) readGames(kind string) []gameRecord {
	f.t.Helper()
	return slices.DeleteFunc(f.readHistory(), func(game gameRecord) bool { return game.Kind != kind })
}

// readLatestGame returns the newest game of kind, or the zero value if there is none.
func (f *cliFixture) readLatestGame(kind string) gameRecord {
	f.t.Helper()
	games := f.readGames(kind)
	if len(games) == 0 {
		return gameRecord{}
	}
	return games[len(games)-1]
}

// waitForGame returns the newest game of kind once it satisfies predicate.
func (f *cliFixture) waitForGame(description, kind string, predicate func(gameRecord) bool) (game gameRecord) {
	f.t.Helper()
	waitUntil(f.t, "the history has "+description, func() bool {
		game = f.readLatestGame(kind)
		return game.ID != 0 && predicate(game)
	})
	return game
}

// waitForNextGame returns the newest game of kind once it is newer than previous.
func (f *cliFixture) waitForNextGame(kind string, previous gameRecord) gameRecord {
	f.t.Helper()
	return f.waitForGame("a new game of kind "+kind, kind, func(game gameRecord) bool { return game.ID > previous.ID })
}

// waitForFirstGame returns the newest game of kind once there is one.
func (f *cliFixture) waitForFirstGame(kind string) gameRecord {
	f.t.Helper()
	return f.waitForNextGame(kind, gameRecord{})
}

// assertShowdownResult compares the result of a finished Showdown with that of spinoff score.
func (f *cliFixture) assertShowdownResult(game gameRecord) {
	f.t.Helper()
	args := []string{"score", "--json", "--rules", game.Rules, "--players", strconv.Itoa(len(game.Players))}
	var expected showdownResult
	output := f.getCommandOutput(append(args, game.Turns...)...)
	assertNoError(f.t, json.Unmarshal([]byte(output), &expected, json.RejectUnknownMembers(true)))
	assertEqual(f.t, "result of "+strings.Join(game.Turns, " "), game.showdownResult, expected)
}

// assertHistoryPreserved checks that later starts with earlier. An unfinished Showdown may have gained landings,
// and an unfinished show winnings.
func assertHistoryPreserved(t *testing.T, earlier, later []gameRecord) {
	t.Helper()
	if len(later) < len(earlier) {
		t.Fatalf("history has %d games, expected at least %d", len(later), len(earlier))
	}
	for i, expected := range earlier {
		actual := later[i]
		if expected.Kind == "show" && !expected.IsFinished {
			assertEqual(t, "ID of an unfinished show", actual.ID, expected.ID)
			for _, player := range expected.Winnings {
				assertEqual(t, "whether the winnings of "+player.Name+" are kept",
					slices.ContainsFunc(actual.Winnings, func(later winningsRecord) bool {
						return later.Name == player.Name && later.Total >= player.Total && len(later.Items) >= len(player.Items)
					}), true)
			}
			continue
		}
		if expected.Kind != "showdown" || expected.IsFinished {
			assertEqual(t, "saved game", actual, expected)
			continue
		}
		assertEqual(t, "ID of an unfinished Showdown", actual.ID, expected.ID)
		assertEqual(t, "players of an unfinished Showdown", actual.Players, expected.Players)
		expectedLandings := expected.listLandings()
		actualLandings := actual.listLandings()
		prefixLength := min(len(actualLandings), len(expectedLandings))
		assertEqual(t, "landings of an unfinished Showdown", actualLandings[:prefixLength], expectedLandings)
	}
}
