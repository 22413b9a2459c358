package session

import (
	"errors"
	"fmt"
	"testing"

	"spinoff/game/gametest"
	"spinoff/game/guess"
	"spinoff/game/list"
	"spinoff/game/scene"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// startClassLesson starts a lesson of two teams whose first number is 30, and returns its ID.
func startClassLesson(f *gametest.Fixture, s *Session, className string, listID store.ListID) store.GameID {
	f.StubRandomValue(29, 100)
	plan := guess.Plan{ClassName: className, Teams: []string{"Owls", "Bats"}, GamesPerTeam: 2, Limit: 100}
	f.AssertNoError(s.StartLesson(plan, listID))
	return s.lesson.ID
}

func listSuspendedLabels(s *Session) (labels []string) {
	for _, lesson := range s.ListSuspendedLessons() {
		labels = append(labels, lesson.Label.String())
	}
	return labels
}

func TestSuspendedLessonKeepsItsRoundAcrossRestarts(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	firstID := startClassLesson(f, s, "7B", 0)
	f.TypeLine(&s.Playback, "50")
	secondID := startClassLesson(f, s, "8C", 0)
	f.TypeLine(&s.Playback, "30")

	s = openTestSession(f.Restart())
	f.AssertEqual("the suspended lessons", listSuspendedLabels(s), []string{"7B: 0 of 4 games"})
	f.AssertAtomic("INSERT ON settings", "", func() error { return s.ResumeLesson(firstID) })
	f.AssertText("the label after a failure", s.GetLessonLabel(), "8C")
	f.AssertNoError(s.ResumeLesson(firstID))
	s = openTestSession(f.Restart())
	f.AssertEqual("the tries", getContent(s).Tries, []scene.Try{{Number: 50, Result: scene.NodeTooHigh}})
	f.TypeLine(&s.Playback, "30")
	f.AssertEqual("the suspended lessons", listSuspendedLabels(s), []string{"8C: 1 of 4 games"})
	for id, expected := range map[store.GameID]string{
		firstID:     "7B: 2 teams, 1 of 4 games, average 2.00",
		firstID + 1: "7B: Owls: game 1 of 2, 1 to 100: 30 in 2 tries",
		secondID:    "8C: 2 teams, 1 of 4 games, average 1.00",
	} {
		f.AssertTranslatable("the summary", gametest.Must(f.Store.LoadGameRow(id)).GetSummaryMessage(), expected)
	}
	f.AssertNoError(s.ResumeLesson(secondID))
	f.AssertText("the heading", getContent(s).Heading, "Bats: game 1 of 2")
}

func TestEachClassNameHasOneLesson(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	replacedID := startClassLesson(f, s, "7b", 0)
	deletedID := startClassLesson(f, s, "8C", 0)
	startClassLesson(f, s, "7B", 0)
	endedID := startClassLesson(f, s, "9A", 0)
	f.AssertNoError(s.EndLesson())
	f.AssertNoError(f.Store.DeleteGame(deletedID))
	s = openTestSession(f.Restart())
	f.AssertEqual("the suspended lessons", listSuspendedLabels(s), []string{"7B: 0 of 4 games"})
	f.AssertErrorContains(s.ResumeLesson(deletedID), "deleted")
	f.AssertNoError(s.ResumeLesson(endedID))
	f.AssertNoError(s.ResumeLesson(replacedID))
	f.AssertEqual("the suspended lessons", listSuspendedLabels(s), []string{"9A: 0 of 4 games"})
}

func TestUnnamedLessonsAreSuspendedUpToLimit(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	s := openTestSession(f.Env)
	for lessonIndex := range maxSuspendedCount + 3 {
		startClassLesson(f, s, "", 0)
		subject := fmt.Sprint("the suspended count at lesson ", lessonIndex)
		f.AssertEqual(subject, len(s.ListSuspendedLessons()), min(lessonIndex, maxSuspendedCount))
	}
}

func TestLockedClassRefusesEveryGuess(t *testing.T) {
	f := gametest.NewFixture(t, wheel.SpeedInstant)
	listID := f.SaveList("7B", list.NewList("Ann", "Bo")).ID
	s := openTestSession(f.Env)
	startClassLesson(f, s, "7B", listID)
	f.AssertNoError(f.Store.SavePIN(listID, "1234"))
	f.SendInputs(&s.Playback, scene.TypeRune('5'))
	for _, err := range []error{s.SendInput(scene.InputEnter), s.EndLesson(), s.SetPaperScores(make([]guess.Scores, 2))} {
		f.AssertEqual("the error is ListLockedError", errors.Is(err, store.ListLockedError{ListID: listID}), true)
	}
	f.AssertNoError(f.Store.UnlockLists(listID, "1234"))
	f.SendInputs(&s.Playback, scene.InputEnter)
	f.AssertEqual("the tries", getContent(s).Tries, []scene.Try{{Number: 5, Result: scene.NodeTooLow}})
}
