package importer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"spinoff/game/list"
	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

// noteCases holds sources that raise no question. An empty fileName stands for pasted text.
var noteCases = []struct{ fileName, content, expected, expectedNote string }{
	// Plain lists.
	{"", "Ann, Bo, Cy", "Ann | Bo | Cy", "on one line"},
	{"", "1,2,3", "1 | 2 | 3", "on one line"},
	{"", "1,000,000", "1,000,000", ""},
	{"", "Ann,Bo,Cy\n\"Di", "Ann,Bo,Cy | \"Di", ""},
	{"a.csv", "Lee, Ann\nRay, Bo", "Lee, Ann | Ray, Bo", ""},
	{"a.csv", "100\n$2,500\n1,000", "100 | $2,500 | 1,000", ""},
	{"", "Ann\u2028Bo\vCy", "Ann | Bo | Cy", ""},
	{"", "Name\nRay, Dee\nBo", "Ray, Dee | Bo", `"Name" is a heading`},
	{"a.csv", "Name\n\"Ann\nLee\"\nBo", "Ann Lee | Bo", `"Name" is a heading`},
	{"", "First\nSecond\nThird", "First | Second | Third", ""},
	{"", "Mean\nMedian\nAverage\nTotal Recall", "Mean | Median | Average | Total Recall", ""},
	{"", "Ann\nBo\n-----\nTotal: 2", "Ann | Bo", `"Total: 2" is a total`},
	{"", `Ann <ann@example.org>; "Lee, Bo" <bo@example.org>; Cy <cy@example.org>`, "Ann | Lee, Bo | Cy", "addresses"},
	// Tables with no header.
	{"", "Mug,5\nPen,2.5", "Mug×5 | Pen×2.5", `weights from "Column 2"`},
	{"a.csv", "Mug,5\nPen\nBike\nCar,2", "Mug×5 | Pen | Bike | Car×2", "count once: 2 and 3"},
	{"a.csv", "Mug,５\nPen,2E+1", "Mug×5 | Pen×20", ""},
	{"a.csv", "Tea;cup,5\nPen\tcase,2\nHat,3", "Tea;cup×5 | Pen case×2 | Hat×3", ""},
	{"", "Lee, Ann\t5\nRay, Bo\t2", "Lee, Ann×5 | Ray, Bo×2", ""},
	{"a.csv", "1,Ann\n2,Bo", "Ann | Bo", "everyone counts once"},
	{"a.csv", "Ann,5551234567\nBo,5551234568", "Ann | Bo", "everyone counts once"},
	// Headers.
	{"a.csv", "Flavour,Price\nMint,4\nFig,9", "Mint | Fig", `"Flavour" is a heading`},
	{"a.csv", "Item,Buyer,Qty\nTicket,Ann,2\nTicket,Bo,1", "Ann×2 | Bo", `from "Buyer"`},
	{"a.csv", "Name,Ticket(s)\nAnn,2", "Ann×2", ""},
	{"a.csv", "Your name,How many tickets would you like?\nAnn,2", "Ann×2", ""},
	{"a.csv", "Ticket number,Name,Weight (kg)\n101,Ann,61", "Ann", "everyone counts once"},
	{"a.csv", "Name,First name,Last name\nAnn Lee,Ann,Lee\nCher,,", "Ann Lee | Cher", ""},
	{"a.csv", "Vorname;Name;Lose\nEva;Müller;1,5", "Eva Müller×1.5", ""},
	{"a.csv", "Name:,Raffle\nDate:,1 May\n\nBuyer,Tickets,Phone\nAnn,3,555-0101", "Ann×3", "Row 1 left out"},
	{"a.tsv", "Name\tWhy\nAnn\tlate\nBo\ttall, two name tags, a hat\nCy\tshy, kind, quick", "Ann | Bo | Cy", ""},
	{"", "```\n| Name | Tickets |\n|:---|---|\n| Ann | 2 |\n```", "Ann×2", "Row 3 left out: it is only a ruled line"},
	// Rows.
	{"a.csv", "Name,Qty\nJo \"JJ\" Lee,1\n\"JJ\" Lee,2\n=\"007\",3", `Jo "JJ" Lee | "JJ" Lee×2 | 007×3`, ""},
	{"a.csv", "Name,Tickets\nAnn,\nBo,0\n,5", "Ann", `Row 3 left out: "Bo" has the weight 0`},
	{"a.csv", "Name,Tickets\nAnn,\"1,200\"\nBo,25%\nCy,1 000", "Ann×1200 | Bo×25 | Cy×1000", ""},
	{"a.csv", "Name,Tickets\nAnn,2\nSuma,3\nBo,1\nSum,6", "Ann×2 | Suma×3 | Bo", "look like totals: 3"},
	{"a.csv", "Name,Email\nAnn,a@example.org\nSuma,s@example.org", "Ann | Suma", ""},
	{"a.csv", "Name,Tickets\nAnn,2\nBo,3\nTotal (2 people),5", "Ann×2 | Bo×3", "Row 4 left out"},
	{"a.csv", "Name,Tickets\nAnn,2\n\nCy", "Ann×2 | Cy", "count once: 4"},
	{"a.csv", "Name,Tickets\nAnn,2\nPage 1 of 1", "Ann×2", "is a note under the table"},
	{"a.csv", "Name,Tickets\nAnn,2\n\nSeniors\nTickets,Name\n3,Bo", "Ann×2 | Bo×3", `"Seniors" is a title`},
	{"a.csv", "Name,Tickets\nAnn,2\n\nYear 8\nTickets,Name\n3,Bo", "Ann×2 | Bo×3", `"Year 8" is the heading`},
	{"a.csv", "Name,Email,Join time\nSam,a@example.org,9:00\nSam,b@example.org,9:01\nSam,A@example.org,9:30",
		"Sam | Sam", "Row 4 left out"},
	// Wheels.
	{"a.txt", `{"entries":[{"text":7,"weight":"2"},{"image":""},{"text":"Mug","weight":null}]}`,
		"7×2 | Mug", "Row 2 left out"},
	{"a.wheel", `{"wheelConfigs":[{"entries":[{"text":"A"}]},{"entries":[{"text":"B"}]}]}`, "A", "holds 2 wheels"},
	{"a.wheel", `{"Entries":[{"TEXT":"A","Weight":2,"_weight":3}]}`, "A×2", ""},
	{"a.wheel", `{"entries":[{"text":"A"}],"entries":[{"text":"B","text":"C"}]}`, "C", ""},
	{"a.wheel", `{"entries":[{"text":"A\ud83d"}]}`, "A\uFFFD", ""},
}

