package message

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestFindCatalogMatchesLanguageAndScript(t *testing.T) {
	files := fstest.MapFS{}
	for _, directory := range []string{"de", "en", "es", "fr", "pt-BR", "zh-Hans"} {
		files["locales/"+directory+"/test.toml"] = &fstest.MapFile{}
	}
	for locales, expected := range map[string]string{
		"de": "de", "de-AT": "de", "de_CH.UTF-8": "de", "de_DE@euro": "de", "DE": "de", "es-419": "es", "fr-CA": "fr",
		"pt": "pt-BR", "pt-PT": "pt-BR", "zh": "zh-Hans", "zh-CN": "zh-Hans", "zh-SG": "zh-Hans", "zh-Hans-HK": "zh-Hans",
		"en-IN": "en", "en-GB de": "en", "it ja fr de": "fr", "zh-TW zh-CN": "zh-Hans",
		"zh-TW": "", "zh-HK": "", "zh-Hant": "", "it": "", "C": "", "C.UTF-8": "", "POSIX": "", "und": "", "../de": "",
		"": "",
	} {
		catalog, ok := findCatalog(files, strings.Fields(locales))
		if ok != (expected != "") || ok && catalog.GetLanguage().String() != expected || !ok && catalog != English {
			t.Errorf("findCatalog(%q) = %s, %t, expected %q", locales, catalog.GetLanguage(), ok, expected)
		}
	}
	for locale, expected := range map[string]string{
		"de": "12.345,50", "de-CH": "12’345.50", "es": "12.345,50", "es-MX": "12,345.50", "fr": "12\u00a0345,50",
		"pt": "12.345,50", "pt-PT": "12\u00a0345,50", "zh-CN": "12,345.50", "zh-u-nu-hanidec": "12,345.50",
		"en-DE": "12,345.50",
	} {
		catalog, _ := findCatalog(files, []string{locale})
		if actual := catalog.FormatMessage(Decimal(12345.5, 2)); actual != expected {
			t.Errorf("the number in %s = %q, expected %q", locale, actual, expected)
		}
	}
}

func TestJoinAndSentenceUseFullWidthPunctuation(t *testing.T) {
	chinese, _ := findCatalog(fstest.MapFS{
		"locales/zh-Hans/format.toml": {Data: []byte("sentence = '{{.Text}}。'\ncomma = '，'")},
	}, []string{"zh"})
	for expected, m := range map[string]Message{
		"一。二。":   Join(" ", Sentence(Verbatim("一")), Sentence(Verbatim("二。"))),
		"Ann，Bo": Join(", ", Name("Ann"), Name("Bo")),
		"Ann Bo": Join(" ", Name("Ann"), Name("Bo")),
	} {
		if actual := chinese.FormatMessage(m); actual != expected {
			t.Errorf("FormatMessage(%#v) = %q, expected %q", m, actual, expected)
		}
	}
}
