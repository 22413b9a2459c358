package itemtable

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/list/importer"
	"spinoff/game/money"
)

// describeResult returns the items as "name=price[picture]", followed by the notes, or the error.
func describeResult(result Result, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, row := range result.Rows {
		part := fmt.Sprintf("%s=%s%d%s", row.Name, result.Currency.Prefix, row.Price, result.Currency.Suffix)
		if row.PicturePath != "" {
			part += "[" + row.PicturePath + "]"
		}
		parts = append(parts, part)
	}
	for _, note := range result.Notes {
		parts = append(parts, "note: "+note.String())
	}
	return strings.Join(parts, " / ")
}

func readText(text string) (Result, error) {
	source, err := importer.ParseText(context.Background(), text)
	if err != nil {
		return Result{}, err
	}
	return ReadItems(context.Background(), source)
}

// assertReadings compares the description of each text with its value. One that ends in … is a prefix.
func assertReadings(t *testing.T, expectedByText map[string]string) {
	t.Helper()
	for text, expected := range expectedByText {
		actual := describeResult(readText(text))
		prefix, isPrefix := strings.CutSuffix(expected, "…")
		if actual != expected && (!isPrefix || !strings.HasPrefix(actual, prefix)) {
			t.Errorf("reading %.200q\n  actual %s\nexpected %s", text, actual, expected)
		}
	}
}

func TestPriceFormats(t *testing.T) {
	cases := map[string]string{}
	for cell, expected := range map[string]string{
		"$1,299.00": "$1299", "1.299,00 €": "1299 €", "CHF 1'299.-": "CHF 1299", "¥4,980": "¥4980", "1 299 kr": "1299 kr",
		"12,99": "13", "12.49": "12", "0.5": "1", "1299": "1299", "1,299": "1299", "1.299 €": "1299 €", "4,980円": "4980円",
		"R$ 1.299,90": "R$1300", "₹1,29,999": "₹129999", "1\u00a0299,50 zł": "1300 zł", "kr. 1.299,-": "kr. 1299",
		"1,000,000,000": "1000000000", "1.234.567": "1234567", "20 EUR": "20 EUR", "$.99": "$1",
	} {
		for _, pattern := range []string{"Name\tPrice\nSofa\t%s", "Sofa\t%s", "name,price\nSofa,\"%s\"", "Sofa: %s"} {
			cases[fmt.Sprintf(pattern, cell)] = "Sofa=" + expected
		}
	}
	assertReadings(t, cases)
}

func TestAmbiguousPriceIsSettledByItsColumn(t *testing.T) {
	assertReadings(t, map[string]string{
		"Sofa\t1.299\nMug\t12,99":       "Sofa=1299 / Mug=13",
		"Fuel\t1.699\nMug\t12.99":       "Fuel=2 / Mug=13",
		"Sofa;1,299\nMug;12.99":         "Sofa=1299 / Mug=13",
		"Sofa\t1.299\nHouse\t1.200.000": "Sofa=1299 / House=1200000",
		"Mug\t12\nSofa\t1.299":          `error: Row 2: the three digits that end "1.299" could be thousands or decimals…`,
		"Mug;12\nSofa;1,299":            `error: Row 2: the three digits that end "1,299"…`,
		"Sofa\t$1.299":                  "error: Row 1: the three digits…",
		"Sofa\t$1,299\nMug\t$12,99":     "error: Row 1: the three digits…",
		"A\t1.299\nB\t1,50\nC\t2.50":    "error: Row 1: the three digits…",
	})
}

func TestLayouts(t *testing.T) {
	cases := map[string]string{}
	for _, text := range []string{
		"Name,Price\nSofa,1299\nMug,13",
		"\ufeffsep=;\r\nPreis;Artikel\r\n1.299,00;Sofa\r\n;\r\n12,99;Mug\r\n",
		"Price list, spring items\n\nSKU,Product name,Qty,Cost,Retail price\nA1,Sofa,2,800,1299\nB2,Mug,30,4,13",
		"Name,Item,Value\nAnn,Sofa,1299\nBo,Mug,13",
		"Item,Description,Price\n1,Sofa,1299\n2,Mug,13",
		"Preis;Wert\nSofa;1299\nMug;13",
		"商品名,税込価格\nSofa,1299\nMug,13", "Товар|Цена\nSofa|1299\nMug|13", "Artículo\tPrecio\nSofa\t1299\nMug\t13",
		"item_name,unitPrice\nSofa,1299\nitem_name,unitPrice\nMug,13",
		"Sofa,1299\nMug,13", "1299\tSofa\n13\tMug", "1,Sofa,1299\n2,Mug,13", "Sofa;1299,00\nMug;12,99",
		"Sofa, 1,299.00\nMug, 13", "Sofa - 1299\nMug - 12,99", "Sofa 1,299\nMug 13", "Sofa      1299\nMug         13",
		"Name, Price\nSofa, 1299\nMug, 13",
	} {
		cases[text] = "Sofa=1299 / Mug=13"
	}
	assertReadings(t, cases)
	assertReadings(t, map[string]string{
		"Sofa, $1,299\nTV, $1,500":                        "Sofa=$1299 / TV=$1500",
		"Sofa\t2\t$1,299\nMug\t6\t$13":                    "Sofa=$1299 / Mug=$13",
		"Sofa,1299,a/sofa.JPG\nMug,13,":                   "Sofa=1299[a/sofa.JPG] / Mug=13",
		"Product image,Product,Price (€)\ns.png,Sofa,9":   "Sofa=€9[s.png]",
		"Item;CHF\nSofa;9":                                "Sofa=CHF 9",
		"Name,Price\nSofa,$9\nMug,8 USD\nPen,7":           "Sofa=$9 / Mug=$8 / Pen=$7",
		"Name,Price\n2048,9\n\"Sofa, red\",8\n=1+1,7":     "2048=9 / Sofa, red=8 / =1+1=7",
		"Name,Price\nValue pack,9\nTotal Gym,8\nTotal,17": "Value pack=9 / Total Gym=8 / note: Row 4: left out as a total",
		"Tuote;Hinta\nSofa;9":                             "Sofa=9 / note: Row 1: left out as a title or a heading",
		"Item;Hinta;Photo\nSofa;9":                        "Sofa=9 / note: No heading says “Price”, so column 2…",
		"Mug,9\nmug,9\nMug,8\nMug (2),7": `Mug=9 / Mug (3)=8 / Mug (2)=7 / note: Row 2: left out, as it repeats an ` +
			`earlier row / note: Row 3: an earlier item has this name, so it is now "Mug (3)"`,
	})
}

