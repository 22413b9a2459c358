package list

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// SearchEntries returns the indexes of the entries that match query. If query is a Condition on an attribute, they are
// those that satisfy it. Otherwise their name or an attribute value contains query, ignoring letter case and accents.
func (l List) SearchEntries(query string) []int32 {
	if condition, err := ParseCondition(query); err == nil {
		if attributeIndex, ok := l.FindAttribute(condition.Column); ok {
			values := l.Attributes[attributeIndex].Values
			return filterIndexes(len(l.Entries), func(index int) bool {
				return condition.Matches(getByID(values, l.Entries[index].ID))
			})
		}
	}
	var folder accentFolder
	pattern := bytes.Clone(folder.foldText(NormalizeWhitespace(query)))
	if len(pattern) == 0 {
		return listIndexes(len(l.Entries))
	}
	return filterIndexes(len(l.Entries), func(index int) bool {
		entry := &l.Entries[index]
		if bytes.Contains(folder.foldText(entry.Name), pattern) {
			return true
		}
		for _, attribute := range l.Attributes {
			if bytes.Contains(folder.foldText(attribute.GetValue(entry.ID)), pattern) {
				return true
			}
		}
		return false
	})
}

// FoldForSearch returns text without letter case and accents, as SearchEntries compares it.
func FoldForSearch(text string) string { return string(new(accentFolder).foldText(text)) }

// accentFolder removes letter case and accents from one text after another, in a reused buffer.
type accentFolder struct {
	buffer []byte
	// foldedRunes caches foldRune for non-ASCII runes.
	foldedRunes map[rune]string
}

// foldText returns the folded text, which is valid until the next call.
func (f *accentFolder) foldText(text string) []byte {
	buffer := f.buffer[:0]
	buffer = append(buffer, text...)
	for offset, char := range buffer {
		if char >= utf8.RuneSelf {
			buffer = f.appendFolded(buffer[:offset], text[offset:])
			break
		}
		buffer[offset] = toLowerASCII(char)
	}
	f.buffer = buffer
	return buffer
}

func (f *accentFolder) appendFolded(buffer []byte, text string) []byte {
	if f.foldedRunes == nil {
		f.foldedRunes = map[rune]string{}
	}
	for _, r := range text {
		if r < utf8.RuneSelf {
			buffer = append(buffer, toLowerASCII(byte(r)))
			continue
		}
		folded, ok := f.foldedRunes[r]
		if !ok {
			folded = foldRune(r)
			f.foldedRunes[r] = folded
		}
		buffer = append(buffer, folded...)
	}
	return buffer
}

func toLowerASCII(char byte) byte {
	if char >= 'A' && char <= 'Z' {
		char |= 0x20
	}
	return char
}

// baseLetterReplacer replaces the lower-case letters that Unicode does not decompose, and the typographic apostrophe.
var baseLetterReplacer = strings.NewReplacer(
	"æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "ŀ", "l", "đ", "d", "ð", "d", "þ", "th", "ħ", "h", "ŧ", "t", "ı", "i",
	"ŋ", "n", "ĳ", "ij", "’", "'",
)

func foldRune(r rune) string {
	return baseLetterReplacer.Replace(strings.Map(removeAccent, FoldName(string(r))))
}

// removeAccent is a mapping for strings.Map. It removes the combining accents of Latin, Greek and Cyrillic, and the
// optional vowel points of Hebrew and Arabic. In other scripts, such as Devanagari, a combining mark is a letter.
func removeAccent(r rune) rune {
	if r >= 0x0300 && r <= 0x036f || r >= 0x05b0 && r <= 0x05bd || r >= 0x064b && r <= 0x0655 {
		return -1
	}
	return r
}
