package list

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// nameSuffixes are the final words of a name, folded and without a full stop, that are not its family name.
var nameSuffixes = []string{"jr", "sr", "ii", "iii", "iv"}

// personName is a name in parts. familyLetters is empty for a name of one word.
type personName struct {
	givenName, middleNames string
	// familyLetters holds each letter with its combining marks.
	familyLetters []string
}

// parsePersonName reads "Ann Marie Lee" and "Lee, Ann Marie" alike.
func parsePersonName(name string) personName {
	words := strings.Fields(name)
	if len(words) > 2 && slices.Contains(nameSuffixes, strings.TrimSuffix(FoldName(words[len(words)-1]), ".")) {
		words = words[:len(words)-1]
	}
	if len(words) < 2 {
		return personName{givenName: name}
	}
	familyName, givenNames, _ := strings.Cut(strings.Join(words, " "), ",")
	if strings.TrimSpace(givenNames) == "" {
		familyName = strings.TrimSuffix(words[len(words)-1], ",")
		givenNames = strings.Join(words[:len(words)-1], " ")
	}
	var parsed personName
	parsed.givenName, parsed.middleNames, _ = strings.Cut(strings.TrimSpace(givenNames), " ")
	for _, r := range strings.TrimSpace(familyName) {
		if lastIndex := len(parsed.familyLetters) - 1; lastIndex >= 0 && unicode.IsMark(r) {
			parsed.familyLetters[lastIndex] += string(r)
		} else {
			parsed.familyLetters = append(parsed.familyLetters, string(r))
		}
	}
	if len(parsed.familyLetters) == 0 || !unicode.IsLetter([]rune(parsed.familyLetters[0])[0]) {
		return personName{givenName: name} // As in "Table 12", the last word is no family name.
	}
	return parsed
}

// formatShortName returns the given name and the first letterCount letters of the family name.
func (n personName) formatShortName(letterCount int, hasMiddleNames bool) string {
	text := n.givenName
	if hasMiddleNames && n.middleNames != "" {
		text += " " + n.middleNames
	}
	switch {
	case len(n.familyLetters) == 0:
		return text
	case letterCount >= len(n.familyLetters):
		return text + " " + strings.Join(n.familyLetters, "")
	}
	return text + " " + strings.TrimRight(strings.Join(n.familyLetters[:letterCount], ""), " .") + "."
}

// ShortenName returns name as a first name and an initial, without regard to namesakes.
func ShortenName(name string) string { return parsePersonName(name).formatShortName(1, false) }

// ShortenNames returns a first name and an initial for each of entries. Namesakes get as many letters of the family
// name as tell them apart, then their middle names, and then a number in the order of their IDs.
func ShortenNames(entries []Entry) []string {
	s := nameShortener{entries: entries, parsed: make([]personName, len(entries)), names: make([]string, len(entries))}
	indexes := make([]int, len(entries))
	for index, entry := range entries {
		s.parsed[index] = parsePersonName(entry.Name)
		indexes[index] = index
	}
	s.assignNames(indexes, 1, false)
	return s.names
}

type nameShortener struct {
	entries []Entry
	parsed  []personName
	names   []string
}

// assignNames names the entries at indexes, and calls itself for each group that gets the same name.
func (s nameShortener) assignNames(indexes []int, letterCount int, hasMiddleNames bool) {
	groups := map[string][]int{}
	for _, index := range indexes {
		s.names[index] = s.parsed[index].formatShortName(letterCount, hasMiddleNames)
		key := strings.TrimSuffix(FoldName(s.names[index]), ".") // A full stop alone is too small a difference.
		groups[key] = append(groups[key], index)
	}
	for _, group := range groups {
		switch {
		case len(group) == 1:
		case s.hasDistinctFamilyNames(group) && letterCount < MaxNameLength:
			s.assignNames(group, letterCount+1, hasMiddleNames)
		case !hasMiddleNames:
			s.assignNames(group, letterCount, true)
		default:
			appendRanks(s.entries, s.names, group)
		}
	}
}

// appendRanks appends a number to each of names at indexes, in the order of the IDs of entries.
func appendRanks(entries []Entry, names []string, indexes []int) {
	slices.SortFunc(indexes, func(a, b int) int { return cmp.Compare(entries[a].ID, entries[b].ID) })
	for rank, index := range indexes {
		names[index] = fmt.Sprintf("%s (%d)", names[index], rank+1)
	}
}

// ReplaceNames returns l with names, which is parallel to its entries.
func (l List) ReplaceNames(names []string) List {
	l.Entries = slices.Clone(l.Entries)
	for index, name := range names {
		l.Entries[index].Name = name
	}
	return l
}

// NumberNamesakes returns the names of entries, with a number after each that is not unique.
func NumberNamesakes(entries []Entry) []string {
	names := make([]string, len(entries))
	groups := map[string][]int{}
	for index, entry := range entries {
		names[index] = entry.Name
		key := FoldName(entry.Name)
		groups[key] = append(groups[key], index)
	}
	for _, group := range groups {
		if len(group) > 1 {
			appendRanks(entries, names, group)
		}
	}
	return names
}

// hasDistinctFamilyNames reports whether more letters can tell apart some of group.
func (s nameShortener) hasDistinctFamilyNames(group []int) bool {
	foldFamilyName := func(index int) string { return FoldName(strings.Join(s.parsed[index].familyLetters, "")) }
	first := foldFamilyName(group[0])
	return slices.ContainsFunc(group[1:], func(index int) bool { return foldFamilyName(index) != first })
}
