package session

import (
	"strconv"
	"strings"

	"spinoff/game/format"
	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
	"spinoff/game/store"
)

func (s *Session) handleInput(input scene.Input) error {
	switch {
	case s.phase == phaseReplay:
		if input.IsConfirmation() {
			s.syncPrintProgress()
			s.paper.unprintedCount = 0
			s.playStep(scene.NodeStop)
		}
	case s.phase == phaseResult:
		s.handleResultInput(input)
	case s.IsReversed():
		return s.handleReversedInput(input)
	case input == scene.InputContinue && s.buffer == "":
		s.showMenu(0)
	case input == scene.InputCancel:
		s.buffer = ""
	case !input.IsConfirmation():
		s.buffer.ApplyInput(input)
	case s.phase == phaseLimitPrompt:
		s.submitLimit()
	default:
		return s.submitGuess()
	}
	return nil
}

// handleResultInput dismisses the result on any input that is valid in the next round.
// A typed character becomes the start of the next guess, so that typing ahead is not lost.
func (s *Session) handleResultInput(input scene.Input) {
	_, isCharacter := input.GetRune()
	switch {
	case input.IsConfirmation(), input == scene.TypeRune(' '), s.IsReversed() && findReply(input) != "":
	case !s.IsReversed() && isCharacter:
		s.buffer.ApplyInput(input)
	default:
		return
	}
	s.dismissResult()
	s.playStep(openingNodes...)
}

func (s *Session) dismissResult() {
	s.syncPrintProgress()
	s.phase = phasePlaying
	if s.IsReversed() {
		s.paper.printLines("", "")
		s.beginRound(s.round.Setup)
	}
}

func (s *Session) getTypedNumber() string {
	return format.NormalizeNumber(string(s.buffer), s.env.Localizer)
}

func (s *Session) submitLimit() {
	limit, err := format.ParseInteger(s.getTypedNumber(), 1, format.MaxInteger)
	if err != nil {
		s.rejectTypedText(err)
		return
	}
	// Ignore the error: the first guess cannot be stored either, and reports it.
	_ = s.settings.ChangeValue(func(settings *Settings) { settings.Limit = limit })
	s.echoTypedText()
	s.paper.printLines("")
	s.beginRound(s.newRoundSetup(limit))
	s.playStep(openingNodes...)
}

func (s *Session) submitGuess() error {
	text := s.getTypedNumber()
	if isRestartGuess(text) && !s.round.Setup.hasTeam() {
		if err := s.clearCurrentRound(); err != nil {
			return err
		}
		s.echoTypedText()
		s.showRestart()
		return nil
	}
	number, err := format.ParseInteger(text, 1, s.round.Setup.Limit)
	if err == nil {
		return s.commitTry(guess.Try{Guess: number, Reply: guess.CompareGuess(number, s.round.Setup.Secret)})
	}
	s.rejectTypedText(err)
	return nil
}

// isRestartGuess reports whether text is 0 or a negative integer, which asks for a new limit.
func isRestartGuess(text string) bool {
	magnitude, isNegative := strings.CutPrefix(strings.TrimSpace(text), "-")
	number, err := format.ParseInteger(magnitude, 0, format.MaxInteger)
	return err == nil && (isNegative || number == 0)
}

// rejectTypedText prints the typed text and reason, and repeats the prompt.
func (s *Session) rejectTypedText(reason error) {
	s.echoTypedText()
	text := message.DescribeError(reason)
	s.paper.printLines(strings.ToUpper(text.String()))
	s.reply = replyText{lines: []scene.Line{
		{Text: text, Tone: scene.ToneNegative},
		{Text: message.New("guess_session.invalid_hint")},
	}}
	s.printPrompt()
	s.playStep(scene.NodeAsk)
}

// echoTypedText moves the typed text to the paper.
func (s *Session) echoTypedText() {
	s.syncPrintProgress()
	s.paper.setAnswer(string(s.buffer), true)
	s.buffer = ""
}

// commitTry stores try and, if it finishes a team's round, that team's score. It then prints the reply.
func (s *Session) commitTry(try guess.Try) error {
	round := s.round
	lesson := s.lesson
	// The store would refuse only the winning try, which is the one that changes the lesson.
	if err := s.checkLessonUnlocked(); err != nil && round.Setup.hasTeam() {
		return err
	}
	if !round.IsStored() {
		round.StartTime = s.env.GetTime()
	}
	err := s.env.Store.RunTransaction(func(tx *store.Tx) {
		round = round.appendTry(tx, try)
		if round.IsFinished && round.Setup.hasTeam() {
			score := lessonEvent{TeamNumber: round.Setup.TeamNumber, TryCount: len(round.Events)}
			lesson = lesson.appendEvent(tx, score)
		}
	})
	if err != nil {
		return err
	}
	s.syncPrintProgress()
	s.round = round
	s.lesson = lesson
	s.buffer = ""
	s.printTry(try, !s.IsReversed() || try.Reply == s.selectedReply)
	s.selectedReply = ""
	lastNode := scene.NodeAsk
	if round.IsFinished {
		s.finishRound()
		lastNode = scene.NodeStop
	}
	s.playStep(scene.NodeAccept, scene.NodeCompare, replyNodes[try.Reply], lastNode)
	return nil
}

// finishRound enters phaseResult. Like the original program, it prints the start of the next round at once,
// except in the reversed game, where the class needs time to choose another number.
func (s *Session) finishRound() {
	result := finishedRound{round: s.round, reply: s.reply}
	setup := s.round.Setup
	if setup.isReversed() {
		s.paper.printLines("", "PRESS RETURN TO PLAY AGAIN. ")
		s.round = roundLog{Kind: Kind, Setup: setup}
	} else {
		nextSetup := s.newRoundSetup(setup.Limit)
		s.printSeparator()
		if nextSetup.hasTeam() {
			text := message.New("guess_session.next_round").With("Heading", nextSetup.HeadingMessage)
			result.reply.lines = append(result.reply.lines, scene.Line{Text: text})
		} else if setup.hasTeam() {
			average := strconv.FormatFloat(s.lesson.buildClass().ListAllScores().ComputeAverage(), 'f', 2, 64)
			s.paper.printLines("EVERY TEAM HAS PLAYED. CLASS AVERAGE: "+average, "", "")
			text := message.New("guess_session.lesson_complete")
			result.reply.lines = append(result.reply.lines, scene.Line{Text: text})
		}
		s.beginRound(nextSetup)
	}
	s.phase = phaseResult
	s.result = result
}
