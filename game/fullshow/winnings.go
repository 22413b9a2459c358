package fullshow

import (
	"cmp"
	"slices"

	"spinoff/game/item"
	"spinoff/game/money"
)

// Winnings is what one player has won.
type Winnings struct {
	Player
	// Total is Cash and the prices of Items.
	Total, Cash money.Amount
	// Items has the dearest first.
	Items []item.Item
}

// ListWinnings returns the revealed winnings of everyone who has been called, the greatest first.
func (s State) ListWinnings() []Winnings {
	winnings := make([]Winnings, s.CalledCount)
	for _, award := range s.listAwards() {
		won := &winnings[award.Seat]
		won.Total += award.Item.Price
		if award.Item.ID == 0 {
			won.Cash += award.Item.Price
		} else {
			won.Items = append(won.Items, award.Item)
		}
	}
	for index := range winnings {
		winnings[index].Player = s.Players[index]
		slices.SortStableFunc(winnings[index].Items, func(a, b item.Item) int { return comparePrices(b, a) })
	}
	slices.SortStableFunc(winnings, func(a, b Winnings) int { return cmp.Compare(b.Total, a.Total) })
	return winnings
}
