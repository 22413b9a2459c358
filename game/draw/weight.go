package draw

import (
	"strconv"
	"strings"

	"spinoff/game/list"
	"spinoff/game/message"
)

// Weight is an entry's tickets in millionths, so that no draw depends on floating point.
// In JSON it is a plain decimal: 3 or 2.5.
type Weight int64

const (
	oneTicket          Weight = 1_000_000
	maxWeight                 = list.MaxWeight * oneTicket
	weightDecimalCount        = 6
)

var errWeight = message.New("draw_errors.weight_invalid").ToError()

func (w Weight) String() string { return string(w.appendDecimal(nil)) }

func (w Weight) toTickets() float64 { return float64(w) / float64(oneTicket) }

// appendDecimal appends w to buffer as a number of tickets, without trailing zeros.
func (w Weight) appendDecimal(buffer []byte) []byte {
	buffer = strconv.AppendInt(buffer, int64(w/oneTicket), 10)
	if w%oneTicket == 0 {
		return buffer
	}
	fraction := strconv.FormatInt(int64(oneTicket+w%oneTicket), 10)[1:]
	return append(append(buffer, '.'), strings.TrimRight(fraction, "0")...)
}

// MarshalJSON implements json.Marshaler.
func (w Weight) MarshalJSON() ([]byte, error) { return w.appendDecimal(nil), nil }

// UnmarshalJSON implements json.Unmarshaler. It parses the number exactly, in any notation: 3, 3.0 or 1e-06.
func (w *Weight) UnmarshalJSON(data []byte) error {
	if ticketCount, err := strconv.Atoi(string(data)); err == nil && ticketCount >= 1 && ticketCount <= list.MaxWeight {
		*w = Weight(ticketCount) * oneTicket // The usual case, without allocation.
		return nil
	}
	digits, exponentText, hasExponent := strings.Cut(strings.ToLower(string(data)), "e")
	whole, fraction, _ := strings.Cut(digits, ".")
	shift := weightDecimalCount - len(fraction)
	if hasExponent {
		exponent, err := strconv.ParseInt(exponentText, 10, 8)
		if err != nil {
			return errWeight
		}
		shift += int(exponent)
	}
	digits = whole + fraction
	for ; shift < 0 && strings.HasSuffix(digits, "0"); shift++ {
		digits = digits[:len(digits)-1]
	}
	n, err := strconv.ParseInt(digits+strings.Repeat("0", max(shift, 0)), 10, 64)
	if err != nil || shift < 0 || n < 1 || Weight(n) > maxWeight {
		return errWeight
	}
	*w = Weight(n)
	return nil
}
