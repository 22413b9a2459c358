package session

import (
	"spinoff/game"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
)

var errNoLesson = message.New("guess_session.no_lesson").ToError()

func (s *Session) isInLesson() bool { return s.lesson.IsStored() }

// GetClass returns the results of the current lesson, if there is one.
func (s *Session) GetClass() (class guess.Class, ok bool) {
	return s.lesson.buildClass(), s.isInLesson()
}

// GetTeamIndex returns the index of the team whose round it is, if it is a team's.
func (s *Session) GetTeamIndex() (index int, ok bool) {
	return s.round.Setup.TeamNumber - 1, s.round.Setup.hasTeam()
}

// GetDefaultTeamName returns the name of a team that has none. number counts from 1.
func GetDefaultTeamName(number int) message.Message {
	return message.New("guess_session.default_team_name").With("Number", number)
}

// StartLesson starts a lesson of plan, and suspends the current one. It replaces any lesson with the same class name,
// which stays in the history. listID, unless it is 0, is the class's list, whose lock then covers the lesson.
func (s *Session) StartLesson(plan guess.Plan, listID store.ListID) error {
	if err := plan.Validate(); err != nil {
		return err
	}
	teams, err := game.NormalizeNames(plan.Teams, s.env.Localizer, GetDefaultTeamName)
	if err != nil {
		return err
	}
	plan.Teams = teams
	lesson := lessonLog{
		Kind:      LessonKind,
		StartTime: s.env.GetTime(),
		Outcome:   buildLessonOutcome(guess.NewClass(plan)),
		Setup:     plan,
	}
	if listID != 0 {
		lesson.GroupKey = listID.GetGroupKey()
	}
	return s.activateLesson(lesson, roundLog{})
}

// EndLesson returns to playing alone, with the lesson's limit. ResumeLesson reverses it.
func (s *Session) EndLesson() error {
	if !s.isInLesson() {
		return errNoLesson
	}
	if err := s.checkLessonUnlocked(); err != nil {
		return err
	}
	settings := s.GetSettings()
	settings.Limit = s.lesson.Setup.Limit
	err := s.settings.SaveValueWith(settings, func(tx *store.Tx) {
		tx.ClearCurrentGame(LessonKind)
		tx.ClearCurrentGame(Kind)
	})
	if err != nil {
		return err
	}
	s.lesson = lessonLog{}
	s.switchToRound(s.newRoundSetup(settings.Limit))
	return nil
}

// SetPaperScores replaces each team's scores from games played on paper, which may exceed GamesPerTeam.
func (s *Session) SetPaperScores(scores []guess.Scores) error {
	if !s.isInLesson() {
		return errNoLesson
	}
	if err := s.lesson.Setup.ValidateScores(scores); err != nil {
		return err
	}
	event := lessonEvent{PaperScores: scores}
	lesson := s.lesson
	if err := s.env.Store.RunTransaction(func(tx *store.Tx) { lesson = lesson.appendEvent(tx, event) }); err != nil {
		return err
	}
	s.lesson = lesson
	// The scores can change whose turn it is, so a round that has no tries is replaced.
	if !s.round.IsStored() && !s.IsReversed() {
		s.switchToRound(s.newRoundSetup(0))
	} else if s.GetScene().Content.(scene.Guess).Board != nil {
		return s.closeBoard() // It may show the old scores.
	}
	return nil
}

// checkLessonUnlocked returns a store.ListLockedError if the current lesson belongs to a locked list.
func (s *Session) checkLessonUnlocked() error {
	if listID := s.lesson.GroupKey.GetListID(); s.env.Store.GetLockState(listID) == store.LockClosed {
		return store.ListLockedError{ListID: listID}
	}
	return nil
}
