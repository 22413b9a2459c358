package draw

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
	"sync"

	"spinoff/game/list"
)

// nameKeySize is the size in bytes of each key of PackNameKeys.
const nameKeySize = 8

// hashName returns the key of name. Keys are stored, so the function must never change.
func hashName(name string) uint64 {
	hasher := fnv.New64a()
	_, _ = hasher.Write([]byte(list.FoldName(name))) // A hash.Hash returns no error.
	return hasher.Sum64()
}

func listNameKeys(nameCount int, getName func(index int) string) []uint64 {
	keys := make([]uint64, nameCount)
	for index := range keys {
		keys[index] = hashName(getName(index))
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// PackNameKeys returns a hash of each name in entries, for OverlapTester.SharesNameKey.
func PackNameKeys(entries []list.Entry) (packed []byte) {
	for _, key := range listNameKeys(len(entries), func(index int) string { return entries[index].Name }) {
		packed = binary.BigEndian.AppendUint64(packed, key)
	}
	return packed
}

// OverlapTester finds out whether the pools of other draws share a ticket or a name with one pool.
// A name such as "007" is also the ticket 7.
type OverlapTester struct {
	pool        *Pool
	getNameKeys func() []uint64
}

// NewOverlapTester returns the tester for p, which must not come from a file.
func (p *Pool) NewOverlapTester() OverlapTester {
	return OverlapTester{pool: p, getNameKeys: sync.OnceValue(func() []uint64 {
		return listNameKeys(p.entries.Len(), func(index int) string { return p.entries.names[index] })
	})}
}

// SharesTicket reports whether the pool has one of tickets.
func (t OverlapTester) SharesTicket(tickets *Tickets) bool {
	return t.pool.tickets != nil && t.pool.tickets.SharesTicket(tickets) ||
		slices.ContainsFunc(t.pool.entries.names, tickets.HasTicket)
}

// SharesName reports whether the pool has the name of one of entries.
func (t OverlapTester) SharesName(entries []list.Entry) bool {
	return slices.ContainsFunc(entries, func(entry list.Entry) bool {
		if t.pool.source != nil {
			if _, isFound := t.pool.source.getNameIndex().FindRow(entry.Name); isFound {
				return true
			}
		}
		return t.pool.tickets != nil && t.pool.tickets.HasTicket(entry.Name)
	})
}

// SharesNameKey reports whether the pool has a name in packedKeys, a result of PackNameKeys.
func (t OverlapTester) SharesNameKey(packedKeys []byte) bool {
	for ; len(packedKeys) >= nameKeySize; packedKeys = packedKeys[nameKeySize:] {
		if _, isFound := slices.BinarySearch(t.getNameKeys(), binary.BigEndian.Uint64(packedKeys)); isFound {
			return true
		}
	}
	return false
}
