package session

import (
	"fmt"
	"strings"
	"testing"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/scene"
)

func TestTranscripts(t *testing.T) {
	gametest.RunTranscripts(t, func(transcript *gametest.Transcript) {
		transcript.OpenSession = func() *game.Playback { return &openTestSession(transcript.Fixture).Playback }
		transcript.WriteScene = func(current scene.Scene) {
			var labels strings.Builder
			for _, available := range current.AvailableInputs {
				fmt.Fprintf(&labels, "[%s]", available.Label)
			}
			transcript.WriteLine(current.Caption.String() + "  " + labels.String())
		}
	})
}
