package pricing

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"spinoff/game/contest"
	"spinoff/game/item"
	"spinoff/game/money"
)

// PegItemCount is the number of items with which chips are earned.
const PegItemCount = 4

// PegSetup is all that is decided before the peg board is played.
type PegSetup struct {
	Items [PegItemCount]item.Item `json:"items"`
	// ShownDigits has, for each item, the digits of its price with one of the first two wrong.
	ShownDigits [PegItemCount]string `json:"shown"`
}

func formatDigits(price money.Amount) string { return fmt.Sprintf("%02d", price) }

// DrawPegBoard returns a setup in which either digit is the wrong one with equal chances.
func DrawPegBoard(items [PegItemCount]item.Item, random *rand.Rand) PegSetup {
	setup := PegSetup{Items: items}
	for index, current := range items {
		digits := []byte(formatDigits(current.Price))
		wrongIndex := random.IntN(2)
		candidates := []byte("0123456789")[1-wrongIndex:] // A leading zero would be plainly wrong.
		candidates = slices.DeleteFunc(candidates, func(digit byte) bool { return digit == digits[wrongIndex] })
		digits[wrongIndex] = candidates[random.IntN(len(candidates))]
		setup.ShownDigits[index] = string(digits)
	}
	return setup
}

// Chip is one drop.
type Chip struct {
	Column int
	Path   uint16
}

// GetSlot returns the column in which c lands.
func (c Chip) GetSlot() int { return FindSlot(c.Column, c.Path) }

// PegBoard implements contest.Game. A choice is the index of the digit that the player calls right.
type PegBoard struct {
	PegSetup
	Quiz
	Choices [PegItemCount]int
	// Chips are those that have been dropped.
	Chips []Chip
}

// IsRight reports whether the answer for the item at index is right.
func (g PegBoard) IsRight(index int) bool {
	return g.ShownDigits[index][g.Choices[index]] == formatDigits(g.Items[index].Price)[g.Choices[index]]
}

// CountChipsInHand returns the number of chips that have been earned, with the free one, and not yet dropped.
func (g PegBoard) CountChipsInHand() int {
	return 1 + len(listRightItems(g.Items[:g.CountRevealed()], g.IsRight)) - len(g.Chips)
}

// SumCash returns the value of the chips that have been dropped.
func (g PegBoard) SumCash() (total money.Amount) {
	for _, chip := range g.Chips {
		total += SlotValues[chip.GetSlot()]
	}
	return total
}

// GetNeed implements contest.Game.
func (g PegBoard) GetNeed() contest.Need { return g.getNeed(contest.NeedChoice) }

// ApplyEvent implements contest.Game.
func (g PegBoard) ApplyEvent(event contest.Event) (contest.Game, error) {
	switch {
	case g.Phase == PhaseDropping:
		if event.Choice < 0 || event.Choice >= ColumnCount {
			return nil, contest.ErrInvalidEvent
		}
		g.Chips = append(slices.Clip(g.Chips), Chip{Column: event.Choice, Path: event.Path})
		g.Phase = PhaseLanded
		return g, nil
	case g.Phase == PhaseLanded && g.CountChipsInHand() > 0:
		g.Phase = PhaseDropping
		return g, nil
	case g.Phase == PhaseAsking:
		g.Choices[g.ItemIndex] = event.Choice
	}
	g.Quiz = g.advanceQuiz(PegItemCount, PhaseDropping)
	return g, nil
}

// ListAwards implements contest.Game.
func (g PegBoard) ListAwards() []contest.Award {
	awards := listRightItems(g.Items[:g.CountRevealed()], g.IsRight)
	if cash := g.SumCash(); cash > 0 {
		awards = append(awards, contest.NewCashAward(0, cash))
	}
	return awards
}

// ChooseDigit returns the choice of a computer player with estimate: the first digit if the price shown is near it.
func ChooseDigit(shownDigits string, estimate contest.Estimate) int {
	shownPrice, _ := strconv.ParseFloat(shownDigits, 64) // A setup holds only digits.
	if math.Abs(math.Log(shownPrice/float64(estimate))) < 1.4*contest.EstimateSpread {
		return 0
	}
	return 1
}
