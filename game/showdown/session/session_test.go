package session

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"spinoff/game/gametest"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

func TestRestartAfterEachEventChangesNothing(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	for _, lineup := range testLineups {
		for s := startTestMatch(f, lineup); playNextEvent(f, s); {
			// The process ends before the first frame of the event's steps.
			restored := openTestSession(f.Restart())
			advanceToPrompt(f, s)
			advanceToPrompt(f, restored)
			f.AssertEqual("the snapshots", restored.match.snapshots, s.match.snapshots)
			expectedScene := gametest.FormatShowdown(getContent(s))
			f.AssertEqual("the scene", gametest.FormatShowdown(getContent(restored)), expectedScene)
			s = restored
		}
	}
}

func TestSpinDisclosesNothingAndEndsOnResult(t *testing.T) {
	t.Parallel()
	for _, speed := range []wheel.AnimationSpeed{wheel.SpeedBrisk, wheel.SpeedOriginal} {
		f := gametest.NewFixture(t, speed)
		for _, lineup := range testLineups {
			s := startTestMatch(f, lineup)
			f.AssertNoError(s.SetCoachSettings(CoachSettings{IsEnabled: true}))
			for !s.match.IsFinished {
				contentBefore := getContent(s)
				reviewBefore := s.BuildReview()
				isChoice := s.match.getCurrent().Need() == showdown.Choice
				playNextEvent(f, s)
				if s.IsResultPending() {
					if isChoice { // The review has the choice that started the spin, but not yet its luck.
						seat := s.match.getPrevious().Seat()
						f.AssertEqual("the luck during a spin", s.BuildReview().Seats[seat].Luck, reviewBefore.Seats[seat].Luck)
					} else {
						f.AssertEqual("the review during a spin", s.BuildReview(), reviewBefore)
					}
					assertSpinDisclosesNothing(f, s, contentBefore)
				}
				advanceToPrompt(f, s)
			}
		}
	}
}

func assertSpinDisclosesNothing(f *gametest.Fixture, s *Session, before scene.Showdown) {
	f.AssertEqual("the start slot", getContent(s).Wheel.Position.Slot(), before.Wheel.Position.Slot())
	frames := f.PlayAnimation(&s.Playback)
	for _, frame := range frames {
		f.AssertEqual("the players during a spin", frame.Content.(scene.Showdown).Players, before.Players)
		f.AssertText("the caption during a spin", frame.Caption, "")
	}
	landing := s.match.getCurrent().lastEvent.Landing.Slot()
	f.AssertEqual("the last frame", gametest.GetLast(frames).Content.(scene.Showdown).Wheel.Position.Slot(), landing)
	f.AssertEqual("the slot at rest", getContent(s).Wheel.Position.Slot(), landing)
}

func TestReportReplayAndReviewAgreeWithMatch(t *testing.T) {
	t.Parallel()
	// The keys are declared again here, so that a change to matchReport fails the test.
	type documentedReport struct {
		Rules          showdown.Rules
		Players, Turns []string
		IsSpinoffOnly  bool `json:"spinoff_only"`
		showdown.Result
	}
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	for _, lineup := range slices.Repeat(testLineups, 4) {
		s := startTestMatch(f, lineup)
		final := finishMatch(f, s)
		stored := f.GetLatestGame(Kind)
		winnerIndex := slices.IndexFunc(final.Players, func(player scene.Player) bool {
			return player.Status == scene.StatusWinner
		})
		report := gametest.Must(stored.DecodeReport[documentedReport]())
		round := showdown.Round{Rules: report.Rules, Players: len(report.Players), SpinoffOnly: report.IsSpinoffOnly}
		refereed := gametest.Must(showdown.Referee(round, report.Turns))
		f.AssertEqual("the referee's result", refereed.Result(), report.Result)
		f.AssertEqual("the winner", report.Winner, winnerIndex+1)
		f.AssertTranslatable("the summary", stored.GetSummaryMessage(), stored.Summary)
		f.AssertEqual("the replay's end", f.GetReplayEnd(Replay, stored.ID).Content.(scene.Showdown), final)

		review := gametest.Must(LoadReview(f.Store, stored.ID))
		f.AssertEqual("the review", review, s.BuildReview())
		for seat, account := range review.Seats {
			isBalanced := math.Abs(account.StartProbability+account.Luck+account.ChoiceEffect-account.EndProbability) <= 1e-9
			if !isBalanced || (account.EndProbability > 0.5) != (seat == winnerIndex) {
				t.Fatalf("%s: the account of seat %d is %+v", lineup, seat, account)
			}
		}
	}
}

