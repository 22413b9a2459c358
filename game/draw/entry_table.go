package draw

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"runtime"
	"sync"

	"spinoff/game/message"
)

// Entry is one row of an EntryTable. It is open, with Name, Identity and Salt, or sealed, with only their Hash.
// In version 1 it has only Name and Weight.
type Entry struct {
	Name string `json:"name,omitzero"`
	// Identity tells namesakes apart, so that the organiser cannot choose which of them won. It is 0 for any other entry.
	Identity IdentityKey `json:"id,omitzero"`
	Salt     Salt        `json:"salt,omitzero"`
	Hash     Hash        `json:"hash,omitzero"`
	Weight   Weight      `json:"weight"`
	// Person is shared by the entries of one person. It is 0 for a person with one entry.
	Person     int32        `json:"person,omitzero"`
	Conditions ConditionSet `json:"conditions,omitzero"`
}

// EntryTable stores entries by column. Except for names and weights, a column omits its trailing zero values.
type EntryTable struct {
	names      []string
	weights    []Weight
	identities []IdentityKey
	salts      []Salt
	hashes     []Hash
	persons    []int32
	conditions []ConditionSet
}

func getCell[T any](column []T, index int) (value T) {
	if index < len(column) {
		return column[index]
	}
	return value
}

// appendCell returns column with value at index, which must be at least len(column).
func appendCell[T comparable](column []T, index int, value T) []T {
	var zero T
	if value == zero {
		return column
	}
	return append(append(column, make([]T, index-len(column))...), value)
}

// Len returns the number of entries.
func (t *EntryTable) Len() int { return len(t.weights) }

func (t *EntryTable) getEntry(index int) Entry {
	return Entry{
		Name: t.names[index], Salt: getCell(t.salts, index), Hash: getCell(t.hashes, index), Weight: t.weights[index],
		Identity: getCell(t.identities, index), Person: getCell(t.persons, index), Conditions: getCell(t.conditions, index),
	}
}

func (t *EntryTable) appendEntry(entry Entry) {
	index := t.Len()
	t.names = append(t.names, entry.Name)
	t.weights = append(t.weights, entry.Weight)
	t.identities = appendCell(t.identities, index, entry.Identity)
	t.salts = appendCell(t.salts, index, entry.Salt)
	t.hashes = appendCell(t.hashes, index, entry.Hash)
	t.persons = appendCell(t.persons, index, entry.Person)
	t.conditions = appendCell(t.conditions, index, entry.Conditions)
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (t *EntryTable) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() != jsontext.KindBeginArray {
		return json.UnmarshalDecode(decoder, new([]Entry)) // This accepts null, and reports any other kind.
	}
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	entry := new(Entry)
	for decoder.PeekKind() != jsontext.KindEndArray {
		*entry = Entry{}
		if err := json.UnmarshalDecode(decoder, entry); err != nil {
			return err
		}
		t.appendEntry(*entry)
	}
	_, err := decoder.ReadToken()
	return err
}

func (t *EntryTable) isSealed(index int) bool { return getCell(t.hashes, index) != Hash{} }

// hasSealedEntries reports whether the table is that of a public receipt.
func (t *EntryTable) hasSealedEntries() bool { return t.hashes != nil }

func (t *EntryTable) validateEntry(index int) error {
	name := t.names[index]
	switch {
	case t.weights[index] < 1 || t.weights[index] > maxWeight:
		return errWeight
	case t.isSealed(index) && (name != "" || getCell(t.salts, index) != Salt{} || getCell(t.identities, index) != 0):
		return message.New("draw_errors.name_with_hash").ToError()
	case t.isSealed(index):
		return nil
	case name == "":
		return message.New("draw_errors.name_missing").ToError()
	}
	return nameValidator.validateText(name)
}

// entryHasher computes the salted hashes of names, in a reused buffer.
type entryHasher struct{ prefix fieldHasher }

func newEntryHasher() entryHasher { return entryHasher{*newHasher(CurrentVersion, "entry")} }

func (h *entryHasher) hashEntry(salt Salt, name string, identity IdentityKey) Hash {
	hasher := h.prefix
	hasher.addHex(salt[:]).addText(name)
	if identity != 0 {
		hasher.addHex(identity.toBytes())
	}
	sum := hasher.computeSum()
	h.prefix.buffer = hasher.buffer[:len(h.prefix.buffer)]
	return sum
}

// computeHashes returns the hash of every entry, open or sealed.
func (t *EntryTable) computeHashes() []Hash {
	const minChunkSize = 1 << 14
	hashes := make([]Hash, t.Len())
	chunkSize := max(minChunkSize, t.Len()/runtime.GOMAXPROCS(0)+1)
	var workers sync.WaitGroup
	for start := 0; start < t.Len(); start += chunkSize {
		workers.Go(func() { t.hashRange(hashes, start, min(start+chunkSize, t.Len())) })
	}
	workers.Wait()
	return hashes
}

// hashRange sets hashes[start:end].
func (t *EntryTable) hashRange(hashes []Hash, start, end int) {
	const batchSize = 64
	hasher := newEntryHasher()
	var batch []byte
	for index := start; index < end; index++ {
		if (index-start)%batchSize == 0 {
			// Shuffled names are scattered in memory. Copying a batch first lets their cache misses overlap.
			batch = batch[:0]
			for _, name := range t.names[index:min(index+batchSize, end)] {
				batch = append(batch, name...)
			}
		}
		if t.isSealed(index) {
			hashes[index] = t.hashes[index]
		} else {
			hashes[index] = hasher.hashEntry(getCell(t.salts, index), t.names[index], getCell(t.identities, index))
		}
	}
}

// sealEntries returns t with every entry sealed, except for those at openIndexes, which must be open in t.
func (t *EntryTable) sealEntries(openIndexes []int) EntryTable {
	sealed := *t
	sealed.hashes = t.computeHashes()
	sealed.names = make([]string, t.Len())
	sealed.salts = make([]Salt, t.Len())
	sealed.identities = make([]IdentityKey, len(t.identities))
	openCount := 0
	for _, index := range openIndexes {
		if sealed.isSealed(index) {
			sealed.copyOpenEntry(t, index)
			openCount++
		}
	}
	if openCount == t.Len() {
		return *t
	}
	return sealed
}

// copyOpenEntry opens the entry at index in t, whose columns must be at least as long as those of source.
func (t *EntryTable) copyOpenEntry(source *EntryTable, index int) {
	t.names[index] = source.names[index]
	t.salts[index] = getCell(source.salts, index)
	t.hashes[index] = Hash{}
	if index < len(source.identities) {
		t.identities[index] = source.identities[index]
	}
}
