// Package messagetest detects user-facing text that bypasses the catalogs.
package messagetest

import (
	"regexp"
	"strings"
	"testing"

	"spinoff/game/message"
)

// PseudoCatalog is a shared message.NewPseudoCatalog.
var PseudoCatalog = message.NewPseudoCatalog()

var asciiWordPattern = regexp.MustCompile(`[A-Za-z]+`)

// AssertLocalized applies AssertTextLocalized to m, formatted by PseudoCatalog.
func AssertLocalized(t testing.TB, m message.Message, userTexts ...string) {
	t.Helper()
	AssertTextLocalized(t, PseudoCatalog.FormatMessage(m), userTexts...)
}

// AssertTextLocalized fails if text, the output of PseudoCatalog, is empty or has an ASCII letter outside userTexts.
func AssertTextLocalized(t testing.TB, text string, userTexts ...string) {
	t.Helper()
	if text == "" {
		t.Error("text is empty, expected a localized message")
	}
	remainder := text
	for _, userText := range userTexts {
		remainder = strings.ReplaceAll(remainder, userText, "")
	}
	if words := asciiWordPattern.FindAllString(remainder, -1); len(words) > 0 {
		t.Errorf("words %q bypass the catalog in %.500q; userTexts = %q", words, text, userTexts)
	}
}
