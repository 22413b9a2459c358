package pricing

import (
	"math"
	"math/rand/v2"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
)

// WindowCount is the number of items and of windows in higher or lower.
const WindowCount = 4

// The choices: the true price is higher, or lower, than the one shown.
const (
	ChoiceHigher = iota
	ChoiceLower
)

// HigherLowerSetup is all that is decided before higher or lower is played.
type HigherLowerSetup struct {
	Items       [WindowCount]item.Item    `json:"items"`
	WrongPrices [WindowCount]money.Amount `json:"wrong_prices"`
	Prize       item.Item                 `json:"prize"`
	PrizeWindow int                       `json:"prize_window"`
}

// DrawHigherLower returns a setup in which each wrong price is 15% to 50% off, either way with equal chances.
func DrawHigherLower(items [WindowCount]item.Item, prize item.Item, random *rand.Rand) HigherLowerSetup {
	setup := HigherLowerSetup{Items: items, Prize: prize, PrizeWindow: random.IntN(WindowCount)}
	for index, current := range items {
		factor := 1.15 + 0.35*random.Float64()
		setup.WrongPrices[index] = money.Amount(math.Ceil(float64(current.Price) * factor))
		if random.IntN(2) == 0 && current.Price > 1 {
			setup.WrongPrices[index] = money.Amount(float64(current.Price) / factor)
		}
	}
	return setup
}

// HigherLower implements contest.Game.
type HigherLower struct {
	HigherLowerSetup
	Quiz
	Choices [WindowCount]int
}

// GetNeed implements contest.Game.
func (g HigherLower) GetNeed() contest.Need { return g.getNeed(contest.NeedChoice) }

// ApplyEvent implements contest.Game.
func (g HigherLower) ApplyEvent(event contest.Event) (contest.Game, error) {
	if g.Phase == PhaseAsking {
		g.Choices[g.ItemIndex] = event.Choice
	}
	g.Quiz = g.advanceQuiz(WindowCount, PhaseOpen)
	return g, nil
}

// IsRight reports whether the answer for the item at index is right.
func (g HigherLower) IsRight(index int) bool {
	return g.Items[index].Price > g.WrongPrices[index] == (g.Choices[index] == ChoiceHigher)
}

// ListAwards implements contest.Game.
func (g HigherLower) ListAwards() []contest.Award {
	awards := listRightItems(g.Items[:g.CountRevealed()], g.IsRight)
	if g.Phase >= PhaseOpen && g.IsRight(g.PrizeWindow) {
		awards = append(awards, contest.Award{Item: g.Prize})
	}
	return awards
}

func listRightItems(items []item.Item, isRight func(index int) bool) (awards []contest.Award) {
	for index, current := range items {
		if isRight(index) {
			awards = append(awards, contest.Award{Item: current})
		}
	}
	return awards
}

// ChooseDirection returns the choice of a computer player with estimate.
func ChooseDirection(shownPrice money.Amount, estimate contest.Estimate) int {
	if float64(estimate) > float64(shownPrice) {
		return ChoiceHigher
	}
	return ChoiceLower
}
