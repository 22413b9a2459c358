package draw

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestParseTicketsAcceptsTypedForms(t *testing.T) {
	for _, testCase := range []struct {
		text, canonical string
		ticketCount     int64
	}{
		{"1-45", "1-45", 45},
		{"1-5000, except 120-180", "1-119, 181-5000", 4939},
		{"1-10 (Except 3, 5 and 9–10)", "1-2, 4, 6-8", 6},
		{"1-10 except 1 except 2", "3-10", 8},
		{" 1 – 5 ; 7\n9 to 10 ", "1-5, 7, 9-10", 8},
		{"6..9, 1-5", "1-9", 9},
		{"#1-#3", "1-3", 3},
		{"１－９", "1-9", 9},
		{"0-9", "0-9", 10},
		{"7", "7", 1},
		{"1,2,3", "1-3", 3},
		{"001-100", "001-100", 100},
		{"0001-2000, except 1-1500", "1501-2000", 500},
		{"01-09, 10-20", "01-20", 20},
		{"1-5, 06-09", "1-5, 06-09", 9},
		{"B1-B5, A001-250", "A001-A250, B1-B5", 255},
		{"A-01 - A-10, except a5", "A-01-A-04, A-06-A-10", 9},
		{"Blue 1-50, Pink 1-50", "Blue 1-Blue 50, Pink 1-Pink 50", 100},
		{"Blue 1-50, 60-70", "60-70, Blue 1-Blue 50", 61},
		{"1-500 pink", "pink 1-pink 500", 500},
		{"1-500 (pink)", "pink 1-pink 500", 500},
		{"001 to 500 in Pink", "Pink 001-Pink 500", 500},
		{"1-1,500 pink tickets", "pink 1-pink 1500", 1500},
		{"1-500 inclusive", "1-500", 500},
		{"Pink (1-50), Blue (1-9)", "Blue 1-Blue 9, Pink 1-Pink 50", 59},
		{"Pink tickets 1-50 and Blue no. 7", "Blue 7, Pink 1-Pink 50", 51},
		{"Pink: 1-5, 8-9\nBlue: 1-5", "Blue 1-Blue 5, Pink 1-Pink 5, Pink 8-Pink 9", 12},
		{"1-9, 1-5 pink, 7 pink", "1-9, pink 1-pink 5, pink 7", 15},
		{"A1-A9, except 5", "A1-A4, A6-A9", 8},
		{"A1-A5, B6-B9 except 9", "A1-A5, B6-B8", 8},
		{"1-5, A1-A5 except 5, A1", "1-4, A2-A5", 8},
		{
			"Pink 1-500, Blue 1-500 except Blue 17, 44",
			"Blue 1-Blue 16, Blue 18-Blue 43, Blue 45-Blue 500, Pink 1-Pink 500", 998,
		},
		{"A1-9, B1-9 except A1, 2, B8 and 9", "A3-A9, B1-B7", 14},
		{"1-9 a, 1-9 b except 1 a, 8, 9 (b)", "a 2-a 9, b 1-b 7", 15},
		{"A1-9 except 1\nB1-9 except 9", "A2-A9, B1-B8", 16},
		{"A1-9 (except 1), B1-9", "A2-A9, B1-B9", 17},
		{"1-9 excl. 9", "1-8", 8},
		{"1-1,000", "1-1000", 1000},
		{"1-5,000", "1-5000", 5000},
		{"1-1,500", "1-1500", 1500},
		{"1,001-2,500", "1001-2500", 1500},
		{"1-10,000, except 1,200-1,300", "1-1199, 1301-10000", 9899},
		{"1-100,200-300", "1-100, 200-300", 201},
		{"001-100,200-210", "001-100, 200-210", 111},
		{"1-1,000,000,000,000,000", "1-1000000000000000", 1_000_000_000_000_000},
	} {
		tickets, err := ParseTickets(testCase.text)
		if err != nil {
			t.Errorf("%q: %v", testCase.text, err)
		} else if tickets.String() != testCase.canonical || tickets.Len() != testCase.ticketCount {
			t.Errorf("ParseTickets(%q) = %q with %d tickets, expected %q with %d",
				testCase.text, tickets, tickets.Len(), testCase.canonical, testCase.ticketCount)
		}
	}
}

