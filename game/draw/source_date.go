package draw

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"spinoff/game/message"
)

const monthPattern = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`

// dateFormats are the accepted spellings of a date. Each layout parses the three submatches, separated by spaces.
var dateFormats = []struct {
	pattern *regexp.Regexp
	layouts []string
}{
	{regexp.MustCompile(`\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)\b`), []string{"2006 1 2"}},
	{regexp.MustCompile(`\b(\d\d?)\. ?(\d\d?)\. ?(\d{4})\b`), []string{"2 1 2006"}},
	{regexp.MustCompile(`\b(\d\d?)[-/](\d\d?)[-/](\d{4})\b`), []string{"2 1 2006", "1 2 2006"}},
	{
		regexp.MustCompile(`(?i)\b(\d\d?)(?:st|nd|rd|th|\.)?(?: of)?[- ]` + monthPattern + `,?[- ](\d{4})\b`),
		[]string{"2 Jan 2006"},
	},
	{regexp.MustCompile(`(?i)\b` + monthPattern + ` (\d\d?)(?:st|nd|rd|th)?,? (\d{4})\b`), []string{"Jan 2 2006"}},
}

// findDate returns the date in name, which must have exactly one reading.
func findDate(name string) (time.Time, error) {
	var dates []time.Time
	for _, format := range dateFormats {
		for _, match := range format.pattern.FindAllStringSubmatch(name, -1) {
			for _, layout := range format.layouts {
				date, err := time.Parse(layout, fmt.Sprintf("%s %s %s", match[1], match[2], match[3]))
				if err == nil && !slices.ContainsFunc(dates, date.Equal) {
					dates = append(dates, date)
				}
			}
		}
	}
	switch len(dates) {
	case 0:
		return time.Time{}, message.New("draw_source.date_missing").ToError()
	case 1:
		return dates[0], nil
	}
	return time.Time{}, message.New("draw_source.date_ambiguous").With("Name", quoteText(name)).ToError()
}
