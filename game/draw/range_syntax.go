package draw

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"spinoff/game/format"
	"spinoff/game/list"
	"spinoff/game/message"
)

const (
	maxPrefixLength     = 20
	maxTicketDigitCount = 20
	// numbersExpression matches a number or a range, and captures the first number, a repeated prefix and the last.
	numbersExpression = `(\d+)(?: ?- ?(\pL+[- ]?)?(\d+))?`
)

var (
	rangeOperatorPattern = regexp.MustCompile(`(?i) (?:to|through) |\.{2,}|…|[‐‑‒–—−~]`)
	groupedNumberPattern = regexp.MustCompile(`(^|\D)[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+)\b`)
	lineBreakReplacer    = strings.NewReplacer("\n", "; ", "\r", "; ", "#", "", "、", "; ")
	// bracketedSeriesPattern matches the end of "1-500 (pink)".
	bracketedSeriesPattern = regexp.MustCompile(`(?i)(\d) ?\( ?(\pL+(?: tickets?)?) ?\)`)

	prefixedRangePattern = regexp.MustCompile(`^(\pL+[- ]?)?` + numbersExpression + `$`)
	// labelledRangePattern matches "Pink: 1-500" and "Pink tickets 1-500".
	labelledRangePattern = regexp.MustCompile(
		`(?i)^(\pL+)(?: ?: ?| - | (?:tickets?|numbers?|nos?\.?|from) ?:? ?)` + numbersExpression + `$`)
	// suffixedRangePattern matches "1-500 pink" and "1-500 in pink".
	suffixedRangePattern = regexp.MustCompile(
		`(?i)^` + numbersExpression + `(?: | ?: ?| - )(?:in )?(\pL+)(?: tickets?)?$`)
)

var (
	// rangeKeywords are no prefixes, as the canonical text would not read back.
	rangeKeywords = []string{
		"to", "through", "and", "except", "excluding", "without",
		"excepto", "exceto", "sauf", "außer", "ausser", "ohne",
	}
	// fillerWords name no series after a range.
	fillerWords = []string{"tickets", "ticket", "numbers", "inclusive", "incl", "sold", "only"}
	// qualifierWords change the meaning of a range, and are not supported.
	qualifierWords = []string{
		"odd", "odds", "even", "evens", "each", "twice", "unsold", "void",
		"missing", "not", "but", "or", "up", "onwards",
	}
)

// seriesSyntax is how the series of a range is written.
type seriesSyntax uint8

const (
	seriesOmitted  seriesSyntax = iota // 1-500
	seriesPrefixed                     // Pink 1-500
	seriesLabelled                     // Pink: 1-500
	seriesSuffixed                     // 1-500 pink
)

// parsedRange is a range with the syntax from which its neighbours may inherit a series.
type parsedRange struct {
	ticketRange
	syntax seriesSyntax
	// hasLast is false for a single number.
	hasLast bool
	// startsStatement is true after a line break, a semicolon or a bracket.
	startsStatement bool
}

// normalizeRangeText gives each kind of dash, space and digit one spelling.
func normalizeRangeText(text string) string {
	text = list.NormalizeWhitespace(lineBreakReplacer.Replace(width.Fold.String(text)))
	return bracketedSeriesPattern.ReplaceAllString(rangeOperatorPattern.ReplaceAllString(text, "-"), "$1 $2")
}

func removeThousandsSeparators(text string) string {
	return groupedNumberPattern.ReplaceAllStringFunc(text, func(number string) string {
		return number[:1] + strings.NewReplacer(",", "", ".", "").Replace(number[1:])
	})
}

func parseSingleTicket(text string) (ticket ticketRange, ok bool) {
	parsed, err := parseRange(removeThousandsSeparators(normalizeRangeText(text)))
	return parsed.ticketRange, err == nil && parsed.first == parsed.last
}

