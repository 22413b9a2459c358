package draw

import (
	"regexp"
	"slices"
	"strings"

	"spinoff/game/message"
)

// maxRangeTextLength is in bytes, and allows for MaxRangeCount ranges of the greatest length.
const maxRangeTextLength = 256 * MaxRangeCount

var (
	exceptPattern = regexp.MustCompile(
		`(?i)(?:^|[\s,;(])(?:except(?: for)?|excluding|excl\.|without|but not|apart from|other than|` +
			`excepto|exceto|sauf|außer|ausser|ohne)[\s:]|除了|不含|不包括`)
	statementSeparatorPattern = regexp.MustCompile(`(?i); and |[;()]`)
	rangeSeparatorPattern     = regexp.MustCompile(`(?i), and |, |,$|&| and `)
	// bracketedRangePattern matches "Pink (1-500)".
	bracketedRangePattern = regexp.MustCompile(`(^|[,;&] ?| and )(\pL+) ?\((\d[\d,]* ?- ?\d[\d,]*)\)`)
)

// rangeClause is ranges and the lists that follow each "except" after them.
type rangeClause struct {
	included       []parsedRange
	exceptionLists [][]parsedRange
}

// ParseTickets parses ranges as people type them: "1-5000, except 120-180", "A001–A250, B001–B100, 7" or
// "1-500 pink, 1-500 blue except Blue 17, 44".
func ParseTickets(text string) (*Tickets, error) {
	if len(text) > maxRangeTextLength {
		return nil, errTooManyRanges
	}
	clauses, err := parseClauses(normalizeRangeText(text))
	if err != nil {
		return nil, err
	}
	var included []parsedRange
	for _, clause := range clauses {
		if err := inheritSeries(clause.included); err != nil {
			return nil, err
		}
		included = append(included, clause.included...)
	}
	if err := rejectCounts(included); err != nil {
		return nil, err
	}
	ranges := listTicketRanges(included)
	if err := sortRanges(ranges); err != nil {
		return nil, err
	}
	tickets, err := newTickets(ranges)
	if err != nil {
		return nil, err
	}
	return tickets.removeExceptions(clauses)
}

// parseClauses returns at least one clause. Everything after "except" is an exception, up to a range that introduces
// a series, as in "Pink 1-500 except 17; Blue 1-500".
func parseClauses(text string) (clauses []rangeClause, err error) {
	isKnownSeries := map[string]bool{"": true}
	parts := exceptPattern.Split(text, -1)
	for partIndex, part := range parts {
		ranges, err := parseRangeList(part)
		if err != nil {
			return nil, err
		}
		if partIndex == 0 && len(ranges) == 0 {
			return nil, message.New("tickets.no_ranges").ToError()
		}
		if partIndex > 0 {
			exceptionCount := countExceptions(ranges, isKnownSeries, partIndex < len(parts)-1)
			clause := &clauses[len(clauses)-1]
			clause.exceptionLists = append(clause.exceptionLists, ranges[:exceptionCount])
			ranges = ranges[exceptionCount:]
		}
		if len(ranges) > 0 {
			clauses = append(clauses, rangeClause{included: ranges})
		}
		for _, r := range ranges {
			isKnownSeries[r.series] = true
		}
	}
	return clauses, nil
}

// countExceptions returns the index in ranges at which the next clause starts, or len(ranges).
// A misspelt exception must not start one, since that would add tickets.
func countExceptions(ranges []parsedRange, isKnownSeries map[string]bool, isFollowedByExcept bool) int {
	for index, r := range ranges {
		isWholeSeries := isFollowedByExcept || r.startsStatement && r.first <= 1
		if index > 0 && r.hasLast && !isKnownSeries[r.series] && isWholeSeries {
			return index
		}
	}
	return len(ranges)
}

func parseRangeList(text string) (ranges []parsedRange, err error) {
	text = bracketedRangePattern.ReplaceAllString(text, "$1$2 $3")
	for _, statement := range statementSeparatorPattern.Split(text, -1) {
		startIndex := len(ranges)
		for _, group := range rangeSeparatorPattern.Split(statement, -1) {
			parsed, err := parseCommaGroup(strings.Trim(group, " ,"))
			if err != nil {
				return nil, err
			}
			ranges = append(ranges, parsed...)
		}
		if startIndex < len(ranges) {
			ranges[startIndex].startsStatement = true
		}
	}
	return ranges, nil
}

// visitBareRanges calls visit for each of ranges that has no series, with the nearest range before it and after it
// that has one. Those are zero if there is none.
func visitBareRanges(ranges []parsedRange, visit func(bare *parsedRange, previous, next parsedRange) error) error {
	var previous parsedRange
	for len(ranges) > 0 {
		var next parsedRange
		bareCount := slices.IndexFunc(ranges, func(r parsedRange) bool { return r.series != "" })
		if bareCount < 0 {
			bareCount = len(ranges)
		} else {
			next = ranges[bareCount]
		}
		for index := range bareCount {
			if err := visit(&ranges[index], previous, next); err != nil {
				return err
			}
		}
		previous = next
		ranges = ranges[min(bareCount+1, len(ranges)):]
	}
	return nil
}

