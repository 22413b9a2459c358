package ui

import "time"

// focusTracker recognizes a click whose purpose is to give a window the focus.
type focusTracker struct {
	getTime        func() time.Time
	isInBackground bool
	lastFocusTime  time.Time
}

// focusClickTolerance is how long before a mouse press the focus may have arrived because of that press.
const focusClickTolerance = 250 * time.Millisecond

func (t *focusTracker) recordFocusGained() {
	t.isInBackground = false
	t.lastFocusTime = t.getTime()
}

func (t *focusTracker) recordFocusLost() { t.isInBackground = true }

// isFocusClick reports whether the click that began at pressTime found its window without the focus.
// Depending on the system, the focus arrives before or after the press.
func (t *focusTracker) isFocusClick(pressTime time.Time) bool {
	return t.isInBackground || t.lastFocusTime.After(pressTime.Add(-focusClickTolerance))
}
