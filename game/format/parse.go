package format

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"spinoff/game/message"
)

// MaxInteger is the limit on a range of numbers and on the GUESS limit.
const MaxInteger = 1_000_000_000_000_000

var (
	integerPattern   = regexp.MustCompile(`^\+?(\d+|\d{1,3}([, _']\d{3})+)$`)
	fractionPattern  = regexp.MustCompile(`^[-+]?\d*[.,/]\d+$`)
	negativePattern  = regexp.MustCompile(`^-[\d,]+$`)
	separatorRemover = strings.NewReplacer(",", "", " ", "", "_", "", "'", "", "+", "")
)

// ParseInteger parses typed text such as " 50 " or "1,000" as an integer in [minimum, maximum].
// Its errors are short enough for a one-line display.
func ParseInteger(text string, minimum, maximum int64) (int64, error) {
	// Chinese and Japanese keyboards type full-width digits.
	text = strings.TrimSpace(width.Narrow.String(text))
	tooSmall := message.New("format.number_too_small").With("Minimum", minimum)
	switch {
	case text == "":
		return 0, message.New("format.number_missing").ToError()
	case negativePattern.MatchString(text):
		return 0, tooSmall.ToError()
	case integerPattern.MatchString(text):
	case fractionPattern.MatchString(text):
		return 0, message.New("format.number_not_whole").ToError()
	default:
		return 0, message.New("format.number_invalid").ToError()
	}
	n, err := strconv.ParseInt(separatorRemover.Replace(text), 10, 64)
	switch {
	case err != nil, n > maximum:
		return 0, message.New("format.number_too_large").With("Maximum", maximum).ToError()
	case n < minimum:
		return 0, tooSmall.ToError()
	}
	return n, nil
}
