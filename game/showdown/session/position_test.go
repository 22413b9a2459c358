package session

import (
	"strings"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func TestPositionIsResumedAndLabelledInHistory(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	lineup := parseLineup("calculator A,B,C")
	lineup.Position = &showdown.Position{EarlierScores: []wheel.Cents{0, 65}, FirstSpin: 65}
	f.AssertNoError(s.StartMatch(lineup))
	s = openTestSession(f.Restart())
	f.AssertEqual("the last lineup", s.GetSettings().LastLineup.ListNames(), nil)
	content := getContent(s)
	f.AssertEqual("Advice", *content.Advice, scene.Advice{IsWithheld: true})
	f.AssertEqual("the first seat has gone over", content.Players[0].HasGoneOver(), true)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertEqual("StayProbability", getContent(s).Advice.StayProbability, 0.5)
	f.AssertEqual("event count after the reveal", len(s.match.Events), 0)
	f.SendInputs(&s.Playback, scene.InputContinue)
	finishMatch(f, s)

	f.AssertNoError(s.env.Store.ForEachGame(store.Filter{}, func(stored store.Game) error {
		f.AssertEqual("Summary has the label", strings.HasPrefix(stored.Summary, "Set-up position: "), true)
		for _, expected := range []string{`"position":{"earlier_scores":[0,65],"first_spin":65}`, `"turns":["65+`} {
			f.AssertEqual("Report contains "+expected, strings.Contains(string(stored.Report), expected), true)
		}
		return nil
	}))
	replay := gametest.Must(Replay(t.Context(), s.env, s.match.ID))
	f.AssertEqual("Heading of the replay", gametest.GetContent[scene.Showdown](replay).Heading.String(), "Set-up position")
}

func TestContinueChoosesAtOnceOutsideClassMode(t *testing.T) {
	for _, isClassMode := range []bool{false, true} {
		f := gametest.NewFixture(t, wheel.SpeedInstant)
		s := startTestMatch(f, "calculator scorekeeper A,B")
		f.AssertNoError(s.SetCoachSettings(CoachSettings{IsEnabled: true, IsClassMode: isClassMode}))
		f.AssertNoError(s.playEvents(matchEvent{Landing: 65}))
		advanceToPrompt(f, s)
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.AssertEqual("the choice is pending", s.match.getCurrent().Need() == showdown.Choice, isClassMode)
	}
}
