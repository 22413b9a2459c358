package wheel

// StockedEntries are Entries of which some have a stock.
type StockedEntries interface {
	Entries
	// GetStockLeft returns how often the entry in slot can still be won. ok is false if it has no stock.
	GetStockLeft(slot Slot) (count int, ok bool)
}

// GetStockLeft is that of StockedEntries. ok is false for any other Entries.
func (w *Wheel) GetStockLeft(slot Slot) (count int, ok bool) {
	if stocked, ok := w.Entries.(StockedEntries); ok {
		return stocked.GetStockLeft(slot)
	}
	return 0, false
}

// ReplaceEntries returns a copy of w that shows entries, which must have the length and the weights of w.Entries.
func (w *Wheel) ReplaceEntries(entries Entries) *Wheel {
	replaced := *w
	replaced.Entries = entries
	return &replaced
}