func TestInputDuringSpinIsDiscardedAndEnterSkips(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := startTestMatch(f, "calculator Ann,Bo")
	f.StubLanding(45)
	f.SendInputs(&s.Playback, scene.InputContinue)
	inputs := []scene.Input{scene.InputContinue, scene.InputStay, scene.SelectItem(0)}
	f.SendInputs(&s.Playback, slices.Repeat(inputs, 10)...)
	f.AssertEqual("IsResultPending", s.IsResultPending(), true)
	f.AssertNoError(s.SendInput(scene.InputEnter))
	f.AssertNoError(s.SendInput(scene.InputEnter))
	f.AssertText("the caption after two presses of Enter", s.GetScene().Caption, "Spin Again?")
	f.AssertEqual("the events", s.match.Events, []matchEvent{{Landing: 45}})
}

func TestQuestionIgnoresInputDuringGuard(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := startTestMatch(f, "calculator Ann,Bo")
	f.StubLanding(45)
	f.SendInputs(&s.Playback, scene.InputContinue)
	f.AssertText("the question", s.GetScene().Caption, "Spin Again?")
	f.AssertNoError(s.AdvanceTime(299 * time.Millisecond))
	inputs := []scene.Input{
		scene.InputContinue, scene.InputStay, scene.InputEnter, scene.SelectItem(0), scene.SelectItem(1),
	}
	for _, input := range inputs {
		f.AssertNoError(s.SendInput(input))
	}
	f.AssertEqual("the need", s.match.getCurrent().Need(), showdown.Choice)
	f.AssertNoError(s.AdvanceTime(time.Millisecond))
	f.AssertNoError(s.SendInput(scene.SelectItem(slices.Index(questionChoices, choiceStay))))
	f.AssertText("the next prompt", s.GetScene().Caption, "Bo's 1st spin")
}

func TestLandingIgnoresDoublePress(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := startTestMatch(f, "calculator Ann,Bo")
		f.StubLanding(wheel.OneDollar)
		f.SendInputs(&s.Playback, scene.InputContinue)
		if f.AnimationSpeed != wheel.SpeedOriginal {
			f.AssertResultGuarded(&s.Playback)
		}
		f.PlayAnimation(&s.Playback)
		f.AssertEqual("the phase after the landing", getContent(s).Phase, scene.ShowdownDollar)
		f.AssertResultGuarded(&s.Playback)
		f.StubLanding(45)
		f.SendInputs(&s.Playback, scene.InputContinue)
		f.AssertResultGuarded(&s.Playback)
		f.AssertInputAccepted(&openTestSession(f.Restart()).Playback)
	})
}

func TestRestoredDollarBonusIsGuarded(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := startTestMatch(f, "calculator Ann,Bo")
	f.StubLanding(wheel.OneDollar)
	f.SendInputs(&s.Playback, scene.InputContinue)
	s = openTestSession(f.Restart())
	f.AssertNoError(s.AdvanceTime(f.GetAutoAdvanceDelay()))
	f.AssertEqual("the phase after the delay", getContent(s).Phase, scene.ShowdownDollar)
	f.AssertResultGuarded(&s.Playback)
}

func TestScorekeeperPromptHasNoGuardButItsResultDoes(t *testing.T) {
	gametest.RunAtEverySpeed(t, func(f *gametest.Fixture) {
		s := startTestMatch(f, "calculator scorekeeper Ann,Bo")
		for _, input := range []scene.Input{scene.TypeRune('4'), scene.TypeRune('5'), scene.InputEnter} {
			f.AssertNoError(s.SendInput(input))
		}
		f.AssertEqual("the score", getContent(s).Players[0].Score, 45)
		f.AssertResultGuarded(&s.Playback)
	})
}

func TestComputersPlayWithoutInput(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := startTestMatch(f, "tv A=perfect,B=cautious,C=daring,D=up-to-50")
	for s.NeedsTimer() {
		f.AssertNoError(s.AdvanceTime(time.Second))
	}
	f.AssertEqual("the phase", getContent(s).Phase, scene.ShowdownFinal)
	f.AssertEqual("Finished", f.GetLatestGame(Kind).IsFinished, true)
}

func TestStartOrResumeMatchResumesSamePlayers(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	f.AssertNoError(s.StartOrResumeMatch([]string{" Ann ", ""}))
	f.AssertText("the first prompt", s.GetScene().Caption, "Ann's 1st spin")
	f.StubLanding(45)
	f.SendInputs(&s.Playback, scene.InputContinue)
	s = openTestSession(f.Restart())
	f.AssertNoError(s.StartOrResumeMatch([]string{"Ann", "Player 2"}))
	f.AssertText("the result after a restart", s.GetScene().Caption, "Ann has 45¢.")
	f.AssertNoError(s.StartOrResumeMatch([]string{"Cy", "Di"}))
	f.AssertEqual("the game count", len(f.ListGames(store.Filter{})), 2)
	lastLineup := openTestSession(f.Restart()).GetSettings().LastLineup
	f.AssertEqual("the last lineup", lastLineup.ListNames(), []string{"Cy", "Di"})
}

