package game

import (
	"unicode"
	"unicode/utf8"

	"spinoff/game/scene"
)

// InputBuffer is the text typed at a prompt.
type InputBuffer string

// maxInputLength is in runes.
const maxInputLength = 40

// ApplyInput applies input if it types or deletes a character, and reports whether it does.
func (b *InputBuffer) ApplyInput(input scene.Input) bool {
	if r, ok := input.GetRune(); ok {
		if unicode.IsPrint(r) && utf8.RuneCountInString(string(*b)) < maxInputLength {
			*b += InputBuffer(r)
		}
		return true
	}
	if input == scene.InputDelete {
		_, size := utf8.DecodeLastRuneInString(string(*b))
		*b = (*b)[:len(*b)-size]
	}
	return input == scene.InputDelete
}
