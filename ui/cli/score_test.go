package cli

import (
	"strings"
	"testing"

	"spinoff/game/message"
)

func TestScoreNotePrecedesItsRecordOnSharedStream(t *testing.T) {
	const gameCount = 1000 // The output exceeds the buffers.
	var output strings.Builder
	input := strings.NewReader(strings.Repeat("7\n", gameCount))
	console := &Console{Stdin: input, Stdout: &output, Stderr: &output, Localizer: message.English}
	RunCommand([]string{"score", "-"}, console)
	records := strings.Split(output.String(), "Refused:")
	noteCount := 0
	for i, precedingText := range records[:len(records)-1] {
		noteCount += strings.Count(precedingText, "spinoff: line ")
		if noteCount <= i {
			t.Fatalf("record %d follows only %d notes", i+1, noteCount)
		}
	}
	if noteCount != gameCount {
		t.Errorf("noteCount = %d, expected %d", noteCount, gameCount)
	}
}
