// Package format parses typed integers, and formats numbers in English for stored text, exports and the command line.
package format

import "spinoff/game/message"

// FormatInteger returns n with commas between thousands: 25,000.
func FormatInteger[N ~int | ~int64 | ~uint64](n N) string { return message.Integer(n).String() }

// FormatPercent returns probability as message.Percent does.
func FormatPercent(probability float64) string { return message.Percent(probability).String() }
