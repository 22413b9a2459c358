package importer

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

// requireValue returns value, and panics if err is not nil.
func requireValue[T any](value T, err error) T {
	requireSuccess(err)
	return value
}

func requireSuccess(err error) {
	if err != nil {
		panic(err)
	}
}

func assertEqual[T any](tb testing.TB, subject string, actual, expected T) {
	tb.Helper()
	if !reflect.DeepEqual(actual, expected) {
		tb.Errorf("%s = %+v, expected %+v", subject, actual, expected)
	}
}

func assertContains(tb testing.TB, subject, actual, expected string) {
	tb.Helper()
	if !strings.Contains(actual, expected) {
		tb.Errorf("%s = %q, expected it to contain %q", subject, actual, expected)
	}
}

// readContent reads content as a file called fileName, or as pasted text if fileName is empty.
func readContent(tb testing.TB, fileName, content string, options Options) (Result, error) {
	source, err := parseContent(tb.Context(), fileName, []byte(content))
	if err != nil {
		return Result{}, err
	}
	return source.ReadList(tb.Context(), options)
}

// formatOutcome returns any error, or else the flag of each question and the entries that can win:
// "--header? Ann | Bo×2".
func formatOutcome(result Result, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var flags string
	for _, question := range result.Questions {
		flags += question.Kind.GetFlag() + "? "
	}
	var labels []string
	for index, entry := range result.List.Entries {
		if result.List.CanWin(index) {
			labels = append(labels, strings.TrimSuffix(entry.Name+"×"+list.FormatWeight(entry.Weight), "×1"))
		}
	}
	return flags + strings.Join(labels, " | ")
}

// assertOutcome also asserts that the effective options give the same list with no question.
func assertOutcome(t *testing.T, fileName, content string, options Options, expected string) Result {
	t.Helper()
	subject := strconv.Quote(truncateBytes(content, 100))
	result, err := readContent(t, fileName, content, options)
	assertEqual(t, subject, formatOutcome(result, err), expected)
	if err == nil {
		answered, err := readContent(t, fileName, content, result.Options)
		assertEqual(t, subject+" with its effective options", formatOutcome(answered, err),
			formatOutcome(Result{List: result.List}, nil))
	}
	return result
}

func formatNotes(notes Notes) string {
	var lines []string
	for index := range notes.CountNotes() {
		lines = append(lines, notes.GetNote(index).String())
	}
	return strings.Join(lines, "\n")
}

var quotedTextPattern = regexp.MustCompile(`"[^"]*"`)

// assertLocalizedForInput is messagetest.AssertLocalized, with every quoted substring of input as user text.
func assertLocalizedForInput(t *testing.T, m message.Message, input string, userTexts ...string) {
	t.Helper()
	for _, quoted := range quotedTextPattern.FindAllString(m.String(), -1) {
		if text, err := strconv.Unquote(quoted); err == nil && strings.Contains(input, text) {
			userTexts = append(userTexts, quoted)
		}
	}
	messagetest.AssertLocalized(t, m, userTexts...)
}

func assertNotesLocalized(t *testing.T, notes Notes, input string, userTexts ...string) {
	t.Helper()
	for index := range notes.CountNotes() {
		assertLocalizedForInput(t, notes.GetNote(index), input, userTexts...)
	}
}

func formatRecords(records [][]string, separator rune) string {
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	requireSuccess(writer.WriteAll(records))
	return text.String()
}

// buildWorkbook returns an .xlsx file whose first sheet holds records, after edit has been applied.
func buildWorkbook(records [][]string, edit func(book *excelize.File) error) string {
	book := excelize.NewFile()
	requireSuccess(fillSheet(book, "Sheet1", records))
	if edit != nil {
		requireSuccess(edit(book))
	}
	return requireValue(book.WriteToBuffer()).String()
}

// fillSheet creates the sheet if it is missing.
func fillSheet(book *excelize.File, sheetName string, records [][]string) error {
	requireValue(book.NewSheet(sheetName))
	for index := range records {
		if err := book.SetSheetRow(sheetName, "A"+strconv.Itoa(index+1), &records[index]); err != nil {
			return err
		}
	}
	return nil
}

// splitRecords splits text at line breaks and commas.
func splitRecords(text string) (records [][]string) {
	for line := range strings.SplitSeq(text, "\n") {
		records = append(records, strings.Split(line, ","))
	}
	return records
}

func buildZipWithSize(uncompressedSize uint64) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	header := &zip.FileHeader{Name: "xl/worksheets/sheet1.xml", UncompressedSize64: uncompressedSize}
	requireValue(archive.CreateRaw(header))
	requireSuccess(archive.Close())
	return content.String()
}
