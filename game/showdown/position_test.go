package showdown

import (
	"strings"
	"testing"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
	"spinoff/game/wheel"
)

func TestStartAtPositionEqualsPlayedState(t *testing.T) {
	for _, testCase := range []struct {
		rules         Rules
		scores, turns string
		firstSpin     wheel.Cents
	}{
		{Calculator, "", "", 65},
		{Calculator, "70, 0", "70 60+60", 30},
		{Calculator, "100 45", "100 20 45", 95},
		{TV, "0;0", "60+60 90+15", 5},
		{TV, "65 40 65", "65 20+20 65", 65},
	} {
		round := Round{Rules: testCase.rules, Players: 4}
		scores, err := ParseScores(testCase.scores)
		if err != nil {
			t.Fatal(err)
		}
		actual, err := StartAtPosition(round, Position{EarlierScores: scores, FirstSpin: testCase.firstSpin})
		expected, _ := Follow(round, Turns(testCase.turns))
		if expected = expected.Land(testCase.firstSpin); err != nil || actual != expected {
			t.Errorf("%+v: state = %+v, error = %v, expected %+v", testCase, actual, err, expected)
		}
	}
}

func TestStartAtPositionRejectsPositionWithoutChoice(t *testing.T) {
	for expected, position := range map[string]Position{
		"at most 2 earlier scores, not 3": {[]wheel.Cents{5, 5, 5}, 65},
		"63 is not an amount":             {[]wheel.Cents{63}, 65},
		"0 is not an amount":              {nil, 0},
		"ends the turn":                   {nil, 100},
		"behind 70¢":                      {[]wheel.Cents{70}, 65},
		"has won once ahead":              {[]wheel.Cents{60, 0}, 65},
	} {
		_, err := StartAtPosition(Round{Rules: TV, Players: 3}, position)
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Fatalf("%+v: error = %v, expected %q", position, err, expected)
		}
		messagetest.AssertLocalized(t, message.FromError(err))
	}
}
