package list

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// FileMatchKind is the relation of a file's name to the entries.
type FileMatchKind uint8

// The kinds of match.
const (
	FileUnmatched FileMatchKind = iota
	FileMatched
	FileAmbiguous // the name fits several entries
	FileDuplicate // the name of another file fits the same entry
)

// FileMatch is the result of MatchFileNames for one file.
type FileMatch struct {
	Kind FileMatchKind
	// EntryIndex is set if Kind is FileMatched or FileDuplicate.
	EntryIndex int
}

// matchRank orders the kinds of evidence. The lowest at which a file fits any entry decides.
type matchRank uint8

const (
	rankExactName matchRank = iota // apart from letter case and the encoding of accents
	rankLooseName
	rankIdentity
	rankRotatedName // "Lee, Ann" for Ann Lee
	rankAttribute
	rankCount
)

// MatchFileNames finds the entry that each of fileNames, which have extensions, stands for: by its name, its identity
// key or an attribute value. It ignores letter case, accents and separators. The result is parallel to fileNames.
func (l List) MatchFileNames(ctx context.Context, fileNames []string) ([]FileMatch, error) {
	matcher := newFileMatcher(fileNames)
	for index := range l.Entries {
		if index%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		matcher.addEntry(l, index)
	}
	matches := make([]FileMatch, len(fileNames))
	fileCounts := map[int]int{}
	for fileIndex, ranked := range matcher.matches {
		if rank := slices.IndexFunc(ranked[:], func(m FileMatch) bool { return m.Kind != FileUnmatched }); rank >= 0 {
			matches[fileIndex] = ranked[rank]
		}
		if matches[fileIndex].Kind == FileMatched {
			fileCounts[matches[fileIndex].EntryIndex]++
		}
	}
	for fileIndex, match := range matches {
		if match.Kind == FileMatched && fileCounts[match.EntryIndex] > 1 {
			matches[fileIndex].Kind = FileDuplicate
		}
	}
	return matches, nil
}

// fileMatcher indexes the files, so that the entries are read once and need no memory.
type fileMatcher struct {
	// These map a key to the indexes of the files that have it.
	filesByKey      [rankCount]map[string][]int
	filesByIdentity map[uint64][]int
	// matches holds each file's match at each rank.
	matches [][rankCount]FileMatch

	caseFolder   caseFolder
	accentFolder accentFolder
	looseKey     []byte
}

func newFileMatcher(fileNames []string) *fileMatcher {
	m := &fileMatcher{filesByIdentity: map[uint64][]int{}, matches: make([][rankCount]FileMatch, len(fileNames))}
	for rank := range m.filesByKey {
		m.filesByKey[rank] = map[string][]int{}
	}
	for fileIndex, fileName := range fileNames {
		addKey := func(rank matchRank, key []byte) {
			if len(key) > 0 {
				m.filesByKey[rank][string(key)] = append(m.filesByKey[rank][string(key)], fileIndex)
			}
		}
		stem := NormalizeWhitespace(strings.TrimSuffix(fileName, filepath.Ext(fileName)))
		addKey(rankExactName, m.caseFolder.foldText(stem))
		addKey(rankLooseName, m.buildLooseKey(stem))
		addKey(rankAttribute, m.buildLooseKey(stem))
		addKey(rankAttribute, m.buildLooseKey(fileName))
		if key := HashIdentity(stem); key != 0 {
			m.filesByIdentity[key] = append(m.filesByIdentity[key], fileIndex)
		}
		// With numbers, as in "Row 1 seat 2", another order may be another entry.
		if !strings.ContainsFunc(stem, unicode.IsDigit) {
			words := strings.FieldsFunc(stem, isSeparator)
			for start := 1; start < len(words); start++ {
				addKey(rankRotatedName, m.buildLooseKey(strings.Join(slices.Concat(words[start:], words[:start]), " ")))
			}
		}
	}
	return m
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
}

// buildLooseKey returns text without letter case, accents and separators, which is valid until the next call.
// A separator between digits stays, so that 1.5 is not 15.
func (m *fileMatcher) buildLooseKey(text string) []byte {
	key := m.looseKey[:0]
	var previous rune
	var isSeparated bool
	for _, r := range string(m.accentFolder.foldText(text)) {
		if isSeparator(r) {
			isSeparated = true
			continue
		}
		if isSeparated && unicode.IsDigit(previous) && unicode.IsDigit(r) {
			key = append(key, ' ')
		}
		key = utf8.AppendRune(key, r)
		previous = r
		isSeparated = false
	}
	m.looseKey = key
	return key
}

// umlautReplacer spells the result of FoldName as German file names often do.
var umlautReplacer = strings.NewReplacer("a\u0308", "ae", "o\u0308", "oe", "u\u0308", "ue")

func (m *fileMatcher) addEntry(l List, entryIndex int) {
	addMatches := func(rank matchRank, fileIndexes []int) {
		for _, fileIndex := range fileIndexes {
			if match := &m.matches[fileIndex][rank]; match.Kind == FileUnmatched {
				*match = FileMatch{Kind: FileMatched, EntryIndex: entryIndex}
			} else if match.EntryIndex != entryIndex {
				*match = FileMatch{Kind: FileAmbiguous}
			}
		}
	}
	addLooseMatches := func(text string, ranks ...matchRank) {
		key := m.buildLooseKey(text)
		for _, rank := range ranks {
			addMatches(rank, m.filesByKey[rank][string(key)])
		}
	}
	entry := l.Entries[entryIndex]
	folded := m.caseFolder.foldText(entry.Name)
	addMatches(rankExactName, m.filesByKey[rankExactName][string(folded)])
	addLooseMatches(entry.Name, rankLooseName, rankRotatedName)
	if bytes.ContainsRune(folded, '\u0308') {
		addLooseMatches(umlautReplacer.Replace(string(folded)), rankLooseName, rankRotatedName)
	}
	addMatches(rankIdentity, m.filesByIdentity[l.GetIdentityKey(entry.ID)])
	for _, attribute := range l.Attributes {
		addLooseMatches(attribute.GetValue(entry.ID), rankAttribute)
	}
}
