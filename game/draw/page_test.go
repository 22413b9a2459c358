package draw

import (
	"strings"
	"testing"

	"spinoff/game/message"
)

func renderPage(t *testing.T, verified *VerifiedReceipt) string {
	var page strings.Builder
	panicOnError(verified.WriteHTML(t.Context(), &page, message.English))
	return page.String()
}

func TestPageDescribesTheWholeDraw(t *testing.T) {
	for name, expectedTexts := range map[string][]string{
		"raffle": {
			"Spring fair raffle", "4 1 6 6 2", "4,939 tickets", "instead of", "1 May 2027, 18:30:00", "abandoned",
			"cannot prove", "Next reserves",
		},
		"per-row":   {"Not witnessed", "Nobody: no reserves were left", "李明"},
		"stopped":   {"Stopped part-way", "1 of 3 places", "2 × Mug"},
		"abandoned": {">Abandoned<", "Nobody was drawn"},
		"v2-party": {
			">Witnessed<br>except an added prize", "10 rolls of one die",
			testRolls + " (1 digit was deleted", "Bike (Team is A)",
			"Cake, at place 6. Not witnessed.", "had won another game", "before this one was resumed", "9 numbered tickets",
		},
		"v2-lottery": {
			"Lotto of 3 May 2027", "3 8 17 29 30 44", "rolls were never given", "3 of 5 places", "<th><bdi>Hamper",
		},
	} {
		verified := must(verifyJSON(t, readFrozenReceipt(name)))
		page := renderPage(t, verified)
		for _, expected := range append(expectedTexts, verified.Fingerprint.ListDigitGroups()...) {
			assertContains(t, page, expected)
		}
	}
}

func TestLongPageCountsOmittedWinners(t *testing.T) {
	d := runDraw(t, newRangePool("1-20000"), Rules{Prizes: NewUnnamedPrizes(maxPageRowCount + 7)}, newSeededRandom(17))
	assertContains(t, renderPage(t, must(d.BuildReceipt().VerifyDraw(t.Context()))), "And 7 more")
}

func TestNamesStayTextInEveryExport(t *testing.T) {
	rules := newWitnessedRules("2*@<b>:Team=<b>")
	rules.Title = "</title><b>"
	rules.Source = must(ParseSource("lottery:6/49:<b> 3 May 2027"))
	d := must(LockDraw(parsePool("<b>:<b>|=1+1:<b>"), rules, newSeededRandom(18)))
	panicOnError(d.DrawWinners(t.Context(), "1 2 3 4 5 6"))
	d.RevealPlaces(2)
	verified := must(verifyJSON(t, encodeReceipt(t, d.BuildReceipt())))
	page := renderPage(t, verified)
	assertEqual(t, "page has an injected tag", strings.Contains(page, "<b>"), false)
	assertContains(t, page, "<bdi>&lt;b&gt;</bdi>")
	var table strings.Builder
	panicOnError(verified.WriteCSV(t.Context(), &table))
	assertContains(t, table.String(), ",'@<b>,'=1+1,\r\n")
}
