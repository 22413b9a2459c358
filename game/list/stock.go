package list

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"spinoff/game/message"
)

// MaxStock is the limit on Stock.Total, which may also be a weight.
const MaxStock = MaxWeight

// Stock is how often an entry can be won on the wheel. Its zero value means no stock: the entry is drawn after one win.
type Stock struct {
	Total uint32
	// IsWeight is true if the entry has no weight of its own. Its weight on the wheel is then the stock left,
	// and Entry.Weight equals Total.
	IsWeight bool
}

// ParseStock parses a typed count in [0, MaxStock].
func ParseStock(text string) (int, error) {
	count, err := ParseWeight(text)
	if err != nil || count != math.Trunc(count) {
		return 0, NewStockError(text)
	}
	return int(count), nil
}

// NewStockError returns the error for text, which is not a valid stock.
func NewStockError(text string) error {
	return message.New("list.stock_invalid").
		With("Text", strconv.Quote(AbbreviateText(text))).With("Maximum", MaxStock).ToError()
}

// GetStock returns the stock of the entry at index.
func (l List) GetStock(index int) Stock { return getByID(l.Stocks, l.Entries[index].ID) }

// HasStock reports whether any entry has a stock.
func (l List) HasStock() bool { return l.containsStock(func(s Stock) bool { return s.Total > 0 }) }

// HasStockAsWeight reports whether any entry's weight is its stock.
func (l List) HasStockAsWeight() bool {
	return l.containsStock(func(s Stock) bool { return s.IsWeight })
}

func (l List) containsStock(isMatch func(Stock) bool) bool {
	return len(l.Stocks) > 0 &&
		slices.ContainsFunc(l.Entries, func(entry Entry) bool { return isMatch(getByID(l.Stocks, entry.ID)) })
}

// getWinLimit returns the number of wins after which the entry at index is drawn.
func (l List) getWinLimit(index int) int { return max(int(l.GetStock(index).Total), 1) }

// CountLeft returns how often the entry at index can still be won. It is 0 if and only if the entry is drawn.
func (l List) CountLeft(index int) int {
	if l.IsDrawn(index) {
		return 0
	}
	id := l.Entries[index].ID
	return max(int(getByID(l.Stocks, id).Total)-int(l.UsedCounts[id]), 1)
}

// CountWins returns the number of wins that the entry at index holds. Being drawn counts as one.
func (l List) CountWins(index int) int {
	winCount := int(l.UsedCounts[l.Entries[index].ID])
	if l.IsDrawn(index) {
		winCount++
	}
	return winCount
}

// HasWins reports whether PutBackDrawn would change anything.
func (l List) HasWins() bool { return len(l.UsedCounts) > 0 || l.CountStatus(StatusDrawn) > 0 }

// GetWheelWeight returns the weight that the entry at index has on the wheel now.
func (l List) GetWheelWeight(index int) float64 {
	if entry := &l.Entries[index]; !getByID(l.Stocks, entry.ID).IsWeight {
		return entry.Weight
	}
	return float64(l.CountLeft(index))
}

// SumStock returns the stock left and the total stock of the entries that are present.
func (l List) SumStock() (leftCount, totalCount int64) {
	for index, entry := range l.Entries {
		if total := getByID(l.Stocks, entry.ID).Total; total > 0 && l.IsPresent(index) {
			leftCount += int64(l.CountLeft(index))
			totalCount += int64(total)
		}
	}
	return leftCount, totalCount
}

// cloneWins returns l with its own copies of what SetWinCount modifies.
func (l List) cloneWins() List {
	l.Statuses = slices.Clone(l.Statuses)
	l.UsedCounts = maps.Clone(l.UsedCounts)
	return l
}

// SetWinCount makes the entry at index hold winCount wins, and drawn if those exhaust its stock. It modifies
// l.Statuses and l.UsedCounts in place, so it is only for a list that is being built.
func (l *List) SetWinCount(index, winCount int) {
	l.Statuses[index] &^= StatusDrawn
	if winCount >= l.getWinLimit(index) {
		l.Statuses[index] |= StatusDrawn
		winCount--
	}
	l.setUsedCount(l.Entries[index].ID, winCount)
}

// setUsedCount modifies l.UsedCounts in place. An entry without stock has no count.
func (l *List) setUsedCount(id EntryID, usedCount int) {
	switch {
	case usedCount <= 0 || getByID(l.Stocks, id).Total == 0:
		delete(l.UsedCounts, id)
		if len(l.UsedCounts) == 0 {
			l.UsedCounts = nil
		}
	case l.UsedCounts == nil:
		l.UsedCounts = map[EntryID]uint32{id: uint32(usedCount)}
	default:
		l.UsedCounts[id] = uint32(usedCount)
	}
}

// AddWins returns l with winCount more wins for each entry at indexes, up to its stock. A drawn entry stays drawn.
func (l List) AddWins(winCount int, indexes ...int) List {
	l = l.cloneWins()
	for _, index := range indexes {
		if !l.IsDrawn(index) {
			l.SetWinCount(index, min(l.CountWins(index)+winCount, l.getWinLimit(index)))
		}
	}
	return l
}

// RemoveWin returns l with one win fewer for the entry at index. An entry that was drawn before its stock ran out,
// by a raffle or in an Editor, stays drawn.
func (l List) RemoveWin(index int) List {
	l = l.cloneWins()
	winCount := l.CountWins(index)
	if l.IsDrawn(index) && winCount > 1 && winCount < l.getWinLimit(index) {
		l.setUsedCount(l.Entries[index].ID, winCount-2)
	} else {
		l.SetWinCount(index, max(winCount-1, 0))
	}
	return l
}

// setStock gives the entry at index stock, in place. If the total changes, the entry's wins count against the new one.
func (l *List) setStock(index int, stock Stock) {
	id := l.Entries[index].ID
	previous := l.Stocks[id-1]
	l.Stocks[id-1] = stock
	switch {
	case stock.Total == 0:
		l.setUsedCount(id, 0)
	case stock.Total != previous.Total:
		l.SetWinCount(index, l.CountWins(index))
	}
	if stock.IsWeight {
		l.Entries[index].Weight = float64(stock.Total)
	}
}

// UseWeightsAsStock returns l with each weight as the entry's stock, except where it has a stock or the weight 0.
// It returns an error if such a weight is not an integer.
func (l List) UseWeightsAsStock() (List, error) {
	l = l.cloneWins()
	l.Entries = slices.Clone(l.Entries)
	l.Stocks = resizeByID(l.Stocks, l.GetMaxID())
	for index, entry := range l.Entries {
		if entry.Weight == 0 || l.GetStock(index).Total > 0 {
			continue
		}
		if entry.Weight != math.Trunc(entry.Weight) {
			return List{}, NewStockError(FormatWeight(entry.Weight))
		}
		l.setStock(index, Stock{Total: uint32(entry.Weight), IsWeight: true})
	}
	return l, nil
}

// RemoveStock returns l without any stock. An entry whose weight was its stock keeps the total as its weight.
func (l List) RemoveStock() List {
	l.Stocks = nil
	l.UsedCounts = nil
	return l
}
