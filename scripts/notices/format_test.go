package main

import (
	"slices"
	"testing"
)

func TestCopiesOfOneLicenceAreSetOnce(t *testing.T) {
	got := format([]notice{{"a", "\nFree to\r\nuse.\r\n"}, {"b", "# Terms\n\n\tNone.\n"}, {"c", "Free to use."}})
	const want = "# a, c\n\nFree to\nuse.\n\n# b\n\nTerms\n\n    None.\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrap(t *testing.T) {
	for line, want := range map[string][]string{
		"":            {""},
		"ab cd ef":    {"ab cd", "ef"},
		"©©©©© ©":     {"©©©©©", "©"},
		"  abcdefg h": {"  abc", "defg", "h"},
	} {
		if got := wrap(line, 5); !slices.Equal(got, want) {
			t.Errorf("%q wraps to %q, want %q", line, got, want)
		}
	}
}