func TestReadListGivesEntriesAndNotes(t *testing.T) {
	for _, testCase := range noteCases {
		result := assertOutcome(t, testCase.fileName, testCase.content, Options{}, testCase.expected)
		assertContains(t, "notes of "+testCase.content, formatNotes(result.Notes), testCase.expectedNote)
		assertNotesLocalized(t, result.Notes, testCase.content)
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	const truncatedJSONError = "unexpected end of JSON input"
	for _, testCase := range []struct{ fileName, content, expected string }{
		{"a.txt", " \n", "no entries"},
		{"a.wheel", "", "no entries"},
		{"a.csv", "Student,ID,Section", "no entries"},
		{"a.csv", "Name,Tickets\n,2", "row 2, which has no name"},
		{"a.txt", "A\x00n\x00n\x00", "not UTF-8"},
		{"a.rtf", `{\rtf1\ansi Ann\par}`, "formatted document"},
		{"a.xls", "<html><table>", "formatted document"},
		{"a.xls", "\xd0\xcf\x11\xe0", "old or password-protected"},
		{"a.docx", buildZipWithSize(0), "not an .xlsx or .ods workbook"},
		{"a.json", `["Ann"]`, "not a .wheel file"},
		{"a.wheel", `{"entries":[`, "not a .wheel file that can be read: " + truncatedJSONError},
		{"a.wheel", `{"entries":[7]}`, `that each hold a "text"`},
		{"a.wheel", `{"entries":null}`, `it has no "entries"`},
		{"a.wheel", `{"entries":[]}`, "there are no entries"},
		{"a.csv", "Name,Tickets\nAnn,1\nBo,two", `row 3: the weight "two" is not a number`},
		{"a.csv", "Name,Tickets\nAnn,-1", "row 2: the weight -1 is negative"},
		{"a.csv", "Mug,#DIV/0!\nPen,2\nCup,3", `row 1: the weight "#DIV/0!"`},
		{"a.csv", "Name;Tickets\nAnn;1.200", "thousands or a fraction"},
		{"a.csv", "Name,Tickets\nRay, Dee,2", "row 2 has more cells"},
		{"a.csv", strings.Repeat("Mug,5\n", maxSampleRowCount) + "Pen,1,5", "row 121 has more cells"},
		{"a.csv", "Name,Qty\n\"Ann,1\nBo,2", "row 2: a quotation mark"},
		// The limits.
		{"a.txt", "Ann\n" + strings.Repeat("é", list.MaxNameLength+1), "row 2: a name has at most 200 characters"},
		{"a.txt", strings.Repeat("Ann,", maxLineLength), "longer than 1 MB"},
		{"a.csv", "Name,Weight\nAnn,1000000001", "at most 1,000,000,000"},
		{"a.csv", "Name,Weight\nAnn,0.0000001", "at least 0.000001"},
		{"a.txt", strings.Repeat("a\n", list.MaxEntryCount+1), "at most 1,000,000 entries"},
		{"a.txt", strings.Repeat("\n", maxLineCount+1), "at most 5,000,000 lines"},
		{"a.wheel", `{"entries":[` + strings.Repeat("{},", list.MaxEntryCount) + "{}]}", "at most 1,000,000 entries"},
		{"a.xlsx", buildZipWithSize(MaxFileSize + 1), "at most 256 MB"},
	} {
		_, err := readContent(t, testCase.fileName, testCase.content, Options{})
		assertContains(t, "error for "+truncateBytes(testCase.content, 60), fmt.Sprint(err), testCase.expected)
		assertLocalizedForInput(t, message.FromError(err), testCase.content, truncatedJSONError)
	}
}

func TestOpenFileRejectsOversizedFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.csv")
	requireSuccess(errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxFileSize+1)))
	if _, err := OpenFile(t.Context(), path); !errors.Is(err, errFileTooLarge) {
		t.Errorf("error = %v, expected %v", err, errFileTooLarge)
	}
}

