package guess

import (
	"fmt"
	"testing"

	"spinoff/game/format"
	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

func TestRotationSkipsGamesPlayedOnPaper(t *testing.T) {
	c := NewClass(Plan{Teams: []string{"A", "B", "C"}, GamesPerTeam: 3, Limit: 100})
	c.PaperScores[0] = Scores{5, 6}
	order := ""
	for teamIndex, hasNext := c.FindNextTeam(); hasNext; teamIndex, hasNext = c.FindNextTeam() {
		order, c.PlayedScores[teamIndex] = order+c.Teams[teamIndex], append(c.PlayedScores[teamIndex], 7)
	}
	if order != "BCBCABC" {
		t.Errorf("order = %s, expected BCBCABC", order)
	}
}

func TestParseScores(t *testing.T) {
	for text, expected := range map[string]string{
		"":           " <nil>",
		" 7, 5;6  4": "7 5 6 4 <nil>",
		"7 x":        ` "x" is not a score: that is not a number`,
		"0":          ` "0" is not a score: the minimum is 1`,
		"6.5":        ` "6.5" is not a score: whole numbers only`,
	} {
		scores, err := ParseScores(text)
		if actual := fmt.Sprint(scores, err); actual != expected {
			t.Errorf("ParseScores(%q) = %q, expected %q", text, actual, expected)
		}
		if err != nil {
			messagetest.AssertLocalized(t, message.FromError(err), `"x"`)
		}
	}
}

func TestPlanRejectsValuesOutOfRange(t *testing.T) {
	teams := make([]string, 2)
	for expected, err := range map[string]error{
		"<nil>":                            Plan{"", make([]string, MaxTeamCount), MaxGameCount, format.MaxInteger}.Validate(),
		"a lesson needs at least one team": Plan{"", nil, 10, 100}.Validate(),
		"a lesson has at most 60 teams, and this has 61": Plan{"", make([]string, 61), 10, 100}.Validate(),
		"a team plays 1 to 100 games":                    Plan{"", teams, 0, 100}.Validate(),
		"the limit is 1 to 1,000,000,000,000,000":        Plan{"", teams, 10, format.MaxInteger + 1}.Validate(),
		"the lesson has 1 team, not 2":                   Plan{Teams: teams[:1]}.ValidateScores(make([]Scores, 2)),
		"the lesson has 2 teams, not 0":                  Plan{Teams: teams}.ValidateScores(nil),
		"Owls: a team plays 1 to 100 games":              Plan{Teams: []string{"Owls"}}.ValidateScores([]Scores{make(Scores, 101)}),
		"a score is 1 to 1,000":                          Plan{Teams: teams}.ValidateScores([]Scores{nil, {1001}}),
	} {
		if actual := fmt.Sprint(err); actual != expected {
			t.Errorf("error = %q, expected %q", actual, expected)
		}
		if err != nil {
			messagetest.AssertLocalized(t, message.FromError(err), "Owls")
		}
	}
}

func TestDefaultGameCountFitsLesson(t *testing.T) {
	for teamCount, expected := range map[int]int{0: 5, 1: 5, 3: 5, 4: 4, 5: 3, 7: 2, 8: 2, 9: 1, MaxTeamCount: 1} {
		if actual := ComputeDefaultGameCount(teamCount); actual != expected {
			t.Errorf("ComputeDefaultGameCount(%d) = %d, expected %d", teamCount, actual, expected)
		}
	}
}