func TestInvalidRowIsRefusedWithItsNumber(t *testing.T) {
	cases := map[string]string{}
	for row, expected := range map[string]string{
		"Mug,":                  "the price is missing",
		"Mug":                   "the price is missing",
		",5":                    "the name is missing",
		"Mug,free":              `"free" is not a price`,
		"Value item,ask price":  `"ask price" is not a price`,
		"Mug,10-20":             `"10-20" is not a price`,
		"Mug,2k":                `"2k" is not a price`,
		"Mug,-$5":               `the price "-$5" is negative`,
		"Mug,($5.00)":           `the price "($5.00)" is negative`,
		"Mug,0.49":              `the price "0.49" rounds to 0, and the minimum is 1`,
		"Mug,1000000001":        `the price "1000000001" is above the limit of 1,000,000,000`,
		"Mug,5 €":               "this price is in €, but the column is in $; use one currency",
		"Mug,$1,299.00":         "a comma has split…",
		"Mug,12,99":             "a comma has split…",
		"Mug, large,12":         "a comma has split…",
		"Mug,$1,299.00,mug.png": "a comma has split…",
	} {
		cases["Name,Price,Picture\nSofa,$777\n\n"+row+"\nPen,$888"] = "error: Row 4: " + expected
	}
	assertReadings(t, cases)
	assertReadings(t, map[string]string{
		"":                                "error: no prices were found…",
		"Ann\nBo":                         "error: no prices were found…",
		"1,Ann\n2,Bo":                     "error: no prices were found…",
		"Name,Qty\nSofa,4":                "error: no prices were found…",
		"Name,Price":                      "error: no prices were found…",
		"Name,Price\nSofa,tbd":            `error: Row 2: "tbd" is not a price`,
		"Sofa,9\nMug,free\nPen,":          `error: Row 2: "free" is not a price`,
		"Sofa,9x\nMug,5":                  `error: Row 1: "9x" is not a price`,
		"Sofa,$1,299\nMug,$5":             "error: Row 1: a comma has split…",
		"Sofa,12,99\nMug,14,50":           "error: columns 2 and 3 could both be the prices…",
		"Mug 5\nPhone 15 799":             "error: Row 2: it is not clear where the name ends…",
		"Name,Price (€)\nSofa,$5":         "error: Row 2: this price is in $, but the column is in €…",
		"A\t$5\nB\t5 USD\nC\t5 CAD":       "error: Row 3: this price is in CAD, but the column is in USD…",
		"Item,Old price,New price\nA,5,6": "error: columns 2 and 3 could both be the prices…",
	})
}

func generateRows(rowCount int) string {
	var text strings.Builder
	for index := range rowCount {
		fmt.Fprintf(&text, "Thing %d,\"$%d,299.00\"\n", index, index%900+1)
	}
	return "Name,Price\n" + text.String()
}

func TestItemCountLimit(t *testing.T) {
	if result, err := readText(generateRows(MaxItemCount)); len(result.Rows) != MaxItemCount {
		t.Errorf("read %d rows with error %v, expected %d", len(result.Rows), err, MaxItemCount)
	}
	const expected = "error: a set can have at most 2,000 items"
	assertReadings(
		t,
		map[string]string{generateRows(MaxItemCount + 1): expected, generateRows(3 * MaxItemCount): expected},
	)
}

func TestArbitraryCellsGiveValidItemsOrAnError(t *testing.T) {
	fragments := []string{
		"Mug",
		"Price",
		"Name",
		"Total",
		"a.png",
		"1",
		"299",
		"$",
		"€",
		".",
		",",
		";",
		"\t",
		" ",
		"\n",
		"\"",
		"-",
	}
	rapid.Check(t, func(t *rapid.T) {
		result, err := readText(strings.Join(rapid.SliceOfN(rapid.SampledFrom(fragments), 0, 40).Draw(t, "text"), ""))
		if (err == nil) == (len(result.Rows) == 0) {
			t.Fatalf("read %d rows with error %v", len(result.Rows), err)
		}
		for _, row := range result.Rows {
			if row.Name == "" || row.Price < 1 || row.Price > money.MaxPrice {
				t.Fatalf("row %+v is invalid", row)
			}
		}
	})
}

func BenchmarkReadLargestSet(b *testing.B) {
	text := generateRows(MaxItemCount)
	for b.Loop() {
		if _, err := readText(text); err != nil {
			b.Fatal(err)
		}
	}
}
