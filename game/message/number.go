package message

import (
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/number"
)

// Integer returns n with the locale's digit grouping: 25,000.
func Integer[N ~int | ~int64 | ~uint64](n N) Message {
	if n < 0 {
		return Message{ID: numberID, Text: strconv.FormatInt(int64(n), 10)}
	}
	return Message{ID: numberID, Text: strconv.FormatUint(uint64(n), 10)}
}

// Decimal returns value rounded to decimalCount decimals.
func Decimal(value float64, decimalCount int) Message {
	return Message{ID: numberID, Text: strconv.FormatFloat(value, 'f', decimalCount, 64)}
}

// Dollars returns amount, a number, with the dollar sign where the locale puts it: $1,000.
func Dollars(amount Message) Message { return New("format.dollars").With("Amount", amount) }

// Cents returns amount with the locale's sign for cents: 65¢.
func Cents(amount int) Message { return New("format.cents").With("Amount", amount) }

// roundingError is the distance from 1 within which a sum of probabilities counts as 1.
const roundingError = 1e-12

// Percent returns probability to one decimal. It uses more where that would read as 0% or 100%:
// two significant digits below 0.1%, and enough to stay below 100%.
func Percent(probability float64) Message {
	percent := max(probability, 0) * 100
	decimalCount := 1
	for complement := 1 - probability; complement > roundingError && complement <= 0.000_501; complement *= 10 {
		decimalCount++
	}
	for scaled := percent; scaled > 0 && scaled < 0.1; scaled *= 10 {
		decimalCount = max(decimalCount, 2) + 1
	}
	return New("format.percent").With("Number", Decimal(percent, decimalCount))
}

// formatNumber formats digits, the output of strconv, for the locale of c.
func (c *Catalog) formatNumber(digits string) string {
	_, fraction, isDecimal := strings.Cut(digits, ".")
	switch {
	case isDecimal:
		value, _ := strconv.ParseFloat(digits, 64)
		return c.printer.Sprint(number.Decimal(value, number.Scale(len(fraction))))
	case len(digits) <= 3:
		return digits
	case digits[0] == '-':
		value, _ := strconv.ParseInt(digits, 10, 64)
		return c.printer.Sprint(value)
	case c.tag == language.English:
		return insertCommas(digits)
	}
	value, _ := strconv.ParseUint(digits, 10, 64)
	return c.printer.Sprint(value)
}

// insertCommas groups unsigned digits in English. It is faster than the printer, for amounts in per-row output.
func insertCommas(digits string) string {
	grouped := make([]byte, 0, 32)
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			grouped = append(grouped, ',')
		}
		grouped = append(grouped, digits[i])
	}
	return string(grouped)
}
