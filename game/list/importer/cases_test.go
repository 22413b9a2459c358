package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"spinoff/game/list"
)

func readTestFile(directory, fileName string) string {
	return string(requireValue(os.ReadFile(filepath.Join("testdata", directory, fileName))))
}

// readExpectations returns the records of expected.tsv in directory, without its header.
func readExpectations(directory string) (records [][]string) {
	for line := range strings.Lines(readTestFile(directory, "expected.tsv")) {
		records = append(records, strings.Split(strings.TrimSuffix(line, "\n"), "\t"))
	}
	return records[1:]
}

func readExpectedLists() map[string]string {
	expectedLists := map[string]string{}
	for _, record := range readExpectations("lists") {
		expectedLists[record[0]] = record[1]
	}
	return expectedLists
}

func parseFlag(text string) (options Options) {
	switch flag, value, _ := strings.Cut(text, " "); flag {
	case "--sheet":
		options.Sheet = value
	case "--encoding":
		options.Encoding = value
	case "--where":
		options.Conditions = []list.Condition{requireValue(list.ParseCondition(value))}
	case "--weight-column":
		options.WeightColumn = ParseColumnRef(value)
	case "--header":
		options.HasHeader = ToggleYes
	}
	return options
}

func TestImportCases(t *testing.T) {
	// expectedQuestions holds the outcome of each case that expected.tsv marks with "ask".
	expectedQuestions := map[string]string{
		"class-columns.csv":             "--name-column? Ana Ruiz | Bo Chen | Cy Patel | Dee Moss | Eli Ward",
		"class-sheets.xlsx":             "--sheet? Ana Ruiz | Bo Chen",
		"filtered-rows.xlsx":            "--hidden-rows? Ana Ruiz×2 | Cy Patel",
		"header-unknown-english.csv":    "--name-column? Pat | Sam | Lee | Pat",
		"headerless-row-index.txt":      "--weight-column? Ana Ruiz | Bo Chen | Cy Patel | Dee Moss | Eli Ward",
		"side-by-side.csv":              "--name-column? Ana Ruiz | Bo Chen | Cy Patel | Dee Moss",
		"ticket-numbers-as-weights.csv": "--weight-column? Ana Ruiz | Bo Chen | Cy Patel",
		"weight-heading-unknown.csv":    "--weight-column? Ana Ruiz×2 | Bo Chen×5",
		"luma-approval-status.csv":      "--where? Nell Okafor | Ines Varga",
		"form-ticket-count-in-text.csv": "--weight-column? Nell Okafor×3 | Piet Daal×5 | Maja Lindqvist×10",
		"excel-97.xls": `error: this is an old or password-protected Office file; ` +
			`save it again as .xlsx with no password, or as "CSV UTF-8"`,
		"formulas-uncached.xlsx": "error: row 2: a formula has no stored result; " +
			"open the file in a spreadsheet and save it again",
	}
	weightReplacer := strings.NewReplacer("=1 | ", " | ", "=", "×")
	for _, record := range readExpectations("imports") {
		fileName := record[0]
		expected := strings.TrimSuffix(weightReplacer.Replace(record[2]+" | "), " | ")
		if strings.HasPrefix(expected, "ask:") {
			expected = expectedQuestions[fileName]
		}
		t.Run(fileName+record[1], func(t *testing.T) {
			assertOutcome(t, fileName, readTestFile("imports", fileName), parseFlag(record[1]), expected)
		})
	}
}