func encodeText(encodingName, text string) string {
	return requireValue(requireValue(htmlindex.Get(encodingName)).NewEncoder().String(text))
}

func TestWindows1252IsReadWithNote(t *testing.T) {
	for _, names := range []string{
		"Chloé", "Zoë Müller | José Peña", "O’Neil | Šimon | Œuvre", "Conceição | João | Åsa Öberg | Jääskeläinen",
	} {
		content := encodeText("windows-1252", "Name\n"+strings.ReplaceAll(names, " | ", "\r\n"))
		result := assertOutcome(t, "a.csv", content, Options{}, names)
		assertEqual(t, "IsLegacyEncoding", result.IsLegacyEncoding, true)
		assertContains(t, "notes", formatNotes(result.Notes), "read as "+result.Options.Encoding)
		assertContains(t, "encoding", result.Options.Encoding, "windows-125")
	}
}

func TestOtherLegacyEncodingsAreReportedAndSelectable(t *testing.T) {
	for encodingName, names := range map[string]string{
		"windows-1251": "Ян | Анна", "koi8-r": "Анна | Борис", "windows-1253": "Νίκος | Ελένη", "gbk": "王芳 | 李强",
		"big5": "陳大文 | 林小明", "shift_jis": "佐藤 | 鈴木", "euc-kr": "김민수 | 이서연",
		"windows-1250": "Michał Wałęsa | Łukasz", "macintosh": "Chloé | Zoë Müller",
	} {
		content := encodeText(encodingName, strings.ReplaceAll(names, " | ", "\n"))
		result, _ := readContent(t, "a.txt", content, Options{})
		assertEqual(t, "IsLegacyEncoding of "+encodingName, result.IsLegacyEncoding, true)
		if len(result.Questions) == 0 {
			assertContains(t, "notes of "+encodingName, formatNotes(result.Notes), "choose another encoding")
		}
		assertOutcome(t, "a.txt", content, Options{Encoding: encodingName}, names)
	}
}

