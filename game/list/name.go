package list

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"spinoff/game/message"
)

// NormalizeWhitespace returns text as valid UTF-8 on one line, with each run of spaces, control characters and
// zero-width padding replaced by one space, and none at either end.
func NormalizeWhitespace(text string) string {
	if isNormalized(text) {
		return text
	}
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), isWhitespace), " ")
}

func isWhitespace(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\uFEFF' || r == '\u200B'
}

func isNormalized(text string) bool {
	previous := ' '
	for _, r := range text {
		isPrintableASCII := r > ' ' && r <= '~'
		if !isPrintableASCII && (r != ' ' && isWhitespace(r) || r == ' ' && previous == ' ' || r == utf8.RuneError) {
			return false
		}
		previous = r
	}
	return previous != ' ' || text == ""
}

// ValidateName returns an error if name has more than MaxNameLength characters.
func ValidateName(name string) error {
	if len(name) > MaxNameLength && utf8.RuneCountInString(name) > MaxNameLength {
		return message.New("list.name_too_long").With("Maximum", MaxNameLength).
			With("Name", strconv.Quote(AbbreviateText(name))).With("Length", utf8.RuneCountInString(name)).ToError()
	}
	return nil
}

// AbbreviateText truncates text to the length that a message quotes.
func AbbreviateText(text string) string {
	const maxQuotedLength = 40
	return truncateText(text, maxQuotedLength)
}

// truncateText returns text, or its first maxLength characters and an ellipsis.
func truncateText(text string, maxLength int) string {
	length := 0
	for offset := range text {
		if length == maxLength {
			return text[:offset] + "…"
		}
		length++
	}
	return text
}

// SuggestName returns a name for l, which has no file name: "Ann, Bo and 10 more". It fits in 80 characters.
func SuggestName(l List) message.Message {
	const maxLength = 20
	shownCount := 2
	if len(l.Entries) <= 3 {
		shownCount = len(l.Entries)
	}
	names := make([]message.Message, shownCount)
	for index := range names {
		names[index] = message.Verbatim(truncateText(l.Entries[index].Name, maxLength))
	}
	return message.ShortList(names, shownCount, len(l.Entries))
}
