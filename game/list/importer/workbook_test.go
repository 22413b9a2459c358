package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func TestWorkbookSkipsHiddenSheets(t *testing.T) {
	content := buildWorkbook(splitRecords("Hidden"), func(book *excelize.File) error {
		book.SetActiveSheet(requireValue(book.NewSheet("Sales")))
		return errors.Join(book.SetSheetVisible("Sheet1", false),
			fillSheet(book, "Sales", [][]string{{"Name", "Tickets"}, {"Ann\nLee"}, {}, {"", "4"}}),
			book.SetCellFloat("Sales", "B2", 2.5, 1, 64),
			fillSheet(book, "Costs", splitRecords("Send the costs to the office")))
	})
	result := assertOutcome(t, "a.xlsx", content, Options{}, "Ann Lee×2.5")
	assertEqual(t, "SheetNames", result.SheetNames, []string{"Sales", "Costs"})
	assertContains(t, "notes", formatNotes(result.Notes), `Only the sheet "Sales" was read, not "Costs"`)
	assertContains(t, "notes", formatNotes(result.Notes), "Row 4 left out")
	assertNotesLocalized(t, result.Notes, "Sales Name Tickets Costs")
}

func TestSecondSheetRaisesQuestion(t *testing.T) {
	content := buildWorkbook(splitRecords("Ann\nBo"), func(book *excelize.File) error {
		return fillSheet(book, "Year 8", splitRecords("Name\nCy"))
	})
	assertOutcome(t, "a.xlsx", content, Options{}, "--sheet? Cy")
	assertEqual(t, "title", assertOutcome(t, "a.xlsx", content, Options{Sheet: "sheet1"}, "Ann | Bo").Title, "a Sheet1")
	assertOutcome(t, "a.xlsx", content, Options{Sheet: "9"}, `error: it has no sheet "9", only "Sheet1" and "Year 8"`)
}

func TestHiddenRowsRaiseQuestion(t *testing.T) {
	content := buildWorkbook(splitRecords("Name\nAnn\nBo\nCy"), func(book *excelize.File) error {
		return book.SetRowVisible("Sheet1", 3, false)
	})
	assertOutcome(t, "a.xlsx", content, Options{}, "--hidden-rows? Ann | Cy")
	result := assertOutcome(t, "a.xlsx", content, Options{IncludesHiddenRows: ToggleYes}, "Ann | Bo | Cy")
	assertEqual(t, "HasHiddenRows", result.HasHiddenRows, true)
}

func TestMergedCells(t *testing.T) {
	for _, testCase := range []struct{ text, merges, expected string }{
		{"Name,,Tickets\nFirst,Last,\nAnn,Lee,2", "A1:B1 C1:C2", "Ann Lee×2"},
		{"Name,,Tickets\nAnn,,2\nBo,,3", "A1:B1 A2:B2 A3:B3", "Ann×2 | Bo×3"},
		{"Name,Phone,Tickets\nAnn,555-0101,2\n,555-0102,\nBo,,1", "A2:A3 C2:C3", "Ann×2 | Bo"},
		{"Name,Tickets\nAnn,2\nBo,", "B2:B3", "Ann×2 | Bo×2"},
		{"Name,Tickets\nSales\nAnn,2\nLegal\nBo,3\nCy,1", "A2:B2 A4:B4", "Ann×2 | Bo×3 | Cy"},
		{"Name,Tickets\nSales\nAnn,2\nLegal\nBo,3", "A2:B2 A4:B4", "Ann×2 | Bo×3"},
		{"Spring fair\n\nAnn\nBo", "A1:C2", "Ann | Bo"},
		{"Ann\nBo\nCy", "A1:B1 A2:B2 A3:B3", "Ann | Bo | Cy"},
	} {
		content := buildWorkbook(splitRecords(testCase.text), func(book *excelize.File) error {
			for merge := range strings.FieldsSeq(testCase.merges) {
				first, last, _ := strings.Cut(merge, ":")
				requireSuccess(book.MergeCell("Sheet1", first, last))
			}
			return nil
		})
		assertEqual(t, testCase.text, formatOutcome(readContent(t, "a.xlsx", content, Options{})), testCase.expected)
	}
}

