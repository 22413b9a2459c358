package list

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"slices"
)

// The formats in this file are stored data, and must never change.

// PackIDsAndStock encodes the IDs and stocks of l's entries. Without any stock, it equals PackEntryIDs.
func (l List) PackIDsAndStock() []byte {
	packedIDs := l.PackEntryIDs()
	if !l.HasStock() {
		return packedIDs
	}
	data := appendString([]byte{stockFormat}, string(packedIDs))
	for _, entry := range l.Entries {
		stock := getByID(l.Stocks, entry.ID)
		value := uint64(stock.Total) << 1
		if stock.IsWeight {
			value |= 1
		}
		data = binary.AppendUvarint(data, value)
	}
	return data
}

// UnpackIDsAndStock is the inverse of PackIDsAndStock. It assigns the IDs to entries in place, and returns List.Stocks.
func UnpackIDsAndStock(data string, entries []Entry) ([]Stock, error) {
	decoder := blobDecoder{data: data}
	if decoder.readBytes(1)[0] != stockFormat {
		return nil, unpackEntryIDs(data, entries)
	}
	if packedIDs := decoder.readString(); packedIDs != "" {
		if err := unpackEntryIDs(packedIDs, entries); err != nil {
			return nil, err
		}
	}
	stocks := make([]Stock, List{Entries: entries}.GetMaxID())
	for _, entry := range entries {
		value := decoder.readUvarint(MaxStock<<1 | 1)
		stocks[entry.ID-1] = Stock{Total: uint32(value >> 1), IsWeight: value > 1 && value&1 != 0}
	}
	return stocks, decoder.checkEnd()
}

// usedCountsMarker follows the statuses in PackState. PackStatuses never writes a zero byte, as it has no empty run.
const usedCountsMarker = 0

// PackState encodes what play changes: PackStatuses, followed by l.UsedCounts if there are any.
func (l List) PackState() []byte {
	data := PackStatuses(l.Statuses)
	if len(l.UsedCounts) == 0 {
		return data
	}
	data = append(data, usedCountsMarker)
	for _, id := range slices.Sorted(maps.Keys(l.UsedCounts)) {
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(id)), uint64(l.UsedCounts[id]))
	}
	return data
}

// UnpackState returns l with the fields that PackState encoded in data.
func (l List) UnpackState(data []byte) (List, error) {
	packedStatuses, packedCounts, _ := bytes.Cut(data, []byte{usedCountsMarker})
	statuses, err := UnpackStatuses(packedStatuses, len(l.Entries))
	if err != nil {
		return List{}, err
	}
	l.Statuses = statuses
	l.UsedCounts = nil
	decoder := blobDecoder{data: string(packedCounts)}
	for decoder.data != "" && !decoder.isCorrupt {
		id := EntryID(decoder.readUvarint(math.MaxUint32))
		l.setUsedCount(id, int(decoder.readUvarint(MaxStock)))
	}
	return l, decoder.checkEnd()
}
