package prizetable

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/draw"
	"spinoff/game/list"
)

var (
	inSales = list.Condition{Column: "Department", Value: "Sales"}
	notTemp = list.Condition{Column: "Contract", Value: "Temp", IsNegated: true}
)

func assertPrizes(t *testing.T, input string, actual []draw.Prize, err error, expected ...draw.Prize) {
	t.Helper()
	if err != nil || !slices.Equal(actual, expected) {
		t.Errorf("%q gives %#v, %v; expected %#v", input, actual, err, expected)
	}
}

func assertErrorContains(t *testing.T, input string, err error, expected string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("%.80q: err = %v, expected %q", input, err, expected)
	}
}

func TestParseTextReadsTypedLine(t *testing.T) {
	for line, expected := range map[string]draw.Prize{
		"Bike":                              {Name: "Bike", Quantity: 1},
		"3 x Mug":                           {Name: "Mug", Quantity: 3},
		"3x Mug":                            {Name: "Mug", Quantity: 3},
		"3 X Mug":                           {Name: "Mug", Quantity: 3},
		"3×Mug":                             {Name: "Mug", Quantity: 3},
		"Mug x3":                            {Name: "Mug", Quantity: 3},
		"Mug X 3":                           {Name: "Mug", Quantity: 3},
		"Mug x 3":                           {Name: "Mug", Quantity: 3},
		"Mug, x3":                           {Name: "Mug", Quantity: 3},
		"Mug×3":                             {Name: "Mug", Quantity: 3},
		"Mug (x3)":                          {Name: "Mug", Quantity: 3},
		"1,000 x Sticker":                   {Name: "Sticker", Quantity: 1000},
		"Xbox 360 x2":                       {Name: "Xbox 360", Quantity: 2},
		"$50 x 2":                           {Name: "$50", Quantity: 2},
		"2 x 4x4 tour":                      {Name: "4x4 tour", Quantity: 2},
		"Xbox 360":                          {Name: "Xbox 360", Quantity: 1},
		"4x4 tour":                          {Name: "4x4 tour", Quantity: 1},
		"2 Xbox games":                      {Name: "2 Xbox games", Quantity: 1},
		"Box 3":                             {Name: "Box 3", Quantity: 1},
		"2 cinema tickets":                  {Name: "2 cinema tickets", Quantity: 1},
		"Print 8 x 10":                      {Name: "Print 8 x 10", Quantity: 1},
		"3 x 10 euros":                      {Name: "10 euros", Quantity: 3},
		"BMW X5":                            {Name: "BMW X5", Quantity: 1},
		"1 x Lego x2":                       {Name: "Lego x2", Quantity: 1},
		"3":                                 {Quantity: 3},
		"1,000":                             {Quantity: 1000},
		"$1,000":                            {Name: "$1,000", Quantity: 1},
		"$1,500":                            {Name: "$1,500", Quantity: 1},
		"Voucher, 1,000 euros":              {Name: "Voucher, 1,000 euros", Quantity: 1},
		"Voucher 12,50":                     {Name: "Voucher 12,50", Quantity: 1},
		"Voucher, 50 euros":                 {Name: "Voucher, 50 euros", Quantity: 1},
		"2 x Wine, 2019":                    {Name: "Wine, 2019", Quantity: 2},
		"Prize":                             {Name: "Prize", Quantity: 1},
		`1 x "E=mc2 ""poster"""`:            {Name: `E=mc2 "poster"`, Quantity: 1},
		"3 x Mug, Department=Sales":         {Name: "Mug", Quantity: 3, Condition: inSales},
		"Mug x3 (Department = Sales)":       {Name: "Mug", Quantity: 3, Condition: inSales},
		`Mug for Department=="Sales"`:       {Name: "Mug", Quantity: 1, Condition: inSales},
		"Gift; Contract<>Temp":              {Name: "Gift", Quantity: 1, Condition: notTemp},
		"Voucher, 50 euros, Contract!=Temp": {Name: "Voucher, 50 euros", Quantity: 1, Condition: notTemp},
		"Mug (big), Site (city)=Paris, TX": {
			Name: "Mug (big)", Quantity: 1, Condition: list.Condition{Column: "Site (city)", Value: "Paris, TX"},
		},
	} {
		for _, text := range []string{line, FormatText([]draw.Prize{expected})} {
			actual, err := ParseText(text)
			assertPrizes(t, text, actual, err, expected)
		}
	}
}

