package prizetable

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"

	"spinoff/game/draw"
)

const cleanTable = "Prize,Quantity,Eligible\nBike,1,\nMug,2,Department=Sales\n"

var cleanPrizes = []draw.Prize{{Name: "Bike", Quantity: 1}, {Name: "Mug", Quantity: 2, Condition: inSales}}

func requireSuccess(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readCSV(t *testing.T, content string) ([]draw.Prize, error) {
	path := filepath.Join(t.TempDir(), "prizes.csv")
	requireSuccess(t, os.WriteFile(path, []byte(content), 0o600))
	return ReadFile(t.Context(), path)
}

func TestReadFileAcceptsVariants(t *testing.T) {
	utf16Table, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().
		String(strings.ReplaceAll(cleanTable, ",", "\t"))
	requireSuccess(t, err)
	for _, content := range []string{
		cleanTable, utf16Table,
		"\uFEFFsep=;\r\n" + strings.NewReplacer(",", ";", "\n", "\r\n").Replace(cleanTable),
		"Who can win?,QTY.,Value,prize name,Sponsor\nEveryone,1.0,500,Bike,Acme\nDepartment = Sales,2.0,4,Mug,\n",
		"Bike,1,All\nMug,2,Department=Sales\n",
		"Party prizes,,\nPrizes,final,\n,,\n" + cleanTable + ",,\nTotal,3,\n",
		cleanTable + ",3,\n",
		"No.,Item,Description,Count,Rule\n1,Bike,Red,1,-\n2,Mug,Blue,2,Department=Sales\n",
		"Goodie,Quantity,Audience\nBike,1,\nMug,2,Department=Sales\n",
		"Prize,Amount,Eligible\nBike,1,\nMug,2,Department=Sales\n",
		"Prize,Value,Eligible\nBike,500,\n2 x Mug,4,Department=Sales\n",
		"Prize,Quantity,Eligible\nBike,1,\nPrize,Quantity,Eligible\nMug,2,Department=Sales\n",
		"Bike\n2 x Mug, Department=Sales\n",
	} {
		actual, err := readCSV(t, content)
		assertPrizes(t, content, actual, err, cleanPrizes...)
	}
}

func TestReadFileNamesRowAndCause(t *testing.T) {
	for content, expected := range map[string]string{
		"Prize,Quantity\n":                    "at least one prize",
		cleanTable + "Pen,,\n":                `row 4: "Pen" has no quantity`,
		cleanTable + ",7,\n":                  "row 4: the prize has no name",
		cleanTable + "Pen,2.5,\n":             `row 4: the quantity "2.5": whole numbers only`,
		cleanTable + "Pen,2.000,\n":           `row 4: the quantity "2.000"`,
		cleanTable + "Pen,1,Sales\n":          `row 4: "Sales" does not say who is eligible`,
		cleanTable + "Total,9,\n":             `row 4: the total is "9", but the quantities above it add up to 3`,
		cleanTable + "\"Pen,1,\nCap,1,\n":     "row 4: a quotation mark",
		"Pen,1,\n" + cleanTable:               "row 1: this prize is above the headings",
		"Prize,Quantity\n$1,500,2\n":          "row 2: it has more cells",
		"Prize,Amount\nVoucher,50\n":          `row 1: column 2, "Amount", may or may not be the quantity`,
		"No.,Prize\n1,Bike\n2,Mug\n":          `row 1: column 1, "No."`,
		"Prize,Lots\nBike,1\nMug,2\n":         `row 1: column 2, "Lots"`,
		"Prize,Qty,Winners\nBike,1,2\n":       `"Qty" and "Winners"`,
		"Quantity,Value\n1,2\n":               "no column has the heading Prize",
		"Bike,1,500\nMug,2,4\n":               "row 1: it is not clear what each column is",
		"1,Bike\n2,Mug\n":                     "row 1: it is not clear what each column is",
		"Bike,1,Sales\nMug,2,Marketing\n":     "row 1: it is not clear what each column is",
		"Summer party\nBike,1\nMug,2\n":       `row 1: "Summer party" has no quantity`,
		"Goodie,Lots\nBike,1\nMug,2\nPen,3\n": `row 1: the quantity "Lots"`,
		"Bike,1\n$1,500\n":                    "row 1",
		"Bike,Sales\nMug,Marketing\n":         "row 1: it is not clear what each column is",
	} {
		_, err := readCSV(t, content)
		assertErrorContains(t, content, err, expected)
	}
}

func TestReadFileSelectsSheet(t *testing.T) {
	book := excelize.NewFile()
	addSheet := func(name string, rows ...[]any) {
		_, err := book.NewSheet(name)
		requireSuccess(t, err)
		for index, row := range rows {
			cell, _ := excelize.CoordinatesToCellName(2, index+2)
			requireSuccess(t, book.SetSheetRow(name, cell, &row))
		}
	}
	readBook := func() ([]draw.Prize, error) {
		path := filepath.Join(t.TempDir(), "party.xlsx")
		requireSuccess(t, book.SaveAs(path))
		return ReadFile(t.Context(), path)
	}
	header := []any{"Prize", "Quantity", "Eligible"}
	addSheet("Staff", []any{"Name", "Department"}, []any{"Ann", "Sales"})
	addSheet("2027", header, []any{"Bike", 1}, []any{"Mug", 2.0, "Department=Sales"})
	actual, err := readBook()
	assertPrizes(t, "one table of prizes", actual, err, cleanPrizes...)

	addSheet("2026", header, []any{"Pen", 1})
	_, err = readBook()
	assertErrorContains(t, "two tables of prizes", err, `the sheets "2027" and "2026"`)

	requireSuccess(t, book.SetSheetName("2027", "Prizes"))
	actual, err = readBook()
	assertPrizes(t, "a sheet named Prizes", actual, err, cleanPrizes...)

	requireSuccess(t, book.SetRowVisible("Prizes", 4, false))
	_, err = readBook()
	assertErrorContains(t, "a hidden row", err, "row 4: it is hidden")
}
