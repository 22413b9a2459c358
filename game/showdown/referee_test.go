package showdown

import (
	"slices"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestRefereeErrorNamesTurnAndRule(t *testing.T) {
	for _, testCase := range []struct {
		rules                Rules
		game, expectedPrefix string
	}{
		{Calculator, "65 33 70", `turn 2 (33): "33" is not on the wheel`},
		{Calculator, "65 30+ 5+", `turn 2 (30+5+): "" is not on the wheel`},
		{Calculator, "5+5+5 70 80", "turn 1 (5+5+5): a turn is one or two spins"},
		{Calculator, "100+5 70 80", "turn 1 (100+5): exactly 100 ends the turn, so player 1 has no second spin"},
		{Calculator, "100 30+40 80",
			"turn 2 (30+40): the rules call for player 1's bonus spin here, which is a single spin"},
		{Calculator, "70 70 5 20+20 30",
			"turn 4 (20+20): the rules call for player 1's spin-off spin here, which is a single spin"},
		{Calculator, "65 70 80 90", "turn 4 (90): the game is already over: player 3 has won"},
		{Calculator, "65 70", "turn 3 is missing: the rules call for player 3's first spin"},
		{Calculator, "70 5 70 20", "turn 5 is missing: the rules call for player 3's spin-off spin"},
		{TV, "100 5+5 5+5", "turn 4 is missing: the rules call for player 1's bonus spin"},
		{TV, "65 50 70", "turn 2 (50): player 2 is behind 65 after one spin, and under tv rules must spin again"},
		{TV, "65 70 75+5", "turn 3 (75+5): player 3 is last and ahead after one spin, so under tv rules has won"},
		{TV, "60+60 60+60 5+5", "turn 3 (5+5): player 3 is last and ahead after one spin"},
		{TV, "65 70 100+5", "turn 3 (100+5): exactly 100 ends the turn"},
	} {
		_, err := Referee(Round{Rules: testCase.rules, Players: 3}, Turns(testCase.game))
		if err == nil || !strings.HasPrefix(err.Error(), testCase.expectedPrefix) {
			t.Errorf("%s %s: error = %v, expected prefix %q", testCase.rules, testCase.game, err, testCase.expectedPrefix)
		}
		messagetest.AssertLocalized(t, message.FromError(err))
	}
}

func TestTurnsAreReadAsPeopleWriteThem(t *testing.T) {
	if got, want := Turns(" 65, 30 + 15;\t$1.00\r"), []string{"65", "30+15", "$1.00"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStartRejectsInvalidRound(t *testing.T) {
	for round, expected := range map[Round]string{
		{Rules: TV, Players: 1}:      "a round has 2 to 12 players, not 1",
		{Rules: TV, Players: 13}:     "a round has 2 to 12 players, not 13",
		{Rules: "radio", Players: 3}: `the rules are "calculator" or "tv", not "radio"`,
	} {
		_, err := Start(round)
		if err == nil || err.Error() != expected {
			t.Errorf("Start(%v): error = %v, expected %q", round, err, expected)
		}
		messagetest.AssertLocalized(t, message.FromError(err), `"calculator"`, `"tv"`, `"radio"`)
	}
}
