package session

import (
	"math/rand/v2"
	"slices"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/tournament"
	"spinoff/game/wheel"
)

func TestTournamentSurvivesRestartAtEveryStage(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartTournament("Party", gametest.NewGuestNames(12), showdown.Calculator))
	f.AssertNoError(s.AddPlayer("  Late  Lou "))
	f.AssertNoError(s.WithdrawPlayer(3))
	heatCount := 0
	for ; s.IsBetweenHeats(); heatCount++ {
		expectedBracket := s.GetScene().Content
		s = openTestSession(f.Restart())
		f.AssertEqual("the bracket after a restart", s.GetScene().Content, expectedBracket)
		f.SendInputs(&s.Playback, scene.InputContinue, scene.InputCancel)
		f.AssertEqual("the bracket after a heat is cancelled", s.GetScene().Content, expectedBracket)

		f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue)
		s = openTestSession(f.Restart())
		f.AssertErrorContains(s.AddPlayer("Too Late"), "between heats")
		final := finishMatch(f, s)
		s = openTestSession(f.Restart())
		f.SendInputs(&s.Playback, scene.InputContinue)
		bracket, _ := s.GetBracket()
		for _, player := range final.Players {
			isActive := slices.Contains(bracket.NamesOf(bracket.Alive()), player.Name)
			f.AssertEqual(player.Name+" advances", isActive, player.Status == scene.StatusWinner)
		}
	}
	final := s.GetScene().Content
	champion := final.(scene.Bracket).Champion
	stored := f.GetLatestGame(TournamentKind)
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputEnter)
	f.AssertEqual("the champion after further presses", s.GetScene().Content, final)
	f.AssertTranslatable("the summary", stored.GetSummaryMessage(), "Party: "+champion+" is the champion of 13")
	f.AssertEqual("the stored heat count", len(f.ListGames(store.Filter{Kind: Kind})), heatCount)
	f.AssertEqual("the replay's end", f.GetReplayEnd(ReplayTournament, stored.ID).Content, final)
	standings := gametest.Must(LoadBracket(f.Store, stored.ID)).Standings()
	f.AssertEqual("the first place", standings[0].Name, champion)
	f.AssertEqual("the last place", gametest.GetLast(standings).Name, "Guest 4")
}

func TestHeatOfDeletedTournamentHasOrdinaryRematch(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartTournament("Party", gametest.NewGuestNames(6), showdown.TV))
	f.SendInputs(&s.Playback, scene.InputContinue, scene.InputContinue)
	f.AssertNoError(f.Store.DeleteGame(f.GetLatestGame(TournamentKind).ID))
	s = openTestSession(f.Env)
	f.AssertTranslatable("the stored heading", getContent(s).Heading, "Round 1, heat 1")
	finishMatch(f, s)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertText("the rematch's heading", getContent(s).Heading, "Showcase Showdown")
}

func TestEveryBracketHasConsistentScene(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for playerCount := showdown.MinPlayers; playerCount <= tournament.MostPlayers; playerCount++ {
		bracket := gametest.Must(tournament.Draw(gametest.NewGuestNames(playerCount), random))
		assertBracketScene(t, bracket)
		for bracket.Next() >= 0 {
			activePlayers := bracket.Alive()
			switch action := random.IntN(6); {
			case action == 0:
				bracket = gametest.Must(bracket.Withdraw(activePlayers[random.IntN(len(activePlayers))], random))
			case action == 1 && len(bracket.Names) < tournament.MostPlayers:
				name := gametest.GetLast(gametest.NewGuestNames(len(bracket.Names) + 1))
				bracket = gametest.Must(bracket.Arrive(name, random))
			default:
				bracket = bracket.Record(showdown.Result{Winner: 1 + random.IntN(len(bracket.Up().Seats))}, random)
			}
			assertBracketScene(t, bracket)
		}
	}
}

func assertBracketScene(t *testing.T, bracket tournament.Bracket) {
	content := buildBracketScene("Cup", bracket).Content.(scene.Bracket)
	withdrawnNames := bracket.NamesOf(bracket.Gone)
	var nextNames []string
	for roundIndex, round := range content.Rounds {
		for _, heat := range round.Heats {
			if seatCount := len(heat.Players); seatCount < 1 || seatCount > 4 || heat.WinnerIndex >= seatCount {
				t.Fatalf("%s has the invalid heat %+v", round.Name, heat)
			}
			if heat.IsNext {
				nextNames = append(nextNames, heat.Players...)
			}
			if roundIndex == len(content.Rounds)-1 {
				continue
			}
			// The next heat contains the winner or, until there is one, an empty seat.
			nextHeat := content.Rounds[roundIndex+1].Heats[heat.NextHeatIndex]
			winner := ""
			if heat.WinnerIndex >= 0 {
				winner = heat.Players[heat.WinnerIndex]
			}
			if !slices.Contains(nextHeat.Players, winner) && !slices.Contains(withdrawnNames, winner) {
				t.Fatalf("%s: %+v leads to %q", round.Name, heat, nextHeat.Players)
			}
		}
	}
	if final := gametest.GetLast(content.Rounds); len(final.Heats) != 1 || final.Name.String() != "Final" {
		t.Fatalf("the last round is %+v", final)
	}
	isFinished := bracket.Next() < 0
	gametest.AssertEqual(t, "there is a champion", content.Champion != "", isFinished)
	if !isFinished {
		gametest.AssertEqual(t, "the next players", nextNames, bracket.NamesOf(bracket.Up().Seats))
	}
}
