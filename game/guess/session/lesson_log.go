package session

import (
	"fmt"
	"slices"
	"strconv"

	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/store"
)

// lessonEvent is the score of a team's round or, if TeamNumber is 0, all teams' scores from games on paper.
type lessonEvent struct {
	// TeamNumber counts from 1.
	TeamNumber  int            `json:"team,omitzero"`
	TryCount    int            `json:"tries,omitzero"`
	PaperScores []guess.Scores `json:"on_paper,omitempty"`
}

type lessonReport struct {
	IsFinished bool         `json:"finished"`
	ClassName  string       `json:"class,omitzero"`
	Limit      int64        `json:"limit"`
	Teams      []teamReport `json:"teams"`
}

type teamReport struct {
	Name   string       `json:"name"`
	Scores guess.Scores `json:"tries"`
}

type lessonLog struct {
	store.Log[guess.Plan, lessonEvent]
}

// LoadClass returns the results of the stored lesson id.
func LoadClass(database *store.Store, id store.GameID) (guess.Class, error) {
	log, err := store.LoadExistingGame[guess.Plan, lessonEvent](database, id)
	return lessonLog{log}.buildClass(), err
}

// getRoundGroupKey returns the GroupKey of the lesson's rounds.
func (l lessonLog) getRoundGroupKey() store.GroupKey {
	return store.GroupKey(fmt.Sprintf("lesson %d", l.ID))
}

// buildClass returns the results after the stored events and then extraEvents.
func (l lessonLog) buildClass(extraEvents ...lessonEvent) guess.Class {
	class := guess.NewClass(l.Setup)
	for _, event := range append(slices.Clip(l.Events), extraEvents...) {
		if event.TeamNumber == 0 {
			copy(class.PaperScores, event.PaperScores)
		} else {
			class.PlayedScores[event.TeamNumber-1] = append(class.PlayedScores[event.TeamNumber-1], event.TryCount)
		}
	}
	return class
}

func (l lessonLog) appendEvent(tx *store.Tx, event lessonEvent) lessonLog {
	return lessonLog{l.AppendEvent(tx, event, buildLessonOutcome(l.buildClass(event)))}
}

func buildLessonOutcome(class guess.Class) store.Outcome {
	_, hasNextTeam := class.FindNextTeam()
	report := lessonReport{IsFinished: !hasNextTeam, ClassName: class.ClassName, Limit: class.Limit}
	for i, name := range class.Teams {
		report.Teams = append(
			report.Teams,
			teamReport{Name: name, Scores: append(guess.Scores{}, class.ListTeamScores(i)...)},
		)
	}
	scores := class.ListAllScores()
	summary := message.New("guess_session.summary_lesson").With("Count", len(class.Teams)).
		With("Played", strconv.Itoa(len(scores))).With("Total", strconv.Itoa(class.CountPlannedGames()))
	if len(scores) > 0 {
		summary = message.New("guess_session.summary_lesson_average").
			With("Progress", summary).With("Average", message.Decimal(scores.ComputeAverage(), 2))
	}
	return store.NewOutcome(report.IsFinished, prefixClassName(class.ClassName, summary), report)
}

func prefixClassName(className string, summary message.Message) message.Message {
	if className == "" {
		return summary
	}
	return message.New("guess_session.summary_class").With("Class", className).With("Summary", summary)
}