func TestCommonEncodingsHaveCanonicalNames(t *testing.T) {
	for _, name := range CommonEncodings {
		assertEqual(t, "name", requireValue(htmlindex.Name(requireValue(htmlindex.Get(name)))), name)
	}
}

func TestInvalidOptionsAreErrors(t *testing.T) {
	const table = "Name,Team,Tickets,Entries\nAnn,Red,2,5"
	for _, testCase := range []struct {
		content  string
		options  Options
		expected string
	}{
		{table, Options{NameColumns: parseRefs("Age")}, `no column "Age", only "Name", "Team", "Tickets" and "Entries"`},
		{table, Options{WeightColumn: ParseColumnRef("5")}, `no column "5"`},
		{table, Options{IDColumn: NewColumnRef(4)}, `no column "5"`},
		{table, Options{KeptColumns: []ColumnRef{NoColumn}}, `no column "-1"`},
		{table, Options{Conditions: []list.Condition{{Column: "Age"}}}, `no column "Age"`},
		{table, Options{Sheet: "7A"}, "not a workbook"},
		{table, Options{Encoding: "Age"}, "not a known encoding"},
		{"Chlo\xe9", Options{Encoding: "utf-8"}, `not text in the encoding "utf-8"`},
		{`{"entries":[{"text":"A"}]}`, Options{NameColumns: parseRefs("1")}, "not a table"},
	} {
		_, err := readContent(t, "", testCase.content, testCase.options)
		assertContains(t, "error", fmt.Sprint(err), testCase.expected)
		assertLocalizedForInput(t, message.FromError(err), table+"Age utf-8")
	}
}

func parseRefs(selectors ...string) (refs []ColumnRef) {
	for _, selector := range selectors {
		refs = append(refs, ParseColumnRef(selector))
	}
	return refs
}

func TestFailedReadStillOffersColumns(t *testing.T) {
	result, err := readContent(t, "a.csv", "Name,,Tickets,name\nAnn,Red,two,\nBo,Blue,3,\nCy,Red,1,", Options{})
	assertContains(t, "error", fmt.Sprint(err), "is not a number")
	assertEqual(t, "WeightColumn", result.Options.WeightColumn, NewColumnRef(2))
	for index, expected := range []string{"Name", "Column 2", "Tickets", "Column 4"} {
		assertEqual(t, "name", result.Columns[index].Name, expected)
		assertEqual(t, "label", result.Columns[index].Label.String(), expected)
		messagetest.AssertLocalized(t, result.Columns[index].Label, "Name", "Tickets")
	}
	assertEqual(t, "values", result.Columns[1].ListValues(), []string{"Red", "Blue"})
}

func TestKeptColumnsFollowTheirEntries(t *testing.T) {
	const content = "Name,Team,Level\nAnn,Red,1\n,Green,2\nBo,Blue,\n\nLevel,Name,Team\n3,Cy,Red"
	assertEqual(t, "default attributes", requireValue(readContent(t, "", content, Options{})).List.Attributes, nil)
	result := assertOutcome(t, "", content, Options{KeptColumns: parseRefs("team", "3", "Team")}, "Ann | Bo | Cy")
	assertEqual(t, "attributes", result.List.Attributes, []list.Attribute{
		{Name: "Team", Values: []string{"Red", "Blue", "Red"}}, {Name: "Level", Values: []string{"1", "", "3"}},
	})
	assertEqual(t, "HasSequentialIDs", result.List.HasSequentialIDs(), true)
}

func TestTooManyKeptColumnsAreRejected(t *testing.T) {
	var options Options
	for index := range list.MaxAttributeCount + 1 {
		options.KeptColumns = append(options.KeptColumns, NewColumnRef(index))
	}
	_, err := readContent(t, "", "Name"+strings.Repeat(",Note", 40)+"\nAnn", options)
	assertEqual(t, "error", err, list.ErrTooManyAttributes)
}