func TestListCases(t *testing.T) {
	expectedNotes := map[string][]string{
		"plain.txt":              {`"Bo" (2 times)`},
		"tickets-semicolons.csv": {`Row 1 left out: "Spring raffle"`, `weights from "Tickets"`},
		"gradebook.csv":          {"Row 2 left out", `Row 3 left out: "Points Possible"`},
		"first-last.csv":         {`"Per Lind" (2 times)`},
		"meeting-rejoins.csv":    {`Row 7 left out: "Ada Okoye" is the same person`},
		"flat.wheel":             {`"Gone" is switched off`},
	}
	expectedLists := readExpectedLists()
	assertEqual(t, "case count", len(expectedLists), len(requireValue(os.ReadDir("testdata/lists")))-1)
	for fileName, expected := range expectedLists {
		source := requireValue(OpenFile(t.Context(), filepath.Join("testdata", "lists", fileName)))
		result, err := source.ReadList(t.Context(), Options{})
		assertEqual(t, fileName, formatOutcome(result, err), expected)
		for _, note := range expectedNotes[fileName] {
			assertContains(t, "notes of "+fileName, formatNotes(result.Notes), note)
		}
	}
}

// testTable is a rectangular table, with the indexes of its headers.
type testTable struct {
	records       [][]string
	headerIndexes []int
}

func loadTestTable(fileName string, separator rune, headerIndexes ...int) testTable {
	text := strings.ReplaceAll(requireValue(new(reader).decodeText([]byte(readTestFile("lists", fileName)))), "\r", "")
	// encoding/csv would drop the blank lines.
	csvReader := newCSVReader(strings.ReplaceAll(text, "\n\n", "\n\"\"\n"), separator)
	csvReader.ReuseRecord = false
	records := requireValue(csvReader.ReadAll())
	columnCount := len(slices.MaxFunc(records, func(a, b []string) int { return len(a) - len(b) }))
	for index, cells := range records {
		records[index] = append(cells, make([]string, columnCount-len(cells))...)
	}
	return testTable{records, headerIndexes}
}

func (table testTable) mapRecords(mapCells func(cells []string) []string) (records [][]string) {
	for _, cells := range table.records {
		records = append(records, mapCells(slices.Clone(cells)))
	}
	return records
}

func (table testTable) mapHeadings(mapHeading func(string) string) [][]string {
	records := table.mapRecords(slices.Clone)
	for _, headerIndex := range table.headerIndexes {
		for index, cell := range records[headerIndex] {
			records[headerIndex][index] = mapHeading(cell)
		}
	}
	return records
}

// listLayouts returns the table as people rearrange it.
func (table testTable) listLayouts() map[string][][]string {
	records := table.records
	pad := func(cells ...string) [][]string {
		return [][]string{append(cells, make([]string, len(records[0])-len(cells))...)}
	}
	reverseCells := func(cells []string) []string {
		slices.Reverse(cells)
		return cells
	}
	return map[string][][]string{
		"unchanged":         records,
		"columns reversed":  table.mapRecords(reverseCells),
		"columns rotated":   table.mapRecords(func(cells []string) []string { return append(cells[1:], cells[0]) }),
		"an empty column":   table.mapRecords(func(cells []string) []string { return slices.Insert(cells, 0, "") }),
		"a title":           slices.Concat([][]string{{"Names for Friday"}}, records),
		"padded titles":     slices.Concat(pad("Class 7B, autumn"), pad("Printed", "2026-03-02"), pad(), records),
		"a total":           slices.Concat(records, pad("Total", "8")),
		"a total and a gap": slices.Concat(records, pad(), pad("GRAND TOTAL:", "8")),
		"a footnote":        slices.Concat(records, pad(), pad("Exported on 2 March 2026")),
		"upper case":        table.mapHeadings(strings.ToUpper),
		"lower case":        table.mapHeadings(strings.ToLower),
		"snake case":        table.mapHeadings(strings.NewReplacer(" ", "_").Replace),
		"padded headings":   table.mapHeadings(func(cell string) string { return " " + cell + "\u00a0" }),
	}
}

func listEncodings(text string) map[string]string {
	return map[string]string{
		"LF":           text,
		"CRLF and BOM": "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":           strings.TrimSuffix(strings.ReplaceAll(text, "\n", "\r"), "\r"),
		"UTF-16":       requireValue(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)),
	}
}

