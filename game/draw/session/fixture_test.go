package session

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"spinoff/game/draw"
	"spinoff/game/draw/prizetable"
	"spinoff/game/gametest"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
)

func openTestSession(f *gametest.Fixture) *Session {
	s := gametest.Must(OpenSession(context.Background(), f.Env))
	s.OnAbsenceRequested = func(int) {}
	f.OnJobRunning = func() {
		describeSession(s)
		s.GetLastPlan(PurposeRaffle)
	}
	return s
}

func restartSession(f *gametest.Fixture) *Session {
	f.Restart()
	return openTestSession(f)
}

func saveGuestList(f *gametest.Fixture, guestCount int) store.List {
	return f.SaveList("Class", list.NewList(gametest.NewGuestNames(guestCount)...))
}

func getContent(s *Session) scene.Draw { return gametest.GetContent[scene.Draw](&s.Playback) }

// describeSession returns everything that the window can read of the current draw.
func describeSession(s *Session) string {
	_, isFinished := s.GetFinishedDraw()
	return fmt.Sprint(s.GetScene().Content, listVisibleWinners(s), s.CountHiddenWinners(), isFinished,
		s.IsReady(), s.IsUnfinished(), s.GetPurpose(), s.FormatRemainingTickets())
}

// listVisibleWinners returns at most 200 names.
func listVisibleWinners(s *Session) (names []string) {
	for i := range min(s.CountVisibleWinners(), 200) {
		names = append(names, s.GetWinner(i+1).Name.String())
	}
	return names
}

func submitPlan(s *Session, plan Plan) (planErr error) {
	s.SubmitPlan(plan, func(err error) { planErr = err })
	return planErr
}

// submitRaffle returns a new session in which a raffle of plan, with one prize a line of prizes, is ready.
func submitRaffle(f *gametest.Fixture, plan Plan, prizes string) *Session {
	s := openTestSession(f)
	plan.Purpose = PurposeRaffle
	plan.Title = "Fête"
	plan.Prizes = gametest.Must(prizetable.ParseText(prizes))
	f.AssertNoError(submitPlan(s, plan))
	return s
}

// playInputs sends each of inputs, passes a prize's slide, and plays the animation.
func playInputs(f *gametest.Fixture, s *Session, inputs ...scene.Input) {
	for _, input := range inputs {
		f.SendInputs(&s.Playback, input)
		if getContent(s).Phase == scene.DrawPrize {
			f.SendInputs(&s.Playback, scene.InputContinue)
		}
		f.PlayAnimation(&s.Playback)
	}
}

const testRolls = "4 1 6 6 2 3 5 1 2 6"

// typeRolls submits testRolls as the public value.
func typeRolls(f *gametest.Fixture, s *Session) { f.TypeLine(&s.Playback, testRolls) }

func typeText(f *gametest.Fixture, s *Session, text string) {
	for _, character := range text {
		f.AssertNoError(s.SendInput(scene.TypeRune(character)))
	}
}

// markAbsent returns the error of Session.MarkAbsent or of its job.
func markAbsent(f *gametest.Fixture, s *Session, place int) error {
	f.JobErr = nil
	err := s.MarkAbsent(place)
	return errors.Join(err, f.JobErr)
}

// loadVerifiedReceipt returns the latest draw's receipt, after writing, reading and verifying it.
func loadVerifiedReceipt(f *gametest.Fixture) *draw.Receipt {
	f.Helper()
	ctx := context.Background()
	var file bytes.Buffer
	f.AssertNoError(gametest.Must(LoadReceipt(ctx, f.Store, f.GetLatestGame(Kind).ID)).WriteJSON(ctx, &file))
	receipt := gametest.Must(draw.ReadReceipt(ctx, &file))
	gametest.Must(receipt.VerifyDraw(ctx))
	return receipt
}

func listReceiptWinners(receipt *draw.Receipt) (names []string) {
	for _, winner := range receipt.Winners {
		names = append(names, winner.Name)
	}
	return names
}

func sortNames(names []string) []string { return slices.Sorted(slices.Values(names)) }
