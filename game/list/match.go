package list

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
)

// noMatch is the index of an entry's counterpart if it has none.
const noMatch int32 = -1

// matchSide is one of the two lists that a matcher compares.
type matchSide struct {
	List
	// counterparts holds each entry's index in the other list, or noMatch.
	counterparts []int32
	// sharedAttributes are the attributes that both lists have, in the same order on both sides.
	sharedAttributes []Attribute
}

// matcher pairs the entries of two versions of a list, in passes from the strongest evidence to the weakest.
type matcher struct {
	current, imported matchSide
	matchedCount      int
	// isIgnoringKeys is true if the identity keys of the two lists turned out not to be comparable.
	isIgnoringKeys bool
	seed           maphash.Seed
	caseFolder     caseFolder
}

type indexPair struct{ current, imported int32 }

// hashFunc returns the value by which the entry at index is grouped, or 0 to skip it.
type hashFunc func(side *matchSide, index int32) uint64

// matchEntries returns the index in current of each entry of imported, or noMatch.
func matchEntries(current, imported List) []int32 {
	m := &matcher{current: newMatchSide(current), imported: newMatchSide(imported), seed: maphash.MakeSeed()}
	for _, attribute := range imported.Attributes {
		if index, ok := current.FindAttribute(attribute.Name); ok {
			m.current.sharedAttributes = append(m.current.sharedAttributes, current.Attributes[index])
			m.imported.sharedAttributes = append(m.imported.sharedAttributes, attribute)
		}
	}
	m.isIgnoringKeys = current.IdentityKeys == nil || imported.IdentityKeys == nil
	if !m.isIgnoringKeys {
		m.matchByIdentityKey()
	}
	// Namesakes are told apart by their other fields where possible, and otherwise paired in order.
	m.matchByHash(m.hashFields)
	m.matchByHash(m.hashName)
	m.matchRenames()
	return m.imported.counterparts
}

func newMatchSide(l List) matchSide {
	return matchSide{List: l, counterparts: slices.Repeat([]int32{noMatch}, len(l.Entries))}
}

func (s *matchSide) listUnmatched() []int32 {
	return filterIndexes(len(s.Entries), func(index int) bool { return s.counterparts[index] == noMatch })
}

func getKey(side *matchSide, index int32) uint64 {
	return getByID(side.IdentityKeys, side.Entries[index].ID)
}

func (m *matcher) hashName(side *matchSide, index int32) uint64 {
	return maphash.Bytes(m.seed, m.caseFolder.foldText(side.Entries[index].Name))
}

// hashFields hashes the name, the weight and the shared attributes.
func (m *matcher) hashFields(side *matchSide, index int32) uint64 {
	var hash maphash.Hash
	hash.SetSeed(m.seed)
	entry := side.Entries[index]
	maphash.WriteComparable(&hash, m.hashName(side, index))
	maphash.WriteComparable(&hash, entry.Weight)
	for _, attribute := range side.sharedAttributes {
		maphash.WriteComparable(&hash, attribute.GetValue(entry.ID))
	}
	return hash.Sum64()
}

// matchByIdentityKey pairs entries with equal keys, unless the names show that the keys have changed meaning.
func (m *matcher) matchByIdentityKey() {
	hashKeyAndName := func(side *matchSide, index int32) uint64 {
		if key := getKey(side, index); key != 0 {
			return key ^ m.hashName(side, index)
		}
		return 0
	}
	m.addPairs(m.findPairs(hashKeyAndName, hashKeyAndName, pairInOrder))
	keyPairs := m.findPairs(getKey, getKey, pairInOrder)
	namePairs := m.findPairs(m.hashName, m.hashName, pairInOrder)
	isCurrentPaired := make([]bool, len(m.current.Entries))
	isImportedPaired := make([]bool, len(m.imported.Entries))
	for _, pair := range keyPairs {
		isCurrentPaired[pair.current] = true
		isImportedPaired[pair.imported] = true
	}
	// The keys are row numbers that have shifted, if a name has moved from one key to another that both lists have.
	areKeysShifted := slices.ContainsFunc(namePairs, func(pair indexPair) bool {
		return isCurrentPaired[pair.current] || isImportedPaired[pair.imported]
	})
	// They are another group's numbers, if most keys that both lists have would be renames.
	areKeysReassigned := len(keyPairs) > m.matchedCount
	// They come from another column, if no key is in both lists although most names are.
	areKeysReplaced := m.matchedCount == 0 && 2*len(namePairs) > min(len(m.current.Entries), len(m.imported.Entries))
	m.isIgnoringKeys = areKeysShifted || areKeysReassigned || areKeysReplaced
	if !m.isIgnoringKeys {
		m.addPairs(keyPairs)
	}
}