func TestListCasesAreIndependentOfFormat(t *testing.T) {
	expectedLists := readExpectedLists()
	for caseName, table := range map[string]testTable{
		"tickets-semicolons.csv":     loadTestTable("tickets-semicolons.csv", ';', 2),
		"gradebook.csv":              loadTestTable("gradebook.csv", ',', 0),
		"first-last.csv":             loadTestTable("first-last.csv", '\t', 0),
		"meeting-rejoins.csv":        loadTestTable("meeting-rejoins.csv", ',', 3),
		"meeting-sections-utf16.csv": loadTestTable("meeting-sections-utf16.csv", '\t', 5, 10),
		"form-responses.csv":         loadTestTable("form-responses.csv", ',', 0),
	} {
		t.Run(caseName, func(t *testing.T) {
			t.Parallel()
			assertUnchanged := func(variant, fileName, content string) {
				assertEqual(t, variant, formatOutcome(readContent(t, fileName, content, Options{})), expectedLists[caseName])
			}
			for layoutName, records := range table.listLayouts() {
				assertUnchanged(layoutName+" in a workbook", "list.xlsx", buildWorkbook(records, nil))
				assertUnchanged(layoutName+" pasted", "", formatRecords(records, '\t'))
				for _, separator := range "\t;,|" {
					assertUnchanged(layoutName+" with "+string(separator), caseName, formatRecords(records, separator))
				}
			}
			for encodingName, content := range listEncodings(formatRecords(table.records, ',')) {
				assertUnchanged(encodingName, caseName, content)
			}
		})
	}
	for _, fileName := range []string{"plain.txt", "flat.wheel", "nested.wheel"} {
		for encodingName, content := range listEncodings(readTestFile("lists", fileName)) {
			actual := formatOutcome(readContent(t, fileName, content, Options{}))
			assertEqual(t, fileName+" in "+encodingName, actual, expectedLists[fileName])
		}
	}
}

func FuzzReadList(f *testing.F) {
	for _, directory := range []string{"lists", "imports"} {
		for _, record := range readExpectations(directory) {
			f.Add(filepath.Ext(record[0]), readTestFile(directory, record[0]))
		}
	}
	for _, testCase := range noteCases {
		f.Add(filepath.Ext(testCase.fileName), testCase.content)
	}
	for content := range textVariations {
		f.Add("", content)
	}
	f.Fuzz(func(t *testing.T, extension, content string) {
		SplitNames(content)
		result, err := readContent(t, "list"+extension, content, Options{})
		if err != nil {
			return
		}
		for _, entry := range result.List.Entries {
			if entry.Name == "" || entry.Name != list.NormalizeWhitespace(entry.Name) ||
				list.ValidateName(entry.Name) != nil || list.ValidateWeight(entry.Weight) != nil {
				t.Fatalf("entry %#v is invalid", entry)
			}
		}
		// Without quoted line breaks, each line that holds a word is an entry, an exclusion or the header.
		if len(result.Columns) > 0 && result.SheetNames == nil && isUTF8Text(content) && !strings.Contains(content, `"`) &&
			!strings.Contains(content, "sep=") {
			lineCount := countMatches(listLines(content), func(line string) bool { return simplifyText(line) != "" })
			rowCount := len(result.List.Entries) + len(result.Notes.Exclusions)
			if rowCount < lineCount-1 || rowCount < lineCount && result.Options.HasHeader == ToggleNo {
				t.Fatalf("%d of %d lines are accounted for:\n%s", rowCount, lineCount, formatNotes(result.Notes))
			}
		}
		var export strings.Builder
		requireSuccess(result.List.WriteCSV(&export))
		reread := requireValue(readContent(t, "export.csv", export.String(), Options{}))
		assertEqual(t, "entries of the export", reread.List.Entries, result.List.Entries)
	})
}
