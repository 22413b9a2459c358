package session

import (
	"strings"
	"testing"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/guess"
	"spinoff/game/scene"
)

func TestTranscripts(t *testing.T) {
	gametest.RunTranscripts(t, func(transcript *gametest.Transcript) {
		var s *Session
		// promptIndex is the index in the paper of the last line written, which can still gain an answer.
		var promptIndex int
		transcript.OpenSession = func() *game.Playback {
			s = openTestSession(transcript.Env)
			promptIndex = 0
			return &s.Playback
		}
		transcript.WriteScene = func(current scene.Scene) {
			paper := current.Content.(scene.Guess).Paper
			for _, line := range paper[promptIndex:] {
				transcript.WriteLine(line.Text + line.Answer)
			}
			promptIndex = len(paper) - 1
		}
		transcript.Commands = map[string]func(string) error{
			"reverse": func(string) error { return s.StartReversedGame() },
			"restart": func(string) error { return s.RestartGame() },
			"end":     func(string) error { return s.EndLesson() },
			"lesson": func(teams string) error {
				return s.StartLesson(guess.Plan{Teams: strings.Split(teams, ","), GamesPerTeam: 2, Limit: 100}, 0)
			},
			"paper": func(text string) error {
				var scores []guess.Scores
				for teamText := range strings.SplitSeq(text, "/") {
					scores = append(scores, gametest.Must(guess.ParseScores(teamText)))
				}
				return s.SetPaperScores(scores)
			},
		}
	})
}
