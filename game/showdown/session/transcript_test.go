package session

import (
	"testing"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/scene"
)

func TestTranscripts(t *testing.T) {
	gametest.RunTranscripts(t, func(transcript *gametest.Transcript) {
		var s *Session
		transcript.OpenSession = func() *game.Playback {
			s = openTestSession(transcript.Env)
			s.OnFormatSelected = func(format Format) {
				transcript.WriteLine("picked: " + formatLabels[format].String())
			}
			return &s.Playback
		}
		transcript.WriteScene = func(current scene.Scene) {
			transcript.WriteLine(gametest.FormatShowdown(current.Content.(scene.Showdown)))
		}
		transcript.Commands = map[string]func(string) error{
			"start":    func(lineup string) error { return s.StartMatch(parseLineup(lineup)) },
			"takeback": func(string) error { return s.UndoEvent() },
			"ask":      func(string) error { return s.RevealOrToggleCoach() },
			"coach": func(mode string) error {
				return s.SetCoachSettings(CoachSettings{IsEnabled: true, IsClassMode: mode == "class"})
			},
			"menu": func(string) error {
				s.ShowMenu()
				return nil
			},
		}
	})
}
