package session

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game"
	"spinoff/game/gametest"
	"spinoff/game/guess"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func openTestSession(env *game.Env) *Session {
	return gametest.Must(OpenSession(context.Background(), env))
}

// startTestRound returns a session in a round from 1 to 100 whose number is secret.
func startTestRound(f *gametest.Fixture, secret int) *Session {
	s := openTestSession(f.Env)
	f.StubRandomValue(secret-1, 100)
	f.TypeLine(&s.Playback, "100")
	return s
}

func getContent(s *Session) scene.Guess { return gametest.GetContent[scene.Guess](&s.Playback) }

func TestTypingAheadIsNeverLost(t *testing.T) {
	t.Parallel()
	var expectedPaper []scene.PaperLine
	for _, speed := range slices.Backward(wheel.AnimationSpeeds) {
		for _, keyInterval := range []time.Duration{time.Minute, 0, 7 * time.Millisecond, 400 * time.Millisecond} {
			f := gametest.NewFixture(t, speed)
			s := openTestSession(f.Env)
			f.AssertNoError(s.SetDiagrams(true, true))
			previousPrintedCount := 0
			// With a limit of 1, each correct guess is followed at once by the next round.
			for _, r := range "1\n1\n1\nx\n1\n0\n100\n50\n25\n7" {
				input := scene.TypeRune(r)
				if r == '\n' {
					input = scene.InputEnter
				}
				f.AssertNoError(s.SendInput(input))
				f.AssertNoError(s.AdvanceTime(keyInterval))
				printedCount := s.paper.countCharacters() - getContent(s).UnprintedCount
				if printedCount < previousPrintedCount {
					t.Fatalf("speed %s: printed count fell from %d to %d", speed, previousPrintedCount, printedCount)
				}
				previousPrintedCount = printedCount
			}
			f.AssertNoError(s.AdvanceTime(time.Hour))
			content := getContent(s)
			if expectedPaper == nil {
				expectedPaper = content.Paper
			}
			f.AssertEqual("the paper", content.Paper, expectedPaper)
			f.AssertEqual("the round count", len(f.ListGames(store.Filter{})), 4)
			f.AssertEqual("the try count", len(content.Tries), 2)
			f.AssertEqual("the unprinted count", content.UnprintedCount, 0)
			f.AssertEqual("the typed text", s.GetScene().TypedText, "7")
		}
	}
}

func TestRangeNarrowsAndRedundantGuessIsFlagged(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := startTestRound(f, 30)
	for _, number := range []string{"50", "60", "25", "25"} {
		f.TypeLine(&s.Playback, number)
	}
	content := getContent(s)
	f.AssertEqual("the range", []int64{content.Low, content.High}, []int64{26, 49})
	f.AssertEqual("the tries", content.Tries, []scene.Try{
		{Number: 50, Result: scene.NodeTooHigh},
		{Number: 60, Result: scene.NodeTooHigh, IsRedundant: true},
		{Number: 25, Result: scene.NodeTooLow},
		{Number: 25, Result: scene.NodeTooLow, IsRedundant: true},
	})
}

func TestOnlyRoundIntroductionFormsOneSentence(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertEqual("LinesFormSentence at the limit prompt", getContent(s).LinesFormSentence, false)
	f.StubRandomValue(29, 100)
	f.TypeLine(&s.Playback, "100")
	f.AssertEqual("LinesFormSentence at the introduction", getContent(s).LinesFormSentence, true)
	for _, text := range []string{"x", "50", "30"} {
		f.TypeLine(&s.Playback, text)
		f.AssertEqual("LinesFormSentence after "+text, getContent(s).LinesFormSentence, false)
	}
	f.SendInputs(&s.Playback, scene.InputEnter)
	f.AssertEqual("LinesFormSentence at the next introduction", getContent(s).LinesFormSentence, true)
}

func TestFlowchartHighlightsEachNode(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	f.AssertNoError(openTestSession(f.Env).SetDiagrams(false, true))
	s := startTestRound(f, 30)
	assertNodes := func(subject string, expected ...scene.FlowchartNode) {
		nodes := []scene.FlowchartNode{getContent(s).ActiveNode}
		for s.NeedsTimer() {
			f.AssertNoError(s.AdvanceTime(50 * time.Millisecond))
			nodes = append(nodes, getContent(s).ActiveNode)
		}
		f.AssertEqual(subject, slices.Compact(nodes), expected)
	}
	assertNodes("the opening", scene.NodeStart, scene.NodeChoose, scene.NodeAnnounce, scene.NodeAsk)
	f.TypeLine(&s.Playback, "50")
	assertNodes("a high guess", scene.NodeAccept, scene.NodeCompare, scene.NodeTooHigh, scene.NodeAsk)
	f.TypeLine(&s.Playback, "10")
	assertNodes("a low guess", scene.NodeAccept, scene.NodeCompare, scene.NodeTooLow, scene.NodeAsk)
	f.TypeLine(&s.Playback, "30")
	assertNodes("the correct guess", scene.NodeAccept, scene.NodeCompare, scene.NodeCorrect, scene.NodeStop)
}

func TestReplayDoesNotDiscloseUnfoundNumber(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedOriginal)
	s := startTestRound(f, 77)
	f.TypeLine(&s.Playback, "50")
	stored := f.GetLatestGame(Kind)
	paper := f.GetReplayEnd(Replay, stored.ID).Content.(scene.Guess).Paper
	f.AssertEqual("the paper", paper[2:], []scene.PaperLine{
		{Text: "? ", Answer: "50"}, {Text: "TOO LOW. GUESS AGAIN."}, {Text: "? "},
	})
	f.AssertEqual("the history has the number", strings.Contains(stored.Summary+string(stored.Report), "77"), false)

	replay := gametest.Must(Replay(t.Context(), f.Env, stored.ID))
	f.TypeLine(replay, "77")
	f.AssertEqual("NeedsTimer after Enter", replay.NeedsTimer(), false)
	f.AssertEqual("Finished after a guess in the replay", f.GetLatestGame(Kind).IsFinished, false)
}

func TestLongRoundHasBoundedReportAndPaper(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedOriginal)
	round := roundLog{
		Kind:   Kind,
		Setup:  roundSetup{Limit: 100, Secret: 30, HeadingText: "GUESS"},
		Events: slices.Repeat([]guess.Try{{Guess: 1, Reply: guess.ReplyTooLow}}, 20_000),
	}
	f.AssertNoError(f.Store.RunTransaction(func(tx *store.Tx) { round.appendTry(tx, round.Events[0]) }))
	s := openTestSession(f.Env)
	f.TypeLine(&s.Playback, "30")
	stored := f.GetLatestGame(Kind)
	f.AssertTranslatable("the summary", stored.GetSummaryMessage(), "GUESS, 1 to 100: 30 in 20,002 tries")
	f.AssertEqual("the report is below 5,000 bytes", len(stored.Report) < 5_000, true)
	f.AssertEqual("the paper is within its limit", len(getContent(s).Paper) <= 2*retainedLineCount, true)

	replay := gametest.Must(Replay(t.Context(), f.Env, stored.ID))
	previousCount := s.paper.countCharacters()
	for replay.NeedsTimer() {
		unprintedCount := gametest.GetContent[scene.Guess](replay).UnprintedCount
		if unprintedCount < 0 || unprintedCount > previousCount {
			t.Fatalf("UnprintedCount = %d, expected a value in [0, %d]", unprintedCount, previousCount)
		}
		previousCount = unprintedCount
		f.AssertNoError(replay.AdvanceTime(time.Hour))
	}
}
