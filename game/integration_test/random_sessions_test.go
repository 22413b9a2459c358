package integration_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/draw"
	drawsession "spinoff/game/draw/session"
	"spinoff/game/gametest"
	"spinoff/game/guess"
	guesssession "spinoff/game/guess/session"
	"spinoff/game/list"
	"spinoff/game/odds"
	wheelsession "spinoff/game/prizewheel/session"
	"spinoff/game/scene"
	"spinoff/game/showdown"
	showdownsession "spinoff/game/showdown/session"
	spinsession "spinoff/game/spin/session"
	"spinoff/game/store"
	"spinoff/game/tournament"
)

// newControl returns the control that calls method, which has no arguments.
func newControl(method func() error) control { return func(*rapid.T) error { return method() } }

// newInfallibleControl is newControl for a method that returns no error.
func newInfallibleControl(method func()) control {
	return func(*rapid.T) error {
		method()
		return nil
	}
}

func listLineups() []showdownsession.Lineup {
	newComputer := func(strategy string) showdownsession.Player {
		return showdownsession.Player{Name: strategy, Strategy: new(gametest.Must(odds.ParseStrategy(strategy)))}
	}
	mixedPlayers := []showdownsession.Player{{Name: "A"}, newComputer("cautious"), {Name: "C"}}
	twoPlayers := showdownsession.NewPlayers("A", "B")
	return []showdownsession.Lineup{
		{Rules: showdown.Calculator, Players: twoPlayers},
		{Rules: showdown.TV, Players: showdownsession.NewPlayers("A", "B", "C")},
		{Rules: showdown.Calculator, Players: twoPlayers, IsSpinoffOnly: true},
		{Rules: showdown.TV, Players: twoPlayers, IsSpinoffOnly: true},
		{Rules: showdown.Calculator, Players: mixedPlayers},
		{Rules: showdown.TV, Players: twoPlayers, IsScorekeeper: true},
		{Rules: showdown.TV, Players: []showdownsession.Player{newComputer("perfect"), newComputer("daring")}},
		{Rules: showdown.TV, Players: twoPlayers[:1]},
	}
}

func TestRandomShowdownPlay(t *testing.T) {
	runRandomPlay(t, func(f *gametest.Fixture) sessionAdapter {
		s := gametest.Must(showdownsession.OpenSession(t.Context(), f.Env))
		s.OnFormatSelected = func(showdownsession.Format) {}
		return sessionAdapter{
			Playback: &s.Playback,
			controls: []control{
				func(rt *rapid.T) error { return s.StartMatch(rapid.SampledFrom(listLineups()).Draw(rt, "lineup")) },
				func(rt *rapid.T) error {
					names := gametest.NewGuestNames(rapid.IntRange(1, 7).Draw(rt, "playerCount"))
					return s.StartTournament("Cup", names, showdown.TV)
				},
				newControl(s.UndoEvent),
				func(*rapid.T) error { return s.AddPlayer("Lou") },
				func(rt *rapid.T) error {
					return s.WithdrawPlayer(tournament.Person(rapid.IntRange(-1, 8).Draw(rt, "player")))
				},
				newControl(s.RevealOrToggleCoach),
				func(*rapid.T) error {
					return s.SetCoachSettings(showdownsession.CoachSettings{IsEnabled: true, IsClassMode: true})
				},
				func(*rapid.T) error { return s.StartOrResumeMatch([]string{"A", "B"}) },
				newInfallibleControl(s.ShowMenu),
			},
			describeState: func() string {
				bracket, _ := s.GetBracket()
				lineup, _ := s.GetLineup()
				return fmt.Sprint(bracket, lineup, s.CanUndoEvent(), s.IsBetweenHeats(), s.BuildReview())
			},
			isAtEnd: func() bool {
				bracket, ok := s.GetBracket()
				return ok && bracket.Next() < 0
			},
		}
	})
}

func TestRandomSpinPlay(t *testing.T) {
	runRandomPlay(t, func(f *gametest.Fixture) sessionAdapter {
		s := gametest.Must(spinsession.OpenSession(t.Context(), f.Env))
		return sessionAdapter{
			Playback:      &s.Playback,
			controls:      []control{newInfallibleControl(s.ResetWheel)},
			describeState: func() string { return fmt.Sprint(s.ListResults()) },
		}
	})
}

