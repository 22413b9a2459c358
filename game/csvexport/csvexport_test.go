package csvexport

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEscapeFormula(t *testing.T) {
	for text, expected := range map[string]string{
		"=1+1":      "'=1+1",
		"+44 20":    "'+44 20",
		"-Ann":      "'-Ann",
		"@Bo":       "'@Bo",
		"\t=1":      "'\t'=1",
		"'=1+1":     "''=1+1",
		"Cy; =1+1":  "Cy; '=1+1",
		"a;'=1":     "a;''=1",
		"O'Neil":    "O'Neil",
		"'t Hooft":  "'t Hooft",
		"Ann-Marie": "Ann-Marie",
		"'":         "'",
		"":          "",
	} {
		if actual := EscapeFormula(text); actual != expected {
			t.Errorf("EscapeFormula(%q) = %q, expected %q", text, actual, expected)
		}
		if actual := UnescapeFormula(expected); actual != text {
			t.Errorf("UnescapeFormula(%q) = %q, expected %q", expected, actual, text)
		}
	}
}

func TestEscapeFormulaRoundTripsAndLeavesNoFormula(t *testing.T) {
	formulaPattern := regexp.MustCompile(`(^|[;\t] *)[=+@-]`)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("=+-@;\t' a"))).Draw(t, "text")
		escaped := EscapeFormula(text)
		if formulaPattern.MatchString(escaped) {
			t.Errorf("EscapeFormula(%q) = %q, which contains a formula", text, escaped)
		}
		if actual := UnescapeFormula(escaped); actual != text {
			t.Errorf("UnescapeFormula(%q) = %q, expected %q", escaped, actual, text)
		}
	})
}

func TestWriteTable(t *testing.T) {
	const expected = "\uFEFFName,'@\r\n'=1+1,5\r\n\"Zoë \"\"Z\"\", 李\",\r\n"
	rows := [][]string{{"=1+1", "5"}, {`Zoë "Z", 李`, ""}}
	var output strings.Builder
	err := WriteTable(&output, []string{"Name", "@"}, GenerateRows(len(rows), func(i int) []string { return rows[i] }))
	if err != nil || output.String() != expected {
		t.Errorf("output = %q, error = %v, expected %q", output.String(), err, expected)
	}
}

// limitedWriter fails once more than remainingByteCount bytes have been written.
type limitedWriter struct{ remainingByteCount int }

func (w *limitedWriter) Write(data []byte) (int, error) {
	w.remainingByteCount -= len(data)
	if w.remainingByteCount < 0 {
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}

func TestWriteTableStopsAtWriteError(t *testing.T) {
	const maxGeneratedCount = 1000
	for _, rowCount := range []int{1, 1_000_000} {
		generatedCount := 0
		rows := GenerateRows(rowCount, func(int) []string {
			generatedCount++
			return []string{"Ann"}
		})
		err := WriteTable(&limitedWriter{remainingByteCount: 10}, []string{"Name"}, rows)
		if !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("rowCount = %d: error = %v, expected %v", rowCount, err, io.ErrShortWrite)
		}
		if generatedCount > maxGeneratedCount {
			t.Errorf("rowCount = %d: generatedCount = %d, expected at most %d", rowCount, generatedCount, maxGeneratedCount)
		}
	}
}
