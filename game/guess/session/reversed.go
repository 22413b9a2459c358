package session

import (
	"slices"

	"spinoff/game/guess"
	"spinoff/game/message"
	"spinoff/game/scene"
)

// reversedAnswer is an answer of the class in the reversed game.
type reversedAnswer struct {
	scene.AvailableInput
	reply guess.Reply
}

// reversedAnswers are in the order in which a clicker selects them.
var reversedAnswers = []reversedAnswer{
	{scene.AvailableInput{Input: scene.InputUp, Label: message.New("guess_session.answer_too_high")}, guess.ReplyTooHigh},
	{scene.AvailableInput{Input: scene.InputDown, Label: message.New("guess_session.answer_too_low")}, guess.ReplyTooLow},
	{
		scene.AvailableInput{Input: scene.InputEnter, Label: message.New("guess_session.answer_correct")},
		guess.ReplyCorrect,
	},
}

// findReply returns the reply that input gives directly, or "".
func findReply(input scene.Input) guess.Reply {
	for _, answer := range reversedAnswers {
		if answer.Input == input {
			return answer.reply
		}
	}
	return ""
}

// handleReversedInput also serves a clicker: back selects the next answer or none, and forward gives the selected
// answer or, without one, opens the menu.
func (s *Session) handleReversedInput(input scene.Input) error {
	reply := findReply(input)
	if input == scene.InputContinue {
		reply = s.selectedReply
	}
	switch {
	case reply != "":
		return s.commitTry(guess.Try{Guess: s.round.getComputerGuess(), Reply: reply})
	case input == scene.InputContinue:
		s.showMenu(0)
	case isBackInput(input):
		nextIndex := 1 + slices.IndexFunc(reversedAnswers, func(a reversedAnswer) bool { return a.reply == s.selectedReply })
		s.selectedReply = ""
		if nextIndex < len(reversedAnswers) {
			s.selectedReply = reversedAnswers[nextIndex].reply
		}
		s.playStep(scene.NodeAsk)
	}
	return nil
}

func (s *Session) listReversedInputs() (inputs []scene.AvailableInput) {
	forward := scene.AvailableInput{
		Input:       scene.InputContinue,
		Label:       message.New("guess_session.menu"),
		IsSecondary: true,
	}
	for _, answer := range reversedAnswers {
		answer.IsSecondary = s.selectedReply != ""
		inputs = append(inputs, answer.AvailableInput)
		if answer.reply == s.selectedReply {
			forward = scene.AvailableInput{
				Input: scene.InputContinue, Label: message.New("guess_session.give_answer"), Description: answer.Label,
			}
		}
	}
	selection := scene.AvailableInput{Input: scene.InputBack, Label: message.New("guess_session.select_answer")}
	return append(inputs, selection, forward)
}
