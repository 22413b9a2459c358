package desktop

import (
	"image"
	"slices"
)

// chooseOtherMonitor returns the index of the monitor for the projector, given the bounds of each monitor, the primary
// one first, and those of the presenter's window. Names play no part, as Windows gives most monitors the same one.
// ok is false if every monitor is, or mirrors, the presenter's.
func chooseOtherMonitor(monitors []image.Rectangle, presenter image.Rectangle) (index int, ok bool) {
	if len(monitors) == 0 {
		return 0, false
	}
	getSharedArea := func(monitor image.Rectangle) int {
		shared := monitor.Intersect(presenter)
		return shared.Dx() * shared.Dy()
	}
	// Of equal candidates, MaxFunc returns the first, so a window outside every monitor counts as on the primary one.
	occupied := slices.MaxFunc(monitors, func(a, b image.Rectangle) int { return getSharedArea(a) - getSharedArea(b) })
	// The primary monitor, which has the task bar and the notifications, is the last choice.
	for index, monitor := range slices.Backward(monitors) {
		if !monitor.Empty() && !monitor.Overlaps(occupied) {
			return index, true
		}
	}
	return 0, false
}