// saveRandomList stores a list with few names, so that they repeat and run out.
// It replaces the list id unless that is 0.
func saveRandomList(rt *rapid.T, f *gametest.Fixture, id store.ListID) (store.List, error) {
	names := rapid.SliceOfN(rapid.SampledFrom([]string{"Ann", "ann", "Bo", "Cy"}), 1, 5).Draw(rt, "names")
	entries := list.NewList(names...)
	statusGenerator := rapid.SampledFrom([]list.EntryStatus{
		list.StatusActive, list.StatusActive, list.StatusActive, list.StatusActive,
		list.StatusAbsent, list.StatusDrawn, list.StatusAbsent | list.StatusDrawn,
	})
	for i := range entries.Entries {
		entries.Entries[i].Weight = rapid.SampledFrom([]float64{1, 3, 0.5, 0}).Draw(rt, "weight")
		entries.Statuses[i] = statusGenerator.Draw(rt, "status")
	}
	return f.Store.SaveList(store.List{ID: id, Name: "Class", List: entries})
}

func TestRandomPrizeWheelPlay(t *testing.T) {
	runRandomPlay(t, func(f *gametest.Fixture) sessionAdapter {
		s := gametest.Must(wheelsession.OpenSession(t.Context(), f.Env, store.List{}))
		describeState := func() string {
			return fmt.Sprint(s.GetScene().Caption, s.GetList(), s.CountCandidates(), s.ListResults(),
				s.CanVoidSpin(), s.CanUndoPutBack())
		}
		f.OnJobRunning = func() { describeState() }
		selectList := func(selected store.List, err error) error {
			if err == nil {
				s.SelectList(selected)
			}
			return err
		}
		return sessionAdapter{
			Playback: &s.Playback,
			controls: []control{
				func(rt *rapid.T) error { return selectList(saveRandomList(rt, f, 0)) },
				func(rt *rapid.T) error { return selectList(saveRandomList(rt, f, s.GetList().ID)) },
				func(*rapid.T) error { return s.SetAlwaysRemove(!s.IsAlwaysRemoveEnabled()) },
				func(*rapid.T) error { return s.SetElimination(!s.IsEliminationEnabled()) },
				newControl(s.RestartRound),
				newControl(s.VoidSpin),
				newControl(s.PutBackWinners),
				newControl(s.UndoPutBack),
				func(*rapid.T) error { return selectList(s.GetList(), nil) },
				func(*rapid.T) error { return selectList(s.GetList(), f.Store.DeleteList(s.GetList().ID)) },
			},
			describeState: describeState,
			isAtEnd:       func() bool { return s.CountCandidates() == 0 },
		}
	})
}

// submitRandomPlan submits a plan of tickets or of a list, which replaces the list of an unfinished draw.
func submitRandomPlan(rt *rapid.T, f *gametest.Fixture, s *drawsession.Session) (planErr error) {
	purposes := []drawsession.Purpose{
		drawsession.PurposeRaffle, drawsession.PurposeRaffle, drawsession.PurposeTeams, drawsession.PurposeShuffle,
	}
	plan := drawsession.Plan{
		Purpose:         rapid.SampledFrom(purposes).Draw(rt, "purpose"),
		Title:           "Draw",
		Tickets:         "1-6",
		Prizes:          draw.NewUnnamedPrizes(rapid.IntRange(1, 4).Draw(rt, "placeCount")),
		OncePer:         rapid.SampledFrom([]draw.OncePer{"", draw.OncePerRow, draw.OncePerTicket}).Draw(rt, "oncePer"),
		IsWitnessed:     rapid.Bool().Draw(rt, "isWitnessed"),
		TeamCountOrSize: 2,
	}
	if rapid.Bool().Draw(rt, "hasList") {
		var replacedID store.ListID
		if s.IsUnfinished() {
			replacedID = s.GetLastPlan(s.GetPurpose()).ListID
		}
		saved, err := saveRandomList(rt, f, replacedID)
		if err != nil {
			return err
		}
		plan.ListID = saved.ID
	}
	s.SubmitPlan(plan, func(err error) { planErr = err })
	return planErr
}

