package importer

import (
	"fmt"
	"strings"
	"testing"
)

// formatStockOutcome returns any error, or else the flag of each question and every entry: "Mug×5 (2)" has the
// weight 5 and the stock 2, and "Mug (2)" has its stock as its weight.
func formatStockOutcome(result Result, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var labels []string
	for _, question := range result.Questions {
		labels = append(labels, question.Kind.GetFlag()+"?")
	}
	for index, entry := range result.List.Entries {
		label := entry.Name
		stock := result.List.GetStock(index)
		if !stock.IsWeight {
			label += fmt.Sprintf("×%v", entry.Weight)
		}
		if stock.Total > 0 {
			label += fmt.Sprintf(" (%d)", stock.Total)
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, " | ")
}

func TestStockColumn(t *testing.T) {
	second := Options{StockColumn: ParseColumnRef("2")}
	for _, testCase := range []struct {
		content  string
		options  Options
		expected string
	}{
		{"Ann,10\nBo,2\nCy,1", Options{}, "Ann×10 | Bo×2 | Cy×1"},
		{"Prize,Quantity\nMug,2\nBike,1", Options{}, "Mug×2 | Bike×1"},
		{"Sticker,10\nMug,2\nBike,1", second, "Sticker (10) | Mug (2) | Bike (1)"},
		{"Sticker,1\nMug,2\nBike,3", second, "Sticker (1) | Mug (2) | Bike (3)"},
		{"Sticker x10\nMug x2\nBike", second, "Sticker (10) | Mug (2) | Bike (1)"},
		{"Prize,Stock\nSticker,\"1,200\"\nMug,0\nTry again,", Options{}, "Sticker (1200) | Mug×0 | Try again×1"},
		{"Gift\tIn stock\nSticker\t10\nMug\t2", Options{}, "Sticker (10) | Mug (2)"},
		{"Gewinn;Bestand\nTasse;2\nRad;1", Options{}, "Tasse (2) | Rad (1)"},
		{"奖品,库存\n杯子,2\n车,1", Options{}, "杯子 (2) | 车 (1)"},
		{"Prize,Stock,Weight\nSticker,10,50\nMug,2,\nPen,,3", Options{}, "Sticker×50 (10) | Mug (2) | Pen×3"},
		{"Prize,Qty in stock,Chance\nSticker,10,0.5\nMug,2,2", Options{}, "Sticker×0.5 (10) | Mug×2 (2)"},
		{"Prize,Stock\nSticker,10\nMug,2", Options{WeightColumn: NoColumn}, "Sticker×1 (10) | Mug×1 (2)"},
		{"Prize,Stock\nMug,2\nPen,5", Options{StockColumn: NoColumn}, "--weight-column? | Mug×2 | Pen×5"},
		{"Prize,Stock\nMug,yes\nPen,no", Options{}, "Mug×1 | Pen×1"},
		{"Mitarbeiter;Stock\nAnn;2\nBo;5", Options{}, "--weight-column? | Ann×2 | Bo×5"},
		{"Sticker\t10 in stock\nMug\t×1\t2 in stock\nPen", Options{}, "Sticker (10) | Mug×1 (2) | Pen×1"},
		{"Pen\nSticker\t10 in stock\nMug\t2 in stock", Options{}, "Pen×1 | Sticker (10) | Mug (2)"},
		{"Name,Weight,Colour,On,Drawn,Stock\nAnn,2,,yes,no,5", Options{}, "Ann×2"},
		{
			"Prize,Stock\nMug,2\nPen,2.5", Options{},
			`error: row 3: the stock "2.5" is not a whole number from 0 to 1,000,000,000`,
		},
	} {
		actual := formatStockOutcome(readContent(t, "", testCase.content, testCase.options))
		assertEqual(t, testCase.content, actual, testCase.expected)
	}
}
