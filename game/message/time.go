package message

import "time"

var shortMonthNames = [...]Message{
	New("format.january"), New("format.february"), New("format.march"), New("format.april"),
	New("format.may"), New("format.june"), New("format.july"), New("format.august"),
	New("format.september"), New("format.october"), New("format.november"), New("format.december"),
}

// DateTime returns t to the minute: 2 Jan 2006 15:04.
func DateTime(t time.Time) Message {
	return New("format.date_time").With("Day", t.Day()).With("Month", shortMonthNames[t.Month()-1]).
		With("Year", t.Format("2006")).With("Time", t.Format("15:04"))
}

// Date returns the day of t: 2 Jan 2006.
func Date(t time.Time) Message {
	return New("format.date").With("Day", t.Day()).With("Month", shortMonthNames[t.Month()-1]).
		With("Year", t.Format("2006"))
}
