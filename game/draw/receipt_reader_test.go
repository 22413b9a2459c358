package draw

import (
	"bytes"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"spinoff/game/message"
)

func TestReformattedReceiptVerifies(t *testing.T) {
	data := readFrozenReceipt("fractions")
	compact := jsontext.Value(slices.Clone(data))
	if err := compact.Compact(); err != nil {
		t.Fatal(err)
	}
	for name, reformatted := range map[string][]byte{
		"on one line":  compact,
		"with CRLF":    bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")),
		"with a BOM":   append([]byte("\uFEFF"), data...),
		"as UTF-16":    must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)),
		"with escapes": bytes.ReplaceAll(data, []byte("Ann"), []byte(`\u0041nn`)),
		"other numbers": []byte(strings.NewReplacer(
			":0.000001", ":1e-06", ":2.5", ":2.50000000", ":1000000000", ":1.0E+9").Replace(string(data))),
	} {
		if _, err := verifyJSON(t, reformatted); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// invalidReceipt is input that ReadReceipt rejects, with a substring of the expected error.
type invalidReceipt struct{ text, expectedError string }

func listInvalidReceipts() []invalidReceipt {
	valid := string(readFrozenReceipt("per-name"))
	replaceText := func(old, changed string) string { return strings.Replace(valid, old, changed, 1) }
	return []invalidReceipt{
		{"", "not a Spinoff receipt"},
		{"Ann\nBo\n", "not a Spinoff receipt"},
		{`{"entries":[{"text":"Mug"}]}`, "not a Spinoff receipt"},
		{replaceText("Bike", "B\xefke"), "not UTF-8"},
		{valid[:len(valid)/2], "cut short"},
		{valid + "{}", "more after its end"},
		{replaceText(`"version": 1`, `"version": 3, "new": true`), "version 3, and needs a newer"},
		{replaceText(`"version": 1,`, ""), "no version"},
		{replaceText(`"version": 1`, `"new": true, "version": 3`), "version 3, and needs a newer"},
		{replaceText(`"version": 1`, `"version": 1.5`), `"version" cannot hold this number 1.5`},
		{replaceText(`"format"`, `"note": "", "format"`), `unknown field "note"`},
		{replaceText(`"format"`, `"absences": [,], "format"`), `not valid JSON at byte 18, where it reads ",], `},
		{replaceText(`"spinoff-receipt"`, `"other", "tickets": "spinoff-receipt"`), "not a Spinoff receipt"},
		{replaceText(`"winners"`, `"winn\u0065rs"`), "unknown field"},
		{replaceText(`"weight":3`, `"weight":3,"weight":3`), `"weight" twice`},
		{replaceText(`"cannot_prove": [`, `"cannot_prove": [true,`), `"cannot_prove" cannot hold this bool`},
		{replaceText(`"title": "Spring fair raffle"`, `"title": 1`), `"title" cannot hold this number`},
		{replaceText(`"title": "Spring fair raffle"`, `"title": []`), `"title" cannot hold this array`},
		{replaceText(`"title": "Spring fair raffle"`, `"title": {}`), `"title" cannot hold this object`},
		{replaceText(`"public"`, `"note": "", "public"`), `unknown field "note"`},
		{replaceText(`"winners"`, `"winners": [], "winners"`), `"winners" twice`},
		{replaceText(`"winners"`, `"winners": [], "Winners"`), `unknown field "Winners"`},
		{replaceText(`"winners"`, `"winners": [], "winn\u0065rs"`), "unknown field"},
		{replaceText(`"weight":3`, `"weight":3.0000001`), "six decimals"},
		{replaceText(`"weight":3`, `"weight":-3`), "a weight is"},
		{replaceText(`"weight":3`, `"weight":"3"`), "a weight is"},
		{replaceText(`"quantity": 1`, `"quantity": "1"`), `"quantity" cannot hold`},
		{replaceText(`"secret": "`, `"secret": "0`), "64 of the digits"},
		{replaceText(`"weight":3`, `"weight":3,"salt":"AB"`), "a salt is"},
		{replaceText(`"weight":3`, `"weight":3,"conditions":[2,1]`), "in ascending order"},
		{replaceText(`"weight":3`, `"weight":3,"conditions":[65]`), "in ascending order"},
		{replaceText(`"weight":3`, `"weight":3,"note":1`), `unknown field "note"`},
		{replaceText(`"entries": [`, `"entries": 1, "other": [`), `"entries" cannot hold this number`},
		{replaceText(`"quantity": 1`, `"quantity": 1, "eligible": "Sales"`), "Sales"},
		{replaceText(`T19:30`, ` 19:30`), "is not a time"},
		{replaceText(`"winners": [`, `"winners": [`+strings.Repeat("[", 100)), "nested too deeply"},
		{replaceText(`"winners": [`, `"winners": [`+strings.Repeat("0,", MaxPickCount)), "more than a draw can hold"},
	}
}

func TestReadReceiptRejectsInvalidInput(t *testing.T) {
	for _, invalid := range listInvalidReceipts() {
		_, err := ReadReceipt(t.Context(), strings.NewReader(invalid.text))
		assertErrorContains(t, err, invalid.expectedError)
	}
}

func TestReadReceiptStopsReadingAtALimit(t *testing.T) {
	for _, testCase := range []struct{ prefix, repeated, expectedError string }{
		{`"entries":[`, "{},", "more than a draw can hold"},
		{`"rules":{"prizes":[`, "{},", "more than a draw can hold"},
		{`"entries":`, "[", "nested too deeply"},
		{`"public":"`, "a", "more than 16 MB"},
		{"", " ", "more than 16 MB"},
	} {
		const inputSize = 3 * maxTokenSize
		suffix := strings.Repeat(testCase.repeated, inputSize/len(testCase.repeated))
		input := strings.NewReader(`{"format":"spinoff-receipt",` + testCase.prefix + suffix)
		_, err := ReadReceipt(t.Context(), input)
		assertErrorContains(t, err, testCase.expectedError)
		if input.Len() < inputSize/2 {
			t.Errorf("prefix %q: only %d of %d bytes are unread", testCase.prefix, input.Len(), inputSize)
		}
	}
}

func TestReadReceiptAcceptsOneByteReads(t *testing.T) {
	receipt, err := ReadReceipt(t.Context(), iotest.OneByteReader(bytes.NewReader(readFrozenReceipt("per-name"))))
	if err != nil || !bytes.Equal(encodeReceipt(t, receipt), readFrozenReceipt("per-name")) {
		t.Errorf("receipt = %+v, err = %v", receipt, err)
	}
}

func TestWriteJSONMatchesMarshal(t *testing.T) {
	textGenerator := rapid.StringOf(rapid.RuneFrom([]rune("a\"\\/<&\n\x00é\u2028\u2029\uFFFD😀")))
	rapid.Check(t, func(property *rapid.T) {
		text := textGenerator.Draw(property, "text")
		pick := Pick{text, rapid.Int64().Draw(property, "index")}
		number := rapid.ByteMax(2).Draw(property, "number")
		entry := Entry{
			Name: text, Identity: IdentityKey(number), Salt: Salt{number}, Hash: Hash{number}, Person: int32(number),
			Weight:     Weight(rapid.Int64Range(1, int64(maxWeight)).Draw(property, "weight")),
			Conditions: ConditionSet(rapid.Uint64().Draw(property, "conditions")),
		}
		receipt := &Receipt{
			PublicValue: text,
			Winners:     []Winner{{1, text, pick, text}},
			Absences:    []Absence{{1, pick, AbsenceReason(text)}},
			Reserves:    []Reserve{{int(number), pick}, {1, pick}},
		}
		receipt.Entries.appendEntry(entry)
		actual := jsontext.Value(encodeReceipt(t, receipt))
		expected := must(json.Marshal(struct {
			*Receipt
			Entries []Entry `json:"entries"`
		}{receipt, []Entry{entry}}, marshalOptions))
		if err := actual.Compact(); err != nil || !bytes.Equal(actual, expected) {
			property.Fatalf("receipt is %s, expected %s; err = %v", actual, expected, err)
		}
	})
}

func TestOversizedFileIsRejectedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.json")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxReceiptSize+1)); err != nil {
		t.Fatal(err)
	}
	_, err := OpenReceipt(t.Context(), path)
	assertErrorContains(t, err, "at most 1024 MB")
}

