package session

import (
	"context"
	"slices"
	"strings"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/odds"
	"spinoff/game/scene"
	"spinoff/game/showdown"
)

// testLineups are in the syntax of parseLineup.
var testLineups = []string{
	"calculator A,B",
	"tv A,B,C",
	"calculator spinoff A,B",
	"tv spinoff A,B",
	"calculator A,B=cautious,C",
	"calculator A,B,C,D,E,F,G,H,I,J,K,L",
	"tv A,B,C,D,E,F,G,H,I,J,K,L",
}

// parseLineup parses text such as "tv scorekeeper Ann,Bo=daring".
func parseLineup(text string) Lineup {
	fields := strings.Fields(text)
	lineup := Lineup{
		Rules:         showdown.Rules(fields[0]),
		IsSpinoffOnly: slices.Contains(fields, "spinoff"),
		IsScorekeeper: slices.Contains(fields, "scorekeeper"),
	}
	for seat := range strings.SplitSeq(gametest.GetLast(fields), ",") {
		name, strategy, isComputer := strings.Cut(seat, "=")
		player := Player{Name: name}
		if isComputer {
			player.Strategy = new(gametest.Must(odds.ParseStrategy(strategy)))
		}
		lineup.Players = append(lineup.Players, player)
	}
	return lineup
}

func openTestSession(env *game.Env) *Session {
	return gametest.Must(OpenSession(context.Background(), env))
}

// startTestMatch returns a session at the first prompt of a match of lineup.
func startTestMatch(f *gametest.Fixture, lineup string) *Session {
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartMatch(parseLineup(lineup)))
	advanceToPrompt(f, s)
	return s
}

func getContent(s *Session) scene.Showdown { return gametest.GetContent[scene.Showdown](&s.Playback) }

// advanceToPrompt plays any animation and dismisses any messages.
func advanceToPrompt(f *gametest.Fixture, s *Session) {
	f.PlayAnimation(&s.Playback)
	for s.GetScene().AnyKeyContinues {
		f.SendInputs(&s.Playback, scene.InputContinue)
	}
}

// playNextEvent spins or makes a random choice. It returns false if the match is finished.
func playNextEvent(f *gametest.Fixture, s *Session) bool {
	advanceToPrompt(f, s)
	switch current := s.match.getCurrent(); {
	case current.isFinished():
		return false
	case current.Need() == showdown.Choice && f.Random.IntN(2) == 0:
		f.SendInputs(&s.Playback, scene.InputStay)
	default:
		f.SendInputs(&s.Playback, scene.InputContinue)
	}
	return true
}

// finishMatch plays the match to its end, and returns the final scores.
func finishMatch(f *gametest.Fixture, s *Session) scene.Showdown {
	for hasEvent := true; hasEvent; {
		hasEvent = playNextEvent(f, s)
	}
	return getContent(s)
}
