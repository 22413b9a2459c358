package session

import (
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/store"
)

// maxReportTryCount limits a report to the latest tries, because it is rewritten with each one.
const maxReportTryCount = 100

type roundSetup struct {
	Limit int64 `json:"limit"`
	// Secret is 0 in the reversed game, where the class chooses the number.
	Secret int64 `json:"secret"`
	// TeamNumber counts from 1, and is 0 outside a lesson.
	TeamNumber int `json:"team,omitzero"`
	// ClassName is that of the team's lesson.
	ClassName string `json:"class,omitzero"`
	// HeadingText is the English heading, and HeadingMessage its message, which older rows lack.
	HeadingText    string          `json:"heading"`
	HeadingMessage message.Message `json:"heading_message,omitzero"`
}

func newReversedSetup(limit int64) roundSetup {
	setup := roundSetup{Limit: limit}
	setup.setHeading(message.New("guess_session.heading_reversed"))
	return setup
}

func (s *roundSetup) setHeading(heading message.Message) {
	s.HeadingText = heading.String()
	s.HeadingMessage = heading
}

func (s roundSetup) getHeading() message.Message {
	return store.RestoreMessage(s.HeadingMessage, s.HeadingText)
}

func (s roundSetup) isReversed() bool { return s.Limit > 0 && s.Secret == 0 }
func (s roundSetup) hasTeam() bool    { return s.TeamNumber > 0 }

type roundReport struct {
	IsFinished bool        `json:"finished"`
	Limit      int64       `json:"limit"`
	TryCount   int         `json:"count"`
	Tries      []guess.Try `json:"tries"`
	Number     int64       `json:"number,omitzero"`
	IsReversed bool        `json:"reversed"`
}

type roundLog struct {
	store.Log[roundSetup, guess.Try]
}

func (l roundLog) getRules() guess.Round { return guess.Round{Limit: l.Setup.Limit, Tries: l.Events} }

// getComputerGuess returns the next guess of a reversed round.
func (l roundLog) getComputerGuess() int64 { return l.getRules().ComputeCandidates().GetMidpoint() }

func (l roundLog) appendTry(tx *store.Tx, try guess.Try) roundLog {
	after := l
	after.Events = append(after.Events, try)
	return roundLog{l.AppendEvent(tx, try, after.buildOutcome())}
}

func (l roundLog) buildOutcome() store.Outcome {
	round := l.getRules()
	tryCount := len(round.Tries)
	isContradictory := false
	if l.Setup.isReversed() {
		_, _, isContradictory = round.FindContradiction()
	}
	report := roundReport{
		IsFinished: round.IsWon() || isContradictory,
		Limit:      round.Limit,
		TryCount:   tryCount,
		Tries:      round.Tries[max(tryCount-maxReportTryCount, 0):],
		IsReversed: l.Setup.isReversed(),
	}
	result := message.New("guess_session.summary_unfinished").With("Count", tryCount)
	if round.IsWon() {
		report.Number = round.Tries[tryCount-1].Guess
		result = message.New("guess_session.summary_won").With("Number", report.Number).With("Count", tryCount)
	} else if isContradictory {
		result = message.New("guess_session.summary_contradiction")
	}
	summary := message.New("guess_session.summary").
		With("Heading", l.Setup.getHeading()).With("Limit", round.Limit).With("Result", result)
	return store.NewOutcome(report.IsFinished, prefixClassName(l.Setup.ClassName, summary), report)
}
