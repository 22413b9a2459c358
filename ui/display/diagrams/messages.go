package diagrams

import (
	"spinoff/game/message"
	"spinoff/game/scene"
)

func describeProgress(guess scene.Guess) message.Message {
	if guess.IsContradictory {
		return message.New("diagrams.contradiction")
	}
	if tryCount := len(guess.Tries); tryCount > 0 && guess.Tries[tryCount-1].Result == scene.NodeCorrect {
		return message.New("diagrams.found").With("Count", tryCount)
	}
	return message.New("diagrams.remaining").With("Count", guess.High-guess.Low+1)
}

// describeLastTry returns the result of the last of tries, or the reason why it was redundant.
func describeLastTry(tries []scene.Try) message.Message {
	last := tries[len(tries)-1]
	switch {
	case last.IsRedundant:
		return describeRedundantTry(last.Number, tries[:len(tries)-1])
	case last.Result == scene.NodeTooLow:
		return message.New("diagrams.too_low").With("Number", last.Number)
	case last.Result == scene.NodeTooHigh:
		return message.New("diagrams.too_high").With("Number", last.Number)
	}
	return message.New("diagrams.correct").With("Number", last.Number)
}

func describeRedundantTry(number int64, previousTries []scene.Try) message.Message {
	reason := message.New("diagrams.redundant").With("Number", number)
	for _, previous := range previousTries {
		switch {
		case previous.Number == number:
			return message.New("diagrams.redundant_repeat").With("Number", number)
		case previous.IsRedundant:
		case previous.Result == scene.NodeTooLow && number < previous.Number:
			reason = message.New("diagrams.redundant_low").With("Number", number).With("Bound", previous.Number)
		case previous.Result == scene.NodeTooHigh && number > previous.Number:
			reason = message.New("diagrams.redundant_high").With("Number", number).With("Bound", previous.Number)
		}
	}
	return reason
}
