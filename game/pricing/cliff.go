package pricing

import (
	"slices"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
)

// The size of the cliff climber.
const (
	CliffItemCount = 3
	// MaxStepCount is the most steps that the climber can take without falling.
	MaxStepCount = 25
	// stepsPerPrice makes a step 2.5% of the price, for prices that do not have two digits.
	stepsPerPrice = 40
)

// CliffSetup is all that is decided before the cliff climber is played. The prices of Items rise.
type CliffSetup struct {
	Items [CliffItemCount]item.Item `json:"items"`
	Prize item.Item                 `json:"prize"`
}

// HasUnitSteps reports whether a step is an error of 1, which it is if every price has two digits.
func (s CliffSetup) HasUnitSteps() bool {
	return !slices.ContainsFunc(s.Items[:], func(current item.Item) bool { return !HasTwoDigits(current) })
}

// HasTwoDigits reports whether the price of current is from 10 to 99.
func HasTwoDigits(current item.Item) bool { return current.Price >= 10 && current.Price <= 99 }

// Cliff implements contest.Game.
type Cliff struct {
	CliffSetup
	Quiz
	Guesses [CliffItemCount]money.Amount
}

// CountSteps returns the climber's steps for the first itemCount items, up to MaxStepCount+1, which is the fall.
func (g Cliff) CountSteps(itemCount int) int {
	var stepCount money.Amount
	for index, current := range g.Items[:itemCount] {
		difference := max(g.Guesses[index]-current.Price, current.Price-g.Guesses[index])
		if !g.HasUnitSteps() {
			difference = (difference*stepsPerPrice + current.Price/2) / current.Price
		}
		stepCount += difference
	}
	return int(min(stepCount, MaxStepCount+1))
}

// IsRight reports whether the climber still stands after the item at index.
func (g Cliff) IsRight(index int) bool { return g.CountSteps(index+1) <= MaxStepCount }

// IsDecided reports whether the climber has fallen, or has survived the last item.
func (g Cliff) IsDecided() bool {
	return g.Phase >= PhaseRevealed && (g.ItemIndex == CliffItemCount-1 || !g.IsRight(g.ItemIndex))
}

// GetNeed implements contest.Game.
func (g Cliff) GetNeed() contest.Need { return g.getNeed(contest.NeedAmount) }

// ApplyEvent implements contest.Game.
func (g Cliff) ApplyEvent(event contest.Event) (contest.Game, error) {
	if g.IsDecided() {
		g.Phase = PhaseFinished
		return g, nil
	}
	if g.Phase == PhaseAsking {
		if event.Amount < 1 {
			return nil, contest.ErrInvalidEvent
		}
		g.Guesses[g.ItemIndex] = event.Amount
	}
	g.Quiz = g.advanceQuiz(CliffItemCount, PhaseFinished)
	return g, nil
}

// ListAwards implements contest.Game.
func (g Cliff) ListAwards() []contest.Award {
	awards := listRightItems(g.Items[:g.CountRevealed()], g.IsRight)
	if len(awards) == CliffItemCount {
		awards = append(awards, contest.Award{Item: g.Prize})
	}
	return awards
}