func TestParseTicketsRejectsInvalidText(t *testing.T) {
	var disjointRanges strings.Builder
	for i := range MaxRangeCount + 1 {
		fmt.Fprintf(&disjointRanges, "%d, ", 2*i)
	}
	for text, expected := range map[string]string{
		"":                             "give a range",
		"except 5":                     "give a range",
		"many":                         `"many" is not a ticket`,
		"1-":                           "is not a ticket",
		"-5-5":                         "is not a ticket",
		"1.5-3":                        "is not a ticket",
		"1-5 7":                        "is not a ticket",
		"1-10 except":                  "is not a ticket",
		"45-1":                         "backwards",
		"A1-B5":                        "changes its letters",
		"1-100, 50-150":                "1-100 and 50-150 overlap",
		"A01-A10, a5":                  "overlap",
		"1-100, except 90-110":         "90-110 cannot be left out",
		"1-5, 8-9, except 5-8":         "5-8 cannot be left out",
		"A1-A9, except 10":             "A10 cannot be left out",
		"A1-9, B1-9 except 5":          `write "A5" or "B5"`,
		"A1-99, B1-9 except B5, 50":    "B50 cannot be left out",
		"1-9, B1-9 except B5, 6":       `6 could be in two series; write "B6"`,
		"A1-9, B1-9 except A1, 2, 3 b": `write "b 2" or "A2"`,
		"A1-9 except A2, Z1-3":         "Z1-Z3 cannot be left out",
		"1-9, 21-29 pink":              `write "pink 1-9" or "1-9, pink 21-pink 29"`,
		"500 pink":                     `write "pink 1-500" or "pink 500"`,
		"500 tickets":                  "is not a ticket",
		"1-500 odd":                    "is not a ticket",
		"Pink 1-500 blue":              "is not a ticket",
		"1-3, except 1-3":              "leaves no tickets",
		"1-100,200":                    `write "1-100200" or "1-100, 200"`,
		"1-1000000000000001":           "1,000,000,000,000,000",
		"0-1000000000000000":           "at most 1,000,000,000,000,000 tickets",
		"1-99999999999999999999":       "1,000,000,000,000,000",
		disjointRanges.String():        "at most 10,000 separate ranges",
		strings.Repeat("9", 1<<22):     "at most 10,000 separate ranges",
	} {
		_, err := ParseTickets(text)
		assertErrorContains(t, err, expected)
	}
}

func TestFindIndexesAcceptsAnySpelling(t *testing.T) {
	tickets := must(ParseTickets("0001-2000, A-01 to A-20, Straße 1-5, Ряд 1-5, except 120-180"))
	for text, expected := range map[string]string{
		"42": "0042", " #0042 ": "0042", "1,500": "1500", "４２": "0042", "a7": "A-07", "A 07": "A-07", "7 a": "A-07",
		"7 (A)": "A-07", "STRASSE 3": "Straße 3", "3 straße": "Straße 3", "РЯД2": "Ряд 2",
		"150": "", "2001": "", "B7": "", "1-2": "", "": "", "7A": "", "A 7 A": "", "1,5": "", "Ann": "", "4 2": "",
		"99999999999999999999": "",
	} {
		if actual := tickets.HasTicket(text); actual != (expected != "") {
			t.Errorf("HasTicket(%q) = %t", text, actual)
		}
		actual := ""
		for _, index := range tickets.FindIndexes(text) {
			actual += tickets.GetName(index)
		}
		if actual != expected {
			t.Errorf("%q finds %q, expected %q", text, actual, expected)
		}
	}
}

func TestHasTicketDoesNotAllocate(t *testing.T) {
	tickets := must(ParseTickets("1-500, Pink 1-500"))
	for _, name := range []string{
		"Wei Zhang", "Employee 72", "Élève 72", "Pink 501", "pink 72", strings.Repeat("é", 99) + "1",
	} {
		if allocationCount := testing.AllocsPerRun(10, func() { tickets.HasTicket(name) }); allocationCount > 0 {
			t.Errorf("HasTicket(%q) allocates %v times", name, allocationCount)
		}
	}
}

