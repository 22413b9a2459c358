package list

import (
	"image/color"
	"reflect"
	"strings"

	"pgregory.net/rapid"
)

// requireValue returns value, and panics if err is not nil.
func requireValue[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func assertEqual[T any](t rapid.TB, subject string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("%s = %+v, expected %+v", subject, actual, expected)
	}
}

// formatCandidates returns the entries that can win, as in "Ann | Bo×2".
func formatCandidates(l List) string {
	var labels []string
	for index, entry := range l.Entries {
		if l.CanWin(index) {
			labels = append(labels, strings.TrimSuffix(entry.Name+"×"+FormatWeight(entry.Weight), "×1"))
		}
	}
	return strings.Join(labels, " | ")
}

func listIDs(l List) (ids []EntryID) {
	for _, entry := range l.Entries {
		ids = append(ids, entry.ID)
	}
	return ids
}

// addColumn returns l, whose IDs must be sequential, with an attribute called name.
func addColumn(l List, name string, values ...string) List {
	l.Attributes = append(l.Attributes, Attribute{Name: name, Values: values})
	return l
}

// addIdentities returns l, whose IDs must be sequential, with the identity keys of texts.
func addIdentities(l List, texts ...string) List {
	for _, text := range texts {
		l.IdentityKeys = append(l.IdentityKeys, HashIdentity(text))
	}
	return l
}

// newListGenerator generates lists with sequential IDs and without attributes.
func newListGenerator() *rapid.Generator[List] {
	// An importer would take these names for something else anywhere but in an export.
	ambiguousNames := rapid.SampledFrom([]string{
		"Name", "Total", "Mean", "=1+1", "'=1", "a;=b", "-5", "---", "```", `"Jo"`, `="7"`,
		"Ann <a@example.org>", "007", "Ray, Dee",
	})
	names := rapid.Map(rapid.OneOf(ambiguousNames, rapid.StringN(1, MaxNameLength, -1)), NormalizeWhitespace).
		Filter(func(name string) bool { return name != "" })
	weights := rapid.SampledFrom([]float64{0, 1, 1.125, 1000, MinWeight, MaxWeight})
	colors := rapid.SampledFrom([]color.RGBA{{}, {A: 0xff}, {R: 0xd5, G: 0x0f, B: 0x25, A: 0xff}})
	return rapid.Custom(func(t *rapid.T) List {
		l := NewList(rapid.SliceOfN(names, 1, 8).Draw(t, "names")...)
		for index := range l.Entries {
			l.Entries[index].Weight = weights.Draw(t, "weight")
			l.Entries[index].Color = colors.Draw(t, "color")
			l.Statuses[index] = EntryStatus(rapid.IntRange(0, 3).Draw(t, "status"))
		}
		return l
	})
}

// newAttributedListGenerator generates lists with sequential IDs, attributes and identity keys.
func newAttributedListGenerator() *rapid.Generator[List] {
	return rapid.Custom(func(t *rapid.T) List {
		l := newListGenerator().Draw(t, "list")
		values := rapid.SliceOfN(rapid.SampledFrom([]string{"", "Sales", "IT"}), len(l.Entries), len(l.Entries))
		for _, name := range []string{"Department", "Level"}[:rapid.IntRange(0, 2).Draw(t, "attributeCount")] {
			l = addColumn(l, name, values.Draw(t, "values")...)
		}
		if rapid.Bool().Draw(t, "hasIdentityKeys") {
			l = addIdentities(l, values.Draw(t, "identities")...)
		}
		return l
	})
}