func TestDefaultPlayerNameIsTranslatedOnce(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	f.Localizer = gametest.PseudoLocalizer
	f.AssertNoError(openTestSession(f.Env).StartOrResumeMatch([]string{"Ann", ""}))
	expected := "Ann and " + f.Localizer.FormatMessage(GetDefaultPlayerName(2)) + ", unfinished"
	f.AssertEqual("the summary", f.GetLatestGame(Kind).Summary, expected)
}

func TestInvalidLineupStoresNothing(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	longNames := []string{"Ann", strings.Repeat("é", 201)}
	f.AssertErrorContains(s.StartOrResumeMatch(gametest.NewGuestNames(1)), "2 to 12 players")
	f.AssertErrorContains(s.StartOrResumeMatch(gametest.NewGuestNames(13)), "2 to 12 players")
	f.AssertErrorContains(s.StartOrResumeMatch(longNames), "at most 200 characters")
	f.AssertErrorContains(s.StartTournament("Cup", gametest.NewGuestNames(201), showdown.TV), "2 to 200 players")
	f.AssertErrorContains(s.StartTournament("Cup", longNames, showdown.TV), "at most 200 characters")
	f.AssertErrorContains(s.StartTournament("Cup", gametest.NewGuestNames(5), "house"), "the rules are")
	f.AssertEqual("the history", f.ListGames(store.Filter{}), nil)
}

func TestStayIsAvailableFromFirstResultUntilSecondSpin(t *testing.T) {
	t.Parallel()
	// One press reaches the result, two the question, and three the announcement of the second spin.
	for pressCount := 1; pressCount <= 3; pressCount++ {
		f := gametest.NewFixture(t, wheel.SpeedOriginal)
		s := startTestMatch(f, "calculator A,B")
		f.StubLanding(60)
		for range pressCount {
			f.SendInputs(&s.Playback, scene.InputContinue)
			f.PlayAnimation(&s.Playback)
		}
		f.AssertEqual("HasInput(InputStay)", s.GetScene().HasInput(scene.InputStay), true)
		// After three presses, Stay appends two events.
		f.AssertAtomic("INSERT ON events", "NEW.data LIKE '%stay%'", func() error {
			return f.TryInput(&s.Playback, scene.InputStay)
		})
		f.SendInputs(&s.Playback, scene.InputStay)
		current := openTestSession(f.Restart()).match.getCurrent()
		f.AssertEqual("the active seat", current.Seat().Number(), 2)
		f.AssertEqual("the score to beat", current.ToBeat(), 60)
	}
}

func TestTwoSpinTurnTakesTwoPresses(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := startTestMatch(f, "calculator Ann,Bo")
	for _, amount := range []wheel.Cents{30, 45} {
		f.StubLanding(amount)
		f.SendInputs(&s.Playback, scene.InputContinue)
		for s.NeedsTimer() {
			f.AssertNoError(s.AdvanceTime(time.Second))
		}
	}
	f.AssertText("the prompt", s.GetScene().Caption, "Bo's 1st spin")
	f.AssertEqual("the events", s.match.Events, []matchEvent{{Landing: 30}, {Choice: choiceSpin}, {Landing: 45}})
}

func TestStartMatchIsAtomic(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	for _, operation := range []string{"INSERT ON settings", "INSERT ON games"} {
		f.AssertAtomic(operation, "", func() error { return s.StartMatch(parseLineup("tv Ann,Bo")) })
		f.AssertEqual("the last lineup", s.GetSettings().LastLineup.ListNames(), nil)
		f.AssertEqual("the phase", s.phase, phaseIdle)
	}
}

func TestPlayerNamesInSentencesAreNameArguments(t *testing.T) {
	t.Parallel()
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	nameCount := 0
	for range 30 {
		finishMatch(f, startTestMatch(f, "tv Zed1,Zed2,Zed3,Zed4,Zed5"))
		for _, current := range f.PlayReplay(Replay, f.GetLatestGame(Kind).ID) {
			for _, line := range append(scene.NewLines(current.Caption), current.Content.(scene.Showdown).Lines...) {
				nameCount += strings.Count(line.Text.String(), "Zed")
				if text := line.Text.MapNames(strings.ToLower).String(); strings.Contains(text, "Zed") {
					t.Fatalf("MapNames missed a name in %q", text)
				}
			}
		}
	}
	f.AssertEqual("some sentences have names", nameCount > 0, true)
}

func TestMenuShowsNameFormWhileThereIsOne(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedBrisk)
	s := openTestSession(f.Env)
	var form *scene.NameForm
	s.GetNameForm = func() *scene.NameForm { return form }
	for _, form = range []*scene.NameForm{nil, {Name: "Ann"}, nil} {
		f.AssertEqual("the name form", getContent(s).NameForm, form)
	}
}