func TestRandomDrawPlay(t *testing.T) {
	runRandomPlay(t, func(f *gametest.Fixture) sessionAdapter {
		s := gametest.Must(drawsession.OpenSession(t.Context(), f.Env))
		s.OnAbsenceRequested = func(int) {}
		isFinished := func() bool {
			_, ok := s.GetFinishedDraw()
			return ok
		}
		describeState := func() string {
			var winners []scene.Winner
			for i := range s.CountVisibleWinners() {
				winners = append(winners, s.GetWinner(i+1))
			}
			return fmt.Sprint(s.GetScene().Content, winners, s.CountHiddenWinners(), isFinished(),
				s.IsReady(), s.IsUnfinished(), s.GetPurpose(), s.FormatRemainingTickets())
		}
		f.OnJobRunning = func() { describeState() }
		markAbsent := func(rt *rapid.T) error {
			f.JobErr = nil
			err := s.MarkAbsent(rapid.IntRange(0, 4).Draw(rt, "place"))
			return errors.Join(err, f.JobErr)
		}
		// The rolls are stored one by one, so a failure may follow a stored change, and is not returned.
		typeRolls := newInfallibleControl(func() {
			for s.IsUnfinished() && s.GetScene().AcceptsText && f.TryInput(&s.Playback, scene.TypeRune('4')) == nil {
				value := gametest.GetContent[scene.Draw](&s.Playback).PublicValue
				if len(value.Numbers) == value.NumberCount {
					return
				}
			}
		})
		return sessionAdapter{
			Playback: &s.Playback,
			controls: []control{
				func(rt *rapid.T) error { return submitRandomPlan(rt, f, s) },
				markAbsent,
				markAbsent,
				typeRolls,
				typeRolls,
				func(rt *rapid.T) (addErr error) {
					prize := draw.Prize{Name: "Cake", Quantity: rapid.IntRange(1, 2).Draw(rt, "quantity")}
					s.AddPrize(prize, rapid.Bool().Draw(rt, "isWitnessed"), func(err error) { addErr = err })
					return addErr
				},
				newInfallibleControl(s.RevealAll),
				newControl(s.StartSample),
			},
			describeState: describeState,
			isAtEnd:       isFinished,
		}
	})
}

func TestRandomGuessPlay(t *testing.T) {
	scoresGenerator := rapid.Map(rapid.SliceOfN(rapid.IntRange(1, 9), 0, 2), func(s []int) guess.Scores { return s })
	runRandomPlay(t, func(f *gametest.Fixture) sessionAdapter {
		s := gametest.Must(guesssession.OpenSession(t.Context(), f.Env))
		return sessionAdapter{
			Playback: &s.Playback,
			controls: []control{
				func(rt *rapid.T) error {
					limit := rapid.Int64Range(0, 3).Draw(rt, "limit")
					return s.StartLesson(guess.Plan{Teams: gametest.NewGuestNames(2), GamesPerTeam: 2, Limit: limit}, 0)
				},
				func(rt *rapid.T) error {
					return s.SetPaperScores(rapid.SliceOfN(scoresGenerator, 2, 3).Draw(rt, "scores"))
				},
				newControl(s.StartReversedGame),
				newControl(s.RestartGame),
				newControl(s.EndLesson),
				func(*rapid.T) error {
					if lessons := s.ListSuspendedLessons(); len(lessons) > 0 {
						return s.ResumeLesson(lessons[0].ID)
					}
					return nil
				},
				func(*rapid.T) error { return s.SetDiagrams(true, true) },
			},
			describeState: func() string {
				class, _ := s.GetClass()
				for i := range class.Teams {
					f.AssertEqual("the played games are within the plan", len(class.PlayedScores[i]) <= class.GamesPerTeam, true)
				}
				content := gametest.GetContent[scene.Guess](&s.Playback)
				teamIndex, _ := s.GetTeamIndex()
				return fmt.Sprint(content.Paper, content.Tries, content.Lines, s.GetScene().TypedText,
					class, teamIndex, s.IsReversed())
			},
		}
	})
}
