package list

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
)

// maxComparisonCount limits the pairs of a leaver and a joiner that are compared for similarity.
// Among more than that, some names are similar by chance.
const maxComparisonCount = 250_000

// honorifics are first words that say nothing about who someone is.
var honorifics = []string{
	"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "sir", "m", "mme", "mlle", "herr", "frau", "sr", "sra", "srta", "the",
}

// renameCandidate is an unmatched entry.
type renameCandidate struct {
	index int32
	words []string
}

// matchRenames pairs a leaver with a joiner if their names are similar, and neither is similar to another.
// A wrong pair would give one person another's record, so any doubt leaves both unmatched.
func (m *matcher) matchRenames() {
	var folder accentFolder
	hashWords := func(side *matchSide, index int32) uint64 {
		words := splitWords(&folder, side.Entries[index].Name)
		if len(words) == 0 {
			return 0
		}
		// Word order is ignored only in "Lee, Ann": Yang Li and Li Yang are different people.
		if surname, givenName, ok := strings.Cut(side.Entries[index].Name, ","); ok {
			words = splitWords(&folder, givenName+" "+surname)
		}
		return maphash.String(m.seed, strings.Join(words, " "))
	}
	m.addPairs(slices.DeleteFunc(m.findPairs(hashWords, hashWords, pairIfUnique), m.hasKeyConflict))

	leaverCount := len(m.current.Entries) - m.matchedCount
	joinerCount := len(m.imported.Entries) - m.matchedCount
	comparisonCount := int64(leaverCount) * int64(joinerCount)
	isSameGroup := 2*m.matchedCount >= min(leaverCount, joinerCount)
	if comparisonCount == 0 || comparisonCount > maxComparisonCount || !isSameGroup {
		return
	}
	firstWordCounts := m.countMatchedFirstWords(&folder)
	leavers := m.current.listRenameCandidates(&folder)
	joiners := m.imported.listRenameCandidates(&folder)
	for _, candidate := range slices.Concat(leavers, joiners) {
		firstWordCounts[candidate.words[0]]++
	}
	var pairs []indexPair
	leaverPairCounts := map[int32]int{}
	joinerPairCounts := map[int32]int{}
	for _, leaver := range leavers {
		for _, joiner := range joiners {
			pair := indexPair{current: leaver.index, imported: joiner.index}
			// A first word that anyone else has, such as "Team" or "Wang", is no evidence.
			hasNewSurname := leaver.words[0] == joiner.words[0] && firstWordCounts[leaver.words[0]] == 2 &&
				m.isSurnameChange(leaver, joiner)
			if !m.hasKeyConflict(pair) && (hasNewSurname || areNamesSimilar(leaver.words, joiner.words)) {
				pairs = append(pairs, pair)
				leaverPairCounts[pair.current]++
				joinerPairCounts[pair.imported]++
			}
		}
	}
	m.addPairs(slices.DeleteFunc(pairs, func(pair indexPair) bool {
		return leaverPairCounts[pair.current] > 1 || joinerPairCounts[pair.imported] > 1
	}))
}

// splitWords returns the words of name, without letter case, accents and common punctuation.
func splitWords(folder *accentFolder, name string) []string {
	return strings.FieldsFunc(string(folder.foldText(name)), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,.-'"()`, r)
	})
}

func (m *matcher) countMatchedFirstWords(folder *accentFolder) map[string]int {
	counts := map[string]int{}
	for index, entry := range m.imported.Entries {
		if m.imported.counterparts[index] != noMatch {
			firstWord, _, _ := strings.Cut(entry.Name, " ")
			counts[string(folder.foldText(firstWord))]++
		}
	}
	return counts
}

func (s *matchSide) listRenameCandidates(folder *accentFolder) (candidates []renameCandidate) {
	for _, index := range s.listUnmatched() {
		if words := splitWords(folder, s.Entries[index].Name); len(words) > 0 {
			candidates = append(candidates, renameCandidate{index: index, words: words})
		}
	}
	return candidates
}

