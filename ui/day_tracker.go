package ui

import (
	"time"

	"spinoff/game/message"
	"spinoff/ui/screen"
)

// dayTracker lapses the previous day's attendance, also in an application that was left open overnight.
type dayTracker struct {
	host      *screen.Host
	navigator *navigator
	// checkedDate is the local date of the last check, as time.DateOnly.
	checkedDate string
}

// checkDate starts the lapse on the first call of each day at which no dialog is open, and reports whether it has.
func (t *dayTracker) checkDate() (hasStarted bool) {
	now := t.host.Env.GetTime()
	date := now.Format(time.DateOnly)
	if date == t.checkedDate || t.host.Dialogs.HasModal() {
		return false
	}
	t.checkedDate = date
	t.host.Jobs.CommitValue(message.New("window.opening"),
		func() (bool, error) { return t.host.Env.Store.LapseAttendance(now) },
		func(hasLapsed bool) {
			if activator, ok := t.navigator.getCurrentScreen().(screen.Activator); ok && hasLapsed {
				activator.ActivateScreen()
			}
		})
	return true
}
