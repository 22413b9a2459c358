package list

import (
	"fmt"
	"testing"
)

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	for query, name := range map[string]string{
		"tABLE": "Table 10", "amelie": "Amélie", "AMÉLIE": "Ame\u0301lie", "soren": "Søren", "søren": "Soren",
		"lukasz": "Łukasz", "dorde": "Đorđe", "strauss": "Strauß", "aesa": "Æsa", "nguyen": "Nguyễn", "isik": "Işık",
		"o'neil": "O’Neil", "петр": "Пётр", "οδος": "ΟΔΌΣ", "明": "李明", "が": "か\u3099", "احمد": "أحمد",
	} {
		assertEqual(t, "the matches of "+query, NewList("Bo", name).SearchEntries(" "+query+" "), []int32{1})
	}
	// In Devanagari a combining mark is a vowel.
	assertEqual(t, "the matches of कु", NewList("कमल", "कुमार").SearchEntries("कु"), []int32{1})
}

func TestSearchMatchesAttributes(t *testing.T) {
	l := addColumn(NewList("Di", "Cy", "Bo", "a=b"), "Department", "Sales", "Pré-sales", "IT").SortEntries()
	for query, expected := range map[string][]int32{
		"":                   {0, 1, 2, 3},
		"sales":              {2, 3},
		"pre-":               {2},
		"department = SALES": {3},
		"Department!=Sales":  {0, 1, 2},
		"Department=":        {0},
		"a=b":                {0},
		"Level=1":            {},
	} {
		assertEqual(t, "the matches of "+query, l.SearchEntries(query), expected)
	}
}

// newLargeList returns a list of MaxEntryCount distinct names.
func newLargeList() List {
	givenNames := []string{"Maria", "Mark", "Grace", "Max", "Ann", "Bo", "Chloé", "Omar", "Summer", "Claire", "Yui"}
	names := make([]string, MaxEntryCount)
	for index := range names {
		names[index] = fmt.Sprintf("%s Lee%d", givenNames[index%len(givenNames)], index)
	}
	return NewList(names...)
}

func BenchmarkSearchEntries(b *testing.B) {
	l := newLargeList()
	for b.Loop() {
		l.SearchEntries("lee99")
	}
}
