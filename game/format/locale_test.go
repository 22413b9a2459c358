package format

import (
	"testing"

	"golang.org/x/text/language"
	"pgregory.net/rapid"

	"spinoff/assets"
	"spinoff/game/message"
)

func TestNormalizeNumberReadsDecimalComma(t *testing.T) {
	german := message.NewCatalog(assets.Locales, language.German)
	for text, expected := range map[string]string{
		"1.000": "1000", "1.234.567,5": "1234567.5", "2,500": "2.500", "0,65 $": "0.65 $", ",5": ".5", "-1.000": "-1000",
		"1\u00a0000,5": "1 000.5", "0.65": "0.65", "0.125": "0.125", "1.5": "1.5", "1,000,000": "1,000,000", "x": "x",
	} {
		if actual := NormalizeNumber(text, german); actual != expected {
			t.Errorf("NormalizeNumber(%q, de) = %q, expected %q", text, actual, expected)
		}
	}
	for _, text := range []string{"1.000", "2,500", "0.65"} {
		if actual := NormalizeNumber(text, message.English); actual != text {
			t.Errorf("NormalizeNumber(%q, en) = %q, expected it unchanged", text, actual)
		}
	}
}

func TestFormattedIntegerParsesInEveryLocale(t *testing.T) {
	locales := []string{"en", "de", "de-AT", "de-CH", "es", "es-MX", "fr", "fr-CA", "pt-BR", "pt-PT", "zh-Hans"}
	rapid.Check(t, func(t *rapid.T) {
		catalog := message.NewCatalog(assets.Locales, language.Make(rapid.SampledFrom(locales).Draw(t, "locale")))
		expected := rapid.Int64Range(1, MaxInteger).Draw(t, "number")
		text := catalog.FormatMessage(message.Integer(expected))
		if actual, err := ParseInteger(NormalizeNumber(text, catalog), 1, MaxInteger); actual != expected {
			t.Errorf("ParseInteger(%q) = %d, %v, expected %d", text, actual, err, expected)
		}
	})
}
