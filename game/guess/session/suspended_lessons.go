package session

import (
	"slices"
	"strings"

	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/store"
)

const (
	suspendedLessonsKey = "guess lessons"
	// maxSuspendedCount bounds Session.suspendedLessons. An evicted lesson can still be resumed by its ID.
	maxSuspendedCount = 20
)

// LessonInfo describes a suspended lesson.
type LessonInfo struct {
	ID    store.GameID
	Label message.Message
}

func (s *Session) loadSuspendedLessons() (err error) {
	s.suspendedIDs, err = store.LoadSettings(s.env.Store, suspendedLessonsKey, []store.GameID(nil))
	if err != nil {
		return err
	}
	for _, id := range s.suspendedIDs.GetValue() {
		log, err := store.LoadGame[guess.Plan, lessonEvent](s.env.Store, id)
		if err != nil {
			return err
		}
		if log.IsStored() && id != s.lesson.ID {
			s.suspendedLessons = append(s.suspendedLessons, lessonLog{log})
		}
	}
	return nil
}

// ListSuspendedLessons returns the lessons that another has replaced as the current one, the latest first.
// It has at most one for each class name, and none that has been ended.
func (s *Session) ListSuspendedLessons() (infos []LessonInfo) {
	for _, lesson := range s.suspendedLessons {
		class := lesson.buildClass()
		label := message.New("guess_session.suspended_lesson").With("Class", lesson.getLabel()).
			With("Played", len(class.ListAllScores())).With("Total", class.CountPlannedGames())
		infos = append(infos, LessonInfo{ID: lesson.ID, Label: label})
	}
	return infos
}

// GetLessonLabel returns the class name of the current lesson or, if that is empty, its start time.
// It is empty outside a lesson.
func (s *Session) GetLessonLabel() message.Message {
	if !s.isInLesson() {
		return message.Message{}
	}
	return s.lesson.getLabel()
}

// HasSuspendedLessons reports whether ListSuspendedLessons returns any.
func (s *Session) HasSuspendedLessons() bool { return len(s.suspendedLessons) > 0 }

// HasLessonForClass reports whether the current lesson or a suspended one has className.
func (s *Session) HasLessonForClass(className string) bool {
	hasName := func(lesson lessonLog) bool { return lesson.hasClassName(className) }
	return hasName(s.lesson) || slices.ContainsFunc(s.suspendedLessons, hasName)
}

func (l lessonLog) getLabel() message.Message {
	if l.Setup.ClassName == "" {
		return message.DateTime(l.StartTime)
	}
	return message.Name(l.Setup.ClassName)
}

// hasClassName ignores letter case, and is false for an empty className.
func (l lessonLog) hasClassName(className string) bool {
	return className != "" && strings.EqualFold(l.Setup.ClassName, className)
}

// ResumeLesson makes the stored lesson id the current one, and restores its round in progress.
func (s *Session) ResumeLesson(id store.GameID) error {
	if id == s.lesson.ID {
		return nil
	}
	log, err := store.LoadExistingGame[guess.Plan, lessonEvent](s.env.Store, id)
	if err != nil {
		return err
	}
	lesson := lessonLog{log}
	round, err := s.loadUnfinishedRound(lesson)
	if err != nil {
		return err
	}
	return s.activateLesson(lesson, round)
}

// loadUnfinishedRound returns the latest round of lesson if it is unfinished, and otherwise one that is not stored.
func (s *Session) loadUnfinishedRound(lesson lessonLog) (roundLog, error) {
	games, err := s.env.Store.ListNewestGames(store.Filter{Kind: Kind, GroupKey: lesson.getRoundGroupKey()}, 0, 1)
	if err != nil || len(games) == 0 || games[0].IsFinished {
		return roundLog{}, err
	}
	log, err := store.LoadGame[roundSetup, guess.Try](s.env.Store, games[0].ID)
	return roundLog{log}, err
}

// activateLesson stores lesson if it is new, makes it current, and suspends the previous lesson unless that has the
// same class name. It continues round if that is stored.
func (s *Session) activateLesson(lesson lessonLog, round roundLog) error {
	var suspended []lessonLog
	var suspendedIDs []store.GameID
	for _, other := range append([]lessonLog{s.lesson}, s.suspendedLessons...) {
		isReplaced := other.ID == lesson.ID || other.hasClassName(lesson.Setup.ClassName)
		if other.IsStored() && !isReplaced && len(suspended) < maxSuspendedCount {
			suspended = append(suspended, other)
			suspendedIDs = append(suspendedIDs, other.ID)
		}
	}
	err := s.suspendedIDs.SaveValueWith(suspendedIDs, func(tx *store.Tx) {
		if lesson.IsStored() {
			tx.SetCurrentGame(LessonKind, lesson.ID)
		} else {
			lesson.Log = lesson.BeginGame(tx)
		}
		if round.IsStored() {
			tx.SetCurrentGame(Kind, round.ID)
		} else {
			tx.ClearCurrentGame(Kind)
		}
	})
	if err != nil {
		return err
	}
	s.lesson = lesson
	s.suspendedLessons = suspended
	if !round.IsStored() {
		s.switchToRound(s.newRoundSetup(0))
		return nil
	}
	s.startSection()
	s.restoreRound(round)
	s.playStep(openingNodes...)
	return nil
}