func TestParseTextReadsLinesAndPastedRows(t *testing.T) {
	for _, text := range []string{
		" Bike \r\n\n2 x Mug\n", "Bike\t1\nMug\t2", "Bike,1\nMug,2", "Bike; 1\nMug; 2", "Bike\t1\n2 x Mug",
		"Bike, x1\nMug, x2", "Prize\tQty\nBike\t1\nMug x2", "Prizes:\nBike\nMug x2", "Bike\t1\t\nMug\t2\tAll",
		"| Prize | Quantity |\n|---|---|\n| Bike | 1 |\n| Mug | 2 |", "Prize   Quantity\nBike    1\nMug     2",
	} {
		actual, err := ParseText(text)
		assertPrizes(t, text, actual, err, draw.Prize{Name: "Bike", Quantity: 1}, draw.Prize{Name: "Mug", Quantity: 2})
	}
}

func TestParseTextRejectsInvalidText(t *testing.T) {
	for text, expected := range map[string]string{
		"\n":                       "at least one prize",
		"0 x Mug":                  `"0 x Mug": the minimum is 1`,
		"Mug x1000001":             "the maximum is 1,000,000",
		"Bike\n1,000,000 x Mug":    "at most 1,000,000 picks",
		"Bike\nMug, 3":             `line 2: "Mug, 3" can be read in two ways; write "3 x Mug" or "1 x Mug, 3"`,
		"Voucher, 50\nVoucher, 20": "line 1",
		"Mug Department=Sales":     "put a comma before the condition",
		"Mug, Age>=18":             "does not say who is eligible",
		"Mug, Site=A, Team=B":      "more than one condition",
		strings.Repeat("é", 201):   "at most 200 characters",
		strings.Repeat("Mug\n", draw.MaxPrizeCount+1): "at most 10,000 different prizes",
		strings.Repeat("Mug\n", maxRowCount+1):        "at most 10,000 different prizes",
	} {
		_, err := ParseText(text)
		assertErrorContains(t, text, err, expected)
	}
}

func TestFormatTextReadsBack(t *testing.T) {
	token := rapid.SampledFrom([]string{
		"Mug", "Prize", "Quantity", "Total", "All", "1", "3", "000", " ", " ", "x", "×",
		",", ", ", ";", "|", "=", "!", `"`,
		"(", ")", " for ", "<>", "---", "'", "sep=", "<html", "é",
	})
	text := rapid.Map(rapid.SliceOfN(rapid.OneOf(token, token, token, rapid.StringN(1, 2, 8)), 0, 6),
		func(tokens []string) string { return list.NormalizeWhitespace(strings.Join(tokens, "")) })
	prize := rapid.Custom(func(t *rapid.T) draw.Prize {
		prize := draw.Prize{Name: text.Draw(t, "name"), Quantity: rapid.IntRange(1, 2000).Draw(t, "quantity")}
		if rapid.Bool().Draw(t, "hasCondition") {
			condition, _ := list.ParseCondition(text.Draw(t, "column") + "=" + text.Draw(t, "value"))
			// The column "a!" of "a! =b" has no spelling.
			if !strings.HasSuffix(condition.Column, "!") {
				prize.Condition = condition
			}
		}
		return prize
	})
	rapid.Check(t, func(t *rapid.T) {
		expected := rapid.SliceOfN(prize, 1, 4).Draw(t, "prizes")
		formatted := FormatText(expected)
		if actual, err := ParseText(formatted); err != nil || !slices.Equal(actual, expected) {
			t.Fatalf("%q gives %#v, %v", formatted, actual, err)
		}
	})
}
