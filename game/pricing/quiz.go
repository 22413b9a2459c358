package pricing

import "spinoff/game/contest"

// Phase is the stage of a game that asks about one item after another.
type Phase uint8

// The phases. The first three repeat for each item.
const (
	PhaseAsking Phase = iota
	PhaseAnswered
	PhaseRevealed
	PhaseDropping // the peg board waits for a chip
	PhaseLanded   // a chip has landed
	PhaseOpen     // the windows of higher or lower are open
	PhaseFinished
)

// Quiz is the position of one player in a sequence of items.
type Quiz struct {
	Phase     Phase
	ItemIndex int
}

// GetSeat implements contest.Game.
func (Quiz) GetSeat() int { return 0 }

// getNeed returns the need of a game whose answers are of answerKind.
func (q Quiz) getNeed(answerKind contest.Need) contest.Need {
	switch q.Phase {
	case PhaseAsking:
		return answerKind
	case PhaseDropping:
		return contest.NeedDrop
	case PhaseFinished:
		return contest.NeedNothing
	default:
		return contest.NeedContinue
	}
}

// CountAnswered returns the number of items that have an answer.
func (q Quiz) CountAnswered() int { return q.countItemsFrom(PhaseAnswered) }

// CountRevealed returns the number of items whose price has been revealed.
func (q Quiz) CountRevealed() int { return q.countItemsFrom(PhaseRevealed) }

func (q Quiz) countItemsFrom(phase Phase) int {
	if q.Phase >= phase {
		return q.ItemIndex + 1
	}
	return q.ItemIndex
}

// advanceQuiz returns the next stage of itemCount items, which is endPhase after the last.
func (q Quiz) advanceQuiz(itemCount int, endPhase Phase) Quiz {
	switch {
	case q.Phase < PhaseRevealed:
		q.Phase++
	case q.Phase > PhaseRevealed:
		q.Phase = PhaseFinished
	case q.ItemIndex+1 < itemCount:
		q = Quiz{ItemIndex: q.ItemIndex + 1}
	default:
		q.Phase = endPhase
	}
	return q
}
