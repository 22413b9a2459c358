package session

import (
	"strconv"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/guess"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func TestLessonRotatesTeamsAcrossRestarts(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartLesson(guess.Plan{Teams: []string{"Owls", "Bats", "Cats"}, GamesPerTeam: 3, Limit: 20}, 0))
	f.AssertNoError(s.SetPaperScores([]guess.Scores{nil, {9}, nil}))
	var teamOrder []int
	expectedScores := make([]guess.Scores, 3)
	for {
		teamIndex, ok := s.GetTeamIndex()
		if !ok {
			break
		}
		tryCount := 0
		for hasWon := false; !hasWon; tryCount++ {
			content := getContent(s)
			f.TypeLine(&s.Playback, strconv.FormatInt((content.Low+content.High)/2, 10))
			hasWon = s.GetScene().Effect == scene.EffectWin
			s = openTestSession(f.Restart())
		}
		teamOrder = append(teamOrder, teamIndex)
		expectedScores[teamIndex] = append(expectedScores[teamIndex], tryCount)
	}
	class, _ := s.GetClass()
	stored := f.GetLatestGame(LessonKind)
	f.AssertEqual("the order", teamOrder, []int{0, 2, 0, 1, 2, 0, 1, 2})
	f.AssertEqual("the scores", class.PlayedScores, expectedScores)
	f.AssertEqual("the stored class", gametest.Must(LoadClass(f.Store, stored.ID)), class)
	f.AssertEqual("Finished", stored.IsFinished, true)
	f.AssertTranslatable("the summary", stored.GetSummaryMessage(), stored.Summary)
	f.AssertErrorContains(s.SetPaperScores([]guess.Scores{nil, {0}, nil}), "a score is 1 to")

	f.AssertNoError(s.EndLesson())
	s = openTestSession(f.Restart())
	f.AssertEqual("the limit after the lesson", getContent(s).Limit, 20)
	f.AssertErrorContains(s.SetPaperScores(nil), "no lesson")
}

func TestTeamNameIsTranslatedOnceAndHeadingIsStoredAsMessage(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	f.Localizer = gametest.PseudoLocalizer
	s := openTestSession(f.Env)
	f.StubRandomValue(29, 100)
	f.AssertNoError(s.StartLesson(guess.Plan{Teams: []string{" "}, GamesPerTeam: 2, Limit: 100}, 0))
	f.TypeLine(&s.Playback, "50")
	expected := f.Localizer.FormatMessage(GetDefaultTeamName(1)) + ": game 1 of 2"
	f.AssertTranslatable("the heading after a restart", getContent(openTestSession(f.Restart())).Heading, expected)
}

func TestEndLessonIsAtomic(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartLesson(guess.Plan{Teams: []string{"Owls"}, GamesPerTeam: 1, Limit: 20}, 0))
	for _, operation := range []string{"INSERT ON settings", "DELETE ON current"} {
		f.AssertAtomic(operation, "", s.EndLesson)
		f.AssertEqual("isInLesson", s.isInLesson(), true)
		f.AssertEqual("the settings", s.GetSettings(), Settings{})
	}
}

func TestResultHasHeadingOfNextTeam(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartLesson(guess.Plan{Teams: []string{"Owls", "Bats"}, GamesPerTeam: 1, Limit: 1}, 0))
	f.TypeLine(&s.Playback, "1")
	f.AssertText("the result's heading", getContent(s).Heading, "Owls: game 1 of 1")
	f.AssertText("the paper's heading", getContent(s).NextHeading, "Bats: game 1 of 1")
}

func TestPaperScoresMayExceedPlannedGameCount(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	startClassLesson(f, s, "7B", 0)
	f.AssertNoError(s.SetPaperScores([]guess.Scores{{6, 7, 5}, nil}))
	f.AssertText("the heading", getContent(s).Heading, "Bats: game 1 of 2")
	f.AssertEqual("the summary", f.GetLatestGame(LessonKind).Summary, "7B: 2 teams, 3 of 5 games, average 6.00")
}
