package itemtable

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func assertNoError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// buildXLSX returns a workbook whose second sheet has prices, shown in numberFormat. Its row 3 is hidden.
func buildXLSX(t *testing.T, numberFormat string, prices ...any) string {
	t.Helper()
	const sheet = "Stock"
	book := excelize.NewFile()
	assertNoError(t, book.SetSheetRow("Sheet1", "A1", &[]any{"Budget", 5000}))
	_, err := book.NewSheet(sheet)
	assertNoError(t, err)
	style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &numberFormat})
	assertNoError(t, err)
	assertNoError(t, book.SetSheetRow(sheet, "B2", &[]any{"Item", "Price"}))
	assertNoError(t, book.SetSheetRow(sheet, "B3", &[]any{"Hidden", 1}))
	assertNoError(t, book.SetRowVisible(sheet, 3, false))
	for index, price := range prices {
		assertNoError(t, book.SetSheetRow(sheet, fmt.Sprint("B", index+4), &[]any{string(rune('A' + index)), price}))
	}
	assertNoError(t, book.SetCellStyle(sheet, "C4", "C9", style))
	content, err := book.WriteToBuffer()
	assertNoError(t, err)
	return content.String()
}

func TestXLSXNumberFormats(t *testing.T) {
	const notes = ` / note: Sheet "Stock": only this sheet was read / note: Row 3: left out, as it is hidden`
	for numberFormat, expected := range map[string]string{
		"General":            "A=1299 / B=13" + notes,
		"0.000":              "A=1299 / B=13" + notes,
		"#,##0":              "A=1299 / B=13" + notes,
		`"$"#,##0.00`:        "A=$1299 / B=$13" + notes,
		`#,##0.00\ [$€-407]`: "A=1299 € / B=13 €" + notes,
		`[$CHF-807]\ #,##0`:  "A=CHF 1299 / B=CHF 13" + notes,
		`[$¥-411]#,##0`:      "A=¥1299 / B=¥13" + notes,
		`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`: "A=$1299 / B=$13" + notes,
		`_-* #,##0.00\ "kr"_-;\-* #,##0.00\ "kr"_-`:                  "A=1299 kr / B=13 kr" + notes,
		"dd.mm": `error: Sheet "Stock": Row 4: "22.07" is not a price`,
		"0%":    `error: Sheet "Stock": Row 4: "129900%" is not a price`,
	} {
		if actual := describeResult(readText(buildXLSX(t, numberFormat, 1299, 12.995))); actual != expected {
			t.Errorf("format %s gives %s, expected %s", numberFormat, actual, expected)
		}
	}
}

func TestODSUsesStoredValues(t *testing.T) {
	var rows strings.Builder
	for _, cells := range [][3]string{{"Sofa", "1299", "1.299"}, {"Benzin", "1.699", "1,699 €"}} {
		fmt.Fprintf(&rows, `<table:table-row><table:table-cell><text:p>%s</text:p></table:table-cell>`+
			`<table:table-cell office:value-type="float" office:value="%s"><text:p>%s</text:p></table:table-cell>`+
			`</table:table-row>`, cells[0], cells[1], cells[2])
	}
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range map[string]string{
		"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
		"content.xml": `<office:document-content><office:body><office:spreadsheet><table:table table:name="A">` +
			rows.String() + `</table:table></office:spreadsheet></office:body></office:document-content>`,
	} {
		file, err := archive.Create(name)
		assertNoError(t, err)
		_, err = io.WriteString(file, text)
		assertNoError(t, err)
	}
	assertNoError(t, archive.Close())
	assertReadings(t, map[string]string{content.String(): "Sofa=1299 € / Benzin=2 €"})
}
