package list

import (
	"bytes"
	"slices"
	"unicode"
)

// NameMatcher compares one name after another with a query, without allocating.
type NameMatcher struct {
	foldedQuery []byte
	queryWords  [][]byte
	caseFolder  caseFolder
	accents     accentFolder
	nameWords   [][]byte
}

// NewNameMatcher returns a matcher for query, as a user typed it.
func NewNameMatcher(query string) *NameMatcher {
	query = NormalizeWhitespace(query)
	m := &NameMatcher{foldedQuery: []byte(FoldName(query))}
	m.queryWords = appendWords(nil, bytes.Clone(m.accents.foldText(query)))
	return m
}

// IsExactMatch reports whether name and the query have the same FoldName.
func (m *NameMatcher) IsExactMatch(name string) bool {
	return bytes.Equal(m.caseFolder.foldText(name), m.foldedQuery)
}

// IsNearMatch reports whether all words of the query are similar to words of name, or the reverse.
// It ignores letter case, accents, punctuation and the order of words.
func (m *NameMatcher) IsNearMatch(name string) bool {
	m.nameWords = appendWords(m.nameWords[:0], m.accents.foldText(name))
	return hasAllWords(m.nameWords, m.queryWords) || hasAllWords(m.queryWords, m.nameWords)
}

func appendWords(words [][]byte, text []byte) [][]byte {
	return slices.AppendSeq(words, bytes.FieldsFuncSeq(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r)
	}))
}

func hasAllWords(words, expectedWords [][]byte) bool {
	for _, expected := range expectedWords {
		if !slices.ContainsFunc(words, func(word []byte) bool { return isSimilarWord(word, expected) }) {
			return false
		}
	}
	return len(expectedWords) > 0
}

// isSimilarWord reports whether expected is word, a prefix of it, or word with one typing error.
// A word with a digit must be equal apart from leading zeros.
func isSimilarWord(word, expected []byte) bool {
	const minPrefixLength, minMisspeltLength = 3, 4
	if bytes.ContainsFunc(expected, unicode.IsDigit) {
		return bytes.Equal(bytes.TrimLeft(word, "0"), bytes.TrimLeft(expected, "0"))
	}
	return bytes.Equal(word, expected) || len(expected) >= minPrefixLength && bytes.HasPrefix(word, expected) ||
		max(len(word), len(expected)) >= minMisspeltLength && isWithinOneEdit(word, expected)
}

// isWithinOneEdit reports whether a and b differ by at most one inserted or replaced byte, or one transposition.
func isWithinOneEdit(a, b []byte) bool {
	a, b = trimCommonEnds(a, b)
	return len(a) <= 1 && len(b) <= 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
