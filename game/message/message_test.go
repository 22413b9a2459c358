package message

import (
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/language"
	"pgregory.net/rapid"
)

func TestFormatEnglish(t *testing.T) {
	names := Names([]string{"Ann", "Bo", "Cy"})
	for _, c := range []struct {
		message  Message
		expected string
	}{
		{Message{}, ""},
		{Verbatim("{{.Count}} <b>"), "{{.Count}} <b>"},
		{Labelled(Verbatim("{{.Text}}"), Verbatim("<&>")), "{{.Text}}: <&>"},
		{Labelled(Message{}, Verbatim("Ann")), "Ann"},
		{Integer(0), "0"},
		{Integer(999), "999"},
		{Integer(25_000), "25,000"},
		{Integer(-100_000), "-100,000"},
		{Integer(int64(math.MinInt64)), "-9,223,372,036,854,775,808"},
		{Integer(uint64(math.MaxUint64)), "18,446,744,073,709,551,615"},
		{Decimal(5.8, 2), "5.80"},
		{Decimal(-0.25, 2), "-0.25"},
		{Percent(0), "0.0%"},
		{Percent(0.308154), "30.8%"},
		{Percent(1), "100.0%"},
		{Percent(0.9994), "99.9%"},
		{Percent(0.9996), "99.96%"},
		{Percent(0.999_999), "99.9999%"},
		{Percent(1 - 1e-15), "100.0%"},
		{Percent(-1e-17), "0.0%"},
		{Percent(0.00052), "0.052%"},
		{Percent(0.0000012), "0.00012%"},
		{List(nil), ""},
		{List(names[:1]), "Ann"},
		{List(names[:2]), "Ann and Bo"},
		{List(names), "Ann, Bo and Cy"},
		{ShortList(names, 2, 1002), "Ann, Bo and 1,000 more"},
		{Join(" · ", names[0], Message{}, names[1]), "Ann · Bo"},
		{Sentence(Message{}), ""},
		{Sentence(Verbatim("élan is missing")), "Élan is missing."},
		{Sentence(Verbatim("done.")), "Done."},
		{Message{ID: "format.unknown"}, "format.unknown"},
	} {
		if actual := c.message.String(); actual != c.expected {
			t.Errorf("%#v = %q, expected %q", c.message, actual, c.expected)
		}
	}
}

func TestPercentNeverRoundsToZeroOrHundred(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		probability := float64(rapid.IntRange(1, 999).Draw(t, "digits")) / math.Pow10(rapid.IntRange(3, 11).Draw(t, "scale"))
		low, high := Percent(probability).String(), Percent(1-probability).String()
		if strings.Trim(low, "0.%") == "" || strings.HasPrefix(high, "100") {
			t.Errorf("Percent(%g) = %s, and its complement = %s", probability, low, high)
		}
	})
}

func TestTranslationUsesPluralsNumbersAndEnglishFallback(t *testing.T) {
	german := NewCatalog(fstest.MapFS{
		"locales/en/test.toml": {Data: []byte("tries = { one = '{{.Count}} try', other = '{{.Count}} tries' }\nspin = 'Spin'")},
		"locales/de/test.toml": {Data: []byte("tries = { one = '{{.Count}} Versuch', other = '{{.Count}} Versuche' }")},
	}, language.German)
	tries := Message{ID: "test.tries"}
	for expected, m := range map[string]Message{
		"1 Versuch":      tries.With("Count", 1),
		"1.000 Versuche": tries.With("Count", 1000),
		"5,80":           Decimal(5.8, 2),
		"Spin":           {ID: "test.spin"},
	} {
		if actual := german.FormatMessage(m); actual != expected {
			t.Errorf("FormatMessage(%#v) = %q, expected %q", m, actual, expected)
		}
	}
}

func TestPluralFormFollowsTheLanguageOfTheEntry(t *testing.T) {
	russian := NewCatalog(fstest.MapFS{
		"locales/en/test.toml": {Data: []byte("tries = 'tries'\nspins = { one = 'one spin', other = 'other spins' }")},
		"locales/ru/test.toml": {Data: []byte("tries = { one = 'one', few = 'few', other = 'other' }")},
	}, language.Russian)
	tries := Message{ID: "test.tries"}
	spins := Message{ID: "test.spins"}
	for _, c := range []struct {
		message  Message
		expected string
	}{
		{tries.With("Count", 21), "one"},
		{tries.With("Count", 3), "few"},
		{tries.With("Count", 5), "other"}, // The form "many" is missing.
		{tries, "other"},
		{spins.With("Count", 1), "one spin"},
		{spins.With("Count", 21), "other spins"},
	} {
		if actual := russian.FormatMessage(c.message); actual != c.expected {
			t.Errorf("FormatMessage(%#v) = %q, expected %q", c.message, actual, c.expected)
		}
	}
}

func TestMapNamesChangesOnlyNames(t *testing.T) {
	original := Labelled(Verbatim("Ann"), List(Names([]string{"Ann", "Bo"})))
	if actual := original.MapNames(strings.ToUpper).String(); actual != "Ann: ANN and BO" {
		t.Errorf("MapNames(ToUpper) = %q", actual)
	}
	if actual := original.String(); actual != "Ann: Ann and Bo" {
		t.Errorf("MapNames changed its receiver to %q", actual)
	}
}

func TestStoredFormIsStable(t *testing.T) {
	const expected = `{"id":"format.labelled","arguments":[{"name":"Label","value":{"id":"name","text":"Ann"}},` +
		`{"name":"Text","value":{"id":"number","text":"1000"}}]}`
	original := Labelled(Name("Ann"), Integer(1000))
	encoded, err := json.Marshal(original)
	if err != nil || string(encoded) != expected {
		t.Fatalf("Marshal = %s, %v, expected %s", encoded, err, expected)
	}
	var decoded Message
	if err := json.Unmarshal(encoded, &decoded); err != nil || !decoded.Equal(original) {
		t.Errorf("Unmarshal = %#v, %v, expected %#v", decoded, err, original)
	}
}

func TestFromErrorLocalizesEveryCarrier(t *testing.T) {
	invalid := New("format.number_invalid").ToError()
	labelled := LabelError(Verbatim("Ann"), io.EOF)
	if !errors.Is(labelled, io.EOF) {
		t.Errorf("%v does not unwrap to its cause", labelled)
	}
	for expected, err := range map[string]error{
		"":                     nil,
		"Ann: EOF":             labelled,
		"ťĥáť íš ñóť á ñúḿƀéŕ": invalid,
		"ťĥáť íš ñóť á ñúḿƀéŕ\nAnn: EOF": errors.Join(invalid, labelled),
		"load: that is not a number":     fmt.Errorf("load: %w", invalid),
	} {
		if actual := NewPseudoCatalog().FormatMessage(FromError(err)); actual != expected {
			t.Errorf("FromError(%v) = %q, expected %q", err, actual, expected)
		}
	}
}

func BenchmarkFormatMessage(b *testing.B) {
	m := New("format.number_too_large").With("Maximum", 25_000)
	for b.Loop() {
		_ = m.String()
	}
}