// hasKeyConflict reports whether the identity keys show that two unmatched entries are different people.
func (m *matcher) hasKeyConflict(pair indexPair) bool {
	return !m.isIgnoringKeys && getKey(&m.current, pair.current) != 0 && getKey(&m.imported, pair.imported) != 0
}

// matchByHash pairs unmatched entries with an equal hash in order, unless both have an identity key.
func (m *matcher) matchByHash(hash hashFunc) {
	if m.isIgnoringKeys {
		m.addPairs(m.findPairs(hash, hash, pairInOrder))
		return
	}
	hashIfKeyless := func(side *matchSide, index int32) uint64 {
		if getKey(side, index) != 0 {
			return 0
		}
		return hash(side, index)
	}
	m.addPairs(m.findPairs(hash, hashIfKeyless, pairInOrder))
	m.addPairs(m.findPairs(hashIfKeyless, hash, pairInOrder))
}

// pairingMode determines what findPairs does with a hash that several entries of one list have.
type pairingMode uint8

const (
	pairInOrder  pairingMode = iota // pair them in the order in which they were added
	pairIfUnique                    // skip them
)

type hashedEntry struct {
	hash  uint64
	id    EntryID
	index int32
}

// sortUnmatched returns the unmatched entries in order of hash and then of ID, which sorting a list does not change.
func (s *matchSide) sortUnmatched(hash hashFunc) []hashedEntry {
	indexes := s.listUnmatched()
	entries := make([]hashedEntry, 0, len(indexes))
	for _, index := range indexes {
		if value := hash(s, index); value != 0 {
			entries = append(entries, hashedEntry{hash: value, id: s.Entries[index].ID, index: index})
		}
	}
	return sortByHash(entries)
}

// sortByHash returns entries in order of hash and then of ID. Hashes are uniform, so a counting sort by their top bits
// leaves only a few entries to compare in each bucket.
func sortByHash(entries []hashedEntry) []hashedEntry {
	bucketBitCount := bits.Len(uint(len(entries) / 16))
	getBucket := func(entry hashedEntry) uint64 { return entry.hash >> (64 - bucketBitCount) }
	// offsets holds the start of each bucket, which advances to its end as the bucket is filled.
	offsets := make([]int32, 1<<bucketBitCount+1)
	for _, entry := range entries {
		offsets[getBucket(entry)+1]++
	}
	for bucket := 1; bucket < len(offsets); bucket++ {
		offsets[bucket] += offsets[bucket-1]
	}
	sorted := make([]hashedEntry, len(entries))
	for _, entry := range entries {
		sorted[offsets[getBucket(entry)]] = entry
		offsets[getBucket(entry)]++
	}
	var start int32
	for _, end := range offsets {
		slices.SortFunc(sorted[start:end], func(a, b hashedEntry) int {
			if a.hash != b.hash {
				return cmp.Compare(a.hash, b.hash)
			}
			return cmp.Compare(a.id, b.id)
		})
		start = end
	}
	return sorted
}

// findPairs returns pairs of unmatched entries with equal hashes, by a merge join.
func (m *matcher) findPairs(hashCurrent, hashImported hashFunc, mode pairingMode) (pairs []indexPair) {
	current := m.current.sortUnmatched(hashCurrent)
	imported := m.imported.sortUnmatched(hashImported)
	for len(current) > 0 && len(imported) > 0 {
		hash := min(current[0].hash, imported[0].hash)
		currentCount := countLeading(current, hash)
		importedCount := countLeading(imported, hash)
		if mode == pairInOrder || currentCount == 1 && importedCount == 1 {
			for offset := range min(currentCount, importedCount) {
				pairs = append(pairs, indexPair{current: current[offset].index, imported: imported[offset].index})
			}
		}
		current = current[currentCount:]
		imported = imported[importedCount:]
	}
	return pairs
}

// countLeading returns the number of entries at the start of entries that have hash.
func countLeading(entries []hashedEntry, hash uint64) (count int) {
	for count < len(entries) && entries[count].hash == hash {
		count++
	}
	return count
}

func (m *matcher) addPairs(pairs []indexPair) {
	for _, pair := range pairs {
		m.current.counterparts[pair.current] = pair.imported
		m.imported.counterparts[pair.imported] = pair.current
	}
	m.matchedCount += len(pairs)
}