func TestFindNumberSearchesEverySeries(t *testing.T) {
	tickets := must(ParseTickets("70-79, Blue 001-100, Green 1-9, Pink 1-500"))
	for text, expected := range map[string][]string{
		"72": {"72", "Blue 072", "Pink 72"}, "#0200": {"Pink 200"}, "501": nil, "Pink 72": nil, "1-9": nil,
	} {
		var actual []string
		for _, index := range tickets.FindNumber(text) {
			actual = append(actual, tickets.GetName(index))
		}
		if !slices.Equal(actual, expected) {
			t.Errorf("FindNumber(%q) = %q, expected %q", text, actual, expected)
		}
	}
}

func TestSharesTicketIgnoresSpelling(t *testing.T) {
	for texts, expected := range map[[2]string]bool{
		{"1-100", "001-100"}: true, {"1-100", "100-200"}: true, {"1-9, 50, A1-A9", "20-60"}: true,
		{"A1-A9", "9 a, 10 a"}: true, {"A1-A9", "B1-B9"}: false,
		{"1-9 except 5", "5, 10"}: false, {"1-9", "A1-A9"}: false,
	} {
		first := must(ParseTickets(texts[0]))
		second := must(ParseTickets(texts[1]))
		if first.SharesTicket(second) != expected || second.SharesTicket(first) != expected {
			t.Errorf("SharesTicket of %q is not %t in both directions", texts, expected)
		}
	}
}

func TestRemoveIndexesKeepsOtherTickets(t *testing.T) {
	all := must(ParseTickets("8-12, 14, 097-102, A1-A4"))
	rapid.Check(t, func(t *rapid.T) {
		indexGenerator := rapid.Int64Range(NoWinnerIndex, all.Len()-1)
		removedIndexes := rapid.SliceOfN(indexGenerator, 0, int(all.Len())-1).Draw(t, "removedIndexes")
		var expected, actual []string
		for index := range all.Len() {
			if !slices.Contains(removedIndexes, index) {
				expected = append(expected, all.GetName(index))
			}
		}
		remaining := must(ParseTickets(must(all.RemoveIndexes(removedIndexes...)).String()))
		for index := range remaining.Len() {
			actual = append(actual, remaining.GetName(index))
		}
		if !slices.Equal(actual, expected) {
			t.Fatalf("actual %v, expected %v", actual, expected)
		}
	})
}

// A receipt holds the canonical text, so whatever is accepted must read back as itself.
func FuzzParseTickets(f *testing.F) {
	for _, seed := range []string{
		"1-5,000, except 120-180", "A-01 to A-10; b7 & 9", "001-100,200", "to 0&0",
		"1-9 (pink), Blue: 1-9 except 1 pink, 2",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		tickets, err := ParseTickets(text)
		if err != nil {
			return
		}
		reparsed, err := ParseTickets(tickets.String())
		if err != nil || reparsed.String() != tickets.String() || reparsed.Len() != tickets.Len() {
			t.Fatalf("%q gives %q, which reads back as %v, %v", text, tickets, reparsed, err)
		}
		for _, index := range []int64{0, tickets.Len() / 2, tickets.Len() - 1} {
			if !tickets.HasTicket(tickets.GetName(index)) {
				t.Fatalf("in %q, HasTicket(%q) = false", tickets, tickets.GetName(index))
			}
			if found := tickets.FindIndexes(tickets.GetName(index)); !slices.Equal(found, []int64{index}) {
				t.Fatalf("in %q, %q at %d is found at %v", tickets, tickets.GetName(index), index, found)
			}
		}
	})
}

func TestParseTicketsAcceptsTranslatedExceptions(t *testing.T) {
	for _, text := range []string{
		"1-5.000, außer 120-180", "1-5000, sauf 120-180", "1-5000 excepto 120-180", "1-5000 exceto 120-180",
		"1-5000，除了120-180", "1-5000不含120-180",
	} {
		const expected = "1-119, 181-5000"
		if tickets, err := ParseTickets(text); err != nil || tickets.String() != expected {
			t.Errorf("ParseTickets(%q) = %v, %v, expected %s", text, tickets, err, expected)
		}
	}
}
