package list

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestDecomposingLettersFirstLeavesNFDUnchanged(t *testing.T) {
	// More than 30 combining marks make the normalizer insert a joiner.
	suffixes := []string{"", "\u0323\u0301", "\xff", strings.Repeat("\u0301", 29), strings.Repeat("\u0323", 31)}
	for r := rune(0x80); r < 0x900; r++ {
		for _, suffix := range suffixes {
			text := "a" + string(r) + suffix
			assertEqual(t, text, string(norm.NFD.Bytes(appendDecomposedLetters(nil, text))), norm.NFD.String(text))
		}
	}
}
