// Package integration_test tests the sessions together, through their exported API.
package integration_test

import (
	"slices"
	"strconv"
	"strings"

	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/guess"
	guesssession "spinoff/game/guess/session"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	showdownsession "spinoff/game/showdown/session"
	spinsession "spinoff/game/spin/session"
	"spinoff/game/store"
)

// replayChecks has an element for each kind that has a replay.
var replayChecks = map[store.Kind]struct {
	replay gametest.ReplayFunc
	// assertEnd compares the last scene of the replay, which is built from the events, with the stored report.
	assertEnd func(f *gametest.Fixture, stored store.Game, end scene.Scene)
}{
	spinsession.Kind:               {spinsession.Replay, assertSpinEnd},
	showdownsession.Kind:           {showdownsession.Replay, assertShowdownEnd},
	showdownsession.TournamentKind: {showdownsession.ReplayTournament, assertTournamentEnd},
	wheelsession.Kind:              {wheelsession.Replay, assertPrizeWheelEnd},
	drawsession.Kind:               {drawsession.Replay, assertDrawEnd},
	guesssession.Kind:              {guesssession.Replay, assertGuessEnd},
}

// playAndCheckReplay returns the last scene of the replay of stored, after comparing it with the report.
func playAndCheckReplay(f *gametest.Fixture, stored store.Game) scene.Scene {
	check := replayChecks[stored.Kind]
	end := f.GetReplayEnd(check.replay, stored.ID)
	f.AssertEqual("the inputs at the end of "+stored.Summary, end.AvailableInputs, nil)
	check.assertEnd(f, stored, end)
	return end
}

func assertSpinEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[struct{ Result string }]())
	f.AssertEqual("the replayed landing", gametest.GetPointerLabel(end.Content.(scene.Spin).Wheel), report.Result)
	f.AssertText("the replayed caption", end.Caption, "You spun "+stored.Summary)
}

func assertShowdownEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[struct {
		Players, Turns []string
		Winner         int
	}]())
	content := end.Content.(scene.Showdown)
	var names []string
	winnerNumber := 0
	for i, player := range content.Players {
		names = append(names, player.Name)
		if player.Status == scene.StatusWinner {
			winnerNumber = i + 1
		}
	}
	f.AssertEqual("the replayed players", names, report.Players)
	f.AssertEqual("the replayed winner", winnerNumber, report.Winner)
	f.AssertEqual("the replay ends on the final scores", content.Phase == scene.ShowdownFinal, stored.IsFinished)
	// The wheel starts on 100.
	landings := strings.Split(strings.Join(append([]string{"100"}, report.Turns...), "+"), "+")
	f.AssertEqual("the last replayed landing", gametest.GetPointerLabel(content.Wheel), gametest.GetLast(landings))
}

func assertTournamentEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[struct{ Champion string }]())
	f.AssertEqual("the replayed champion", end.Content.(scene.Bracket).Champion, report.Champion)
	if !stored.IsFinished {
		bracket := gametest.Must(showdownsession.LoadBracket(f.Store, stored.ID))
		var nextNames []string
		for _, heat := range end.Content.(scene.Bracket).Rounds[len(bracket.Rounds)-1].Heats {
			if heat.IsNext {
				nextNames = heat.Players
			}
		}
		f.AssertEqual("the replayed next heat", nextNames, bracket.NamesOf(bracket.Up().Seats))
	}
}

func assertPrizeWheelEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[wheelsession.Result]())
	content := end.Content.(scene.PrizeWheel)
	name, slotCount := report.WinnerName, report.CandidateCount
	if report.SurvivorName != "" {
		name = report.SurvivorName
		slotCount = 1
	}
	f.AssertEqual("the replayed winner", gametest.GetPointerLabel(content.Wheel), name)
	f.AssertEqual("the replayed slot count", content.Wheel.Face.Len(), slotCount)
	f.AssertEqual("the replayed title", content.Title, report.ListName)
	f.AssertEqual("the replay is marked as voided", content.Note.String() == "Spin discarded", report.IsVoided)
	if content.Mode == scene.ModeWinner {
		f.AssertEqual("the replay has a note", !content.Note.IsZero(), report.IsVoided)
	}
}

func assertDrawEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[struct {
		Purpose drawsession.Purpose
		Picks   int
		Winners []string
	}]())
	content := end.Content.(scene.Draw)
	f.AssertEqual("the replayed place count", content.TotalCount, report.Picks)
	// The report of any other draw has all of its winners from the start.
	if report.Purpose == drawsession.PurposeRaffle {
		f.AssertEqual("the replayed revealed count", content.RevealedCount, len(report.Winners))
	}
	if content.Phase == scene.DrawTeams {
		var members []string
		for _, team := range content.Teams {
			members = append(members, team.Members...)
		}
		f.AssertEqual("the replayed members", members, report.Winners)
		return
	}
	announcesPrize := slices.ContainsFunc(content.Lines, func(line scene.Line) bool {
		return line.Text.ID == "draw_session.addition"
	})
	f.AssertEqual("the replay ends on winners", len(content.Winners) > 0, content.RevealedCount > 0 && !announcesPrize)
	for _, winner := range append(content.PreviousWinners, content.Winners...) {
		f.AssertText("replayed place "+strconv.Itoa(winner.Number), winner.Name, report.Winners[winner.Number-1])
	}
}

func assertGuessEnd(f *gametest.Fixture, stored store.Game, end scene.Scene) {
	report := gametest.Must(stored.DecodeReport[struct {
		Limit int64
		Count int
		Tries []guess.Try
	}]())
	content := end.Content.(scene.Guess)
	f.AssertEqual("the replayed limit", content.Limit, report.Limit)
	f.AssertEqual("the replayed try count", len(content.Tries), report.Count)
	f.AssertEqual("the unprinted count", content.UnprintedCount, 0)
	// The report has only the latest tries.
	for i, try := range content.Tries[report.Count-len(report.Tries):] {
		f.AssertEqual("a replayed guess", try.Number, report.Tries[i].Guess)
		isCorrect := report.Tries[i].Reply == guess.ReplyCorrect
		f.AssertEqual("a replayed guess is correct", try.Result == scene.NodeCorrect, isCorrect)
	}
}
