package integration_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"spinoff/game/draw"
	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/guess"
	guesssession "spinoff/game/guess/session"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	showdownsession "spinoff/game/showdown/session"
	spinsession "spinoff/game/spin/session"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// openRelease1 opens a copy of the first release's database. Users' data must open in every later release,
// so that file is never regenerated: a release that stores something new adds another file.
func openRelease1(t *testing.T) *gametest.Fixture { return openFrozenDatabase(t, "release-1.db") }

// openFrozenDatabase opens a copy of fileName, after executing statements on it.
func openFrozenDatabase(t *testing.T, fileName string, statements ...string) *gametest.Fixture {
	directory := t.TempDir()
	path := filepath.Join(directory, gametest.DatabaseFileName)
	err := os.WriteFile(path, gametest.Must(os.ReadFile(filepath.Join("testdata", fileName))), 0o600)
	db := gametest.Must(sql.Open("sqlite", path))
	for _, statement := range statements {
		gametest.Must(db.Exec(statement))
	}
	if err := errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	f := gametest.OpenFixture(t, directory, wheel.SpeedBrisk, 1)
	t.Cleanup(f.Close)
	f.AssertEqual("the quarantine directory", f.Store.QuarantineDirectory, "")
	return f
}

func TestRelease1GamesReplay(t *testing.T) {
	f := openRelease1(t)
	f.AnimationSpeed = wheel.SpeedOriginal // The expected text has the listing's "55 cents".
	var actual strings.Builder
	for _, stored := range f.ListGames(store.Filter{}) {
		f.AssertText("the summary's message", stored.GetSummaryMessage(), stored.Summary)
		fmt.Fprintf(&actual, "%s: %s\n  %s\n", stored.Kind, stored.Summary, describeFinalState(f, stored))
	}
	expected := strings.ReplaceAll(string(gametest.Must(os.ReadFile("testdata/release-1.txt"))), "\r", "")
	f.AssertEqual("the games", actual.String(), expected)
}

// describeFinalState describes stored from its events, independently of its summary.
func describeFinalState(f *gametest.Fixture, stored store.Game) string {
	if stored.Kind == guesssession.LessonKind {
		class := gametest.Must(guesssession.LoadClass(f.Store, stored.ID))
		return fmt.Sprint(class.Teams, class.PlayedScores, class.PaperScores)
	}
	end := playAndCheckReplay(f, stored)
	switch content := end.Content.(type) {
	case scene.Showdown:
		return gametest.FormatShowdown(content)
	case scene.Guess:
		return fmt.Sprintf("%d-%d %s", content.Low, content.High, end.Caption)
	}
	return end.Caption.String()
}

func TestRelease1TournamentResumes(t *testing.T) {
	f := openRelease1(t)
	s := gametest.Must(showdownsession.OpenSession(t.Context(), f.Env))
	f.AssertText("the heading", gametest.GetContent[scene.Showdown](&s.Playback).Heading, "Round 1, heat 2")
	f.AssertText("the caption", s.GetScene().Caption, "Guest 5 has 40¢.")
	expectedCoach := showdownsession.CoachSettings{IsClassMode: true, WinValue: 12_500}
	f.AssertEqual("the coach", s.GetSettings().CoachSettings, expectedCoach)
	for s.GetScene().HasInput(scene.InputContinue) {
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.PlayAnimation(&s.Playback)
	}
	f.AssertEqual("Finished", f.GetLatestGame(showdownsession.TournamentKind).IsFinished, true)
}

func TestRelease1SpinResumes(t *testing.T) {
	f := openRelease1(t)
	s := gametest.Must(spinsession.OpenSession(t.Context(), f.Env))
	f.AssertText("the caption", s.GetScene().Caption, "You spun 85¢")
}

func TestRelease1PrizeWheelResumes(t *testing.T) {
	f := openRelease1(t)
	s := gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, store.List{}))
	f.AssertText("the caption", s.GetScene().Caption, "YOUR SPIN: Zoë")
	var candidates []string
	for i, entry := range s.GetList().Entries {
		if s.GetList().CanWin(i) {
			candidates = append(candidates, entry.Name)
		}
	}
	f.AssertEqual("the candidates", candidates, []string{"Bo", "Cy", "Di"})
	f.AssertNoError(s.VoidSpin())
	f.AssertEqual("the candidate count after voiding", s.CountCandidates(), 4)
}

func TestRelease1RaffleResumes(t *testing.T) {
	f := openRelease1(t)
	s := gametest.Must(drawsession.OpenSession(t.Context(), f.Env))
	f.AssertEqual("the visible count", s.CountVisibleWinners(), 1)
	f.AssertEqual("the hidden count", s.CountHiddenWinners(), 2)
	for s.CountHiddenWinners() > 0 {
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.PlayAnimation(&s.Playback)
	}
	var receipt *draw.Receipt
	for _, stored := range f.ListGames(store.Filter{Kind: drawsession.Kind}) {
		receipt = gametest.Must(drawsession.LoadReceipt(t.Context(), f.Store, stored.ID))
		if receipt.Status != draw.StatusAbandoned {
			gametest.Must(receipt.VerifyDraw(t.Context()))
		}
	}
	var file strings.Builder
	f.AssertNoError(receipt.WriteJSON(t.Context(), &file))
	receipt = gametest.Must(draw.ReadReceipt(t.Context(), strings.NewReader(file.String())))
	gametest.Must(receipt.VerifyDraw(t.Context()))
	f.AssertEqual("the receipt's winner count", len(receipt.Winners), s.CountVisibleWinners())
	for i, winner := range receipt.Winners {
		f.AssertText("a winner", s.GetWinner(i+1).Name, winner.Name)
	}
}

func TestRelease1LessonResumes(t *testing.T) {
	f := openRelease1(t)
	s := gametest.Must(guesssession.OpenSession(t.Context(), f.Env))
	f.AssertText("the heading", gametest.GetContent[scene.Guess](&s.Playback).Heading, "Bats: game 2 of 2")
	f.TypeLine(&s.Playback, "42")
	class, _ := s.GetClass()
	f.AssertEqual(
		"the scores",
		[]guess.Scores{class.ListTeamScores(0), class.ListTeamScores(1)},
		[]guess.Scores{{1, 5}, {2, 6}},
	)
}