func TestIDColumnTellsNamesakesApart(t *testing.T) {
	for content, expected := range map[string]bool{
		"Name,Staff number\nWei Zhang,1041\nWei Zhang,2210":             true,
		"学号,姓名\n2201,张伟\n2202,张伟":                                       true,
		"Name,E-mail\nSam,a@example.org\nSam,b@example.org":             true,
		"Sam,a@example.org\nSam,b@example.org":                          true,
		"Name,E-mail\nSam,a@example.org\nSam,A@example.org":             false,
		"Name,E-mail\nSam,a@x.org\nSam,b@x.org\nBo,c@x.org\nBo,c@x.org": false,
		"Order ID,Name\n1001,Sam\n1002,Sam":                             false,
		"No,Name\n1,Sam\n2,Sam":                                         false,
		"Ticket number,Name\n101,Sam\n102,Sam":                          false,
		"ID,Name,Email\n1,Sam,a@example.org\n2,Sam,a@example.org":       false,
		"Name,Manager ID\nSam,7\nAnn,7\nBo,7\nCy,8\nSam,8":              false,
	} {
		result := requireValue(readContent(t, "a.csv", content, Options{}))
		assertEqual(t, "HasDistinctNamesakes of "+content, result.List.HasDistinctNamesakes(), expected)
		result = requireValue(readContent(t, "a.csv", content, Options{IDColumn: NoColumn}))
		assertEqual(t, "IdentityKeys with NoColumn", result.List.IdentityKeys, nil)
	}
	result := requireValue(readContent(t, "", "Name,Locker\nAnn,\nSam,b7", Options{IDColumn: ParseColumnRef("locker")}))
	assertEqual(t, "IdentityKeys", result.List.IdentityKeys, []uint64{0, list.HashIdentity("b7")})
}

func TestTitleOfPastedTextIsItsTitleLine(t *testing.T) {
	for content, expected := range map[string]string{
		"Class 7B:\nAnn\nBo": "Class 7B", "Spring raffle\nName,Tickets\nAnn,2": "Spring raffle",
		"Name\nAnn": "", "Ann\nBo": "",
	} {
		assertEqual(t, "title", requireValue(readContent(t, "", content, Options{})).Title, expected)
	}
}

func TestNoEntryIsLostOrDuplicated(t *testing.T) {
	content := "Name,Email\n"
	var names []string
	for index := range 650 {
		names = append(names, fmt.Sprint("Guest ", index%649))
		content += fmt.Sprintf("%s,guest%d@example.org\n", names[index], index)
	}
	result := assertOutcome(t, "a.csv", content+",nobody@example.org\n", Options{}, strings.Join(names, " | "))
	assertContains(t, "notes", formatNotes(result.Notes), `"Guest 0" (2 times)`)
	assertContains(t, "notes", formatNotes(result.Notes), "Row 652 left out")
	assertNotesLocalized(t, result.Notes, content)
}

func TestContactDetailsReachNeitherEntriesNorNotes(t *testing.T) {
	for _, content := range []string{
		"Questions? Ring 555-0100\nPhone,Email,Name\n555-0101,ann@example.org,Ann\n555-0102,bo@example.org,\n555-0103,,Total",
		"+44 20 5550 0101,ann@example.org,Ann\n+44 20 5550 0102,bo@example.org,Bo",
	} {
		result := requireValue(readContent(t, "", content, Options{}))
		if kept := formatOutcome(result, nil) + result.Title + formatNotes(result.Notes); strings.Contains(kept, "555") ||
			strings.Contains(kept, "@") {
			t.Errorf("%q keeps %q", content, kept)
		}
	}
}

func TestReadListCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	source := requireValue(ParseText(ctx, strings.Repeat("Ann\n\n", 5000)))
	cancel()
	_, err := source.ReadList(ctx, Options{})
	assertEqual(t, "error", err, context.Canceled)
}
