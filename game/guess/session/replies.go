package session

import (
	"strconv"
	"strings"

	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// paperAnswers are the class's answers in the reversed game, as the teletype prints them.
var paperAnswers = map[guess.Reply]string{
	guess.ReplyTooLow:  "TOO LOW",
	guess.ReplyTooHigh: "TOO HIGH",
	guess.ReplyCorrect: "YES",
}

// printTry prints try, the last of s.round, and its reply. isEchoed is true if the player has typed it.
func (s *Session) printTry(try guess.Try, isEchoed bool) {
	if s.IsReversed() {
		s.paper.setAnswer(paperAnswers[try.Reply], isEchoed)
		s.reply = replyText{lines: buildReversedReply(s.round.getRules())}
	} else {
		s.paper.setAnswer(strconv.FormatInt(try.Guess, 10), isEchoed)
		s.reply = replyText{lines: buildReply(s.round.getRules())}
	}
	for _, line := range s.reply.lines {
		s.paper.printLines(strings.ToUpper(line.Text.String()))
	}
	if !s.round.IsFinished {
		s.printPrompt()
	}
}

// buildReply returns the reply to the last try of round.
func buildReply(round guess.Round) []scene.Line {
	switch round.Tries[len(round.Tries)-1].Reply {
	case guess.ReplyTooLow:
		return scene.NewLines(message.New("guess_session.too_low"))
	case guess.ReplyTooHigh:
		return scene.NewLines(message.New("guess_session.too_high"))
	default:
		return []scene.Line{
			{Text: message.New("guess_session.correct").With("Count", len(round.Tries)), Tone: scene.TonePositive},
			{Text: describeGrade(round)},
		}
	}
}

func describeGrade(round guess.Round) message.Message {
	switch round.ComputeGrade() {
	case guess.GradeVeryGood:
		return message.New("guess_session.grade_very_good")
	case guess.GradeGood:
		return message.New("guess_session.grade_good")
	default:
		return message.New("guess_session.grade_poor").With("Count", guess.ComputeWorstCase(round.Limit))
	}
}

// buildReversedReply returns the computer's reply to the last answer of round.
func buildReversedReply(round guess.Round) []scene.Line {
	low, high, isContradictory := round.FindContradiction()
	var explanation message.Message
	switch {
	case round.IsWon():
		text := message.New("guess_session.reversed_correct").With("Count", len(round.Tries))
		return []scene.Line{{Text: text, Tone: scene.TonePositive}}
	case !isContradictory:
		remaining := round.ComputeCandidates()
		remainingCount := remaining.High - remaining.Low + 1
		return scene.NewLines(message.New("guess_session.remaining_count").With("Count", remainingCount))
	case low.Guess == 0:
		explanation = message.New("guess_session.contradiction_minimum").With("High", high.Guess)
	case high.Guess == 0:
		explanation = message.New("guess_session.contradiction_limit").With("Low", low.Guess)
	default:
		explanation = message.New("guess_session.contradiction_pair").With("Low", low.Guess).With("High", high.Guess)
	}
	return []scene.Line{
		{Text: message.New("guess_session.contradiction"), Tone: scene.ToneNegative},
		{Text: explanation},
	}
}
