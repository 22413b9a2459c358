package format

import (
	"testing"

	"pgregory.net/rapid"
)

func TestParseIntegerAcceptsTypedForms(t *testing.T) {
	for text, expected := range map[string]int64{" 50 ": 50, "+7": 7, "007": 7, "1,000": 1000, "1 000": 1000, "1'000": 1000, "５０": 50} {
		if actual, err := ParseInteger(text, 1, 1000); err != nil || actual != expected {
			t.Errorf("%q parses as %d, %v", text, actual, err)
		}
	}
}

func TestParseIntegerErrors(t *testing.T) {
	for text, expected := range map[string]string{
		" ":                       "type a number first",
		"ten":                     "that is not a number",
		"1e3":                     "that is not a number",
		"2.5":                     "whole numbers only",
		"2,5":                     "whole numbers only",
		"1/2":                     "whole numbers only",
		"0":                       "the minimum is 1",
		"-4":                      "the minimum is 1",
		"1001":                    "the maximum is 1,000",
		"99999999999999999999999": "the maximum is 1,000",
	} {
		if _, err := ParseInteger(text, 1, 1000); err == nil || err.Error() != expected {
			t.Errorf("%q: %v, expected %s", text, err, expected)
		}
	}
}

func TestParseIntegerInvertsFormatInteger(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(0, MaxInteger).Draw(t, "n")
		if actual, err := ParseInteger(FormatInteger(n), 0, MaxInteger); err != nil || actual != n {
			t.Errorf("%s parses as %d, %v", FormatInteger(n), actual, err)
		}
	})
}
