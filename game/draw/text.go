package draw

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"spinoff/game/list"
	"spinoff/game/message"
)

// placeholderMarker stands for an argument in a message that is formatted once and then completed many times.
// No catalog contains it.
const placeholderMarker = "\x00"

// textValidator holds the errors of one text field.
type textValidator struct{ errTooLong, errNotPlain error }

var (
	titleValidator = textValidator{
		message.New("draw_errors.title_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_errors.title_not_plain").ToError(),
	}
	prizeValidator = textValidator{
		message.New("draw_errors.prize_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_errors.prize_not_plain").ToError(),
	}
	nameValidator = textValidator{
		message.New("draw_errors.name_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_errors.name_not_plain").ToError(),
	}
	conditionValidator = textValidator{
		message.New("draw_errors.condition_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_errors.condition_not_plain").ToError(),
	}
	sourceNameValidator = textValidator{
		message.New("draw_source.name_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_source.name_not_plain").ToError(),
	}
	publicValueValidator = textValidator{
		message.New("draw_errors.public_value_too_long").With("Maximum", list.MaxNameLength).ToError(),
		message.New("draw_errors.public_value_not_plain").ToError(),
	}
)

// validateText rejects text that is too long, invalid UTF-8, which JSON cannot encode, or has control characters,
// which a terminal would interpret.
func (v textValidator) validateText(text string) error {
	switch {
	case len(text) > list.MaxNameLength && utf8.RuneCountInString(text) > list.MaxNameLength:
		return v.errTooLong
	case !utf8.ValidString(text), strings.ContainsFunc(text, unicode.IsControl):
		return v.errNotPlain
	}
	return nil
}

// quoteText returns a user's text for a message, abbreviated and with unprintable characters escaped.
func quoteText(text string) string { return strconv.Quote(list.AbbreviateText(text)) }
