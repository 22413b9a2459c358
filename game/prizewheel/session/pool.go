package session

import (
	"image/color"

	"spinoff/game/classroom"
	"spinoff/game/list"
	"spinoff/game/store"
	"spinoff/game/wheel"
)

// entryPool is a list and the wheel of its entries that can win. It is immutable, so an edit cannot affect a spin.
type entryPool struct {
	store.List
	// wheelList is List with display names, and with the entries that are out, or have had their turn, marked as
	// absent. A spin stores its state.
	wheelList list.List
	selection list.Selection
	// face is nil if the pool is empty.
	face *wheel.Wheel
	// isElimination is true if a landing puts its entry out.
	isElimination bool
	stock         StockSummary
	// turn is nil unless the spin is a fair turn.
	turn *classroom.Turn
}

// StockSummary describes the stock of a list.
type StockSummary struct {
	// HasStock is true if any entry has a stock, and HasOtherEntries if any has none.
	HasStock, HasOtherEntries bool
	// LeftCount and TotalCount omit the entries that are absent.
	LeftCount, TotalCount int64
}

func summarizeStock(l list.List) StockSummary {
	if !l.HasStock() {
		return StockSummary{HasOtherEntries: true}
	}
	summary := StockSummary{HasStock: true}
	summary.LeftCount, summary.TotalCount = l.SumStock()
	for index, entry := range l.Entries {
		summary.HasOtherEntries = summary.HasOtherEntries || l.GetStock(index).Total == 0 && entry.Weight > 0
	}
	return summary
}

// newEntryPool returns the pool of the next spin of source in round.
func newEntryPool(source store.List, round roundState) entryPool {
	pool := entryPool{List: source, wheelList: source.GetDisplayList(), isElimination: round.IsEnabled}
	if round.isInProgress() {
		pool.wheelList = round.excludeOutEntries(pool.wheelList)
	}
	pool.selection = pool.wheelList.SelectCandidates()
	pool.stock = summarizeStock(source.List)
	switch {
	case pool.isEmpty():
	case pool.isElimination:
		pool.face = wheel.NewSteady(pool.attachPictures(newEliminationEntries(pool.selection, source.List)))
	case pool.stock.HasStock:
		stocked := &stockedEntries{Selection: pool.selection, source: source.List, shown: source.List}
		pool.face = wheel.NewSteady(pool.attachPictures(stocked))
	default:
		pool.face = wheel.NewSteady(pool.attachPictures(pool.selection))
	}
	return pool
}

func (p entryPool) isEmpty() bool { return p.selection.Len() == 0 }

// stockedEntries implements wheel.StockedEntries.
type stockedEntries struct {
	list.Selection
	// source gives the weights, and shown the stock left. They differ on the wheel of a result that used up stock.
	source, shown list.List
}

// Weight implements wheel.Entries.
func (e *stockedEntries) Weight(slot wheel.Slot) float64 {
	return e.source.GetWheelWeight(e.GetEntryIndex(slot))
}

// GetStockLeft implements wheel.StockedEntries.
func (e *stockedEntries) GetStockLeft(slot wheel.Slot) (count int, ok bool) {
	index := e.GetEntryIndex(slot)
	return e.shown.CountLeft(index), e.shown.GetStock(index).Total > 0
}

// eliminationEntries gives each entry the total weight of the others. Of n entries with the total weight W, the one
// with the weight w is then put out with the probability (W-w)/((n-1)W), and by induction survives with w/W.
type eliminationEntries struct {
	list.Selection
	source      list.List
	totalWeight float64
}

func newEliminationEntries(selection list.Selection, source list.List) *eliminationEntries {
	entries := &eliminationEntries{Selection: selection, source: source}
	for slot := range wheel.Slot(selection.Len()) {
		entries.totalWeight += source.GetWheelWeight(selection.GetEntryIndex(slot))
	}
	return entries
}

// Weight implements wheel.Entries. Its lower bound is for a single entry, which has no others.
func (e *eliminationEntries) Weight(slot wheel.Slot) float64 {
	return max(e.totalWeight-e.source.GetWheelWeight(e.GetEntryIndex(slot)), list.MinWeight)
}

// singleEntry implements wheel.Entries for a wheel that holds only a survivor.
type singleEntry struct{ entry list.Entry }

// Len implements wheel.Entries.
func (singleEntry) Len() int { return 1 }

// Label implements wheel.Entries.
func (e singleEntry) Label(wheel.Slot) string { return e.entry.Name }

// Weight implements wheel.Entries.
func (singleEntry) Weight(wheel.Slot) float64 { return 1 }

// Colour implements wheel.Entries.
func (e singleEntry) Colour(wheel.Slot) color.RGBA { return e.entry.Color }

// GetEntryID implements identifiedEntries.
func (e singleEntry) GetEntryID(wheel.Slot) list.EntryID { return e.entry.ID }