// parseRange parses one ticket or one range.
func parseRange(text string) (parsed parsedRange, err error) {
	text = strings.TrimSpace(text)
	var numbers []string
	if match := prefixedRangePattern.FindStringSubmatch(text); match != nil {
		parsed.prefix = match[1]
		numbers = match[2:]
		if parsed.prefix != "" {
			parsed.syntax = seriesPrefixed
		}
	} else if match := labelledRangePattern.FindStringSubmatch(text); match != nil {
		parsed.prefix = match[1] + " "
		parsed.syntax = seriesLabelled
		numbers = match[2:]
	} else if match := suffixedRangePattern.FindStringSubmatch(text); match != nil {
		parsed.prefix = match[4] + " "
		parsed.syntax = seriesSuffixed
		numbers = match[1:4]
	}
	parsed.series = getSeries(parsed.prefix)
	if numbers == nil || len(numbers[0]) > maxTicketDigitCount || !parsed.hasValidSeries(numbers[2] != "") {
		return parsedRange{}, message.New("tickets.range_invalid").With("Text", quoteText(text)).ToError()
	}
	if parsed.syntax >= seriesLabelled && slices.Contains(fillerWords, parsed.series) {
		parsed = parsedRange{}
	}
	return parsed, parsed.setNumbers(text, numbers[0], numbers[1], numbers[2])
}

func (r parsedRange) hasValidSeries(hasLast bool) bool {
	prefixLength := utf8.RuneCountInString(trimPrefixSeparator(r.prefix))
	if prefixLength > maxPrefixLength || slices.Contains(rangeKeywords, r.series) {
		return false
	}
	// "500 tickets" is a count.
	isCount := !hasLast && slices.Contains(fillerWords, r.series)
	return r.syntax < seriesLabelled || !isCount && !slices.Contains(qualifierWords, r.series)
}

// setNumbers sets r's bounds and padding from the submatches of numbersExpression in text.
func (r *parsedRange) setNumbers(text, firstDigits, lastPrefix, lastDigits string) error {
	if len(firstDigits) > 1 && firstDigits[0] == '0' {
		r.paddedWidth = len(firstDigits)
	}
	r.hasLast = lastDigits != ""
	var firstErr, lastErr error
	r.first, firstErr = strconv.ParseInt(firstDigits, 10, 64)
	r.last, lastErr = strconv.ParseInt(cmp.Or(lastDigits, firstDigits), 10, 64)
	switch {
	case firstErr != nil, lastErr != nil, r.last > format.MaxInteger:
		return message.New("tickets.range_too_high").
			With("Text", quoteText(text)).With("Maximum", format.MaxInteger).ToError()
	case lastPrefix != "" && getSeries(lastPrefix) != r.series:
		return message.New("tickets.range_prefix_differs").With("Text", quoteText(text)).ToError()
	case r.last < r.first:
		return message.New("tickets.range_reversed").With("Text", quoteText(text)).ToError()
	}
	return nil
}

// parseCommaGroup parses text whose commas have no space after them, and so separate either ranges or thousands.
func parseCommaGroup(text string) ([]parsedRange, error) {
	separated, separatedErr := parseCommaSeparated(text)
	joinedText := removeThousandsSeparators(text)
	if joinedText == text {
		return separated, separatedErr
	}
	joined, joinedErr := parseCommaSeparated(joinedText)
	switch {
	case separatedErr != nil, !isPlausibleSplit(separated):
		return joined, joinedErr
	case joinedErr != nil:
		return separated, separatedErr
	}
	return nil, newAmbiguousRangeError(text, joinedText, strings.ReplaceAll(text, ",", ", "))
}

func parseCommaSeparated(text string) (ranges []parsedRange, err error) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		parsed, err := parseRange(field)
		if err != nil {
			return nil, err
		}
		ranges = append(ranges, parsed)
	}
	return ranges, nil
}

// isPlausibleSplit is false for ranges that result from splitting a number: 1-1 and 500, or 1-5 and 000.
func isPlausibleSplit(ranges []parsedRange) bool {
	for _, r := range ranges {
		if r.hasLast && r.first == r.last || r.paddedWidth > 0 && ranges[0].paddedWidth == 0 {
			return false
		}
	}
	return sortRanges(listTicketRanges(ranges)) == nil
}

func listTicketRanges(parsed []parsedRange) []ticketRange {
	ranges := make([]ticketRange, len(parsed))
	for index, r := range parsed {
		ranges[index] = r.ticketRange
	}
	return ranges
}

func newAmbiguousRangeError(text, firstReading, secondReading string) error {
	return message.New("tickets.range_ambiguous").With("Text", quoteText(text)).
		With("First", quoteText(firstReading)).With("Second", quoteText(secondReading)).ToError()
}
