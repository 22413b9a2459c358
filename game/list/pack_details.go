package list

import (
	"encoding/binary"
	"math"
	"slices"
)

// The formats in this file are stored data. The first byte of a blob identifies its format, which must never change.
const (
	idsFormat        = 1
	attributesFormat = 2
	stockFormat      = 3
)

// PackIDs encodes ids, in order, as runs of consecutive values.
func PackIDs(ids []EntryID) []byte {
	data := binary.AppendUvarint([]byte{idsFormat}, uint64(len(ids)))
	for start := 0; start < len(ids); {
		end := start + 1
		for end < len(ids) && ids[end] == ids[end-1]+1 {
			end++
		}
		data = binary.AppendUvarint(data, uint64(ids[start]))
		data = binary.AppendUvarint(data, uint64(end-start))
		start = end
	}
	return data
}

// UnpackIDs is the inverse of PackIDs.
func UnpackIDs(data string) ([]EntryID, error) {
	decoder := blobDecoder{data: data}
	if decoder.readBytes(1)[0] != idsFormat {
		return nil, errCorruptBlob
	}
	idCount := decoder.readUvarint(MaxEntryCount)
	ids := make([]EntryID, 0, idCount)
	for uint64(len(ids)) < idCount {
		firstID := EntryID(decoder.readUvarint(math.MaxUint32 - MaxEntryCount))
		runLength := EntryID(decoder.readUvarint(idCount - uint64(len(ids))))
		if firstID == 0 || runLength == 0 {
			return nil, errCorruptBlob
		}
		for offset := range runLength {
			ids = append(ids, firstID+offset)
		}
	}
	return ids, decoder.checkEnd()
}

// PackEntryIDs returns the PackIDs of l's entries, or nil if their IDs are sequential.
func (l List) PackEntryIDs() []byte {
	if l.HasSequentialIDs() {
		return nil
	}
	ids := make([]EntryID, len(l.Entries))
	for index, entry := range l.Entries {
		ids[index] = entry.ID
	}
	return PackIDs(ids)
}

// unpackEntryIDs is the inverse of PackEntryIDs. It assigns the IDs to entries in place.
func unpackEntryIDs(data string, entries []Entry) error {
	ids, err := UnpackIDs(data)
	if err != nil || len(ids) != len(entries) {
		return errCorruptBlob
	}
	for index, id := range ids {
		entries[index].ID = id
	}
	return nil
}

// PackAttributes encodes l's Attributes, IdentityKeys and MergeTargets, or returns nil if it has none.
// It omits the values and keys of removed entries.
func (l List) PackAttributes() []byte {
	if len(l.Attributes) == 0 && len(l.IdentityKeys) == 0 && len(l.MergeTargets) == 0 {
		return nil
	}
	// existingIDs is indexed by EntryID-1, and holds 0 for a removed entry.
	existingIDs := make([]EntryID, l.GetMaxID())
	for _, entry := range l.Entries {
		existingIDs[entry.ID-1] = entry.ID
	}
	data := binary.AppendUvarint([]byte{attributesFormat}, uint64(len(l.Attributes)))
	for _, attribute := range l.Attributes {
		data = binary.AppendUvarint(appendString(data, attribute.Name), uint64(len(existingIDs)))
		for _, id := range existingIDs {
			data = appendString(data, attribute.GetValue(id))
		}
	}
	keyCount := min(len(l.IdentityKeys), len(existingIDs))
	data = binary.AppendUvarint(slices.Grow(data, 8*keyCount), uint64(keyCount))
	for _, id := range existingIDs[:keyCount] {
		data = binary.BigEndian.AppendUint64(data, getByID(l.IdentityKeys, id))
	}
	data = binary.AppendUvarint(data, uint64(len(l.MergeTargets)))
	for _, target := range l.MergeTargets {
		data = binary.AppendUvarint(data, uint64(target))
	}
	return data
}

// UnpackAttributes returns l with the fields that PackAttributes encoded in data. The values share its memory.
func (l List) UnpackAttributes(data string) (List, error) {
	decoder := blobDecoder{data: data}
	if decoder.readBytes(1)[0] != attributesFormat {
		return List{}, errCorruptBlob
	}
	l.Attributes = readSlice(int(decoder.readUvarint(MaxAttributeCount)), func() Attribute {
		name := decoder.readString()
		return Attribute{Name: name, Values: readSlice(decoder.readLength(1), decoder.readString)}
	})
	l.IdentityKeys = readSlice(decoder.readLength(8), func() uint64 {
		return binary.BigEndian.Uint64([]byte(decoder.readBytes(8)))
	})
	l.MergeTargets = readSlice(decoder.readLength(1), func() EntryID {
		return EntryID(decoder.readUvarint(math.MaxUint32))
	})
	return l, decoder.checkEnd()
}

// readSlice returns length results of readItem, or nil if length is 0.
func readSlice[T any](length int, readItem func() T) []T {
	items := slices.Grow([]T(nil), length)
	for range length {
		items = append(items, readItem())
	}
	return items
}