func TestSlowOperationsCanBeCancelled(t *testing.T) {
	verified := must(verifyJSON(t, readFrozenReceipt("raffle")))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, readErr := ReadReceipt(ctx, bytes.NewReader(readFrozenReceipt("raffle")))
	_, verifyErr := verified.VerifyDraw(ctx)
	for i, err := range []error{
		readErr,
		verifyErr,
		verified.WriteJSON(ctx, io.Discard),
		verified.WriteHTML(ctx, io.Discard, message.English),
		verified.WriteCSV(ctx, io.Discard),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("operation %d: err = %v, expected context.Canceled", i, err)
		}
	}
}

// FuzzReadReceipt asserts that any input that verifies has the fingerprint and the outcome of a frozen receipt.
func FuzzReadReceipt(f *testing.F) {
	encodeOutcome := func(tb testing.TB, r Receipt) string {
		if r.Rules.PreviousDraws != nil && r.Rules.PreviousDraws.Latest == nil {
			r.Rules.PreviousDraws.Latest = []Summary{}
		}
		if r.CanBuildPublicReceipt() {
			r = *must(r.BuildPublicReceipt()) // Sealing an entry is a valid change.
		}
		return string(encodeReceipt(tb, &r))
	}
	isFrozen := map[string]bool{}
	for _, path := range listFrozenPaths() {
		data := must(os.ReadFile(path))
		isFrozen[encodeOutcome(f, *must(verifyJSON(f, data)).Receipt)] = true
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		verified, err := verifyJSON(t, data)
		if err != nil {
			return
		}
		if actual := encodeOutcome(t, *verified.Receipt); !isFrozen[actual] {
			t.Errorf("a changed receipt verifies:\n%s", actual)
		}
	})
}
