package draw

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"spinoff/game/format"
)

// FindIndexes returns the index of the ticket that text names, such as "pink 72" or "72 pink", or nil.
// It ignores letter case and leading zeros.
func (t *Tickets) FindIndexes(text string) []int64 {
	ticket, ok := parseSingleTicket(text)
	if !ok {
		return nil
	}
	if index, isFound := t.findIndex(ticket.series, ticket.first); isFound {
		return []int64{index}
	}
	return nil
}

// FindNumber returns, in ascending order, the index in each series of the bare number in text, such as "72".
func (t *Tickets) FindNumber(text string) (indexes []int64) {
	ticket, ok := parseSingleTicket(text)
	if !ok || ticket.series != "" {
		return nil
	}
	for rangeIndex, r := range t.ranges {
		if r.first <= ticket.first && ticket.first <= r.last {
			indexes = append(indexes, ticket.first-t.getOffset(rangeIndex))
		}
	}
	return indexes
}

// SharesTicket reports whether a ticket is in both t and other, in any spelling.
func (t *Tickets) SharesTicket(other *Tickets) bool {
	return slices.ContainsFunc(other.ranges, func(r ticketRange) bool {
		_, isFound := slices.BinarySearchFunc(t.ranges, r, compareRanges)
		return isFound
	})
}

// HasTicket reports whether name, such as "007" or "pink 72", is one of the tickets. It does not allocate.
func (t *Tickets) HasTicket(name string) bool {
	letters, number, ok := scanTicketName(name)
	if !ok {
		return false
	}
	var buffer [maxPrefixLength * utf8.UTFMax]byte
	for _, series := range t.seriesByKey[string(appendSeriesKey(buffer[:0], letters))] {
		if _, isFound := t.findIndex(series, number); isFound {
			return true
		}
	}
	return false
}

func (t *Tickets) findIndex(series string, number int64) (index int64, isFound bool) {
	ticket := ticketRange{series: series, first: number, last: number}
	rangeIndex, isFound := slices.BinarySearchFunc(t.ranges, ticket, compareRanges)
	if !isFound {
		return 0, false
	}
	return number - t.getOffset(rangeIndex), true
}

// findInterval returns the indexes of the numbers of r in series. isFound is false unless t has all of them.
func (t *Tickets) findInterval(series string, r ticketRange) (interval indexInterval, isFound bool) {
	first, hasFirst := t.findIndex(series, r.first)
	last, hasLast := t.findIndex(series, r.last)
	return indexInterval{first, last}, hasFirst && hasLast && last-first == r.last-r.first
}

// scanTicketName splits a name that is one number, with at most one word before or after it.
func scanTicketName(name string) (letters string, number int64, ok bool) {
	start := strings.IndexFunc(name, isTicketDigit)
	if start < 0 {
		return "", 0, false
	}
	end := len(name)
	for offset, r := range name[start:] {
		if r == ',' && isThousandsGroup(name[start+offset+1:]) {
			continue
		}
		if !isTicketDigit(r) {
			end = start + offset
			break
		}
		number = 10*number + int64(foldRuneWidth(r)-'0')
		if number > format.MaxInteger {
			return "", 0, false
		}
	}
	before := strings.TrimFunc(name[:start], isTicketPunctuation)
	after := strings.TrimFunc(name[end:], isTicketPunctuation)
	letters = before
	if before == "" {
		letters = after
	}
	// "7A" is not the ticket A7.
	hasInvalidSuffix := after != "" && (before != "" || strings.HasPrefix(name[end:], after))
	return letters, number, !hasInvalidSuffix && utf8.RuneCountInString(letters) <= maxPrefixLength
}

func isThousandsGroup(text string) bool {
	return len(text)-len(strings.TrimLeft(text, "0123456789")) == len("000")
}

func isTicketDigit(r rune) bool { return r >= '0' && r <= '9' || r >= '０' && r <= '９' }

func isTicketPunctuation(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("#-‐‑‒–—−():", foldRuneWidth(r))
}

func foldRuneWidth(r rune) rune {
	if r >= utf8.RuneSelf {
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			return folded
		}
	}
	return r
}

// appendSeriesKey appends letters without their case and width. Unlike getSeries, it does not allocate.
func appendSeriesKey(buffer []byte, letters string) []byte {
	for _, r := range letters {
		r = unicode.ToLower(unicode.ToUpper(foldRuneWidth(r)))
		if r == 'ß' {
			buffer = append(buffer, "ss"...)
		} else {
			buffer = utf8.AppendRune(buffer, r)
		}
	}
	return buffer
}