// isSurnameChange reports whether leaver and joiner, whose first words are equal, are "Given Surname" in the same row.
func (m *matcher) isSurnameChange(leaver, joiner renameCandidate) bool {
	names := m.current.Entries[leaver.index].Name + m.imported.Entries[joiner.index].Name
	isGivenNameFirst := !strings.Contains(names, ",") && !slices.Contains(honorifics, leaver.words[0])
	return isGivenNameFirst && !hasDigit(names) && len(leaver.words) > 1 && len(joiner.words) > 1 &&
		m.isSameRow(leaver.index, joiner.index, -1) && m.isSameRow(leaver.index, joiner.index, 1)
}

// isSameRow reports whether the neighbors at offset of two entries match each other, or are both unmatched.
func (m *matcher) isSameRow(currentIndex, importedIndex, offset int32) bool {
	currentIndex += offset
	importedIndex += offset
	hasCurrent := currentIndex >= 0 && int(currentIndex) < len(m.current.Entries)
	hasImported := importedIndex >= 0 && int(importedIndex) < len(m.imported.Entries)
	if !hasCurrent || !hasImported {
		// A row may have been added or removed at that end.
		return (!hasCurrent || m.current.counterparts[currentIndex] == noMatch) &&
			(!hasImported || m.imported.counterparts[importedIndex] == noMatch)
	}
	counterpart := m.current.counterparts[currentIndex]
	return counterpart == importedIndex || counterpart == noMatch && m.imported.counterparts[importedIndex] == noMatch
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// areNamesSimilar reports whether the words a and b differ only by one added word or by one similar word.
func areNamesSimilar(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	onlyA, onlyB := trimCommonEnds(a, b)
	switch {
	case len(onlyA) == 0 && len(onlyB) == 1:
		// A surname or a middle name was added or removed. A new first word would be another person's given name.
		return a[0] == b[0] && !hasDigit(onlyB[0]) && !slices.Contains(honorifics, a[0])
	case len(onlyA) == 1 && len(onlyB) == 1 && !hasDigit(onlyA[0]+onlyB[0]):
		shorter := []rune(onlyA[0])
		longer := []rune(onlyB[0])
		if len(shorter) > len(longer) {
			shorter, longer = longer, shorter
		}
		isFirstWord := a[0] != b[0]
		return isShortForm(shorter, longer) || len(a) > 1 && isMisspelling(shorter, longer, isFirstWord)
	}
	return false
}

// trimCommonEnds returns a and b without their common prefix and suffix.
func trimCommonEnds[T comparable](a, b []T) (restA, restB []T) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a = a[1:]
		b = b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a = a[:len(a)-1]
		b = b[:len(b)-1]
	}
	return a, b
}

// isShortForm reports whether longer extends shorter, as Bobby does Bob. One more letter is not enough, nor is a final
// a or e, because those make feminine names: Paula, Christine.
func isShortForm(shorter, longer []rune) bool {
	return len(shorter) >= 3 && len(longer) >= len(shorter)+2 && slices.Equal(longer[:len(shorter)], shorter) &&
		!strings.ContainsRune("ae", longer[len(longer)-1])
}

// isMisspelling reports whether shorter and longer differ by one inserted, swapped or replaced letter that is neither
// the first nor the last. A replacement counts only from 7 letters if isFirstWord, and otherwise from 5,
// because Tim and Tom are different names.
func isMisspelling(shorter, longer []rune, isFirstWord bool) bool {
	if len(longer) < 4 || shorter[0] != longer[0] || shorter[len(shorter)-1] != longer[len(longer)-1] {
		return false
	}
	removed, added := trimCommonEnds(shorter, longer)
	isInsertion := len(removed) == 0 && len(added) == 1
	isReplacement := len(removed) == 1 && len(added) == 1 && (len(longer) >= 7 || !isFirstWord && len(longer) >= 5)
	isSwap := len(removed) == 2 && len(added) == 2 && removed[0] == added[1] && removed[1] == added[0]
	return isInsertion || isReplacement || isSwap
}