// moveToSeries returns r with the series and the prefix of other.
func (r ticketRange) moveToSeries(other ticketRange) ticketRange {
	r.prefix = other.prefix
	r.series = other.series
	return r
}

// inheritSeries applies the label of "Pink: 1-100, 201-300" to both ranges, and rejects "1-100, 201-300 pink".
// A prefix applies to its own range only, since stored draws depend on that.
func inheritSeries(ranges []parsedRange) error {
	isInLabelScope := false
	var label ticketRange
	for index, r := range ranges {
		if r.series != "" || r.startsStatement {
			isInLabelScope = r.syntax == seriesLabelled
			label = r.ticketRange
		} else if isInLabelScope {
			ranges[index].ticketRange = r.moveToSeries(label)
		}
	}
	return visitBareRanges(ranges, func(bare *parsedRange, previous, next parsedRange) error {
		for _, neighbor := range []parsedRange{next, previous} {
			inherited := bare.moveToSeries(neighbor.ticketRange)
			if neighbor.syntax >= seriesLabelled && compareRanges(inherited, neighbor.ticketRange) != 0 {
				return message.New("tickets.series_ambiguous").With("Range", bare.String()).
					With("Inherited", quoteText(neighbor.prefix+bare.String())).
					With("Separate", quoteText(bare.String()+", "+neighbor.String())).ToError()
			}
		}
		return nil
	})
}

// rejectCounts returns an error for "500 pink" as the only mention of its series, where it may be a count.
func rejectCounts(ranges []parsedRange) error {
	rangeCounts := map[string]int{}
	for _, r := range ranges {
		rangeCounts[r.series]++
	}
	for _, r := range ranges {
		if r.syntax == seriesSuffixed && !r.hasLast && rangeCounts[r.series] == 1 {
			number := r.moveToSeries(ticketRange{}).String()
			return newAmbiguousRangeError(number+" "+trimPrefixSeparator(r.prefix), r.prefix+"1-"+number, r.String())
		}
	}
	return nil
}

// removeExceptions returns t without the exceptions of clauses, each of which must be in t.
func (t *Tickets) removeExceptions(clauses []rangeClause) (*Tickets, error) {
	var exceptions []ticketRange
	for _, clause := range clauses {
		clauseSeries := listTicketRanges(clause.included)
		_ = sortRanges(clauseSeries) // ParseTickets has rejected overlaps.
		clauseSeries = slices.CompactFunc(clauseSeries, func(a, b ticketRange) bool { return a.series == b.series })
		for _, exceptionList := range clause.exceptionLists {
			err := visitBareRanges(exceptionList, func(bare *parsedRange, previous, next parsedRange) error {
				return t.resolveSeries(&bare.ticketRange, t.listCandidateSeries(*bare, previous, next, clauseSeries))
			})
			if err != nil {
				return nil, err
			}
			exceptions = append(exceptions, listTicketRanges(exceptionList)...)
		}
	}
	if err := sortRanges(exceptions); err != nil {
		return nil, err
	}
	intervals := make([]indexInterval, len(exceptions))
	for index, exception := range exceptions {
		interval, isFound := t.findInterval(exception.series, exception)
		// An exception that misses is a typing error, which would leave unsold tickets in the draw.
		if !isFound {
			return nil, message.New("tickets.exception_out_of_range").
				With("Exception", exception.String()).With("Tickets", quoteText(t.String())).ToError()
		}
		intervals[index] = interval
	}
	return t.removeIntervals(intervals)
}

// listCandidateSeries returns a range of each series to which the exception bare may belong, the likeliest first.
// clauseSeries holds a range of each series in its clause, sorted.
func (t *Tickets) listCandidateSeries(bare, previous, next parsedRange, clauseSeries []ticketRange) []ticketRange {
	var candidates []ticketRange
	if next.syntax == seriesSuffixed {
		candidates = append(candidates, next.ticketRange)
	}
	// In "17 pink, 44, 45 blue", the word pink ends its list.
	if previous.series != "" && (previous.syntax != seriesSuffixed || len(candidates) == 0) {
		candidates = append(candidates, previous.ticketRange)
	}
	_, isUnprefixed := t.findInterval("", bare.ticketRange)
	if len(candidates) > 0 || isUnprefixed && clauseSeries[0].series == "" {
		return append(candidates, ticketRange{})
	}
	return clauseSeries
}

// resolveSeries moves bare to the only series among candidates that has its numbers.
func (t *Tickets) resolveSeries(bare *ticketRange, candidates []ticketRange) error {
	var matches []ticketRange
	for _, candidate := range candidates {
		if len(matches) > 0 && matches[0].series == candidate.series {
			continue
		}
		if _, isFound := t.findInterval(candidate.series, *bare); isFound {
			matches = append(matches, bare.moveToSeries(candidate))
		}
		if len(matches) < 2 {
			continue
		}
		if matches[1].series == "" {
			return message.New("tickets.exception_ambiguous").
				With("Range", bare.String()).With("Inherited", quoteText(matches[0].String())).ToError()
		}
		return newAmbiguousRangeError(bare.String(), matches[0].String(), matches[1].String())
	}
	if len(matches) == 0 {
		matches = append(matches, bare.moveToSeries(candidates[0]))
	}
	*bare = matches[0]
	return nil
}
