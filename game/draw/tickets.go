package draw

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/message"
)

// MaxRangeCount is the limit on the separate ranges of tickets in a pool.
const MaxRangeCount = 10_000

var (
	errTooManyRanges = message.New("tickets.too_many_ranges").With("Maximum", MaxRangeCount).ToError()
	errNoTickets     = message.New("tickets.no_tickets").ToError()
)

// Tickets is a pool of numbered tickets, in order of series and number. Each wins at most once.
type Tickets struct {
	ranges []ticketRange
	// endIndexes holds, for each of ranges, the index after that of its last ticket.
	endIndexes []int64
	// seriesByKey maps each result of appendSeriesKey to the series that have it.
	seriesByKey map[string][]string
}

// ticketRange is consecutive tickets.
type ticketRange struct {
	prefix string
	// series is getSeries(prefix).
	series      string
	first, last int64
	// paddedWidth is the number of digits to which a number is padded with zeros.
	paddedWidth int
}

// getSeries returns the same text for the prefixes of A7, a-7 and A 007. It is empty for a bare number.
func getSeries(prefix string) string { return list.FoldName(trimPrefixSeparator(prefix)) }

func trimPrefixSeparator(prefix string) string { return strings.TrimRight(prefix, "- ") }

func (r ticketRange) appendName(buffer []byte, number int64) []byte {
	buffer = append(buffer, r.prefix...)
	if r.paddedWidth > 0 {
		for range r.paddedWidth - countDigits(number) {
			buffer = append(buffer, '0')
		}
	}
	return strconv.AppendInt(buffer, number, 10)
}

func countDigits(number int64) (digitCount int) {
	for digitCount = 1; number >= 10; number /= 10 {
		digitCount++
	}
	return digitCount
}

func (r ticketRange) String() string {
	text := r.appendName(nil, r.first)
	if r.last != r.first {
		text = r.appendName(append(text, '-'), r.last)
	}
	return string(text)
}

// isContinuedBy reports whether next starts with the ticket after r's last, in the same spelling.
func (r ticketRange) isContinuedBy(next ticketRange) bool {
	return r.last+1 == next.first && string(r.appendName(nil, next.first)) == string(next.appendName(nil, next.first))
}

// compareRanges returns 0 if a and b share a ticket, and otherwise their order.
func compareRanges(a, b ticketRange) int {
	switch {
	case a.series != b.series:
		return cmp.Compare(a.series, b.series)
	case a.last < b.first:
		return -1
	case b.last < a.first:
		return 1
	}
	return 0
}

// sortRanges sorts ranges, and returns an error if two share a ticket.
func sortRanges(ranges []ticketRange) error {
	slices.SortFunc(ranges, func(a, b ticketRange) int {
		return cmp.Or(cmp.Compare(a.series, b.series), cmp.Compare(a.first, b.first))
	})
	for index := 1; index < len(ranges); index++ {
		if compareRanges(ranges[index-1], ranges[index]) == 0 {
			return message.New("tickets.ranges_overlap").
				With("First", ranges[index-1].String()).With("Second", ranges[index].String()).ToError()
		}
	}
	return nil
}

// NewTicketRange returns the tickets 1 to ticketCount.
func NewTicketRange(ticketCount int64) (*Tickets, error) {
	if ticketCount < 1 {
		return nil, errNoTickets
	}
	return newTickets([]ticketRange{{first: 1, last: ticketCount}})
}

// newTickets merges adjacent ranges, so that the same tickets always have the same text.
// ranges must be sorted and disjoint.
func newTickets(ranges []ticketRange) (*Tickets, error) {
	t := &Tickets{seriesByKey: map[string][]string{}}
	var ticketCount int64
	for _, r := range ranges {
		ticketCount += r.last - r.first + 1
		if ticketCount > format.MaxInteger || r.last > format.MaxInteger {
			return nil, message.New("tickets.too_many_tickets").With("Maximum", format.MaxInteger).ToError()
		}
		if countDigits(r.first) >= r.paddedWidth {
			r.paddedWidth = 0
		}
		lastIndex := len(t.ranges) - 1
		if lastIndex >= 0 && t.ranges[lastIndex].isContinuedBy(r) {
			t.ranges[lastIndex].last = r.last
			t.endIndexes[lastIndex] = ticketCount
			continue
		}
		if lastIndex < 0 || t.ranges[lastIndex].series != r.series {
			key := string(appendSeriesKey(nil, trimPrefixSeparator(r.prefix)))
			t.seriesByKey[key] = append(t.seriesByKey[key], r.series)
		}
		t.ranges = append(t.ranges, r)
		t.endIndexes = append(t.endIndexes, ticketCount)
	}
	switch {
	case ticketCount == 0:
		return nil, errNoTickets
	case len(t.ranges) > MaxRangeCount:
		return nil, errTooManyRanges
	}
	return t, nil
}

// String returns the canonical text, which ParseTickets reads back: "1-119, 181-5000".
func (t *Tickets) String() string {
	texts := make([]string, len(t.ranges))
	for index, r := range t.ranges {
		texts[index] = r.String()
	}
	return strings.Join(texts, ", ")
}

// Len returns the number of tickets.
func (t *Tickets) Len() int64 { return t.endIndexes[len(t.endIndexes)-1] }

// getOffset returns a ticket's number minus its index, which is the same throughout the range at rangeIndex.
func (t *Tickets) getOffset(rangeIndex int) int64 {
	return t.ranges[rangeIndex].last - (t.endIndexes[rangeIndex] - 1)
}

// GetName returns the name of the ticket at index.
func (t *Tickets) GetName(index int64) string {
	var buffer [32]byte
	return string(t.AppendName(buffer[:0], index))
}

// AppendName is GetName without the allocation.
func (t *Tickets) AppendName(buffer []byte, index int64) []byte {
	rangeIndex, _ := slices.BinarySearch(t.endIndexes, index+1)
	return t.ranges[rangeIndex].appendName(buffer, index+t.getOffset(rangeIndex))
}

// RemoveIndexes returns the tickets other than those at indexes, such as an earlier draw's winners.
func (t *Tickets) RemoveIndexes(indexes ...int64) (*Tickets, error) {
	intervals := make([]indexInterval, 0, len(indexes))
	for _, index := range slices.Compact(slices.Sorted(slices.Values(indexes))) {
		if index != NoWinnerIndex {
			intervals = append(intervals, indexInterval{index, index})
		}
	}
	return t.removeIntervals(intervals)
}

// indexInterval is consecutive indexes. Its bounds are inclusive.
type indexInterval struct{ first, last int64 }

// removeIntervals returns t without intervals, which must be sorted and disjoint.
func (t *Tickets) removeIntervals(intervals []indexInterval) (*Tickets, error) {
	var keptRanges []ticketRange
	for rangeIndex, r := range t.ranges {
		offset := t.getOffset(rangeIndex)
		endIndex := t.endIndexes[rangeIndex]
		for len(intervals) > 0 && intervals[0].first < endIndex {
			if intervals[0].first+offset > r.first {
				head := r
				head.last = intervals[0].first + offset - 1
				keptRanges = append(keptRanges, head)
			}
			r.first = intervals[0].last + offset + 1
			if intervals[0].last >= endIndex {
				break
			}
			intervals = intervals[1:]
		}
		if r.first <= r.last {
			keptRanges = append(keptRanges, r)
		}
	}
	return newTickets(keptRanges)
}
