package cli

import (
	"context"
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/odds"
	"spinoff/game/showdown"
)

func TestCancelledSimulationPrintsPartialCountsAndFails(t *testing.T) {
	const expectedError = "stopped after 0 of 1,000,000,000,000"
	const expectedPrefix = `{"games":0,"wins":[0,0]`
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stdout strings.Builder
	round := roundFlags{PlayerCount: 2, Rules: showdown.TV}
	command := simulateCommand{Solver: solverFlags{roundFlags: round}, IsJSON: true}
	console := &Console{Stdout: &stdout, Localizer: message.English}
	err := command.simulateGames(ctx, console, odds.Run{GameCount: odds.MaxGameCount})
	if err == nil || err.Error() != expectedError {
		t.Errorf("err = %v, expected %q", err, expectedError)
	}
	if !strings.HasPrefix(stdout.String(), expectedPrefix) {
		t.Errorf("stdout = %q, expected prefix %q", stdout.String(), expectedPrefix)
	}
}
