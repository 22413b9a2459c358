package speech

import (
	"slices"
	"testing"

	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/wheel"
)

func newWinner(prize, name string) scene.Winner {
	return scene.Winner{Prize: prize, Name: message.Verbatim(name)}
}

func newRaffle(winners ...scene.Winner) scene.Draw {
	return scene.Draw{Phase: scene.DrawWinners, Winners: winners}
}

func TestDescribeWinners(t *testing.T) {
	mugWinners := slices.Repeat([]scene.Winner{newWinner("Mug", "Ann")}, maxNamedWinnerCount+1)
	stoppedWheel := scene.Wheel{Face: wheel.New(wheel.Labels{"Ann", "Bo"}), Position: 1.5}
	players := []scene.Player{{Name: "Ann"}, {Name: "Cy", Status: scene.StatusWinner}}
	ticketWinner := scene.Winner{Prize: "Mug", Name: message.Verbatim("Pink 154"), IsTicket: true}
	for _, testCase := range []struct {
		content  scene.Content
		expected string
	}{
		{scene.PrizeWheel{Wheel: stoppedWheel}, "The winner is Bo."},
		{scene.Showdown{Players: players}, "The winner is Cy."},
		{scene.Bracket{Champion: "Di"}, "The champion is Di."},
		{newRaffle(newWinner("", "Ann")), "The winner is Ann."},
		{newRaffle(newWinner("", "Ann"), newWinner("", "Bo")), "The winners are Ann and Bo."},
		{newRaffle(ticketWinner), "Mug goes to ticket Pink 154."},
		{
			newRaffle(newWinner("Mug", "Ann"), newWinner("Mug", "Bo"), newWinner("Wine", "Cy")),
			"Mug goes to Ann and Bo. Wine goes to Cy.",
		},
		{newRaffle(mugWinners...), "Mug goes to the 6 winners on the screen."},
		{newRaffle(append(mugWinners, newWinner("Wine", "Cy"))...), "7 winners are on the screen."},
		{
			scene.Draw{Phase: scene.DrawWinners, Winners: mugWinners, PageCount: 3},
			"The winners are on the screen, on 3 pages.",
		},
		{scene.Draw{Phase: scene.DrawWinners, Winners: mugWinners, PageCount: 3, PageIndex: 1}, ""},
		{scene.Draw{Phase: scene.DrawBoard, Winners: mugWinners}, ""},
		{scene.Bracket{}, ""},
		{scene.Guess{}, ""},
	} {
		current := scene.Scene{Content: testCase.content, Effect: scene.EffectWin}
		if actual := DescribeWinners(current).String(); actual != testCase.expected {
			t.Errorf("DescribeWinners(%+v) = %q, expected %q", testCase.content, actual, testCase.expected)
		}
		for _, silent := range []scene.Scene{
			{Content: testCase.content, Effect: scene.EffectLanding},
			{Content: testCase.content, Effect: scene.EffectWin, SuppressEffects: true},
			{Content: testCase.content, Effect: scene.EffectWin, IsResultPending: true},
		} {
			if actual := DescribeWinners(silent); !actual.IsZero() {
				t.Errorf("DescribeWinners(%+v) = %q, expected no text", silent, actual)
			}
		}
	}
}
