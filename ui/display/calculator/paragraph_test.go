package calculator

import (
	"slices"
	"testing"

	"spinoff/ui/display/pixel"
)

func TestWrapWordsBreaksChineseButNotNoBreakSpaces(t *testing.T) {
	for _, testCase := range []struct {
		text     string
		expected []string
	}{
		{"价格是多少？请说", []string{"价格是多", "少？请说"}},
		{"Es: 1.000\u00a0$", []string{"Es:", "1.000\u00a0$"}},
	} {
		maxWidth := int(
			pixel.Medium.Width(slices.MaxFunc(testCase.expected, func(a, b string) int { return len(a) - len(b) })),
		)
		if actual := wrapWords(pixel.Medium, testCase.text, maxWidth+1); !slices.Equal(actual, testCase.expected) {
			t.Errorf("wrapWords(%q) = %q, expected %q", testCase.text, actual, testCase.expected)
		}
	}
}
