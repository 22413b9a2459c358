package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"spinoff/game/list"
)

// buildStyledWorkbook has each kind of value in each of several number formats.
func buildStyledWorkbook(isDate1904 bool) string {
	return buildWorkbook(nil, func(book *excelize.File) error {
		err := book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &isDate1904})
		values := []any{
			"Ann", "R&D <1>", "王芳 _x0041_", "007", 7, -1234.5, 0.1 + 0.2, 1e21, true,
			time.Date(2027, 5, 3, 9, 30, 0, 0, time.UTC), []excelize.RichTextRun{{Text: "Bo "}, {Text: "Lee"}},
		}
		for index, format := range []string{"General", "0.0%", "#,##0.00 €", "00000", "d mmm yyyy", "@", `"Mr "@`} {
			rowNumber := index + 1
			style := requireValue(book.NewStyle(&excelize.Style{CustomNumFmt: &format}))
			err = errors.Join(err, book.SetSheetRow("Sheet1", fmt.Sprint("A", rowNumber), &values),
				book.SetCellRichText("Sheet1", fmt.Sprint("K", rowNumber), values[10].([]excelize.RichTextRun)),
				book.SetCellStyle("Sheet1", fmt.Sprint("A", rowNumber), fmt.Sprint("K", rowNumber), style))
		}
		return err
	})
}

func TestCellsAreDisplayedAsExcelizeDisplaysThem(t *testing.T) {
	for _, isDate1904 := range []bool{false, true} {
		content := buildStyledWorkbook(isDate1904)
		rows := requireValue(loadWorkbook(t.Context(), []byte(content)))[0].rows
		expectedRows := requireValue(requireValue(excelize.OpenReader(strings.NewReader(content))).GetRows("Sheet1"))
		assertEqual(t, "the row count", len(rows), len(expectedRows))
		for rowIndex, expected := range expectedRows {
			for index, cell := range expected {
				expected[index] = list.NormalizeWhitespace(cell)
			}
			assertEqual(t, fmt.Sprint("row ", rowIndex+1), rows[rowIndex].cells, expected)
		}
	}
}

// editPart returns the archive content with the part at partPath replaced by the result of edit.
func editPart(content, partPath string, edit func([]byte) []byte) []byte {
	archive := requireValue(zip.NewReader(strings.NewReader(content), int64(len(content))))
	var edited bytes.Buffer
	writer := zip.NewWriter(&edited)
	for _, file := range archive.File {
		if file.Name != partPath {
			requireSuccess(writer.Copy(file))
			continue
		}
		requireValue(requireValue(writer.Create(partPath)).Write(edit(requireValue(readPart(archive, partPath)))))
	}
	requireSuccess(writer.Close())
	return edited.Bytes()
}

func TestPhoneticGuideIsNotPartOfName(t *testing.T) {
	content := editPart(buildWorkbook(splitRecords("山田"), nil), "xl/sharedStrings.xml", func(part []byte) []byte {
		return bytes.Replace(part, []byte("</si>"), []byte(`<rPh sb="0" eb="2"><t>ヤマダ</t></rPh></si>`), 1)
	})
	assertOutcome(t, "a.xlsx", string(content), Options{}, "山田")
}

func TestTruncatedWorksheetIsRefusedAndDamagedOneNeverPanics(t *testing.T) {
	const partPath = "xl/worksheets/sheet1.xml"
	content := buildStyledWorkbook(false)
	rapid.Check(t, func(t *rapid.T) {
		_, err := loadWorkbook(t.Context(), editPart(content, partPath, func(part []byte) []byte {
			return part[:rapid.IntRange(0, len(part)-1).Draw(t, "length")]
		}))
		if err == nil {
			t.Fatal("loadWorkbook accepted a truncated worksheet")
		}
		_, _ = loadWorkbook(t.Context(), editPart(content, partPath, func(part []byte) []byte {
			insertion := rapid.SampledFrom([]string{"<", "<!", "<![", "</", `"`, "&#", "&#x110000;", "=", "\xff", "/>"})
			return slices.Insert(part, rapid.IntRange(0, len(part)).Draw(t, "index"), []byte(insertion.Draw(t, "text"))...)
		}))
	})
}

func TestISODateIsDisplayedInItsFormat(t *testing.T) {
	content := editPart(buildStyledWorkbook(false), "xl/worksheets/sheet1.xml", func(part []byte) []byte {
		dateCell := regexp.MustCompile(`(<c r="J5" s="\d+")><v>[^<]*`)
		assertEqual(t, "whether J5 is a number", dateCell.Match(part), true)
		return dateCell.ReplaceAll(part, []byte(`$1 t="d"><v>2027-06-04T09:30:00Z`))
	})
	assertEqual(t, "J5", requireValue(loadWorkbook(t.Context(), content))[0].rows[4].cells[9], "4 Jun 2027")
}