func TestWeightsAreStoredValues(t *testing.T) {
	for numberFormat, expected := range map[string]string{
		"0": "Ann×1234.125", "0%": "Ann×1234.125", `#,##0.00 "lots"`: "Ann×1234.125", ";;;": "Ann×1234.125",
		"yyyy-mm-dd": `error: row 2: the weight "1903-05-18" is not a number`,
	} {
		content := buildWorkbook(splitRecords("Name,Weight\nAnn"), func(book *excelize.File) error {
			style := requireValue(book.NewStyle(&excelize.Style{CustomNumFmt: &numberFormat}))
			return errors.Join(book.SetCellFloat("Sheet1", "B2", 1234.125, -1, 64),
				book.SetCellStyle("Sheet1", "B2", "B2", style))
		})
		assertEqual(t, numberFormat, formatOutcome(readContent(t, "a.xlsx", content, Options{})), expected)
	}
}

// buildODS returns a spreadsheet with a hidden sheet, followed by one whose rows are rowsXML.
// In rowsXML, "<r" and "<c" abbreviate the elements of a row and a cell.
func buildODS(rowsXML string) string {
	expander := strings.NewReplacer("<r", "<table:table-row", "</r", "</table:table-row",
		"<c", "<table:table-cell", "</c", "</table:table-cell")
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	const mediaType = "application/vnd.oasis.opendocument.spreadsheet"
	requireValue(io.WriteString(requireValue(archive.Create("mimetype")), mediaType))
	requireValue(io.WriteString(requireValue(archive.Create("content.xml")), expander.Replace(
		`<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>`+
			`<table:table table:name="Old" table:style-name="hidden"><r><c>Zed</c></r></table:table>`+
			`<table:table table:name="List">`+rowsXML+`</table:table>`)))
	requireSuccess(archive.Close())
	return content.String()
}

func TestODS(t *testing.T) {
	const header = `<r><c>Name</c><c>Tickets</c></r>`
	const tooLarge = "error: a list file is at most 256 MB, also once unzipped"
	for rowsXML, expected := range map[string]string{
		`<r><c><text:p>Ann<text:s/>Lee</text:p><office:annotation>late</office:annotation></c></r>`: "Ann Lee",
		`<r table:number-rows-repeated="2"><c>Ann</c></r>`:                                          "Ann | Ann",
		header + `<r><c>Ann</c><c office:value="2.5">3</c></r>`:                                     "Ann×2.5",
		header + `<r><c>Ann</c></r><r table:visibility="filter"><c>Bo</c></r>`:                      "--hidden-rows? Ann",
		header + `<r><c>Ann</c></r><r><c table:formula="of:=A9" office:value="0">0</c></r>`:         "Ann",
		header + `<r><c table:number-rows-spanned="2">Ann</c><c>2</c></r>` +
			`<r><table:covered-table-cell/><c>4</c></r>`: "Ann×2 | Ann×4",
		`<r table:number-rows-repeated="999999999999999999999"/><r><c>Ann</c></r>`:                       "Ann",
		`<r table:number-rows-repeated="99999"><c table:number-columns-repeated="999999999">Ann</c></r>`: tooLarge,

		`<r table:number-rows-repeated="999999999"><c>Ann</c></r>`: "error: " + fmt.Sprint(errTooManyLines),
		`<r><c>Ann &broken</c></r>`:                                "error: " + fmt.Sprint(errNotWorkbook),
	} {
		assertEqual(t, rowsXML, formatOutcome(readContent(t, "a.ods", buildODS(rowsXML), Options{})), expected)
	}
}
