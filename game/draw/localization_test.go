package draw

import (
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"golang.org/x/text/language"

	"spinoff/assets"
	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

var (
	// quotedTextPattern matches the result of quoteText.
	quotedTextPattern = regexp.MustCompile(`"(\\.|[^"\\])*"`)
	// markupPattern matches the style sheet, tags, hashes and commands of a page.
	markupPattern = regexp.MustCompile(`(?s)<style>.*?</style>|<span>[0-9a-f]{8}</span>|` +
		`<code>([0-9a-f]{64}|spinoff verify RECEIPT\.json|` +
		`check_receipt\.py|python3 check_receipt\.py RECEIPT\.json)</code>|<[^>]*>|[0-9a-f]{16}…`)
)

// assertErrorLocalized is messagetest.AssertTextLocalized for err, ignoring quoted user text.
func assertErrorLocalized(t *testing.T, err error) {
	t.Helper()
	text := messagetest.PseudoCatalog.FormatMessage(message.FromError(err))
	messagetest.AssertTextLocalized(t, quotedTextPattern.ReplaceAllString(text, `""`))
}

func TestSetupErrorsAreLocalized(t *testing.T) {
	pool := parsePool("Аня=2|аня|Боря")
	longText := strings.Repeat("я", list.MaxNameLength+1)
	witnessed := must(LockDraw(pool, newWitnessedRules("1*"), newSeededRandom(1)))
	finished := markAbsent(runDraw(t, newRangePool("1"), newRules("", "1*"), newSeededRandom(1)), 1)
	errs := []error{
		getError(NewTicketRange(0)),
		getError(NewTeamsByCount(3, 0, messagetest.PseudoCatalog)),
		getError(NewTeamsByCount(3, 4, messagetest.PseudoCatalog)),
		getError(NewTeamsByCount(MaxPickCount, MaxPrizeCount+1, messagetest.PseudoCatalog)),
		getError(NewTeamsBySize(3, 0, messagetest.PseudoCatalog)),
		getError(LockDraw(pool, newRules("", "1*"), iotest.ErrReader(errNoPicks))),
		getError(RestoreDraw(pool, SavedLock{})),
		getError(RestoreDraw(pool, finished.GetSavedLock())),
		getError(NewWeightedPool(list.List{}, nil)),
		getError(ParseSource("я")),
		finished.MarkAbsent(1, ReasonAbsent),
		finished.MarkAbsent(2, ReasonAbsent),
		finished.AddPrize(parsePrize("Кружка"), false),
		finished.DrawWinners(t.Context(), ""),
		witnessed.DrawWinners(t.Context(), ""),
		witnessed.DrawWinners(t.Context(), longText),
	}
	for _, entry := range []Entry{
		{Weight: oneTicket}, {Name: "я"}, {Name: longText, Weight: oneTicket}, {Name: "\a", Weight: oneTicket},
	} {
		var entries EntryTable
		entries.appendEntry(entry)
		errs = append(errs, getError(newEntryPool(entries, nil)))
	}
	for _, text := range []string{"", "many", "9-1", "A1-B5", "1-9, 5", "1-9 except 10", "1 except 1", "1-100,200",
		"1-1000000000000001", "0-1000000000000000", strings.Repeat("9", 3_000_000)} {
		errs = append(errs, getError(ParseTickets(text)))
	}
	for _, rules := range []Rules{
		{Title: longText},
		{Title: "\a"},
		{Prizes: NewUnnamedPrizes(1), PreviousDraws: &RelatedDraws{Latest: []Summary{{}}}},
		newRules("day", "1*"),
		newRules(OncePerName, "9*"),
		newRules(OncePerRow, "9*"),
		newRules(OncePerTicket, "9*"),
	} {
		errs = append(errs, rules.ValidateForPool(pool))
	}
	for _, err := range errs {
		assertErrorLocalized(t, err)
	}
}

func TestReceiptErrorsAreLocalized(t *testing.T) {
	for _, invalid := range listInvalidReceipts() {
		assertErrorLocalized(t, getError(ReadReceipt(t.Context(), strings.NewReader(invalid.text))))
	}
	for i := range tamperingCases {
		assertErrorLocalized(t, getError(verifyJSON(t, buildTamperedReceipt(t, i))))
	}
}

// listCyrillicReceipts returns receipts that use every part of the page, and have no ASCII letter in user text.
func listCyrillicReceipts(t *testing.T) (receipts []*VerifiedReceipt) {
	pool := parsePool("Аня=3|аня|Боря=2|Вера|Галя|Дима|Женя|Зина")
	raffle := newWitnessedRules("2*Кружка")
	raffle.Title = "Ярмарка"
	raffle.PreviousDraws = &RelatedDraws{
		Count: 9, Latest: []Summary{{Status: StatusFinished}, {Status: StatusStopped}, {Status: StatusAbandoned}},
	}
	extended := markAbsent(runDraw(t, pool, raffle, newSeededRandom(1)), 1)
	addPrize(t, extended, "Торт", true)
	addPrize(t, extended, "Торт", false)
	panicOnError(extended.MarkAbsent(2, ReasonWonElsewhere))
	extended.SetLaterDraws(raffle.PreviousDraws)
	teams := Rules{Prizes: must(NewTeamsBySize(2, 1, messagetest.PseudoCatalog)), PreviousDraws: &RelatedDraws{}}
	for _, d := range []*Draw{
		extended,
		must(LockDraw(pool, raffle, newSeededRandom(1))),
		runDraw(t, parsePool("Аня=0.5|Боря"), newRules(OncePerRow, "1*"), newSeededRandom(1)),
		runDraw(t, pool, teams, newSeededRandom(1)),
		runDraw(t, newRangePool("1-20000"), Rules{Prizes: NewUnnamedPrizes(maxPageRowCount + 1)}, newSeededRandom(1)),
	} {
		receipts = append(receipts, must(d.BuildReceipt().VerifyDraw(t.Context())))
	}
	return receipts
}

func TestSummaryIsLocalized(t *testing.T) {
	for _, receipt := range listCyrillicReceipts(t) {
		messages := receipt.ListCaveats()
		for _, fact := range receipt.ListFacts() {
			messages = append(messages, fact.Label, fact.Text)
		}
		for _, winner := range receipt.Winners[:min(len(receipt.Winners), 2)] {
			messages = append(messages, winner.FormatLine())
		}
		for _, m := range messages {
			messagetest.AssertTextLocalized(t, markupPattern.ReplaceAllString(messagetest.PseudoCatalog.FormatMessage(m), ""))
		}
	}
}

func TestLookupsAreLocalized(t *testing.T) {
	won := []Winner{{Place: 1000, Prize: "Кружка"}, {Place: 2}}
	lost := []int{3}
	const wonText = "Аня won place 1000 (Кружка) and place 2"
	for expected, result := range map[string]LookupResult{
		"Аня was not in the draw.":                                           {},
		"Аня (2 entries) was in the draw but is not among the winners.":      {EntryCount: 2},
		"Аня was in the draw but is not among the winners and is reserve 4.": {EntryCount: 1, ReserveRank: 4},
		"Аня was drawn for place 3 but was absent.":                          {EntryCount: 1, LostPlaces: lost},
		"Аня was drawn for place 3 but was absent and is reserve 4.":         {EntryCount: 1, LostPlaces: lost, ReserveRank: 4},

		wonText + ".":                  {EntryCount: 1, Won: won},
		wonText + " and is reserve 4.": {EntryCount: 1, Won: won, ReserveRank: 4},
		wonText + " and was drawn for place 3 but was absent.": {EntryCount: 1, Won: won, LostPlaces: lost},
		wonText + ", was drawn for place 3 but was absent and is reserve 4.": {
			EntryCount: 1, Won: won, LostPlaces: lost, ReserveRank: 4,
		},
		"Аня was drawn for " + strings.Repeat("place 3, ", 9) + "place 3 and 2 more but was absent.": {
			EntryCount: 1, LostPlaces: slices.Repeat(lost, 12),
		},
	} {
		result.Name = "Аня"
		if actual := result.DescribeResult().String(); actual != expected {
			t.Errorf("result is %q, expected %q", actual, expected)
		}
		messagetest.AssertLocalized(t, result.DescribeResult())
	}
}

func TestPageIsLocalized(t *testing.T) {
	for _, receipt := range listCyrillicReceipts(t) {
		var page strings.Builder
		if err := receipt.WriteHTML(t.Context(), &page, messagetest.PseudoCatalog); err != nil {
			t.Fatal(err)
		}
		messagetest.AssertTextLocalized(t, html.UnescapeString(markupPattern.ReplaceAllString(page.String(), "")))
	}
}

func TestPageReordersPlaceholdersAndEscapesText(t *testing.T) {
	const translation = `language = "fr"` + "\n" + `absence = "<{{.Place}}> & {{.Name}}"`
	catalog := message.NewCatalog(fstest.MapFS{
		"locales/en/receipt_page.toml": {Data: must(fs.ReadFile(assets.Locales, "locales/en/receipt_page.toml"))},
		"locales/fr/receipt_page.toml": {Data: []byte(translation)},
	}, language.French)
	d := runDraw(t, parsePool("<b>"), Rules{Prizes: NewUnnamedPrizes(1)}, newSeededRandom(1))
	markAbsent(d, 1)
	var page strings.Builder
	if err := must(d.BuildReceipt().VerifyDraw(t.Context())).WriteHTML(t.Context(), &page, catalog); err != nil {
		t.Fatal(err)
	}
	for _, expected := range []string{
		`<html lang="fr">`,
		"<li>&lt;1&gt; &amp; <bdi>&lt;b&gt;</bdi></li>",
		"<small>instead of <bdi>&lt;b&gt;</bdi></small>",
	} {
		if !strings.Contains(page.String(), expected) {
			t.Errorf("page lacks %q", expected)
		}
	}
}

func TestTeamNamesAreLocalized(t *testing.T) {
	teams := must(NewTeamsByCount(1000, 1000, messagetest.PseudoCatalog))
	for _, number := range []int{1, 1000} {
		if actual, expected := teams[number-1].Name, "Ťéáḿ "+strconv.Itoa(number); actual != expected {
			t.Errorf("team name is %q, expected %q", actual, expected)
		}
	}
}
