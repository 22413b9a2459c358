package list

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// FoldName returns the same text for names that differ only in letter case or in the encoding of accents.
// This is Unicode's canonical caseless match. Receipts depend on it, so it must never change.
func FoldName(name string) string { return string(new(caseFolder).foldText(name)) }

// caseFolder applies FoldName to one text after another, in reused buffers.
type caseFolder struct{ folded, scratch []byte }

var foldTransformer = cases.Fold()

// foldText returns the folded text, which is valid until the next call.
func (f *caseFolder) foldText(text string) []byte {
	f.folded = append(f.folded[:0], text...)
	for offset, char := range f.folded {
		if char >= utf8.RuneSelf {
			f.scratch = appendDecomposedLetters(f.scratch[:0], text)
			f.folded = norm.NFD.Append(f.folded[:0], f.scratch...)
			f.scratch, _, _ = transform.Append(foldTransformer, f.scratch[:0], f.folded)
			if bytes.ContainsFunc(f.scratch, isLowerCherokee) {
				f.scratch = bytes.Map(toUpperCherokee, f.scratch)
			}
			f.folded = norm.NFD.Append(f.folded[:0], f.scratch...)
			break
		}
		if char >= 'A' && char <= 'Z' {
			f.folded[offset] = char | 0x20
		}
	}
	return f.folded
}

// appendDecomposedLetters appends text with each two-byte letter canonically decomposed. That leaves most names in
// NFD, for which norm.NFD.Append does not allocate.
func appendDecomposedLetters(buffer []byte, text string) []byte {
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		var decomposition []byte
		if size == 2 {
			decomposition = norm.NFD.PropertiesString(text).Decomposition()
		}
		if decomposition != nil {
			buffer = append(buffer, decomposition...)
		} else {
			buffer = append(buffer, text[:size]...)
		}
		text = text[size:]
	}
	return buffer
}

func isLowerCherokee(r rune) bool { return r >= 0x13f8 && r <= 0x13fd || r >= 0xab70 && r <= 0xabbf }

// toUpperCherokee corrects x/text, which swaps the case of Cherokee where Unicode folds it to upper case.
func toUpperCherokee(r rune) rune {
	if isLowerCherokee(r) {
		return unicode.ToUpper(r)
	}
	return r
}
