package list

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestShortenNames(t *testing.T) {
	for names, expected := range map[string]string{
		"Ann Lee|Bo Diaz|Cy":                      "Ann L.|Bo D.|Cy",
		"Lee, Ann Marie|van der Berg, Jan":        "Ann L.|Jan v.",
		"Ann Lee|Ann Long|Ann Moss":               "Ann Le.|Ann Lo.|Ann M.",
		"Ann Lee|Ann Leeds|Ann Lyle":              "Ann Lee|Ann Leed.|Ann Ly.",
		"Ann Marie Lee|Ann Rose Lee":              "Ann Marie L.|Ann Rose L.",
		"Wei Zhang|wei zhang|Wei Zhou":            "Wei Zha. (1)|wei zha. (2)|Wei Zho.",
		"Sam|Sam":                                 "Sam (1)|Sam (2)",
		"Tom Hill Jr.|Lu Hill, Sr.|Ann L.":        "Tom H.|Lu H.|Ann L.",
		"王芳|Table 12|Zoe E\u0301mond|Eva Özdemir": "王芳|Table 12|Zoe E\u0301.|Eva Ö.",
	} {
		if actual := strings.Join(ShortenNames(NewList(strings.Split(names, "|")...).Entries), "|"); actual != expected {
			t.Errorf("ShortenNames(%q) = %q, expected %q", names, actual, expected)
		}
	}
}

func TestShortNamesAreDistinctAndIndependentOfOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`(Ann|Bo)( [AB])?(,? L[e. ]{0,3}[ed])?`)
		entries := NewList(rapid.SliceOfN(name, 1, 12).Draw(t, "names")...).Entries
		names := ShortenNames(entries)
		if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) != len(names) {
			t.Fatalf("the names %q are not distinct", names)
		}
		slices.Reverse(entries)
		slices.Reverse(names)
		if reversed := ShortenNames(entries); !slices.Equal(reversed, names) {
			t.Fatalf("the names are %q in reverse order, expected %q", reversed, names)
		}
	})
}
