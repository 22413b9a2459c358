package money

import (
	"testing"

	"pgregory.net/rapid"
)

func TestParseBidAcceptsEveryConvention(t *testing.T) {
	for text, expected := range map[string]Amount{
		"1": 1, " 1299 ": 1299, "$1,299": 1299, "1.299": 1299, "1 299 kr": 1299, "CHF 1’299.–": 1299, "1299.00": 1299,
		"1.299,00 €": 1299, "1,000": 1000, "1.000": 1000, "₹1,29,999": 129999, "１２９９円": 1299, "١٢٩٩": 1299,
		"Rs.99": 99, "007": 7, "6,000,000,000": MaxBid, "1\u202f299": 1299, "$5 USD": 5,
	} {
		if actual, err := ParseBid(text); actual != expected || err != nil {
			t.Errorf("ParseBid(%q) = %d, %v, expected %d", text, actual, err, expected)
		}
	}
}

func TestParseBidRejectsInvalidText(t *testing.T) {
	for expected, texts := range map[string][]string{
		"type a number first":          {"", " "},
		"that is not a number":         {"$", "abc", "12k", "1e3", "1,2,3", "12 34", "5-10", "50¢", "$5 €", "1,234.567,8", "5%"},
		"whole numbers only":           {"12.50", "12,5", "0.299", "$.99", "1,299.99", "1234.567"},
		"the minimum is 1":             {"0", "-5", "$-5", "(5)"},
		"the maximum is 6,000,000,000": {"6000000001", "99999999999999999999999"},
	} {
		for _, text := range texts {
			if actual, err := ParseBid(text); err == nil || err.Error() != expected {
				t.Errorf("ParseBid(%q) = %d, %v, expected the error %q", text, actual, err, expected)
			}
		}
	}
}

func TestParseBidReadsFormattedAmounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		expected := Amount(rapid.Int64Range(1, int64(MaxBid)).Draw(t, "amount"))
		currencies := []Currency{{}, Dollar, {Suffix: " €"}, {Prefix: "CHF "}, {Prefix: "kr. "}, {Suffix: "円"}}
		text := rapid.SampledFrom(currencies).Draw(t, "currency").FormatAmount(expected).String()
		if actual, err := ParseBid(text); actual != expected || err != nil {
			t.Fatalf("ParseBid(%q) = %d, %v, expected %d", text, actual, err, expected)
		}
	})
}
